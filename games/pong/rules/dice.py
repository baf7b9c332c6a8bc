"""Seeded chance, from arithmetic that comes out the same on every platform."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

Thing = TypeVar("Thing")


class Dice:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random()

    def chance(self, part: float) -> bool:
        return self._random() < part

    def toss(self) -> int:
        return -1 if self.chance(0.5) else 1

    def pick(self, things: Sequence[Thing]) -> Thing:
        return things[int(self._random() * len(things))]

    def normal(self) -> float:
        """Near enough a standard normal."""
        return (self._random() + self._random() + self._random() - 1.5) * 2
