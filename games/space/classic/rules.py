"""The classic rules: a 10x10 grid, and round asteroids that pay it no heed."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from games.shell.steps import clamp
from games.space.rules.moves import HEADINGS, Move
from games.space.rules.tuning import BOMB_COST, MOVE_COST

Cell = tuple[int, int]
Point = tuple[float, float]

# Lengths are in field units.
CELL = 30
CELLS = 10
FIELD = CELL * CELLS
PATCH = 20
"""The side of the square, in the middle of the ship's cell, that an asteroid must not reach."""
ASTEROID_RADIUS = 10
ASTEROIDS = 21
STARS = 51

START = (0, 0)
BASE = (CELLS - 1, CELLS - 1)
WIPED = frozenset((edge + x, edge + y) for edge in (0, CELLS - 2) for x in (0, 1) for y in (0, 1))


class Ending(StrEnum):
    HIT = "Game over! You hit an asteroid."
    HOME = "Game over! You made it to home base."


@dataclass(frozen=True, slots=True)
class State:
    asteroids: tuple[Point, ...]
    stars: tuple[Point, ...] = ()
    ship: Cell = START
    facing: Move = Move.RIGHT
    score: int = 0
    dust: frozenset[Cell] = frozenset()
    ending: Ending | None = None


def deal(seed: int) -> State:
    random = Random(seed).random

    def scatter(count: int) -> tuple[Point, ...]:
        return tuple((random() * FIELD, random() * FIELD) for _ in range(count))

    return State(asteroids=scatter(ASTEROIDS), stars=scatter(STARS))


def apply(state: State, move: Move) -> State:
    if state.ending:
        return state
    if move is Move.BOMB:
        target = _beyond(state.ship, state.facing)
        dust = state.dust if target in (None, BASE) else state.dust | {target}
        return replace(state, score=state.score + BOMB_COST, dust=dust)
    cell = _beyond(state.ship, move)
    if cell is None:
        return replace(state, facing=move)
    ending = Ending.HOME if cell == BASE else Ending.HIT if is_deadly(state, cell) else None
    return replace(state, ship=cell, facing=move, score=state.score + MOVE_COST, ending=ending)


def is_deadly(state: State, cell: Cell) -> bool:
    if cell in WIPED or cell in state.dust:
        return False
    left, top = (index * CELL + (CELL - PATCH) / 2 for index in cell)
    for x, y in state.asteroids:
        across = x - clamp(x, left, left + PATCH)
        down = y - clamp(y, top, top + PATCH)
        if across * across + down * down < ASTEROID_RADIUS * ASTEROID_RADIUS:
            return True
    return False


def _beyond(cell: Cell, heading: Move) -> Cell | None:
    across, down = HEADINGS[heading]
    x, y = cell[0] + across, cell[1] + down
    return (x, y) if 0 <= x < CELLS and 0 <= y < CELLS else None
