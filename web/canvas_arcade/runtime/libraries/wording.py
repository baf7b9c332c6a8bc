"""What an app's own text asks of fonts."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from canvas_arcade.runtime.libraries.families import FAMILY_OF

TEXT_FILES = (
    *(".txt", ".json", ".csv", ".tsv", ".toml", ".yaml", ".yml", ".ini", ".cfg", ".xml"),
    *(".po", ".mo", ".tmx", ".tmj", ".ldtk", ".lang", ".properties"),
)
LARGEST_TEXT_BYTES = 4 << 20
# From Hebrew and Arabic, through the Indic scripts and Thai, to Myanmar.
SHAPED = range(0x590, 0x10A0)
_CACHED_FILES = 4096
_STRING_OR_COMMENT = re.compile(
    r'''#[^\n]*|(""".*?"""|\'\'\'.*?\'\'\'|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+')''', re.DOTALL
)
_ESCAPE = re.compile(r"(?:\\u[\da-fA-F]{4})+|\\U[\da-fA-F]{8}|\\N\{[\w -]+\}")
_PHRASE = re.compile(r"[^\W\d][\w -]*")
_DEFAULT_FONT = re.compile(r"Font\(\s*(None|\)|size\s*=)|get_default_font|freesansbold|SysFont")


@dataclass(frozen=True)
class Wording:
    characters: frozenset[int] = frozenset()  # beyond ASCII
    families: frozenset[str] = frozenset()  # that it names
    uses_default_font: bool = False

    @property
    def needs_shaping(self) -> bool:
        return any(character in SHAPED for character in self.characters)


def joined(parts: Iterable[Wording]) -> Wording:
    listed = list(parts)
    return Wording(
        frozenset().union(*(part.characters for part in listed)),
        frozenset().union(*(part.families for part in listed)),
        any(part.uses_default_font for part in listed),
    )


@lru_cache(_CACHED_FILES)
def read(contents: bytes, *, is_code: bool) -> Wording:
    """Of code, only the strings count."""
    whole = contents.decode(errors="ignore")
    text = "\n".join(_STRING_OR_COMMENT.findall(whole)) if is_code else whole
    text = _ESCAPE.sub(_unescaped, text)
    visible = (c for c in {*text} if not c.isascii() and unicodedata.category(c)[0] != "C")
    names = ("".join(filter(str.isalnum, phrase)).lower() for phrase in {*_PHRASE.findall(text)})
    return Wording(
        frozenset(map(ord, visible)),
        frozenset(FAMILY_OF[name] for name in names if name in FAMILY_OF),
        is_code and bool(_DEFAULT_FONT.search(whole)),
    )


def _unescaped(match: re.Match[str]) -> str:
    """JSON writes a character beyond 16 bits as a pair."""
    text = match[0].encode().decode("unicode_escape", "ignore")
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
