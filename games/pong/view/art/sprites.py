"""The sprites of a match, each drawn once for the zoom at which it is shown.

`turn` is the court's own: a quarter turn on an upright screen, and otherwise none.
"""

import pygame

from games.pong.rules.state import Power
from games.pong.view.art.courts.court import Court
from games.pong.view.art.fixtures import turned_pen
from games.shell.draw.art import place
from games.shell.draw.cache import cached
from games.shell.draw.icons import icon
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    DUSK,
    INK,
    LILAC,
    MINT,
    MIST,
    SKY,
    SUN,
    WHITE,
    Colour,
    fade,
    shade,
    tint,
)
from games.shell.draw.pen import Pen, arc_points, clear_surface, star_points
from games.shell.draw.text import text

BALL_RADIUS = 13
PADDLE_RADIUS, PADDLE_LENGTH = 12, 114
"""The sizes that courts draw them at."""
BALL_TURNS = 20
RIM = 2.5
"""A dark edge, so that the ball and the paddles stand out on any backdrop."""
POWER_COLOURS = {
    Power.MULTIBALL: SUN,
    Power.GROW: MINT,
    Power.SHRINK: CORAL,
    Power.BUMPERS: LILAC,
    Power.SHIELD: SKY,
}


@cached
def ball(court: Court, roll: int, zoom: float) -> pygame.Surface:
    pen = Pen((36, 36), zoom=zoom, centred=True)
    pen.circle(INK, (0, 0), BALL_RADIUS + RIM)
    with pen.moved(turn=360 * roll / BALL_TURNS):
        court.ball(pen)
    pen.arc(fade(INK, 0.14), (0, 0), BALL_RADIUS - 1.5, 3.4, (-20, 110))
    return pen.finish()


@cached
def paddle(court: Court, colour: Colour, zoom: float, turn: int) -> pygame.Surface:
    box = pygame.FRect(0, 0, 2 * PADDLE_RADIUS, PADDLE_LENGTH).move_to(center=(0, 0))
    rim = box.inflate(2 * RIM, 2 * RIM)
    body, back = (Pen(rim.size, zoom=zoom, centred=True) for _ in range(2))
    back.rect(INK, (rim.x, rim.y, rim.w, rim.h), rim.w)
    body.rect(colour, (box.x, box.y, box.w, box.h), box.w)
    with body.inside():
        court.paddle(body, colour)
        body.line(fade(INK, 0.2), [(11, -60), (11, 50), (0, 58)], 7)
        body.line(fade(WHITE, 0.4), [(-7, -44), (-7, -22)], 3)
    sprite = back.finish()
    sprite.blit(body.finish())
    return pygame.transform.rotate(sprite, turn)


@cached
def outline(length: int, colour: Colour, zoom: float, turn: int) -> pygame.Surface:
    """A paddle that is not there: a ghost's, or the place to be."""
    pen = turned_pen((28, length + 4), zoom, turn, colour)
    with pen.moved(turn=turn):
        pen.rect(fade(colour, 0.75), (-12, -length / 2, 24, length), 12)
        pen.rect(fade(colour, 0), (-9, 3 - length / 2, 18, length - 6), 9)
        pen.rect(fade(colour, 0.22), (-9, 3 - length / 2, 18, length - 6), 9)
    return pen.finish()


@cached
def mote(court: Court, zoom: float) -> pygame.Surface:
    pen = Pen((20, 20), zoom=zoom, centred=True, matte=court.spark)
    court.mote(pen)
    return pen.finish()


@cached
def swoosh(zoom: float, turn: int) -> pygame.Surface:
    """The arc of a swing, in front of a paddle that faces right until it is turned."""
    pen = turned_pen((70, 170), zoom, turn % 180, CREAM)
    with pen.moved(turn=turn):
        for x, span, opacity in ((-92, 38, 0.9), (-108, 30, 0.4)):
            outer = arc_points((x, 0), 120, -span, span)
            pen.polygon(
                fade(CREAM, opacity), outer + [(px - 9 + abs(py) / 8, py) for px, py in outer[::-1]]
            )
    return pen.finish()


@cached
def chevron(degrees: int, zoom: float, colour: Colour = CREAM) -> pygame.Surface:
    pen = Pen((44, 44), zoom=zoom, centred=True)
    with pen.moved(turn=degrees):
        for paint, width in ((INK, 12), (colour, 7)):
            pen.line(paint, [(-6, -12), (6, 0), (-6, 12)], width)
    return pen.finish()


