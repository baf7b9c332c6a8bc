"""What the runtime is made of, one file a package."""

from recipe.packages import (
    cpython,
    expat,
    glue,
    musl,
    pygame,
    sdl,
    sdl_image,
    sdl_mixer,
    sdl_ttf,
    zlib,
)

# Where two define a name, the first wins. That is how c/system replaces parts of the C library.
PACKAGES = tuple(
    module.PACKAGE
    for module in (glue, musl, cpython, zlib, expat, sdl, sdl_image, sdl_mixer, sdl_ttf, pygame)
)
