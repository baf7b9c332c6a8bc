"""What a flight can change on a board: boulders, icebergs, switches and cargo."""

import pygame

from games.shell.draw.cache import cached
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    DUSK,
    INK,
    SKY,
    SUN,
    TANGERINE,
    WHITE,
    fade,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import arc_points, star_points
from games.space.view.art.tiles import STREAM, cell_pen, with_shadow

STONE = mix(mix(CREAM, TANGERINE, 0.18), DUSK, 0.3)
PARCEL = mix(SUN, TANGERINE, 0.45)
SPINS = 8
"""Pictures of a boulder as it rolls."""


@cached
def boulder(size: int, spin: int) -> pygame.Surface:
    pen = cell_pen(size, 1.125)
    pen.circle(shade(STONE, 0.42), (0, 0), 25)
    with pen.inside():
        pen.circle(tint(STONE, 0.5), (-3.5, -4.5), 24)
        pen.circle(STONE, (-2, -3), 22)
        with pen.moved(turn=360 * spin / SPINS):
            for x, y, radius in ((-9, -8, 6), (11, -2, 4.2), (-2, 12, 5), (7, -17, 2.6)):
                pen.circle(shade(STONE, 0.36), (x, y), radius)
                pen.circle(shade(STONE, 0.18), (x + radius / 6, y + radius / 6), radius * 0.7)
    pen.arc(INK, (0, 0), 25.5, 2.6)
    pen.arc(fade(WHITE, 0.8), (0, 0), 19.5, 2.6, (200, 235))
    return with_shadow(pen.finish(), size)


@cached
def iceberg(size: int) -> pygame.Surface:
    peak, shoulder, foot = (-3, -26), (16, -11), (2, 22)
    outline = [(-25, 19), (-20, -2), (-13, -6), peak, (8, -6), shoulder, (25, 19), foot]
    pen = cell_pen(size, 1.125)
    pen.polygon(shade(STREAM, 0.35), outline, rounding=3.6)
    pen.polygon(mix(SKY, STREAM, 0.25), outline, rounding=0.8)
    pen.polygon(tint(SKY, 0.7), [*outline[:4], (-2, 2), (-9, 20.5)], rounding=0.6)
    pen.polygon(SKY, [(8, -6), shoulder, (13, 20), foot, (-9, 20.5), (-2, 2)], rounding=0.4)
    pen.polygon(WHITE, [(-13, -6), peak, (4, -13), (-1, -9), (-5, -12), (-8, -3)], rounding=0.8)
    pen.polygon(WHITE, [(9, -6), shoulder, (18, -4), (14, -5), (12, -1)], rounding=0.6)
    pen.polygon(WHITE, star_points((-14, 9), 5, 1.2, 4), rounding=0.3)
    return with_shadow(pen.finish(), size)


@cached
def switch(size: int, *, thrown: bool) -> pygame.Surface:
    colour = CORAL if thrown else SKY
    pen = cell_pen(size)
    pen.rect(shade(STREAM, 0.3), (-27, -27, 54, 54), 13)
    pen.circle(INK, (0, 1.5), 24)
    pen.circle(shade(colour, 0.45), (0, 2.5), 21.5)
    pen.circle(colour, (0, -1), 21)
    for half in range(2):
        with pen.moved(0, -1, turn=180 * half, flip=thrown):
            pen.line(INK, arc_points((0, 0), 11.5, 195, 305), 4.2)
            with pen.moved(turn=312):
                pen.polygon(INK, [(6, -1), (17, -1), (11.5, 6.5)], rounding=0.9)
    return pen.finish()


@cached
def cargo(size: int) -> pygame.Surface:
    pen = cell_pen(size, 1.125)
    with pen.moved(0, 1, turn=-7):
        pen.rect(INK, (-19, -10, 38, 32), 6)
        pen.rect(INK, (-22, -17, 44, 16), 6)
        pen.rect(PARCEL, (-16.5, -8, 33, 27.5), 4)
        pen.rect(shade(PARCEL, 0.3), (-16.5, -4, 33, 4))
        pen.rect(tint(PARCEL, 0.35), (-19.5, -14.5, 39, 11), 4)
        pen.rect(CORAL, (-4, -14.5, 8, 34))
        for side in (-1, 1):
            pen.ellipse(INK, (7.5 * side, -20), (9.5, 6.5), turn=-25 * side)
        for side in (-1, 1):
            pen.ellipse(CORAL, (7.5 * side, -20), (7, 4), turn=-25 * side)
        pen.circle(tint(CORAL, 0.4), (0, -17), 3.6)
    return with_shadow(pen.finish(), size)
