"""The picture catching up with the rules: moves are cut into short acts, and played in order."""

from collections import deque
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from games.shell.draw.pen import Point
from games.shell.steps import STEP, clamp, lerp
from games.space.flight import Beat
from games.space.rules.board import CURRENTS, ICE, NEBULA, WORMHOLES, Board
from games.space.rules.step import Bombed, Crashed, Ending, Flew, State
from games.space.view.terrain import Terrain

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
    Kind.SINK: 0.18,
    Kind.RISE: 0.18,
    Kind.LOB: 0.24,
    Kind.BLAST: 0.15,
    Kind.DUD: 0.1,
    Kind.BUMP: 0.1,
    Kind.CRASH: 0.1,
    Kind.DOCK: 0.3,
}
TRAVELS = frozenset((Kind.THRUST, Kind.WADE, Kind.DRIFT, Kind.SLIDE))


class Act(NamedTuple):
    kind: Kind
    state: State
    """What is shown while it lasts."""
    source: int
    target: int


def acts_of(board: Board, beat: Beat) -> Iterator[Act]:
    before, event, after = beat
    here = before.cell
    if isinstance(event, Flew):
        yield from _flight_acts(board, before, event)
        yield Act(Kind.DOCK if after.ending else Kind.REST, after, after.cell, after.cell)
    elif isinstance(event, Crashed):
        yield Act(Kind.BUMP, before, here, event.rock)
        yield Act(Kind.CRASH, after, here, event.rock)
    elif isinstance(event, Bombed):
        target = board.neighbours[here].get(before.facing, here)
        yield Act(Kind.LOB, before, here, target)
        for count, cell in enumerate(event.broken, 1):
            dust = before.dust.union(event.broken[:count])
            yield Act(Kind.BLAST, after._replace(dust=dust), target, cell)
            target = cell
        if not event.broken:
            yield Act(Kind.DUD, after, here, target)
    else:
        yield Act(Kind.TURN, after, here, here)


def _flight_acts(board: Board, state: State, event: Flew) -> Iterator[Act]:
    way = event.way
    state = state._replace(facing=way.heading)
    for count, cell in enumerate(way.path):
        source, under = state.cell, board.tiles[state.cell]
        if count and under in WORMHOLES:
            yield Act(Kind.SINK, state, source, source)
            yield Act(Kind.RISE, state._replace(cell=cell), cell, cell)
            return
        kind = Kind.WADE if board.tiles[cell] == NEBULA else Kind.THRUST
        if count:
            kind = Kind.SLIDE if under == ICE else Kind.DRIFT
            state = state._replace(facing=CURRENTS.get(under, state.facing))
        state = state._replace(cell=cell)
        yield Act(kind, state, source, cell)


class Flyer:
    """A saucer as it is shown. It hurries when moves come faster than it flies."""

    def __init__(self, terrain: Terrain, state: State, *, pace: float | None = None) -> None:
        """With a `pace` it keeps to that, however many acts wait."""
        self.state = state
        self.act: Act | None = None
        self.part = 0.0
        """How much of the act is done, 0 to 1."""
        self.lean = 0.0
        """-1 to 1: how fast it has lately moved to the right."""
        self._terrain = terrain
        self._pace = pace
        self._waiting: deque[Act] = deque()
        self._before = self._spot = terrain.centre(state.cell)

    @property
    def busy(self) -> bool:
        return self.act is not None or bool(self._waiting)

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
            self._waiting.extend(acts_of(self._terrain.board, beat))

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
                    self._spot = self._terrain.centre(self.act.target)
            length = SECONDS[self.act.kind]
            self.part += seconds / length
            seconds = (self.part - 1) * length
            if self.part >= 1:
                self.act = None
        self._move()
        return begun

    def _move(self) -> None:
        act, centre = self.act, self._terrain.centre
        goal = centre(self.state.cell)
        if act and (act.kind in TRAVELS or act.kind is Kind.BUMP):
            part = self.part * (BUMP_REACH if act.kind is Kind.BUMP else 1)
            (x0, y0), (x1, y1) = centre(act.source), centre(act.target)
            goal = lerp(x0, x1, part), lerp(y0, y1, part)
        self._before = x, y = self._spot
        self._spot = lerp(x, goal[0], FOLLOW), lerp(y, goal[1], FOLLOW)
        speed = (self._spot[0] - x) / self._terrain.size / STEP * SECONDS[Kind.THRUST]
        self.lean = lerp(self.lean, clamp(speed, -1, 1), 0.3)
