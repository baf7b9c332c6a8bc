"""What a match is made of: its state, and the intents that go in.

The origin is the middle of the court, so the two sides are exact mirrors. x runs from the left
player's goal to the right player's, whichever way a screen shows it.
"""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from games.pong.rules.tuning import Shot, Tuning
from games.shell.dice import Dice

LEFT, RIGHT = 0, 1
OUTWARD = (-1, 1)
"""The direction of each side's own goal."""


class Power(Enum):
    MULTIBALL = "Multiball"
    GROW = "Big paddle"
    SHRINK = "Shrink ray"
    BUMPERS = "Bumpers"
    SHIELD = "Shield"


class Pickup(NamedTuple):
    power: Power
    x: float
    y: float
    born: int
    """The step at which it appeared."""


class Bumper(NamedTuple):
    x: float
    y: float


class Block(NamedTuple):
    """A brick or the sliding wall. It stands on the line of the net."""

    y: float
    length: float


@dataclass(slots=True)
class Ball:
    number: int
    """Tells balls apart from one step to the next."""
    x: float
    y: float
    heading: int
    """-1 leftwards, 1 rightwards."""
    slope: float
    pace: float
    """The speed that the rally has reached."""
    boost: float = 1.0
    spin: float = 0.0
    hitter: int | None = None
    hit_at: int = 0
    """The step of its last hit."""
    flats: int = 0
    flight: int = 0
    """Goes up whenever something other than a side wall changes the ball's course."""
    shot: Shot = Shot.PLAIN

    @property
    def speed(self) -> float:
        return self.pace * self.boost

    def copy(self) -> "Ball":
        return Ball(
            self.number,
            self.x,
            self.y,
            self.heading,
            self.slope,
            self.pace,
            self.boost,
            self.spin,
            self.hitter,
            self.hit_at,
            self.flats,
            self.flight,
            self.shot,
        )


@dataclass(slots=True)
class Paddle:
    length: float
    y: float = 0.0
    speed: float = 0.0
    swing: int = 0
    """Steps left in which a hit is a smash."""
    winded: int = 0
    """Steps left of being short and slow, after a swing that met nothing."""
    grown: int = 0
    shrunk: int = 0
    """Steps left of each power-up."""
    shields: int = 0

    def copy(self) -> "Paddle":
        return Paddle(
            self.length,
            self.y,
            self.speed,
            self.swing,
            self.winded,
            self.grown,
            self.shrunk,
            self.shields,
        )


@dataclass(slots=True)
class State:
    tuning: Tuning
    dice: Dice = field(compare=False, repr=False)
    paddles: list[Paddle]
    edge: float
    """From the middle of the court to each side wall, which the tide moves."""
    balls: list[Ball] = field(default_factory=list)
    scores: tuple[int, int] = (0, 0)
    steps: int = 0
    wait: int = 0
    """Steps left until the serve."""
    rally: int = 0
    longest_rally: int = 0
    fastest_ball: float = 0.0
    balls_made: int = 0
    pickups: tuple[Pickup, ...] = ()
    bumpers: tuple[Bumper, ...] = ()
    bumper_steps: int = 0
    flow: int = 1
    """Which way the wind blows, the whirlpool turns, the wall slides or a drill wants the ball."""
    blocks: tuple[Block, ...] = ()
    portal: float = 0.0
    """How far each portal is from the middle, if there are any."""
    returns: int = 0
    """By the left player."""
    winner: int | None = None

    def copy(self) -> "State":
        return State(
            self.tuning,
            self.dice,
            [paddle.copy() for paddle in self.paddles],
            self.edge,
            [ball.copy() for ball in self.balls],
            self.scores,
            self.steps,
            self.wait,
            self.rally,
            self.longest_rally,
            self.fastest_ball,
            self.balls_made,
            self.pickups,
            self.bumpers,
            self.bumper_steps,
            self.flow,
            self.blocks,
            self.portal,
            self.returns,
            self.winner,
        )


class Intent(NamedTuple):
    move: float = 0.0
    """From -1, full speed up, to 1, full speed down."""
    smash: bool = False
    """True on the step of the press."""
