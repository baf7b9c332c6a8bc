"""Games ask it for the screen's size."""

from collections import namedtuple

from canvas_arcade.app.stand_ins.screen import screen_size

Size = namedtuple("Size", "width height")


def size() -> Size:
    return Size(*screen_size())
