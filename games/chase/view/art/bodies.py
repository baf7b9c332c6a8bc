"""The animals' bodies: a few jointed shapes in three dimensions, drawn from any side."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import pygame

from games.chase.rules.tuning import CAT
from games.chase.view.art.coats import OUTLINE, OUTLINE_WIDTH, PINK, Coat
from games.shell.draw.cache import cached
from games.shell.draw.palette import SKY, Colour
from games.shell.draw.pen import Pen, Point

Joint = tuple[float, float, float]
"""Forward, sideways and up from the floor under the animal's middle, for the cat."""

FACINGS = 12
"""Facing 0 is to the right, and they count clockwise."""
STRIDE_FRAMES = 6
FORESHORTENING = 0.55
DOG_SCALE = 1.24
GIRTH = 11.5


class Stance(NamedTuple):
    hip: Joint
    chest: Joint
    head: Joint
    front_paw: Joint
    """The right one. The left mirrors it, `stagger` further back."""
    hind_paw: Joint
    tail: tuple[Joint, Joint]
    """Its middle and its tip, from its root."""
    stagger: float = 0


class Part(NamedTuple):
    joints: Sequence[Joint]
    radius: float
    colour: Colour
    shade: Colour | None = None


class Sprite(NamedTuple):
    picture: pygame.Surface
    corner: tuple[int, int]
    """Its top left corner, in pixels from the point that it is drawn at."""

    def mirrored(self) -> "Sprite":
        flipped = pygame.transform.flip(self.picture, True, False)
        return Sprite(flipped, (-self.corner[0] - flipped.width, self.corner[1]))


def _stride(frame: int) -> Stance:
    angle = math.tau * frame / STRIDE_FRAMES
    reach, lift = math.cos(angle), math.sin(angle)
    air = 2.5 + 2.5 * reach
    return Stance(
        hip=(-10 - 2.5 * reach, 0, 18 + air + 2.5 * lift),
        chest=(7 + 2 * reach, 0, 18 + air - 2 * lift),
        head=(17 + 2 * reach, 0, 32 + air - 1.5 * lift),
        front_paw=(12 + 13 * reach, 6, 3 + air + 5 * max(-lift, 0) - 2 * max(lift, 0)),
        hind_paw=(-15 - 13 * reach, 6.5, 3 + air + 6 * max(lift, 0) - 2 * max(-lift, 0)),
        tail=((-11, 0, 6 - 3 * lift), (-21, 0, 14 + 6 * lift)),
        stagger=5,
    )


def _standing(wag: float) -> Stance:
    tail = (-9, 2 * wag, 9), (-7 + 4 * wag, 7 * wag, 23)
    return Stance((-10, 0, 19), (7, 0, 19), (14, 0, 35 + wag / 2), (10, 6, 3), (-13, 7, 3), tail, 3)


def _crouching(wag: float) -> Stance:
    tail = (-5, 3 * wag, 11), (-5 + 4 * wag, 8 * wag, 22)
    return Stance((-12, 2 * wag, 23), (5, 0, 13), (17, 0, 20), (21, 8, 3), (-13, 8, 3), tail, 2)


def _flying(pitch: float) -> Stance:
    hip, chest, head = (-13, 0, 17 - pitch), (9, 0, 17 + pitch), (22, 0, 28 + 1.5 * pitch)
    front, hind = (34, 6, 11 + 2 * pitch), (-36, 6, 13 - 2 * pitch)
    return Stance(hip, chest, head, front, hind, ((-12, 0, 4), (-24, 0, 9 - pitch)), 4)


def _dancing(sway: float) -> Stance:
    tail = (-12, 0, 2), (-19, 5 * sway, 14 + 4 * sway)
    return Stance((0, 0, 15), (1, 0, 29), (2, 0, 47), (4, 23, 39 + 6 * sway), (4, 9, 3), tail)


SKID = Stance(
    (-11, 0, 13), (3, 0, 21), (5, 0, 38), (23, 8, 3), (4, 11, 3), ((-9, 0, 9), (-10, 0, 22)), 3
)
SPRAWL = Stance(
    (-12, 0, 10), (7, 0, 10), (23, 0, 14), (25, 21, 3), (-31, 16, 3), ((-11, 0, -4), (-23, 3, -7))
)
TUMBLE = Stance(
    (-6, 0, 17), (4, 0, 21), (9, 0, 36), (24, 14, 20), (-12, 14, 1), ((-12, 0, 2), (-20, 0, 13)), 9
)
STANCES = {
    "run": [_stride(frame) for frame in range(STRIDE_FRAMES)],
    "stand": [_standing(wag) for wag in (-1, 0, 1)],
    "crouch": [_crouching(wag) for wag in (-1, 1)],
    "fly": [_flying(pitch) for pitch in (5, 0, -5)],
    "dance": [_dancing(sway) for sway in (-1, 1)],
    "skid": [SKID],
    "sprawl": [SPRAWL],
    "tumble": [TUMBLE],
}


def is_mirrored(facing: int) -> bool:
    """Facings to the left are the ones to the right, flipped."""
    return FACINGS // 4 < facing < 3 * FACINGS // 4


