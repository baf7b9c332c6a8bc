"""The saucer, its bomb and its base."""

import pygame

from games.shell.draw.cache import cached
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    DUSK,
    INK,
    MINT,
    MIST,
    SKY,
    SUN,
    TANGERINE,
    WHITE,
    fade,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import Pen, arc_points, star_points, trimmed
from games.space.rules.moves import HEADINGS, Move
from games.space.view.art.tiles import TURNS, cell_pen

TILT_STEP = 4
"""Degrees between the saucer's pictures."""


@cached
def saucer(size: int, facing: Move, tilt: int = 0, *, ghost: bool = False) -> pygame.Surface:
    """`tilt` is in steps, clockwise. The pilot looks the way that the saucer faces."""
    if tilt:
        level = saucer(size, facing, 0, ghost=ghost)
        return trimmed(pygame.transform.rotozoom(level, -tilt * TILT_STEP, 1).convert_alpha())
    hull, skin = (tint(SKY, 0.7), WHITE) if ghost else (TANGERINE, MINT)
    across, down = HEADINGS[facing]
    pen = cell_pen(size, 1.25)
    outline = DUSK if ghost else INK
    pen.ellipse(outline, (0, 7), (33.5, 15.5))
    pen.circle(outline, (0, -9), 20.5)
    pen.ellipse(shade(hull, 0.5), (0, 16), (15, 7.5))
    pen.ellipse(shade(hull, 0.28), (0, 8), (31, 12.5))
    pen.ellipse(tint(hull, 0.4), (0, 4), (31, 11.5))
    pen.ellipse(hull, (0.8, 5), (30, 10.8))
    pen.ellipse(shade(hull, 0.35), (0, 0.5), (20, 7))
    dome = [*arc_points((0, -9), 18, 155, 385), (9, 3.5), (0, 4.8), (-9, 3.5)]
    pen.polygon(SKY if ghost else shade(skin, 0.5), dome)
    with pen.moved(2 * across, 0):
        pen.line(skin, [(0, -15), (1.5, -21)], 1.8)
        pen.circle(SUN, (1.5, -21.5), 2.3)
        pen.blob(skin, [(0, -17), (11.5, -10), (10, 1), (0, 4), (-10, 1), (-11.5, -10)])
        for x in (-5, 5):
            pen.circle(WHITE, (x + across, -7.5 + down), 4.6)
            pen.circle(INK, (x + 2.8 * across, -7.5 + 2.8 * down), 2.5)
    pen.arc(tint(skin, 0.3), (0, -9), 17.3, 1.6, (155, 385))
    pen.arc(fade(WHITE, 0.85), (0, -9), 14, 2.4, (205, 240))
    for x, y in ((-23, 7), (-12, 10.5), (0, 11.8), (12, 10.5), (23, 7)):
        pen.circle(shade(hull, 0.35), (x, y + 0.6), 3)
        pen.circle(CREAM, (x, y), 2.4)
    sprite = pen.finish()
    if ghost:
        sprite.fill((255, 255, 255, 190), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@cached
def flame(size: int, heading: Move, flicker: int) -> pygame.Surface:
    """Thrust, pointing away from the heading, to be centred on the saucer."""
    if heading is not Move.RIGHT:
        return pygame.transform.rotate(flame(size, Move.RIGHT, flicker), -TURNS[heading])
    pen = Pen((128, 32), zoom=size / 64, centred=True, matte=CORAL)
    for colour, scale in ((CORAL, 1), (SUN, 0.74), (CREAM, 0.45)):
        with pen.moved(-20, scale=scale):
            pen.blob(
                colour, [(6, 0), (-6, -11), (-22, -6), (-34 - 8 * flicker, 0), (-22, 6), (-6, 11)]
            )
    return pen.finish()


@cached
def bomb(size: int) -> pygame.Surface:
    pen = cell_pen(size, 0.75)
    pen.circle(CREAM, (-2, 3), 16.5)
    with pen.moved(-2, 3, turn=40):
        pen.rect(CREAM, (-6, -20.5, 12, 9), 3)
        pen.rect(INK, (-4, -18.5, 8, 9), 1.5)
    pen.circle(INK, (-2, 3), 14.5)
    pen.circle(DUSK, (-3.5, 1.5), 11.5)
    pen.arc(MIST, (-2, 3), 9, 2.8, (190, 250))
    pen.polygon(SUN, star_points((14, -15), 8, 3.4, 6), rounding=0.6)
    pen.circle(WHITE, (14, -15), 2.6)
    return pen.finish()


@cached
def base(size: int, *, lit: bool = False, shut: bool = False) -> pygame.Surface:
    light = SUN if lit else mix(SKY, INK, 0.68)
    pen = cell_pen(size, 1.5)
    pen.ellipse(INK, (0, 18), (35.5, 15))
    pen.circle(INK, (0, 3), 26.5)
    pen.ellipse(shade(SKY, 0.55), (0, 20), (33, 11))
    pen.ellipse(tint(MIST, 0.55), (0, 15), (33, 10.5))
    pen.line(CREAM, [(0, -18), (0, -39)], 2.6)
    pen.polygon(SUN if lit else CORAL, [(2, -38), (17, -32.5), (2, -27)], rounding=1.2)
    skirt = [(18, 17), (0, 20), (-18, 17)]
    pen.polygon(shade(SKY, 0.25), [*arc_points((0, 3), 24, 155, 385), *skirt])
    pen.polygon(SKY, [*arc_points((-2, 2), 21.8, 150, 385), (12, 17), (-2, 19), (-18, 17)])
    pen.arc(tint(SKY, 0.6), (0, 3), 19, 3, (205, 255))
    for x, y in ((-14, 3), (0, -7), (14, 3)):
        pen.circle(CREAM, (x, y), 5.6)
        pen.circle(light, (x, y), 4)
    pen.rect(CREAM, (-7.5, 4, 15, 17), 6)
    pen.rect(light, (-5.5, 6, 11, 15), 4.5)
    for x, y in ((-28, 16), (-18, 21), (18, 21), (28, 16)):
        pen.circle(TANGERINE if lit else shade(MIST, 0.3), (x, y), 2.2)
    if shut:
        with pen.inside():
            pen.circle(fade(DUSK, 0.5), (0, 0), 48)
        for colour, grow in ((INK, 2.5), (SUN, 0)):
            pen.arc(colour, (0, 1), 7, 4 + 2 * grow, (170, 370))
            pen.rect(colour, (-11.5 - grow, 2 - grow, 23 + 2 * grow, 18 + 2 * grow), 4.5 + grow)
        pen.line(INK, [(0, 9), (0, 14)], 4)
    return pen.finish()


@cached
def rays(size: int) -> pygame.Surface:
    """The light that fans out from the base once the saucer is home."""
    pen = cell_pen(max(1, size // 2), 3, SUN)
    for reach, opacity in ((94, 0.13), (74, 0.16), (56, 0.22)):
        for ray in range(10):
            tip = arc_points((0, 0), reach, 36 * ray - 9, 36 * ray + 9, pieces=2)
            pen.polygon(fade(SUN, opacity), [(0, 0), *tip])
    return pygame.transform.smoothscale_by(pen.finish(), 2)
