"""Marks that show a way: routes, prices and trails."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import pygame

from games.shell.draw.art import pill
from games.shell.draw.palette import CORAL, CREAM, INK, MIST, Colour
from games.shell.draw.sprites import Blit, centred
from games.shell.draw.viewport import px
from games.shell.steps import clamp, lerp
from games.space.players.autopilot import Course
from games.space.rules.events import Beat, Bombed, Flew
from games.space.rules.region import Exit
from games.space.rules.step import chain
from games.space.rules.tuning import BOMB_COST
from games.space.view.art import marks, pieces
from games.space.view.grid import Grid

LANE = 0.16
"""Cells by which an arrow keeps to the right where a route also comes back."""
TRAIL_DOTS = 3
"""For each cell."""


def route(grid: Grid, beats: Sequence[Beat], colour: Colour) -> list[Blit]:
    """Dots with an arrow where each move begins, and brackets on what is bombed."""
    flown = [(beat.before.cell, beat.event.way) for beat in beats if isinstance(beat.event, Flew)]
    broken = [
        cell for beat in beats if isinstance(beat.event, Bombed) for cell in beat.event.broken
    ]
    return [*_dots(grid, flown, colour), *framed(grid, broken, colour)]


def course(grid: Grid, start: int, cell: int, way_there: Course | None) -> list[Blit]:
    """What pressing on a cell would do."""
    if way_there is None:
        return framed(grid, [cell], MIST)
    ways = way_there.ways
    dots = [
        *_dots(grid, [*zip((start, *(way.landing for way in ways)), ways, strict=False)], CREAM)
    ]
    if way_there.aim:
        return dots + framed(grid, chain(grid.board, way_there.aim[1]), CORAL)
    if rolled := ways[-1].rolled:
        dots += [grid.blit(marks.dot(grid.size, pieces.STONE, 5), each) for each in rolled]
        dots += framed(grid, rolled[-1:], pieces.STONE)
    return dots + framed(grid, [ways[-1].landing], CREAM)


def price(grid: Grid, start: int, way_there: Course, room: pygame.Rect) -> Blit:
    """A tag by the end of a course, clear of the saucer and of a boulder's way."""
    label = f"+{way_there.cost}"
    if way_there.aim:
        label = f"{f'{label}, then bomb' if way_there.cost else 'Bomb'} +{BOMB_COST}"
    last = way_there.ways[-1:]
    ends = [way_there.aim[1]] if way_there.aim else [last[0].landing, *last[0].rolled[:1]]
    x, heights = grid.centre(ends[0])[0], [grid.centre(cell)[1] for cell in ends]
    tag = pill(label, px(15), INK, CORAL if way_there.aim else CREAM)
    lift = grid.size / 2 + px(10)
    above, below = min(heights) - lift, max(heights) + lift
    is_ship_above = 0 < min(heights) - grid.centre(start)[1] < 2 * grid.size
    is_crowded = is_ship_above and below + tag.height / 2 < room.bottom
    y = below if is_crowded or above - tag.height / 2 < room.top else above
    return centred(tag, (clamp(x, room.left + tag.width / 2, room.right - tag.width / 2), y))


def framed(grid: Grid, cells: Iterable[int], colour: Colour) -> list[Blit]:
    return [grid.blit(marks.brackets(grid.size, colour), cell) for cell in cells]


def trail(grid: Grid, source: int, target: int, dot: pygame.Surface) -> list[Blit]:
    """Between two cells, unless a wormhole joins them."""
    if grid.board.distance(source, target) != 1:
        return []
    (x0, y0), (x1, y1) = grid.centre(source), grid.centre(target)
    parts = [count / TRAIL_DOTS for count in range(TRAIL_DOTS)]
    return [centred(dot, (lerp(x0, x1, part), lerp(y0, y1, part))) for part in parts]


def _dots(grid: Grid, flown: Sequence[tuple[int, Exit]], colour: Colour) -> Iterator[Blit]:
    size = grid.size
    dot = marks.dot(size, colour, 3.4)
    legs = {leg for start, way in flown for leg in pairwise((start, *way.path))}
    for start, way in flown:
        for count, (source, target) in enumerate(pairwise((start, *way.path))):
            if grid.board.distance(source, target) == 1:
                (x0, y0), (x1, y1) = grid.centre(source), grid.centre(target)
                lane = LANE if not count and (target, source) in legs else 0
                middle = (x0 + x1) / 2 - lane * (y1 - y0), (y0 + y1) / 2 + lane * (x1 - x0)
                arrow = marks.arrow(size, grid.shown(way.heading), colour)
                yield centred(dot if count else arrow, middle)
                yield grid.blit(dot, target)
