"""Opus for SDL_mixer."""

from recipe.libraries.description import Library
from recipe.package import Code
from recipe.packages import sdl_mixer
from recipe.sources import Archive, Source

OPUS = Source(
    "opus",
    "Opus 1.5.2",
    ("COPYING",),
    Archive(
        "pool/main/o/opus/opus_1.5.2.orig.tar.gz",
        "65c1d2f78b9f2fb20082c38cbe47c951ad5839345876e46941612ee87f9a7ce1",
    ),
    Archive(
        "pool/main/o/opus/opus_1.5.2-2.debian.tar.xz",
        "03408f5bbd128564b513ff884b1ddcb3b3ce6ddf0bb0ebe6c4bf46b522b5e78b",
    ),
)
OPUSFILE = Source(
    "opusfile",
    "opusfile 0.12",
    ("COPYING",),
    Archive(
        "pool/main/o/opusfile/opusfile_0.12.orig.tar.gz",
        "118d8601c12dd6a44f52423e68ca9083cc9f2bfe72da7a8c1acb22a80ae3550b",
    ),
    Archive(
        "pool/main/o/opusfile/opusfile_0.12-4.debian.tar.xz",
        "1a0340f086d69be70f19a8a8670b068c29fc8411e3d4790ba6e9bd2c1b91a91b",
    ),
)
OGG = Source(
    "ogg",
    "libogg 1.3.5",
    ("COPYING",),
    Archive(
        "pool/main/libo/libogg/libogg_1.3.5.orig.tar.xz",
        "c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705",
    ),
    Archive(
        "pool/main/libo/libogg/libogg_1.3.5-3.debian.tar.xz",
        "980cc7c95d72d2a9c56cf9d602b8296c6551528890f28fee6769b801ea0e54f3",
    ),
)
_HEADERS = "-I{opus}/include -I{opusfile}/include -I{ogg}/include -I{runtime}/libraries"
LIBRARY = Library(
    name="opus",
    suffixes=".opus",
    sources=(OPUS, OPUSFILE, OGG),
    code=(
        Code(
            folder="{opus}",
            files="celt/*.c silk/*.c src/extensions.c src/opus.c src/opus_decoder.c "
            "src/opus_multistream.c src/opus_multistream_decoder.c",
            without="celt/*_demo.c celt/celt_encoder.c",
            fast="celt/celt.c celt/kiss_fft.c celt/mdct.c",
            flags="-I{opus}/include -I{opus}/celt -I{opus}/silk -I{opus}/silk/float "
            "-DOPUS_BUILD -DVAR_ARRAYS -DHAVE_LRINTF",
        ),
        Code(
            folder="{opusfile}/src", files="info.c internal.c opusfile.c stream.c", flags=_HEADERS
        ),
        Code(folder="{ogg}/src", files="framing.c", flags=_HEADERS),
        Code(
            folder="{sdl_mixer}/src",
            files="codecs/music_opus.c",
            flags=f"{sdl_mixer.HEADERS} {_HEADERS} -DMUSIC_OPUS -DOPUSFILE_HEADER=<opusfile.h>",
        ),
    ),
    replaces="Mix_MusicInterface_Opus",
)
