"""The exact solver. A board that changes is searched position by position, cheapest first."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from games.space.players.survey import cheapest, moves_for
from games.space.players.work import Task
from games.space.rules.board import Board
from games.space.rules.moves import HEADINGS, Move
from games.space.rules.region import Region, exits
from games.space.rules.state import State, opening
from games.space.rules.step import bombing, chain, play
from games.space.rules.tiles import BREAKABLE, SOLID
from games.space.rules.tuning import BOMB_COST

MOST_POSITIONS, MOST_REGIONS = 50_000, 12_000
"""A search with no limit of cost gives up past either, which bounds its time and memory."""
POSITIONS_PER_PAUSE = 24
ANY_COST = 10**9

_CELL_BITS, _LINK_BITS, _BOMB = 9, 3, 4
_HEADINGS = tuple(HEADINGS)
_HEADING_NUMBERS = {heading: number for number, heading in enumerate(_HEADINGS)}


class Route(NamedTuple):
    cost: int
    moves: tuple[Move, ...]


class Unsolved(Enum):
    NO_WAY = "There is no way to the base."
    TOO_LARGE = "This board is too large to solve, so it has no par."


class Waypoint(NamedTuple):
    """A position on a route, and how it was come to."""

    cell: int
    region: Region
    heading: Move
    is_bomb: bool


class Search:
    """Dijkstra's search over every move, and every bomb that breaks something.

    A position is the ship's cell and the region about it: aiming is free. Each is packed into one
    number, since the collector would stall a frame to walk through as many tuples.
    """

    def __init__(self, board: Board, state: State) -> None:
        self.board, self._state = board, state
        self.costs = {state.cell: 0}
        self._regions = [state.region]
        self._numbers = {state.region: 0}
        self._links: dict[int, int] = {}
        """The position before each, then a bit for a bomb and two for the heading."""

    def positions(self, limit: int) -> Iterator[tuple[int, int, Region]]:
        """Each that costs no more than the limit, cheapest first, with its cell and region."""
        grid, costs, links = self.board.neighbours, self.costs, self._links
        waiting = defaultdict(list, {0: [*costs]})
        armed: defaultdict[int, list[int]] = defaultdict(list)
        while (waiting or armed) and (cost := min(*waiting, *armed, ANY_COST)) <= limit:
            bombed = (there for here in armed.pop(cost, ()) for there in self._bombs(here, cost))
            for here in itertools.chain(waiting.pop(cost, ()), bombed):
                if costs[here] < cost:
                    continue
                cell, region = self._unpack(here)
                yield here, cell, region
                armed[cost + BOMB_COST].append(here)
                for heading, landing, price, _, _, after, _ in exits(grid, region, cell):
                    total = cost + price
                    if total <= limit and region.tiles[landing] not in SOLID:
                        there = landing + (here - cell if after is region else self._number(after))
                        if total < costs.get(there, ANY_COST):
                            costs[there] = total
                            links[there] = here << _LINK_BITS | _HEADING_NUMBERS[heading]
                            waiting[total].append(there)

    def home(self, limit: int) -> Task[int | Unsolved]:
        for count, (position, cell, region) in enumerate(self.positions(limit), 1):
            if region.is_home(cell):
                return position
            if limit == ANY_COST and (count == MOST_POSITIONS or len(self._regions) > MOST_REGIONS):
                return Unsolved.TOO_LARGE
            if count % POSITIONS_PER_PAUSE == 0:
                yield
        return Unsolved.NO_WAY

    def trail(self, position: int) -> list[Waypoint]:
        """From the first position to this one."""
        trail = []
        while (link := self._links.get(position)) is not None:
            trail.append(Waypoint(*self._unpack(position), _HEADINGS[link & 3], bool(link & _BOMB)))
            position = link >> _LINK_BITS
        return [Waypoint(*self._unpack(position), self._state.facing, is_bomb=False), *trail[::-1]]

    def route_to(self, position: int) -> Route:
        state, moves = self._state, []
        for waypoint in self.trail(position)[1:]:
            presses = bombing(state, waypoint.heading) if waypoint.is_bomb else [waypoint.heading]
            state = play(self.board, state, presses)
            moves += presses
        return Route(self.costs[position], tuple(moves))

    def _bombs(self, here: int, cost: int) -> Iterator[int]:
        """The new positions that a bomb leads to. They are made only once their cost is reached."""
        cell, region = self._unpack(here)
        for heading, ahead in self.board.neighbours[cell].items():
            if region.tiles[ahead] in BREAKABLE:
                there = cell + self._number(region.without(chain(self.board, ahead)))
                if cost < self.costs.get(there, ANY_COST):
                    self.costs[there] = cost
                    self._links[there] = here << _LINK_BITS | _BOMB | _HEADING_NUMBERS[heading]
                    yield there

    def _number(self, region: Region) -> int:
        number = self._numbers.setdefault(region, len(self._regions) << _CELL_BITS)
        if len(self._numbers) > len(self._regions):
            self._regions.append(region)
        return number

    def _unpack(self, position: int) -> tuple[int, Region]:
        return position & (1 << _CELL_BITS) - 1, self._regions[position >> _CELL_BITS]


def solve(
    board: Board, state: State | None = None, *, limit: int = ANY_COST
) -> Task[Route | Unsolved]:
    """The cheapest way home from a state (by default the start) that costs at most `limit`."""
    state = state or opening(board)
    if board.is_fixed:
        path = yield from cheapest(board, state)
        if path is None or path.cost > limit:
            return Unsolved.NO_WAY
        return Route(path.cost, tuple(moves_for(board, state, path.ways)))
    search = Search(board, state)
    home = yield from search.home(limit)
    return home if isinstance(home, Unsolved) else search.route_to(home)
