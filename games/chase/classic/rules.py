"""The classic rules: the cat runs on the keys, and the dog is wherever the pointer is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.shell.steps import STEP, STEP_RATE, clamp

Point = tuple[float, float]


@dataclass(frozen=True)
class Tuning:
    """Lengths are in field units."""

    width: int = 800
    height: int = 600
    radius: int = 20
    cat_speed: float = 600
    """Per second, along each axis."""
    cat_start: Point = (100, 100)
    dog_start: Point = (700, 500)


TUNING = Tuning()


class Intent(NamedTuple):
    x: float = 0
    """The cat's way along each axis, from -1 to 1."""
    y: float = 0
    pointer: Point | None = None
    """Where the dog's pointer is, once it has moved."""
    swept: bool = False
    """It slid there from where the dog was, unlike a finger that has just come down."""


class Caught(NamedTuple):
    seconds: float


@dataclass(slots=True)
class State:
    cat: Point = TUNING.cat_start
    dog: Point = TUNING.dog_start
    steps: int = 0
    caught: bool = False

    @property
    def seconds(self) -> float:
        return self.steps / STEP_RATE

    def copy(self) -> "State":
        return State(self.cat, self.dog, self.steps, self.caught)


def step(state: State, intents: Sequence[Intent]) -> list[Caught]:
    """Advance one step. The intents are the cat's, then the dog's."""
    if state.caught:
        return []
    cat, dog = intents
    radius, stride = TUNING.radius, TUNING.cat_speed * STEP
    state.steps += 1
    was = state.dog[0] - state.cat[0], state.dog[1] - state.cat[1]
    state.cat = (
        clamp(state.cat[0] + clamp(cat.x, -1, 1) * stride, radius, TUNING.width - radius),
        clamp(state.cat[1] + clamp(cat.y, -1, 1) * stride, radius, TUNING.height - radius),
    )
    if dog.pointer is not None:
        x, y = dog.pointer
        state.dog = (clamp(x, 0, TUNING.width), clamp(y, 0, TUNING.height))
    dx, dy = state.dog[0] - state.cat[0], state.dog[1] - state.cat[1]
    state.caught = dx * dx + dy * dy <= 4 * radius * radius
    if dog.swept and not state.caught:
        dx, dy = _closest(was, (dx, dy))
        if dx * dx + dy * dy <= 4 * radius * radius:
            state.dog, state.caught = (state.cat[0] + dx, state.cat[1] + dy), True
    return [Caught(state.seconds)] if state.caught else []


def _closest(start: Point, end: Point) -> Point:
    """The point of a line that is nearest the origin."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    part = clamp(-(start[0] * dx + start[1] * dy) / (dx * dx + dy * dy or 1), 0, 1)
    return start[0] + dx * part, start[1] + dy * part
