"""What a court theme is, and the easel on which its backdrop is painted."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import pygame

from games.shell.draw.art import HEIGHT, WIDTH, glow, gradient, place
from games.shell.draw.palette import Colour
from games.shell.draw.pen import Box, Pen, Point

CENTRE = (640, 404)
"""Where the middle of the court is on the logical screen."""
HAZE = 5
"""Logical pixels to one pixel of the soft layer."""
STRIP = 128
"""Pixels of width that are painted between two pauses."""

Work = Iterator[None]


class Easel:
    """A backdrop in logical pixels, at any zoom.

    Light goes first, onto a coarse layer that `spread` blurs over the picture. Shapes follow.
    Long jobs are generators, so that painting fits into the spare time of frames.
    """

    def __init__(self, zoom: float) -> None:
        self.zoom = zoom
        self.picture = pygame.Surface((round(WIDTH * zoom), round(HEIGHT * zoom)))
        self.haze = pygame.Surface((WIDTH // HAZE, HEIGHT // HAZE))
        self.between = Random(7).uniform

    def sky(self, *stops: tuple[int, Colour]) -> None:
        for (top, upper), (bottom, lower) in pairwise(stops):
            size = self.haze.width, bottom // HAZE - top // HAZE
            self.haze.blit(gradient(size, upper, lower), (0, top // HAZE))

    def light(
        self, colour: Colour, at: Point, size: Point, opacity: float, turn: float = 0
    ) -> None:
        light = glow((round(size[0] / HAZE), round(size[1] / HAZE)), colour, opacity)
        if turn:
            light = pygame.transform.rotozoom(light, -turn, 1)
        place(self.haze, light, (at[0] / HAZE, at[1] / HAZE))

    def spread(self) -> Work:
        width, height = self.picture.size
        wide = pygame.transform.smoothscale(self.haze, (width, self.haze.height))
        for left in range(0, width, STRIP):
            yield
            strip = wide.subsurface(wide.get_rect().clip(left, 0, STRIP, wide.height))
            self.picture.blit(pygame.transform.smoothscale(strip, (strip.width, height)), (left, 0))

    def shape(self, colour: Colour, points: Sequence[Point]) -> None:
        outline = [(x * self.zoom, y * self.zoom) for x, y in points]
        pygame.draw.aalines(self.picture, colour, True, outline)
        pygame.draw.polygon(self.picture, colour, [(round(x), round(y)) for x, y in outline])

    def land(self, colour: Colour, skyline: Sequence[Point], bottom: float = HEIGHT) -> None:
        """Fill from a line down. Column by column, so that a gentle slope has no steps."""
        floor = round(bottom * self.zoom)
        points = [(x * self.zoom, y * self.zoom) for x, y in skyline]
        pygame.draw.aalines(self.picture, colour, False, points)
        below = [(round(x), y + 1) for x, y in points]
        pygame.draw.polygon(
            self.picture, colour, [*below, (below[-1][0], floor), (below[0][0], floor)]
        )

    def block(self, colour: Colour, box: Box) -> None:
        left, top, width, height = box
        x0, y0, x1, y1 = (round(v * self.zoom) for v in (left, top, left + width, top + height))
        area = pygame.Rect(x0, y0, max(x1 - x0, 1), max(y1 - y0, 1))
        self.picture.fill(colour, area.clip(self.picture.get_rect()))

    def disc(self, colour: Colour, at: Point, radius: float, width: float = 0) -> None:
        centre, rim = (at[0] * self.zoom, at[1] * self.zoom), width and max(1, width * self.zoom)
        pygame.draw.aacircle(self.picture, colour, centre, max(1, radius * self.zoom), round(rim))

    def pen(self, size: Point, matte: Colour, scale: float = 1) -> Pen:
        return Pen(size, zoom=self.zoom * scale, centred=True, matte=matte)

    def stamp(self, sprite: pygame.Surface, at: Point, *, flip: bool = False) -> None:
        if flip:
            sprite = pygame.transform.flip(sprite, True, False)
        place(self.picture, sprite, (at[0] * self.zoom, at[1] * self.zoom))

    def halo(self, colour: Colour, at: Point, size: float, opacity: float) -> None:
        self.stamp(glow((round(size * self.zoom),) * 2, colour, opacity), at)

    def stars(self, colour: Colour, count: int, lowest: float) -> None:
        for _ in range(count):
            size = 2 * self.between(0.6, 1.3) ** 2
            self.block(colour, (self.between(0, WIDTH), self.between(0, lowest), size, size))


@dataclass(frozen=True, kw_only=True)
class Court:
    name: str
    paint: Callable[[Easel], Work]
    ball: Callable[[Pen], None]
    """Fills a disc of radius 13 about the origin. The view turns it, shades it and rims it."""
    paddle: Callable[[Pen, Colour], None]
    """Decorates a paddle of 24 by 114 about the origin, in its player's colour."""
    mote: Callable[[Pen], None]
    """A speck of up to 20 by 20, several of which drift across the court."""
    drift: Point
    """Of motes, in pixels a second."""
    rail: Colour
    spark: Colour
    """What flies when the ball meets a wall."""
