"""What a match is made of: its set-up, its state and the intents that drive it."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from games.chase.rules.heist import Heist, Post
from games.chase.rules.room import Point, Room
from games.chase.rules.tuning import CAT, DOG, TUNING, Build, Tuning


class Contest(Enum):
    MATCH = "match"
    """Rounds, with the players swapping animals after each."""
    SURVIVAL = "survival"
    """One endless round, in which fish wind the clock and the dog keeps getting faster."""
    DAILY = "daily"
    """One round that always lasts its time, in which a catch costs treats."""
    HEIST = "heist"
    """A level of the campaign, against rivals that the rules play."""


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


class Alert(Enum):
    """What a rival in a heist is up to."""

    ASLEEP = "asleep"
    ROUTINE = "routine"
    CURIOUS = "curious"
    CHASING = "chasing"
    RETURNING = "returning"


class Intent(NamedTuple):
    """The way to run, as a vector whose length is the share of top speed, and the one button."""

    x: float = 0.0
    y: float = 0.0
    act: bool = False


STILL = Intent()


class Pickup(NamedTuple):
    power: Power
    at: Point


class Peel(NamedTuple):
    owner: int
    at: Point


class Vase(NamedTuple):
    """One that has been nudged."""

    at: Point
    nudged_from: Point
    fuse: float
    """Seconds until it falls, and 0 once it has."""


@dataclass(frozen=True)
class Terms:
    rooms: tuple[Room, ...]
    """Played in turn, one a round."""
    contest: Contest = Contest.MATCH
    first_cat: int = 0
    """The seat that plays the cat in the first round."""
    tuning: Tuning = TUNING
    thief: int = CAT
    """The kind of animal that steals."""
    heist: Heist | None = None


@dataclass(slots=True)
class Mind:
    """What a rival in a heist knows and wants."""

    post: Post
    alert: Alert
    target: Point
    """Where it is going, or what it is watching."""
    gaze: Point
    """A unit vector."""
    alarm: float = 0.0
    """From 0 to 1, at which a sleeper wakes and a watcher gives chase."""
    wait: float = 0.0
    """Seconds until it moves on."""
    mark: int = 0
    """Which of its post's marks it is walking to or watching."""
    way: Point | None = None
    """The next corner on its route, until it thinks again."""

    def copy(self) -> "Mind":
        return Mind(
            self.post, self.alert, self.target, self.gaze, self.alarm, self.wait, self.mark,
            self.way,
        )  # fmt: skip


@dataclass(slots=True)
class Animal:
    who: int
    """Its place in `State.animals`."""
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
    laden: bool = False
    """It is carrying the heavy treat."""
    mind: Mind | None = None

    def copy(self) -> "Animal":
        return Animal(
            self.who, self.kind, self.build, self.x, self.y, self.aim_x, self.aim_y, self.vx,
            self.vy, self.pose, self.pose_steps, self.pose_age, self.travel, self.recharge,
            self.grace, self.bite, self.power, self.power_left, self.skidding, self.laden,
            self.mind and self.mind.copy(),
        )  # fmt: skip


@dataclass(slots=True)
class State:
    terms: Terms
    luck: tuple[float, ...]
    """Random numbers drawn from the seed, to be used in turn."""
    room: Room
    animals: tuple[Animal, ...]
    """A cat, a dog, and in a heist any further rivals."""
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
    catches: int = 0
    heavy: Point | None = None
    """Which of the treats must be carried out, while it lies on the floor."""
    vases: tuple[Vase, ...] = ()

    def copy(self) -> "State":
        animals = tuple([animal.copy() for animal in self.animals])
        return State(
            self.terms, self.luck, self.room, animals, self.draws, self.round,
            self.wins, self.phase, self.phase_time, self.clock, self.played, self.lives,
            self.stolen, self.treats, self.pickup, self.pickup_wait, self.peels, self.latch,
            self.ending, self.catches, self.heavy, self.vases,
        )  # fmt: skip

    @property
    def thief(self) -> Animal:
        return self.animals[self.terms.thief]

    @property
    def hunter(self) -> Animal:
        return self.animals[1 - self.terms.thief]

    @property
    def goal(self) -> int | None:
        """How many treats win the round, if any number does."""
        if self.terms.contest in (Contest.SURVIVAL, Contest.DAILY):
            return None
        return self.room.bones if self.terms.thief == DOG else self.room.fish

    @property
    def round_winner(self) -> Animal:
        """The daily always runs out of time, and there any haul is a win."""
        hauled = self.terms.contest is Contest.DAILY and self.stolen > 0
        return self.thief if hauled or self.ending is Ending.STOLEN else self.hunter

    def seat_of(self, kind: int) -> int:
        return (kind + self.terms.first_cat + self.round) % 2

    def animal_in(self, seat: int) -> Animal:
        return self.animals[(seat + self.terms.first_cat + self.round) % 2]
