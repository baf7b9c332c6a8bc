"""Hats, each drawn with the middle of its brim at the origin."""

from collections.abc import Callable

import pygame

from games.chase.view.art.stage import LEAF, WOOD, bead, outlined, slab
from games.shell.draw.cache import cached
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    DUSK,
    INK,
    LILAC,
    MINT,
    SKY,
    SUN,
    Colour,
    shade,
    tint,
)
from games.shell.draw.pen import Pen, arc_points, trimmed


@cached
def hat(name: str, zoom: float, mirrored: bool) -> pygame.Surface:
    """Its brim is in the middle of the picture."""
    pen = Pen((56, 68), zoom=zoom, centred=True)
    with pen.moved(turn=7 if mirrored else -7, flip=mirrored):
        HATS[name](pen)
    return trimmed(pen.finish())


def _dome(pen: Pen, colour: Colour, radius: float) -> None:
    outlined(pen, colour, arc_points((0, 0), radius, 180, 360, pieces=10))


def _party(pen: Pen) -> None:
    outlined(pen, SKY, [(-9, 0), (9, 0), (0, -23)])
    pen.line(SUN, [(-7, -3), (6, -7)], 3)
    pen.line(CORAL, [(-4, -11), (3, -14)], 3)
    bead(pen, SUN, (0, -25), 3.5)


def _beanie(pen: Pen) -> None:
    _dome(pen, CORAL, 13)
    bead(pen, CREAM, (0, -17), 4)
    slab(pen, CREAM, (-15, -3, 30, 6), 3)


def _chef(pen: Pen) -> None:
    for colour, grow in ((INK, 2), (CREAM, 0)):
        for x, y in ((-9, -14), (9, -14), (0, -18)):
            pen.circle(colour, (x, y), 8 + grow)
        pen.rect(colour, (-10 - grow, -12, 20 + 2 * grow, 14 + grow), 2)
    pen.line(shade(CREAM), [(-9, -4), (9, -4)], 1.5)


def _top_hat(pen: Pen) -> None:
    slab(pen, DUSK, (-10, -23, 20, 22), 3)
    pen.rect(CORAL, (-10, -9, 20, 5))
    slab(pen, tint(DUSK, 0.15), (-17, -2, 34, 4), 2)


def _pirate(pen: Pen) -> None:
    outlined(pen, DUSK, [(-22, 1), (-14, -8), (-9, -17), (9, -17), (14, -8), (22, 1)], 2)
    pen.line(SUN, [(-21, 1), (21, 1)], 2.5)
    pen.ellipse(CREAM, (-2, -9), (5.5, 3.5))
    pen.polygon(CREAM, [(2, -9), (8, -13), (8, -5)])


def _crown(pen: Pen) -> None:
    outlined(pen, SUN, [(-11, 1), (-14, -15), (-6, -8), (0, -19), (6, -8), (14, -15), (11, 1)], 1)
    for x, colour in ((-7, SKY), (0, CORAL), (7, MINT)):
        pen.circle(colour, (x, -3), 2.2)


def _nightcap(pen: Pen) -> None:
    outlined(pen, SKY, [(-14, 0), (-9, -14), (4, -19), (20, -11), (21, -4), (10, -9), (14, 0)])
    for x in (-7, 2):
        pen.line(CREAM, [(x, -2), (x + 4, -15)], 2.5)
    bead(pen, CREAM, (21, 0), 4)
    slab(pen, CREAM, (-15, -2, 30, 5), 2.5)


def _propeller(pen: Pen) -> None:
    pen.line(INK, [(0, -10), (0, -19)], 3)
    _dome(pen, SKY, 11)
    pen.polygon(SUN, [(-5, 1), (0, -12), (5, 1)])
    for side, colour in ((-1, CORAL), (1, MINT)):
        outlined(pen, colour, [(0, -20), (13 * side, -22), (13 * side, -18)], 0.8)


def _peaked_cap(pen: Pen) -> None:
    outlined(pen, shade(SKY, 0.4), [(-13, -2), (-18, -12), (0, -17), (18, -12), (13, -2)], 2)
    slab(pen, DUSK, (-14, -3, 30, 6), 3)
    pen.circle(SUN, (1, -10), 3.5)


def _bow(pen: Pen) -> None:
    for side in (-1, 1):
        outlined(pen, LILAC, [(0, -4), (14 * side, -12), (14 * side, 3)], 2)
    bead(pen, tint(LILAC), (0, -4), 4)


def _ranger(pen: Pen) -> None:
    outlined(pen, LEAF, [(-11, -1), (-7, -14), (0, -12), (7, -14), (11, -1)], 2)
    pen.rect(SUN, (-12, -6, 24, 3))
    slab(pen, LEAF, (-21, -2, 42, 4), 2)


def _deerstalker(pen: Pen) -> None:
    outlined(pen, shade(WOOD, 0.15), [(-21, 2), (-12, -4), (12, -4), (21, 2)])
    _dome(pen, tint(WOOD, 0.3), 13)
    for x in (-6, 0, 6):
        pen.line(shade(WOOD), [(x, -11), (x * 1.3, 0)], 1.4)
    pen.line(shade(WOOD), [(-12, -5), (12, -5)], 1.4)
    bead(pen, WOOD, (0, -16), 2)


def _fez(pen: Pen) -> None:
    outlined(pen, shade(CORAL, 0.15), [(-10, 1), (-7, -15), (7, -15), (10, 1)])
    pen.line(SUN, [(0, -16), (10, -14), (12, -4)], 2.2, smooth=True)


HATS: dict[str, Callable[[Pen], None]] = {
    "Party hat": _party,
    "Beanie": _beanie,
    "Chef": _chef,
    "Top hat": _top_hat,
    "Pirate": _pirate,
    "Crown": _crown,
    "Nightcap": _nightcap,
    "Propeller": _propeller,
    "Peaked cap": _peaked_cap,
    "Bow": _bow,
    "Ranger": _ranger,
    "Deerstalker": _deerstalker,
    "Fez": _fez,
}
