"""The standard library's bz2."""

from recipe.libraries.description import Files, Library
from recipe.package import Code
from recipe.packages import cpython
from recipe.sources import Archive, Source

SOURCE = Source(
    "bzip2",
    "bzip2 1.0.8",
    ("LICENSE",),
    Archive(
        "pool/main/b/bzip2/bzip2_1.0.8.orig.tar.gz",
        "ab5a03176ee106d3f0fa90e381da478ddae405918153cca248e682cd0c4a2269",
    ),
    Archive(
        "pool/main/b/bzip2/bzip2_1.0.8-6.debian.tar.bz2",
        "648ed0dac9a041ba6951e0cca521628aa39947cefee78139f7b934a5dc502095",
    ),
)
LIBRARY = Library(
    name="bzip2",
    modules="bz2",
    names="bz2 ZIP_BZIP2",
    suffixes=".bz2",
    sources=(SOURCE,),
    code=(
        Code(
            folder="{bzip2}",
            files="blocksort.c bzlib.c *compress.c *table.c huffman.c",
            flags="-D_WASI_EMULATED_SIGNAL",
        ),
        Code(
            folder="{cpython}/Modules",
            modules={"_bz2": "_bz2module.c"},
            flags=f"{cpython.MODULE_FLAGS} -I{{bzip2}}",
        ),
    ),
    files=(Files(folder="{cpython}/Lib", files="bz2.py"),),
)
