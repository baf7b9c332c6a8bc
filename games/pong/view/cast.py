"""Who stands at each end of the court."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from games.pong.players.ladder import Rung
from games.pong.view.art.faces import PLAYERS, RIVAL_FACES, Face, Mood, draw_face
from games.shell.draw.pen import clear_surface
from games.shell.draw.sprites import Sprites, paint
from games.shell.draw.viewport import px

FACE_SIZES = {Mood.GLAD: 100, Mood.SAD: 64}
"""On the results, in the screen's units."""


class Contestant(NamedTuple):
    name: str
    face: Face
    rung: Rung | None = None
    """None for a person."""


def as_person(name: str, side: int) -> Contestant:
    return Contestant(name, PLAYERS[side])


def as_bot(rung: Rung) -> Contestant:
    return Contestant(rung.rival.name, RIVAL_FACES[rung.rival.name], rung)


def line_up(cast: Sequence[Contestant], *, glad: Sequence[bool]) -> pygame.Surface:
    """Side by side on one floor, the winner the larger."""
    moods = [Mood.GLAD if pleased else Mood.SAD for pleased in glad]
    sizes = [px(FACE_SIZES[mood]) for mood in moods]
    picture, sprites, left = clear_surface((sum(sizes), max(sizes))), Sprites(), 0
    for contestant, mood, size in zip(cast, moods, sizes, strict=True):
        at = left + size / 2, picture.height - size / 2
        draw_face(sprites, contestant.face, at, size, mood, (0, 0.6))
        left += size
    paint(picture, sprites)
    return picture
