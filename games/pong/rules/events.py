"""What the rules report, for sound, effects and the status line."""

from typing import NamedTuple

from games.pong.rules.state import Power
from games.pong.rules.tuning import Shot


class Cued(NamedTuple):
    """The serve's direction is now on show."""

    receiver: int


class Served(NamedTuple):
    receiver: int


class Swung(NamedTuple):
    side: int


class Whiffed(NamedTuple):
    """A swing ended without meeting a ball."""

    side: int


class Hit(NamedTuple):
    side: int
    x: float
    y: float
    rally: int
    curved: bool


class Smashed(NamedTuple):
    """Follows a `Hit`, at once or within a few steps."""

    side: int
    x: float
    y: float


class Bounced(NamedTuple):
    """Off a side wall, the solo wall or the back of a paddle's end."""

    x: float
    y: float


class Bumped(NamedTuple):
    x: float
    y: float
    """The bumper's centre."""


class Blocked(NamedTuple):
    """By the sliding wall."""

    x: float
    y: float


class Shattered(NamedTuple):
    y: float
    """The brick's centre."""


class Warped(NamedTuple):
    number: int
    """The ball's."""
    from_y: float
    y: float


class Passed(NamedTuple):
    """A ball has got by a paddle."""

    side: int
    shot: Shot
    served: bool
    by: float
    """How far beyond the paddle's reach."""
    winded: bool


class Judged(NamedTuple):
    """A ball of a drill has been returned: `good` if as asked."""

    good: bool
    x: float
    y: float


class Shielded(NamedTuple):
    side: int
    y: float


class Collected(NamedTuple):
    side: int
    power: Power
    x: float
    y: float


class Scored(NamedTuple):
    side: int
    y: float
    rally: int
    shot: Shot


class MatchPoint(NamedTuple):
    side: int


class Won(NamedTuple):
    side: int


Event = (
    Cued
    | Served
    | Swung
    | Whiffed
    | Hit
    | Smashed
    | Bounced
    | Bumped
    | Blocked
    | Shattered
    | Warped
    | Passed
    | Judged
    | Shielded
    | Collected
    | Scored
    | MatchPoint
    | Won
)
