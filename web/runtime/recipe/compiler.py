"""Running Zig's clang and linker."""

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from canvas_arcade.problems import BuildError
from recipe import sealed

ERROR_LINES = 30
# What Chrome 91, Firefox 113 and Safari 16.4 all have. SIMD is switched on file by file.
FEATURES = "-mcpu=mvp -mbulk-memory -mmutable-globals -mnontrapping-fptoint -msign-ext"
_HEADERS = ("include", "libc/include/wasm-wasi-musl", "libc/include/generic-musl")
_SYSTEM_LIBRARIES = ("libc.a", "libzigc.a", "libcompiler_rt.a")
# Nothing of the user's, such as CPATH, changes the result. Windows needs these two to run at all.
_KEPT_VARIABLES = ("SYSTEMROOT", "TEMP", "TMPDIR")


@dataclass(frozen=True)
class Compiler:
    zig: Path
    work: Path

    @property
    def version(self) -> str:
        return next(self.zig.parent.parent.glob("ziglang-*.dist-info")).stem

    def compile(self, arguments: Sequence[str | Path], *, cwd: Path) -> None:
        headers = [f"-isystem{self.zig.parent / 'lib' / name}" for name in _HEADERS]
        target = ["--target=wasm32-wasip1", *FEATURES.split(), "-nostdinc", *headers]
        self.run(["clang", *target, "-c", *arguments], cwd=cwd)

    def link(self, arguments: Sequence[str | Path], *, cwd: Path) -> None:
        """The arguments go in a file, since Windows limits a command's length."""
        quoted = "\n".join(
            f'"{Path(a).as_posix() if isinstance(a, Path) else a}"' for a in arguments
        )
        (cwd / "link.txt").write_text(quoted, encoding="utf-8")
        self.run(["wasm-ld", "@link.txt"], cwd=cwd)

    def system_libraries(self) -> list[Path]:
        """The C library. Zig compiles it the first time that it links a program."""

        def fill(folder: Path) -> None:
            cache = folder / "cache"
            (folder / "empty.c").write_text("int main(void) { return 0; }", encoding="ascii")
            command = ["cc", "-target", "wasm32-wasi", "-O2", "-s", "empty.c", "-o", "cache/out"]
            cache.mkdir()
            self.run(command, cwd=folder, ZIG_GLOBAL_CACHE_DIR=cache, ZIG_LOCAL_CACHE_DIR=cache)
            for name in _SYSTEM_LIBRARIES:
                next(cache.rglob(name)).replace(folder / name)
            shutil.rmtree(cache)

        folder = sealed.ensure(self.work / "libc" / self.version, fill)
        return [folder / name for name in _SYSTEM_LIBRARIES]

    def run(self, arguments: Sequence[str | Path], *, cwd: Path, **variables: Path) -> None:
        kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        result = subprocess.run(
            [self.zig, *arguments],
            cwd=cwd,
            env=kept | {name: str(value) for name, value in variables.items()},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        # The linker only warns of a call with the wrong parameters, and makes it a trap.
        if result.returncode or re.search("signature mismatch", result.stdout):
            tail = "\n".join(result.stdout.splitlines()[:ERROR_LINES])
            raise BuildError(f"The compiler failed in {cwd}:\n{tail}")
