"""Every number of a match.

Lengths are the court's own units, of which it is 1,120 from paddle to paddle. Speeds are per
second, and timers count steps.
"""

from dataclasses import dataclass
from enum import Enum, Flag, auto


class Rule(Enum):
    """What a rival's home court does to the ball. The values are used in saves and links."""

    WIND = "wind"
    TIDE = "tide"
    SLIDER = "slider"
    WHIRLPOOL = "whirlpool"
    BRICKS = "bricks"
    PORTALS = "portals"


class Shot(Flag):
    """How a ball was hit, and what has happened to it since."""

    PLAIN = 0
    WIDE = auto()
    CURVE = auto()
    SMASH = auto()
    COUNTER = auto()
    """The return of a smash."""
    LONG = auto()
    """Late in a long rally."""
    BANK = auto()
    """Off a side wall."""
    REBOUND = auto()
    """Sent back at its hitter by something on the court."""
    PORTAL = auto()


@dataclass(frozen=True, kw_only=True)
class Tuning:
    winning_score: int = 7
    winning_lead: int = 2
    tempo: float = 1.0
    """Scales every speed of the ball."""
    solo: bool = False
    """A wall stands in for the right player, and the first miss ends the run."""
    party: bool = False
    drill: Shot | None = None
    """Balls are fed to the left player alone, who scores by playing this shot."""
    seconds: int = 0
    """If set, the clock ends the match, and not the score."""
    rule: Rule | None = None
    strength: float = 1.0
    """Of the court's rule."""
    help_size: float = 1.0
    """Scales the left paddle."""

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
    wide_slope: float = 0.4
    """From which a shot counts as wide."""
    long_rally: int = 8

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
    most_shields: int = 3
    bumper_radius: float = 36

    wind: float = 0.26
    """Slope gained over one court's length of flight."""
    whirl: float = 1.15
    """The same, within the whirlpool."""
    whirl_radius: float = 170
    tide_rise: float = 10
    """How far each side wall comes in with each hit."""
    highest_tide: float = 80
    tide_speeds: tuple[float, float] = (40, 150)
    """Coming in, and going out."""
    block_radius: float = 13
    """Half the thickness of the sliding wall, and of a brick."""
    slider_length: float = 110
    slider_speed: float = 130
    slider_gap: float = 40
    """Between a side wall and the sliding wall, where that turns back."""
    brick_length: float = 62
    brick_places: tuple[float, ...] = (105, 175, 245)
    """Either side of the serve's spot."""
    brick_pairs: float = 1.9
    """Times the strength, rounded."""
    portal_radius: float = 36
    portal_places: tuple[float, float] = (110, 190)

    point_worth: int = 10
    """Against the clock, where a return is worth one."""

    @property
    def seats(self) -> int:
        return 1 if self.solo or self.drill else 2

    @property
    def counted(self) -> bool:
        """It is played for a score, and not to beat the other side."""
        return self.solo or self.seconds > 0
