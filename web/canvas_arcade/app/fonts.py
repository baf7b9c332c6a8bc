"""Takes a font from an installed package and cuts it down to what a game draws."""

import io
import logging
import re
import string
from collections.abc import Iterator
from functools import cache
from importlib import metadata
from pathlib import Path, PurePosixPath
from typing import Any

from fontTools import version

from canvas_arcade.app.settings import SETTINGS_FILE, Font
from canvas_arcade.memo import kept
from canvas_arcade.problems import BuildError

COPYRIGHT, LICENCE, LICENCE_URL = 0, 13, 14  # numbers of records in a font's name table
FAMILY, STYLE, FULL_NAME, POSTSCRIPT_NAME = 1, 2, 4, 6
MOST_KERNING_PAIRS = 10_920  # all that fit one kern subtable


@cache
def game_font(font: Font) -> bytes:
    return _subset(font, string.printable + font.characters if font.characters else "")


@cache
def heading_font(font: Font, heading: str) -> bytes:
    """A web font of just one heading's letters, small enough to sit inside the page."""
    return _subset(font, heading, flavor="woff")


def font_copyright(font: Font) -> str:
    """The notice inside the font itself, which a repackaged licence file may get wrong."""
    from fontTools.ttLib import TTFont

    names = TTFont(_find(font))["name"]
    return "\n".join(filter(None, map(names.getDebugName, (FULL_NAME, COPYRIGHT, LICENCE))))


def font_package(font: Font) -> metadata.Distribution:
    try:
        return metadata.distribution(font.package)
    except (metadata.PackageNotFoundError, ValueError):
        raise BuildError(
            f"{SETTINGS_FILE}: the font package {font.package!r} is not installed. "
            "Install it with pip, beside canvas-arcade."
        ) from None


def _find(font: Font) -> Path:
    faces = [file for file in font_package(font).files or () if file.suffix.lower() == ".ttf"]
    matches = [file for file in faces if font.file.lower() in ("", file.name.lower())]
    if len(matches) != 1:
        names = ", ".join(sorted(file.name for file in faces))
        advice = f"Set file to one of: {names}." if faces else "It has no .ttf file."
        raise BuildError(f"{SETTINGS_FILE}: no one font in {font.package} fits. {advice}")
    return Path(str(matches[0].locate()))


def _subset(font: Font, characters: str, flavor: str | None = None) -> bytes:
    name = re.sub(r"[^A-Za-z0-9]", "", PurePosixPath(font.target).stem)
    return _cut(_find(font).read_bytes(), f"Subset{name}", characters, flavor)


@kept(version)
def _cut(original: bytes, name: str, characters: str, flavor: str | None) -> bytes:
    from fontTools import subset, ttLib  # slow to import, and few games need it

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    face = ttLib.TTFont(io.BytesIO(original), recalcTimestamp=False)
    kept_names = [COPYRIGHT, FAMILY, STYLE, FULL_NAME, POSTSCRIPT_NAME, LICENCE, LICENCE_URL]
    subsetter = subset.Subsetter(
        subset.Options(name_IDs=kept_names, notdef_outline=True, legacy_kern=True)
    )
    subsetter.populate(unicodes=map(ord, characters) if characters else face.getBestCmap())
    subsetter.subset(face)
    # The Open Font License keeps a reserved name for the unchanged font.
    for record in face["name"].names:
        if record.nameID in (FAMILY, FULL_NAME, POSTSCRIPT_NAME):
            record.string = name
    if not flavor:
        _copy_kerning(face)
    face.flavor = flavor
    face.save(data := io.BytesIO())
    return data.getvalue()


def _copy_kerning(face: Any) -> None:
    """Without HarfBuzz, as in the browser, SDL_ttf reads only the old kern table."""
    from fontTools.ttLib import newTable
    from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

    if "kern" in face or "GPOS" not in face:
        return
    pairs: dict[tuple[str, str], int] = {}
    for subtable in _kerning_subtables(face["GPOS"].table):
        for left, right, value in _kerning_pairs(subtable, face.getGlyphOrder()):
            pairs.setdefault((left, right), getattr(value, "XAdvance", 0))
    widest = sorted((pair for pair in pairs if pairs[pair]), key=lambda pair: -abs(pairs[pair]))
    if widest:
        table = KernTable_format_0()
        table.coverage = 1  # horizontal
        table.kernTable = {pair: pairs[pair] for pair in widest[:MOST_KERNING_PAIRS]}
        face["kern"] = newTable("kern")
        face["kern"].version, face["kern"].kernTables = 0, [table]


def _kerning_subtables(gpos: Any) -> Iterator[Any]:
    features = [record for record in gpos.FeatureList.FeatureRecord if record.FeatureTag == "kern"]
    for index in sorted({index for record in features for index in record.Feature.LookupListIndex}):
        for wrapped in gpos.LookupList.Lookup[index].SubTable:
            subtable = getattr(wrapped, "ExtSubTable", wrapped)
            if type(subtable).__name__ == "PairPos":
                yield subtable


def _kerning_pairs(subtable: Any, glyphs: list[str]) -> Iterator[tuple[str, str, Any]]:
    for index, left in enumerate(subtable.Coverage.glyphs):
        if subtable.Format == 1:
            for pair in subtable.PairSet[index].PairValueRecord:
                yield left, pair.SecondGlyph, pair.Value1
        else:
            row = subtable.Class1Record[subtable.ClassDef1.classDefs.get(left, 0)].Class2Record
            for right in glyphs:
                yield left, right, row[subtable.ClassDef2.classDefs.get(right, 0)].Value1
