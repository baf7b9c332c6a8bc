"""The daily: two minutes in one room, under a twist. The date chooses both."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from games.chase.rules.maps import rooms
from games.chase.rules.state import Contest, Terms
from games.chase.rules.tuning import CAT, DOG, TUNING, Tuning

ROOMS = ("Lounge", "Kitchen", "Garden", "Hall", "Playroom")
"""By name, so that a room that somebody adds changes nobody's daily."""
USUAL = replace(TUNING, round_time=120, dog=replace(TUNING.dog, speed=340))


class Twist(NamedTuple):
    name: str
    words: str
    tuning: Tuning
    thief: int = CAT


TWISTS = (
    Twist(
        "Spring Heels", "Your leap is back in under a second.", replace(USUAL, leap_recharge=0.9)
    ),
    Twist(
        "Ice Rink",
        "The whole floor is slippery.",
        replace(USUAL, cat=replace(USUAL.cat, grip=1150), dog=replace(USUAL.dog, grip=560)),
    ),
    Twist("Toy Box", "Power-ups come thick and fast.", replace(USUAL, pickup_wait=1.0)),
    Twist(
        "Fast Food",
        "A fish takes one gulp, and the dog is at full speed.",
        replace(USUAL, cat=replace(USUAL.cat, bite_time=0.15), dog=TUNING.dog),
    ),
    Twist(
        "Dog's Dinner",
        "You are the dog, stealing bones.",
        replace(USUAL, dog=TUNING.dog, prowl_pace=0.6),
        DOG,
    ),
    Twist(
        "Rocket Dog",
        "His lunge is twice as long, and so is his flop.",
        replace(USUAL, lunge_time=0.56, sprawl_time=1.6),
    ),
    Twist(
        "Zoomies",
        "Everybody runs a third faster.",
        replace(
            USUAL,
            cat=replace(USUAL.cat, speed=425),
            dog=replace(USUAL.dog, speed=450, grip=1330),
        ),
    ),
    Twist("Last Fish", "Only one fish is out at a time.", replace(USUAL, treats_out=1)),
)


def twist_for(day: date) -> Twist:
    return TWISTS[day.toordinal() % len(TWISTS)]


def rules_for(day: date) -> Terms:
    """Eight twists and five rooms meet in every way over forty days."""
    twist, name = twist_for(day), ROOMS[day.toordinal() % len(ROOMS)]
    room = next((room for room in rooms() if room.name == name), rooms()[0])
    return Terms((room,), Contest.DAILY, twist.thief, twist.tuning, twist.thief)
