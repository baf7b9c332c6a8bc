"""Boards generated ahead of need, in spare frame time, so that play starts without a wait."""

from functools import lru_cache

from games.space.boards.generator import Grade, generate
from games.space.players.solver import Work
from games.space.rules.board import Board


class Order:
    def __init__(self, seed: int, grade: Grade) -> None:
        self._work = generate(seed, grade)
        self._board: Board | None = None

    def fill(self) -> Work[Board]:
        """Carry on from wherever the work has got to. Any number of callers may share it."""
        while self._board is None:
            try:
                next(self._work)
            except StopIteration as done:
                self._board = done.value
            yield
        return self._board


order = lru_cache(maxsize=8)(Order)
