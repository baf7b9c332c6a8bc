"""What a heist is made of: a room, rivals with their habits, and a time to beat."""

from enum import Enum
from typing import NamedTuple

from games.chase.rules.room import Point, Room


class Habit(Enum):
    SLEEPS = "sleeps"
    PATROLS = "patrols"
    """Walks from mark to mark."""
    WATCHES = "watches"
    """Sits on its first mark, and looks at each of the others in turn."""
    HOUNDS = "hounds"
    """Always knows where the thief is."""
    BURGLES = "burgles"
    """Does the stealing, so the player does the chasing."""


class Rival(NamedTuple):
    name: str
    kind: int
    habit: Habit
    tell: str
    """Its habit, as the player is told it."""
    pace: float
    """Its top speed, as a share of its kind's."""
    stroll: float = 150
    """Its speed when it is not chasing, in pixels a second."""
    sight: float = 280
    spread: float = 0.82
    """The cosine of the angle that it sees to each side."""
    pause: float = 0.8
    """Seconds that it spends on each mark, or as a burglar on each fish."""
    patience: float = 1.5
    """Seconds that it chases a thief that it cannot see."""
    springs: bool = True
    """Whether it lunges, or as a cat pounces."""
    windup: float = 0.36
    """Seconds that it crouches first."""
    looks_back: bool = False
    smells: bool = False
    """No box hides the thief from it."""


class Post(NamedTuple):
    rival: Rival
    marks: tuple[Point, ...]
    """It starts on the first."""


class Heist(NamedTuple):
    room: Room
    kind: int
    """The player's animal."""
    posts: tuple[Post, ...]
    exit: Point
    par: int
    """Seconds for the third star."""
    lives: int
    """The thief's."""
    pace: float
    """How much faster than usual the rivals run, and a burglar eats."""
    lesson: str
    """What it teaches, or nothing."""

    @property
    def hunting(self) -> bool:
        return self.posts[0].rival.habit is Habit.BURGLES
