"""Tells what lies in a project and is no part of the game: tests, tools' files, built sites."""

import tempfile
from pathlib import Path

from canvas_arcade.app.private import any_of
from canvas_arcade.app.settings import PYGBAG_FILE, SETTINGS_FILE

SITE_RECORD = ".canvas-arcade"  # marks a folder as a built site, and lists its files

# pygbag drops these whatever it is told, so `include` cannot bring them back.
PYGBAG_FOLDERS = ("build", "dist", "venv", "ignore", "ATTIC")
PYGBAG_ENDINGS = ("lnk", "pyc", "pyx", "pyd", "pyi", "exe", "bak", "log", "blend", "blend1")

TEST_FILES = any_of(("test_*.py", "*_test.py", "tests.py", "conftest.py"))
TOOL_FILES = any_of(("*~", "#*#", "*.swp", "*.tmp", "*.orig", "thumbs.db", "desktop.ini"))
TOOL_FOLDERS = any_of(("__pycache__", "__MACOSX", "node_modules", "*.egg-info"))
FOLDER_MARKS = {
    "pyvenv.cfg": "a virtual environment",
    "conda-meta": "a virtual environment",
    SITE_RECORD: "a built site",
}
CATCH_ALLS = {"desktop", "documents", "downloads", "onedrive", "dropbox"}


def never_packed(name: str) -> str | None:
    last = name.rpartition("/")[2]
    if last.startswith(".") and last != "..":
        return "hidden"
    if name in PYGBAG_FOLDERS or last.rpartition(".")[2].lower() in PYGBAG_ENDINGS:
        return "something that pygbag never packs"
    return None


def kind_of_file(path: Path, name: str) -> str | None:
    if TOOL_FILES.match(path.name) or name in (SETTINGS_FILE, PYGBAG_FILE):
        return "a tool's file"
    if name.endswith(".zip") and (path.with_suffix("") / SITE_RECORD).is_file():
        return "a built site"
    return None


def kind_of_folder(path: Path, name: str) -> str | None:
    if TOOL_FOLDERS.match(path.name):
        return "a tool's folder"
    # levels/test/ may well be part of a game, so a deeper folder must hold code to count.
    if path.name.lower() in ("test", "tests") and ("/" not in name or any(path.rglob("*.py"))):
        return "a folder of tests"
    return next((what for mark, what in FOLDER_MARKS.items() if (path / mark).exists()), None)


def holds_home(folder: Path) -> bool:
    return folder == folder.parent or Path.home().resolve().is_relative_to(folder)


def is_catch_all(folder: Path) -> bool:
    """Whether people keep all sorts in this folder, so that it is nobody's project."""
    return (
        holds_home(folder)
        or folder.name.lower() in CATCH_ALLS
        or folder == Path(tempfile.gettempdir()).resolve()
    )
