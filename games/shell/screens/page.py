"""A full screen with a title and a back button."""

from collections.abc import Sequence

import pygame

from games.shell.app import App
from games.shell.draw.palette import CREAM, Colour
from games.shell.draw.text import write
from games.shell.draw.viewport import TARGET, px
from games.shell.screens import chrome
from games.shell.ui.layout import cut, narrowed
from games.shell.ui.screen import Screen
from games.shell.ui.widgets import Button, Widget

WIDEST = 1000
"""Units."""


class Page(Screen):
    """Subclasses give `arrange`, for the area below the top bar."""

    def __init__(self, app: App, title: str, colour: Colour = CREAM) -> None:
        super().__init__(app)
        self.title = title
        self.colour = colour

    def draw_backdrop(self, screen: pygame.Surface) -> None:
        chrome.draw_backdrop(screen)

    def arrange_bar(self, bar: pygame.Rect) -> Sequence[Widget]:
        """Cut more widgets off the right of the top bar. The title takes what is left."""
        return ()

    def frame(self, area: pygame.Rect) -> Sequence[Widget]:
        area = narrowed(area, px(WIDEST))
        bar = cut(area, "top", px(TARGET), gap=px(8))
        back = Button(cut(bar, "left", px(TARGET), gap=px(12)), "Back", self.back, picture="left")
        self.put(self.draw_backdrop)
        others = self.arrange_bar(bar)
        if bar.width > px(60):
            at, size = (bar.left, bar.centery - px(2)), px(32)
            self.put(write, self.title, at, size, self.colour, anchor="midleft", width=bar.width)
        return [*self.arrange(area), back, *others]

    def enter(self) -> None:
        super().enter()
        self.app.say(self.title)
