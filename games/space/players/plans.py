"""Simple plans that a maze must defeat. Each gives its score, or None if it never gets home."""

from collections.abc import Iterator

from games.space.players.survey import Bombs, cheapest, moves_for
from games.space.players.work import Task
from games.space.rules.board import Board
from games.space.rules.moves import HEADINGS
from games.space.rules.region import Exit
from games.space.rules.state import Ending, State, opening
from games.space.rules.step import play
from games.space.rules.tiles import DUST, IRON, SOLID


def head_straight(board: Board) -> int | None:
    """Always steer towards the base, and bomb whatever is in the way."""
    for state in _straight_flight(board):
        if state.ending is Ending.HOME:
            return state.score
    return None


def never_bomb(board: Board) -> int | None:
    """At each fork take the way that points most nearly home. Dead ends are undone, for nothing."""
    seen = set()
    forks = [(board.start, 0)]
    while forks:
        cell, score = forks.pop()
        if cell == board.base:
            return score
        if cell not in seen:
            seen.add(cell)
            ways = [way for way in _homeward(board, cell) if board.tiles[way.landing] not in SOLID]
            forks += [(way.landing, score + way.cost) for way in reversed(ways)]
    return None


def bomb_first_wall(board: Board) -> Task[int | None]:
    """Head straight, bomb the first rock in the way, then fly the best route that needs no more."""
    for state in _straight_flight(board):
        if DUST in state.region.tiles or state.ending:
            rest = yield from cheapest(board, state, Bombs.NONE)
            return state.score + rest.cost if rest else None
    return None


def scores(board: Board) -> Task[list[int]]:
    """The scores of those simple plans that get home."""
    found = [head_straight(board)]
    yield
    found.append(never_bomb(board))
    yield
    found.append((yield from bomb_first_wall(board)))
    return [score for score in found if score is not None]


def _straight_flight(board: Board) -> Iterator[State]:
    state = opening(board)
    seen = set()
    while state.cell not in seen and not state.ending:
        seen.add(state.cell)
        ways = [way for way in _homeward(board, state.cell) if board.tiles[way.landing] != IRON]
        if not ways:
            return
        state = play(board, state, moves_for(board, state, ways[:1]))
        yield state


def _homeward(board: Board, cell: int) -> list[Exit]:
    """A cell's exits, those that point most nearly at the base first."""
    (x, y), (base_x, base_y) = board.place(cell), board.place(board.base)

    def astray(way: Exit) -> int:
        across, down = HEADINGS[way.heading]
        return across * (x - base_x) + down * (y - base_y)

    return sorted(board.exits(cell), key=astray)
