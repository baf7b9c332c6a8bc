"""The trail of something fast: soft dabs of light along its path, white hot at the head."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

import pygame

from games.shell.draw.art import glow, place
from games.shell.draw.cache import cached
from games.shell.draw.palette import WHITE, Colour, fade, mix
from games.shell.draw.pen import Point, clear_surface
from games.shell.steps import lerp

SHADES = 16
"""Pictures from the head of a trail to its tip: one for each step of its length."""
DABS = 3
"""In each step. They run together at up to one width a step."""


class Trail:
    """Points and `width` are in screen pixels. Add one point after every step."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._spots: deque[Point] = deque(maxlen=SHADES * DABS)
        """Of the dabs, oldest first."""

    def add(self, at: Point) -> None:
        (x, y), (from_x, from_y) = at, self._spots[-1] if self._spots else at
        for dab in range(1, DABS + 1):
            self._spots.append((lerp(from_x, x, dab / DABS), lerp(from_y, y, dab / DABS)))

    def draw(
        self,
        screen: pygame.Surface,
        colour: Colour,
        blend: float,
        *,
        bold: bool = False,
        short: bool = False,
    ) -> pygame.Rect:
        """Returns the area that it covers. A `short` trail is half as long, and half the work."""
        dabs = _dabs(colour, self._width, bold)[:: -2 if short else -1]
        spots = islice(reversed(self._spots), round((1 - blend) * DABS), None)
        blits = [
            (dab, (x - half, y - half)) for (dab, half), (x, y) in zip(dabs, spots, strict=False)
        ]
        areas = [*filter(None, screen.blits(blits[::-1]) or ())]
        return areas[0].unionall(areas) if areas else pygame.Rect(0, 0, 0, 0)


def prepare_trail(colour: Colour, width: int, *, bold: bool = False) -> Iterator[None]:
    for shade in range(SHADES):
        _dab(colour, width, bold, shade)
        yield


@cached
def _dabs(colour: Colour, width: int, bold: bool) -> list[tuple[pygame.Surface, int]]:
    """From the tip to the head, each with half its width."""
    dabs = [_dab(colour, width, bold, at // DABS) for at in range(SHADES * DABS)]
    return [(dab, dab.width // 2) for dab in dabs]


@cached
def _dab(colour: Colour, width: int, bold: bool, shade: int) -> pygame.Surface:
    fresh, size = (shade + 1) / SHADES, (width, width)
    outer = round(width * (lerp(0.6, 1, fresh) if bold else lerp(0.36, 0.9, fresh)))
    opacity = lerp(0.05, 1 if bold else 0.72, fresh**1.5)
    dab = clear_surface((outer, outer), colour)
    for across, paint in ((outer, colour), (outer // 2, mix(colour, WHITE, fresh))):
        light = pygame.transform.smoothscale(glow(size, WHITE, 1), (across, across))
        light.fill(fade(paint, opacity), special_flags=pygame.BLEND_RGBA_MULT)
        place(dab, light, dab.get_rect().center)
    return dab
