"""Portraits of the players and their rivals: drawn once for each mood, with eyes that move."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

import pygame

from games.shell.draw.cache import cached
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    INK,
    LILAC,
    MINT,
    SKY,
    SUN,
    TANGERINE,
    WHITE,
    Colour,
    fade,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import Pen, Point, arc_points
from games.shell.draw.sprites import Sprites

SIZE = 112
"""Design units across a portrait, ears and hats included."""
SIDES = (-1, 1)


class Mood(Enum):
    CALM = auto()
    BLINKING = auto()
    FIERCE = auto()
    GLAD = auto()
    SAD = auto()


class Face(NamedTuple):
    colour: Colour
    """Also that of its paddle."""
    head: Callable[[Pen, Colour], None]
    eye: Point
    """The middle of the eye on the right of the picture."""
    eye_radius: float
    mouth_y: float
    beak: bool = False
    droop: float = 0.0
    """How far the eyelids hang when calm, from 0 to 1."""


def draw_face(
    sprites: Sprites, face: Face, at: Point, size: int, mood: Mood, gaze: Point = (0, 0)
) -> None:
    """`gaze` is the direction in which it looks, each part from -1 to 1."""
    zoom = size / SIZE
    head, pupil, lids = portrait(face, mood, size)
    sprites.put(head, at)
    if mood in (Mood.GLAD, Mood.BLINKING):
        return
    (x, y), roam = face.eye, face.eye_radius * 0.36
    for side in SIDES:
        spot = side * x + gaze[0] * roam, y + gaze[1] * roam
        sprites.put(pupil, (at[0] + spot[0] * zoom, at[1] + spot[1] * zoom))
    sprites.put(lids, at)


@cached
def portrait(face: Face, mood: Mood, size: int) -> tuple[pygame.Surface, ...]:
    """The head, a pupil, and the eyelids that go over the pupils."""
    zoom, radius = size / SIZE, face.eye_radius
    head = Pen((SIZE, SIZE), zoom=zoom, centred=True)
    lids = Pen((SIZE, SIZE), zoom=zoom, centred=True)
    face.head(head, face.colour)
    with head.moved(0, face.mouth_y):
        (_beak if face.beak else _mouth)(head, mood)
    for side in SIDES:
        x, y = side * face.eye[0], face.eye[1]
        with head.moved(x, y, flip=side < 0), lids.moved(x, y, flip=side < 0):
            _eye(head, lids, face, mood)
    pupil = Pen((2 * radius, 2 * radius), zoom=zoom, centred=True)
    pupil.circle(INK, (0, 0), radius * 0.6)
    pupil.circle(WHITE, (-radius * 0.2, -radius * 0.22), radius * 0.19)
    return head.finish(), pupil.finish(), lids.finish()


def _eye(head: Pen, lids: Pen, face: Face, mood: Mood) -> None:
    radius = face.eye_radius
    if mood is Mood.GLAD:
        head.arc(INK, (0, radius * 0.4), radius * 0.75, 3.6, (195, 345))
        return
    if mood is Mood.BLINKING:
        head.arc(INK, (0, -radius * 0.3), radius * 0.8, 3.2, (25, 155))
        return
    head.circle(shade(face.colour, 0.45), (0, 0), radius + 1.2)
    head.circle(WHITE, (0, 0), radius)
    tilt = {Mood.FIERCE: -20, Mood.SAD: 22}.get(mood, 0)
    if tilt or face.droop:
        half = 100 * max(face.droop, 0.66 if tilt else 0)
        lid = arc_points((0, 0), radius + 0.6, 270 + tilt - half, 270 + tilt + half)
        lids.polygon(shade(face.colour, 0.14), lid)
        lids.line(INK, [lid[0], lid[-1]], 2.8)
    if mood is Mood.SAD:
        x, y = radius * 0.7, radius + 6
        lids.blob(tint(SKY, 0.5), [(x, y - 7), (x + 3.4, y + 1), (x, y + 4), (x - 3.4, y + 1)])


def _mouth(pen: Pen, mood: Mood) -> None:
    if mood is Mood.GLAD:
        pen.polygon(INK, arc_points((0, -2), 10.5, 0, 180), rounding=1.5)
        pen.ellipse(CORAL, (0, 5.4), (6, 3.4))
    elif mood is Mood.SAD:
        pen.arc(INK, (0, 9), 8.5, 3, (220, 320))
    elif mood is Mood.FIERCE:
        pen.rect(INK, (-11, -3, 22, 10), 5)
        pen.rect(WHITE, (-9, -1, 18, 6), 3)
        for x in (-3, 3):
            pen.line(INK, [(x, -1), (x, 5)], 1)
    else:
        pen.arc(INK, (0, -6), 10, 3, (40, 140))


def _beak(pen: Pen, mood: Mood) -> None:
    gape = {Mood.GLAD: 7, Mood.SAD: 3}.get(mood, 0)
    pen.polygon(shade(TANGERINE, 0.25), [(-6, 0), (6, 0), (0, 8 + gape)], rounding=2)
    if gape:
        pen.polygon(INK, [(-5, 1), (5, 1), (0, 5 + gape)])
    pen.polygon(TANGERINE, [(-8, -2), (0, -6), (8, -2), (0, 4)], rounding=2)


def _skull(pen: Pen, colour: Colour, centre: Point, radii: Point) -> None:
    """An oval lit from the upper left."""
    (x, y), (across, down) = centre, radii
    pen.ellipse(shade(colour, 0.2), centre, radii)
    pen.ellipse(colour, (x - 1.8, y - 2.6), (across - 2.4, down - 3))
    pen.ellipse(tint(colour, 0.4), (x - across * 0.46, y - down * 0.66), (8, 4), turn=-32)


def _cheeks(pen: Pen, x: float, y: float) -> None:
    for side in SIDES:
        pen.ellipse(fade(mix(CORAL, WHITE, 0.15), 0.6), (side * x, y), (6.5, 4.2))


def _sweatband(pen: Pen, colour: Colour) -> None:
    for turn in (-28, 4, 34):
        with pen.moved(0, -28, turn=turn):
            pen.ellipse(shade(colour, 0.2), (0, -10), (5.5, 12))
    _skull(pen, colour, (0, 7), (42, 40))
    for turn in (-35, 20):
        with pen.moved(-38, -11, turn=turn):
            pen.ellipse(shade(CREAM, 0.15), (-8, 0), (9, 4.5))
    pen.line(CREAM, [(-35, -13), (0, -19), (35, -13)], 12, smooth=True)
    pen.line(CORAL, [(-38, -12.5), (0, -19), (38, -12.5)], 3.4, smooth=True)
    _cheeks(pen, 28, 21)


def _cap(pen: Pen, colour: Colour) -> None:
    _skull(pen, colour, (0, 7), (42, 40))
    pen.circle(SUN, (0, -44), 4.5)
    pen.polygon(CREAM, arc_points((0, -6), 37, 195, 345), rounding=1.5)
    pen.polygon(SUN, [(0, -43), (13, -32), (16, -15), (-16, -15), (-13, -32)])
    pen.line(shade(SUN, 0.15), [(-52, -11), (-20, -16), (36, -14)], 8, smooth=True)
    _cheeks(pen, 28, 21)


def _chick(pen: Pen, colour: Colour) -> None:
    for side in SIDES:
        pen.ellipse(shade(colour, 0.2), (side * 41, 22), (7, 14), turn=side * 35)
    _skull(pen, colour, (0, 10), (40, 38))
    with pen.moved(5, -17, turn=13):
        cracks = [(x, 2 if index % 2 else -7) for index, x in enumerate(range(30, -31, -10))]
        pen.polygon(CREAM, [*arc_points((0, -3), 30, 185, 355), *cracks], rounding=1.2)
        for x, y, radius in ((-12, -20, 3), (8, -24, 2.2), (16, -14, 3.2)):
            pen.circle(mix(CREAM, TANGERINE, 0.35), (x, y), radius)
    _cheeks(pen, 28, 22)


def _frog(pen: Pen, colour: Colour) -> None:
    pen.rect(shade(colour, 0.12), (-20, -30, 40, 24))
    for side in SIDES:
        pen.circle(shade(colour, 0.12), (side * 23, -15), 19)
    _skull(pen, colour, (0, 14), (50, 33))
    with pen.inside():
        pen.ellipse(tint(colour, 0.55), (0, 44), (38, 19))
    for side in SIDES:
        pen.circle(colour, (side * 23 - 1, -16), 17)
        pen.circle(shade(colour, 0.5), (side * 4.5, 5), 1.6)
    pen.ellipse(shade(colour, 0.42), (2, -35), (25, 6.5), turn=-7)
    for turn in (-58, 58, -28, 28, 0):
        with pen.moved(2, -35, turn=turn - 7):
            pen.ellipse(tint(CORAL, 0.65 - abs(turn) / 130), (0, -9), (4.6, 10))
    _cheeks(pen, 35, 13)


def _fox(pen: Pen, colour: Colour) -> None:
    for side in SIDES:
        with pen.moved(flip=side < 0):
            pen.polygon(shade(colour, 0.15), [(10, -22), (38, -49), (40, -4)], rounding=4)
            pen.polygon(shade(colour, 0.72), [(21, -22), (35, -38), (36, -14)], rounding=2)
            pen.polygon(CREAM, [(30, 0), (52, 15), (42, 19), (45, 27), (6, 42)], rounding=2)
    _skull(pen, colour, (0, 7), (41, 36))
    for side in SIDES:
        with pen.moved(flip=side < 0):
            pen.blob(CREAM, [(-3, 22), (12, 16), (30, 12), (43, 14), (32, 33), (12, 44), (-3, 44)])
    pen.line(shade(colour, 0.4), [(2, -26), (-4, -19), (4, -17), (-1, -10)], 2.8)
    pen.polygon(INK, [(-3.6, 18), (3.6, 18), (0, 21.5)], rounding=2.6)


def _octopus(pen: Pen, colour: Colour) -> None:
    for side in SIDES:
        with pen.moved(flip=side < 0):
            arm = [(22, 22), (37, 35), (48, 28), (47, 15)]
            pen.line(shade(colour, 0.25), arm, 11, smooth=True)
            pen.line(shade(colour, 0.15), [(10, 26), (13, 43), (24, 48), (30, 44)], 11, smooth=True)
            for sucker in ((38, 37), (47, 31), (14, 46), (23, 50)):
                pen.circle(tint(colour, 0.5), sucker, 1.9)
    _skull(pen, colour, (0, -3), (39, 39))
    beret = mix(LILAC, INK, 0.35)
    with pen.moved(12, -36, turn=17):
        pen.line(beret, [(0, -8), (2, -15)], 4)
        pen.ellipse(shade(beret, 0.3), (0, 4), (23, 7))
        pen.ellipse(beret, (0, -1), (30, 9.5))
    for x, y, radius in ((-30, -10, 3), (-24, -17, 2), (31, -9, 2.4)):
        pen.circle(shade(colour, 0.16), (x, y), radius)


def _bear(pen: Pen, colour: Colour) -> None:
    muzzle = mix(colour, CREAM, 0.7)
    for side in SIDES:
        pen.circle(shade(colour, 0.2), (side * 33, -29), 16)
        pen.circle(mix(colour, muzzle, 0.5), (side * 33, -29), 8.5)
    _skull(pen, colour, (0, 7), (47, 42))
    pen.ellipse(muzzle, (0, 25), (22, 18))
    pen.polygon(INK, [(-5, 13), (5, 13), (0, 17)], rounding=3.4)
    for side in SIDES:
        pen.line(shade(colour, 0.7), [(side * 9, -13), (side * 28, -19)], 6.5)
    for turn in (-35, 40):
        with pen.moved(34, 17, turn=turn):
            pen.rect(CREAM, (-9, -3, 18, 6), 2.5)


def _owl(pen: Pen, colour: Colour) -> None:
    for side in SIDES:
        tuft = [(side * 14, -24), (side * 46, -38), (side * 40, 0)]
        pen.polygon(shade(colour, 0.32), tuft, rounding=3)
    _skull(pen, colour, (0, 9), (44, 40))
    for side in SIDES:
        pen.circle(tint(colour, 0.62), (side * 18, 5), 20)
    for x, y in ((-16, 34), (0, 38), (16, 34)):
        pen.arc(shade(colour, 0.35), (x, y), 4.5, 2, (20, 160))
    crown = [(-15, -27), (-19, -47), (-8, -39), (0, -51), (8, -39), (19, -47), (15, -27)]
    pen.polygon(SUN, crown, rounding=2)
    pen.line(shade(SUN, 0.18), [(-15, -27), (15, -27)], 4.5)
    pen.circle(CORAL, (0, -36), 3)


PLAYERS = (Face(SKY, _sweatband, (15, 5), 10.5, 26), Face(CORAL, _cap, (15, 5), 10.5, 26))
RIVAL_FACES = {
    "Pip": Face(SUN, _chick, (17, 8), 11, 23, beak=True),
    "Moss": Face(MINT, _frog, (23, -14), 12, 17, droop=0.85),
    "Ziggy": Face(TANGERINE, _fox, (18, 1), 9.5, 30, droop=0.58),
    "Inka": Face(tint(CORAL, 0.14), _octopus, (15, 1), 11, 21),
    "Bruno": Face(mix(mix(TANGERINE, CORAL, 0.3), INK, 0.2), _bear, (19, -3), 8.5, 29),
    "Nova": Face(LILAC, _owl, (18, 5), 13, 21, beak=True, droop=0.66),
}
