"""SDL_mixer, with its own decoders and libmpg123."""

from recipe.package import Code, Package
from recipe.packages import sdl
from recipe.sources import Archive, Source

SOURCE = Source(
    "sdl_mixer",
    "SDL_mixer 2.8.1, with stb_vorbis and dr_flac",
    ("LICENSE.txt", "src/codecs/dr_libs/LICENSE"),
    Archive(
        "pool/main/libs/libsdl2-mixer/libsdl2-mixer_2.8.1+dfsg.orig.tar.gz",
        "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4",
    ),
    Archive(
        "pool/main/libs/libsdl2-mixer/libsdl2-mixer_2.8.1+dfsg-2.debian.tar.xz",
        "7f0e1e035c0c6d10ec59649a874c7d736c20414b103f0c14c929334f1b9938e3",
    ),
)
MPG123 = Source(
    "mpg123",
    "libmpg123 1.32.10",
    ("COPYING",),
    Archive(
        "pool/main/m/mpg123/mpg123_1.32.10.orig.tar.xz",
        "98867a796fa1eeb161847d211734d585ff61c56712fbc333de416fea7b59de29",
    ),
    Archive(
        "pool/main/m/mpg123/mpg123_1.32.10-1+deb13u1.debian.tar.xz",
        "cba7a4fd6b2f73b99abaf85eeee96964b31b9695aeed77e6b8e8e50e219ef19f",
    ),
)
HEADERS = f"{sdl.HEADERS} -I{{sdl_mixer}}/include -I{{sdl_mixer}}/src -I{{sdl_mixer}}/src/codecs"
_CODE = Code(
    folder="{sdl_mixer}/src",
    files="*.c codecs/load_*.c codecs/mp3utils.c codecs/music_drflac.c codecs/music_mpg123.c "
    "codecs/music_ogg_stb.c codecs/music_wav.c",
    fast="codecs/music_ogg_stb.c",
    flags=f"{HEADERS} -I{{mpg123}}/src/include "
    "-msimd128 -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB -DMUSIC_MP3_MPG123 -DMUSIC_FLAC_DRFLAC "
    "-DMUSIC_OPUS -DMUSIC_MOD_XMP -DMUSIC_MID_TIMIDITY",
)
_OPTIONAL = Code(folder="{runtime}/libraries", files="music_formats.c", flags=HEADERS)
_MPG123 = Code(
    folder="{mpg123}/src",
    files="libmpg123/*.c compat/compat.c compat/compat_str.c",
    without="libmpg123/*_altivec.c libmpg123/*_i?86.c libmpg123/calctables.c libmpg123/dither.c "
    "libmpg123/getcpuflags_arm.c libmpg123/icy*.c libmpg123/testcpu.c",
    fast="libmpg123/dct64.c libmpg123/layer3.c libmpg123/synth.c",
    flags="-I{runtime}/include/mpg123 -I{mpg123}/src/include -D_WASI_EMULATED_SIGNAL",
)
PACKAGE = Package(sources=(SOURCE, MPG123), code=(_CODE, _OPTIONAL, _MPG123))
