"""What a move did."""

from typing import NamedTuple

from games.space.rules.moves import Move
from games.space.rules.region import Exit
from games.space.rules.state import State


class Turned(NamedTuple):
    heading: Move


class Flew(NamedTuple):
    way: Exit


class Crashed(NamedTuple):
    rock: int


class Bombed(NamedTuple):
    broken: tuple[int, ...]
    """The cells that it cleared, in the order that they go off."""


Event = Turned | Flew | Crashed | Bombed


class Beat(NamedTuple):
    """One move, for the picture to catch up with."""

    before: State
    event: Event
    after: State
