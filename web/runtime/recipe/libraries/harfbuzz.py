"""Text shaping: HarfBuzz, and SDL_ttf compiled again to use it."""

from recipe.libraries.description import CXX, Library
from recipe.package import Code
from recipe.packages import sdl, sdl_ttf
from recipe.sources import Archive, Source

SOURCE = Source(
    "harfbuzz",
    "HarfBuzz 10.2.0",
    ("COPYING",),
    Archive(
        "pool/main/h/harfbuzz/harfbuzz_10.2.0.orig.tar.xz",
        "620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227",
    ),
    Archive(
        "pool/main/h/harfbuzz/harfbuzz_10.2.0-1+deb13u1.debian.tar.xz",
        "7694792ba03256931cbd068b9100d5bcca1d63496434af3c30b56babddd01d90",
    ),
)
_HEADERS = f"{sdl_ttf.HEADERS} -I{{harfbuzz}}/src"
LIBRARY = Library(
    name="harfbuzz",
    names="set_script DIRECTION_LTR DIRECTION_RTL DIRECTION_TTB DIRECTION_BTT",
    sources=(SOURCE,),
    code=(
        Code(
            folder="{harfbuzz}/src",
            files="harfbuzz.cc",
            flags=f"{CXX} {_HEADERS} -DHB_TINY -include cerrno -DHAVE_FREETYPE",
        ),
        Code(
            folder="{sdl_ttf}",
            files="SDL_ttf.c",
            flags=f"{sdl.HEADERS} {_HEADERS} -DTTF_USE_HARFBUZZ=1",
        ),
    ),
    replaces="TTF_*",
)
