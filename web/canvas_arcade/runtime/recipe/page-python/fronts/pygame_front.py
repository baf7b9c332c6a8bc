"""`pygame`, with the same names as on the desktop. The rarer parts load at their first use."""

import copyreg as _copyreg
import sys as _sys

from _runtime.tasks import is_waiting_to_start as _is_waiting_to_start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_AT_ONCE = {
    "base": "* __version__",
    "constants": "*",
    "version": "*",
    "rwobject": "encode_string encode_file_path",
    "rect": "Rect FRect",
    "color": "Color",
    "bufferproxy": "BufferProxy",
    "math": "Vector2 Vector3",
    "surface": "Surface SurfaceType",
    "display": "",
    "draw": "",
    "event": "Event",
    "joystick": "Joystick",
    "key": "",
    "mouse": "",
    "time": "Clock",
    "transform": "",
    "font": "Font",
    "mixer": "Sound Channel",
}
_ON_DEMAND = {
    "cursors": "Cursor",
    "image": "",
    "mask": "Mask",
    "pixelarray": "PixelArray",
    "pixelcopy": "",
    "pkgdata": "",
    "scrap": "",
    "sprite": "",
    "sysfont": "",
    "system": "",
    "typing": "",
    "window": "Window",
    "_debug": "print_debug_info",
}
_NEED_NUMPY = ("sndarray", "surfarray")


def _load(part: str, names: str = "") -> "Any":
    __import__(f"pygame.{part}")
    module = _sys.modules[f"pygame.{part}"]
    wanted = names.split()
    if "*" in wanted:
        wanted.remove("*")
        wanted += getattr(module, "__all__", [name for name in vars(module) if name[0] != "_"])
    globals().update({name: getattr(module, name) for name in wanted})
    return module


def __getattr__(name: str) -> object:
    for part, names in _ON_DEMAND.items():
        # `from pygame import *` asks for `__all__`, and then takes every name that is loaded.
        if name in (part, names, "__all__"):
            module = _load(part, names)
            if name != "__all__":
                return globals().get(name, module)
    if name in _NEED_NUMPY:
        return _load(name)
    raise AttributeError(f"module 'pygame' has no attribute {name!r}")


def _from_sysfont(name: str) -> "Callable[..., object]":
    return lambda *args, **options: getattr(_load("sysfont"), name)(*args, **options)


def _make_picklable(kind: "Any") -> None:
    _copyreg.pickle(kind, lambda value: (kind, tuple(value)))


for _part, _names in _AT_ONCE.items():
    _load(_part, _names)
for _name in ("SysFont", "get_fonts", "match_font"):
    setattr(_load("font"), _name, _from_sysfont(_name))
_make_picklable(_load("rect").Rect)
_make_picklable(_load("color").Color)
del TYPE_CHECKING


def quit() -> None:
    """Shut pygame down, unless this call follows `asyncio.run` and the game is yet to start."""
    if not _is_waiting_to_start():
        _load("base").quit()
