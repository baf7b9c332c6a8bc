"""Expat, for XML. Debian keeps this one mended, and not the copy inside CPython."""

from recipe.package import Code, Package
from recipe.sources import Archive, Source

SOURCE = Source(
    "expat",
    "Expat 2.9.0",
    ("expat/COPYING",),
    Archive(
        "pool/main/e/expat/expat_2.9.0.orig.tar.gz",
        "6e8ce7b52ebbaa423c59becc7cf1e6875c42e49228c062ac8123c10e700cec27",
    ),
    Archive(
        "pool/main/e/expat/expat_2.9.0-1~deb13u1.debian.tar.xz",
        "0c1575a3dc3d039f9e6751821efcdfd5246e04c6af4939defa01226d94541fba",
    ),
)
HEADERS = "-I{runtime}/include/expat -I{expat}/expat/lib"
_CODE = Code(
    folder="{expat}/expat/lib",
    files="xmlparse.c xmlrole.c xmltok.c xcs.c random_getentropy.c",
    rare="*.c",
    flags=HEADERS,
)
PACKAGE = Package(sources=(SOURCE,), code=(_CODE,))
