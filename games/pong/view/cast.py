"""Who stands at each end of the court."""

from typing import NamedTuple

from games.pong.players.ladder import Rival
from games.pong.view.art.faces import PLAYERS, RIVAL_FACES, Face


class Contestant(NamedTuple):
    name: str
    face: Face
    rival: Rival | None = None
    """None for a person."""


def as_person(name: str, side: int) -> Contestant:
    return Contestant(name, PLAYERS[side])


def as_bot(rival: Rival) -> Contestant:
    return Contestant(rival.name, RIVAL_FACES[rival.name], rival)
