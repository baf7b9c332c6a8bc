"""Every number that shapes a match. Lengths are in pixels of the room, times in seconds."""

from dataclasses import dataclass
from typing import Final

CAT: Final = 0
DOG: Final = 1
"""Kinds of animal. The first of each kind has that place in `State.animals`."""


@dataclass(frozen=True)
class Build:
    """How one animal handles."""

    radius: float
    speed: float
    """Top running speed, per second."""
    grip: float
    """The most its velocity can change, per second squared."""
    wet_grip: float
    rug_grip: float
    bite_time: float
    """How long it must stand still to steal a treat."""


@dataclass(frozen=True)
class Tuning:
    cat: Build = Build(radius=18, speed=320, grip=3800, wet_grip=1150, rug_grip=3800, bite_time=0.6)
    dog: Build = Build(radius=24, speed=410, grip=1000, wet_grip=420, rug_grip=740, bite_time=0.6)

    leap_speed: float = 520
    leap_steps: int = 22
    longest_leap_steps: int = 31
    """A leap stretches this far to clear furniture."""
    leap_recharge: float = 2.4
    prowl_pace: float = 0.79
    """The cat's speed and grip when it does the chasing, as a share of the usual."""
    flap_speed: float = 430
    flap_latch: float = 3.0
    """How long the flaps stay shut after use, so that none is a place to hide."""

    crouch_time: float = 0.24
    crouch_turn: float = 0.08
    """How far the line can swing in a step of the crouch, in radians."""
    lunge_speed: float = 1000
    lunge_time: float = 0.28
    lunge_reach: float = 12
    """Added to the dog's reach by its outstretched paws."""
    sprawl_time: float = 0.8
    slide_grip: float = 1500
    """How fast an animal that is off its feet slows down, per second squared."""

    rug_speed: float = 130
    bonk_speed: float = 260
    """Meeting furniture faster than this is a bump worth hearing."""
    bounce_speed: float = 620
    bounce_time: float = 0.25

    lives: int = 3
    tumble_speed: float = 560
    tumble_time: float = 0.5
    gloat_time: float = 1.3
    grace_time: float = 2.0

    treats_out: int = 3
    treat_reach: float = 40
    still_speed: float = 70
    """Slower than this counts as standing still."""

    pickup_wait: float = 6.0
    pickup_reach: float = 22
    power_time: float = 4.0
    grown_size: float = 1.5
    shrunk_size: float = 0.6
    shrunk_pace: float = 0.75
    zoom_pace: float = 1.3
    peel_gap: float = 0.9
    """Time between the peels that a banana's owner drops."""
    peel_reach: float = 12
    slip_time: float = 0.8

    ready_time: float = 3.0
    round_time: float = 48.0
    cheer_time: float = 2.6
    rounds_to_win: int = 3

    survival_time: float = 20.0
    """The clock at the start of a survival run, and the most that it can hold."""
    survival_bonus: float = 5.0
    survival_pace: float = 0.72
    """The dog's speed and grip at the start of a run, as a share of the usual."""
    survival_ramp: float = 0.005
    """What that share gains each second."""
    fastest_pace: float = 1.6

    catch_cost: int = 1
    """Treats that a catch takes back in a daily."""

    exit_reach: float = 44
    laden_pace: float = 0.66
    vase_reach: float = 54
    vase_fuse: float = 1.3
    """How long a vase wobbles, which is the thief's time to get clear."""
    earshot: float = 200
    """How near a sleeper hears paws."""
    stir_time: float = 0.62
    """How much running within earshot wakes it."""
    settle_time: float = 1.1
    thump: float = 0.6
    """How much of the way to waking a landing within earshot takes it."""
    creak_carry: float = 450
    bark_carry: float = 400
    crash_carry: float = 900
    notice_time: float = 0.3
    """How long a rival must see the thief before it gives chase."""
    nose: float = 76
    """How near it notices the thief whichever way it is looking."""
    chase_sight: float = 520
    gaze_turn: float = 0.065
    """Radians a step."""
    search_time: float = 2.6
    shy: float = 125
    """How near a burglar lets the dog walk."""
    homing: float = 0.75
    """The cosine of the angle within which a lunge at a burglar finds its own line."""


TUNING = Tuning()
