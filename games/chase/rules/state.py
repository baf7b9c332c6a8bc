"""What a match is made of: its set-up, its state, the intents that drive it and its events."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, NamedTuple

from games.chase.rules.room import Point, Room
from games.chase.rules.tuning import TUNING, Build, Tuning

CAT: Final = 0
DOG: Final = 1
"""Kinds of animal, which are also their places in `State.animals`."""


class Mode(Enum):
    HEIST = "heist"
    """The cat steals fish and the dog chases."""
    REVENGE = "revenge"
    """The dog steals bones and the cat chases."""
    SURVIVAL = "survival"
    """One endless round, in which fish wind the clock and the dog keeps getting faster."""


class Phase(Enum):
    READY = "ready"
    PLAY = "play"
    CHEER = "cheer"
    OVER = "over"


class Pose(Enum):
    RUN = "run"
    CROUCH = "crouch"
    LUNGE = "lunge"
    SPRAWL = "sprawl"
    LEAP = "leap"
    SQUEEZE = "squeeze"
    TUMBLE = "tumble"
    GLOAT = "gloat"


class Power(Enum):
    GROW = "grow"
    SHRINK = "shrink"
    ZOOM = "zoom"
    BANANA = "banana"


class Ending(Enum):
    STOLEN = "stolen"
    CAUGHT = "caught"
    TIME = "time"


class Intent(NamedTuple):
    """The way to run, as a vector whose length is the share of top speed, and the one button."""

    x: float = 0.0
    y: float = 0.0
    act: bool = False


class Pickup(NamedTuple):
    power: Power
    at: Point


class Peel(NamedTuple):
    owner: int
    at: Point


@dataclass(frozen=True)
class Setup:
    rooms: tuple[Room, ...]
    """Played in turn, one a round."""
    mode: Mode = Mode.HEIST
    first_cat: int = 0
    """The seat that plays the cat in the first round."""
    tuning: Tuning = TUNING


@dataclass(slots=True)
class Animal:
    kind: int
    build: Build
    x: float
    y: float
    aim_x: float
    """The unit vector that it last meant to go along: the line of a leap or a lunge."""
    aim_y: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    pose: Pose = Pose.RUN
    pose_steps: int = 0
    """How many steps the pose lasts."""
    pose_age: int = 0
    travel: int = 0
    """How many of a leap's steps carry it forward."""
    recharge: float = 0.0
    """Seconds until the cat can leap again."""
    grace: float = 0.0
    bite: float = 0.0
    """Seconds spent on the treat under its nose."""
    power: Power | None = None
    power_left: float = 0.0
    skidding: bool = False

    def copy(self) -> "Animal":
        return Animal(
            self.kind, self.build, self.x, self.y, self.aim_x, self.aim_y, self.vx, self.vy,
            self.pose, self.pose_steps, self.pose_age, self.travel, self.recharge, self.grace,
            self.bite, self.power, self.power_left, self.skidding,
        )  # fmt: skip


@dataclass(slots=True)
class State:
    setup: Setup
    luck: tuple[float, ...]
    """Random numbers drawn from the seed, to be used in turn."""
    room: Room
    animals: tuple[Animal, Animal]
    draws: int = 0
    round: int = 0
    """Counted from 0."""
    wins: tuple[int, int] = (0, 0)
    """Rounds won by each seat."""
    phase: Phase = Phase.READY
    phase_time: float = 0.0
    clock: float = 0.0
    """Seconds left in the round."""
    played: float = 0.0
    """Seconds of play in the round."""
    lives: int = 0
    stolen: int = 0
    treats: tuple[Point, ...] = ()
    pickup: Pickup | None = None
    pickup_wait: float = 0.0
    peels: tuple[Peel, ...] = ()
    latch: float = 0.0
    """Seconds until the flaps open again."""
    ending: Ending | None = None

    def copy(self) -> "State":
        cat, dog = self.animals
        return State(
            self.setup, self.luck, self.room, (cat.copy(), dog.copy()), self.draws, self.round,
            self.wins, self.phase, self.phase_time, self.clock, self.played, self.lives,
            self.stolen, self.treats, self.pickup, self.pickup_wait, self.peels, self.latch,
            self.ending,
        )  # fmt: skip

    @property
    def thief(self) -> Animal:
        return self.animals[DOG if self.setup.mode is Mode.REVENGE else CAT]

    @property
    def hunter(self) -> Animal:
        return self.animals[1 - self.thief.kind]

    @property
    def goal(self) -> int | None:
        """How many treats win the round, if any number does."""
        if self.setup.mode is Mode.SURVIVAL:
            return None
        return self.room.bones if self.setup.mode is Mode.REVENGE else self.room.fish

    @property
    def round_winner(self) -> Animal:
        return self.thief if self.ending is Ending.STOLEN else self.hunter

    def seat_of(self, kind: int) -> int:
        return (kind + self.setup.first_cat + self.round) % 2

    def animal_in(self, seat: int) -> Animal:
        return self.animals[(seat + self.setup.first_cat + self.round) % 2]


class Deed(Enum):
    LEAPT = "leapt"
    LANDED = "landed"
    CROUCHED = "crouched"
    LUNGED = "lunged"
    SPRAWLED = "sprawled"
    SKIDDED = "skidded"
    BONKED = "bonked"
    BOUNCED = "bounced"
    FLAPPED = "flapped"
    SLIPPED = "slipped"
    NIBBLED = "nibbled"
    STOLE = "stole"
    CAUGHT = "caught"
    BOWLED_OVER = "bowled over"


class Did(NamedTuple):
    """Something that an animal did, or had done to it."""

    deed: Deed
    kind: int
    at: Point


class Powered(NamedTuple):
    power: Power
    kind: int
    """The animal that the power acts on."""
    at: Point


class Entered(NamedTuple):
    phase: Phase


Event = Did | Powered | Entered
