"""Running the toolchain, and naming results after their inputs."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from canvas_arcade.problems import BuildError

RECIPE = Path(__file__).parent
EMSCRIPTEN_VERSION = "3.1.6"
EMSCRIPTEN = Path("/usr/share/emscripten")
BUILD_PYTHON = "/usr/bin/python3.11"
ERROR_LINES = 30

# Debian's tools come first, and nothing of the user's (CFLAGS, EMCC_CFLAGS) changes the result.
TOOLCHAIN_ENV = {
    "PATH": "/usr/bin:/bin",
    "HOME": os.environ.get("HOME", "/"),
    "LC_ALL": "C.UTF-8",
    "NODE_PATH": "/usr/share/nodejs",
    "NODE_OPTIONS": "--no-experimental-fetch",
    "PYTHONHASHSEED": "0",
}


def missing_tools() -> list[str]:
    """What this machine lacks to compile the runtime."""
    if sys.platform != "linux":
        return ["Debian 12"]
    programs = ("emcc", "node", "python3.11", "apt-get", "patch", "tar", "xz", "bzip2")
    missing = [name for name in programs if not shutil.which(name, path=TOOLCHAIN_ENV["PATH"])]
    version = EMSCRIPTEN / "emscripten-version.txt"
    if "emcc" not in missing and not (
        version.exists() and version.read_text(encoding="utf-8").strip('"\n') == EMSCRIPTEN_VERSION
    ):
        missing.append(f"Debian 12's Emscripten {EMSCRIPTEN_VERSION}")
    return missing


def run(command: Sequence[str | Path], *, cwd: Path, env: Mapping[str, str] | None = None) -> str:
    """Run a program and return what it printed. A failure shows the end of its output."""
    try:
        result = subprocess.run(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise BuildError(f"Could not run {command[0]}: {error.strerror}") from error
    if result.returncode:
        tail = "\n".join((result.stdout + result.stderr).splitlines()[-ERROR_LINES:])
        raise BuildError(f"{command[0]} failed in {cwd}:\n{tail}")
    return result.stdout


def digest(*parts: str | Path) -> str:
    """A short key for these strings and for the contents of these files."""
    total = hashlib.sha256()
    for part in parts:
        data = part.read_bytes() if isinstance(part, Path) else part.encode()
        total.update(hashlib.sha256(data).digest())
    return total.hexdigest()[:16]


def files_under(folder: Path) -> list[Path]:
    """Every file below `folder` in a fixed order, without Python's caches and hidden files."""
    found = (path for path in folder.rglob("[!.]*") if path.is_file())
    return sorted((path for path in found if path.parent.name != "__pycache__"), key=Path.as_posix)
