"""pygame-ce. It is compiled as for a desktop with SSE2, which SIMDe maps to WebAssembly SIMD."""

from recipe.package import Code, Package
from recipe.packages import cpython, sdl, sdl_ttf
from recipe.sources import Archive, Source

VERSION = "2.5.9"
SOURCE = Source(
    "pygame",
    f"pygame-ce {VERSION}, with SDL_gfx and the FreeSans Bold font",
    ("docs/LGPL.txt", "docs/licenses/LICENSE.sdl_gfx.txt"),
    Archive(
        "pypi/pygame-ce/pygame_ce-2.5.9.tar.gz",
        "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0",
    ),
)
SIMDE = Source(
    "simde",
    "SIMDe 0.8.2",
    ("COPYING",),
    Archive(
        "pool/main/s/simde/simde_0.8.2.orig.tar.xz",
        "f2bae058deef71f59420def3e754e09c0b2b73adede3f23908823fe98a7b2641",
    ),
    Archive(
        "pool/main/s/simde/simde_0.8.2-3.debian.tar.xz",
        "a3db836c408ad0fdf21ad2973148e73cd5bea5230d520f976b50121b44298367",
    ),
)
_MAJOR, _MINOR, _PATCH = VERSION.split(".")
FLAGS = (
    f"{cpython.HEADERS} {sdl.HEADERS} {sdl_ttf.HEADERS} "
    "-I{sdl_image}/include -I{sdl_mixer}/include -I{pygame}/src_c -I{pygame}/src_c/include "
    "-I{runtime}/include/host -I{runtime}/include/sse2 -I{simde} -msimd128 -D__SSE2__ "
    f"-DPG_MAJOR_VERSION={_MAJOR} -DPG_MINOR_VERSION={_MINOR} -DPG_PATCH_VERSION={_PATCH} "
    '-DPG_VERSION_TAG="" '
    "-DPyArg_ParseTuple=parse_arguments -DPyArg_ParseTupleAndKeywords=parse_keywords "
    "-DPyInit_math=PyInit_pygame_math -DPyInit_time=PyInit_pygame_time"
)

_CODE = Code(
    folder="{pygame}/src_c",
    modules={
        "pygame._freetype": "_freetype.c freetype/*.c",
        "pygame._render": "render.c",
        "pygame._sdl2.controller": "_sdl2/controller.c",
        "pygame._sdl2.touch": "_sdl2/touch.c",
        "pygame.base": "base.c",
        "pygame.bufferproxy": "bufferproxy.c",
        "pygame.color": "color.c",
        "pygame.constants": "constants.c",
        "pygame.display": "display.c",
        "pygame.draw": "draw.c",
        "pygame.event": "event.c",
        "pygame.font": "font.c",
        "pygame.geometry": "geometry.c",
        "pygame.gfxdraw": "gfxdraw.c SDL_gfx/SDL_gfxPrimitives.c",
        "pygame.image": "image.c",
        "pygame.imageext": "imageext.c",
        "pygame.joystick": "joystick.c",
        "pygame.key": "key.c",
        "pygame.mask": "mask.c bitmask.c",
        "pygame.math": "math.c",
        "pygame.mixer": "mixer.c",
        "pygame.mixer_music": "music.c",
        "pygame.mouse": "mouse.c",
        "pygame.newbuffer": "newbuffer.c",
        "pygame.pixelarray": "pixelarray.c",
        "pygame.pixelcopy": "pixelcopy.c",
        "pygame.rect": "rect.c pgcompat_rect.c",
        "pygame.rwobject": "rwobject.c",
        "pygame.scrap": "scrap.c",
        "pygame.surface": "surface.c alphablit.c surface_fill.c simd_blitters_*.c simd_surface_*.c",
        "pygame.surflock": "surflock.c",
        "pygame.system": "system.c",
        "pygame.time": "time.c",
        "pygame.transform": "transform.c rotozoom.c scale2x.c simd_transform_*.c",
        "pygame.window": "window.c",
    },
    fast="simd_*_sse2.c surface.c draw.c transform.c rotozoom.c rect.c math.c base.c bitmask.c "
    "mask.c alphablit.c color.c",
    rare="render.c newbuffer.c",
    flags=FLAGS,
)
PACKAGE = Package(sources=(SOURCE, SIMDE), code=(_CODE,))
