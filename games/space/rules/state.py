"""Where a flight stands."""

from enum import Enum, auto
from typing import NamedTuple

from games.space.rules.board import Board
from games.space.rules.moves import Move
from games.space.rules.region import Region
from games.space.rules.tiles import SOLID


class Ending(Enum):
    CRASHED = auto()
    HOME = auto()


class State(NamedTuple):
    cell: int
    region: Region
    facing: Move = Move.RIGHT
    score: int = 0
    ending: Ending | None = None

    def is_solid(self, cell: int) -> bool:
        return self.region.tiles[cell] in SOLID


def opening(board: Board) -> State:
    return State(board.start, board.region)
