"""Orbit: rockets and a moon, above an observatory at the top of the world."""

from collections.abc import Iterator

import pygame

from games.pong.view.art.courts.court import Court
from games.pong.view.art.courts.easel import HEIGHT, CourtEasel
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    DUSK,
    INK,
    LILAC,
    MIST,
    NIGHT,
    SKY,
    SUN,
    TANGERINE,
    Colour,
    fade,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import Pen, Point, arc_points, curve_points, star_points

VOID: Colour = (12, 10, 34)
DUST = mix(NIGHT, LILAC, 0.2)
OWL = (-46, -54), (-22, -30), (22, -30), (46, -54), (52, 4), (26, 56), (-26, 56), (-52, 4)
"""A constellation."""


def paint(easel: CourtEasel) -> Iterator[None]:
    easel.sky((0, VOID), (380, INK), (HEIGHT, DUSK))
    easel.light(LILAC, (600, 330), (1400, 300), 0.26, turn=-20)
    easel.light(CORAL, (420, 400), (620, 200), 0.18, turn=-20)
    easel.light(SKY, (860, 240), (560, 160), 0.18, turn=-20)
    easel.light(SKY, (640, 680), (1300, 260), 0.3)
    yield from easel.spread()
    easel.stars(mix(DUSK, MIST, 0.4), 170, 620)
    yield
    easel.stars(mix(DUSK, CREAM, 0.7), 36, 560)
    easel.stamp(_constellation(easel), (420, 270))
    yield
    easel.stamp(_planet(easel), (830, 235))
    yield
    far = [(-10, 590), (170, 620), (420, 600), (700, 640), (960, 604), (1290, 570)]
    easel.land(mix(NIGHT, DUST, 0.5), curve_points(far))
    yield from easel.halo(SUN, (380, 590), 260, 0.16)
    easel.stamp(_observatory(easel), (380, 560))
    easel.land(DUST, curve_points([(-10, 668), (370, 632), (700, 676), (1000, 652), (1290, 670)]))
    for x, y, scale in ((180, 690, 1), (560, 694, 0.7), (830, 700, 0.9), (1010, 678, 0.6)):
        yield
        pen = easel.pen((110, 30), DUST, scale)
        pen.ellipse(tint(DUST, 0.1), (0, 1), (52, 12))
        pen.ellipse(shade(DUST, 0.45), (0, -1), (45, 8.5))
        easel.stamp(pen.finish(), (x, y))


def _constellation(easel: CourtEasel) -> pygame.Surface:
    pen = easel.pen((130, 130), MIST)
    pen.line(fade(MIST, 0.16), [*OWL, OWL[0]], 1.5)
    for star in (*OWL, (-18, -4), (18, -4)):
        pen.polygon(mix(DUSK, CREAM, 0.6), star_points(star, 6, 1.8, 4))
    return pen.finish()


def _planet(easel: CourtEasel) -> pygame.Surface:
    globe, ring = mix(DUSK, TANGERINE, 0.36), mix(DUSK, LILAC, 0.42)
    pen = easel.pen((300, 170), DUSK)

    def half_ring(start: int) -> list[Point]:
        return [(x, y / 4) for x, y in arc_points((0, 0), 128, start, start + 180, pieces=40)]

    with pen.moved(turn=-16):
        pen.circle(globe, (0, 0), 72)
        with pen.inside():
            for y, width in ((-44, 9), (-16, 15), (22, 8), (50, 13)):
                pen.line(
                    mix(globe, CORAL, 0.16), [(-76, y), (0, y + 7), (76, y)], width, smooth=True
                )
            pen.arc(fade(INK, 0.3), (-26, -20), 100, 44, (-30, 110))
        pen.line(ring, half_ring(0), 9)
        for end in (half_ring(180)[:13], half_ring(180)[-13:]):
            pen.line(ring, end, 9)
    return pen.finish()


def _observatory(easel: CourtEasel) -> pygame.Surface:
    wall = mix(DUSK, MIST, 0.3)
    pen = easel.pen((170, 170), wall)
    pen.line(shade(wall, 0.3), [(6, 0), (44, -44)], 15)
    pen.line(tint(wall, 0.15), [(44, -44), (60, -62)], 21)
    pen.polygon(tint(wall, 0.12), arc_points((0, 24), 56, 180, 360))
    pen.polygon(NIGHT, [(8, 24), *arc_points((0, 24), 56, 290, 312), (30, 24)])
    pen.rect(wall, (-52, 24, 104, 60))
    pen.rect(shade(wall, 0.35), (-62, 20, 124, 9), 4)
    for x in (-36, -8, 20):
        pen.rect(SUN, (x, 42, 14, 20), 6)
    return pen.finish()


def ball(pen: Pen) -> None:
    pen.circle(CREAM, (0, 0), 13)
    for x, y, radius in ((-4.5, -4, 3.6), (5.5, 2, 2.6), (-1.5, 7, 1.9)):
        pen.circle(mix(CREAM, LILAC, 0.55), (x, y), radius)


def paddle(pen: Pen, colour: Colour) -> None:
    pen.rect(CREAM, (-13, -36, 26, 72))
    for y in (-22, 0, 22):
        pen.circle(colour, (0, y), 7)
        pen.circle(shade(colour, 0.6), (0, y), 4.4)


def mote(pen: Pen) -> None:
    """Stardust."""
    pen.polygon(fade(CREAM, 0.45), star_points((0, 0), 5, 1.3, 4))


ORBIT = Court(
    name="Orbit",
    paint=paint,
    ball=ball,
    paddle=paddle,
    mote=mote,
    drift=(-20, 7),
    rail=mix(DUSK, SKY, 0.45),
    spark=LILAC,
)
