"""One short description of each C library: its files and its compiler flags.

Paths are relative to the work tree, which has a folder for each source and `glue` for `c/`.
"""

from dataclasses import dataclass

from canvas_arcade.runtime.recipe.extensions import CPYTHON_EXTENSIONS, PYGAME_EXTENSIONS
from canvas_arcade.runtime.recipe.sources import PYGAME_VERSION


@dataclass(frozen=True, kw_only=True)
class Library:
    """`files`, `without` and `fast` are space-separated patterns relative to `folder`.

    Files that match `fast` are optimised for speed and the rest for size.
    """

    folder: str
    files: str
    flags: str
    without: str = ""
    fast: str = ""


COMMON_FLAGS = "-DNDEBUG -fvisibility=hidden -fwrapv -mnontrapping-fptoint -msign-ext -w"
FAST_FLAGS = "-O2"
SMALL_FLAGS = "-Oz"

_SIMD = "-msimd128 -msse2"
_PYTHON = "-Iconfigured -Icpython/Include"
_PYTHON_INTERNALS = f"{_PYTHON} -Icpython/Include/internal"
_SDL = "-Isdl/include -include glue/include/sdl_config.h"
_FREETYPE = "-Ifreetype/include"
_MAJOR, _MINOR, _PATCH = PYGAME_VERSION.split(".")

