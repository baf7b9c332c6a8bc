"""A whole animal: a body, a head and a hat, put together."""

import pygame

from games.chase.rules.tuning import CAT
from games.chase.view.art.bodies import FACINGS, body, is_mirrored, neck
from games.chase.view.art.coats import Outfit
from games.chase.view.art.heads import Mood, head
from games.shell.draw.cache import cached
from games.shell.draw.pen import Point, clear_surface
from games.shell.draw.sprites import Blit

TO_VIEWER = FACINGS // 4
AWAY = (8, 9, 10)
"""The facings that show the back of the head."""
FIGURE = 150
"""The side of a square that holds any pose."""
WAIST = 30
"""The height of that square's middle above the feet."""
PORTRAIT = 96

Layers = list[Blit]


def face(
    kind: int, outfit: Outfit, mood: Mood, gaze: int, zoom: float, at: Point, ears_up: bool = False
) -> Layers:
    """A head and its hat, around a point."""
    x, y = round(at[0]), round(at[1])
    mood = Mood.CALM if gaze in AWAY else mood
    picture, (left, top) = head(kind, outfit.coat_of(kind), mood, gaze, zoom, ears_up)
    layers: Layers = [(picture, (x + left, y + top))]
    if outfit.hat:
        from games.chase.view.art.hats import hat

        worn, rise = hat(outfit.hat, zoom, is_mirrored(gaze)), 15 if kind == CAT else 18
        layers.append((worn, (x - worn.width // 2, y - round(rise * zoom) - worn.height // 2)))
    return layers


def head_spot(kind: int, stance: str, frame: int, facing: int, zoom: float, feet: Point) -> Point:
    x, y = neck(kind, stance, frame, facing)
    return round(feet[0]) + round(x * zoom), round(feet[1]) + round(y * zoom)


def trunk(
    kind: int, outfit: Outfit, stance: str, frame: int, facing: int, zoom: float, feet: Point
) -> Layers:
    picture, (left, top) = body(kind, outfit.coat_of(kind), stance, frame, facing, zoom)
    return [(picture, (round(feet[0]) + left, round(feet[1]) + top))]


def figure(
    kind: int, outfit: Outfit, stance: str, frame: int, facing: int, mood: Mood, zoom: float
) -> pygame.Surface:
    """One pose as one picture, with its waist in the middle."""
    picture = clear_surface((round(FIGURE * zoom),) * 2)
    feet = picture.width / 2, picture.height / 2 + WAIST * zoom
    back = trunk(kind, outfit, stance, frame, facing, zoom, feet)
    front = face(
        kind, outfit, mood, facing, zoom, head_spot(kind, stance, frame, facing, zoom, feet)
    )
    picture.fblits(front + back if facing in AWAY else back + front)
    return picture


@cached
def portrait(kind: int, outfit: Outfit, mood: Mood, width: int) -> pygame.Surface:
    """A face about this wide, in the middle of a larger picture that has room for any hat."""
    zoom = width / (50 if kind == CAT else 56)
    picture = clear_surface((round(PORTRAIT * zoom),) * 2)
    picture.fblits(face(kind, outfit, mood, TO_VIEWER, zoom, picture.get_rect().center))
    return picture
