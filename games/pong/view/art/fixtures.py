"""The sprites of the courts' rules. What stands on the net is drawn with its length up and down."""

import math

import pygame

from games.shell.draw.cache import cached
from games.shell.draw.palette import (
    CREAM,
    INK,
    MINT,
    SKY,
    SUN,
    TANGERINE,
    WHITE,
    Colour,
    fade,
    shade,
    tint,
)
from games.shell.draw.pen import Pen, arc_points, clear_surface, star_points

ICE = tint(SKY, 0.45)
FOAM = tint(MINT, 0.5)
PORTAL_COLOURS = TANGERINE, SKY
WHIRL_ARMS = 3


@cached
def slider(length: float, zoom: float, turn: int) -> pygame.Surface:
    """A girder in hazard stripes."""
    body, back = (turned_pen((32, length + 6), zoom, turn) for _ in range(2))
    with back.moved(turn=turn):
        back.rect(INK, (-15.5, -length / 2 - 2.5, 31, length + 5), 12)
    with body.moved(turn=turn):
        body.rect(SUN, (-13, -length / 2, 26, length), 10)
        with body.inside():
            for y in range(-120, 121, 30):
                body.line(shade(SUN, 0.8), [(-18, y + 10), (18, y - 10)], 11)
            body.line(fade(WHITE, 0.35), [(-10, -length), (-10, length)], 4)
    sprite = back.finish()
    sprite.blit(body.finish())
    return sprite


@cached
def brick(length: float, zoom: float, turn: int) -> pygame.Surface:
    pen, half = turned_pen((32, length + 6), zoom, turn), length / 2
    with pen.moved(turn=turn):
        pen.rect(INK, (-15.5, -half - 2.5, 31, length + 5), 10)
        pen.rect(shade(SKY, 0.12), (-13, -half, 26, length), 8)
        pen.rect(ICE, (-13, -half, 21, length - 5), 8)
        pen.line(WHITE, [(-7, 8 - half), (-7, -6)], 3.4)
        pen.line(SKY, [(6, -4), (-1, 4), (3, 10), (-4, 18)], 1.5)
    return pen.finish()


@cached
def portal(radius: float, colour: Colour, zoom: float, turn: int) -> pygame.Surface:
    """A hoop, seen nearly edge on."""
    pen = turned_pen((64, 2 * radius + 28), zoom, turn, colour)
    with pen.moved(turn=turn):
        pen.ellipse(fade(colour, 0.22), (0, 0), (30, radius + 13))
        pen.ellipse(colour, (0, 0), (23, radius + 6))
        pen.ellipse(tint(colour, 0.7), (0, 0), (19, radius + 2))
        pen.ellipse(shade(colour, 0.55), (0, 0), (16, radius - 1))
        pen.ellipse(INK, (0, 0), (10, radius - 9))
        for x, part in ((-2, -0.4), (3, 0.05), (-1, 0.45)):
            pen.polygon(CREAM, star_points((x, part * radius), 4, 1.2, 4))
    return pen.finish()


@cached
def gust(degrees: int, zoom: float) -> pygame.Surface:
    """Three curls of air."""
    pen = Pen((72, 72), zoom=zoom, centred=True, matte=CREAM)
    with pen.moved(turn=degrees):
        for start, end, y, curl in ((-30, 10, -8, -7), (-22, 26, 0, -5), (-32, 4, 8, 7)):
            hook = arc_points((end, y + curl), curl, -90, -90 + math.copysign(250, curl), pieces=10)
            pen.line(fade(CREAM, 0.42), [(start, y), *hook], 3)
    return pen.finish()


@cached
def foam(radius: int) -> pygame.Surface:
    pen = Pen((2, 2), zoom=radius, centred=True, matte=FOAM)
    pen.circle(fade(FOAM, 0.6), (0, 0), 0.95)
    return pen.finish()


@cached
def surf(length: float, zoom: float, turn: int) -> pygame.Surface:
    """The tide's edge: one crest, repeated."""
    pen = Pen((36, 16), zoom=zoom, centred=True, matte=FOAM)
    pen.rect(FOAM, (-20, -3, 40, 6))
    pen.ellipse(FOAM, (-7, 0), (11, 7))
    pen.circle(WHITE, (10, 0), 5)
    crest = pen.finish()
    line = clear_surface((round(length * zoom), crest.height), FOAM)
    line.fblits([(crest, (x, 0)) for x in range(0, line.width, crest.width)])
    return pygame.transform.rotate(line, turn)


def whirl_specks(radius: float, turn: float, flow: int) -> list[tuple[float, float, float]]:
    """The places and sizes of the foam that traces a whirlpool's arms."""
    specks = []
    for arm in range(WHIRL_ARMS):
        for step in range(11):
            out = 0.2 + 0.075 * step
            angle = flow * (turn + arm * math.tau / WHIRL_ARMS - 2.2 * out)
            size = 2.5 + 5 * math.sin(out * 2.7)
            specks.append((radius * out * math.cos(angle), radius * out * math.sin(angle), size))
    return specks


def turned_pen(size: tuple[float, float], zoom: float, turn: int, matte: Colour = INK) -> Pen:
    """With room for something of this size that is drawn after a quarter turn, or after none."""
    return Pen((size[1], size[0]) if turn else size, zoom=zoom, centred=True, matte=matte)
