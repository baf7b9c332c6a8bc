"""Chooses which of a folder's files belong to the app."""

import fnmatch
import os
import re
import stat
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from web.app.settings import PYGBAG_FILE, SETTINGS_FILE, Settings, read_pygbag_ignores
from web.problems import BuildError

MAIN = "main.py"
STATIC = "static/"  # pygbag puts this folder's files beside index.html, not in the app
SITE_RECORD = ".canvas-arcade"  # marks a folder as a built site, and lists its files
MOST_FILES = 10_000
MOST_BYTES = 500_000_000  # a page holds the whole app in memory
DEEPEST = 40  # folders within folders


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(fnmatch.translate, patterns)) or "(?!)", re.IGNORECASE)


# pygbag drops these whatever it is told, so `include` cannot bring them back.
PYGBAG_FOLDERS = ("build", "dist", "venv", "ignore", "ATTIC")
PYGBAG_ENDINGS = ("lnk", "pyc", "pyx", "pyd", "pyi", "exe", "bak", "log", "blend", "blend1")
PYGBAG_COPY = "-pygbag."  # pygbag's converted copy of a file, which it packs without the mark

TEST_FILES = _any_of(("test_*.py", "*_test.py", "tests.py", "conftest.py"))
KEY_ENDINGS = ("*.pem", "*.key", "*.p12", "*.pfx", "*.ppk", "*.jks", "*.keystore", "*.env")
KEY_FILES = _any_of((*KEY_ENDINGS, "id_[rd]sa*", "id_ecdsa*", "id_ed25519*", "butler_creds"))
TOOL_FILES = _any_of(("*~", "#*#", "*.swp", "*.tmp", "*.orig", "thumbs.db", "desktop.ini"))
TOOL_FOLDERS = _any_of(("__pycache__", "__MACOSX", "node_modules", "*.egg-info"))
FOLDER_MARKS = {
    "pyvenv.cfg": "a virtual environment",
    "conda-meta": "a virtual environment",
    SITE_RECORD: "a built site",
}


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


@dataclass
class Selection:
    """Files by their name in the app, with forward slashes and composed accents."""

    files: dict[str, File] = field(default_factory=dict)
    static: dict[str, File] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)  # a file or folder, and what it is


def select_files(folder: Path, settings: Settings, *, outputs: Collection[Path] = ()) -> Selection:
    """Walk the app. `outputs` are the paths that this build writes, which it must not read."""
    if not folder.is_dir():
        raise BuildError(f"There is no folder {folder}.")
    if MAIN not in (path.name for path in folder.iterdir()):
        found = [path for path in folder.glob("*.[pP][yY]") if path.name.lower() == MAIN]
        found += folder.glob(f"[!.]*/{MAIN}")
        hint = f" There is {found[0]}." if found else ""
        raise BuildError(f"{folder} has no {MAIN}, the file that a game starts from.{hint}")
    walk = _Walk(folder, (*settings.exclude, *read_pygbag_ignores(folder)), outputs)
    for name in (MAIN, *settings.include):
        if not os.path.lexists(folder / name):
            raise BuildError(f"{SETTINGS_FILE}: include names {name}, which is not in {folder}.")
        if reason := next(filter(None, map(_never_packed, _lineage(name))), None):
            raise BuildError(f"{SETTINGS_FILE}: {name} cannot be included: it is {reason}.")
        walk.take(folder / name, "" if name == "." else name, above=())
    return walk.finish()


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


class _Walk:
    def __init__(self, root: Path, exclude: Collection[str], outputs: Collection[Path]) -> None:
        self.root = root
        self.outputs = outputs
        self.excluded = _any_of(
            _composed(form).replace("[", "[[]")  # only * and ? are special
            for pattern in exclude
            for form in ((pattern[1:],) if pattern[0] == "/" else (pattern, f"*/{pattern}"))
        )
        self.found: dict[str, File] = {}
        self.left_out: dict[str, str] = {}
        self.size = 0

    def take(self, path: Path, name: str, *, above: tuple[Path, ...]) -> None:
        try:
            mode = path.stat().st_mode
        except OSError:
            if not path.is_symlink():
                raise
            raise BuildError(f"{name} is a link to {path.readlink()}, which is missing.") from None
        if stat.S_ISDIR(mode):
            self._take_folder(path, name, above)
        elif stat.S_ISREG(mode):
            self._take_file(path, _composed(name))

    def _take_folder(self, path: Path, name: str, above: tuple[Path, ...]) -> None:
        real = path.resolve()
        if any(folder.is_relative_to(real) for folder in above):
            raise BuildError(f"{name} is a link to a folder that holds it, so it has no end.")
        if len(above) > DEEPEST:
            raise BuildError(f"{name} lies more than {DEEPEST} folders deep.")
        for child in sorted(path.iterdir()):
            inner = f"{name}/{child.name}" if name else child.name
            if reason := self._reason_to_leave(child, _composed(inner)):
                self.left_out[_composed(inner)] = reason
            else:
                self.take(child, inner, above=(*above, real))

    def _take_file(self, path: Path, name: str) -> None:
        if re.search(r"[\0-\x1f\ud800-\udfff]", name):
            raise BuildError(f"The name {name!a} is not plain UTF-8 text. Rename the file.")
        if name in self.found:
            if not self.found[name].path.samefile(path):
                raise BuildError(f"Two files are called {name}, with accents stored differently.")
            return
        self.found[name] = File.at(path)
        self.size += self.found[name].size
        if len(self.found) > MOST_FILES or self.size > MOST_BYTES:
            raise BuildError(
                f"{self.root} holds more than {MOST_FILES:,} files or {MOST_BYTES // 10**6} MB, "
                f"the most that a page can load. Choose files with include in {SETTINGS_FILE}."
            )

    def _reason_to_leave(self, path: Path, name: str) -> str | None:
        if reason := _never_packed(name):
            return reason
        if self.excluded.match(name):
            return f"excluded by {SETTINGS_FILE} or {PYGBAG_FILE}"
        if path in self.outputs or (path.suffix == ".zip" and _is_site(path.with_suffix(""))):
            return "a built site"
        if path.is_dir():
            return _reason_to_leave_folder(path, name)
        if TEST_FILES.match(path.name):
            return "a test"
        if KEY_FILES.match(path.name):
            return "a private key, by its name"
        if TOOL_FILES.match(path.name) or name in (SETTINGS_FILE, PYGBAG_FILE):
            return "a tool's file"
        return None

    def finish(self) -> Selection:
        selection = Selection()
        for name, file in sorted(self.found.items()):
            plain = name.replace(PYGBAG_COPY, ".")
            if name.startswith(STATIC):
                selection.static[name.removeprefix(STATIC)] = file
            elif plain == name or plain not in self.found:
                selection.files[plain] = file
        selection.left_out = {
            name: reason for name, reason in self.left_out.items() if name not in self.found
        }
        return selection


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
