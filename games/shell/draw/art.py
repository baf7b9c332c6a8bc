"""Ready-made surfaces: gradients, glows and panels. Cached ones must not be drawn on."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame

from games.shell.draw.cache import cached
from games.shell.draw.palette import INK, WHITE, Colour, Paint, fade, mix
from games.shell.draw.pen import Pen, Point, clear_surface
from games.shell.draw.sprites import centred
from games.shell.draw.text import text
from games.shell.draw.viewport import px

Size = tuple[int, int]

RADIUS = 12
"""Units."""
STRIP_ROWS = 48
GLOW_DETAIL = 48
"""A glow is worked out at this radius in pixels, then scaled."""


def place(screen: pygame.Surface, sprite: pygame.Surface, centre: Point) -> pygame.Rect:
    """Blit a sprite by its centre, and return the area that it covers."""
    return screen.blit(*centred(sprite, centre))


def gradient(size: Size, top: Colour, bottom: Colour) -> pygame.Surface:
    """A new opaque surface, to bake a backdrop on."""
    surface = pygame.Surface(size)
    draw_gradient(surface, surface.get_rect(), top, bottom)
    return surface


def draw_gradient(screen: pygame.Surface, area: pygame.Rect, top: Colour, bottom: Colour) -> None:
    shades = _shades(top, bottom)
    for band, colour in enumerate(shades):
        start, end = area.height * band // len(shades), area.height * (band + 1) // len(shades)
        screen.fill(colour, (area.x, area.y + start, area.width, end - start))


@cached
def glow(size: Size, colour: Colour, opacity: float = 0.5) -> pygame.Surface:
    """An ellipse that fades from its centre to nothing: a light, or in INK a ground shadow."""
    return pygame.transform.smoothscale(_small_glow(colour, opacity), size)


def shine(
    picture: pygame.Surface, centre: Point, size: Size, colour: Colour, opacity: float = 0.5
) -> Iterator[None]:
    """Bake a large glow on a picture."""
    area = pygame.Rect((0, 0), size).move_to(center=centre)
    return stretch(picture, _small_glow(colour, opacity), area)


def stretch(picture: pygame.Surface, small: pygame.Surface, area: pygame.Rect) -> Iterator[None]:
    """Bake it over the area a strip at a time, so that it never takes that much memory."""
    seen = area.clip(picture.get_rect())
    tall = pygame.transform.smoothscale(small, (small.width, area.height))
    for top in range(seen.top, seen.bottom, STRIP_ROWS):
        strip = tall.subsurface(0, top - area.top, tall.width, min(STRIP_ROWS, seen.bottom - top))
        picture.blit(pygame.transform.smoothscale(strip, (area.w, strip.height)), (area.x, top))
        yield


@cached
def pill(
    words: str, size: int, colour: Colour, ground: Colour = INK, *, width: int | None = None
) -> pygame.Surface:
    """A line of text on a round ground, which has a dark rim."""
    line, rim = text(words, size, colour, width=width), size // 8 * (ground != INK)
    picture = clear_surface((line.width + size + 2 * rim, round(1.45 * size) + 2 * rim))
    draw_panel(picture, picture.get_rect(), INK, size)
    draw_panel(picture, picture.get_rect().inflate(-2 * rim, -2 * rim), ground, size)
    place(picture, line, picture.get_rect().center)
    return picture


def draw_panel(
    screen: pygame.Surface,
    area: pygame.Rect,
    paint: Paint,
    radius: int | None = None,
    *,
    edge: int = 0,
) -> None:
    """A rounded rectangle of any size, or with `edge` its outline. Cheap enough for every frame."""
    radius = px(RADIUS) if radius is None else radius
    radius = max(0, min(radius, area.width // 2, area.height // 2))
    _draw_corners(screen, area, _disc(radius, paint, edge), radius)
    x, y, width, height = area
    across, down, depth = width - 2 * radius, height - 2 * radius, edge or radius
    strips = [(x + radius, y, across, depth), (x + radius, y + height - depth, across, depth)]
    if edge:
        strips += [(x, y + radius, edge, down), (x + width - edge, y + radius, edge, down)]
    else:
        strips.append((x, y + radius, width, down))
    for strip in strips:
        _fill(screen, paint, pygame.Rect(strip))


def round_corners(screen: pygame.Surface, area: pygame.Rect, outside: Colour, radius: int) -> None:
    """Round off a picture that is already drawn, by covering its corners."""
    _draw_corners(screen, area, _hole(radius, outside), radius)


def _small_glow(colour: Colour, opacity: float) -> pygame.Surface:
    small = _white_glow().copy()
    small.fill(fade(colour, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return small


@cached
def _white_glow() -> pygame.Surface:
    small = clear_surface((2 * GLOW_DETAIL + 2, 2 * GLOW_DETAIL + 2), WHITE)
    for radius in range(GLOW_DETAIL, 0, -1):
        strength = math.cos(radius / (GLOW_DETAIL + 1) * math.pi / 2) ** 2
        pygame.draw.circle(small, fade(WHITE, strength), small.get_rect().center, radius)
    return small


def _fill(screen: pygame.Surface, paint: Paint, area: pygame.Rect) -> None:
    if len(paint) == 3:
        screen.fill(paint, area.clip(screen.get_rect()))  # pygame shifts a fill that starts outside
        return
    tile = _tile(paint)
    for top in range(area.top, area.bottom, tile.height):
        for left in range(area.left, area.right, tile.width):
            screen.blit(tile, (left, top), (0, 0, area.right - left, area.bottom - top))


def _draw_corners(
    screen: pygame.Surface, area: pygame.Rect, disc: pygame.Surface, radius: int
) -> None:
    for x, from_x in ((area.left, 0), (area.right - radius, radius)):
        for y, from_y in ((area.top, 0), (area.bottom - radius, radius)):
            screen.blit(disc, (x, y), (from_x, from_y, radius, radius))


@lru_cache(maxsize=16)
def _shades(top: Colour, bottom: Colour) -> list[Colour]:
    bands = max(1, *(abs(a - b) for a, b in zip(top, bottom, strict=True)))
    return [mix(top, bottom, band / bands) for band in range(bands)]


@cached
def _tile(paint: Paint) -> pygame.Surface:
    tile = clear_surface((256, 64))
    tile.fill(paint)
    return tile


@cached
def _disc(radius: int, paint: Paint, edge: int) -> pygame.Surface:
    pen = Pen((2 * radius, 2 * radius), centred=True, matte=paint[:3])
    pen.circle(paint, (0, 0), radius)
    if edge:
        pen.circle(fade(paint[:3], 0), (0, 0), radius - edge)
    return pen.finish()


@cached
def _hole(radius: int, colour: Colour) -> pygame.Surface:
    pen = Pen((2 * radius, 2 * radius), centred=True, matte=colour)
    pen.circle(colour, (0, 0), 2 * radius)
    pen.circle(fade(colour, 0), (0, 0), radius)
    return pen.finish()
