"""The daily match, which follows from its date alone."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from games.pong.rules.tuning import Rule, Tuning

TWO_MINUTES = Tuning(seconds=120, rest_steps=20)
TWISTS = {
    "Beach ball": replace(TWO_MINUTES, ball_radius=26, hit_gain=70),
    "Short paddles": replace(TWO_MINUTES, paddle_length=84),
    "Power-ups": replace(TWO_MINUTES, party=True),
    "Express": replace(TWO_MINUTES, tempo=1.2),
    "Double spin": replace(TWO_MINUTES, spin=2.1),
    "Big hitters": replace(TWO_MINUTES, paddle_length=150, hit_gain=120),
    "Tiny ball": replace(TWO_MINUTES, ball_radius=9),
}


class Day(NamedTuple):
    twist: str
    tuning: Tuning
    seed: int


def day(when: date) -> Day:
    """Seven twists and six courts come round together every six weeks, with new serves."""
    number = when.toordinal()
    twist, rule = list(TWISTS)[number % len(TWISTS)], list(Rule)[number % len(Rule)]
    return Day(twist, replace(TWISTS[twist], rule=rule), number)
