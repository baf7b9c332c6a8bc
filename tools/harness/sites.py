"""Writes and builds small apps."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "canvas_arcade"]
# For COMMAND: this checkout's package comes before any that is installed.
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "web")}
HEADER = '# /// script\n# dependencies = ["pygame-ce"]\n# ///\n'

Files = Mapping[str, str | bytes | Path]


def write_app(folder: Path, files: Files) -> Path:
    """Fill a folder. Text is dedented, and a Path is a file or folder to copy.

    A main.py given as text gets the header that pygbag needs, unless it has one.
    """
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            path.write_bytes(content)
        elif isinstance(content, str):
            header = HEADER if name == "main.py" and "# /// script" not in content else ""
            path.write_text(header + dedent(content), encoding="utf-8")
        elif content.is_dir():
            ignore = shutil.ignore_patterns("__pycache__")
            shutil.copytree(content, path, ignore=ignore, dirs_exist_ok=True)
        else:
            shutil.copyfile(content, path)
    return folder


def build(app: Path, out: Path, *options: str) -> Path:
    """Build an app's site through the real command line."""
    command = [*COMMAND, "build", str(app), "--out", str(out)]
    result = subprocess.run([*command, *options], env=ENVIRONMENT, capture_output=True, text=True)
    if result.returncode:
        raise RuntimeError(f"{app} did not build:\n{result.stdout}{result.stderr}")
    return out
