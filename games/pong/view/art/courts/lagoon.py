"""Lagoon: surfboards and a pufferfish, over a reef."""

import math
from collections.abc import Iterator

import pygame

from games.pong.view.art.courts.court import Court
from games.pong.view.art.courts.easel import HEIGHT, WIDTH, CourtEasel
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    INK,
    LILAC,
    MINT,
    SKY,
    SUN,
    TANGERINE,
    WHITE,
    Colour,
    fade,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import Pen, curve_points, star_points

SHALLOW: Colour = (22, 112, 150)
MIDWATER: Colour = (20, 72, 126)
DEEP: Colour = (23, 42, 98)
FAR_REEF = mix(DEEP, MIDWATER, 0.75)
NEAR_REEF = mix(DEEP, INK, 0.35)
RAYS = ((250, 110, 0.2), (420, 60, 0.22), (560, 150, 0.17), (760, 70, 0.2), (930, 120, 0.14))


def paint(easel: CourtEasel) -> Iterator[None]:
    easel.sky((0, MIDWATER), (110, SHALLOW), (400, MIDWATER), (HEIGHT, DEEP))
    easel.light(MINT, (520, 90), (1100, 420), 0.2)
    easel.light(SKY, (640, 640), (1100, 320), 0.2)
    for x, width, opacity in RAYS:
        easel.light(mix(MINT, SKY, 0.5), (x, 150), (width, 1000), opacity, turn=(420 - x) / 28)
        yield
    yield from easel.spread()
    _whale(easel, 900, 330)
    yield
    yield from _shoal(easel, 330, 300)
    far = [(-10, 470), (90, 490), (190, 580), (330, 590), (470, 640), (700, 650), (900, 610)]
    easel.land(FAR_REEF, curve_points([*far, (1040, 590), (1150, 500), (1290, 450)]))
    for x, height in ((40, 330), (130, 250), (300, 130), (990, 150), (1130, 280), (1235, 350)):
        yield
        _kelp(easel, x, height, mix(FAR_REEF, MINT, 0.13))
    yield
    near = [(-10, 600), (110, 615), (230, 665), (420, 680), (640, 692), (860, 676), (1050, 660)]
    easel.land(NEAR_REEF, curve_points([*near, (1170, 620), (1290, 590)]))
    yield from _reef(easel)


def _whale(easel: CourtEasel, x: float, y: float) -> None:
    hide = mix(MIDWATER, DEEP, 0.33)
    pen = easel.pen((430, 190), hide)
    back = [(-200, 0), (-172, -46), (-90, -60), (10, -42), (100, -12), (150, -24), (168, -44)]
    pen.blob(hide, [*back, (172, -18), (120, 26), (20, 54), (-90, 58), (-170, 40)])
    with pen.inside():
        belly = mix(MIDWATER, SHALLOW, 0.3)
        pen.blob(belly, [(-210, 8), (-130, 20), (-40, 32), (60, 52), (-60, 90), (-200, 60)])
        for dip in (10, 20):
            pen.line(hide, [(-190, 12 + dip), (-120, 22 + dip), (-50, 30 + dip)], 2, smooth=True)
    pen.blob(hide, [(166, -34), (140, -56), (132, -82), (166, -66), (178, -50)])
    pen.blob(hide, [(164, -30), (178, -56), (210, -62), (198, -36)])
    pen.blob(shade(hide, 0.12), [(-70, 26), (-30, 30), (-2, 84), (-46, 66)])
    pen.circle(mix(SHALLOW, SKY, 0.2), (-126, 2), 4)
    easel.stamp(pen.finish(), (x, y))


def _shoal(easel: CourtEasel, x: float, y: float) -> Iterator[None]:
    colour = mix(SHALLOW, SKY, 0.12)
    pen = easel.pen((34, 16), colour)
    pen.ellipse(colour, (3, 0), (11, 5), turn=-8)
    pen.polygon(colour, [(-5, 1), (-15, -3), (-13, 7)])
    fish = pen.finish()
    for index in range(22):
        along = index * 13 - 140
        spread = easel.between(-46, 46) * math.cos(along / 120)
        easel.stamp(fish, (x + along, y - along / 4 + spread))
    yield