INTERPRETER = Library(
    folder="cpython",
    files="Parser/*.c Objects/*.c Python/*.c Modules/gcmodule.c Modules/getbuildinfo.c",
    without="Python/dup2.c Python/dynload_[hw]*.c Python/dynload_shlib.c Python/frozen*.c "
    "Python/emscripten_signal.c",
    fast="Python/ceval.c Python/frame.c Python/pystate.c Python/pyhash.c Modules/gcmodule.c "
    "Objects/abstract.c Objects/boolobject.c Objects/call.c Objects/cellobject.c "
    "Objects/classobject.c Objects/descrobject.c Objects/dictobject.c Objects/enumobject.c "
    "Objects/floatobject.c Objects/funcobject.c Objects/genobject.c Objects/iterobject.c "
    "Objects/listobject.c Objects/longobject.c Objects/methodobject.c Objects/object.c "
    "Objects/obmalloc.c Objects/rangeobject.c Objects/setobject.c Objects/sliceobject.c "
    "Objects/tupleobject.c Objects/typeobject.c Python/bltinmodule.c Python/getargs.c "
    "Python/structmember.c",
    flags=f'{_PYTHON_INTERNALS} -std=c11 -DPy_BUILD_CORE -DPLATFORM="emscripten" -DABIFLAGS="" '
    '-DMULTIARCH="wasm32-emscripten" -DDATE="Feb_7_2023" -DTIME="00:00:00" -DPLATLIBDIR="lib"',
)
STANDARD_MODULES = Library(
    folder="cpython/Modules",
    files=" ".join(CPYTHON_EXTENSIONS.values()),
    without="_decimal/libmpdec/bench*.c",
    fast="mathmodule.c _randommodule.c _heapqmodule.c _collectionsmodule.c itertoolsmodule.c",
    flags=f"{_PYTHON_INTERNALS} -std=c11 -DPy_BUILD_CORE_BUILTIN -Izlib -Icpython/Modules/expat "
    "-Icpython/Modules/_decimal/libmpdec -DCONFIG_32=1 -DANSI=1",
)
ZLIB = Library(
    folder="zlib",
    files="adler32.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c",
    fast="inffast.c adler32.c",
    flags="-DDYNAMIC_CRC_TABLE",
)
SDL = Library(
    folder="sdl/src",
    files="*.c atomic/*.c audio/*.c audio/dummy/*.c cpuinfo/*.c events/*.c file/*.c "
    "filesystem/emscripten/*.c haptic/*.c haptic/dummy/*.c joystick/*.c joystick/emscripten/*.c "
    "loadso/dummy/*.c locale/*.c locale/emscripten/*.c power/*.c render/*.c render/software/*.c "
    "stdlib/*.c thread/*.c thread/generic/*.c video/*.c video/dummy/*.c",
    fast="video/SDL_blit_A.c video/SDL_blit_N.c video/SDL_blit_copy.c video/SDL_fillrect.c "
    "video/SDL_surface.c video/SDL_RLEaccel.c video/SDL_stretch.c audio/SDL_mixer.c "
    "audio/SDL_audiotypecvt.c",
    flags=f"{_SDL} -msimd128",
)
SDL_IMAGE = Library(
    folder="sdl_image",
    files="IMG*.c",
    without="IMG_WIC.c",
    fast="IMG_stb.c",
    flags=f"{_SDL} -DUSE_STBIMAGE -DLOAD_BMP -DLOAD_GIF -DLOAD_JPG -DLOAD_LBM -DLOAD_PCX "
    "-DLOAD_PNG -DLOAD_PNM -DLOAD_QOI -DLOAD_SVG -DLOAD_TGA -DLOAD_XCF -DLOAD_XPM -DLOAD_XV "
    "-DLOAD_WEBP -Iwebp/src",
)
WEBP = Library(
    folder="webp/src",
    files="dec/*.c dsp/alpha_processing.c dsp/cpu.c dsp/dec.c dsp/dec_clip_tables.c dsp/filters.c "
    "dsp/lossless.c dsp/rescaler.c dsp/upsampling.c dsp/yuv.c utils/*.c",
    without="utils/bit_writer_utils.c utils/huffman_encode_utils.c",
    flags="-Iwebp",
)
SDL_MIXER = Library(
    folder="sdl_mixer/src",
    files="*.c codecs/load_*.c codecs/mp3utils.c codecs/music_dr*.c codecs/music_ogg_stb.c "
    "codecs/music_wav.c",
    fast="codecs/music_ogg_stb.c",
    flags=f"{_SDL} -Isdl_mixer/include -Isdl_mixer/src -Isdl_mixer/src/codecs -DMUSIC_WAV "
    "-DMUSIC_OGG -DOGG_USE_STB -DMUSIC_MP3_DRMP3 -DMUSIC_FLAC_DRFLAC",
)
FREETYPE = Library(
    folder="freetype/src",
    files="base/ftbase.c base/ftbbox.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c "
    "base/ftinit.c base/ftmm.c base/ftstroke.c base/ftsystem.c cache/ftcache.c cff/cff.c "
    "psaux/psaux.c pshinter/pshinter.c psnames/psnames.c raster/raster.c sfnt/sfnt.c "
    "smooth/smooth.c truetype/truetype.c bdf/bdf.c",
    fast="smooth/smooth.c",
    flags=f"{_FREETYPE} -DFT2_BUILD_LIBRARY -Iglue/include "
    "-DFT_CONFIG_MODULES_H=<freetype_modules.h> -DFT_CONFIG_OPTIONS_H=<freetype_options.h>",
)
SDL_TTF = Library(folder="sdl_ttf", files="SDL_ttf.c", flags=f"{_SDL} {_FREETYPE}")
PYGAME = Library(
    folder="pygame/src_c",
    files=" ".join(PYGAME_EXTENSIONS.values()),
    fast="simd_*_sse2.c surface.c draw.c transform.c rotozoom.c rect.c math.c base.c bitmask.c",
    flags=f"{_PYTHON} {_SDL} {_FREETYPE} {_SIMD} -Isdl_image -Isdl_mixer/include -Isdl_ttf "
    f"-Ipygame/src_c -Ipygame/src_c/include -DPG_MAJOR_VERSION={_MAJOR} "
    f'-DPG_MINOR_VERSION={_MINOR} -DPG_PATCH_VERSION={_PATCH} -DPG_VERSION_TAG="" '
    "-DPyInit_math=PyInit_pygame_math -DPyInit_time=PyInit_pygame_time",
)
GLUE = Library(
    folder="glue",
    files="*.c",
    fast="bytecode.c memory.c pixels.c",
    flags=f"{_PYTHON} {_SDL} -Isdl/src -Izlib -msimd128 -mbulk-memory -fno-builtin",
)
LIBRARIES = (
    GLUE,
    INTERPRETER,
    STANDARD_MODULES,
    ZLIB,
    SDL,
    SDL_IMAGE,
    WEBP,
    SDL_MIXER,
    FREETYPE,
    SDL_TTF,
    PYGAME,
)
