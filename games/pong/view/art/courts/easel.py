"""The easel on which a backdrop is painted, for a picture of any shape."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

import pygame

from games.shell.draw.art import glow, gradient, place, shine
from games.shell.draw.easel import Easel
from games.shell.draw.palette import Colour
from games.shell.draw.pen import Pen, Point
from games.shell.steps import clamp

WIDTH, HEIGHT = 1280, 720
"""Of every backdrop, in the easel's own units."""
NARROWEST = 820
"""What a tall picture shows of that width."""
FLATTEST = 0.5
"""The most that a wide picture squeezes the band, after which it loses the top."""
HAZE = 5
"""Units to one pixel of the soft layer."""
STRIP = 64
"""Pixels of width that are painted between two pauses."""


class CourtEasel(Easel):
    """The ground and all sprites keep their proportions, and one band takes up the difference.

    Light goes first, onto a coarse layer that `spread` blurs over the picture. Shapes follow.
    Long jobs are generators, so that painting fits into the spare time of frames.
    """

    def __init__(self, picture: pygame.Surface, band: tuple[int, int]) -> None:
        shown = clamp(picture.width / picture.height * HEIGHT, NARROWEST, WIDTH)
        super().__init__(picture, picture.width / shown)
        self.left, self.right = (WIDTH - shown) / 2, (WIDTH + shown) / 2
        self.haze = pygame.Surface((WIDTH // HAZE, HEIGHT // HAZE))
        self.between = Random(7).uniform
        self._band = top, bottom = band
        self._stretch = max(1 + (picture.height / self.zoom - HEIGHT) / (bottom - top), FLATTEST)

    def spot(self, at: Point) -> Point:
        (x, y), (top, bottom) = at, self._band
        rise = HEIGHT - y + (bottom - clamp(y, top, bottom)) * (self._stretch - 1)
        return (x - self.left) * self.zoom, self.picture.height - rise * self.zoom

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

    def spread(self) -> Iterator[None]:
        left, width = int(self.left / HAZE), self.picture.width
        for top, bottom in pairwise(sorted({0, *self._band, HEIGHT})):
            rows = left, top // HAZE, self.haze.width - 2 * left, (bottom - top) // HAZE
            wide = pygame.transform.smoothscale(self.haze.subsurface(rows), (width, rows[3]))
            first, last = (round(self.spot((0, y))[1]) for y in (top, bottom))
            for x in range(0, width, STRIP):
                yield
                strip = wide.subsurface(wide.get_rect().clip(x, 0, STRIP, wide.height))
                strip = pygame.transform.smoothscale(strip, (strip.width, last - first))
                self.picture.blit(strip, (x, first))

    def land(self, colour: Colour, skyline: Sequence[Point]) -> None:
        """Fill from a line down."""
        points, floor = list(map(self.spot, skyline)), self.picture.height
        pygame.draw.aalines(self.picture, colour, False, points)
        below = [(round(x), y + 1) for x, y in points]
        pygame.draw.polygon(
            self.picture, colour, [*below, (below[-1][0], floor), (below[0][0], floor)]
        )

    def pen(self, size: Point, matte: Colour, scale: float = 1) -> Pen:
        return Pen(size, zoom=self.zoom * scale, centred=True, matte=matte)

    def halo(self, colour: Colour, at: Point, size: float, opacity: float) -> Iterator[None]:
        return shine(self.picture, self.spot(at), (round(size * self.zoom),) * 2, colour, opacity)

    def stars(self, colour: Colour, count: int, lowest: float) -> None:
        for _ in range(round(count * max(1, self._stretch / 2) * min(1, 2 * self.zoom))):
            size = 1.1 * self.between(0.6, 1.3) ** 2
            self.disc(colour, (self.between(0, WIDTH), self.between(0, lowest)), size)
