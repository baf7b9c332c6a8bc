"""Marks drawn over a board, and the panel's own icons."""

import pygame

from games.shell.draw.art import Size
from games.shell.draw.cache import cached
from games.shell.draw.palette import CREAM, INK, Colour, fade
from games.shell.draw.pen import Pen, clear_surface
from games.shell.draw.text import text, wrap
from games.shell.draw.viewport import px
from games.space.rules.moves import Move
from games.space.view.art.tiles import TURNS, cell_pen

CAPTION_LETTERS = 16, 15, 14, 13, 12
"""Units."""


@cached
def dot(size: int, colour: Colour, radius: float) -> pygame.Surface:
    pen = cell_pen(size, (2 * radius + 4) / 64)
    pen.circle(fade(INK, 0.55), (0, 0), radius + 1.4)
    pen.circle(colour, (0, 0), radius)
    return pen.finish()


@cached
def arrow(size: int, heading: Move, colour: Colour) -> pygame.Surface:
    pen = cell_pen(size, 0.45)
    with pen.moved(turn=TURNS[heading]):
        for paint, rounding in ((INK, 4), (colour, 2)):
            pen.polygon(paint, [(-3, -6), (4.5, 0), (-3, 6)], rounding=rounding)
    return pen.finish()


@cached
def brackets(size: int, colour: Colour) -> pygame.Surface:
    """Four corners that pick out a cell."""
    pen = cell_pen(size, 1.125)
    for corner in range(4):
        with pen.moved(turn=90 * corner):
            for paint, width in ((INK, 8), (colour, 4.5)):
                pen.line(paint, [(-29, -15), (-29, -25), (-25, -29), (-15, -29)], width)
    return pen.finish()


@cached
def caption(sentence: str, colour: Colour, size: Size) -> pygame.Surface:
    """As large as fits, on one line or two."""
    for letters in map(px, CAPTION_LETTERS):
        lines = wrap(sentence, letters, size[0])
        pitch = round(letters * 1.2)
        if len(lines) * pitch <= size[1]:
            break
    drawn = [text(line, letters, colour, outline=INK) for line in lines or ("",)]
    width = max(line.width for line in drawn)
    picture = clear_surface((width, pitch * (len(drawn) - 1) + drawn[-1].height))
    for row, line in enumerate(drawn):
        picture.blit(line, ((width - line.width) // 2, row * pitch))
    return picture


@cached
def stretch_icon(size: int, *, across: bool, outwards: bool) -> pygame.Surface:
    """Two arrows that draw a line apart, or press it together."""
    pen = Pen((24, 24), zoom=size / 24, centred=True, matte=CREAM)
    tip, back = (11, 5.5) if outwards else (4.5, 10)
    for turn in (0, 180) if across else (90, 270):
        with pen.moved(turn=turn):
            pen.line(CREAM, [(0, 0), (0, 8)], 2.2)
            pen.polygon(CREAM, [(back, -4.5), (tip, 0), (back, 4.5)], rounding=0.8)
    return pen.finish()


@cached
def restart_icon(size: int) -> pygame.Surface:
    pen = Pen((24, 24), zoom=size / 24, centred=True, matte=CREAM)
    pen.line(CREAM, [(-8, -7.5), (-8, 7.5)], 3.6)
    pen.polygon(CREAM, [(8, -7), (-2.5, 0), (8, 7)], rounding=1.8)
    return pen.finish()
