"""One-colour icons, drawn on a 24-unit square around the origin."""

from collections.abc import Callable
from typing import Literal

import pygame

from games.shell.draw.cache import cached
from games.shell.draw.palette import CREAM, Colour, fade
from games.shell.draw.pen import Pen, star_points

Icon = Literal[
    "up", "down", "left", "right", "play", "pause", "close", "star", "lock", "gear",
    "sound", "muted", "fullscreen", "undo", "redo", "pencil", "copy", "bulb", "erase",
    "check", "flame", "share", "list", "flag",
]  # fmt: skip

STROKE = 3.2
ARROW_TURNS = {"right": 0, "down": 90, "left": 180, "up": 270}


@cached
def icon(name: Icon, size: int, colour: Colour = CREAM) -> pygame.Surface:
    pen = Pen((24, 24), zoom=size / 24, centred=True, matte=colour)
    with pen.moved(turn=ARROW_TURNS.get(name, 0), flip=name == "redo"):
        _DRAWINGS[name](pen, colour)
    return pen.finish()


def _chevron(pen: Pen, colour: Colour) -> None:
    pen.line(colour, [(-3, -7), (4, 0), (-3, 7)], 4)


def _play(pen: Pen, colour: Colour) -> None:
    pen.polygon(colour, [(-4.5, -7), (7.5, 0), (-4.5, 7)], rounding=2)


def _pause(pen: Pen, colour: Colour) -> None:
    for left in (-7.5, 2):
        pen.rect(colour, (left, -8.5, 5.5, 17), 2)


def _close(pen: Pen, colour: Colour) -> None:
    for side in (-7, 7):
        pen.line(colour, [(side, -7), (-side, 7)], 4)


def _star(pen: Pen, colour: Colour) -> None:
    pen.polygon(colour, star_points((0, 0.9), 10.2, 4.9), rounding=1.6)


def _lock(pen: Pen, colour: Colour) -> None:
    pen.arc(colour, (0, -4), 4.8, 2.8, (150, 390))
    pen.rect(colour, (-8.5, -2.5, 17, 13), 3)
    pen.circle(fade(colour, 0), (0, 4), 2.2)


def _gear(pen: Pen, colour: Colour) -> None:
    for tooth in range(4):
        with pen.moved(turn=45 * tooth):
            pen.rect(colour, (-2.4, -11, 4.8, 22), 1.5)
    pen.circle(colour, (0, 0), 8.2)
    pen.circle(fade(colour, 0), (0, 0), 3.6)


def _speaker(pen: Pen, colour: Colour) -> None:
    cone = [(-10, -3), (-6.5, -3), (-1.5, -7.5), (-1.5, 7.5), (-6.5, 3), (-10, 3)]
    pen.polygon(colour, cone, rounding=1.2)


def _sound(pen: Pen, colour: Colour) -> None:
    _speaker(pen, colour)
    for radius in (5, 10):
        pen.arc(colour, (0, 0), radius, 2.4, (-45, 45))


def _muted(pen: Pen, colour: Colour) -> None:
    _speaker(pen, colour)
    with pen.moved(7, 0, scale=0.55):
        _close(pen, colour)


def _fullscreen(pen: Pen, colour: Colour) -> None:
    for corner in range(4):
        with pen.moved(turn=90 * corner):
            pen.line(colour, [(-8.5, -3.5), (-8.5, -8.5), (-3.5, -8.5)], STROKE)


def _undo(pen: Pen, colour: Colour) -> None:
    pen.arc(colour, (2.5, 2.5), 6.5, STROKE, (-90, 90))
    pen.line(colour, [(2.5, 9), (-3, 9)], STROKE)
    pen.line(colour, [(2.5, -4), (-6, -4)], STROKE)
    pen.polygon(colour, [(-9.5, -4), (-4.5, -8.5), (-4.5, 0.5)], rounding=1.2)


def _pencil(pen: Pen, colour: Colour) -> None:
    with pen.moved(turn=45):
        pen.polygon(colour, [(-2.4, -5), (2.4, -5), (2.4, 7), (0, 11), (-2.4, 7)], rounding=1)
        pen.rect(colour, (-3.4, -12, 6.8, 4.5), 1.8)


def _copy(pen: Pen, colour: Colour) -> None:
    pen.line(colour, [(-8.5, 4), (-8.5, -9), (3, -9)], 2.6)
    pen.rect(colour, (-4.5, -5, 14, 15.5), 2.5)


def _bulb(pen: Pen, colour: Colour) -> None:
    pen.circle(colour, (0, -3.5), 7.5)
    pen.rect(colour, (-4, 0, 8, 6), 1.5)
    pen.line(colour, [(-2.2, 9.2), (2.2, 9.2)], 3)


def _erase(pen: Pen, colour: Colour) -> None:
    pen.polygon(colour, [(-10, 0), (-4, -6.5), (9.5, -6.5), (9.5, 6.5), (-4, 6.5)], rounding=1.5)
    for side in (-3, 3):
        pen.line(fade(colour, 0), [(2.5 + side, -3), (2.5 - side, 3)], 2.2)


def _check(pen: Pen, colour: Colour) -> None:
    pen.line(colour, [(-8, 1), (-2.5, 6.5), (8, -6)], 4.2)


def _flame(pen: Pen, colour: Colour) -> None:
    pen.circle(colour, (0, 3.4), 8)
    pen.polygon(colour, [(-7, 1.5), (-5.5, -5), (-3, -2), (1.5, -10.5), (7, 1)], rounding=0.9)
    pen.circle(fade(colour, 0), (0, 6), 3.2)
    pen.polygon(fade(colour, 0), [(-2.8, 4.6), (0.4, -0.2), (2.9, 4.8)])


def _share(pen: Pen, colour: Colour) -> None:
    pen.line(colour, [(-8.5, 1), (-8.5, 9), (8.5, 9), (8.5, 1)], STROKE)
    pen.line(colour, [(0, 3), (0, -8)], STROKE)
    pen.line(colour, [(-4.8, -4.6), (0, -9.4), (4.8, -4.6)], STROKE)


def _list(pen: Pen, colour: Colour) -> None:
    for y in (-7, 0, 7):
        pen.circle(colour, (-8, y), 2.2)
        pen.line(colour, [(-1.5, y), (9, y)], STROKE)


def _flag(pen: Pen, colour: Colour) -> None:
    pen.line(colour, [(-7, -9.5), (-7, 10)], STROKE)
    pen.polygon(colour, [(-7, -9), (9, -9), (5, -3.5), (9, 2), (-7, 2)], rounding=1)


_DRAWINGS: dict[str, Callable[[Pen, Colour], None]] = {
    **dict.fromkeys(ARROW_TURNS, _chevron),
    "play": _play,
    "pause": _pause,
    "close": _close,
    "star": _star,
    "lock": _lock,
    "gear": _gear,
    "sound": _sound,
    "muted": _muted,
    "fullscreen": _fullscreen,
    "undo": _undo,
    "redo": _undo,
    "pencil": _pencil,
    "copy": _copy,
    "bulb": _bulb,
    "erase": _erase,
    "check": _check,
    "flame": _flame,
    "share": _share,
    "list": _list,
    "flag": _flag,
}
