"""A match's luck: drawn once from its seed and used in turn, so that a state copies cheaply."""

from random import Random

from games.chase.rules.state import State

LUCK_LENGTH = 127


def luck_from(seed: int) -> tuple[float, ...]:
    dice = Random(seed)
    return tuple(dice.random() for _ in range(LUCK_LENGTH))


def roll(state: State, choices: int) -> int:
    state.draws += 1
    return int(state.luck[state.draws % LUCK_LENGTH] * choices)
