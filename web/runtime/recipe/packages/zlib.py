"""zlib."""

from recipe.package import Code, Package
from recipe.sources import Archive, Source

SOURCE = Source(
    "zlib",
    "zlib 1.3.1",
    ("LICENSE",),
    Archive(
        "pool/main/z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz",
        "60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb",
    ),
    Archive(
        "pool/main/z/zlib/zlib_1.3.dfsg+really1.3.1-1+deb13u1.debian.tar.xz",
        "4e99de80447700cf16ecf8ed3e77fabb39f085a5fffc66713466ccf07397cc04",
    ),
)
_CODE = Code(
    folder="{zlib}",
    files="adler32.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c",
    fast="inffast.c adler32.c",
    flags="-DDYNAMIC_CRC_TABLE",
)
PACKAGE = Package(sources=(SOURCE,), code=(_CODE,))
