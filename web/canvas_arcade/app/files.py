"""Chooses which of a folder's files belong to the app."""

import json
import os
import re
import stat
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from canvas_arcade.analysis.module import lineage
from canvas_arcade.app import clutter, private
from canvas_arcade.app.ignores import IGNORE_FILE, Ignores
from canvas_arcade.app.mentions import Mentions, named_in_data
from canvas_arcade.app.settings import PYGBAG_FILE, SETTINGS_FILE, Settings, read_pygbag_ignores
from canvas_arcade.app.watch import Watch
from canvas_arcade.hashing import File
from canvas_arcade.places import MAIN
from canvas_arcade.problems import BuildError

STATIC = "static/"  # pygbag puts this folder's files beside index.html, not in the app
PYGBAG_COPY = "-pygbag."  # pygbag's converted copy of a file, which it packs without the mark
MOST_FILES = 10_000
MOST_BYTES = 500_000_000  # itch.io's limit for a whole site
DEEPEST = 40  # folders within folders

SECRET = "a likely secret"
IGNORED = "ignored by git"
OUTSIDE = "a link out of the project"
UNNAMED = "not named by the game, in a folder that holds all sorts"


def select_files(
    folder: Path, settings: Settings, *, outputs: Collection[Path] = (), watch: Watch | None = None
) -> "Selection":
    """Walk the app. `outputs` are the paths that this build writes, which it must not read."""
    return Selection(folder, settings, outputs, watch or Watch())


@dataclass(frozen=True)
class _Spot:
    """A file or folder, as the walk met it."""

    path: Path
    name: str
    is_folder: bool
    above: tuple[Path, ...]  # the real folders that led here
    ignores: Ignores | None  # None within an ignored folder that `include` names
    doubt: str | None = None  # why all in the folder around it waits for a mention


