"""The start card's choices, and the match that they describe."""

import pygame

from games.chase.players.bot import LEVELS
from games.chase.players.tactics import Skill
from games.chase.rules import state
from games.chase.rules.maps import rooms
from games.chase.rules.tuning import CAT, DOG
from games.shell.commands import Command
from games.shell.game import Choice, Name, Setup

FRIEND, EVERY_ROOM = "A friend", "All in turn"
BOTS = {f"{skill.name} bot": skill for skill in LEVELS}
MOUSE_SEATS = {"Player 2": 1, "Player 1": 0, "The dog": None}
RETRY = Command("chase.retry", "Retry", pygame.KSCAN_R, "y")


def with_friend(setup: Setup) -> bool:
    return setup.picks.get("rival") == FRIEND


def alone(setup: Setup) -> bool:
    return not with_friend(setup)


def _room_names() -> list[str]:
    return [room.name for room in rooms()]


MATCH_OPTIONS = (
    Choice("rival", "Against", (FRIEND, *BOTS), default=next(iter(BOTS))),
    Choice("animal", "Start as", ("Cat", "Dog"), shown=alone),
    Choice("mouse", "Mouse", tuple(MOUSE_SEATS), shown=lambda it: with_friend(it) and it.has_mouse),
    Choice("room", "Room", lambda app: [EVERY_ROOM, *_room_names()]),
    Name(0, "Player 1", shown=with_friend),
    Name(1, "Player 2", shown=with_friend),
)
SURVIVAL_OPTIONS = (Choice("room", "Room", lambda app: _room_names()),)


def rules_for(setup: Setup, seed: int) -> state.Terms:
    """The seed picks the room that a tour of them all starts from."""
    picked = tuple(room for room in rooms() if room.name == setup.picks["room"])
    first = seed % len(rooms())
    first_cat = int(alone(setup) and setup.picks.get("animal") == "Dog")
    tour = picked or rooms()[first:] + rooms()[:first]
    contest = state.Contest.SURVIVAL if setup.mode.link == "survival" else state.Contest.MATCH
    thief = DOG if setup.mode.link == "revenge" else CAT
    return state.Terms(tour, contest, first_cat, thief=thief)


def bot_skill(setup: Setup) -> Skill | None:
    return BOTS.get(setup.picks["rival"])


def mouse_seat(setup: Setup) -> int | None:
    """Between friends. None if the mouse goes with the dog."""
    return MOUSE_SEATS[setup.picks["mouse"]]


def has_mouse(setup: Setup, seat: int, now: state.State) -> bool:
    owner = mouse_seat(setup)
    return seat == (now.seat_of(DOG) if owner is None else owner)
