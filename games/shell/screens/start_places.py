"""Where the parts of a start card lie.

No place depends on a pick or on the length of a text, so nothing moves under the pointer while an
option is stepped through.
"""

from math import ceil
from typing import NamedTuple

import pygame

from games.shell.draw.viewport import TARGET, px
from games.shell.ui.layout import GAP, cut, inset, spread, stack
from games.shell.ui.pictures import HINTS_HEIGHT

PADDING, PLAY_HEIGHT, WORDS_HEIGHT, TITLE_HEIGHT, GOOD_PICTURE = 8, 52, 78, 32, 150
"""Units."""
MOST_IN_A_COLUMN = 4


class Places(NamedTuple):
    cards: list[pygame.Rect]
    words: pygame.Rect
    show: pygame.Rect
    """For the picture and the hints."""
    options: list[pygame.Rect]
    play: pygame.Rect


def upright(area: pygame.Rect, options: int, *, titled: bool) -> Places:
    inside, words = inset(area, px(PADDING)), px(WORDS_HEIGHT + TITLE_HEIGHT * titled)
    play = cut(inside, "bottom", px(PLAY_HEIGHT))
    spare = inside.height - words - px(HINTS_HEIGHT + GOOD_PICTURE)
    paired = options > MOST_IN_A_COLUMN or _height(options, paired=False) > spare
    cells = _cut_options(inside, options, paired=paired)
    return Places([area], cut(inside, "bottom", words), inside, cells, play)


def sideways(area: pygame.Rect, options: int, *, titled: bool) -> Places:
    """The words go above the options if there is room, and otherwise above the picture."""
    right = cut(area, "right", area.width * 0.47, gap=px(10))
    show, rest = inset(area, px(PADDING)), inset(right, px(PADDING))
    play, least = cut(rest, "bottom", px(PLAY_HEIGHT)), px(WORDS_HEIGHT - GAP)
    paired = rest.height - _height(options, paired=False) < least + px(TITLE_HEIGHT) * titled
    cells = _cut_options(rest, options, paired=paired)
    words = rest if rest.height >= least else cut(show, "top", px(WORDS_HEIGHT))
    return Places([area, right], words, show, cells, play)


def _height(options: int, *, paired: bool) -> int:
    return (ceil(options / 2) if paired else options) * (px(TARGET) + px(GAP))


def _cut_options(area: pygame.Rect, options: int, *, paired: bool) -> list[pygame.Rect]:
    """Of pairs, an odd one out has the top row to itself."""
    block = cut(area, "bottom", _height(options, paired=paired), gap=0).move(0, px(GAP))
    rows = stack(block, ceil(options / 2) if paired else options, height=px(TARGET))
    whole = options % 2 if paired else options
    return [*rows[:whole], *(cell for row in rows[whole:] for cell in spread(row, 2))]