class Selection:
    """Files by their name in the app, with forward slashes and composed accents."""

    def __init__(
        self, root: Path, settings: Settings, outputs: Collection[Path], watch: Watch
    ) -> None:
        self.root = root
        self.files: dict[str, File] = {}
        self.static: dict[str, File] = {}
        self.left_out: dict[str, str] = {}  # a file or folder, and what it is
        self._include = settings.include
        self._outputs = outputs
        self._watch = watch
        watch.add(root, root / PYGBAG_FILE, root / IGNORE_FILE)
        self._ignores = Ignores(root)
        self._excluded = private.any_of(
            _composed(form).replace("[", "[[]")  # only * and ? are special
            for pattern in (*settings.exclude, *read_pygbag_ignores(root))
            for form in ((pattern[1:],) if pattern[0] == "/" else (pattern, f"*/{pattern}"))
        )
        self._found: dict[str, File] = {}
        self._unless_named: dict[str, _Spot] = {}
        self._size = 0
        has_main = MAIN in (path.name for path in root.iterdir())  # in that very letter case
        self.entry = _composed(settings.entry) or (MAIN if has_main else "")
        if self.entry:
            self._take_entry(settings.entry or MAIN)
        for name in settings.include:
            self._take_included(name)
        self._sort()

    def take_named(self, texts: Iterable[str]) -> bool:
        """Add what was left out only for want of a mention. Returns whether there was any."""
        if not self._unless_named:
            return False
        in_data = (text for file in self.files.values() for text in named_in_data(file))
        mentions = Mentions(
            [*texts, *in_data], self._found, loose=not clutter.is_catch_all(self.root)
        )

        def is_named(spot: _Spot) -> bool:
            if not spot.is_folder:
                return mentions.names(spot.name)
            return (spot.doubt is not None and "/" in spot.name) or mentions.leads_into(spot.name)

        before = len(self._found)
        while spots := [*filter(is_named, self._unless_named.values())]:
            for spot in spots:
                del self._unless_named[spot.name]
                self._take(replace(spot, doubt=self.left_out.pop(spot.name)))
        self._sort()
        return len(self._found) > before

    def take_from_above(self, names: Iterable[str]) -> bool:
        """Add files and folders such as "../graphics". Returns whether any was new."""
        before = len(self._found)
        for name in names:
            start = self.root.parents[name.split("/").count("..") - 1]
            spot = _Spot(start, "", True, (), None)
            for step in (step for step in lineage(name, "/") if not step.endswith("..")):
                path = spot.path / step.rpartition("/")[2]
                above = (*spot.above, spot.path.resolve())
                spot = _Spot(path, _composed(step), path.is_dir(), above, None)
                if reason := self._reason_to_leave(spot, is_link=True):
                    self.left_out[spot.name] = reason
                    break
            else:
                self._take(replace(spot, ignores=Ignores(spot.path) if spot.is_folder else None))
        self._sort()
        return len(self._found) > before

    def how_to_include(self, name: str) -> str:
        if any(map(clutter.never_packed, lineage(name, "/"))):
            if private.has_secret_name(name.rpartition("/")[2]):
                return "Every player could read it, so let the game do without."
            return "To publish it, rename it."
        if name.startswith("../"):
            return "To publish it, build the folder that holds it too, and include it there."
        names = json.dumps([*self._include, name], ensure_ascii=False)
        return f"To publish it, put include = {names} in {SETTINGS_FILE}."

    def why_left_out(self, name: str) -> str | None:
        """With the way to publish it, if this or a folder around it is left out."""
        for path in reversed(lineage(name, "/")):
            if reason := self.left_out.get(path):
                advice = self.how_to_include(path)
                return f"{path} is left out of the site: it is {reason}. {advice}"
        return None

    def _take_entry(self, name: str) -> None:
        if not (self.root / name).is_file():
            raise BuildError(f"There is no script {name} in {self.root} to start from.")
        self._take_file(self.root / name, self.entry)
        if name not in self._include and private.holds_secret(self._found[self.entry]):
            raise BuildError(
                f"{name} seems to hold a key or a password, which every player could read. "
                f"Take it out. {self.how_to_include(name)}"
            )

    def _take_included(self, name: str) -> None:
        path = self.root / name
        if not os.path.lexists(path):
            raise BuildError(f"{SETTINGS_FILE}: include names {name}, which is not in {self.root}.")
        if name == ".":
            doubt = UNNAMED if clutter.is_catch_all(self.root) else None
            self._take(_Spot(path, "", True, (), self._ignores, doubt))
            return
        if reason := next(filter(None, map(clutter.never_packed, lineage(name, "/"))), None):
            raise BuildError(f"{SETTINGS_FILE}: {name} cannot be included: it is {reason}.")
        steps = (self.root / step for step in lineage(name, "/"))
        is_ignored = any(self._ignores.match(step, step.is_dir()) for step in steps)
        ignores = None if is_ignored else self._ignores
        self._take(_Spot(path, _composed(name), path.is_dir(), (), ignores))

    def _take(self, spot: _Spot) -> None:
        if spot.is_folder:
            self._take_folder(spot)
        else:
            self._take_file(spot.path, spot.name)

    def _take_folder(self, folder: _Spot) -> None:
        real = folder.path.resolve()
        if any(outer.is_relative_to(real) for outer in folder.above):
            raise BuildError(f"{folder.name} is a link to a folder that holds it: it has no end.")
        if len(folder.above) > DEEPEST:
            raise BuildError(f"{folder.name} lies more than {DEEPEST} folders deep.")
        self._watch.add(folder.path)
        above = (*folder.above, real)
        for child in sorted(os.scandir(folder.path), key=lambda child: child.name):
            name = _composed(f"{folder.name}/{child.name}".lstrip("/"))
            path = folder.path / child.name
            spot = _Spot(path, name, child.is_dir(), above, folder.ignores, folder.doubt)
            # A junction, on Windows, does not count as a link.
            if reason := self._reason_to_leave(spot, is_link=child.is_symlink() or spot.is_folder):
                self.left_out[name] = reason
            elif reason := self._reason_to_doubt(spot):
                self.left_out[name] = reason
                self._unless_named[name] = spot
            else:
                is_ignored = spot.is_folder and spot.ignores and spot.ignores.match(path, True)
                self._take(replace(spot, doubt=IGNORED) if is_ignored else spot)

    def _take_file(self, path: Path, name: str) -> None:
        if re.search(r"[\0-\x1f\ud800-\udfff]", name):
            raise BuildError(f"The name {name!a} is not plain UTF-8 text. Rename the file.")
        if name in self._found:
            if not self._found[name].path.samefile(path):
                raise BuildError(f"Two files are called {name}, with accents stored differently.")
            return
        self._watch.add(path)
        try:
            if not stat.S_ISREG(path.stat().st_mode):
                return
        except OSError:
            if not path.is_symlink():
                raise
            self.left_out[name] = f"a link to {path.readlink()}, which is missing"
            return
        self._found[name] = File.at(path)
        self._size += self._found[name].size
        if len(self._found) > MOST_FILES or self._size > MOST_BYTES:
            raise BuildError(
                f"{self.root} holds more than {MOST_FILES:,} files or {MOST_BYTES // 10**6} MB, "
                f"the most that a site can have. Choose files with include in {SETTINGS_FILE}."
            )

    def _reason_to_leave(self, spot: _Spot, *, is_link: bool) -> str | None:
        path, name = spot.path, spot.name
        if reason := clutter.never_packed(name):
            return reason
        if self._excluded.match(name):
            return f"excluded by {SETTINGS_FILE} or {PYGBAG_FILE}"
        if path in self._outputs:
            return "a built site"
        if is_link and (reason := self._reason_to_leave_link(spot)):
            return reason
        if spot.is_folder:
            return clutter.kind_of_folder(path, name)
        if reason := clutter.kind_of_file(path, name):
            return reason
        if private.has_secret_name(path.name):
            return SECRET
        if private.MEDIA.match(name) or not path.is_file():
            return None
        self._watch.add(path)
        return SECRET if private.holds_secret(File.at(path)) else None

    def _reason_to_leave_link(self, spot: _Spot) -> str | None:
        """A link is no way round the rules. An included folder counts as part of the project."""
        real = Path(os.path.realpath(spot.path))
        if real == spot.above[-1] / spot.path.name:
            return None
        for home in (self.root.resolve(), spot.above[0]):
            if real.is_relative_to(home):
                is_hidden = any(part.startswith(".") for part in real.relative_to(home).parts)
                return SECRET if is_hidden or private.has_secret_name(real.name) else None
        return OUTSIDE

    def _reason_to_doubt(self, spot: _Spot) -> str | None:
        if spot.doubt == UNNAMED:
            return UNNAMED
        if not spot.is_folder and clutter.TEST_FILES.match(spot.path.name):
            return "a test"
        ignores = spot.ignores
        is_ignored = ignores and (spot.doubt or ignores.match(spot.path, spot.is_folder))
        if ignores and is_ignored and not ignores.is_committed(spot.path):
            return IGNORED
        is_offered = spot.is_folder or spot.name.startswith(STATIC)
        return None if is_offered else private.unloaded_kind(spot.name)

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


def _composed(name: str) -> str:
    """macOS may store é as two characters, while source code spells it as one."""
    return unicodedata.normalize("NFC", name)
