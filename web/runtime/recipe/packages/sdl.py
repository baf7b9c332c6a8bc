"""SDL, without its drivers: ours are in c/sdl."""

from recipe.package import Code, Package
from recipe.sources import Archive, Source

SOURCE = Source(
    "sdl",
    "SDL 2.32.4",
    ("LICENSE.txt",),
    Archive(
        "pool/main/libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz",
        "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    ),
    Archive(
        "pool/main/libs/libsdl2/libsdl2_2.32.4+dfsg-1.debian.tar.xz",
        "5a503739b28a4ada274e7bba0f9147fe6dff9466e65a7180c0b5a6f0cb64f4fc",
    ),
)
HEADERS = "-I{sdl}/include -include {runtime}/include/sdl/sdl_config.h"
_CODE = Code(
    folder="{sdl}/src",
    files="*.c atomic/*.c audio/*.c audio/dummy/*.c cpuinfo/*.c events/*.c file/*.c haptic/*.c "
    "haptic/dummy/*.c joystick/*.c loadso/dummy/*.c locale/*.c power/*.c render/*.c "
    "render/software/*.c stdlib/*.c thread/*.c thread/generic/*.c video/*.c video/dummy/*.c",
    without="stdlib/SDL_malloc.c",  # c/system/malloc.c includes it.
    fast="video/SDL_blit_A.c video/SDL_blit_N.c video/SDL_blit_copy.c video/SDL_fillrect.c "
    "video/SDL_surface.c video/SDL_RLEaccel.c video/SDL_stretch.c audio/SDL_mixer.c "
    "audio/SDL_audiotypecvt.c",
    rare="render/**/*.c",
    flags=f"{HEADERS} -msimd128",
)
PACKAGE = Package(sources=(SOURCE,), code=(_CODE,))
