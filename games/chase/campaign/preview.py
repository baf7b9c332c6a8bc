"""The start card's picture of the heist that a link names."""

from collections.abc import Iterable

import pygame

from games.chase.campaign import heists
from games.chase.rules.heist_step import new_heist
from games.chase.rules.room import HEIGHT, WIDTH
from games.chase.rules.state import State
from games.chase.view.art.coats import PLAIN
from games.chase.view.heist import HeistView
from games.chase.view.layout import FRAME, WALL, Layout, whole_cells
from games.shell.draw.art import Size
from games.shell.draw.palette import INK, TANGERINE
from games.shell.draw.text import write
from games.shell.draw.viewport import px
from games.shell.game import Still


class _Plan(HeistView):
    def draw_score(self, now: State) -> None:
        """A card has no room for it."""


class Preview(Still):
    def __init__(self, size: Size, key: str) -> None:
        super().__init__(self._draw)
        heist, (width, height) = heists.heist(key), size
        zoom = whole_cells(min(width / (WIDTH + 2 * FRAME), height / (WALL + HEIGHT + FRAME)))
        corner = round((width - WIDTH * zoom) / 2), round((height + (WALL - HEIGHT) * zoom) / 2)
        self._title = heists.title(key)
        self._view = _Plan(new_heist(heist), heist, PLAIN, thumbs=False)
        self._view.arrange(Layout(size, zoom, corner))

    def prepare(self) -> Iterable[None]:
        return self._view.prepare()

    def _draw(self, screen: pygame.Surface) -> None:
        self._view.draw(screen, self._view.state, self._view.state, 0)
        at, width = (screen.width / 2, px(15)), screen.width - px(12)
        write(screen, self._title, at, px(17), TANGERINE, outline=INK, width=width)
