"""The standard library's lzma."""

from recipe.libraries.description import Files, Library
from recipe.package import Code
from recipe.packages import cpython
from recipe.sources import Archive, Source

SOURCE = Source(
    "xz",
    "liblzma 5.8.1",
    ("COPYING.0BSD",),
    Archive(
        "pool/main/x/xz-utils/xz-utils_5.8.1.orig.tar.xz",
        "0b54f79df85912504de0b14aec7971e3f964491af1812d83447005807513cd9e",
    ),
    Archive(
        "pool/main/x/xz-utils/xz-utils_5.8.1-1+deb13u2.debian.tar.xz",
        "7dfcff43a8035561c4860a4893f7cf9de5e977e79a90aee4d101053e21912cb0",
    ),
)
_FILTERS = ("LZMA1", "LZMA2", "DELTA", "X86", "POWERPC", "IA64", "ARM", "ARMTHUMB", "SPARC")
_FEATURES = (
    *("STDBOOL_H", "STDINT_H", "INTTYPES_H", "CHECK_CRC32", "CHECK_CRC64", "CHECK_SHA256"),
    *("MF_HC3", "MF_HC4", "MF_BT2", "MF_BT3", "MF_BT4"),
    *(f"{way}_{name}" for way in ("ENCODER", "DECODER") for name in _FILTERS),
)
_FOLDERS = ("api", "check", "common", "delta", "lz", "lzma", "rangecoder", "simple", "../common")
LIBRARY = Library(
    name="xz",
    modules="lzma",
    names="lzma ZIP_LZMA",
    suffixes=".xz .lzma",
    sources=(SOURCE,),
    code=(
        Code(
            folder="{xz}/src/liblzma",
            files="*/*.c",
            without="*/*gen.c */*_small.c */*_mt.c common/hardware_*.c common/outqueue.c",
            fast="lzma/lzma_decoder.c",
            flags=" ".join(
                [
                    *(f"-DHAVE_{feature}" for feature in _FEATURES),
                    *(f"-I{{xz}}/src/liblzma/{folder}" for folder in _FOLDERS),
                ]
            ),
        ),
        Code(
            folder="{cpython}/Modules",
            modules={"_lzma": "_lzmamodule.c"},
            flags=f"{cpython.MODULE_FLAGS} -I{{xz}}/src/liblzma/api",
        ),
    ),
    files=(Files(folder="{cpython}/Lib", files="lzma.py"),),
)
