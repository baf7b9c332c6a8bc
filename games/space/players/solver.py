"""The exact solver. A board that changes is searched position by position, cheapest first."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from games.space.players.survey import cheapest, moves_for
from games.space.players.work import Work
from games.space.rules.board import Board
from games.space.rules.layout import Layout, exits
from games.space.rules.moves import Move
from games.space.rules.state import State, opening
from games.space.rules.step import bombing, chain, play
from games.space.rules.tiles import BREAKABLE, SOLID
from games.space.rules.tuning import BOMB_COST

MOST_POSITIONS = 30_000
"""A search gives up after looking at this many, which bounds its time and memory."""
POSITIONS_PER_PAUSE = 24
ANY_COST = 10**9

Position = tuple[int, Layout]
"""The ship's cell, and the board about it. Aiming is free, so its heading does not count."""


class Route(NamedTuple):
    cost: int
    moves: tuple[Move, ...]


class Unsolved(Enum):
    NO_WAY = "There is no way to the base."
    TOO_LARGE = "This board is too large to solve, so it has no par."


class Link(NamedTuple):
    """How a position is best reached."""

    cost: int
    source: Position | None = None
    heading: Move = Move.RIGHT
    is_bomb: bool = False


class Search:
    """Dijkstra's search over every move, and every bomb that breaks something."""

    def __init__(self, board: Board, state: State) -> None:
        self.board, self._state = board, state
        self.links: dict[Position, Link] = {(state.cell, state.layout): Link(0)}

    def positions(self, limit: int) -> Iterator[Position]:
        """Each that can be reached for no more than the limit, cheapest first."""
        board, grid, links = self.board, self.board.neighbours, self.links
        waiting = defaultdict(list, {0: [*links]})
        while waiting:
            cost = min(waiting)
            for here in waiting.pop(cost):
                if links[here].cost < cost:
                    continue
                yield here
                cell, layout = here
                tiles = layout.tiles
                onward = [
                    ((way.landing, way.after), cost + way.cost, way.heading, False)
                    for way in exits(grid, layout, cell)
                    if tiles[way.landing] not in SOLID
                ]
                for heading, ahead in grid[cell].items():
                    if tiles[ahead] in BREAKABLE:
                        bombed = cell, layout.without(chain(board, ahead))
                        onward.append((bombed, cost + BOMB_COST, heading, True))
                for there, total, heading, is_bomb in onward:
                    if total <= limit and ((link := links.get(there)) is None or total < link.cost):
                        links[there] = Link(total, here, heading, is_bomb)
                        waiting[total].append(there)

    def home(self, limit: int) -> Work[Position | Unsolved]:
        for count, (cell, layout) in enumerate(self.positions(limit), 1):
            if layout.is_home(cell):
                return cell, layout
            if count == MOST_POSITIONS:
                return Unsolved.TOO_LARGE
            if count % POSITIONS_PER_PAUSE == 0:
                yield
        return Unsolved.NO_WAY

    def trail(self, position: Position) -> list[Position]:
        """From the first position to this one."""
        trail = [position]
        while source := self.links[trail[-1]].source:
            trail.append(source)
        return trail[::-1]

    def route_to(self, position: Position) -> Route:
        state, moves = self._state, []
        for link in map(self.links.__getitem__, self.trail(position)[1:]):
            presses = bombing(state, link.heading) if link.is_bomb else [link.heading]
            state = play(self.board, state, presses)
            moves += presses
        return Route(self.links[position].cost, tuple(moves))


def solve(
    board: Board, state: State | None = None, *, limit: int = ANY_COST
) -> Work[Route | Unsolved]:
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
