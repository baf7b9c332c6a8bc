"""What a step reports, for sounds, effects and the status line."""

from enum import Enum
from typing import NamedTuple

from games.chase.rules.room import Point
from games.chase.rules.state import Animal, Phase, Power


class Deed(Enum):
    LEAPT = "leapt"
    LANDED = "landed"
    CROUCHED = "crouched"
    LUNGED = "lunged"
    SPRAWLED = "sprawled"
    SKIDDED = "skidded"
    BONKED = "bonked"
    BOUNCED = "bounced"
    FLAPPED = "flapped"
    SLIPPED = "slipped"
    NIBBLED = "nibbled"
    STOLE = "stole"
    CAUGHT = "caught"
    BOWLED_OVER = "bowled over"
    LIFTED = "lifted"
    DROPPED = "dropped"
    HID = "hid"
    CREAKED = "creaked"
    NUDGED = "nudged"
    SMASHED = "smashed"
    WONDERED = "wondered"
    SPOTTED = "spotted"


class Did(NamedTuple):
    """Something that an animal did, or had done to it."""

    deed: Deed
    who: int
    """Its place in `State.animals`."""
    at: Point


class Powered(NamedTuple):
    power: Power
    who: int
    """The animal that the power acts on."""
    at: Point


class Entered(NamedTuple):
    phase: Phase


Event = Did | Powered | Entered


def did(deed: Deed, animal: Animal) -> Did:
    return Did(deed, animal.who, (animal.x, animal.y))
