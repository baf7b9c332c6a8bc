"""What the solver makes of a drawing."""

from typing import NamedTuple

from games.space.players.solver import Route, Unsolved, solve
from games.space.players.work import Task
from games.space.rules.board import Board, BoardError
from games.space.rules.events import Beat
from games.space.rules.state import opening
from games.space.rules.step import beats_of


class Verdict(NamedTuple):
    title: str
    sentence: str
    is_playable: bool = False
    beats: tuple[Beat, ...] = ()
    """The best route."""


THINKING = Verdict("Par ...", "Par is still being worked out.")


def judge(board: Board) -> Task[Verdict]:
    try:
        board.check()
    except BoardError as error:
        return Verdict("No par", str(error))
    best = yield from solve(board)
    if isinstance(best, Route):
        par, beats = f"Par {best.cost}", tuple(beats_of(board, opening(board), best.moves))
        return Verdict(par, par, is_playable=True, beats=beats)
    if best is Unsolved.TOO_LARGE:
        return Verdict("Par unknown", best.value, is_playable=True)
    return Verdict("No par", best.value)
