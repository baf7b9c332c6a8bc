"""The quick exact search for boards on which a move always leads to the same place.

It is Dijkstra's search over (cell, kinds of crystal broken). Why that is enough: turning to face a
rock is free, and bombs never change where a move leads, so any bomb can wait until just before the
ship enters what it breaks. A flight then costs its moves, plus a bomb for each rock and each kind
of crystal that it enters. Cutting a loop out of a flight adds to neither, so some best flight
visits no cell twice, and needs no memory of plain rocks. That leaves 8 states a cell: 2,240 on the
largest board, whatever is drawn on it.

The order in which it breaks ties deals the daily mazes, and so must last.
"""

from collections.abc import Iterable
from enum import Enum, auto
from heapq import heappop, heappush
from typing import NamedTuple

from games.space.players.work import Task
from games.space.rules.board import Board
from games.space.rules.moves import Move
from games.space.rules.region import Exit
from games.space.rules.state import State, opening
from games.space.rules.step import bombing, play
from games.space.rules.tiles import CRYSTALS, IRON, ROCK, SOLID
from games.space.rules.tuning import BOMB_COST

STATES_PER_PAUSE = 48
_MARKS = {tile: 1 << index for index, tile in enumerate(CRYSTALS)}
_ROCK_MARK = 1 << len(CRYSTALS)
_Node = tuple[int, int]
"""A cell, and a mark for each kind of thing broken on the way to it."""


class Bombs(Enum):
    """Which routes a search may take."""

    ANY = auto()
    NONE = auto()
    SOME = auto()


class Path(NamedTuple):
    cost: int
    ways: tuple[Exit, ...]


class Survey:
    """The cheapest route to each cell that a search has reached."""

    def __init__(self) -> None:
        self.costs: dict[int, int] = {}
        self.arrivals: dict[int, _Node] = {}
        self.came_by: dict[_Node, tuple[_Node, Exit]] = {}

    def path_to(self, cell: int) -> Path | None:
        if cell not in self.arrivals:
            return None
        node, ways = self.arrivals[cell], []
        while node in self.came_by:
            node, way = self.came_by[node]
            ways.append(way)
        return Path(self.costs[cell], tuple(reversed(ways)))


def cheapest(
    board: Board, state: State | None = None, bombs: Bombs = Bombs.ANY
) -> Task[Path | None]:
    """The cheapest way home from a state (by default the start), if there is one."""
    found = yield from survey(board, state or opening(board), bombs, goal=board.base)
    return found.path_to(board.base)


def survey(board: Board, state: State, bombs: Bombs, *, goal: int | None = None) -> Task[Survey]:
    """Search outwards from a state, as far as the goal or else over the whole board."""
    tiles = state.region.tiles
    marks = _MARKS | {ROCK: _ROCK_MARK if bombs is Bombs.SOME else 0}
    barred = SOLID if bombs is Bombs.NONE else {IRON}
    found = Survey()
    costs = {(state.cell, 0): 0}
    queue = [(0, (state.cell, 0))]
    visited = 0
    while queue and goal not in found.costs:
        cost, node = heappop(queue)
        if cost > costs[node]:
            continue
        cell, broken = node
        if cell not in found.costs and (broken or bombs is not Bombs.SOME):
            found.costs[cell], found.arrivals[cell] = cost, node
        for way in () if cell == goal else board.exits(cell):
            landing = way.landing
            tile, total, after = tiles[landing], cost + way.cost, broken
            if tile in SOLID:
                if tile in barred:
                    continue
                if tile == ROCK or not broken & marks[tile]:
                    total += BOMB_COST
                after |= marks[tile]
            reached = (landing, after)
            if total < costs.get(reached, total + 1):
                costs[reached] = total
                found.came_by[reached] = (node, way)
                heappush(queue, (total, reached))
        visited += 1
        if visited % STATES_PER_PAUSE == 0:
            yield
    return found


def moves_for(board: Board, state: State, ways: Iterable[Exit]) -> list[Move]:
    """The presses that fly a path, turning and bombing where it meets a rock."""
    moves = []
    for way in ways:
        presses = bombing(state, way.heading) if state.is_solid(way.landing) else []
        presses.append(way.heading)
        state = play(board, state, presses)
        moves += presses
    return moves
