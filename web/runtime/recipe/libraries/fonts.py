"""The fonts from which each site's stand-ins for system fonts are cut."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from recipe.libraries.description import Files, Library, Workshop
from recipe.sources import Archive, Source


def _font(package: str, title: str, archive: Archive) -> Source:
    return Source(package, title, (f"share/doc/fonts-{package}/copyright",), archive)


SOURCES = (
    _font(
        "liberation",
        "Liberation fonts 2.1.5",
        Archive(
            "pool/main/f/fonts-liberation/fonts-liberation_2.1.5-3_all.deb",
            "3d5c47480067b9615f6bf9b0eda6eefcab9d837af609827015445e8e759b5b8c",
        ),
    ),
    _font(
        "crosextra-carlito",
        "Carlito font",
        Archive(
            "pool/main/f/fonts-crosextra-carlito/fonts-crosextra-carlito_20230309-2_all.deb",
            "1f86d76afaef81e19ce3b425dff6d9523ffb186f1f0fd9e40292e39d81c28147",
        ),
    ),
    _font(
        "crosextra-caladea",
        "Caladea font",
        Archive(
            "pool/main/f/fonts-crosextra-caladea/fonts-crosextra-caladea_20200211-2_all.deb",
            "c1c31715dca1804a7c5f9916bdb721cadb621aa87a084041d5ea210fc259b46a",
        ),
    ),
    _font(
        "comic-neue",
        "Comic Neue font 2.51",
        Archive(
            "pool/main/c/comic-neue/fonts-comic-neue_2.51-4_all.deb",
            "6f002dc90d62fde01a2b51f333c09dc6c21ffbfc6ca22d05a84cc049b083c826",
        ),
    ),
    _font(
        "dejavu-core",
        "DejaVu fonts 2.37",
        Archive(
            "pool/main/f/fonts-dejavu/fonts-dejavu-core_2.37-8_all.deb",
            "86635b3d25b3655fc11cb3ecc3af59f0bf19643b02b94f2de48bd10253cdba12",
        ),
    ),
    _font(
        "wqy-microhei",
        "WenQuanYi Micro Hei font 0.2.0",
        Archive(
            "pool/main/f/fonts-wqy-microhei/fonts-wqy-microhei_0.2.0-beta-4_all.deb",
            "3fb0ff79033124b863bf9d28af56c62646d5b74774d26be0ce8a5beefe2fed55",
        ),
    ),
    _font(
        "symbola",
        "Symbola font 2.60",
        Archive(
            "pool/main/t/ttf-ancient-fonts/fonts-symbola_2.60-2_all.deb",
            "a773d7a853d88f4d34b4b5f314024b11cebaa3d536e410d8f80879d39d7c49f0",
        ),
    ),
)


def _generate(shop: Workshop) -> None:
    """Comic Neue with TrueType outlines, since only fonts of one kind can be merged."""
    folder = shop.trees["comic-neue"] / "share/fonts/opentype/comic-neue"
    font = TTFont(folder / "ComicNeue-Bold.otf", recalcTimestamp=False)
    glyphs = {}
    for name, outline in font.getGlyphSet().items():
        pen = TTGlyphPen(None)
        outline.draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        glyphs[name] = pen.glyph()
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    builder.save(shop.out / "ComicNeue-Bold.ttf")


LIBRARY = Library(
    name="fonts",
    names="SysFont match_font get_fonts",
    sources=SOURCES,
    generate=_generate,
    materials=(
        Files(folder="{made}", files="*.ttf"),
        *(
            Files(folder=f"{{{source.name}}}", files="**/*.tt[fc]", without="**/DejaVuSerif*")
            for source in SOURCES
        ),
    ),
)
