"""Where the star map puts each sector: its planet, its name, and the path of its boards."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame

from games.shell.draw.pen import Point
from games.shell.draw.viewport import TARGET, px
from games.shell.steps import lerp
from games.space.view.panel import table

LOW = 330
"""Units of height below which the boards lie in rows, for want of room to circle."""
WIDEST_ORBIT = 104
"""Units."""
ARCH, RING = (172, 368), (128, 412)
"""Degrees, of a sector's first board and its last."""


class Orbit(NamedTuple):
    planet: Point
    planet_radius: int
    name: Point
    at: Callable[[float], Point]
    """From 0 for the first board to 1 for the last."""


def orbits(area: pygame.Rect, count: int) -> list[Orbit]:
    is_low = area.height < px(LOW)
    columns = 2 if is_low or area.height > area.width else 3
    cells = table(area, columns, math.ceil(count / columns), 0)
    return [_row(cell) if is_low else _ellipse(cell) for cell in cells]


def _row(area: pygame.Rect) -> Orbit:
    y, last = area.bottom - px(31), area.right - px(TARGET / 2 + 4)
    first = last - min(area.width - px(88), px(270))
    planet = (area.left + first - px(TARGET / 2)) / 2, y - px(4)
    radius = round(min(px(22), 0.33 * (first - area.left - px(TARGET / 2))))
    name = (first + last) / 2, y - min(px(53), area.height - px(44))
    return Orbit(planet, radius, name, lambda along: (round(lerp(first, last, along)), y))


def _ellipse(area: pygame.Rect) -> Orbit:
    edge = px(TARGET / 2 + 3)
    across, x = min(area.width / 2 - edge - px(4), px(WIDEST_ORBIT)), area.centerx
    if area.width > 1.3 * area.height:
        down, span = min(0.8 * across, area.height - edge - px(48)), ARCH
        y, below = area.centery + down / 2 - px(8), 0.42 * down + px(13)
    else:
        down, span = min(1.1 * across, area.height / 2 - edge - px(4)), RING
        y, below = area.centery - px(4), 0.8 * down + px(38)

    def at(along: float) -> Point:
        angle = math.radians(lerp(*span, along))
        angle += (across - down) / (across + down) / 4 * math.sin(2 * angle)  # evens the spacing
        return round(x + across * math.cos(angle)), round(y + down * math.sin(angle))

    return Orbit((x, y), round(0.42 * min(across, down)), (x, y + below), at)
