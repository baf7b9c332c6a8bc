"""What lies on a board: rocks, iron, crystals, wormholes, clouds, currents and dust."""

import math
from random import Random

import pygame

from games.shell.draw.cache import cached
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    DUSK,
    INK,
    LILAC,
    MINT,
    MIST,
    SKY,
    SUN,
    TANGERINE,
    WHITE,
    Colour,
    fade,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import Pen, Point, arc_points, star_points
from games.space.rules.moves import Move

UNITS = 64
"""Design units across a cell."""
VARIANTS = 8
FRAMES = 10
TURNS = {Move.RIGHT: 0, Move.DOWN: 90, Move.LEFT: 180, Move.UP: 270}

SHADOW = fade(mix(INK, (0, 0, 0), 0.45), 0.5)
CLAYS = tuple(mix(mix(CORAL, TANGERINE, warmth), DUSK, 0.3) for warmth in (0.1, 0.3, 0.5))
STEEL = mix(MIST, DUSK, 0.42)
CLOUD = mix(mix(LILAC, CORAL, 0.22), DUSK, 0.42)
STREAM = mix(SKY, DUSK, 0.62)
FROST = mix(tint(mix(SKY, MINT, 0.22), 0.42), DUSK, 0.2)
COLOURS = {
    "1": SUN,
    "2": MINT,
    "3": tint(CORAL, 0.25),
    "a": SUN,
    "b": MINT,
    "c": tint(LILAC, 0.2),
}
"""Of wormholes and crystals. Each kind has a shape of its own too."""

_GEMS: dict[str, list[Point]] = {
    "a": [(0, -28), (21, 0), (0, 28), (-21, 0)],
    "b": [(0, -26), (26, 21), (-26, 21)],
    "c": [(-13, -23), (13, -23), (26, 0), (13, 23), (-13, 23), (-26, 0)],
}


def cell_pen(size: int, cells: float = 1, matte: Colour = INK) -> Pen:
    """A pen centred on a square that is `cells` across."""
    return Pen((UNITS * cells, UNITS * cells), zoom=size / UNITS, centred=True, matte=matte)


@cached
def floor(size: int) -> pygame.Surface:
    pen = cell_pen(size, matte=LILAC)
    pen.rect(fade(LILAC, 0.15), (-29.5, -29.5, 59, 59), 12)
    return pen.finish()


@cached
def rock(size: int, variant: int) -> pygame.Surface:
    between = Random(variant).uniform
    clay = CLAYS[variant % len(CLAYS)]
    corners = 7 + variant % 3
    outline = []
    for corner in range(corners):
        angle, reach = (corner + between(-0.2, 0.2)) * math.tau / corners, between(21.5, 26)
        outline.append((reach * math.cos(angle + variant), reach * math.sin(angle + variant)))
    pen = cell_pen(size, 1.125)
    pen.polygon(shade(clay, 0.36), outline, rounding=6)
    with pen.inside():
        with pen.moved(-3.5, -5):
            pen.polygon(tint(clay, 0.3), outline, rounding=4.5)
        with pen.moved(-1.5, -2.5, scale=0.92):
            pen.polygon(clay, outline, rounding=4)
        first = between(0, math.tau)
        for crater, radius in enumerate((7.5, 4.8, 3.2)):
            angle, reach = first + 2.2 * crater, between(10, 14)
            x, y = reach * math.cos(angle) - 2, reach * math.sin(angle) - 3
            pen.circle(tint(clay, 0.25), (x + 0.8, y + 1.3), radius)
            pen.circle(shade(clay, 0.4), (x, y), radius)
            pen.circle(shade(clay, 0.22), (x + radius / 7, y + radius / 5), radius * 0.76)
    return with_shadow(pen.finish(), size)


@cached
def iron(size: int) -> pygame.Surface:
    pen = cell_pen(size, 1.125)
    pen.rect(shade(STEEL, 0.45), (-28, -28, 56, 56), 11)
    pen.rect(tint(STEEL, 0.35), (-28, -28, 55, 50), 11)
    pen.rect(STEEL, (-26, -25.5, 53.5, 48), 10)
    pen.rect(shade(STEEL, 0.3), (-15, -16, 30, 28), 5)
    for side in (-9, 9):
        pen.line(tint(STEEL, 0.15), [(side, -10), (-side, 6)], 5)
    for x in (-20.5, 20.5):
        for y in (-19, 15.5):
            pen.circle(shade(STEEL, 0.45), (x + 0.4, y + 0.8), 2.8)
            pen.circle(tint(STEEL, 0.55), (x, y), 2.3)
    return with_shadow(pen.finish(), size)


@cached
def crystal(size: int, kind: str) -> pygame.Surface:
    colour, outline = COLOURS[kind], _GEMS[kind]
    heart = sum(y for _, y in outline) / len(outline)
    table = [(0.45 * x - 1, heart + 0.45 * (y - heart) - 1.5) for x, y in outline]
    pen = cell_pen(size, 1.125)
    pen.polygon(shade(colour, 0.55), outline, rounding=3.5)
    for at, (x, y) in enumerate(outline):
        before = outline[at - 1]
        light = -(x + before[0] + 1.4 * (y + before[1] - 2 * heart)) / 110
        facet = tint(colour, light) if light > 0 else shade(colour, -0.7 * light)
        pen.polygon(facet, [before, (x, y), table[at], table[at - 1]], rounding=0.5)
    pen.polygon(tint(colour, 0.3), table, rounding=0.5)
    pen.polygon(WHITE, star_points((-7, heart - 10), 8, 1.8, 4), rounding=0.4)
    return pen.finish()


