"""Fetches one package's wheel with pip, and keeps it unpacked in the cache."""

import subprocess
import sys
import zipfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from canvas_arcade.app.packages import Package
from canvas_arcade.hashing import short_hash
from canvas_arcade.places import cache_folder
from canvas_arcade.problems import BuildError
from canvas_arcade.runtime import PYTHON_VERSION
from canvas_arcade.scratch import scratch_folder

PYTHON = ".".join(map(str, PYTHON_VERSION))
PIP_SECONDS = 180
PURE = ("--platform=any", "--implementation=py", "--abi=none", f"--python-version={PYTHON}")
LINUX = [f"--platform=manylinux{kind}_x86_64" for kind in ("2014", "_2_28")]
# Many wheels with compiled parts, such as PyYAML's, fall back to Python without them. One fixed
# platform gives every machine the same site, and an old version has wheels only for old Pythons.
KINDS_OF_WHEEL = (PURE, *((*LINUX, f"--python-version={old}") for old in (PYTHON, "3.10", "3.8")))


class NoWheelError(BuildError):
    """The index answered, and has none."""


@cache
def _package(folder: Path) -> Package:
    return Package(next(folder.glob("*.dist-info")))


_lacking: set[tuple[Path, bool]] = set()  # so that the edit loop asks only once


def fetch(wanted: Requirement, say: Callable[[str], None], *, only_pure: bool) -> Package:
    cache = cache_folder() / "packages"
    name = canonicalize_name(wanted.name)
    request = f"{name} @ {wanted.url}" if wanted.url else f"{name}{wanted.specifier}"
    folder = cache / f"{name}-{short_hash(f'{request} {PYTHON}'.encode())}"
    if folder.is_dir() and not wanted.url:
        return _package(folder)
    cache.mkdir(parents=True, exist_ok=True)
    with scratch_folder(cache) as scratch:
        wheel = None
        if (folder, only_pure) not in _lacking:
            say(f"Fetching {request}")
            kinds = (PURE,) if only_pure else KINDS_OF_WHEEL
            wheels = (_download(request, kind, scratch) for kind in kinds)
            wheel = next(filter(None, wheels), None)
        if not wheel:
            _lacking.add((folder, only_pure))
            raise NoWheelError(
                f"pip found no wheel of {request}. Check the name, or try another version. "
                "If it is plain Python, install it with pip, and the build takes that copy."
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
