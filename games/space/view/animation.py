"""The picture catching up with the rules: moves are cut into short acts, and played in order."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from games.shell.draw.pen import Point
from games.shell.steps import STEP, clamp, lerp
from games.space.rules.board import Board
from games.space.rules.events import Beat, Bombed, Crashed, Flew
from games.space.rules.region import Exit
from games.space.rules.state import Ending, State
from games.space.rules.tiles import CARGO, CURRENTS, ICE, NEBULA, SWITCH, WORMHOLES
from games.space.view.grid import Grid

FOLLOW = 0.5
"""Part of the way to where it should be that the saucer moves in a step."""
HURRY = 0.12
"""How much faster acts go for each one that waits."""
MOST_HURRY = 3.0
BUMP_REACH = 0.55
"""Cells that the saucer gets into the rock that it hits."""


class Kind(Enum):
    REST = auto()
    TURN = auto()
    THRUST = auto()
    WADE = auto()
    DRIFT = auto()
    SLIDE = auto()
    PUSH = auto()
    ROLL = auto()
    POST = auto()
    FLIP = auto()
    FETCH = auto()
    SINK = auto()
    RISE = auto()
    LOB = auto()
    BLAST = auto()
    DUD = auto()
    BUMP = auto()
    CRASH = auto()
    DOCK = auto()


SECONDS = {
    Kind.REST: 0.001,
    Kind.TURN: 0.06,
    Kind.THRUST: 0.12,
    Kind.WADE: 0.26,
    Kind.DRIFT: 0.075,
    Kind.SLIDE: 0.065,
    Kind.PUSH: 0.17,
    Kind.ROLL: 0.075,
    Kind.POST: 0.34,
    Kind.FLIP: 0.16,
    Kind.FETCH: 0.12,
    Kind.SINK: 0.18,
    Kind.RISE: 0.18,
    Kind.LOB: 0.24,
    Kind.BLAST: 0.15,
    Kind.DUD: 0.1,
    Kind.BUMP: 0.1,
    Kind.CRASH: 0.1,
    Kind.DOCK: 0.3,
}
TRAVELS = frozenset((Kind.THRUST, Kind.WADE, Kind.DRIFT, Kind.SLIDE, Kind.PUSH))


class Act(NamedTuple):
    kind: Kind
    state: State
    """What is shown while it lasts."""
    source: int
    target: int
    boulder: tuple[int, int] | None = None
    """From where to where one moves. The state then leaves it out."""


def acts_of(board: Board, beat: Beat) -> Iterator[Act]:
    before, event, after = beat
    here = before.cell
    if isinstance(event, Flew):
        way = event.way
        yield from (_push_acts if way.rolled else _flight_acts)(before, way)
        for cell in (way.landing, *way.rolled[-1:]):
            if kind := {SWITCH: Kind.FLIP, CARGO: Kind.FETCH}.get(before.region.tiles[cell]):
                yield Act(kind, after, cell, cell)
        yield Act(Kind.DOCK if after.ending else Kind.REST, after, after.cell, after.cell)
    elif isinstance(event, Crashed):
        yield Act(Kind.BUMP, before, here, event.rock)
        yield Act(Kind.CRASH, after, here, event.rock)
    elif isinstance(event, Bombed):
        target = board.neighbours[here].get(before.facing, here)
        yield Act(Kind.LOB, before, here, target)
        for count, cell in enumerate(event.broken, 1):
            region = before.region.without(event.broken[:count])
            yield Act(Kind.BLAST, after._replace(region=region), target, cell)
            target = cell
        if not event.broken:
            yield Act(Kind.DUD, after, here, target)
    else:
        yield Act(Kind.TURN, after, here, here)


def _push_acts(before: State, way: Exit) -> Iterator[Act]:
    cell, region = way.landing, before.region
    state = State(cell, region._replace(boulders=region.boulders - {cell}), way.heading)
    yield Act(Kind.PUSH, state, before.cell, cell, (cell, way.rolled[0]))
    for leg in pairwise(way.rolled):
        kind = Kind.POST if region.tiles[leg[0]] in WORMHOLES else Kind.ROLL
        yield Act(kind, state, *leg, leg)


def _flight_acts(state: State, way: Exit) -> Iterator[Act]:
    tiles = state.region.tiles
    state = state._replace(facing=way.heading)
    for count, cell in enumerate(way.path):
        source, under = state.cell, tiles[state.cell]
        if count and under in WORMHOLES:
            yield Act(Kind.SINK, state, source, source)
            yield Act(Kind.RISE, state._replace(cell=cell), cell, cell)
            return
        kind = Kind.WADE if tiles[cell] == NEBULA else Kind.THRUST
        if count:
            kind = Kind.SLIDE if under == ICE else Kind.DRIFT
            state = state._replace(facing=CURRENTS.get(under, state.facing))
        state = state._replace(cell=cell)
        yield Act(kind, state, source, cell)


class Flyer:
    """A saucer as it is shown. It hurries when moves come faster than it flies."""

    def __init__(self, grid: Grid, state: State, *, pace: float | None = None) -> None:
        """With a `pace` it keeps to that, however many acts wait."""
        self.state = state
        self.act: Act | None = None
        self.part = 0.0
        """How much of the act is done, 0 to 1."""
        self.lean = 0.0
        """-1 to 1: how fast it has lately moved to the right."""
        self._grid = grid
        self._pace = pace
        self._waiting: deque[Act] = deque()
        self._before = self._spot = grid.centre(state.cell)

    @property
    def busy(self) -> bool:
        return self.act is not None or bool(self._waiting)

    @property
    def is_still(self) -> bool:
        return not self.busy and self._before == self._spot and not self.lean

    @property
    def scale(self) -> float:
        """It shrinks into wormholes and the base."""
        kind = self.act.kind if self.act else None
        if kind in (Kind.SINK, Kind.DOCK):
            return 1 - self.part
        if kind is Kind.RISE:
            return self.part
        return 0.0 if self.state.ending is Ending.HOME else 1.0

    def spot(self, blend: float) -> Point:
        (x0, y0), (x1, y1) = self._before, self._spot
        return lerp(x0, x1, blend), lerp(y0, y1, blend)

    def follow(self, beats: Iterable[Beat]) -> None:
        for beat in beats:
            self._waiting.extend(acts_of(self._grid.board, beat))

    def jump(self, state: State) -> None:
        self._waiting.clear()
        self.state, self.act = state, None

    def step(self) -> list[Act]:
        """Returns the acts that began."""
        begun = []
        seconds = STEP * (self._pace or min(1 + HURRY * len(self._waiting), MOST_HURRY))
        while self.busy and seconds > 0:
            if self.act is None:
                self.act, self.part = self._waiting.popleft(), 0.0
                self.state = self.act.state
                begun.append(self.act)
                if self.act.kind is Kind.RISE:
                    self._spot = self._grid.centre(self.act.target)
            length = SECONDS[self.act.kind]
            self.part += seconds / length
            seconds = (self.part - 1) * length
            if self.part >= 1:
                self.act = None
        self._move()
        return begun

    def _move(self) -> None:
        act, centre = self.act, self._grid.centre
        goal = centre(self.state.cell)
        if act and (act.kind in TRAVELS or act.kind is Kind.BUMP):
            part = self.part * (BUMP_REACH if act.kind is Kind.BUMP else 1)
            (x0, y0), (x1, y1) = centre(act.source), centre(act.target)
            goal = lerp(x0, x1, part), lerp(y0, y1, part)
        self._before = x, y = self._spot
        is_there = math.dist(self._spot, goal) < 0.1
        self._spot = goal if is_there else (lerp(x, goal[0], FOLLOW), lerp(y, goal[1], FOLLOW))
        speed = (self._spot[0] - x) / self._grid.size / STEP * SECONDS[Kind.THRUST]
        lean = lerp(self.lean, clamp(speed, -1, 1), 0.3)
        self.lean = lean if abs(lean) > 0.01 else 0.0
