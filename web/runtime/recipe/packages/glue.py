"""Our own C: the system under the C library, SDL's drivers, and Python's start."""

from recipe.package import Code, Package
from recipe.packages import cpython, sdl

_CODE = Code(
    folder="{runtime}/c",
    files="*/*.c",
    modules={"_browser": "python/browser.c"},
    fast="python/arguments.c python/depth.c sdl/transforms.c sdl/resampler.c "
    "system/memory.c system/malloc.c sdl/pixels.c sdl/canvas.c",
    flags=f"{cpython.HEADERS} {sdl.HEADERS} "
    "-I{cpython}/Include/internal -I{runtime}/include/host -I{sdl}/src -I{zlib} "
    "-D_GNU_SOURCE -msimd128 -fno-builtin",
)
PACKAGE = Package(sources=(), code=(_CODE,))
