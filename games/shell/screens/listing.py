"""A page of modes from several games, each with its picture and a line about it."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

import pygame

from games.shell import sounds
from games.shell.app import App
from games.shell.draw.art import place
from games.shell.draw.icons import icon
from games.shell.draw.palette import INK, Colour
from games.shell.draw.text import LINE_HEIGHT, fitting, measure, wrap, write, write_lines
from games.shell.draw.viewport import px
from games.shell.game import Setup
from games.shell.screens.gallery import Gallery, Showcase
from games.shell.screens.page import Page
from games.shell.ui.layout import cut, inset, spread, stack
from games.shell.ui.widgets import Button, Widget

MOST_ABREAST = 3


class Tile(Button):
    """`demo_area` is the part that it leaves for a picture."""

    def __init__(
        self,
        area: pygame.Rect,
        label: str,
        line: str,
        action: Callable[[], object],
        colour: Colour,
        *,
        done: bool = False,
    ) -> None:
        super().__init__(area, label, action, colour=colour, picture="check" if done else "play")
        self._line = line
        self.demo_area = inset(area, px(6))
        self.demo_area.height -= px(3)
        if area.width > 1.4 * area.height:
            self._words = cut(self.demo_area, "right", self.demo_area.width * 0.56, gap=0)
        else:
            self._words = cut(self.demo_area, "bottom", px(92), gap=0)
        self._words = self._words.inflate(-px(16), -px(4)).move(px(2), 0)

    def describe(self) -> str:
        return f"{self.label}. {self._line}"

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        """It neither lights up nor sinks, which would show the corners of its picture."""
        super().draw(screen, focused=False, pressed=False)

    def draw_face(self, screen: pygame.Surface, face: pygame.Rect, ink: Colour) -> None:
        area = self._words.copy()
        size = fitting([self._line], px(15), area.width, area.height - px(32))
        height = px(32) + len(wrap(self._line, size, area.width)) * size * LINE_HEIGHT
        if self.demo_area.right <= area.left:
            area.top += max(0, round(area.height - height) // 2)
        title = cut(area, "top", px(30), gap=px(2))
        if measure(self.label, px(18)) + px(32) <= title.width:
            disc = cut(title, "right", px(26)).center
            pygame.draw.aacircle(screen, INK, disc, px(13))
            place(screen, icon(self.picture or "play", px(15), self.colour), disc)
        write(screen, self.label, title.midleft, px(22), ink, anchor="midleft", width=title.width)
        write_lines(screen, self._line, area.topleft, size, ink, width=area.width)


class Listing(Page, Gallery):
    """It is one step from the menu."""

    def __init__(self, app: App, title: str, setups: Sequence[Setup]) -> None:
        super().__init__(app, title)
        self.setups = setups
        self.showcases = [Showcase(app, partial(s.demo, app), s.game.accent) for s in setups]

    def places(self, area: pygame.Rect) -> list[pygame.Rect]:
        count, gap = len(self.setups), px(10)
        if self.app.viewport.upright:
            return stack(area, count, height=px(220), gap=gap)
        if count <= MOST_ABREAST:
            return spread(area, count, gap=gap)
        rows = stack(area, ceil(count / 2), height=px(220), gap=gap)
        return [place for row in rows for place in spread(row, 2, gap=gap)][:count]

    def frame(self, area: pygame.Rect) -> Sequence[Widget]:
        widgets = super().frame(area)
        for showcase, tile in zip(self.showcases, widgets, strict=False):
            if isinstance(tile, Tile):
                showcase.place(tile.demo_area, px(7))
        return widgets

    def enter(self) -> None:
        super().enter()
        self.app.audio.music(sounds.MENU_TUNE)

    def back(self) -> None:
        self.app.go("")
