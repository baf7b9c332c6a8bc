"""Small things: treats, power-ups, peels, and the marks that the score and the room use."""

from collections.abc import Callable

import pygame

from games.chase.rules.room import BALL_RADIUS
from games.chase.view.art.coats import MILK_SHADE
from games.chase.view.art.stage import EDGE, WOOD, bead, block, outlined, paw_print, slab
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
    WHITE,
    Colour,
    shade,
    tint,
)
from games.shell.draw.pen import Pen, arc_points, star_points, trimmed

SIDE = 64
DIAL_STEPS = 20


@cached
def prop(name: str, zoom: float, turn: float = 0) -> pygame.Surface:
    """One of `PROPS`, centred in its picture."""
    pen = Pen((SIDE, SIDE), zoom=zoom, centred=True)
    with pen.moved(turn=turn):
        PROPS[name](pen)
    return trimmed(pen.finish())


@cached
def dial(steps: int, colour: Colour, zoom: float) -> pygame.Surface:
    """A small clock face, filled for `steps` out of `DIAL_STEPS`."""
    pen = Pen((32, 32), zoom=zoom, centred=True)
    pen.circle(INK, (0, 0), 15)
    pen.circle(DUSK, (0, 0), 12)
    if steps:
        pen.polygon(colour, [(0, 0), *arc_points((0, 0), 12, -90, 360 * steps / DIAL_STEPS - 90)])
    return pen.finish()


@cached
def dot(colour: Colour, rim: Colour, radius: int) -> pygame.Surface:
    pen = Pen((2 * radius, 2 * radius), centred=True, matte=rim)
    pen.circle(rim, (0, 0), radius)
    pen.circle(colour, (0, 0), radius * 0.75)
    return pen.finish()


def flap(pen: Pen, width: float, depth: float) -> None:
    """A little wooden porch, with a cat flap in it."""
    block(pen, WOOD, (-1, 0, width + 2, depth - 2), 24, 6)
    slab(pen, CREAM, (8, -18, width - 16, depth - 14), 12)
    pen.rect(MINT, (11, -15, width - 22, depth - 20), 9)
    paw_print(pen, shade(MINT, 0.7), (width / 2, depth / 2 - 25), 1.25)
    pen.rect(INK, (14, depth - 22, width - 28, 21), 8)
    pen.rect(shade(MINT, 0.2), (16, depth - 20, width - 32, 16), 6)


def _fish(pen: Pen) -> None:
    outlined(pen, shade(SKY, 0.15), [(9, 0), (22, -9), (19, 0), (22, 9)])
    outlined(pen, shade(SKY, 0.15), [(-7, -8), (3, -14), (6, -5)])
    body = [(-22, 1), (-12, -9), (2, -8), (13, 0), (2, 9), (-12, 10)]
    pen.blob(INK, body, rounding=EDGE)
    pen.blob(SKY, body)
    pen.blob(tint(SKY, 0.65), [(-20, 3), (-6, 3), (10, 2), (2, 8.6), (-12, 9.6)])
    for x in (-9, -3):
        pen.arc(shade(SKY), (x, -1), 5, 1.5, (-50, 50))
    pen.circle(WHITE, (-13, -2), 3.6)
    pen.circle(INK, (-13.4, -2), 2)


def _bone(pen: Pen) -> None:
    for colour, grow, lift in ((INK, EDGE, 0), (MILK_SHADE, 0, 0), (CREAM, -1.2, 1.2)):
        pen.line(colour, [(-14, -lift), (14, -lift)], 10 + 2 * grow)
        for x in (-16, 16):
            for y in (-5, 5):
                pen.circle(colour, (x, y - lift), 6.5 + grow)


def _dish(pen: Pen) -> None:
    pen.ellipse(INK, (0, 1), (29, 17))
    pen.ellipse(shade(SUN), (0, 1), (27, 15))
    pen.ellipse(tint(SUN, 0.3), (0, -1), (27, 13))
    pen.ellipse(SUN, (0, 0), (20, 9))


def _peel(pen: Pen) -> None:
    for strip in (
        [(0, -3), (-8, 7), (-18, 5)],
        [(0, -3), (9, 6), (18, 3)],
        [(0, -9), (0, 2), (-1, 12)],
    ):
        pen.line(INK, strip, 8 + 2 * EDGE, smooth=True)
        pen.line(SUN, strip, 8, smooth=True)
    pen.line(shade(WOOD, 0.4), [(0, -12), (1, -16)], 4)


