"""A voyage: named boards in sectors of six, flown in order."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from games.space.rules.board import Board

PER_SECTOR = 6
OPEN_AHEAD = 2
"""Unfinished boards that are open at once, so that one hard board never bars the way."""


class Level(NamedTuple):
    name: str
    """A save knows it by this, so no two in any voyage share one."""
    par: int
    picture: str
    tip: str = ""
    """In it, `{steer}` stands for how to steer with the device in use."""

    @property
    def board(self) -> Board:
        return Board.parse(self.picture)


class Voyage:
    def __init__(self, title: str, sectors: Mapping[str, Sequence[Level]]) -> None:
        self.title = title
        self.sectors = tuple(sectors)
        self.levels = tuple(level for sector in sectors.values() for level in sector)

    def is_open(self, number: int, done: Container[str]) -> bool:
        skipped = sum(level.name not in done for level in self.levels[:number])
        return skipped < OPEN_AHEAD or self.levels[number].name in done

    def waiting(self, done: Container[str]) -> int | None:
        """The first board that is not yet flown."""
        return next((at for at, level in enumerate(self.levels) if level.name not in done), None)
