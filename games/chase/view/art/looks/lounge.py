"""The lounge: floorboards, a big rug, a fire and plenty of sofas."""

from collections.abc import Iterator

from games.chase.rules.room import CELL, PLANT, SOFA, TABLE, WALL
from games.chase.rules.tuning import CAT, DOG
from games.chase.view.art.heads import Mood
from games.chase.view.art.stage import (
    TOP,
    WOOD,
    Look,
    Stage,
    bead,
    block,
    boards,
    cells_of,
    portrait,
    potted_plant,
    scatter,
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
    TANGERINE,
    Colour,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import Pen

BOARDS: Colour = (0x8A, 0x5A, 0x62)
PAPER: Colour = (0x4C, 0x3F, 0x8F)
RUG: Colour = (0x4A, 0x47, 0x96)
VELVET: Colour = (0x3F, 0xB5, 0xAE)
BRICK: Colour = (0xB5, 0x5C, 0x62)


def floor(stage: Stage) -> Iterator[None]:
    yield from boards(stage, BOARDS)
    width, height = (680, 236) if stage.width > stage.height else (340, 620)
    x, y = stage.middle[0] - width // 2, stage.middle[1] - height // 2
    for row in range(y + 12, y + height - 8, 9):
        stage.fill(mix(CREAM, BOARDS, 0.35), (x - 11, row, width + 22, 3))
    rings = (
        (0, shade(RUG)),
        (3, RUG),
        (14, mix(RUG, SUN, 0.55)),
        (18, shade(RUG, 0.2)),
        (40, mix(RUG, CORAL, 0.5)),
        (43, RUG),
    )
    for inset, colour in rings:
        stage.panel(colour, (x + inset, y + inset, width - 2 * inset, height - 2 * inset), 10)
        yield
    diamond = Pen((20, 20), zoom=stage.zoom, centred=True, matte=RUG)
    diamond.polygon(mix(RUG, LILAC, 0.45), [(0, -6), (8, 0), (0, 6), (-8, 0)])
    motif = diamond.finish()
    for across in range(x + 40, x + width - 30, 30):
        for down in (y + 29, y + height - 29):
            stage.stamp(motif, (across, down))
    for radius, part in ((62, 0.14), (57, 0), (44, 0.14), (24, 0), (12, 0.2)):
        for along in (-170, 170):
            dx, dy = stage.layout.way(along, 0)
            at = stage.middle[0] + dx, stage.middle[1] + dy
            stage.disc(mix(RUG, LILAC, part), at, radius)


def wall(stage: Stage) -> Iterator[None]:
    wallpaper(stage, PAPER, mix(CREAM, PAPER, 0.3))
    for x in (410, 870):
        yield
        window(stage, x, CORAL, moon=x < 640)
    yield
    _fireplace(stage)
    for x, kind, ground in ((150, CAT, SKY), (1130, DOG, MINT)):
        yield
        portrait(stage, (x, 92), ground, kind, Mood.HAPPY)
    for x in (262, 1018):
        yield
        _lamp(stage, x)


def _fireplace(stage: Stage) -> None:
    with stage.sketch((560, 66, 160, 78)) as pen:
        slab(pen, BRICK, (10, 6, 140, 64), 2)
        for row in range(5):
            for x in range(12 + row % 2 * 11, 130, 23):
                pen.rect(tint(BRICK, 0.2 * scatter(row + x)), (x, 11 + row * 12, 21, 10), 2)
        pen.rect(INK, (44, 20, 72, 50), 20)
        pen.rect(INK, (44, 45, 72, 25))
        for colour, scale in ((CORAL, 1.0), (TANGERINE, 0.75), (SUN, 0.45)):
            with pen.moved(80, 64, scale=scale):
                pen.blob(
                    colour,
                    [(-20, 0), (-21, -19), (-11, -16), (-1, -39), (9, -19), (19, -25), (20, 0)],
                )
        pen.line(shade(WOOD), [(58, 66), (102, 63)], 7)
        slab(pen, WOOD, (0, 0, 160, 8), 3)
        slab(pen, mix(CREAM, PAPER, 0.4), (2, 69, 156, 7), 3)
    stage.light(TANGERINE, (640, TOP + 14), (380, 210), 0.36)


def _lamp(stage: Stage, x: float) -> None:
    stage.light(SUN, (x, 104), (190, 170), 0.4)
    with stage.sketch((x - 22, 72, 44, 66)) as pen:
        slab(pen, WOOD, (20, 22, 4, 38), 1)
        slab(pen, WOOD, (10, 59, 24, 5), 2)
        cone = [(12, 3), (32, 3), (40, 24), (4, 24)]
        pen.polygon(INK, cone, rounding=4)
        pen.polygon(tint(SUN, 0.4), cone, rounding=2)


def sofa(pen: Pen, width: float, depth: float) -> None:
    back = shade(VELVET, 0.12)
    if width >= depth:
        block(pen, back, (3, 2, width - 6, 16), 28, 8)
        span = (width - 28) * CELL / width
        for seat in range(int(width) // CELL):
            block(pen, VELVET, (14 + seat * span, 24, span, depth - 26), 15, 7)
            pen.circle(shade(VELVET, 0.5), (14 + (seat + 0.5) * span, -1), 2)
        for x in (1, width - 17):
            block(pen, back, (x, 14, 16, depth - 15), 22, 8)
        cushions = ((34.0, 10, SUN, -14), (width - 36, 11, CORAL, 12))
    else:
        for y in (8, depth - 16):
            for x in (7, width - 15):
                slab(pen, shade(WOOD, 0.3), (x, y, 8, 14), 3)
        block(pen, VELVET, (2, 0, width - 4, depth - 8), 14, 14)
        for row, y in enumerate(range(28, int(depth) - 30, 15)):
            for x in range(17 + row % 2 * 11, int(width) - 12, 22):
                pen.circle(tint(VELVET, 0.3), (x + 0.6, y + 1), 3)
                pen.circle(shade(VELVET, 0.4), (x, y), 2.2)
        block(pen, back, (0, 0, width, 18), 24, 9)
        cushions = ((width / 2 - 6, 12, LILAC, -14), (width / 2 + 7, 21, SUN, 14))
    for across, down, colour, turn in cushions:
        with pen.moved(across, down, turn=turn):
            slab(pen, shade(colour, 0.15), (-12, -11, 24, 22), 6)
            pen.rect(colour, (-12, -11, 21, 18), 6)
            pen.circle(shade(colour), (0, -1), 1.8)


def table(pen: Pen, width: float, depth: float) -> None:
    for x in (7, width - 16):
        slab(pen, shade(WOOD, 0.4), (x, depth - 20, 9, 18), 3)
    block(pen, tint(WOOD, 0.12), (2, -6, width - 4, depth - 6), 7, 10)
    for index, (x, y) in enumerate(cells_of(width, depth)):
        with pen.moved(x + (5 if x < width / 2 else -5), y - (12 if y < CELL else 26)):
            (_books, _teacup, _wool, _books)[index % 4](pen)


def _books(pen: Pen) -> None:
    for colour, turn, y in ((SKY, 8, 2), (CORAL, -10, -3)):
        with pen.moved(0, y, turn=turn):
            slab(pen, CREAM, (-14, -9, 28, 20), 2)
            pen.rect(colour, (-14, -9, 28, 16), 2)
            pen.rect(tint(colour, 0.6), (-7, -4, 14, 4), 1)


def _teacup(pen: Pen) -> None:
    pen.ellipse(INK, (0, 5), (16, 10))
    pen.ellipse(CREAM, (0, 5), (14, 8))
    pen.arc(INK, (10, -2), 4, 3)
    slab(pen, LILAC, (-8, -8, 16, 15), 5)
    pen.ellipse(shade(WOOD, 0.5), (0, -5), (6, 2.6))


def _wool(pen: Pen) -> None:
    pen.line(CORAL, [(6, 8), (15, 11), (18, 4), (14, -4)], 2, smooth=True)
    bead(pen, CORAL, (-2, 0), 10)
    for offset in (-4, 0, 4):
        pen.line(tint(CORAL), [(-8 + offset / 2, offset - 2), (3 + offset / 2, offset - 4)], 1.4)


def bookcase(pen: Pen, width: float, depth: float) -> None:
    block(pen, shade(WOOD, 0.15), (1, 1, width - 2, depth - 2), 34, 3)
    pen.rect(shade(DUSK, 0.5), (6, depth - 30, width - 12, 24), 2)
    for x in range(8, int(width) - 14, 8):
        tall = 14 + 7 * scatter(x)
        pen.rect(ACCENTS[x // 8 % len(ACCENTS)], (x, depth - 6 - tall, 7, tall), 1)
    for index, (x, y) in enumerate(cells_of(width, depth)[::2]):
        with pen.moved(x, y - 32):
            (_books, _wool, _books, _teacup)[index % 4](pen)


LOOK = Look(
    floor, wall, {SOFA: sofa, TABLE: table, WALL: bookcase, PLANT: potted_plant}, shade(PAPER, 0.45)
)
