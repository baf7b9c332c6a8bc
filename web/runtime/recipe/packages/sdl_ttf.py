"""SDL_ttf and FreeType."""

from recipe.package import Code, Package
from recipe.packages import sdl
from recipe.sources import Archive, Source

SOURCE = Source(
    "sdl_ttf",
    "SDL_ttf 2.24.0",
    ("LICENSE.txt",),
    Archive(
        "pool/main/libs/libsdl2-ttf/libsdl2-ttf_2.24.0+dfsg.orig.tar.gz",
        "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
    ),
    Archive(
        "pool/main/libs/libsdl2-ttf/libsdl2-ttf_2.24.0+dfsg-2.debian.tar.xz",
        "5799b0ceed9c3edef599ad227d5b80a2632769dc1c575a40615eb972d593a664",
    ),
)
FREETYPE = Source(
    "freetype",
    "FreeType 2.13.3",
    ("docs/FTL.TXT",),
    Archive(
        "pool/main/f/freetype/freetype_2.13.3+dfsg.orig.tar.xz",
        "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
    ),
    Archive(
        "pool/main/f/freetype/freetype_2.13.3+dfsg-1+deb13u2.debian.tar.xz",
        "846873ce93625cb3d21ce7d7714e95dbb10dbac3f5ef3b3173994a10f751f642",
    ),
    skip=("no-web-fonts.patch", "hide-donations-information.patch"),  # of its manual
)
HEADERS = "-I{sdl_ttf} -I{freetype}/include"
_CODE = Code(folder="{sdl_ttf}", files="SDL_ttf.c", flags=f"{sdl.HEADERS} {HEADERS}")
_FREETYPE = Code(
    folder="{freetype}/src",
    files="base/ftbase.c base/ftbbox.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c "
    "base/ftinit.c base/ftmm.c base/ftstroke.c base/ftsystem.c cache/ftcache.c cff/cff.c "
    "psaux/psaux.c pshinter/pshinter.c psnames/psnames.c raster/raster.c sfnt/sfnt.c "
    "smooth/smooth.c truetype/truetype.c bdf/bdf.c",
    fast="smooth/smooth.c",
    flags="-I{freetype}/include -DFT2_BUILD_LIBRARY -I{runtime}/include/freetype "
    "-DFT_CONFIG_MODULES_H=<freetype_modules.h> -DFT_CONFIG_OPTIONS_H=<freetype_options.h>",
)
PACKAGE = Package(sources=(SOURCE, FREETYPE), code=(_CODE, _FREETYPE))
