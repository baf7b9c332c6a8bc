"""Pillow, with the program's zlib and FreeType. JPEG goes through pygame: see its patch."""

from recipe.libraries.description import Files, Library
from recipe.package import Code
from recipe.packages import cpython
from recipe.sources import Archive, Source

VERSION = "11.1.0"
SOURCE = Source(
    "pillow",
    f"Pillow {VERSION}",
    ("LICENSE",),
    Archive(
        "pool/main/p/pillow/pillow_11.1.0.orig.tar.xz",
        "0fc52818220b9c2208e635d495f6819826607a352c42d0b9524f51f2b8a1a82a",
    ),
    Archive(
        "pool/main/p/pillow/pillow_11.1.0-5+deb13u4.debian.tar.xz",
        "999159999b639d23bbf44d65ec9531b9178a1f817960b2eb800d5d4928323f5e",
    ),
)
LIBRARY = Library(
    name="pillow",
    modules="PIL",
    distribution="pillow",
    version=VERSION,
    sources=(SOURCE,),
    code=(
        Code(
            folder="{pillow}/src",
            modules={
                "PIL._imaging": "_imaging.c [!_]*.c libImaging/*.c",
                "PIL._imagingft": "_imagingft.c",
                "PIL._imagingmath": "_imagingmath.c",
                "PIL._imagingmorph": "_imagingmorph.c",
            },
            without="libImaging/Except.c",
            fast="libImaging/BoxBlur.c libImaging/Paste.c libImaging/Resample.c",
            flags=f'{cpython.HEADERS} -DPILLOW_VERSION="{VERSION}" -DHAVE_LIBZ '
            "-DHAVE_PROTOTYPES -I{zlib} -I{freetype}/include",
        ),
    ),
    files=(Files(folder="{pillow}/src", files="PIL/*.py"),),
)
