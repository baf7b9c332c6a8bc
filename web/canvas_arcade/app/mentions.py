"""Which files a game names, in its code or in its maps and other data."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from pathlib import PurePosixPath

from canvas_arcade.app.private import MEDIA, any_of
from canvas_arcade.hashing import REMEMBERED_FILES, File

NAMING_DATA = any_of(("*.tmx", "*.tsx", "*.tmj", "*.tsj", "*.json", "*.ldtk", "*.xml", "*.fnt"))
QUOTED_FILE = re.compile(r'"([^"\n]{1,250}\.\w{2,8})"')
GAP = re.compile(r"\{[^{}]*\}|%\d*[sd]|\*+")  # what a format or a glob leaves open


@lru_cache(REMEMBERED_FILES)
def named_in_data(file: File) -> frozenset[str]:
    if not NAMING_DATA.match(file.path.name):
        return frozenset()
    return frozenset(QUOTED_FILE.findall(file.path.read_text(encoding="utf-8", errors="replace")))


class Mentions:
    """A game's texts, read as paths that may start in any folder."""

    def __init__(self, texts: Iterable[str], published: Collection[str], *, loose: bool) -> None:
        """Unless `loose`, a lone word such as "Music", or a pattern with none, names nothing."""
        self._loose = loose
        paths = {_as_path(text) for text in texts}
        self._whole = {path for path in paths if "*" not in path}
        self._parts = {part for path in paths for part in path.split("/")}
        self._published = [name.lower() for name in published]
        # A pattern that published files meet says nothing of the others that it would match.
        patterns = (_pattern(path) for path in paths - self._whole if _is_telling(path, loose))
        self._patterns = [
            pattern for pattern in patterns if not any(map(pattern.search, self._published))
        ]

    def leads_into(self, folder: str) -> bool:
        return folder.lower().rpartition("/")[2] in self._parts

    def names(self, file: str) -> bool:
        path = PurePosixPath(file.lower())
        if self._spells(path) or any(pattern.search(str(path)) for pattern in self._patterns):
            return True
        # Pictures and sounds are also loaded by their stem, or by the folderful.
        return (
            self._loose
            and bool(MEDIA.match(path.name))
            and (
                self._spells(path.with_suffix(""))
                or any(
                    self._spells(folder) and self._is_bare(folder) for folder in path.parents[:-1]
                )
            )
        )

    def _spells(self, path: PurePosixPath) -> bool:
        return any("/".join(path.parts[start:]) in self._whole for start in range(len(path.parts)))

    def _is_bare(self, folder: PurePosixPath) -> bool:
        start = f"{folder}/"
        return not any(name.startswith(start) and MEDIA.match(name) for name in self._published)


def _as_path(text: str) -> str:
    parts = GAP.sub("*", text).lower().replace("\\", "/").split("/")
    while parts and parts[0] == "*":
        del parts[0]
    return "/".join(part for part in parts if part not in ("", ".", ".."))


def _is_telling(path: str, loose: bool) -> bool:
    """Whether a text with gaps is a path, and more of one than "*.txt"."""
    stem, dot, ending = path.rpartition(".")
    has_ending = bool(dot) and ending.isalnum()
    is_path = path.count("*") <= 4 and (has_ending or "/" in path)
    has_word = any(map(str.isalpha, stem if has_ending else path))
    return is_path and (has_word or (loose and bool(MEDIA.match(path))))


def _pattern(path: str) -> re.Pattern[str]:
    return re.compile("(^|/)" + ".*".join(map(re.escape, path.split("*"))) + "$")
