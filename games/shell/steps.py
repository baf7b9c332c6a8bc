"""Fixed steps: what rules, controllers and views agree on. Knows no display, clock or device."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic, Protocol, Self, TypeVar

STEP_RATE = 60
"""Steps per second."""
STEP = 1 / STEP_RATE
"""Seconds per step."""


class Copyable(Protocol):
    def copy(self) -> Self:
        """A snapshot that later steps leave alone."""


State = TypeVar("State", bound=Copyable)
Intent = TypeVar("Intent")
Event = TypeVar("Event")
Seen = TypeVar("Seen")


class Simulation(Generic[State, Intent, Event]):
    """A game's rules with a controller, person or bot, in each seat."""

    def __init__(
        self,
        state: State,
        rules: Callable[[State, Sequence[Intent]], list[Event]],
        controllers: Sequence[Callable[[State], Intent]],
    ) -> None:
        self.state = state
        self.before = state.copy()
        self.rules = rules
        self.controllers = controllers

    def step(self) -> list[Event]:
        """Advance one step, keeping the previous state in `before` for views to blend from."""
        self.before = self.state.copy()
        return self.rules(self.state, [control(self.state) for control in self.controllers])


class Delay(Generic[Seen]):
    """A bot's reaction time: hands back what it was shown `seconds` ago."""

    def __init__(self, seconds: float) -> None:
        self._seen: deque[Seen] = deque(maxlen=round(seconds * STEP_RATE) + 1)

    def __call__(self, now: Seen) -> Seen:
        self._seen.append(now)
        return self._seen[0]


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, part: float) -> float:
    return start + (end - start) * part
