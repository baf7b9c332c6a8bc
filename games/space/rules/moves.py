"""The five things that a pilot can do, in the classic and the puzzle."""

from enum import StrEnum


class Move(StrEnum):
    """The letters are what a saved flight is written in."""

    UP = "u"
    RIGHT = "r"
    DOWN = "d"
    LEFT = "l"
    BOMB = "b"


HEADINGS = {Move.UP: (0, -1), Move.RIGHT: (1, 0), Move.DOWN: (0, 1), Move.LEFT: (-1, 0)}
"""Each steering move's step, in columns and rows."""
