"""Aurora: candy canes and a snowball, over a frozen lake."""

import math
from collections.abc import Iterator

import pygame

from games.pong.view.art.courts.court import Court
from games.pong.view.art.courts.easel import HAZE, HEIGHT, WIDTH, CourtEasel
from games.shell.draw.palette import (
    CREAM,
    DUSK,
    LILAC,
    MINT,
    MIST,
    NIGHT,
    SKY,
    SUN,
    TANGERINE,
    WHITE,
    Colour,
    fade,
    mix,
    shade,
)
from games.shell.draw.pen import Pen, clear_surface, curve_points

POLAR: Colour = (16, 20, 58)
HORIZON: Colour = (34, 72, 128)
ROCK = mix(NIGHT, HORIZON, 0.45)
SNOW = mix(HORIZON, MIST, 0.42)
PINE = mix(POLAR, HORIZON, 0.2)
SHORE = 612
PEAKS = ((760, 505), (520, 520), (960, 440), (320, 455), (1170, 395), (110, 405))


def paint(easel: CourtEasel) -> Iterator[None]:
    ice = mix(HORIZON, SKY, 0.14)
    easel.sky((0, POLAR), (260, mix(POLAR, DUSK, 0.4)), (SHORE, HORIZON), (HEIGHT, ice))
    easel.light(MINT, (560, 330), (1250, 520), 0.13)
    yield from _curtain(easel, LILAC, SKY, middle=250, sway=46, phase=3.6, strength=0.36)
    yield from _curtain(easel, SKY, MINT, middle=345, sway=70, phase=0.4, strength=0.56)
    easel.light(MINT, (600, 665), (800, 110), 0.4)
    yield from easel.spread()
    easel.stars(mix(DUSK, CREAM, 0.55), 110, 440)
    for peak in PEAKS:
        _mountain(easel, *peak)
        yield
    for _ in range(16):
        x, y = easel.between(200, 1000), easel.between(SHORE + 12, 695)
        easel.fill(mix(ice, MINT, 0.24), (x, y, easel.between(30, 130), 2))
    far = _pine(easel, mix(PINE, ROCK, 0.55), 0.3)
    for left in range(0, WIDTH, 15):
        easel.stamp(far, (left + easel.between(-5, 5), SHORE - easel.between(2, 14)))
    yield
    easel.land(SNOW, curve_points([(-10, 622), (140, 632), (290, 672), (430, 722)]))
    easel.land(SNOW, curve_points([(820, 722), (960, 668), (1120, 634), (1290, 620)]))
    yield
    yield from _cabin(easel, 1030, 630)
    for x, y, scale in ((28, 570, 1.3), (135, 600, 0.9), (205, 632, 0.7), (1135, 596, 0.9)):
        yield
        easel.stamp(_pine(easel, PINE, scale), (x, y))
    easel.stamp(_pine(easel, PINE, 1.3), (1250, 566))


def _curtain(
    easel: CourtEasel,
    top: Colour,
    hem: Colour,
    *,
    middle: int,
    sway: int,
    phase: float,
    strength: float,
) -> Iterator[None]:
    """One ray of light, brightest at its foot, repeated along a wave."""
    ray = clear_surface((1, 48))
    for y in range(48):
        opacity = min((y / 43) ** 2.4, (48 - y) / 5)
        ray.set_at((0, y), fade(mix(top, hem, min(1, y / 36)), strength * opacity))
    for column in range(easel.haze.width):
        along = column / easel.haze.width
        foot = middle + sway * math.sin(along * 7 + phase) + 16 * math.sin(along * 19 + phase)
        height = round((210 + 45 * math.sin(along * 43) + easel.between(-35, 35)) / HAZE)
        streak = pygame.transform.smoothscale(ray, (1, height))
        streak.set_alpha(round(255 * math.sin(along * math.pi) ** 0.6 * easel.between(0.82, 1)))
        easel.haze.blit(streak, (column, round(foot / HAZE) - height))
        if column % 32 == 0:
            yield


def _mountain(easel: CourtEasel, x: float, y: float) -> None:
    height = SHORE - y

    def face(colour: Colour, *corners: tuple[float, float]) -> None:
        easel.shape(colour, [(x + across * height, y + down * height) for across, down in corners])

    face(ROCK, (0, 0), (1.2, 1), (-1.2, 1))
    face(shade(ROCK, 0.3), (0, 0), (1.2, 1), (0.3, 1), (0.02, 0.62), (0.12, 0.4), (-0.02, 0.2))
    lit = (-0.42, 0.35), (-0.26, 0.3), (-0.2, 0.44), (-0.05, 0.32), (0.12, 0.4), (-0.02, 0.2)
    face(SNOW, (0, 0), *lit)
    shaded = (-0.02, 0.2), (0.12, 0.4), (0.2, 0.31), (0.32, 0.4), (0.42, 0.35)
    face(mix(SNOW, ROCK, 0.5), (0, 0), *shaded)


def _pine(easel: CourtEasel, colour: Colour, scale: float) -> pygame.Surface:
    pen = easel.pen((84, 140), colour, scale)
    pen.rect(colour, (-4, 40, 8, 28), 2)
    for half, top, bottom in ((36, -8, 48), (28, -36, 16), (19, -64, -16)):
        pen.polygon(mix(colour, SNOW, 0.3), [(0, top), (half, bottom), (-half, bottom)], rounding=3)
        pen.polygon(colour, [(2, top + 4), (half, bottom), (8 - half, bottom)], rounding=3)
    return pen.finish()


def _cabin(easel: CourtEasel, x: float, y: float) -> Iterator[None]:
    yield from easel.halo(TANGERINE, (x, y + 14), 190, 0.3)
    logs = mix(NIGHT, TANGERINE, 0.2)
    pen = easel.pen((120, 100), logs)
    pen.rect(logs, (16, -40, 11, 28), 2)
    pen.polygon(logs, [(-36, 36), (-36, -2), (0, -30), (36, -2), (36, 36)])
    for log in range(2, 36, 8):
        pen.line(shade(logs, 0.4), [(-35, log), (35, log)], 1.5)
    pen.line(mix(SNOW, WHITE, 0.25), [(-45, 2), (0, -33), (45, 2)], 10)
    pen.rect(SUN, (-25, 5, 20, 18), 3)
    pen.line(logs, [(-15, 5), (-15, 23)], 2)
    pen.line(logs, [(-25, 14), (-5, 14)], 2)
    pen.rect(shade(logs, 0.6), (8, 7, 17, 30), 4)
    pen.ellipse(SNOW, (0, 41), (54, 7))
    easel.stamp(pen.finish(), (x, y))


def ball(pen: Pen) -> None:
    pen.circle(WHITE, (0, 0), 13)
    for turn in range(0, 360, 60):
        with pen.moved(turn=turn):
            pen.line(SKY, [(0, 0), (0, 9)], 1.7)
            pen.line(SKY, [(-2.8, 8), (0, 5.2), (2.8, 8)], 1.4)


def paddle(pen: Pen, colour: Colour) -> None:
    for y in range(-66, 67, 22):
        pen.line(WHITE, [(-16, y + 9), (16, y - 9)], 8)
        pen.line(shade(colour, 0.25), [(-16, y + 20), (16, y + 2)], 1.5)


def mote(pen: Pen) -> None:
    """Snow."""
    pen.circle(fade(WHITE, 0.42), (0, 0), 2.6)


AURORA = Court(
    name="Aurora",
    paint=paint,
    ball=ball,
    paddle=paddle,
    mote=mote,
    drift=(-14, 38),
    rail=mix(HORIZON, MIST, 0.65),
    spark=WHITE,
)
