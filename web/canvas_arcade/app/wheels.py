"""Fetches one package's wheel with pip, and keeps it unpacked in the cache."""

import subprocess
import sys
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import Distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from canvas_arcade.hashing import File, short_hash
from canvas_arcade.problems import BuildError
from canvas_arcade.runtime import PYTHON_VERSION
from canvas_arcade.scratch import scratch_folder

PYTHON = ".".join(map(str, PYTHON_VERSION))
PIP_SECONDS = 180
COMPILED = (".so", ".pyd", ".dll", ".dylib")
UNUSED = (*COMPILED, ".pyi", ".pyx", ".pxd", ".c", ".h", ".cpp", ".exe")
REPLACED = "urllib3/contrib/emscripten/"  # by the runtime: see http_client_front.py
PURE = ("--platform=any", "--implementation=py", "--abi=none", f"--python-version={PYTHON}")
LINUX = [f"--platform=manylinux{kind}_x86_64" for kind in ("2014", "_2_28")]
# Many wheels with compiled parts, such as PyYAML's, fall back to Python without them. One fixed
# platform gives every machine the same site, and an old version has wheels only for old Pythons.
KINDS_OF_WHEEL = (PURE, *((*LINUX, f"--python-version={old}") for old in (PYTHON, "3.10", "3.8")))


class NoWheelError(BuildError):
    """The index answered, and has none."""


@dataclass(frozen=True)
class Package:
    folder: Path

    @cached_property
    def distribution(self) -> Distribution:
        return Distribution.at(next(self.folder.glob("*.dist-info")))

    @cached_property
    def files(self) -> dict[str, File]:
        """What it needs when it runs; of its records, only the one that holds its version."""
        return {
            name: File.at(self.folder / name)
            for name in self._names
            if not name.endswith(UNUSED)
            and not name.startswith(REPLACED)
            and (name.endswith("/METADATA") or ".dist-info/" not in name)
            and not name.partition("/")[0].endswith((".data", ".libs"))
        }

    @cached_property
    def modules(self) -> set[str]:
        """The top-level names that it can be imported by."""
        code = (name for name in self._names if name.endswith((".py", *COMPILED)))
        return {name.partition("/")[0].partition(".")[0] for name in code}

    @cached_property
    def compiled(self) -> set[str]:
        """Its C extensions, as paths with no ending."""
        return {name.partition(".")[0] for name in self._names if name.endswith(COMPILED)}

    @cached_property
    def _names(self) -> list[str]:
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        return sorted(path.relative_to(self.folder).as_posix() for path in paths)


_package = cache(Package)
_lacking: set[tuple[Path, str]] = set()  # so that the edit loop asks only once


def fetch(wanted: Requirement, cache: Path, say: Callable[[str], None]) -> Package:
    name = canonicalize_name(wanted.name)
    request = f"{name} @ {wanted.url}" if wanted.url else f"{name}{wanted.specifier}"
    folder = cache / f"{name}-{short_hash(f'{request} {PYTHON}'.encode())}"
    if folder.is_dir() and not wanted.url:
        return _package(folder)
    cache.mkdir(parents=True, exist_ok=True)
    with scratch_folder(cache) as scratch:
        wheel = None
        if (cache, request) not in _lacking:
            say(f"Fetching {request}")
            wheels = (_download(request, kind, scratch) for kind in KINDS_OF_WHEEL)
            wheel = next(filter(None, wheels), None)
        if not wheel:
            _lacking.add((cache, request))
            raise NoWheelError(
                f"pip found no wheel of {request}. Check the name, or try another version. "
                "If it is plain Python, you can also copy its source into the game's folder."
            )
        if wanted.url:  # the same address may hold another wheel next time
            folder = cache / f"{name}-{short_hash(wheel)}"
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(scratch / "unpacked")
        try:
            (scratch / "unpacked").rename(folder)
        except OSError:
            if not folder.is_dir():  # another build may have been quicker
                raise
    return _package(folder)


def _download(request: str, kind: tuple[str, ...], folder: Path) -> Path | None:
    """Wheels only, so that a build runs nobody's setup.py."""
    command = [sys.executable, "-P", "-m", "pip", "download", request, "--dest", str(folder)]
    command += ["--no-deps", "--no-input", "--disable-pip-version-check", "--retries=1"]
    command += ["--only-binary=:all:", *kind]
    try:
        pip = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=PIP_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise BuildError(f"pip took over {PIP_SECONDS} s to fetch {request}.") from None
    wheel = next(folder.glob("*.whl"), None)
    if not wheel and "connection broken" in pip.stderr:
        raise BuildError(f"pip could not reach the package index to fetch {request}.")
    return wheel
