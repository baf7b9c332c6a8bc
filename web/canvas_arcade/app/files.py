"""Chooses which of a folder's files belong to the app."""

import json
import os
import re
import stat
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from canvas_arcade.app import private
from canvas_arcade.app.ignores import Ignores
from canvas_arcade.app.mentions import Mentions, named_in_data
from canvas_arcade.app.private import any_of
from canvas_arcade.app.settings import PYGBAG_FILE, SETTINGS_FILE, Settings, read_pygbag_ignores
from canvas_arcade.problems import BuildError

MAIN = "main.py"
STATIC = "static/"  # pygbag puts this folder's files beside index.html, not in the app
SITE_RECORD = ".canvas-arcade"  # marks a folder as a built site, and lists its files
MOST_FILES = 10_000
MOST_BYTES = 500_000_000  # a page holds the whole app in memory
DEEPEST = 40  # folders within folders

# pygbag drops these whatever it is told, so `include` cannot bring them back.
PYGBAG_FOLDERS = ("build", "dist", "venv", "ignore", "ATTIC")
PYGBAG_ENDINGS = ("lnk", "pyc", "pyx", "pyd", "pyi", "exe", "bak", "log", "blend", "blend1")
PYGBAG_COPY = "-pygbag."  # pygbag's converted copy of a file, which it packs without the mark

TEST_FILES = any_of(("test_*.py", "*_test.py", "tests.py", "conftest.py"))
TOOL_FILES = any_of(("*~", "#*#", "*.swp", "*.tmp", "*.orig", "thumbs.db", "desktop.ini"))
TOOL_FOLDERS = any_of(("__pycache__", "__MACOSX", "node_modules", "*.egg-info"))
FOLDER_MARKS = {
    "pyvenv.cfg": "a virtual environment",
    "conda-meta": "a virtual environment",
    SITE_RECORD: "a built site",
}
SECRET = "a likely secret"
IGNORED = "ignored by git"
OUTSIDE = "a link out of the project"


@dataclass(frozen=True)
class File:
    """A file on disk. Two are equal until it is saved again."""

    path: Path
    size: int
    changed_ns: tuple[int, int]

    @classmethod
    def at(cls, path: Path) -> "File":
        status = path.stat()
        return cls(path, status.st_size, (status.st_mtime_ns, status.st_ctime_ns))


def select_files(
    folder: Path, settings: Settings, *, outputs: Collection[Path] = ()
) -> "Selection":
    """Walk the app. `outputs` are the paths that this build writes, which it must not read."""
    if not folder.is_dir():
        raise BuildError(f"There is no folder {folder}.")
    if MAIN not in (path.name for path in folder.iterdir()):
        found = [path for path in folder.glob("*.[pP][yY]") if path.name.lower() == MAIN]
        found += folder.glob(f"[!.]*/{MAIN}")
        hint = f" There is {found[0]}." if found else ""
        raise BuildError(f"{folder} has no {MAIN}, the file that a game starts from.{hint}")
    return Selection(folder, settings, outputs)


def _lineage(name: str) -> list[str]:
    parts = PurePosixPath(name).parts
    return ["/".join(parts[: depth + 1]) for depth in range(len(parts))]


def _never_packed(name: str) -> str | None:
    last = name.rpartition("/")[2]
    if last.startswith("."):
        return "hidden"
    if name in PYGBAG_FOLDERS or last.rpartition(".")[2].lower() in PYGBAG_ENDINGS:
        return "something that pygbag never packs"
    return None


