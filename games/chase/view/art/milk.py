"""Puddles of milk, drawn round a room's wet cells."""

from collections.abc import Iterator

from games.chase.rules.room import CELL, WET, Room
from games.chase.view.art.stage import TOP, Stage, scatter
from games.shell.draw.palette import CREAM, MIST, SKY, WHITE, mix, shade
from games.shell.draw.pen import Point

MILK = mix(CREAM, mix(MIST, SKY, 0.4), 0.3)
WOBBLE = 10
"""Pixels that a puddle's edge may stray from its cells."""
SMOOTHING = 3


def spill_milk(stage: Stage, room: Room) -> Iterator[None]:
    spots = [stage.layout.turn(x, y) for x, y in room.spots(WET)]
    wet = [(int(x // CELL), int(y // CELL)) for x, y in spots]
    for shore in _shores(wet):
        rim = _smoothed([_strayed(stage, column, row) for column, row in shore])
        for colour, drop in ((shade(MIST, 0.6), 7), (shade(MILK, 0.2), 4), (MILK, 0)):
            yield
            stage.shape(colour, [(x, y + drop) for x, y in rim])
        for index, corner in enumerate(shore[::3]):
            x, y = _strayed(stage, *corner)
            at = x + 50 * scatter(index) - 25, y + 50 * scatter(-index) - 25
            radius = 3 + 5 * scatter(index + 9)
            if ((at[0] - stage.left) // CELL, (at[1] - TOP) // CELL) not in wet:
                stage.disc(shade(MILK, 0.2), (at[0], at[1] + 2), radius)
                stage.disc(MILK, at, radius)
    for index, (column, row) in enumerate(wet):
        if {(column + 1, row), (column, row + 1)} <= set(wet):
            x, y = (
                stage.left + (column + 0.6) * CELL,
                TOP + (row + 0.5 + 0.4 * scatter(index)) * CELL,
            )
            stage.panel(WHITE, (x, y, 26, 6), 3)
            stage.panel(WHITE, (x + 31, y, 8, 6), 3)


def _shores(wet: list[tuple[int, int]]) -> Iterator[list[tuple[int, int]]]:
    """Each puddle's corners, clockwise, in cells."""
    edges = set()
    for x, y in wet:
        corners = (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)
        edges |= {(corners[at - 1], corners[at]) for at in range(4)}
    outer = sorted((start, end) for start, end in edges if (end, start) not in edges)
    while outer:
        shore = list(outer.pop(0))
        while shore[-1] != shore[0]:
            edge = next(edge for edge in outer if edge[0] == shore[-1])
            outer.remove(edge)
            shore.append(edge[1])
        yield shore[1:]


def _strayed(stage: Stage, column: int, row: int) -> Point:
    luck = column * 13 + row
    x, y = stage.left + column * CELL, TOP + row * CELL
    return x + WOBBLE * (2 * scatter(luck) - 1), y + WOBBLE * (2 * scatter(-luck) - 1)


def _smoothed(corners: list[Point]) -> list[Point]:
    """Cut every corner off, again and again."""
    for _ in range(SMOOTHING):
        corners = [
            (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part)
            for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]], strict=True)
            for part in (0.25, 0.75)
        ]
    return corners
