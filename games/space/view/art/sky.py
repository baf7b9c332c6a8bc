"""Deep space: a painted backdrop, and two layers of stars that drift across it."""

import math
from collections.abc import Callable, Iterator
from random import Random

import pygame

from games.shell.draw.art import Size, glow, place
from games.shell.draw.effects import particle_frames
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    INK,
    LILAC,
    MINT,
    MIST,
    NIGHT,
    SKY,
    Colour,
    fade,
    mix,
    tint,
)
from games.shell.draw.pen import Pen, Point, arc_points, clear_surface
from games.space.players.solver import Work

DEEP = mix(INK, (0, 0, 0), 0.3)
HAZE_DETAIL = 8
"""The haze is painted this many times smaller, then stretched."""
BANDS = 6
"""It is stretched in this many parts, with a pause after each."""
PIXELS_PER_FAR_STAR = 3600
PIXELS_PER_NEAR_STAR = 22000
PLANET_TILT = -16
"""Degrees."""
STAR_RATE = 15
"""Times a second that the stars move, which is about once a pixel."""
DRIFTS = 5.0, 12.0
"""Pixels a second, for the middle layer and the nearest."""

_latest: dict[Size, tuple[Colour, pygame.Surface]] = {}
"""The sky that was last painted at each size."""


class Sky:
    def __init__(self, size: Size, colour: Colour = LILAC) -> None:
        self.size = size
        self.colour = colour
        self._tick = -1
        self._batch: list[tuple[pygame.Surface, Point]] = []
        between = Random(size[0]).uniform
        self._stars = [
            (between(0, size[0]), between(0, size[1]), int(star % 3 == 0), between(0, 7))
            for star in range(size[0] * size[1] // PIXELS_PER_NEAR_STAR)
        ]

    def backdrop(self) -> Work[pygame.Surface]:
        """A new surface to bake on."""
        if self.size not in _latest or _latest[self.size][0] != self.colour:
            picture = pygame.Surface(self.size)
            yield from _paint(picture, self.colour)
            _latest[self.size] = self.colour, picture
        return _latest[self.size][1].copy()

    def draw_stars(
        self,
        screen: pygame.Surface,
        now: float,
        look: Point,
        is_open: Callable[[Point], bool] = lambda _: True,
    ) -> None:
        """The nearer a layer, the faster it drifts, and the more it gives way to `look`."""
        tick = int(now * STAR_RATE)
        if tick != self._tick:
            self._tick, self._batch = tick, self._place_stars(now, look, is_open)
        screen.fblits(self._batch)

    def _place_stars(
        self, now: float, look: Point, is_open: Callable[[Point], bool]
    ) -> list[tuple[pygame.Surface, Point]]:
        width, height = self.size
        layers = [
            (frames, drift * (now + look[0] / 200), drift * look[1] / 200)
            for frames, drift in zip(_star_frames(), DRIFTS, strict=True)
        ]
        batch: list[tuple[pygame.Surface, Point]] = []
        for x, y, layer, phase in self._stars:
            frames, across, down = layers[layer]
            x, y = (x - across) % width, (y - down) % height
            if is_open((x, y)):
                picture = frames[int(2 + 1.9 * math.sin(1.3 * now + phase))]
                batch.append((picture, (x - picture.width // 2, y - picture.height // 2)))
        return batch


def planet(radius: int, colour: Colour, *, ringed: bool) -> Work[pygame.Surface]:
    pen = Pen((204, 204), zoom=radius / 100, centred=True, matte=colour)
    pen.circle(colour, (0, 0), 100)
    with pen.inside(), pen.moved(turn=PLANET_TILT):
        for y, width, part in ((-58, 15, 0.22), (-14, 24, 0.12), (34, 11, 0.22), (66, 18, 0.12)):
            yield
            band = [(-110, y), (-50, y + 9), (10, y + 4), (60, y + 10), (110, y)]
            pen.line(tint(colour, part), band, width, smooth=True)
        night = [*arc_points((-20, -24), 104, -60, 160), (-100, 100), (100, 100), (100, -100)]
        pen.polygon(fade(INK, 0.35), night)
        yield
    yield
    ball = pen.finish()
    if not ringed:
        return ball
    sprite = clear_surface((round(3.4 * radius), ball.height), colour)
    centre = sprite.get_rect().center
    yield
    place(sprite, _half_ring(radius, colour, 180), centre)
    yield
    place(sprite, ball, centre)
    place(sprite, _half_ring(radius, colour, 0), centre)
    return sprite


def _half_ring(radius: int, colour: Colour, start: float) -> pygame.Surface:
    pen = Pen((340, 130), zoom=radius / 100, centred=True, matte=colour)
    with pen.moved(turn=PLANET_TILT):
        for outer, inner, part in ((164, 146, 0.18), (146, 122, 0.38)):
            edges = [
                [(x, 0.27 * y) for x, y in arc_points((0, 0), reach, start - 3, start + 183)]
                for reach in (outer, inner)
            ]
            pen.polygon(tint(colour, part), [*edges[0], *reversed(edges[1])], rounding=1)
    return pen.finish()


def _paint(picture: pygame.Surface, hue: Colour) -> Iterator[None]:
    width, height = picture.size
    haze = pygame.Surface((width // HAZE_DETAIL, height // HAZE_DETAIL))
    haze.fill(DEEP)
    clouds = (
        (0.45, 0.5, 1.5, NIGHT, 0.9),
        (0.02, 0.05, 1.1, mix(hue, LILAC, 0.3), 0.34),
        (0.74, 1.0, 1.0, mix(hue, CORAL, 0.5), 0.26),
        (0.05, 1.0, 0.7, MINT, 0.14),
        (0.7, 0.0, 0.7, SKY, 0.17),
    )
    for x, y, reach, colour, opacity in clouds:
        size = round(haze.width * reach), round(haze.height * reach * 1.25)
        place(haze, glow(size, colour, opacity), (x * haze.width, y * haze.height))
        yield
    tall = pygame.transform.smoothscale(haze, (haze.width, height))
    for band in range(BANDS):
        top, bottom = height * band // BANDS, height * (band + 1) // BANDS
        strip = tall.subsurface(0, top, tall.width, bottom - top)
        picture.blit(pygame.transform.smoothscale(strip, (width, bottom - top)), (0, top))
        yield
    between = Random(1).uniform
    for star in range(width * height // PIXELS_PER_FAR_STAR):
        at = between(0, width), between(0, height)
        pygame.draw.aacircle(picture, mix(NIGHT, MIST, between(0.25, 0.7)), at, between(0.8, 1.5))
        if star % 80 == 0:
            yield


def _star_frames() -> tuple[tuple[pygame.Surface, ...], ...]:
    return particle_frames("dot", MIST, 1), particle_frames("star", CREAM, 5)
