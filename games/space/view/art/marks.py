"""Marks drawn over a board, and the panel's own icons."""

from functools import lru_cache

import pygame

from games.shell.draw.art import draw_panel
from games.shell.draw.palette import CREAM, INK, Colour, fade
from games.shell.draw.pen import Pen, clear_surface
from games.shell.draw.text import text
from games.space.rules.moves import Move
from games.space.view.art.tiles import TURNS, cell_pen


@lru_cache(maxsize=24)
def dot(size: int, colour: Colour, radius: float) -> pygame.Surface:
    pen = cell_pen(size, (2 * radius + 4) / 64)
    pen.circle(fade(INK, 0.55), (0, 0), radius + 1.4)
    pen.circle(colour, (0, 0), radius)
    return pen.finish()


@lru_cache(maxsize=32)
def arrow(size: int, heading: Move, colour: Colour) -> pygame.Surface:
    pen = cell_pen(size, 0.45)
    with pen.moved(turn=TURNS[heading]):
        for paint, rounding in ((INK, 4), (colour, 2)):
            pen.polygon(paint, [(-3, -6), (4.5, 0), (-3, 6)], rounding=rounding)
    return pen.finish()


@lru_cache(maxsize=16)
def brackets(size: int, colour: Colour) -> pygame.Surface:
    """Four corners that pick out a cell."""
    pen = cell_pen(size, 1.125)
    for corner in range(4):
        with pen.moved(turn=90 * corner):
            for paint, width in ((INK, 8), (colour, 4.5)):
                pen.line(paint, [(-29, -15), (-29, -25), (-25, -29), (-15, -29)], width)
    return pen.finish()


@lru_cache(maxsize=64)
def tag(label: str, colour: Colour) -> pygame.Surface:
    """A price on a pill."""
    words = text(label, 22, INK)
    pill = clear_surface((words.width + 26, 36))
    draw_panel(pill, pill.get_rect(), INK, 18)
    draw_panel(pill, pill.get_rect().inflate(-6, -6), colour, 15)
    pill.blit(words, words.get_rect(center=pill.get_rect().center))
    return pill


@lru_cache(maxsize=2)
def restart_icon(size: int) -> pygame.Surface:
    pen = Pen((24, 24), zoom=size / 24, centred=True, matte=CREAM)
    pen.line(CREAM, [(-8, -7.5), (-8, 7.5)], 3.6)
    pen.polygon(CREAM, [(8, -7), (-2.5, 0), (8, 7)], rounding=1.8)
    return pen.finish()
