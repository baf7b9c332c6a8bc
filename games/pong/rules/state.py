"""What a match is made of: its tuning, its state, and the intents and events that go in and out.

The origin is the middle of the court, so the two sides are exact mirrors. Lengths are pixels of
the logical screen, with y downwards; speeds are per second; timers count steps.
"""

from dataclasses import dataclass, field
from enum import Enum
from random import Random
from typing import NamedTuple

LEFT, RIGHT = 0, 1
OUTWARD = (-1, 1)
"""The direction of each side's own goal."""


@dataclass(frozen=True, kw_only=True)
class Tuning:
    winning_score: int = 7
    winning_lead: int = 2
    tempo: float = 1.0
    """Scales every speed of the ball."""
    solo: bool = False
    """A wall stands in for the right player, and the first miss ends the run."""
    party: bool = False

    wall_y: float = 296
    paddle_x: float = 560
    goal_x: float = 652
    ball_radius: float = 13

    paddle_radius: float = 12
    paddle_length: float = 114
    paddle_speed: float = 780
    paddle_push: float = 150
    """Speed gained in a step: a tap nudges, and full speed takes about a tenth of a second."""
    paddle_brake: float = 390
    """Speed shed in a step."""

    serve_speed: float = 600
    serve_gain: float = 12
    """For each point played."""
    fastest_serve: float = 840
    hit_gain: float = 46
    top_speed: float = 1300
    """Of a plain return: a smash goes on top of it."""
    cue_steps: int = 54
    rest_steps: int = 42
    """Between a point and the next cue."""

    # A slope is the sine of the ball's angle to the length of the court.
    serve_slopes: tuple[float, float] = (0.1, 0.42)
    edge_slope: float = 0.819
    """55 degrees, from the very end of a paddle."""
    steepest: float = 0.866
    """60 degrees, whatever spin and bumpers do."""
    flat_centre: float = 0.14
    """The part of the paddle that returns the ball level."""
    flat_slope: float = 0.08
    most_flats: int = 3
    """Level returns in a row, after which the next is tipped to `nudge_slope`."""
    nudge_slope: float = 0.22

    spin: float = 1.05
    """Slope gained over one court's length of flight, off a paddle at full speed."""
    spin_fade: float = 0.9
    """The rate at which spin wears off, per court's length."""
    spin_grip: float = 0.3
    """The part of its full speed that a paddle must pass to put on any spin."""

    swing_steps: int = 7
    grace_steps: int = 3
    """A press this soon after the hit still smashes: people aim at the moment of the hit itself."""
    smash_boost: float = 1.42
    block_boost: float = 1.14
    """A smash that is returned comes back this much faster than a plain ball."""
    winded_steps: int = 40
    winded_size: float = 0.62
    winded_speed: float = 0.6
    resize_speed: float = 420

    solo_kick: float = 0.4
    """The most that the wall adds to a ball's slope, or takes off it."""
    solo_shrink: float = 0.01
    """Of the paddle's length, for each return."""
    solo_smallest: float = 0.4

    pickup_radius: float = 34
    pickup_steps: int = 130
    """Between one power-up and the next."""
    most_pickups: int = 3
    power_steps: int = 720
    grown_size: float = 1.55
    shrunk_size: float = 0.66
    most_balls: int = 5
    bumper_radius: float = 36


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
    size: float = 1.0
    resized: int = 0
    """Steps left until a power-up's `size` wears off."""
    shield: bool = False

    def copy(self) -> "Paddle":
        return Paddle(
            self.length,
            self.y,
            self.speed,
            self.swing,
            self.winded,
            self.size,
            self.resized,
            self.shield,
        )


@dataclass(slots=True)
class State:
    tuning: Tuning
    random: Random = field(compare=False, repr=False)
    paddles: list[Paddle]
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
    winner: int | None = None

    def copy(self) -> "State":
        return State(
            self.tuning,
            self.random,
            [paddle.copy() for paddle in self.paddles],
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
            self.winner,
        )

    def between(self, low: float, high: float) -> float:
        """The match's next random number."""
        return low + (high - low) * self.random.random()

    def toss(self) -> int:
        return -1 if self.random.random() < 0.5 else 1


class Intent(NamedTuple):
    move: float = 0.0
    """From -1, full speed up, to 1, full speed down."""
    smash: bool = False
    """True on the step of the press."""
