"""A ball's trail: soft dabs of light along its path, white hot at the head."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache

import pygame

from games.shell.art import glow, place
from games.shell.palette import WHITE, Colour, fade, mix
from games.shell.pen import Point, clear_surface
from games.shell.steps import lerp

SHADES = 16
"""Pictures from the head of a trail to its tip: one for each step of its length."""
DABS = 3
"""In each step, so that they run together at top speed."""
WIDTH = 38


class Comet:
    def __init__(self, zoom: float) -> None:
        self.turn = 0.0
        """How far the ball has rolled, in pictures."""
        self._zoom = zoom
        self._corners: deque[Point] = deque(maxlen=SHADES * DABS)
        """Of the dabs, oldest first."""

    def add(self, at: Point) -> None:
        half = round(WIDTH * self._zoom) / 2
        x, y = at[0] - half + 0.5, at[1] - half + 0.5
        from_x, from_y = self._corners[-1] if self._corners else (x, y)
        for dab in range(1, DABS + 1):
            self._corners.append((lerp(from_x, x, dab / DABS), lerp(from_y, y, dab / DABS)))

    def draw(self, screen: pygame.Surface, colour: Colour, blend: float, *, blazing: bool) -> None:
        corners = list(self._corners)
        del corners[len(corners) - round((1 - blend) * DABS) :]
        pictures = _dabs(colour, self._zoom, blazing)[SHADES * DABS - len(corners) :]
        screen.fblits(zip(pictures, corners, strict=True))


def prepare_comet(colour: Colour, zoom: float, *, blazing: bool) -> Iterator[None]:
    for shade in range(SHADES):
        _dab(colour, zoom, blazing, shade)
        yield


@lru_cache(maxsize=16)
def _dabs(colour: Colour, zoom: float, blazing: bool) -> list[pygame.Surface]:
    return [_dab(colour, zoom, blazing, at // DABS) for at in range(SHADES * DABS)]


@lru_cache(maxsize=16 * SHADES)
def _dab(colour: Colour, zoom: float, blazing: bool, shade: int) -> pygame.Surface:
    fresh, size = (shade + 1) / SHADES, round(WIDTH * zoom)
    width = round(size * lerp(0.6 if blazing else 0.36, 1 if blazing else 0.9, fresh))
    opacity = lerp(0.05, 1 if blazing else 0.72, fresh**1.5)
    dab, middle = clear_surface((size, size), colour), (size / 2, size / 2)
    for across, paint in ((width, colour), (width // 2, mix(colour, WHITE, fresh))):
        light = pygame.transform.smoothscale(glow((size, size), WHITE, 1), (across, across))
        light.fill(fade(paint, opacity), special_flags=pygame.BLEND_RGBA_MULT)
        place(dab, light, middle)
    return dab
