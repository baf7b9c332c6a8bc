"""The playroom: jigsaw mats, bunting, a bed, building blocks and a toy train."""

import math
from collections.abc import Iterator

from games.chase.rules.room import CELL, PLANT, SOFA, TABLE, WALL
from games.chase.view.art.stage import (
    EDGE,
    TOP,
    WOOD,
    Look,
    Stage,
    bead,
    block,
    cells_of,
    potted_plant,
    slab,
    wallpaper,
    window,
)
from games.shell.draw.palette import (
    ACCENTS,
    CORAL,
    CREAM,
    DUSK,
    INK,
    LILAC,
    MINT,
    SKY,
    SUN,
    Colour,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import Pen, star_points

MATS = tuple(mix(DUSK, colour, 0.3) for colour in (SKY, LILAC, MINT, CORAL))
MAT = 2 * CELL
PAPER: Colour = (0x9A, 0x55, 0x8E)
TOYS = (CORAL, SKY, SUN, MINT, LILAC)


def floor(stage: Stage) -> Iterator[None]:
    mats = [
        (x, y, MATS[(x // MAT + 2 * (y // MAT)) % len(MATS)])
        for y in range(TOP, stage.bottom, MAT)
        for x in range(stage.left, stage.right, MAT)
    ]
    for x, y, colour in mats:
        stage.fill(colour, (x, y, MAT, MAT))
    stars = {}
    for colour in MATS:
        yield
        pen = Pen((52, 52), zoom=stage.zoom, centred=True, matte=colour)
        pen.polygon(tint(colour, 0.07), star_points((0, 0), 20, 10), rounding=4)
        stars[colour] = pen.finish()
    for index, (x, y, colour) in enumerate(mats):
        for along in (CELL / 2, MAT - CELL / 2):
            stage.disc(colour, (x + MAT + 5, y + along), 10)
            stage.disc(colour, (x + along, y + MAT + 5), 10)
        if index % 2:
            stage.stamp(stars[colour], (x + CELL, y + CELL))
    yield
    stage.light(SUN, stage.middle, (560, 340), 0.12)


def wall(stage: Stage) -> Iterator[None]:
    wallpaper(stage, PAPER, CREAM)
    for x in (410, 870):
        yield
        window(stage, x, SKY, moon=x < 640)
    for start in (30, 500, 966):
        yield
        with stage.sketch((start, 68, 284, 44)) as pen:
            string = [(x, 2 + 14 * math.sin(math.pi * x / 280)) for x in range(0, 281, 35)]
            for index in range(len(string) - 1):
                (x0, y0), (x1, y1) = string[index : index + 2]
                flag = [(x0 + 5, y0 + 2), (x1 - 5, y1 + 2), ((x0 + x1) / 2, (y0 + y1) / 2 + 23)]
                pen.polygon(INK, flag, rounding=3)
                pen.polygon(ACCENTS[index % len(ACCENTS)], flag, rounding=1)
            pen.line(CREAM, string, 2.5)


def blocks(pen: Pen, width: float, depth: float) -> None:
    for index, (x, y) in enumerate(cells_of(width, depth)):
        colour = TOYS[index % len(TOYS)]
        block(pen, colour, (x - 26, y - 16, 52, 42), 34, 5)
        pen.rect(tint(colour, 0.55), (x - 19, y - 43, 38, 29), 4)
        if index % 2:
            pen.circle(colour, (x, y - 28.5), 9)
        else:
            pen.polygon(colour, [(x - 9, y - 21), (x + 9, y - 21), (x, y - 36)], rounding=1.5)
        pen.polygon(CREAM, star_points((x, y + 10), 11, 5), rounding=1)


def bed(pen: Pen, width: float, depth: float) -> None:
    block(pen, WOOD, (1, 1, width - 2, 9), 30, 8)
    block(pen, CREAM, (4, 12, width - 8, depth - 16), 14, 6)
    slab(pen, tint(LILAC, 0.6), (width / 2 - 22, 1, 44, 18), 8)
    for dx in (-8, 8):
        bead(pen, WOOD, (width / 2 + dx, 3), 3.5)
    bead(pen, WOOD, (width / 2, 12), 10)
    for dx, dy in ((-4, 10), (4, 10), (0, 14)):
        pen.circle(INK, (width / 2 + dx, dy), 1.5)
    block(pen, SKY, (3, 34, width - 6, depth - 38), 12, 6)
    pen.rect(tint(SKY, 0.6), (3, 22, width - 6, 10), 4)
    for y in range(44, int(depth) - 24, 20):
        for x in range(18 + y // 20 % 2 * 12, int(width) - 12, 26):
            pen.polygon(tint(SUN), star_points((x, y), 6, 2.8), rounding=0.6)
    block(pen, WOOD, (1, depth - 8, width - 2, 7), 14, 5)


def toys(pen: Pen, width: float, depth: float) -> None:
    """A train where there is room for one."""
    (_train if width > 2 * CELL else _drums)(pen, width, depth)


def _drums(pen: Pen, width: float, depth: float) -> None:
    for index, (x, y) in enumerate(cells_of(width, depth)):
        colour = (CORAL, MINT)[index % 2]
        with pen.moved(x, y):
            for paint, grow in ((INK, EDGE), (shade(colour, 0.15), 0)):
                pen.ellipse(paint, (0, 10), (25 + grow, 15 + grow))
                pen.rect(paint, (-25 - grow, -14, 50 + 2 * grow, 24))
            pen.line(CREAM, [(-22, -4), (-15, 19), (-7, 2), (0, 22), (7, 2), (15, 19), (22, -4)], 2)
            for paint, grow in ((INK, EDGE), (SUN, 0), (CREAM, -4)):
                pen.ellipse(paint, (0, -14), (25 + grow, 16 + grow))
            pen.line(shade(WOOD), [(-4, -13), (18, -26 + 16 * (index % 2))], 3.5)
            bead(pen, SKY, (-5, -13), 3.5)


def _train(pen: Pen, width: float, depth: float) -> None:
    for index, (x, y) in enumerate(cells_of(width, depth)):
        with pen.moved(x, y):
            if index:
                slab(pen, WOOD, (-32, 6, 10, 4), 1)
                block(pen, TOYS[index % len(TOYS)], (-24, -14, 49, 32), 16, 5)
                pen.rect(shade(TOYS[index % len(TOYS)], 0.55), (-19, -25, 39, 22), 3)
                bead(pen, SUN, (-8, -18), 8)
                bead(pen, LILAC, (9, -15), 8)
            else:
                slab(pen, SUN, (-20, -30, 11, 22), 3)
                block(pen, CORAL, (-26, -4, 34, 22), 12, 10)
                block(pen, MINT, (1, -12, 24, 30), 26, 4)
                pen.rect(CREAM, (6, -4, 14, 10), 3)
            for wheel in (-13, 13):
                bead(pen, CREAM, (wheel, 18), 7.5)
                pen.circle(CORAL, (wheel, 18), 2.6)


LOOK = Look(
    floor, wall, {SOFA: bed, TABLE: toys, WALL: blocks, PLANT: potted_plant}, shade(PAPER, 0.6)
)