def _bubble(pen: Pen, colour: Colour) -> None:
    bead(pen, CREAM, (0, 0), 25)
    pen.circle(shade(colour, 0.2), (0, 0), 21)
    pen.circle(colour, (-1.5, -2), 18.5)


def _arrows(pen: Pen, colour: Colour, *, outward: bool) -> None:
    _bubble(pen, colour)
    near, far = (4, 17) if outward else (17, 3.5)
    barb = far + (-7 if outward else 7)
    for turn in (45, 135, 225, 315):
        with pen.moved(turn=turn):
            pen.line(INK, [(near, 0), (barb, 0)], 3.6)
            pen.polygon(INK, [(far, 0), (barb, -5), (barb, 5)], rounding=0.6)


def _zoom(pen: Pen) -> None:
    _bubble(pen, CORAL)
    outlined(pen, SUN, [(4, -15), (-9, 3), (-1, 3), (-4, 15), (9, -3), (1, -3)], 0.5)


def _banana(pen: Pen) -> None:
    _bubble(pen, SKY)
    fruit = [(7, -14), (12, -2), (5, 11), (-13, 10), (-2, 4), (4, -4)]
    pen.blob(INK, fruit, rounding=EDGE)
    pen.blob(SUN, fruit)
    pen.line(INK, [(7, -13), (6, -17)], 3.5)


def _heart(pen: Pen, colour: Colour) -> None:
    for paint, grow in ((INK, 4), (colour, 0)):
        pen.polygon(paint, [(-19, 0), (19, 0), (0, 20)], rounding=2 + grow)
        for x in (-11, 11):
            pen.circle(paint, (x, -7), 13 + grow)


def _full_heart(pen: Pen) -> None:
    _heart(pen, CORAL)
    pen.ellipse(tint(CORAL, 0.7), (-13, -10), (5, 3.5), turn=-40)


def _padlock(pen: Pen) -> None:
    for colour, width in ((INK, 9), (CREAM, 5)):
        pen.line(colour, [(-8, 0), *arc_points((0, -9), 8, 180, 360, pieces=8), (8, 0)], width)
    slab(pen, CORAL, (-14, -3, 28, 22), 5)
    pen.line(INK, [(0, 5), (0, 11)], 5)


def _ball(pen: Pen) -> None:
    radius = BALL_RADIUS + 2
    pen.circle(INK, (0, 0), radius + EDGE)
    pole = (-7.0, -12.0)
    for index, colour in enumerate((CORAL, CREAM, SKY, CREAM, SUN, CREAM)):
        start = index * 60 - 20
        pen.polygon(colour, [pole, *arc_points((0, 0), radius, start, start + 60, pieces=8)])
    crescent = arc_points((0, 0), radius, -40, 140) + arc_points((-7, -6), radius + 1.5, 122, -22)
    pen.polygon((*INK, 60), crescent)
    bead(pen, WHITE, pole, 4)


def _toy_ball(pen: Pen) -> None:
    bead(pen, MINT, (0, 0), 11)
    pen.arc(CREAM, (-13, -3), 10, 2, (-35, 55))
    pen.arc(CREAM, (13, 3), 10, 2, (145, 235))


def _paw(pen: Pen) -> None:
    bead(pen, MINT, (0, 0), 13)
    paw_print(pen, INK, (0, -0.5), 0.95)


PROPS: dict[str, Callable[[Pen], None]] = {
    "fish": _fish,
    "bone": _bone,
    "dish": _dish,
    "peel": _peel,
    "grow": lambda pen: _arrows(pen, MINT, outward=True),
    "shrink": lambda pen: _arrows(pen, LILAC, outward=False),
    "zoom": _zoom,
    "banana": _banana,
    "heart": _full_heart,
    "lost heart": lambda pen: _heart(pen, DUSK),
    "star": lambda pen: outlined(pen, SUN, star_points((0, 2), 24, 12), 3),
    "no star": lambda pen: outlined(pen, DUSK, star_points((0, 2), 14, 7), 3),
    "padlock": _padlock,
    "ball": _ball,
    "toy ball": _toy_ball,
    "paw": _paw,
}
