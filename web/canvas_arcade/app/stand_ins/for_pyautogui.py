"""Games ask it for the screen's size."""

from collections import namedtuple

from _runtime.proxy import window

Size = namedtuple("Size", "width height")


def size() -> Size:
    return Size(window.screen.width, window.screen.height)