class Selection:
    """Files by their name in the app, with forward slashes and composed accents."""

    def __init__(self, root: Path, settings: Settings, outputs: Collection[Path]) -> None:
        self.files: dict[str, File] = {}
        self.static: dict[str, File] = {}
        self.left_out: dict[str, str] = {}  # a file or folder, and what it is
        self._root = root
        self._include = settings.include
        self._outputs = outputs
        self._ignores = Ignores(root)
        self._excluded = any_of(
            _composed(form).replace("[", "[[]")  # only * and ? are special
            for pattern in (*settings.exclude, *read_pygbag_ignores(root))
            for form in ((pattern[1:],) if pattern[0] == "/" else (pattern, f"*/{pattern}"))
        )
        self._found: dict[str, File] = {}
        self._unless_named: dict[str, _Spot] = {}
        self._size = 0
        for name in (MAIN, *settings.include):
            self._take_included(name)
        if MAIN not in settings.include and _holds_secret(self._found[MAIN]):
            raise BuildError(
                f"{MAIN} seems to hold a key or a password, which every player could read. "
                f"Take it out. {self.how_to_include(MAIN)}"
            )
        self._sort()

    def take_named(self, texts: Iterable[str]) -> bool:
        """Add what was left out only for want of a mention. Returns whether there was any."""
        if not self._unless_named:
            return False
        in_data = (text for file in self.files.values() for text in named_in_data(file.path))
        mentions = Mentions([*texts, *in_data], self._found)
        before = len(self._found)
        while spots := [
            spot
            for spot in self._unless_named.values()
            if (
                spot.in_ignored or mentions.may_lead_into(spot.name)
                if spot.path.is_dir()
                else mentions.names(spot.name)
            )
        ]:
            for spot in spots:
                del self._unless_named[spot.name], self.left_out[spot.name]
                self._take(spot, ignored=True)
        self._sort()
        return len(self._found) > before

    def how_to_include(self, name: str) -> str:
        if any(map(_never_packed, _lineage(name))):
            return "To publish it, rename it."
        names = json.dumps([*self._include, name], ensure_ascii=False)
        return f"To publish it, put include = {names} in {SETTINGS_FILE}."

    def _take_included(self, name: str) -> None:
        if not os.path.lexists(self._root / name):
            raise BuildError(
                f"{SETTINGS_FILE}: include names {name}, which is not in {self._root}."
            )
        if reason := next(filter(None, map(_never_packed, _lineage(name))), None):
            raise BuildError(f"{SETTINGS_FILE}: {name} cannot be included: it is {reason}.")
        wanted = any(self._ignores.match(self._root / part) for part in _lineage(name))
        self._take(_Spot(self._root / name, "" if name == "." else _composed(name), (), wanted))

    def _take(self, spot: "_Spot", *, ignored: bool = False) -> None:
        try:
            mode = spot.path.stat().st_mode
        except OSError:
            if not spot.path.is_symlink():
                raise
            target = spot.path.readlink()
            raise BuildError(f"{spot.name} is a link to {target}, which is missing.") from None
        if stat.S_ISDIR(mode):
            self._take_folder(spot, ignored)
        elif stat.S_ISREG(mode):
            self._take_file(spot.path, spot.name)

    def _take_folder(self, folder: "_Spot", ignored: bool) -> None:
        real = folder.path.resolve()
        if any(outer.is_relative_to(real) for outer in folder.above):
            raise BuildError(
                f"{folder.name} is a link to a folder that holds it, so it has no end."
            )
        if len(folder.above) > DEEPEST:
            raise BuildError(f"{folder.name} lies more than {DEEPEST} folders deep.")
        for path in sorted(folder.path.iterdir()):
            name = _composed(f"{folder.name}/{path.name}".lstrip("/"))
            spot = _Spot(path, name, (*folder.above, real), folder.despite_git, ignored)
            is_ignored = not spot.despite_git and (ignored or self._ignores.match(path))
            if reason := self._reason_to_leave(spot):
                self.left_out[name] = reason
            elif reason := self._reason_to_doubt(path, is_ignored):
                self.left_out[name] = reason
                self._unless_named[name] = spot
            else:
                self._take(spot, ignored=is_ignored)

    def _take_file(self, path: Path, name: str) -> None:
        if re.search(r"[\0-\x1f\ud800-\udfff]", name):
            raise BuildError(f"The name {name!a} is not plain UTF-8 text. Rename the file.")
        if name in self._found:
            if not self._found[name].path.samefile(path):
                raise BuildError(f"Two files are called {name}, with accents stored differently.")
            return
        self._found[name] = File.at(path)
        self._size += self._found[name].size
        if len(self._found) > MOST_FILES or self._size > MOST_BYTES:
            raise BuildError(
                f"{self._root} holds more than {MOST_FILES:,} files or {MOST_BYTES // 10**6} MB, "
                f"the most that a page can load. Choose files with include in {SETTINGS_FILE}."
            )

    def _reason_to_leave(self, spot: "_Spot") -> str | None:
        path, name = spot.path, spot.name
        if reason := _never_packed(name):
            return reason
        if self._excluded.match(name):
            return f"excluded by {SETTINGS_FILE} or {PYGBAG_FILE}"
        if path in self._outputs or (path.suffix == ".zip" and _is_site(path.with_suffix(""))):
            return "a built site"
        if reason := self._reason_to_leave_link(spot):
            return reason
        if path.is_dir():
            return _reason_to_leave_folder(path, name)
        if TEST_FILES.match(path.name):
            return "a test"
        if TOOL_FILES.match(path.name) or name in (SETTINGS_FILE, PYGBAG_FILE):
            return "a tool's file"
        if private.has_secret_name(path.name) or (path.is_file() and _holds_secret(File.at(path))):
            return SECRET
        return None

    def _reason_to_leave_link(self, spot: "_Spot") -> str | None:
        """A link is no way round the rules. An included folder counts as part of the project."""
        real = Path(os.path.realpath(spot.path))  # Windows' junctions too
        if real.parent == spot.above[-1] and real.name == spot.path.name:
            return None
        for home in (self._root.resolve(), spot.above[0]):
            if real.is_relative_to(home):
                parts = real.relative_to(home).parts
                is_private = any(part.startswith(".") for part in parts)
                return SECRET if is_private or private.has_secret_name(real.name) else None
        return OUTSIDE

    def _reason_to_doubt(self, path: Path, is_ignored: bool) -> str | None:
        if is_ignored and not self._ignores.is_committed(path):
            return IGNORED
        is_offered = path.is_relative_to(self._root / STATIC)
        return None if is_offered or path.is_dir() else private.unloaded_kind(path.name)

    def _sort(self) -> None:
        self.files, self.static = {}, {}
        for name, file in sorted(self._found.items()):
            plain = name.replace(PYGBAG_COPY, ".")
            if name.startswith(STATIC):
                self.static[name.removeprefix(STATIC)] = file
            elif plain == name or plain not in self._found:
                self.files[plain] = file
        for name in {*self._found, *self._include}:
            self.left_out.pop(name, None)
            self._unless_named.pop(name, None)


@dataclass(frozen=True)
class _Spot:
    """A file or folder, as the walk met it."""

    path: Path
    name: str
    above: tuple[Path, ...]  # the real folders that led here
    despite_git: bool = False  # `include` names an ignored folder that holds it
    in_ignored: bool = False


def _holds_secret(file: File) -> bool:
    return private.holds_secret(file.path, file)


def _reason_to_leave_folder(path: Path, name: str) -> str | None:
    if TOOL_FOLDERS.match(path.name):
        return "a tool's folder"
    # levels/test/ may well be part of a game, so a deeper folder must hold code to count.
    if path.name.lower() in ("test", "tests") and ("/" not in name or any(path.rglob("*.py"))):
        return "a folder of tests"
    return next((what for mark, what in FOLDER_MARKS.items() if (path / mark).exists()), None)


def _is_site(path: Path) -> bool:
    return (path / SITE_RECORD).is_file()


def _composed(name: str) -> str:
    """macOS may store é as two characters, while source code spells it as one."""
    return unicodedata.normalize("NFC", name)