def mirror_of(facing: int) -> int:
    return (FACINGS // 2 - facing) % FACINGS


@cached
def body(kind: int, coat: Coat, stance: str, frame: int, facing: int, zoom: float) -> Sprite:
    if is_mirrored(facing):
        return body(kind, coat, stance, frame, mirror_of(facing), zoom).mirrored()
    parts = _parts(kind, coat, STANCES[stance][frame])
    flat = [[_project(joint, facing) for joint in part.joints] for part in parts]
    xs, ys, _ = zip(*(point for points in flat for point in points), strict=True)
    scale, margin = zoom * _scale(kind), GIRTH + OUTLINE_WIDTH + 1
    left, top = (math.floor((min(values) - margin) * scale) for values in (xs, ys))
    pen = Pen((max(xs) + margin - left / scale, max(ys) + margin - top / scale), zoom=scale)
    with pen.moved(-left / scale, -top / scale):
        for part, points in zip(parts, flat, strict=True):
            _stroke(pen, OUTLINE, points, part.radius + OUTLINE_WIDTH / _scale(kind))
        for index in _back_to_front(flat):
            _paint(pen, parts[index], flat[index])
            if index == 0:
                _markings(pen, kind, coat, STANCES[stance][frame], facing)
    return Sprite(pen.finish(), (left, top))


@cache
def neck(kind: int, stance: str, frame: int, facing: int) -> Point:
    """Where the middle of the head goes, in design units from the animal's feet."""
    x, y, _ = _project(STANCES[stance][frame].head, facing)
    return x * _scale(kind), y * _scale(kind)


def _scale(kind: int) -> float:
    return 1.0 if kind == CAT else DOG_SCALE


def _project(joint: Joint, facing: int) -> Joint:
    """Across the screen, down the screen and towards the viewer."""
    forward, sideways, up = joint
    angle = math.tau * facing / FACINGS
    depth = forward * math.sin(angle) + sideways * math.cos(angle)
    across = forward * math.cos(angle) - sideways * math.sin(angle)
    return across, depth * FORESHORTENING - up, depth


def _parts(kind: int, coat: Coat, stance: Stance) -> list[Part]:
    """The trunk, then the legs and the tail."""
    fur, shade = (coat.fur, coat.shade) if kind == CAT else (coat.pale, coat.pale_shade)
    parts = [Part((stance.hip, stance.chest), GIRTH, fur, shade)]
    for (x, y, z), (paw_x, paw_y, paw_z) in (
        (stance.hip, stance.hind_paw),
        (stance.chest, stance.front_paw),
    ):
        for side in (1, -1):
            paw = paw_x - (stance.stagger if side < 0 else 0), paw_y * side, paw_z
            parts.append(Part(((x, y + 6 * side, z - 4), paw), 4.3, fur if side > 0 else shade))
            parts.append(Part((paw,), 4.8, coat.pale, coat.pale_shade))
    root = stance.hip[0] - 8, stance.hip[1], stance.hip[2] + 4
    length = 1.0 if kind == CAT else 0.62
    middle, tip = (
        (root[0] + x * length, root[1] + y * length, root[2] + z * length)
        for x, y, z in stance.tail
    )
    parts.append(Part((root, middle, tip), 3.8, coat.fur))
    parts.append(Part((tip,), 4.2, coat.pale))
    return parts


def _back_to_front(flat: list[list[Joint]]) -> list[int]:
    """Each limb is followed by its paw or tip."""

    def depth(index: int) -> float:
        if index == 0:
            return (flat[0][0][2] + flat[0][1][2]) / 2
        is_tail = index >= len(flat) - 2
        return flat[index - 1 + index % 2][0][2] - (0 if is_tail else 4)

    return sorted(range(len(flat)), key=depth)


def _stroke(
    pen: Pen, colour: Colour, points: Sequence[Joint], radius: float, rise: float = 0
) -> None:
    pen.line(colour, [(x, y - rise) for x, y, _ in points], 2 * radius, smooth=len(points) > 2)


def _paint(pen: Pen, part: Part, points: Sequence[Joint]) -> None:
    if part.shade is None:
        _stroke(pen, part.colour, points, part.radius)
    else:
        _stroke(pen, part.shade, points, part.radius)
        _stroke(pen, part.colour, points, part.radius * 0.82, rise=part.radius * 0.18)


def _markings(pen: Pen, kind: int, coat: Coat, stance: Stance, facing: int) -> None:
    """Stripes for the cat; a saddle and a collar for the dog."""

    def band(along: float, colour: Colour, width: float, sweep: int) -> None:
        x, y, z = (a + (b - a) * along for a, b in zip(stance.hip, stance.chest, strict=True))
        reach = GIRTH - width / 2
        angles = [math.radians(degrees) for degrees in range(-sweep, sweep + 1, sweep // 3)]
        ring = [(x, y + reach * math.sin(a), z + reach * math.cos(a)) for a in angles]
        middle_x, middle_y, _ = _project((x, y, z), facing)
        flat = []
        for across, down, _ in (_project(joint, facing) for joint in ring):
            fit = min(1.0, reach / (math.hypot(across - middle_x, down - middle_y) or 1))
            flat.append((middle_x + (across - middle_x) * fit, middle_y + (down - middle_y) * fit))
        pen.line(colour, flat, width)

    if stance.chest[2] - stance.hip[2] > GIRTH:
        x, y, _ = _project((4, 0, 21), facing)
        pen.ellipse(coat.pale if kind == CAT else PINK, (x, y), (6.5, 9 if kind == CAT else 5))
    elif kind == CAT:
        for along in (-0.15, 0.22, 0.6):
            band(along, coat.marks, 3.2, 60)
    else:
        for along in (-0.05, 0.3):
            band(along, coat.fur, 12, 60)
        band(1.0, SKY, 4, 120)
