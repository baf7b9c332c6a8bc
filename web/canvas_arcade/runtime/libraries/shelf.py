"""Takes from the optional libraries what one app needs."""

from collections.abc import Callable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from canvas_arcade.runtime import catalogue
from canvas_arcade.runtime.libraries import wording
from canvas_arcade.runtime.libraries.compiled import Compiled
from canvas_arcade.runtime.libraries.linking import Addition
from canvas_arcade.runtime.libraries.wording import Wording
from canvas_arcade.runtime.manifest import ROOT

FONTS, SHAPING = "fonts", "harfbuzz"  # the libraries that an app's text can call for
DEFAULT_FONT = f"{ROOT}/pygame/freesansbold.ttf"
SYSTEM_FONTS = "/lib/fonts"  # as in patches/pygame
_OGG_HEADER_BYTES = 64

AppFiles = Mapping[str, Path | bytes]


class Offer(NamedTuple):
    """A distribution that is compiled for the runtime."""

    versions: tuple[str, ...]  # newest first
    modules: tuple[str, ...]


@dataclass(frozen=True)
class Extras:
    """What a site holds beyond the runtime itself."""

    names: tuple[str, ...] = ()
    additions: Sequence[Addition] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    licences: str = ""


class Shelf:
    def __init__(
        self,
        entries: Sequence[catalogue.Entry],
        obtain: Callable[[str], Compiled],
        default_font: Callable[[], bytes],
    ) -> None:
        self.entries = entries
        self.obtain = cache(obtain)
        self._default_font = cache(default_font)
        self.offers = {
            entry.distribution: Offer(
                tuple(each.version for each in entries if each.distribution == entry.distribution),
                tuple(entry.modules.split()),
            )
            for entry in entries
            if entry.distribution
        }

    def extras_for(
        self, own: AppFiles, names: AbstractSet[str], imported: Mapping[str, str]
    ) -> Extras:
        """`own` has the author's files, and `names` all those in the code that the app can reach.

        `imported` has the offers that it imports, each with the versions asked for, or "".
        """
        kinds = {name: _kind_of(name, file) for name, file in own.items()}
        chosen = catalogue.choose(self.entries, names, {*kinds.values()}, imported)
        text = wording.joined(
            wording.read(_contents(own[name], wording.LARGEST_TEXT_BYTES), is_code=kind == ".py")
            for name, kind in kinds.items()
            if kind == ".py" or kind in wording.TEXT_FILES
        )
        fonts = self._fonts(text, asks_the_system=FONTS in chosen)
        chosen |= {FONTS} if fonts else set()
        chosen |= {SHAPING} if text.needs_shaping else set()
        libraries = {name: self.obtain(name) for name in sorted(chosen)}
        return Extras(
            names=tuple(libraries),
            additions=[each.addition for each in libraries.values() if each.addition],
            files={path: data for each in libraries.values() for path, data in each.files.items()}
            | fonts,
            licences="".join(f"\n\n{each.licences}" for each in libraries.values()),
        )

    def _fonts(self, text: Wording, *, asks_the_system: bool) -> dict[str, bytes]:
        may_lack = text.uses_default_font and text.characters
        if not (asks_the_system or may_lack):
            return {}
        from canvas_arcade.runtime.libraries import faces  # fontTools is slow to import

        files: dict[str, bytes] = {}
        if asks_the_system:
            stand_ins = faces.stand_ins(text, self.obtain(FONTS).materials)
            files |= {f"{SYSTEM_FONTS}/{name}": data for name, data in stand_ins.items()}
        if may_lack and faces.needs_completing(self._default_font(), text):
            originals = self.obtain(FONTS).materials
            files[DEFAULT_FONT] = faces.completed(self._default_font(), text, originals)
        return files


def _kind_of(name: str, file: Path | bytes) -> str:
    """The suffix, but that some tools save Opus as .ogg."""
    suffix = PurePosixPath(name).suffix.lower()
    is_opus = suffix in (".ogg", ".oga") and b"OpusHead" in _contents(file, _OGG_HEADER_BYTES)
    return ".opus" if is_opus else suffix


def _contents(file: Path | bytes, most: int) -> bytes:
    if isinstance(file, bytes):
        return file[:most]
    with file.open("rb") as stream:
        return stream.read(most)
