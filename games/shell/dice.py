"""Seeded chance, from the one random stream that Python keeps the same everywhere.

Every daily and challenge rests on how these fall.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

Thing = TypeVar("Thing")


class Dice:
    def __init__(self, seed: int) -> None:
        self.roll = Random(seed).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.roll()

    def below(self, limit: int) -> int:
        return int(self.roll() * limit)

    def chance(self, part: float) -> bool:
        return self.roll() < part

    def toss(self) -> int:
        return -1 if self.chance(0.5) else 1

    def pick(self, things: Sequence[Thing]) -> Thing:
        return things[self.below(len(things))]

    def shuffled(self, things: Sequence[Thing]) -> list[Thing]:
        return sorted(things, key=lambda _: self.roll())

    def normal(self) -> float:
        """Near enough a standard normal."""
        return (self.roll() + self.roll() + self.roll() - 1.5) * 2
