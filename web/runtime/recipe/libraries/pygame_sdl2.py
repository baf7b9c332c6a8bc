"""The modules of pygame._sdl2 that are written in Cython: video, audio, mixer and sdl2."""

from recipe.libraries.description import Files, Library, Workshop
from recipe.package import Code
from recipe.packages import pygame

_MODULES = ("audio", "mixer", "sdl2", "video")


def _generate(shop: Workshop) -> None:
    for name in _MODULES:
        shop.cython(f"pygame/_sdl2/{name}.pyx", cwd=shop.trees["pygame"] / "src_c/cython")
    imports = (f"from .{name} import *\n" for name in ("audio", "sdl2", "video"))
    shop.write("pygame/_sdl2/__init__.py", "".join(imports))  # as on the desktop


LIBRARY = Library(
    name="pygame_sdl2",
    names="_sdl2.video _sdl2.audio _sdl2.sdl2 _sdl2.set_post_mix _sdl2.Window _sdl2.Renderer "
    "_sdl2.Texture _sdl2.messagebox _sdl2.get_drivers _sdl2.AudioDevice "
    "_sdl2.get_audio_device_names",
    generate=_generate,
    code=(
        Code(
            folder="{made}/pygame/_sdl2",
            modules={f"pygame._sdl2.{name}": f"{name}.c" for name in _MODULES},
            flags=pygame.FLAGS,
        ),
    ),
    files=(Files(folder="{made}", files="pygame/_sdl2/*.py"),),
)
