"""The garden at dusk: a mown lawn, brick walls, hedges and fairy lights."""

import math
from collections.abc import Iterator

from games.chase.rules.room import CELL, PLANT, SOFA, TABLE, WALL
from games.chase.view.art.stage import (
    EDGE,
    LEAF,
    SPAN,
    TOP,
    WOOD,
    Look,
    Stage,
    bead,
    block,
    cells_of,
    flower,
    scatter,
    slab,
)
from games.shell.draw.art import draw_gradient, glow
from games.shell.draw.palette import (
    ACCENTS,
    CORAL,
    CREAM,
    DUSK,
    INK,
    LILAC,
    MIST,
    NIGHT,
    SUN,
    TANGERINE,
    Colour,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import Pen

LAWN: Colour = (0x35, 0x85, 0x72)
BRICK: Colour = (0xC4, 0x6A, 0x66)
STONE: Colour = (0xA9, 0xA2, 0xCC)
SOIL: Colour = (0x5A, 0x3A, 0x48)


def floor(stage: Stage) -> Iterator[None]:
    for x in range(stage.left, stage.right, 2 * CELL):
        stage.fill(shade(LAWN, 0.08 * (x // (2 * CELL) % 2)), (x, TOP, 2 * CELL, stage.height))
    yield
    tuft, daisy, stone = (
        Pen((side, side), zoom=stage.zoom, centred=True, matte=LAWN) for side in (20, 12, 52)
    )
    for x, y in ((-6, -3), (0, -7), (6, -4)):
        tuft.line(tint(LAWN, 0.13), [(x / 3, 4), (x, y)], 2.4)
    flower(daisy, mix(CREAM, LAWN, 0.25), (0, 0), 5)
    stone.ellipse(shade(LAWN), (1, 3), (23, 15))
    stone.ellipse(mix(STONE, LAWN, 0.55), (0, 0), (22, 14))
    for pen, count in ((tuft, 120), (daisy, 36)):
        sprite = pen.finish()
        for index in range(count, 2 * count):
            stage.stamp(
                sprite,
                (stage.left + scatter(index) * stage.width, TOP + scatter(-index) * stage.height),
            )
        yield
    sprite = stone.finish()
    for index, x in enumerate(range(stage.left + 40, stage.right, 64)):
        stage.stamp(sprite, (x, stage.bottom - 112 + 20 * math.sin(index * 0.7)))


def wall(stage: Stage) -> Iterator[None]:
    sky = stage.area((0, stage.ceiling, SPAN, TOP - stage.ceiling)).clip(stage.picture.get_rect())
    draw_gradient(stage.picture, sky, NIGHT, mix(CORAL, TANGERINE, 0.4))
    for index in range(50):
        stage.disc(tint(LILAC), (scatter(index) * SPAN, scatter(index + 99) * 55), 1.2)
    stage.light(CREAM, (880, 38), (150, 150), 0.35)
    stage.disc(CREAM, (880, 38), 21)
    for x, y, radius in ((873, 32, 5), (888, 44, 4), (875, 48, 2.5)):
        stage.disc(mix(CREAM, MIST, 0.5), (x, y), radius)
    yield
    stage.picture.set_clip(sky)
    for index, x in enumerate(range(0, SPAN + 40, 42)):
        stage.disc(DUSK, (x, 108 - 16 * scatter(index)), 22 + 18 * scatter(-index))
    stage.picture.set_clip(None)
    yield
    picket = Pen((26, 56), zoom=stage.zoom, centred=True)
    shape = [(-8, 24), (-8, -15), (0, -23), (8, -15), (8, 24)]
    picket.polygon(INK, shape, rounding=1 + EDGE)
    picket.polygon(mix(CREAM, LILAC, 0.55), shape, rounding=1)
    picket.polygon(mix(CREAM, LILAC, 0.25), [*shape[:3], (2, -20), (2, 24)], rounding=1)
    sprite = picket.finish()
    for y in (102, 122):
        stage.fill(shade(MIST, 0.4), (0, y, SPAN, 7))
    for x in range(8, SPAN, 27):
        stage.stamp(sprite, (x, TOP - 25))
    yield
    for x in range(0, SPAN, 2):
        stage.fill(INK, (x, _wire(x), 2, 2))
    for index, x in enumerate(range(20, SPAN, 40)):
        colour = ACCENTS[index % len(ACCENTS)]
        stage.stamp(glow(stage.area((0, 0, 48, 48)).size, colour, 0.6), (x, _wire(x) + 7))
        stage.disc(tint(colour, 0.45), (x, _wire(x) + 7), 5)
    for x in (213, 640, 1067):
        yield
        stage.light(SUN, (x, TOP + 20), (460, 200), 0.16)


def _wire(x: float) -> float:
    return 62 + 20 * abs(math.sin(x * math.pi / 320))


def brick_wall(pen: Pen, width: float, depth: float) -> None:
    rise = 22
    slab(pen, shade(BRICK, 0.5), (3, -rise + 2, width - 6, depth + rise - 4), 4)
    pen.rect(shade(BRICK, 0.25), (3, -rise + 2, width - 6, depth - 3), 4)
    for row, y in enumerate(range(3 - rise, int(depth) - 10, 11)):
        lit = y < depth - rise - 6
        for x in range(4 - row % 2 * 12, int(width) - 6, 24):
            left, right, luck = max(x, 4), min(x + 22, width - 4), scatter(x + 7 * row)
            colour = tint(BRICK, 0.1 + 0.22 * luck) if lit else shade(BRICK, 0.2 + 0.15 * luck)
            pen.rect(colour, (left, y, right - left, 9), 2)
    for x, y in cells_of(width, depth)[::2]:
        for colour, grow in ((INK, 1.5), (LEAF, 0)):
            for leaf in range(5):
                at = x - 20 + 12 * scatter(leaf + x + y), y - 38 + leaf * 7
                paint = shade(colour, 0.3 * scatter(leaf))
                pen.ellipse(paint, at, (7 + grow, 4.5 + grow), turn=70 * leaf)


def hedge(pen: Pen, width: float, depth: float) -> None:
    puffs = [
        (x + dx, y + dy) for x, y in cells_of(width, depth) for dy in (-18, 8) for dx in (-11, 11)
    ]
    for colour, lift, radius in ((INK, 0, 18 + EDGE), (shade(LEAF, 0.4), 0, 18), (LEAF, 6, 14)):
        for x, y in puffs:
            pen.circle(colour, (x - lift / 4, y - lift), radius)
    for index, (x, y) in enumerate(puffs):
        at = x - 6 + 12 * scatter(index), y - 12 + 12 * scatter(-index)
        flower(pen, (CREAM, CORAL, tint(LILAC))[index % 3], at, 6)


def vegetable_bed(pen: Pen, width: float, depth: float) -> None:
    block(pen, WOOD, (1, 1, width - 2, depth - 2), 13, 4)
    pen.rect(SOIL, (7, -6, width - 14, depth - 14), 3)
    for index, (x, y) in enumerate(cells_of(width, depth)):
        if index % 2:
            bead(pen, LEAF, (x - 2, y - 16), 15)
            pen.arc(tint(LEAF), (x - 2, y - 17), 9, 2, (100, 330))
            pen.circle(tint(LEAF, 0.5), (x - 2, y - 17), 5)
        else:
            for dx in (-7, 7, 0):
                pen.ellipse(
                    INK if dx else shade(SUN, 0.4), (x + 2 + dx, y - 15), (12 if dx else 9, 15)
                )
                pen.ellipse(
                    shade(SUN, 0.15 if dx else 0), (x + 2 + dx, y - 15), (10 if dx else 7.5, 13)
                )
            pen.line(shade(LEAF), [(x + 2, y - 27), (x + 5, y - 34)], 4)


def apple_tree(pen: Pen, width: float, depth: float) -> None:
    with pen.moved(width / 2, depth - 6):
        slab(pen, shade(WOOD), (-7, -30, 14, 32), 4)
        puffs = ((-14, -38), (14, -38), (-11, -60), (11, -60), (0, -70), (0, -44))
        for colour, lift, radius in ((INK, 0, 19 + EDGE), (shade(LEAF, 0.4), 0, 19), (LEAF, 5, 15)):
            for x, y in puffs:
                pen.circle(colour, (x - lift / 2, y - lift), radius)
        for at in ((-15, -44), (9, -66), (14, -40), (-8, -70)):
            pen.circle(CORAL, at, 4.5)


LOOK = Look(
    floor,
    wall,
    {SOFA: hedge, TABLE: vegetable_bed, WALL: brick_wall, PLANT: apple_tree},
    shade(LAWN, 0.65),
)
