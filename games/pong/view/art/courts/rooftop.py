"""Rooftop: neon paddles over a city at sunset."""

from collections.abc import Iterator

from games.pong.view.art.courts.court import Court
from games.pong.view.art.courts.easel import HEIGHT, WIDTH, CourtEasel
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    DUSK,
    INK,
    LILAC,
    MIST,
    NIGHT,
    SUN,
    TANGERINE,
    WHITE,
    Colour,
    fade,
    mix,
    tint,
)
from games.shell.draw.pen import Pen, star_points

PLUM = mix(DUSK, CORAL, 0.26)
ROSE = mix(DUSK, CORAL, 0.62)
SUNSET = (640, 530)
SUN_RADIUS = 132
CLOUDS = (
    (210, 330, 1.1),
    (1060, 290, 1.25),
    (455, 452, 0.8),
    (880, 432, 0.9),
    (760, 205, 0.6),
    (420, 150, 0.9),
)


def paint(easel: CourtEasel) -> Iterator[None]:
    easel.sky((0, INK), (190, NIGHT), (340, DUSK), (470, PLUM), (630, ROSE), (HEIGHT, ROSE))
    easel.light(CORAL, (640, 580), (1250, 640), 0.42)
    easel.light(TANGERINE, (640, 590), (700, 420), 0.55)
    yield from easel.spread()
    easel.stars(mix(NIGHT, MIST, 0.5), 70, 300)
    yield from _sun(easel)
    for x, y, scale in CLOUDS:
        _cloud(easel, x, y, scale)
        yield
    yield from _skyline(easel, mix(PLUM, ROSE, 0.42), base=585, rise=150, widths=(34, 62), lit=0)
    yield from _skyline(easel, mix(DUSK, PLUM, 0.5), base=625, rise=170, widths=(46, 80), lit=0.3)
    yield from _skyline(easel, NIGHT, base=672, rise=150, widths=(70, 118), lit=0.6)
    easel.fill(INK, (0, 684, WIDTH, 36))
    _water_tower(easel, 215, 626)
    yield
    _cat(easel, 722, 560)


def _sun(easel: CourtEasel) -> Iterator[None]:
    """Each band is its own colour, with gaps that widen towards the horizon."""
    x, y = SUNSET
    top, gap = y - SUN_RADIUS, -10
    while top < y + SUN_RADIUS / 2:
        colour = mix(mix(TANGERINE, ROSE, 0.3), CORAL, (top - y + SUN_RADIUS) / 210)
        height = 12 if gap <= 0 else 22 - gap
        easel.picture.set_clip(easel.area((0, top, WIDTH, height)))
        easel.disc(colour, (x, y), SUN_RADIUS)
        easel.picture.set_clip(None)
        top, gap = top + height + max(gap, 0), gap + 2
        yield


def _cloud(easel: CourtEasel, x: float, y: float, scale: float) -> None:
    colour = mix(mix(DUSK, LILAC, 0.12), ROSE, min(1, max(0, (y - 250) / 230)))
    pen = easel.pen((280, 64), colour, scale)
    for box in ((-130, 6, 230, 22), (-85, -12, 130, 30), (-55, -28, 70, 34), (20, -2, 118, 18)):
        pen.rect(colour, box, 17)
    with pen.inside():
        pen.rect(mix(colour, CORAL, 0.3), (-100, 20, 240, 14), 7)
    easel.stamp(pen.finish(), (x, y))


def _skyline(
    easel: CourtEasel, colour: Colour, *, base: int, rise: int, widths: tuple[int, int], lit: float
) -> Iterator[None]:
    """A row of towers that dips in the middle, to leave the sun in view."""
    left = -20.0
    while left < WIDTH:
        width = easel.between(*widths)
        outward = abs(left + width / 2 - WIDTH / 2) / (WIDTH / 2)
        top = base - rise * easel.between(0.25, 1) * (0.2 + outward * outward)
        easel.fill(colour, (left, top, width, HEIGHT - top))
        _roof(easel, colour, left, top, width)
        if lit:
            sunward = left + width - 4 if left < WIDTH / 2 else left
            easel.fill(mix(colour, CORAL, 0.16), (sunward, top, 4, HEIGHT - top))
            _windows(easel, colour, (left, top, width), lit)
        left += width + easel.between(-6, -1)
        yield