@cached
def wormhole(size: int, kind: str, frame: int) -> pygame.Surface:
    colour = COLOURS[kind]
    pen = cell_pen(size)
    pen.circle(shade(colour, 0.62), (0, 0), 28)
    pen.circle(shade(colour, 0.8), (0, 0), 21)
    for arm in range(4):
        with pen.moved(turn=90 * (arm - frame / FRAMES)):
            spine = [(11 + 2.1 * at, 0.26 * at) for at in range(9)]
            edges = [
                [
                    (radius * math.cos(angle), radius * math.sin(angle))
                    for at, (middle, angle) in enumerate(spine)
                    for radius in [middle + side * 3.2 * math.sin(at * math.pi / 8)]
                ]
                for side in (1, -1)
            ]
            pen.polygon(colour, [*edges[0], *reversed(edges[1])], rounding=0.4)
    pen.circle(mix(INK, (0, 0, 0), 0.5), (0, 0), 12.5)
    if kind == "1":
        pen.arc(CREAM, (0, 0), 5, 3)
    elif kind == "2":
        pen.polygon(CREAM, arc_points((0, 0.8), 6, -90, 150, pieces=2), rounding=1)
    else:
        pen.rect(CREAM, (-5, -5, 10, 10), 1.5)
    return pen.finish()


@cached
def cloud(size: int, variant: int, *, top: bool) -> pygame.Surface:
    """A nebula comes in two layers, so that neighbours run together."""
    between = Random(variant).uniform
    pen = cell_pen(size, 1.25, CLOUD)
    puffs = [
        (x, y, between(12, 16.5))
        for x, y in arc_points((0, 0), 18.5, 13 * variant, 13 * variant + 308, pieces=6)
    ]
    if not top:
        for x, y, radius in puffs:
            pen.circle(tint(CLOUD, 0.22), (x - 1, y - 1.5), radius)
            pen.circle(shade(CLOUD, 0.35), (x + 1, y + 2.5), radius)
        return pen.finish()
    pen.circle(CLOUD, (0, 0), 20)
    for x, y, radius in puffs:
        pen.circle(CLOUD, (x, y), radius - 0.5)
    for x, y, radius in puffs[::3]:
        pen.arc(tint(CLOUD, 0.18), (0.9 * x, 0.9 * y), radius * 0.5, 2.2, (170, 290))
    x, y, _ = puffs[1]
    pen.polygon(tint(CLOUD, 0.7), star_points((x, y), 4.5, 1.2, 4))
    return pen.finish()


@cached
def flow(size: int, heading: Move, frame: int, thrown: bool = False) -> pygame.Surface:
    """A current's chevrons, which swell and fade as they drift through their cell."""
    if heading is not Move.RIGHT:
        return pygame.transform.rotate(flow(size, Move.RIGHT, frame, thrown), -TURNS[heading])
    pen = Pen((UNITS, UNITS / 2), zoom=size / UNITS, centred=True, matte=STREAM)
    colour = tint(CORAL, 0.45) if thrown else tint(SKY, 0.7)
    for chevron in range(2):
        along = (chevron + frame / FRAMES) / 2
        strength = math.sin(along * math.pi)
        with pen.moved(50 * along - 25, scale=0.55 + 0.45 * strength):
            pen.line(fade(colour, strength), [(-5, -12), (6, 0), (-5, 12)], 6.5)
    return pen.finish()


@cached
def glint(size: int, variant: int) -> pygame.Surface:
    """The shine on one cell of ice."""
    between = Random(variant).uniform
    pen = cell_pen(size, matte=FROST)
    pen.rect(tint(FROST, 0.14 + 0.06 * (variant % 3)), (-27, -27, 54, 52), 9)
    with pen.moved(between(-8, 8), between(-8, 6), turn=-45):
        if variant % 2:
            pen.line(tint(FROST, 0.75), [(-12, -3), (12, -3)], 4)
            pen.line(tint(FROST, 0.75), [(-6, 5), (4, 5)], 2.6)
        elif variant % 4:
            for spoke in range(3):
                with pen.moved(turn=15 + 60 * spoke):
                    pen.line(tint(FROST, 0.75), [(-8, 0), (8, 0)], 2.4)
    return pen.finish()


@cached
def dust(size: int, variant: int) -> pygame.Surface:
    between = Random(variant).uniform
    pen = cell_pen(size, matte=MINT)
    for x, y in arc_points((0, 0), 13, 40 * variant, 40 * variant + 288, pieces=4):
        pen.circle(fade(MINT, 0.2), (x, y), between(12, 16))
    for mote, (x, y) in enumerate(arc_points((0, 0), 1, 0, 1512, pieces=11)):
        reach = 7 + 1.7 * mote
        pen.circle(tint(MINT, between(0, 0.4)), (reach * x, reach * y), between(1.1, 2.9))
    return pen.finish()


def with_shadow(sprite: pygame.Surface, size: int) -> pygame.Surface:
    shape = sprite.copy()
    shape.fill((0, 0, 0, SHADOW[-1]), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill((*SHADOW[:3], 0), special_flags=pygame.BLEND_RGBA_ADD)
    shape.scroll(round(size / 40), round(size / 16))
    shape.blit(sprite)
    return shape
