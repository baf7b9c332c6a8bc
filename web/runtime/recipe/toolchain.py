"""The compiler and the recipe's other tools, which pip installs into the cache by their hashes."""

import ast
import importlib
import os
import subprocess
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path

from canvas_arcade.problems import BuildError
from recipe import sealed

PINS = Path(__file__).parent.parent
ERROR_LINES = 12
# Settings that would send the files elsewhere, or that have no meaning for a folder of our own.
PIP_OVERRIDES = {"PIP_USER": "0", "PIP_REQUIRE_VIRTUALENV": "0", "PIP_ROOT_USER_ACTION": "ignore"}


def install(work: Path) -> Path:
    """Make the packages of tools.txt importable, and return the `zig` program."""
    return require("tools", work) / "ziglang" / ("zig.exe" if os.name == "nt" else "zig")


def require(name: str, work: Path) -> Path:
    """Make the packages that NAME.txt pins importable, and return the folder that holds them."""
    pins = PINS / f"{name}.txt"
    python = f"{sys.implementation.cache_tag}{getattr(sys, 'abiflags', '')}"
    key = sealed.digest(pins.read_text(encoding="utf-8"), python, sysconfig.get_platform())

    def fill(folder: Path) -> None:
        options = ["--require-hashes", "--no-deps", "--disable-pip-version-check", "--no-input"]
        _pip("install", *options, "--target", str(folder), "--requirement", str(pins))

    folder = sealed.ensure(work / "tools" / f"{name}-{key}", fill)
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    importlib.invalidate_caches()
    return folder


def pip_settings() -> dict[str, str]:
    """What `pip install` is set up to use, by the name of each option."""
    listed = dict(line.split("=", 1) for line in _pip("config", "list").splitlines() if "=" in line)
    return {
        key.removeprefix(section): ast.literal_eval(value)
        for section in ("global.", "install.", ":env:.")
        for key, value in listed.items()
        if key.startswith(section)
    }


def _pip(*arguments: str) -> str:
    failure = "pip could not install the tools that compile the runtime"
    return run_python(["-m", "pip", *arguments], PIP_OVERRIDES | {"PIP_QUIET": "0"}, failure)


def run_python(
    arguments: Sequence[str | Path],
    variables: Mapping[str, str],
    failure: str,
    cwd: Path | None = None,
) -> str:
    result = subprocess.run(
        [sys.executable, "-X", "utf8", *arguments],
        cwd=cwd,
        env={**os.environ, **variables},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if result.returncode:
        tail = "\n".join((result.stderr or result.stdout).splitlines()[-ERROR_LINES:])
        raise BuildError(f"{failure}:\n{tail}")
    return result.stdout
