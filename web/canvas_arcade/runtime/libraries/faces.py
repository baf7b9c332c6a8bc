"""Stand-ins for the fonts that a game asks its system for, cut down to the text that it has.

A page cannot read the device's fonts, and SDL_ttf has no fallback from one font to another. So
each face is given, when the site is built, the game's characters that it lacks.
"""

import io
import logging
from collections.abc import Mapping

from fontTools import subset, version
from fontTools.merge import Merger
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

from canvas_arcade.memo import kept
from canvas_arcade.runtime.libraries.families import FAMILIES, STYLES
from canvas_arcade.runtime.libraries.wording import Wording

FALLBACKS = ("LiberationSans-Regular.ttf", "DejaVuSans.ttf", "wqy-microhei.ttc", "Symbola_hint.ttf")
# What a player may type: Latin-1, Latin Extended-A and common punctuation.
TYPED = frozenset([*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x2013, 0x2027), 0x20AC])
ARABIC = frozenset([*range(0x600, 0x700), *range(0xFB50, 0xFC00), *range(0xFE70, 0xFF00)])
# One letter of these brings the rest, since games change case, join letters and take names.
ALPHABETS = (
    frozenset(range(0x370, 0x400)),  # Greek
    frozenset(range(0x400, 0x492)),  # Cyrillic
    frozenset(range(0x5D0, 0x5EB)),  # Hebrew
    ARABIC,
    frozenset([0x1A0, 0x1A1, 0x1AF, 0x1B0, *range(0x1EA0, 0x1EFA)]),  # Vietnamese
)
METRICS = {
    "hhea": ("ascent", "descent", "lineGap"),
    "OS/2": ("sTypoAscender", "sTypoDescender", "sTypoLineGap", "usWinAscent", "usWinDescent"),
    "post": ("underlinePosition", "underlineThickness"),
}
KEPT_NAMES = (0, 2, 13, 14)  # the name table's copyright, style and licence
TITLES = (1, 4, 6)  # its family, full and PostScript names
TITLE = "StandIn"
WINDOWS_ENGLISH = (3, 1, 0x409)

logging.getLogger("fontTools").setLevel(logging.ERROR)


def stand_ins(wording: Wording, originals: Mapping[str, bytes]) -> dict[str, bytes]:
    """The faces that the app may ask for, and their list in fc-list's format."""
    characters = _with_alphabets(wording.characters)
    files, listing = {}, []
    for title in sorted({"sans", *wording.families}):
        family = FAMILIES[title]
        for style, file in zip(STYLES, family.files, strict=False):
            face = _cut(originals[file], characters | TYPED)
            files[f"{title}-{style}.ttf"] = _finished(face, characters, family.scale, originals)
            listing += [f"{title}-{style}.ttf:{name}:{style}\n" for name in family.names.split()]
    return {**files, "list.txt": "".join(listing).encode()}


def needs_completing(font: bytes, wording: Wording) -> bool:
    return not wording.characters <= coverage(font) - ARABIC


def completed(font: bytes, wording: Wording, originals: Mapping[str, bytes]) -> bytes:
    """The font, with the app's characters that it lacks. Arabic joins only within one font."""
    face = _cut(font, coverage(font) - ARABIC)
    return _finished(face, _with_alphabets(wording.characters), 1, originals)


def _with_alphabets(characters: frozenset[int]) -> frozenset[int]:
    return characters.union(*(alphabet for alphabet in ALPHABETS if alphabet & characters))


@kept(version)
def coverage(font: bytes) -> frozenset[int]:
    return frozenset(_opened(font).getBestCmap())


def _finished(
    face: bytes, characters: frozenset[int], scale: float, originals: Mapping[str, bytes]
) -> bytes:
    units = _opened(face)["head"].unitsPerEm
    missing, patches = characters - coverage(face), []
    for file in FALLBACKS:
        if missing and (found := missing & coverage(originals[file])):
            patches.append(_cut(originals[file], found, units))
            missing -= found
    return _merged(face, tuple(patches), scale)


@kept(version)
def _cut(original: bytes, characters: frozenset[int], units: int | None = None) -> bytes:
    """Given the `units` of another font's em, it is made fit to be merged into that font."""
    font = _opened(original)
    options = subset.Options(name_IDs=["*"], notdef_outline=True, hinting=not units)
    options.legacy_kern = True  # which is all that SDL_ttf reads without HarfBuzz
    options.drop_tables += ["FFTM", "MATH", "vhea", "vmtx", *(["kern", "gasp"] if units else [])]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    if units:
        scale_upem(font, units)
    return _saved(font)


@kept(version)
def _merged(face: bytes, patches: tuple[bytes, ...], scale: float) -> bytes:
    """Lines keep the face's own height. A changed font may not keep a reserved name."""
    font = original = _opened(face)
    if patches:
        font = Merger().merge([io.BytesIO(each) for each in (face, *patches)])
        for table, names in METRICS.items():
            for name in names:
                setattr(font[table], name, getattr(original[table], name))
        font["head"].created = font["head"].modified = original["head"].created
        font.recalcTimestamp = False
        if "kern" in original:  # The face's glyphs come first, and keep their names.
            font["kern"] = original["kern"]
    font["head"].unitsPerEm = round(font["head"].unitsPerEm / scale)
    font["name"].names = [name for name in original["name"].names if name.nameID in KEPT_NAMES]
    for number in TITLES:
        font["name"].setName(TITLE, number, *WINDOWS_ENGLISH)
    return _saved(font)


def _opened(font: bytes) -> TTFont:
    return TTFont(io.BytesIO(font), fontNumber=0, recalcTimestamp=False, lazy=True)


def _saved(font: TTFont) -> bytes:
    font.save(out := io.BytesIO())
    return out.getvalue()
