"""The standard library's sqlite3.

SQLite's own source becomes C only by way of Tcl. Perl's driver carries the result, unchanged.
"""

from recipe.libraries.description import Files, Library
from recipe.package import Code
from recipe.packages import cpython
from recipe.sources import Archive, Source

SOURCE = Source(
    "sqlite",
    "SQLite 3.46.1",
    ("sqlite3.h",),
    Archive(
        "pool/main/libd/libdbd-sqlite3-perl/libdbd-sqlite3-perl_1.76.orig.tar.gz",
        "0a33a7a935be63371071dbe600cfaefa67cd971b67580a917bbf6ebaf723c584",
    ),
)
# Each tab has its own files, so nothing needs a lock; one that was saved would never be freed.
_OPTIONS = ('DEFAULT_UNIX_VFS="unix-none"', "THREADSAFE=0", "TEMP_STORE=3", "ENABLE_MATH_FUNCTIONS")
LIBRARY = Library(
    name="sqlite",
    modules="sqlite3",
    names="sqlite3",
    sources=(SOURCE,),
    code=(
        Code(
            folder="{sqlite}",
            files="sqlite3.c",
            flags=" ".join(f"-DSQLITE_{option}" for option in _OPTIONS),
        ),
        Code(
            folder="{cpython}/Modules",
            modules={"_sqlite3": "_sqlite/*.c"},
            flags=f"{cpython.MODULE_FLAGS} -I{{sqlite}}",
        ),
    ),
    files=(Files(folder="{cpython}/Lib", files="sqlite3/*.py", without="sqlite3/__main__.py"),),
)
