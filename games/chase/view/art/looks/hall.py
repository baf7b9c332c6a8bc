"""The hall: polished parquet, the front door, benches and luggage."""

from collections.abc import Iterator

from games.chase.rules.room import CELL, PLANT, SOFA, TABLE, WALL
from games.chase.rules.tuning import CAT, DOG
from games.chase.view.art.heads import Mood
from games.chase.view.art.stage import (
    LEAF,
    TOP,
    WOOD,
    Look,
    Stage,
    bead,
    block,
    cells_of,
    flower,
    portrait,
    potted_plant,
    scatter,
    slab,
    wallpaper,
)
from games.shell.draw.palette import (
    CORAL,
    CREAM,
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
from games.shell.draw.pen import Pen

PARQUET: Colour = (0x66, 0x52, 0x92)
PAPER: Colour = (0x2E, 0x6B, 0x7C)
PLUSH: Colour = (0x6C, 0xA8, 0xF0)
SLAT = CELL // 4


def floor(stage: Stage) -> Iterator[None]:
    for y in range(TOP, stage.bottom, CELL):
        for x in range(stage.left, stage.right, CELL):
            stage.fill(shade(PARQUET, 0.24), (x, y, CELL, CELL))
            upright = (x // CELL + y // CELL) % 2
            for at in range(0, CELL, SLAT):
                box = (
                    (x + at, y, SLAT - 1, CELL - 1) if upright else (x, y + at, CELL - 1, SLAT - 1)
                )
                stage.fill(shade(PARQUET, 0.07 * upright + 0.09 * scatter(x + 3 * y + at)), box)
        yield
    stage.light(SUN, stage.middle, (560, 340), 0.14)


def wall(stage: Stage) -> Iterator[None]:
    wallpaper(stage, PAPER, WOOD)
    for x, colour in ((380, CORAL), (900, SUN)):
        yield
        stage.light(SUN, (x, TOP + 30), (260, 170), 0.22)
        with stage.sketch((x - 46, 14, 92, 122)) as pen:
            _door(pen, colour)
    yield
    with stage.sketch((1010, 72, 130, 48)) as pen:
        _coats(pen)
    for x, kind, ground in ((140, CAT, LILAC), (220, DOG, CORAL)):
        yield
        portrait(stage, (x, 92), ground, kind, Mood.CALM)
    for x in (484, 796):
        yield
        stage.light(SUN, (x, 70), (130, 130), 0.5)
        with stage.sketch((x - 12, 54, 24, 38)) as pen:
            slab(pen, WOOD, (8, 20, 8, 16), 3)
            bead(pen, tint(SUN, 0.6), (12, 12), 11)


def _door(pen: Pen, colour: Colour) -> None:
    slab(pen, CREAM, (0, 0, 92, 120), 5)
    slab(pen, shade(colour, 0.1), (9, 9, 74, 111), 2)
    slab(pen, tint(SKY, 0.3), (22, 19, 48, 30), 12)
    pen.line(CREAM, [(46, 20), (46, 48)], 3)
    for x in (18, 50):
        pen.rect(shade(colour, 0.3), (x, 76, 24, 36), 3)
        pen.rect(colour, (x + 3, 79, 18, 30), 2)
    slab(pen, CREAM, (33, 60, 26, 6), 2)
    bead(pen, CREAM, (74, 66), 3.5)


def _coats(pen: Pen) -> None:
    slab(pen, WOOD, (0, 2, 130, 7), 3)
    for x, colour in ((22, SUN), (64, CORAL)):
        coat = [(x - 4, 9), (x + 4, 9), (x + 13, 20), (x + 14, 43), (x - 14, 43), (x - 13, 20)]
        pen.polygon(INK, coat, rounding=4)
        pen.polygon(colour, coat, rounding=2)
        pen.line(shade(colour), [(x, 14), (x, 43)], 2)
    pen.line(SKY, [(106, 8), (98, 28), (104, 40), (113, 29), (106, 8)], 3.5, smooth=True)
    for x in (22, 64, 106):
        bead(pen, CREAM, (x, 6), 2.5)


def dresser(pen: Pen, width: float, depth: float) -> None:
    block(pen, WOOD, (1, 1, width - 2, depth - 2), 30, 4)
    for x in range(0, int(width), CELL):
        for y in (depth - 28, depth - 15):
            pen.rect(shade(WOOD, 0.12), (x + 6, y, CELL - 12, 11), 2)
            pen.circle(SUN, (x + CELL / 2, y + 5.5), 2.4)
    for index, (x, y) in enumerate(cells_of(width, depth)):
        if index < 2 or scatter(index + int(width)) < 0.2:
            with pen.moved(x, y - 30):
                pen.ellipse(tint(WOOD, 0.6), (0, 6), (19, 10))
                (_telephone if index % 2 else _vase)(pen)


def _vase(pen: Pen) -> None:
    for at, colour in (((-10, -22), CORAL), ((10, -21), LILAC), ((0, -28), CREAM)):
        pen.line(LEAF, [(0, -6), at], 2.5)
        flower(pen, colour, at, 7)
    bead(pen, SKY, (0, 0), 9)


def _telephone(pen: Pen) -> None:
    slab(pen, shade(MINT, 0.15), (-12, -6, 24, 16), 6)
    slab(pen, MINT, (-16, -13, 32, 7), 4)
    pen.circle(CREAM, (0, 3), 5)
    pen.circle(INK, (0, 3), 1.6)


def bench(pen: Pen, width: float, depth: float) -> None:
    for x in (7, width - 15):
        slab(pen, SUN, (x, depth - 16, 8, 14), 3)
    block(pen, PLUSH, (2, -2, width - 4, depth - 8), 13, 12)
    for y in range(0, int(depth) - 28, 18):
        for x in range(18 + y // 18 % 2 * 9, int(width) - 12, 19):
            pen.circle(tint(PLUSH, 0.3), (x + 0.6, y + 1), 3)
            pen.circle(shade(PLUSH, 0.35), (x, y), 2.2)


def luggage(pen: Pen, width: float, depth: float) -> None:
    for x, y in cells_of(width, depth):
        leather = mix(SUN, WOOD, 0.5)
        block(pen, leather, (x - 26, y - 24, 52, 50), 16, 7)
        for strap in (-16, 10):
            pen.rect(shade(WOOD, 0.45), (x + strap, y - 40, 6, 66))
            pen.rect(CREAM, (x + strap - 1, y + 12, 8, 6), 1.5)
        pen.circle(CORAL, (x, y - 22), 7)
        pen.rect(MINT, (x - 7, y - 8, 13, 9), 2)


LOOK = Look(
    floor,
    wall,
    {SOFA: bench, TABLE: luggage, WALL: dresser, PLANT: potted_plant},
    shade(PAPER, 0.6),
)
