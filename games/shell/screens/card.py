"""A game's card on the menu: the game playing itself, what one press plays, and progress."""

from collections.abc import Callable

import pygame

from games.shell.draw.art import draw_panel, place
from games.shell.draw.icons import icon
from games.shell.draw.palette import INK, NIGHT, Colour, shade, tint
from games.shell.draw.text import LINE_HEIGHT, SMALLEST, fitting, measure, wrap, write, write_lines
from games.shell.draw.viewport import TARGET, px
from games.shell.game import Game, Next
from games.shell.screens import chrome
from games.shell.status import sentences
from games.shell.steps import clamp
from games.shell.ui.layout import cut, inset
from games.shell.ui.widgets import Button, Widget

BORDER, LIP = 6, 5
"""Units."""


class Card(Widget):
    """All of it plays what comes next, as its dark button says. Its Modes button lies on it."""

    def __init__(
        self, area: pygame.Rect, game: Game, next_up: Next | None, play: Callable[[], object]
    ) -> None:
        """`next_up` is None until the game has been asked."""
        super().__init__(area, game.title, play)
        self.game = game
        self._next = next_up or Next(game.name)
        self.picture = inset(pygame.Rect(area.topleft, (area.w, area.h - px(LIP))), px(BORDER))
        if area.width > 1.45 * area.height:
            words = cut(self.picture, "right", self.picture.width * 0.53)
        else:
            words = cut(self.picture, "bottom", min(px(124), area.height * 0.43), gap=px(3))
        self._button = cut(words, "bottom", px(TARGET), gap=px(3))
        self._modes = cut(self._button, "right", px(70 if words.width >= px(236) else TARGET))
        self._words = words.inflate(-px(10), 0)

    @property
    def radius(self) -> int:
        return px(chrome.CARD_RADIUS)

    def describe(self) -> str:
        return sentences(self.label, self._next.progress or self.game.tagline, self._next.label)

    def modes_button(self, action: Callable[[], object]) -> Widget:
        colour = tint(self.game.accent, 0.45)
        return ModesButton(self._modes, f"{self.label} modes", action, colour=colour)

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        area, accent = self.area, self.game.accent
        chrome.draw_shadow(screen, area)
        draw_panel(screen, area, shade(accent, 0.4), self.radius)
        face = pygame.Rect(area.topleft, (area.w, area.h - px(LIP)))
        draw_panel(screen, face, accent, self.radius)
        self._draw_words(screen, self._words.copy())
        fits = measure(self._next.label, px(SMALLEST + 1)) + px(12) <= self._button.width
        label = self._next.label if fits else "Play"
        button = Button(self._button, label, self.action, colour=NIGHT, picture="play")
        button.draw(screen, focused=focused, pressed=pressed)

    def _draw_words(self, screen: pygame.Surface, area: pygame.Rect) -> None:
        """Progress comes before the tagline, where there is not room for both."""
        roomy = area.height > px(100)
        title = cut(area, "top", px(34 if area.height > px(66) else 28), gap=px(6) * roomy)
        size, progress = title.height - px(4), self._next.progress
        name = write(screen, self.label, title.midleft, size, INK, anchor="midleft", width=title.w)
        if progress:
            bar = cut(area, "bottom", px(12), gap=0).inflate(0, -px(6))
            if area.height < px(14):
                bar = pygame.Rect(name.right + px(8), 0, title.w - name.w - px(8), px(6))
                bar.centery, area.height = title.centery + px(2), area.height + px(12)
            self._draw_bar(screen, bar)
            line = cut(area, "bottom", px(17), gap=0)
            write(screen, progress, line.midleft, px(13), INK, anchor="midleft", width=line.width)
        tagline = self.game.tagline
        size = fitting([tagline], px(17), area.width, area.height)
        if (len(wrap(tagline, size, area.width)) - 0.2) * size * LINE_HEIGHT <= area.height:
            write_lines(screen, tagline, area.topleft, size, INK, width=area.width)

    def _draw_bar(self, screen: pygame.Surface, bar: pygame.Rect) -> None:
        done = max(bar.height, round(bar.width * clamp(self._next.part, 0, 1)))
        draw_panel(screen, bar, shade(self.game.accent, 0.28))
        draw_panel(screen, pygame.Rect(bar.topleft, (done, bar.height)), INK)


class ModesButton(Button):
    def draw_face(self, screen: pygame.Surface, face: pygame.Rect, ink: Colour) -> None:
        if face.width > face.height * 1.3:
            write(screen, "Modes", face.center, px(16), ink)
        else:
            place(screen, icon("list", px(22), ink), face.center)
