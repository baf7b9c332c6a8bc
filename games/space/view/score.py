"""The score beside par, with the stars that it still earns."""

import pygame

from games.shell.draw.art import Size, draw_panel, place
from games.shell.draw.cache import cached
from games.shell.draw.ease import Spring
from games.shell.draw.effects import squashed
from games.shell.draw.icons import icon
from games.shell.draw.palette import CORAL, CREAM, DUSK, INK, MINT, MIST, SUN
from games.shell.draw.pen import Point, clear_surface
from games.shell.draw.sprites import Blit, centred
from games.shell.draw.text import text, write
from games.shell.draw.viewport import px
from games.space.rules.step import stars
from games.space.rules.tuning import TWO_STAR_MARGIN

STACKED = 64
"""Units of height from which labels stand above their numbers."""


class Scoreboard:
    def __init__(self, area: pygame.Rect, par: int | None, score: int) -> None:
        self._area, self._par, self._score = area, par, score
        self._jump = Spring()

    def step(self, score: int) -> None:
        if score != self._score:
            self._jump.kick(-0.3 if abs(score - self._score) > 1 else -0.1)
        self._score = score
        self._jump.step()

    def sprites(self, *, hinted: bool, calm: bool) -> list[Blit]:
        area, score, par = self._area, self._score, self._par
        (x, y), letters, width = _number_place(area.size, 0)
        number = text(str(score), letters, CREAM, width=width)
        return [
            (_face(area.size, par), area.topleft),
            (_meter(area.size, score, par, hinted), (area.x, area.y + _foot(area.size).y)),
            centred(
                number if calm else squashed(number, self._jump.value), (area.x + x, area.y + y)
            ),
        ]


def _foot(size: Size) -> pygame.Rect:
    height = round(size[1] * 0.36)
    return pygame.Rect(0, size[1] - height, size[0], height)


def _number_place(size: Size, column: int) -> tuple[Point, int, int]:
    """Its centre, the height of its letters and its greatest width."""
    half, top = size[0] // 2, _foot(size).top
    if size[1] < px(STACKED):
        return ((column + 0.7) * half, 0.56 * top), round(0.8 * top), half // 2
    below = top - px(16)
    return ((column + 0.5) * half, px(18) + below / 2), round(0.9 * below), half - px(10)


@cached
def _face(size: Size, par: int | None) -> pygame.Surface:
    face = clear_surface(size)
    draw_panel(face, face.get_rect(), INK, px(12))
    for column, label in enumerate(("Score", "Par")):
        (x, y), letters, width = _number_place(size, column)
        at = (x - 0.21 * size[0], y) if size[1] < px(STACKED) else (x, px(12))
        write(face, label, at, px(13), MIST)
    write(face, "?" if par is None else str(par), (x, y), letters, MINT, width=width)
    return face


@cached
def _meter(size: Size, score: int, par: int | None, hinted: bool) -> pygame.Surface:
    """A bar that fills towards par and on to the last score with two stars, and the stars."""
    strip = clear_surface(_foot(size).size)
    if par is None:
        return strip
    side, middle = min(round(0.8 * strip.height), px(20)), strip.height // 2 - px(2)
    earned, span = stars(score, par), par + TWO_STAR_MARGIN
    pictures = [icon("star", side, SUN if star < earned else DUSK) for star in range(3)]
    pictures += [icon("bulb", side, MIST)] if hinted else []
    left = strip.width - px(8) - side * len(pictures)
    for at, picture in enumerate(pictures):
        place(strip, picture, (left + (at + 0.5) * side, middle))
    bar = pygame.Rect(px(11), middle - px(3), left - px(17), px(7))
    draw_panel(strip, bar, DUSK, px(4))
    if score:
        filled = max(bar.height, bar.width * min(score, span) // span)
        draw_panel(strip, bar.move_to(width=filled), (CORAL, SUN, MINT)[earned - 1], px(4))
    strip.fill(CREAM, (bar.x + bar.width * par // span, bar.y - px(2), px(2), px(11)))
    return strip