@cached
def pickup(power: Power, zoom: float) -> pygame.Surface:
    colour = POWER_COLOURS[power]
    pen = Pen((72, 72), zoom=zoom, centred=True)
    for paint, grow, lift in ((INK, 3, 0), (shade(colour, 0.3), 0, 0), (colour, 0, 4)):
        pen.rect(paint, (-29 - grow, -29 - grow, 58 + 2 * grow, 58 + 2 * grow - lift), 17 + grow)
    pen.line(tint(colour, 0.6), [(-23, -12), (-20, -20), (-12, -23)], 3, smooth=True)
    with pen.moved(0, -2):
        _emblem(pen, power)
    return pen.finish()


def _emblem(pen: Pen, power: Power) -> None:
    match power:
        case Power.MULTIBALL:
            for centre in arc_points((0, 2), 11, -90, 150, pieces=2):
                pen.circle(INK, centre, 8.5)
                pen.circle(CREAM, centre, 5.5)
        case Power.GROW | Power.SHRINK:
            tip, base = (21, 11) if power is Power.GROW else (8, 19)
            for end in (-1, 1):
                pen.polygon(INK, [(0, end * tip), (-9, end * base), (9, end * base)], rounding=1.5)
            if power is Power.GROW:
                pen.line(INK, [(0, -10), (0, 10)], 7)
            else:
                pen.line(INK, [(-14, 0), (14, 0)], 5)
        case Power.BUMPERS:
            pen.arc(INK, (0, 0), 17, 4.5)
            pen.polygon(INK, star_points((0, 0), 10, 4.5), rounding=1)
        case Power.SHIELD:
            half = [(0, -17), (14, -12), (14, 2), (9, 12), (0, 18)]
            pen.polygon(INK, half + [(-x, y) for x, y in half[::-1]], rounding=2)
            pen.polygon(CREAM, [(-x * 0.7, y * 0.75) for x, y in half])


@cached
def bumper(radius: float, zoom: float) -> pygame.Surface:
    pen = Pen((80, 80), zoom=zoom * radius / 36, centred=True)
    pen.circle(INK, (0, 0), 36 + RIM)
    pen.circle(shade(LILAC, 0.3), (0, 0), 36)
    pen.circle(LILAC, (-1, -1.5), 33.5)
    for bulb in arc_points((0, 0), 28.5, 0, 330, pieces=11):
        pen.circle(CREAM, bulb, 2.6)
    pen.circle(shade(LILAC, 0.6), (0, 0), 22)
    pen.polygon(SUN, star_points((0, 0), 14, 6.5), rounding=2)
    return pen.finish()


@cached
def shield(colour: Colour, height: float, zoom: float, turn: int) -> pygame.Surface:
    """A fence of light, one link repeated."""
    pen = Pen((24, 37), zoom=zoom, centred=True, matte=colour)
    pen.rect(fade(colour, 0.3), (-11, -18, 22, 36), 8)
    pen.polygon(tint(colour, 0.6), [(0, -13), (4, 0), (0, 13), (-4, 0)], rounding=2)
    link = pen.finish()
    fence = clear_surface((link.width, round(height * zoom)), colour)
    fence.fblits([(link, (0, y)) for y in range(0, fence.height, link.height)])
    return pygame.transform.rotate(fence, turn)


@cached
def bubble(words: str, size: int, tail: float) -> pygame.Surface:
    """Speech, with its tail on top, at `tail`: 0 is the left end and 1 the right."""
    line = text(words, size, INK)
    width, height, point = line.width + 1.4 * size, 1.9 * size, size / 2
    pen = Pen((width, height + 2 * point), matte=CREAM)
    pen.rect(CREAM, (0, point, width, height), 0.8 * size)
    x = 1.2 * size + tail * (width - 2.4 * size)
    pen.polygon(CREAM, [(x - point, point + 2), (x, 1.5), (x + point, point + 2)], rounding=1)
    sprite = pen.finish()
    place(sprite, line, sprite.get_rect().center)
    return sprite


@cached
def medal(size: int, *, won: bool) -> pygame.Surface:
    pen = Pen((24, 24), zoom=size / 24, centred=True)
    pen.circle(INK if won else fade(MIST, 0.5), (0, 0), 12)
    pen.circle(shade(SUN, 0.22) if won else INK, (0, 0), 10.5)
    if won:
        pen.circle(SUN, (-0.5, -0.6), 9.4)
    sprite = pen.finish()
    place(sprite, icon("star", round(0.66 * size), WHITE if won else DUSK), (size / 2, size / 2))
    return sprite
