"""The five things that a pilot can do, and what they cost, in the classic and the puzzle."""

from enum import StrEnum

MOVE_COST = 1
BOMB_COST = 20


class Move(StrEnum):
    """The letters are what a saved flight is written in."""

    UP = "u"
    RIGHT = "r"
    DOWN = "d"
    LEFT = "l"
    BOMB = "b"


HEADINGS = {Move.UP: (0, -1), Move.RIGHT: (1, 0), Move.DOWN: (0, 1), Move.LEFT: (-1, 0)}
"""Each steering move's step, in columns and rows."""
