"""How a file under libraries/ describes something that only some games need."""

import os
import subprocess
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from pathlib import Path

from canvas_arcade.problems import BuildError
from canvas_arcade.runtime.libraries.catalogue import Entry
from recipe import toolchain
from recipe.package import Code
from recipe.sources import Source

ERROR_LINES = 30
# C++ with its library's headers, and without exceptions or the library's compiled part.
CXX = (
    "-std=c++17 -fno-exceptions -fno-rtti -fno-threadsafe-statics -I{zig}/lib/libcxx/include "
    "-include {runtime}/libraries/cxx/config.h"
)


@dataclass(frozen=True)
class Workshop:
    """Where a library makes the files that its own build would. `out` is the tree {made}."""

    trees: Mapping[str, Path]
    out: Path
    work: Path

    def write(self, name: str, text: str) -> None:
        (self.out / name).parent.mkdir(parents=True, exist_ok=True)
        (self.out / name).write_text(text, encoding="utf-8", newline="\n")

    def python(self, *arguments: str | Path, cwd: Path | None = None) -> None:
        """Run Python, with the packages of tools-generators.txt."""
        tools = toolchain.require("tools-generators", self.work)
        result = subprocess.run(
            [sys.executable, "-B", "-X", "utf8", *arguments],
            cwd=cwd or self.out,
            env={**os.environ, "PYTHONPATH": str(tools), "PYTHONHASHSEED": "0"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if result.returncode:
            tail = "\n".join(result.stderr.splitlines()[-ERROR_LINES:])
            raise BuildError(f"A step that generates source files failed:\n{tail}")

    def cython(self, file: str, *, cwd: Path) -> None:
        """Translate FILE.pyx, which is below `cwd` as below its package, into FILE.c in `out`."""
        target = (self.out / file).with_suffix(".c")
        target.parent.mkdir(parents=True, exist_ok=True)
        self.python("-m", "cython", "-3", "--no-docstrings", "-I.", file, "-o", target, cwd=cwd)


@dataclass(frozen=True, kw_only=True)
class Files:
    """Patterns as in `Code`. A file keeps its path below `folder`."""

    folder: str
    files: str
    without: str = ""


@dataclass(frozen=True, kw_only=True)
class Library(Entry):
    sources: tuple[Source, ...] = ()
    generate: Callable[[Workshop], None] | None = None
    code: tuple[Code, ...] = ()
    replaces: str = ""  # patterns of the program's public names that the code defines anew
    files: tuple[Files, ...] = ()  # Python modules and their data
    materials: tuple[Files, ...] = ()  # for a site's build, by their bare names

    def entry(self) -> Entry:
        return Entry(**{field.name: getattr(self, field.name) for field in fields(Entry)})
