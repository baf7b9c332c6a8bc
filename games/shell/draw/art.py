"""Ready-made surfaces: gradients, glows and panels. Cached ones must not be drawn on."""

import math
from functools import lru_cache

import pygame

from games.shell.draw.palette import Colour, Paint, fade, mix
from games.shell.draw.pen import Pen, Point, clear_surface

Size = tuple[int, int]

SCREEN_SIZE = WIDTH, HEIGHT = 1280, 720
GLOW_DETAIL = 48
"""A glow is worked out at this radius in pixels, then scaled."""


def place(screen: pygame.Surface, sprite: pygame.Surface, centre: Point) -> None:
    """Blit a sprite by its centre."""
    screen.blit(sprite, (round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)))


def gradient(size: Size, top: Colour, bottom: Colour) -> pygame.Surface:
    """A new opaque surface, to bake a backdrop on."""
    surface = pygame.Surface(size)
    bands = max(1, *(abs(a - b) for a, b in zip(top, bottom, strict=True)))
    for band in range(bands):
        start, end = size[1] * band // bands, size[1] * (band + 1) // bands
        surface.fill(mix(top, bottom, band / bands), (0, start, size[0], end - start))
    return surface


@lru_cache(maxsize=64)
def glow(size: Size, colour: Colour, opacity: float = 0.5) -> pygame.Surface:
    """An ellipse that fades from its centre to nothing: a light, or in INK a ground shadow."""
    small = clear_surface((2 * GLOW_DETAIL + 2, 2 * GLOW_DETAIL + 2), colour)
    for radius in range(GLOW_DETAIL, 0, -1):
        strength = math.cos(radius / (GLOW_DETAIL + 1) * math.pi / 2) ** 2
        pygame.draw.circle(small, fade(colour, opacity * strength), small.get_rect().center, radius)
    return pygame.transform.smoothscale(small, size)


def draw_panel(
    screen: pygame.Surface, area: pygame.Rect, paint: Paint, radius: int = 18, *, edge: int = 0
) -> None:
    """A rounded rectangle of any size, or with `edge` its outline. Cheap enough for every frame."""
    radius = min(radius, area.width // 2, area.height // 2)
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


@lru_cache(maxsize=32)
def _tile(paint: Paint) -> pygame.Surface:
    tile = clear_surface((256, 64))
    tile.fill(paint)
    return tile


@lru_cache(maxsize=256)
def _disc(radius: int, paint: Paint, edge: int) -> pygame.Surface:
    pen = Pen((2 * radius, 2 * radius), centred=True, matte=paint[:3])
    pen.circle(paint, (0, 0), radius)
    if edge:
        pen.circle(fade(paint[:3], 0), (0, 0), radius - edge)
    return pen.finish()


@lru_cache(maxsize=32)
def _hole(radius: int, colour: Colour) -> pygame.Surface:
    pen = Pen((2 * radius, 2 * radius), centred=True, matte=colour)
    pen.circle(colour, (0, 0), 2 * radius)
    pen.circle(fade(colour, 0), (0, 0), radius)
    return pen.finish()
