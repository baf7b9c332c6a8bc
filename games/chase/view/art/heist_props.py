"""The things that only heists have."""

from collections.abc import Callable

import pygame

from games.chase.view.art.props import PROPS
from games.chase.view.art.stage import EDGE, WOOD, block, outlined, paw_print, scatter, slab
from games.shell.draw.cache import cached
from games.shell.draw.palette import CORAL, CREAM, INK, LILAC, MINT, SKY, SUN, mix, shade, tint
from games.shell.draw.pen import Pen, trimmed

CARDBOARD = mix(WOOD, SUN, 0.35)
PLANK = mix(WOOD, CREAM, 0.45)


@cached
def thing(name: str, zoom: float, turn: float = 0) -> pygame.Surface:
    """One of `THINGS`, centred in its picture."""
    pen = Pen((88, 88), zoom=zoom, centred=True)
    with pen.moved(turn=turn):
        THINGS[name](pen)
    return trimmed(pen.finish())


def _box(pen: Pen) -> None:
    outlined(pen, tint(CARDBOARD, 0.2), [(-22, -20), (-17, -32), (17, -32), (22, -20)])
    for side in (-1, 1):
        flap = [(24 * side, -20), (37 * side, -24), (38 * side, -4), (24 * side, 2)]
        outlined(pen, tint(CARDBOARD, 0.1), flap)
    slab(pen, shade(CARDBOARD, 0.6), (-25, -21, 50, 24), 2)
    _box_front(pen)


def _box_front(pen: Pen) -> None:
    slab(pen, CARDBOARD, (-25, 0, 50, 25), 2)
    pen.rect(tint(CARDBOARD, 0.3), (-25, 0, 50, 4))
    paw_print(pen, shade(CARDBOARD, 0.45), (0, 13), 0.85)


def _stand(pen: Pen) -> None:
    slab(pen, shade(CREAM, 0.3), (-19, 17, 38, 8), 3)
    slab(pen, shade(CREAM, 0.2), (-11, 2, 22, 16), 1)
    block(pen, CREAM, (-21, -8, 42, 15), 5, 6)


def _vase(pen: Pen) -> None:
    """It stands on the origin, so that it rocks about its foot."""
    shape = [(-7, 0), (-15, -15), (-11, -25), (-5, -30), (-8, -38)]
    shape += [(-x, y) for x, y in reversed(shape)]
    pen.blob(INK, shape, rounding=EDGE)
    pen.blob(SKY, shape)
    pen.line(CREAM, [(-13, -14), (-7, -20), (0, -14), (7, -20), (13, -14)], 2.5)
    pen.line(SUN, [(-6, -31), (6, -31)], 2.5)


def _shards(pen: Pen) -> None:
    for index, at in enumerate(((-27, 20), (26, 24), (-8, 31), (31, 6), (10, 33), (4, -9))):
        with pen.moved(*at, turn=360 * scatter(index)):
            outlined(pen, CREAM if index == 2 else SKY, [(-5, 3), (0, -5), (6, 4)], 0.3)


def _boards(pen: Pen) -> None:
    for y, turn in ((-14, -3), (13, 2.5)):
        with pen.moved(0, y, turn=turn):
            slab(pen, PLANK, (-25, -10, 50, 20), 2)
            pen.line(shade(PLANK, 0.4), [(-12, 0), (-3, -3), (3, 2), (12, -1)], 1.6)
            for x in (-20, 20):
                pen.circle(shade(PLANK, 0.6), (x, 0), 1.8)


def _hatch(pen: Pen) -> None:
    slab(pen, shade(WOOD, 0.2), (-27, -27, 54, 54), 14)
    slab(pen, shade(LILAC, 0.65), (-20, -20, 40, 40), 9)
    paw_print(pen, shade(LILAC, 0.3), (0, -1), 1.5)


def _open_hatch(pen: Pen) -> None:
    slab(pen, CREAM, (-27, -27, 54, 54), 14)
    slab(pen, MINT, (-20, -20, 40, 40), 9)
    paw_print(pen, shade(MINT, 0.7), (0, -1), 1.5)


def _arrow(pen: Pen) -> None:
    outlined(pen, MINT, [(-6, -14), (6, -14), (6, -1), (14, -1), (0, 15), (-14, -1), (-6, -1)], 2)


def _salmon(pen: Pen) -> None:
    outlined(pen, shade(CORAL, 0.15), [(18, 0), (39, -15), (34, 0), (39, 15)])
    outlined(pen, shade(CORAL, 0.15), [(-12, -13), (6, -23), (10, -9)])
    body = [(-39, 2), (-22, -14), (4, -13), (24, 0), (4, 15), (-22, 16)]
    pen.blob(INK, body, rounding=EDGE)
    pen.blob(mix(CORAL, SUN, 0.45), body)
    pen.blob(tint(SUN, 0.6), [(-36, 5), (-10, 5), (19, 3), (4, 14.5), (-22, 15.5)])
    for x in (-16, -7, 2):
        pen.arc(shade(CORAL, 0.2), (x, -3), 7, 2, (-50, 50))
    pen.circle(CREAM, (-25, -3), 5)
    pen.circle(INK, (-25.5, -3), 2.8)


def _big_bone(pen: Pen) -> None:
    with pen.moved(scale=1.6):
        PROPS["bone"](pen)


THINGS: dict[str, Callable[[Pen], None]] = {
    "box": _box,
    "box front": _box_front,
    "stand": _stand,
    "vase": _vase,
    "shards": _shards,
    "boards": _boards,
    "hatch": _hatch,
    "open hatch": _open_hatch,
    "arrow": _arrow,
    "heavy fish": _salmon,
    "heavy bone": _big_bone,
}
