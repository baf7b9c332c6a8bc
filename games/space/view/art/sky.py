"""Deep space: a painted backdrop, its planets, and a few stars that twinkle."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

import pygame

from games.shell.draw.art import Size, glow, place, shine, stretch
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
    SUN,
    Colour,
    fade,
    mix,
    tint,
)
from games.shell.draw.pen import Pen, Point, arc_points
from games.shell.draw.sheets import sheet
from games.shell.draw.sprites import Blit, centred
from games.shell.draw.viewport import px, scale
from games.space.players.work import Task

DEEP = mix(INK, (0, 0, 0), 0.3)
SECTOR_COLOURS = CORAL, SUN, tint(SKY, 0.55), SKY, MINT, LILAC
HAZE_SIDE = 160
"""Pixels. The haze is painted no larger than this, then stretched."""
BAND_ROWS = 192
FAR_STARS = 240
"""On a whole screen. Each is painted on the backdrop."""
NEAR_STARS = 14
PLANET_RADIUS = 52
"""Units."""
PLANET_TILT = -16
"""Degrees."""


def near_stars(area: pygame.Rect, taken: pygame.Rect) -> list[tuple[Point, float]]:
    """Each one's place, and how far on it is in its twinkling."""
    between = Random(2).uniform
    stars = [
        ((between(area.left, area.right), between(area.top, area.bottom)), between(0, 7))
        for _ in range(NEAR_STARS)
    ]
    return [star for star in stars if not taken.collidepoint(star[0])]


def twinkles(stars: list[tuple[Point, float]], now: float) -> list[Blit]:
    frames = particle_frames("star", CREAM, px(3.5))
    return [centred(frames[int(3 + 2.4 * math.sin(0.8 * now + age))], at) for at, age in stars]


def bake_globe(
    picture: pygame.Surface, at: Point, radius: int, colour: Colour, *, ringed: bool = True
) -> Task[None]:
    """A band at a time, since on a dense screen each whole part would take megabytes."""

    def bake(size: Size, draw: Callable[[Pen, Colour], None]) -> Task[None]:
        zoom = radius / 100
        width, height = (math.ceil(side * zoom) for side in size)
        left, top = round(at[0] - width / 2), round(at[1] - height / 2)
        seen = range(max(0, -top), min(height, picture.height - top))
        for start in range(0, len(seen), BAND_ROWS):
            rows = seen[start : start + BAND_ROWS]
            pen = Pen(size, zoom=zoom, centred=True, matte=colour, rows=rows)
            draw(pen, colour)
            picture.blit(pen.finish(), (left, top + rows.start))
            yield

    if ringed:
        yield from bake((340, 130), partial(_half_ring, start=180))
    yield from bake((204, 204), _ball)
    if ringed:
        yield from bake((340, 130), partial(_half_ring, start=0))


def _ball(pen: Pen, colour: Colour) -> None:
    pen.circle(colour, (0, 0), 100)
    with pen.inside(), pen.moved(turn=PLANET_TILT):
        for y, width, part in ((-58, 15, 0.22), (-14, 24, 0.12), (34, 11, 0.22), (66, 18, 0.12)):
            band = [(-110, y), (-50, y + 9), (10, y + 4), (60, y + 10), (110, y)]
            pen.line(tint(colour, part), band, width, smooth=True)
        night = [*arc_points((-20, -24), 104, -60, 160), (-100, 100), (100, 100), (100, -100)]
        pen.polygon(fade(INK, 0.35), night)


def bake_planet(
    picture: pygame.Surface, field: pygame.Rect, board: pygame.Rect, hue: Colour
) -> Task[None]:
    """Peeping out from behind a board, where there is sky enough beside or above it."""
    if board.left - field.left > px(PLANET_RADIUS):
        at = board.left - px(26), board.top + px(60)
    elif board.top - field.top > px(PLANET_RADIUS) / 2:
        at = board.right - px(70), board.top
    else:
        return
    yield from bake_globe(picture, at, px(PLANET_RADIUS), mix(hue, NIGHT, 0.4))


def bake_horizon(picture: pygame.Surface, hue: Colour) -> Task[None]:
    """A planet that rises behind a board with no frame."""
    (width, height), side = picture.size, min(picture.size)
    at = 0.78 * width, 0.86 * height
    yield from shine(picture, at, (2 * side, 2 * side), hue, 0.4)
    yield from bake_globe(picture, at, round(0.36 * side), mix(hue, NIGHT, 0.62))


def _half_ring(pen: Pen, colour: Colour, start: float) -> None:
    with pen.moved(turn=PLANET_TILT):
        for outer, inner, part in ((164, 146, 0.18), (146, 122, 0.38)):
            edges = [
                [(x, 0.27 * y) for x, y in arc_points((0, 0), reach, start - 3, start + 183)]
                for reach in (outer, inner)
            ]
            pen.polygon(tint(colour, part), [*edges[0], *reversed(edges[1])], rounding=1)


def backdrop(size: Size, hue: Colour = LILAC) -> Task[pygame.Surface]:
    """A new surface to bake on."""
    width, height = size
    picture = sheet(size)
    haze = pygame.Surface([max(1, side * HAZE_SIDE // max(size)) for side in size])
    haze.fill(DEEP)
    clouds = (
        (0.45, 0.5, 1.5, NIGHT, 0.9),
        (0.02, 0.05, 1.1, mix(hue, LILAC, 0.3), 0.34),
        (0.74, 1.0, 1.0, mix(hue, CORAL, 0.5), 0.26),
        (0.05, 1.0, 0.7, MINT, 0.14),
        (0.7, 0.0, 0.7, SKY, 0.17),
    )
    for x, y, reach, colour, opacity in clouds:
        spread = math.ceil(haze.width * reach), math.ceil(haze.height * reach * 1.25)
        place(haze, glow(spread, colour, opacity), (x * haze.width, y * haze.height))
        yield
    yield from stretch(picture, haze, picture.get_rect())
    between = Random(1).uniform
    for star in range(min(FAR_STARS, width * height // px(40) ** 2)):
        at, radius = (between(0, width), between(0, height)), between(0.55, 1) * scale()
        pygame.draw.aacircle(picture, mix(NIGHT, MIST, between(0.25, 0.7)), at, max(0.8, radius))
        if star % 80 == 0:
            yield
    return picture