def _kelp(easel: CourtEasel, x: float, height: float, colour: Colour) -> None:
    pen = easel.pen((90, height + 60), colour)
    stalk = [(9 * math.sin(x + up / 38), height / 2 + 30 - up) for up in range(0, int(height), 26)]
    pen.line(colour, stalk, 5, smooth=True)
    for index, (stalk_x, stalk_y) in enumerate(stalk):
        side = 1 if index % 2 else -1
        pen.ellipse(colour, (stalk_x + side * 13, stalk_y - 19), (7.5, 25), turn=side * 32)
    easel.stamp(pen.finish(), (x, 660 - height / 2))


def _reef(easel: CourtEasel) -> Iterator[None]:
    for x, y, scale, colour in (
        (175, 590, 1.1, CORAL),
        (415, 650, 0.65, LILAC),
        (880, 644, 0.7, TANGERINE),
        (1105, 590, 1.15, LILAC),
    ):
        yield from easel.halo(colour, (x, y), 230 * scale, 0.13)
        pen = easel.pen((150, 150), colour, scale)
        with pen.moved(0, 72):
            _branch(easel, pen, mix(NEAR_REEF, colour, 0.5), depth=4)
        easel.stamp(pen.finish(), (x, y))
        yield
    for x, y, colour in ((275, 652, SUN), (770, 672, CORAL), (985, 645, MINT), (45, 590, LILAC)):
        easel.stamp(_sponges(easel, mix(NEAR_REEF, colour, 0.42)), (x, y))
        yield
    pen = easel.pen((44, 44), NEAR_REEF)
    with pen.moved(turn=14):
        pen.polygon(mix(NEAR_REEF, TANGERINE, 0.6), star_points((0, 0), 14, 5), rounding=3.5)
    easel.stamp(pen.finish(), (530, 682))
    for _ in range(40):
        at = easel.between(0, WIDTH), easel.between(684, 700)
        easel.disc(mix(NEAR_REEF, SKY, 0.12), at, easel.between(2, 5))


def _branch(easel: CourtEasel, pen: Pen, colour: Colour, *, depth: int) -> None:
    length = 14 + 6 * depth
    pen.line(colour, [(0, 0), (0, -length)], 5 + 2.2 * depth)
    if depth == 1:
        pen.circle(tint(colour, 0.16), (0, -length), 4.4)
        return
    for side in (-1, 1):
        with pen.moved(0, -length, turn=side * easel.between(20, 38)):
            _branch(easel, pen, colour, depth=depth - 1)


def _sponges(easel: CourtEasel, colour: Colour) -> pygame.Surface:
    pen = easel.pen((84, 84), colour)
    for turn, height in ((-20, 44), (22, 38), (0, 64)):
        with pen.moved(turn / 2, 34, turn=turn):
            pen.rect(shade(colour, abs(turn) / 110), (-9, -height, 18, height), 8)
            pen.ellipse(tint(colour, 0.14), (0, 4 - height), (10.5, 6))
            pen.ellipse(shade(colour, 0.55), (0, 4 - height), (6.5, 3))
    return pen.finish()


def ball(pen: Pen) -> None:
    spines = star_points((0, 0), 15.5, 12, 9)
    pen.polygon(INK, spines, rounding=2.4)
    pen.polygon(SUN, spines, rounding=0.4)
    pen.circle(SUN, (0, 0), 13)
    pen.ellipse(CREAM, (0, 7), (9.5, 5.6))
    for side in (-1, 1):
        pen.circle(WHITE, (side * 5.4, -3), 4.2)
        pen.circle(INK, (side * 5, -2.6), 2.4)
    pen.ellipse(CORAL, (0, 4), (2.6, 2.2))


def paddle(pen: Pen, colour: Colour) -> None:
    for y in (-1, 1):
        pen.polygon(CREAM, [(-13, y * 27), (0, y * 36), (13, y * 27), (13, y * 60), (-13, y * 60)])
        pen.line(SUN, [(-13, y * 20), (0, y * 29), (13, y * 20)], 3.5)
    pen.line(shade(colour, 0.3), [(0, -57), (0, 57)], 1.6)
    pen.circle(CREAM, (0, 0), 6)
    pen.circle(shade(colour, 0.3), (0, 0), 3)


def mote(pen: Pen) -> None:
    """A bubble."""
    pen.arc(fade(tint(SKY), 0.36), (0, 0), 6, 1.4)
    pen.circle(fade(WHITE, 0.5), (-2, -2), 1.4)


LAGOON = Court(
    name="Lagoon",
    paint=paint,
    ball=ball,
    paddle=paddle,
    mote=mote,
    drift=(3, -34),
    rail=mix(SHALLOW, MINT, 0.45),
    spark=tint(SKY),
)
