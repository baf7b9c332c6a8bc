"""The kitchen: chequered tiles, an island and a laid table."""

from collections.abc import Iterator

from games.chase.rules.room import CELL, PLANT, SOFA, TABLE, WALL
from games.chase.view.art.stage import (
    LEAF,
    SPAN,
    TOP,
    WOOD,
    Look,
    Stage,
    bead,
    block,
    cells_of,
    potted_plant,
    scatter,
    slab,
    window,
)
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    INK,
    LILAC,
    MINT,
    MIST,
    SKY,
    SUN,
    TANGERINE,
    Colour,
    fade,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import Pen

TILE: Colour = (0x44, 0x74, 0x9E)
SPLASHBACK: Colour = (0x55, 0x5A, 0xA6)
CUPBOARD: Colour = (0x63, 0xC4, 0xB0)
WORKTOP: Colour = (0xE6, 0xB9, 0x8A)


def floor(stage: Stage) -> Iterator[None]:
    for y in range(TOP, stage.bottom, CELL):
        for x in range(stage.left, stage.right, CELL):
            tile = shade(TILE, 0.04 * scatter(x + 7 * y) + 0.16 * ((x // CELL + y // CELL) % 2))
            stage.fill(shade(TILE, 0.3), (x, y, CELL, CELL))
            stage.fill(tint(tile, 0.07), (x + 1, y + 1, CELL - 2, CELL - 2))
            stage.fill(tile, (x + 3, y + 3, CELL - 4, CELL - 4))
        yield
    stage.light(SUN, stage.middle, (560, 340), 0.16)


def wall(stage: Stage) -> Iterator[None]:
    stage.fill(shade(SPLASHBACK), (0, stage.ceiling, SPAN, TOP - stage.ceiling))
    for row, y in enumerate(range(stage.ceiling // 18 * 18, TOP, 18)):
        for x in range(-18 * (row % 2), SPAN, 36):
            stage.fill(tint(SPLASHBACK, 0.07 * scatter(x + row)), (x, y, 34, min(16, TOP - y)))
    for x in (410, 870):
        yield
        window(stage, x, SUN, moon=x > 640)
    yield
    stage.fill(INK, (0, 100, SPAN, TOP - 100))
    stage.fill(shade(CUPBOARD, 0.45), (0, 110, SPAN, 24))
    stage.fill(WORKTOP, (0, 102, SPAN, 7))
    for x in range(4, SPAN, 58):
        stage.panel(shade(CUPBOARD, 0.2), (x, 113, 53, 19), 3)
        stage.panel(CREAM, (x + 19, 117, 15, 4), 2)
    yield
    with stage.sketch((590, 66, 100, 70)) as pen:
        _cooker(pen)
    stage.light(TANGERINE, (640, 132), (220, 110), 0.3)
    yield
    with stage.sketch((966, 68, 56, 72)) as pen, pen.moved(scale=0.83):
        _fridge(pen)
    for start in (196, 1060):
        yield
        with stage.sketch((start, 70, 110, 32)) as pen:
            for index, colour in enumerate((CORAL, SUN, LILAC)):
                top = 6 + 4 * index
                slab(pen, tint(colour, 0.2), (index * 34, top, 24, 30 - top), 5)
                slab(pen, WOOD, (index * 34 + 3, top - 5, 18, 4), 2)
                pen.rect(CREAM, (index * 34 + 5, top + 6, 14, 7), 2)


def _cooker(pen: Pen) -> None:
    slab(pen, CORAL, (30, 14, 40, 19), 6)
    bead(pen, CREAM, (50, 7), 3)
    slab(pen, tint(CORAL), (26, 11, 48, 4), 2)
    slab(pen, CREAM, (0, 34, 100, 34))
    pen.rect(INK, (14, 46, 72, 19), 5)
    pen.rect(TANGERINE, (17, 49, 66, 13), 3)
    pen.ellipse(SUN, (50, 58), (18, 4))
    for x in range(20, 90, 20):
        pen.circle(shade(MIST), (x, 40), 3)


def _fridge(pen: Pen) -> None:
    slab(pen, mix(CREAM, MIST, 0.6), (0, 0, 66, 84), 10)
    pen.rect(CREAM, (0, 0, 58, 82), 10)
    pen.line(INK, [(0, 32), (66, 32)], 2)
    for top, bottom in ((14, 25), (40, 58)):
        pen.line(shade(MIST), [(9, top), (9, bottom)], 4)
    with pen.moved(38, 56, turn=8):
        pen.rect(tint(SUN), (-11, -12, 22, 24), 2)
        pen.ellipse(SKY, (-2, 2), (6, 4))
        pen.polygon(SKY, [(2, 2), (9, -2), (9, 6)])
        pen.circle(CORAL, (0, -11), 3)


def counter(pen: Pen, width: float, depth: float) -> None:
    block(pen, CUPBOARD, (2, 2, width - 4, depth - 3), 30, 4)
    block(pen, WORKTOP, (0, -26, width, depth - 2), 5, 5)
    for x in range(0, int(width), CELL):
        pen.rect(shade(CUPBOARD, 0.1), (x + 6, depth - 23, CELL - 12, 19), 3)
        pen.line(CREAM, [(x + 22, depth - 17), (x + 34, depth - 17)], 3)
    things = (_fruit, _chopping_board, _milk_bottle, _sink)
    for index, (x, y) in enumerate(cells_of(width, depth)):
        if (x + y) // CELL % 2 or depth == CELL:
            with pen.moved(x, y - 32):
                things[(index // 2 if depth > CELL else index + 1) % len(things)](pen)


def _sink(pen: Pen) -> None:
    slab(pen, MIST, (-20, -12, 40, 28), 7)
    pen.rect(SKY, (-16, -7, 32, 19), 5)
    for x, y, radius in ((-7, 3, 5), (0, 6, 4), (8, 0, 3)):
        pen.circle(CREAM, (x, y), radius)
    for colour, width in ((INK, 7), (CREAM, 3.5)):
        pen.line(colour, [(9, -13), (7, -24), (-1, -23), (-2, -16)], width, smooth=True)


def _fruit(pen: Pen) -> None:
    for colour, at in ((MINT, (0, -8)), (CORAL, (-9, -2)), (SUN, (9, -2))):
        bead(pen, colour, at, 7)
    bowl = [(-18, 2), (18, 2), (10, 13), (-10, 13)]
    pen.polygon(INK, bowl, rounding=4)
    pen.polygon(LILAC, bowl, rounding=2)


def _chopping_board(pen: Pen) -> None:
    with pen.moved(turn=-8):
        slab(pen, shade(WOOD, 0.1), (-20, -12, 40, 26), 5)
        pen.line(LEAF, [(8, -2), (15, -6)], 5)
        pen.polygon(TANGERINE, [(-14, 6), (7, -4), (9, 1)], rounding=2)


def _milk_bottle(pen: Pen) -> None:
    pen.blob(CREAM, [(8, 2), (20, 3), (23, 14), (10, 18), (0, 13)])
    with pen.moved(-3, -2, turn=20):
        slab(pen, CREAM, (6, -4, 11, 8), 2)
        slab(pen, CREAM, (-18, -8, 27, 16), 6)
        pen.rect(SKY, (-11, -8, 11, 16))


def stools(pen: Pen, width: float, depth: float) -> None:
    for x, y in cells_of(width, depth):
        for leg in (-19, 13):
            slab(pen, shade(WOOD), (x + leg, y, 6, 25), 2)
        block(pen, SUN, (x - 25, y - 22, 50, 37), 9, 17)
        pen.circle(shade(SUN), (x, y - 12), 2.5)


def table(pen: Pen, width: float, depth: float) -> None:
    for x in (7, width - 16):
        slab(pen, shade(WOOD, 0.3), (x, depth - 20, 9, 18), 3)
    slab(pen, CREAM, (1, -16, width - 2, depth + 2), 6)
    for x in range(7, int(width) - 8, 22):
        pen.rect(fade(CORAL, 0.55), (x, -16, 11, depth + 2))
    for y in range(-10, int(depth) - 24, 22):
        pen.rect(fade(CORAL, 0.55), (1, y, width - 2, 11))
    pen.rect(fade(INK, 0.25), (1, depth - 26, width - 2, 12), 4)
    with pen.moved(width / 2, depth / 2 - 22, scale=min(width, depth, 112) / 112):
        pen.ellipse(INK, (0, 3), (34, 26))
        pen.ellipse(CREAM, (0, 3), (32, 24))
        pen.ellipse(shade(WORKTOP), (0, 2), (26, 19))
        pen.ellipse(shade(CORAL, 0.35), (0, -1), (22, 15))
        for offset in (-11, 0, 11):
            reach = 15 - abs(offset) / 4
            pen.line(WORKTOP, [(offset, -1 - reach), (offset, reach - 1)], 4)
            pen.line(WORKTOP, [(-1.45 * reach, offset * 0.7), (1.45 * reach, offset * 0.7)], 4)


LOOK = Look(
    floor,
    wall,
    {SOFA: stools, TABLE: table, WALL: counter, PLANT: potted_plant},
    shade(SPLASHBACK, 0.55),
)
