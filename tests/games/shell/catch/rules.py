"""Move a basket under a falling star. The first miss ends the game."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.shell.steps import STEP, clamp


@dataclass(frozen=True)
class Tuning:
    width: float = 1280
    floor: float = 640
    basket_speed: float = 900
    """Units a second."""
    basket_reach: float = 80
    fall_speed: float = 300
    """Units a second, at first."""
    fall_gain: float = 20
    """More for each star caught."""


TUNING = Tuning()


@dataclass(slots=True)
class State:
    chance: random.Random
    basket: float = TUNING.width / 2
    x: float = TUNING.width / 2
    y: float = 0
    score: int = 0
    over: bool = False

    def copy(self) -> "State":
        return replace(self)


class Intent(NamedTuple):
    move: float


class Caught(NamedTuple):
    x: float


class Dropped(NamedTuple):
    score: int


Event = Caught | Dropped


def new_game(seed: int) -> State:
    return State(random.Random(seed))


def step(state: State, intents: Sequence[Intent]) -> list[Event]:
    if state.over:
        return []
    move = clamp(intents[0].move, -1, 1) * TUNING.basket_speed * STEP
    state.basket = clamp(state.basket + move, 0, TUNING.width)
    state.y += (TUNING.fall_speed + TUNING.fall_gain * state.score) * STEP
    if state.y < TUNING.floor:
        return []
    if abs(state.x - state.basket) > TUNING.basket_reach:
        state.over = True
        return [Dropped(state.score)]
    caught = Caught(state.x)
    state.score += 1
    state.x, state.y = state.chance.random() * TUNING.width, 0
    return [caught]
