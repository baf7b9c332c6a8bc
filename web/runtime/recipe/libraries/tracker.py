"""Tracker music for SDL_mixer: MOD, XM, S3M and IT, from libxmp's core player."""

from recipe.libraries.description import Library
from recipe.package import Code
from recipe.packages import sdl_mixer
from recipe.sources import Archive, Source

SOURCE = Source(
    "xmp",
    "libxmp 4.6.2",
    ("docs/COPYING",),
    Archive(
        "pool/main/libx/libxmp/libxmp_4.6.2.orig.tar.gz",
        "acac1705be2c4fb4d2d70dc05759853ba6aab747a83de576b082784d46f5a4b9",
    ),
    Archive(
        "pool/main/libx/libxmp/libxmp_4.6.2-2.debian.tar.xz",
        "3fe78c8b108101ee2db5d0137d8d247b0a27dfc7516449413f6640ddb2b82fd4",
    ),
)
_HEADERS = "-I{xmp}/include -DLIBXMP_STATIC"
LIBRARY = Library(
    name="tracker",
    suffixes=".mod .xm .s3m .it",
    sources=(SOURCE,),
    code=(
        Code(folder="{xmp}/src/lite", files="*.c", fast="*mix_all.c", flags=_HEADERS),
        Code(
            folder="{sdl_mixer}/src",
            files="codecs/music_xmp.c",
            flags=f"{sdl_mixer.HEADERS} {_HEADERS} -DMUSIC_MOD_XMP",
        ),
    ),
    replaces="Mix_MusicInterface_XMP",
)
