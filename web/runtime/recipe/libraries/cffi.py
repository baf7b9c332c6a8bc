"""The part of cffi that modules compiled with it need, as pymunk's is."""

from recipe.libraries.description import Library
from recipe.package import Code
from recipe.packages import cpython
from recipe.sources import Archive, Source

SOURCE = Source(
    "cffi",
    "cffi 2.1.1",
    ("LICENSE",),
    Archive(
        "pypi/cffi/cffi-2.1.1.tar.gz",
        "dd31f52ea1086513bb9df30f8fcee9b8918323ae067a3d5b78bc826a000712be",
    ),
)
LIBRARY = Library(
    name="cffi",
    modules="_cffi_backend",  # games made for pygbag import it, to have it fetched
    distribution="cffi",
    version="2.1.1",
    sources=(SOURCE,),
    code=(
        Code(
            folder="{cffi}/src/c",
            modules={"_cffi_backend": "_cffi_backend.c"},
            flags=f"{cpython.HEADERS} -I{{runtime}}/libraries/cffi -DFFI_BUILDING",
        ),
    ),
)