def _roof(easel: CourtEasel, colour: Colour, left: float, top: float, width: float) -> None:
    kind, middle = easel.between(0, 5), left + width / 2
    if kind < 2:
        easel.fill(colour, (left + width / 5, top - 12, width * 3 / 5, 13))
    if kind < 1:
        easel.fill(colour, (middle - 1.5, top - 44, 3, 34))
    elif kind > 4.2:
        easel.shape(colour, [(left + 5, top), (middle, top - width / 2.6), (left + width - 5, top)])


def _windows(
    easel: CourtEasel, wall: Colour, tower: tuple[float, float, float], lit: float
) -> None:
    left, top, width = tower
    pitch = 9 + 15 * lit
    columns = int((width - 12) / pitch)
    margin = left + (width - (columns - 0.55) * pitch) / 2
    for row in range(int((690 - top) / (pitch * 1.2))):
        for column in range(columns):
            chance = easel.between(0, 1)
            if chance < 0.5:
                colour = mix(wall, SUN, lit) if chance < 0.2 else mix(wall, LILAC, 0.13)
                x, y = margin + column * pitch, top + 13 + row * pitch * 1.2
                easel.fill(colour, (x, y, pitch * 0.45, pitch * 0.55))


def _water_tower(easel: CourtEasel, x: float, y: float) -> None:
    pen = easel.pen((90, 130), INK)
    pen.polygon(INK, [(-35, -38), (0, -60), (35, -38)], rounding=2)
    pen.rect(INK, (-29, -40, 58, 56), 6)
    for side in (-1, 1):
        pen.line(INK, [(side * 22, 10), (side * 31, 64)], 5)
        pen.line(INK, [(side * 23, 20), (-side * 29, 56)], 2.5)
    for band in (-24, -4):
        pen.line(mix(INK, PLUM, 0.5), [(-27, band), (27, band)], 2)
    easel.stamp(pen.finish(), (x, y))


def _cat(easel: CourtEasel, x: float, y: float) -> None:
    pen = easel.pen((130, 260), INK)
    pen.rect(INK, (-24, 16, 48, 12), 3)
    pen.rect(INK, (-18, 26, 36, 104))
    pen.ellipse(INK, (0, -4), (16, 24))
    pen.ellipse(INK, (-3, -33), (14, 11.5))
    for side in (-1, 1):
        ear = [(side * 12 - 3, -36), (side * 11 - 3, -50), (side * 2 - 3, -42)]
        pen.polygon(INK, ear, rounding=1)
        pen.ellipse(SUN, (side * 5 - 6, -34), (1.7, 2.4))
    pen.line(INK, [(8, 12), (28, 8), (32, -8), (40, -18)], 6, smooth=True)
    easel.stamp(pen.finish(), (x, y))


def ball(pen: Pen) -> None:
    pen.circle(CREAM, (0, 0), 13)
    pen.polygon(TANGERINE, star_points((0, 0), 7.5, 3.6), rounding=1)


def paddle(pen: Pen, colour: Colour) -> None:
    pen.rect(tint(colour, 0.5), (-6.5, -51, 13, 102), 6.5)
    pen.rect(WHITE, (-3, -47, 6, 94), 3)
    for y in (-12, 9):
        pen.rect(mix(colour, INK, 0.45), (-12, y, 24, 3))


def mote(pen: Pen) -> None:
    """A far-off bird."""
    for side in (-1, 1):
        pen.line(fade(INK, 0.55), [(0, 2), (side * 4, -2), (side * 9, -1)], 2, smooth=True)


ROOFTOP = Court(
    name="Rooftop",
    paint=paint,
    ball=ball,
    paddle=paddle,
    mote=mote,
    drift=(26, -3),
    rail=mix(DUSK, LILAC, 0.5),
    spark=SUN,
)
