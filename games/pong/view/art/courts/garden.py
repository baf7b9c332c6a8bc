"""Garden: wooden bats and a tennis ball, on a lawn under fairy lights."""

import math
from collections.abc import Iterator

import pygame

from games.pong.view.art.courts.court import Court
from games.pong.view.art.courts.easel import HEIGHT, WIDTH, CourtEasel
from games.shell.draw.palette import (
    ACCENTS,
    CORAL,
    CREAM,
    INK,
    LILAC,
    MINT,
    SUN,
    TANGERINE,
    WHITE,
    Colour,
    fade,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import Pen, arc_points

LAWN: Colour = (27, 98, 88)
HEDGE = mix(LAWN, INK, 0.55)
CHALK = mix(LAWN, CREAM, 0.42)
WOOD = mix(TANGERINE, CREAM, 0.42)
MOWN = 80
"""The width of a stripe."""


def paint(easel: CourtEasel) -> Iterator[None]:
    easel.sky((0, shade(LAWN, 0.4)), (330, LAWN), (HEIGHT, shade(LAWN, 0.3)))
    easel.light(mix(MINT, SUN, 0.5), (640, 340), (1250, 760), 0.2)
    for x in (easel.left, easel.right):
        easel.light(INK, (x, 404), (520, 1100), 0.5)
    yield from easel.spread()
    stripe = pygame.Surface((round(MOWN * easel.zoom), easel.picture.height))
    stripe.fill((3, 9, 5))
    for x in range(0, WIDTH, 2 * MOWN):
        easel.picture.blit(stripe, (easel.spot((x, 0))[0], 0), special_flags=pygame.BLEND_RGB_ADD)
        yield
    yield from _scatter(easel, _tuft(easel), 90)
    yield from _scatter(easel, _flower(easel, mix(LAWN, CREAM, 0.5), 0.42), 16)
    yield from _hedge(easel)
    yield from _flower_beds(easel)
    yield from _fairy_lights(easel)


def _scatter(easel: CourtEasel, sprite: pygame.Surface, count: int) -> Iterator[None]:
    for _ in range(count):
        easel.stamp(sprite, (easel.between(0, WIDTH), easel.between(120, 700)))
    yield


def _tuft(easel: CourtEasel) -> pygame.Surface:
    pen = easel.pen((20, 16), MINT)
    for lean in (-6, 0, 6):
        pen.line(fade(MINT, 0.13), [(lean / 2, 6), (lean, abs(lean) / 2 - 5)], 2)
    return pen.finish()


def _flower(easel: CourtEasel, colour: Colour, scale: float) -> pygame.Surface:
    pen = easel.pen((32, 32), colour, scale)
    for petal in arc_points((0, 0), 8.5, 10, 298, pieces=4):
        pen.circle(colour, petal, 6.2)
    pen.circle(mix(colour, SUN, 0.8), (0, 0), 4.6)
    return pen.finish()


def _bush(easel: CourtEasel, colour: Colour, scale: float) -> pygame.Surface:
    pen = easel.pen((130, 130), colour, scale)
    for ring, (radius, leaves) in enumerate(((40, 11), (24, 8), (9, 4))):
        leaf = mix(colour, MINT, 0.055 * ring)
        for index in range(leaves):
            with pen.moved(turn=360 * index / leaves + 17 * ring + easel.between(-7, 7)):
                pen.blob(leaf, [(0, 20 - radius), (12, -radius), (0, -22 - radius), (-12, -radius)])
                pen.line(shade(leaf, 0.2), [(0, 8 - radius), (0, -13 - radius)], 1.4)
    return pen.finish()


def _hedge(easel: CourtEasel) -> Iterator[None]:
    easel.fill(shade(HEDGE, 0.5), (0, 0, WIDTH, 108))
    for y, colour in ((4, shade(HEDGE, 0.3)), (62, HEDGE)):
        bush = _bush(easel, colour, 0.9)
        yield
        for index, x in enumerate(range(y - 40, WIDTH + 60, 84)):
            easel.stamp(bush, (x, y + easel.between(-8, 4)), flip=index % 2 == 0)
        yield


def _flower_beds(easel: CourtEasel) -> Iterator[None]:
    bush = _bush(easel, mix(LAWN, MINT, 0.08), 1)
    flowers = [_flower(easel, mix(HEDGE, colour, 0.66), 0.8) for colour in (CORAL, LILAC, CREAM)]
    for edge, inward in ((easel.left, 1), (easel.right, -1)):
        for across, y in ((-18, 620), (105, 728), (26, 700), (-6, 138)):
            yield
            x = edge + inward * across
            yield from easel.halo(INK, (x, y + 8), 200, 0.7)
            easel.stamp(bush, (x, y), flip=inward < 0)
            for flower, at in zip(
                flowers, arc_points((x, y), 30, y, y + 240, pieces=2), strict=True
            ):
                easel.stamp(flower, at)


def _fairy_lights(easel: CourtEasel) -> Iterator[None]:
    wire = [(x, 116 + 30 * abs(math.sin(x / WIDTH * 4 * math.pi))) for x in range(0, WIDTH + 1, 8)]
    for drop in (0, 1):
        points = [(x, y + drop) for x, y in map(easel.spot, wire)]
        pygame.draw.aalines(easel.picture, shade(HEDGE, 0.4), False, points)
    for index, (x, y) in enumerate(wire[4::8]):
        colour = mix(ACCENTS[index % 3], SUN, 0.3)
        yield from easel.halo(colour, (x, y + 8), 84, 0.26)
        easel.fill(shade(HEDGE, 0.4), (x - 2, y, 5, 5))
        easel.disc(tint(colour, 0.2), (x, y + 8), 4)
        yield


def ball(pen: Pen) -> None:
    pen.circle((226, 244, 92), (0, 0), 13)
    for turn in (0, 180):
        with pen.moved(turn=turn):
            pen.arc(WHITE, (-15, 0), 10.5, 2.2, (-52, 52))


def paddle(pen: Pen, colour: Colour) -> None:
    pen.rect(WOOD, (-13, -34, 26, 68))
    for x, top, bottom in ((-6, -30, -14), (3, -33, -18), (6, 15, 29), (-3, 18, 33)):
        pen.line(shade(WOOD, 0.2), [(x, top), (x + 1, bottom)], 1.3)
    pen.rect(colour, (-13, -10, 26, 20))
    for y in (-43, -36, -10, 10, 36, 43):
        pen.line(CREAM, [(-13, y), (13, y)], 2.2)


def mote(pen: Pen) -> None:
    """A firefly."""
    for radius, opacity in ((9, 0.06), (6, 0.1), (3.6, 0.2), (1.8, 0.8)):
        pen.circle(fade(SUN, opacity), (0, 0), radius)


GARDEN = Court(
    name="Garden",
    paint=paint,
    ball=ball,
    paddle=paddle,
    mote=mote,
    drift=(13, -9),
    band=(180, 570),
    chalk=CHALK,
    rail=mix(HEDGE, WOOD, 0.62),
    spark=MINT,
)
