"""Grotto: paintbrushes and a pearl, in a sea cave that crystals light."""

import math
from collections.abc import Iterator

from games.pong.view.art.courts.court import Court
from games.pong.view.art.courts.easel import HEIGHT, WIDTH, CourtEasel
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    INK,
    LILAC,
    MINT,
    MIST,
    SKY,
    SUN,
    WHITE,
    Colour,
    fade,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import Pen, curve_points

GLOOM: Colour = (44, 20, 70)
WINE: Colour = (92, 38, 104)
POOL: Colour = (40, 74, 124)
FAR_ROCK = mix(GLOOM, WINE, 0.5)
NEAR_ROCK = mix(GLOOM, INK, 0.6)
WATERLINE = 620
CRYSTALS = (
    (120, 560, 1.3, MINT),
    (310, 618, 0.95, CORAL),
    (470, 672, 0.55, SKY),
    (830, 668, 0.6, CORAL),
    (985, 606, 1.05, SKY),
    (1180, 548, 1.35, CORAL),
)
JELLYFISH = (
    (400, 330, 0.9, CORAL),
    (900, 280, 0.7, SKY),
    (1090, 380, 0.5, MINT),
    (190, 290, 0.5, SKY),
)


def paint(easel: CourtEasel) -> Iterator[None]:
    easel.sky((0, NEAR_ROCK), (220, GLOOM), (WATERLINE, WINE), (WATERLINE + 5, POOL), (HEIGHT, INK))
    easel.light(CORAL, (640, 560), (1100, 560), 0.2)
    easel.light(MINT, (640, 650), (760, 90), 0.45)
    yield from easel.spread()
    yield from _spikes(easel, FAR_ROCK, WATERLINE, -200, 64)
    yield from _spikes(easel, FAR_ROCK, 90, 120, 58)
    yield from _spikes(easel, NEAR_ROCK, 70, 130, 96)
    easel.fill(NEAR_ROCK, (0, 0, WIDTH, 92))
    for _ in range(22):
        ripple = easel.between(360, 860), easel.between(WATERLINE + 10, 700), easel.between(20, 90)
        easel.fill(mix(POOL, MINT, 0.35), (*ripple, 2))
    for x, y, scale, colour in JELLYFISH:
        yield from easel.halo(colour, (x, y), 220 * scale, 0.14)
        _jellyfish(easel, x, y, scale, mix(WINE, colour, 0.4))
    for x, y, scale, colour in CRYSTALS:
        yield from easel.halo(colour, (x, y), 300 * scale, 0.2)
        _crystals(easel, x, y, scale, mix(GLOOM, colour, 0.58))
    easel.land(
        NEAR_ROCK, curve_points([(-10, 590), (150, 612), (320, 660), (480, 696), (590, 722)])
    )
    easel.land(
        NEAR_ROCK, curve_points([(700, 722), (830, 694), (990, 650), (1160, 604), (1290, 580)])
    )


def _spikes(
    easel: CourtEasel, colour: Colour, root: float, length: float, pitch: int
) -> Iterator[None]:
    """Longest by the walls of the cave."""
    for x in range(0, WIDTH + pitch, pitch):
        outward = abs(x - WIDTH / 2) / (WIDTH / 2)
        reach, half = length * easel.between(0.4, 1) * (0.3 + outward), pitch * 0.6
        side = [(half, 0), (half * 0.5, reach * 0.3), (half * 0.25, reach * 0.75), (3, reach)]
        outline = [*side, *((-across, down) for across, down in side[::-1])]
        easel.shape(colour, [(x + across, root + down) for across, down in outline])
        yield


def _jellyfish(easel: CourtEasel, x: float, y: float, scale: float, colour: Colour) -> None:
    pen = easel.pen((80, 150), colour, scale)
    for arm in (-18, -6, 6, 18):
        wave = [
            (arm + 5 * math.sin(down / 14 + arm), down) for down in range(-30, 64 - abs(arm), 12)
        ]
        pen.line(shade(colour, 0.15), wave, 3, smooth=True)
    pen.blob(colour, [(-32, -30), (-24, -58), (0, -68), (24, -58), (32, -30), (0, -26)])
    pen.ellipse(tint(colour, 0.2), (-10, -54), (9, 5), turn=-30)
    easel.stamp(pen.finish(), (x, y))


def _crystals(easel: CourtEasel, x: float, y: float, scale: float, colour: Colour) -> None:
    pen = easel.pen((150, 150), colour, scale)
    for turn, height in ((-42, 70), (38, 80), (-16, 104), (10, 130)):
        with pen.moved(turn / 3, 66, turn=turn):
            pen.polygon(
                colour, [(-11, 0), (-14, 22 - height), (0, -height), (14, 22 - height), (11, 0)]
            )
            pen.polygon(shade(colour, 0.28), [(2, 0), (0, -height), (14, 22 - height), (11, 0)])
            pen.line(tint(colour, 0.3), [(-8, 26 - height), (-7, 48 - height)], 2.4)
    easel.stamp(pen.finish(), (x, y))


def ball(pen: Pen) -> None:
    pen.circle(tint(LILAC, 0.7), (0, 0), 13)
    pen.arc(tint(CORAL, 0.35), (0, 0), 8.5, 3, (20, 150))
    pen.circle(WHITE, (-3.5, -4), 5)


def paddle(pen: Pen, colour: Colour) -> None:
    for end in (-1, 1):
        pen.rect(CREAM, (-13, 48 * end - 12, 26, 24))
        pen.rect(MIST, (-13, 31 * end - 5, 26, 10))
        pen.circle(SUN, (0, 57 * end), 11)
        for x in (-5, 3):
            pen.line(shade(CREAM, 0.25), [(x, 37 * end), (x, 45 * end)], 1.2)
    pen.circle(shade(colour, 0.35), (0, 0), 4)


def mote(pen: Pen) -> None:
    """Plankton."""
    for radius, opacity in ((7, 0.08), (4, 0.16), (1.8, 0.6)):
        pen.circle(fade(MINT, opacity), (0, 0), radius)


GROTTO = Court(
    name="Grotto",
    paint=paint,
    ball=ball,
    paddle=paddle,
    mote=mote,
    drift=(-8, -14),
    band=(240, 390),
    rail=mix(WINE, CORAL, 0.45),
    spark=MINT,
)
