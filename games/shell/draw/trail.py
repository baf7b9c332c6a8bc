"""The trail of something fast: soft dabs of light along its path, white hot at the head."""

from collections import deque
from collections.abc import Iterator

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
        self._corners: deque[Point] = deque(maxlen=SHADES * DABS)
        """Of the dabs, oldest first."""

    def add(self, at: Point) -> None:
        x, y = at[0] - self._width // 2, at[1] - self._width // 2
        from_x, from_y = self._corners[-1] if self._corners else (x, y)
        for dab in range(1, DABS + 1):
            self._corners.append((lerp(from_x, x, dab / DABS), lerp(from_y, y, dab / DABS)))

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
        pictures = _dabs(colour, self._width, bold)[:: 2 if short else 1]
        corners = list(self._corners)[-len(pictures) :]
        del corners[len(corners) - round((1 - blend) * DABS) :]
        screen.fblits(zip(pictures[len(pictures) - len(corners) :], corners, strict=True))
        xs, ys = zip(*corners or [(0, 0)], strict=True)
        reach = self._width + 2
        return pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + reach, max(ys) - min(ys) + reach)


def prepare_trail(colour: Colour, width: int, *, bold: bool = False) -> Iterator[None]:
    for shade in range(SHADES):
        _dab(colour, width, bold, shade)
        yield


@cached
def _dabs(colour: Colour, width: int, bold: bool) -> list[pygame.Surface]:
    return [_dab(colour, width, bold, at // DABS) for at in range(SHADES * DABS)]


@cached
def _dab(colour: Colour, width: int, bold: bool, shade: int) -> pygame.Surface:
    fresh, size = (shade + 1) / SHADES, (width, width)
    outer = round(width * (lerp(0.6, 1, fresh) if bold else lerp(0.36, 0.9, fresh)))
    opacity = lerp(0.05, 1 if bold else 0.72, fresh**1.5)
    dab = clear_surface(size, colour)
    for across, paint in ((outer, colour), (outer // 2, mix(colour, WHITE, fresh))):
        light = pygame.transform.smoothscale(glow(size, WHITE, 1), (across, across))
        light.fill(fade(paint, opacity), special_flags=pygame.BLEND_RGBA_MULT)
        place(dab, light, dab.get_rect().center)
    return dab
