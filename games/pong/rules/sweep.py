"""Swept collision: where a moving point first meets a box with rounded corners.

Growing an obstacle by the ball's own shape turns the ball into a point, so this one shape serves
for every pair: a round ball and a capsule, a disc or a rectangle, or a square ball and a rectangle.
"""

from math import sqrt
from typing import NamedTuple

SKIN = 1e-6
"""How far rounding may leave a point inside a shape that it is only touching."""


class Shape(NamedTuple):
    """All points within `radius` of a box centred on the origin."""

    half_width: float
    half_height: float
    radius: float


class Contact(NamedTuple):
    part: float
    """How much of the move comes before the contact, from 0 to 1."""
    normal_x: float
    normal_y: float


def sweep(shape: Shape, x: float, y: float, move_x: float, move_y: float) -> Contact | None:
    """The contact of a point that enters `shape` on this move. One that starts inside is let go."""
    half_width, half_height, radius = shape
    if abs(x) - abs(move_x) > half_width + radius or abs(y) - abs(move_y) > half_height + radius:
        return None
    part = _reach_face(x, move_x, half_width + radius)
    if part is not None and abs(y + move_y * part) <= half_height:
        return Contact(part, -1.0 if x < 0 else 1.0, 0.0)
    part = _reach_face(y, move_y, half_height + radius)
    if part is not None and abs(x + move_x * part) <= half_width:
        return Contact(part, 0.0, -1.0 if y < 0 else 1.0)
    if not radius or gap(shape, x, y) < -SKIN:
        return None
    corners = (
        _reach_disc(radius, x - corner_x, y - corner_y, move_x, move_y)
        for corner_x in (-half_width, half_width)
        for corner_y in (-half_height, half_height)
    )
    return min(filter(None, corners), default=None)


def gap(shape: Shape, x: float, y: float) -> float:
    """The distance from a point to `shape`: negative inside it."""
    out_x, out_y = abs(x) - shape.half_width, abs(y) - shape.half_height
    if out_x > 0 and out_y > 0:
        return sqrt(out_x * out_x + out_y * out_y) - shape.radius
    return max(out_x, out_y) - shape.radius


def _reach_face(start: float, move: float, face: float) -> float | None:
    distance = abs(start) - face
    if start * move >= 0 or not -SKIN <= distance <= abs(move):
        return None
    return max(distance, 0.0) / abs(move)


def _reach_disc(radius: float, x: float, y: float, move_x: float, move_y: float) -> Contact | None:
    closing = -(x * move_x + y * move_y)
    length_squared = move_x * move_x + move_y * move_y
    spare = closing * closing - length_squared * (x * x + y * y - radius * radius)
    if closing <= 0 or spare <= 0:
        return None
    part = max((closing - sqrt(spare)) / length_squared, 0.0)
    if part > 1:
        return None
    return Contact(part, (x + move_x * part) / radius, (y + move_y * part) / radius)
