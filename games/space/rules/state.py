"""Where a flight stands."""

from enum import Enum, auto
from typing import NamedTuple

from games.space.rules.board import Board
from games.space.rules.layout import Layout
from games.space.rules.moves import Move
from games.space.rules.tiles import SOLID


class Ending(Enum):
    CRASHED = auto()
    HOME = auto()


class State(NamedTuple):
    cell: int
    layout: Layout
    facing: Move = Move.RIGHT
    score: int = 0
    ending: Ending | None = None

    def is_solid(self, cell: int) -> bool:
        return self.layout.tiles[cell] in SOLID


def opening(board: Board) -> State:
    return State(board.start, board.layout)
