"""The results card that ends every match."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from games.shell import sounds
from games.shell.app import App
from games.shell.draw.art import Size, draw_panel, place
from games.shell.draw.ease import overshoot
from games.shell.draw.effects import Effects, scaled
from games.shell.draw.icons import icon
from games.shell.draw.palette import CREAM, DUSK, INK, MIST, SUN, Colour
from games.shell.draw.text import LINE_HEIGHT, SMALLEST, wrap, write, write_lines
from games.shell.draw.viewport import px, scale
from games.shell.game import Run, Setup
from games.shell.input.controls import Controls
from games.shell.screens.dialog import Action, Dialog, buttons_height, cut_buttons
from games.shell.status import sentences
from games.shell.steps import STEP
from games.shell.ui.layout import cut, flow
from games.shell.ui.widgets import Widget

STAR_SIZE, PICTURE_HEIGHT, LEAST_CROWN = 62, 100, 30
HEADLINE_HEIGHT, STAT_WIDTH, STAT_HEIGHT = 42, 104, 54
"""Units."""
STAR_GAP = 0.18
"""Seconds."""


class Results(NamedTuple):
    headline: str
    detail: str = ""
    stats: Sequence[tuple[str, str]] = ()
    """Up to four labels with their values."""
    cheer: bool = True
    """Confetti and a fanfare; False when the player lost."""
    stars: int | None = None
    """Out of three."""
    picture: pygame.Surface | None = None
    """Above the headline, if there are no stars. It is shown at most `px(100)` tall."""
    actions: Sequence[Action] = ()
    """Up to three, in place of Rematch. Leave always follows."""
    tip: str = ""
    """A line in gold below the detail."""
    run: Run | None = None
    """Adds a button that sends it as a challenge, in a mode that has a `scoring`."""


class ResultsDialog(Dialog):
    wary = True
    depth = -1

    def __init__(self, app: App, setup: Setup, results: Results) -> None:
        super().__init__(app)
        self.results = results
        self._accent = setup.game.accent
        self._effects = Effects(zoom=scale() / 1.5, calm=app.settings.calm)
        self._crown = pygame.Rect(0, 0, 0, 0)
        self._waited = 0.0
        app.audio.play(sounds.WIN if results.cheer else sounds.LOSE)

    def measure(self, room: pygame.Rect) -> Size:
        results = self.results
        room.width = min(room.width, px(max(500, 112 * len(results.actions))))
        tall = room.height = px(2000)
        self._cut_text(room)
        crown = px(STAR_SIZE) if results.stars is not None else 0
        if results.picture and not crown:
            crown = min(results.picture.height, px(PICTURE_HEIGHT))
        return room.width, tall - room.height + buttons_height(room.width, results.actions) + crown

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        results = self.results
        widgets = cut_buttons(area, results.actions, self._accent)
        tiles, paragraphs, headline = self._cut_text(area)
        for (label, value), tile in zip(results.stats, tiles, strict=True):
            self.put(_draw_stat, tile, label, value)
        for words, colour, box in paragraphs:
            size, width = self._text_size(), box.width
            self.put(write_lines, words, box.midtop, size, colour, width=width, anchor="midtop")
        self.put(write, results.headline, headline.center, px(34), self._accent, width=area.width)
        self._crown = area
        if results.picture and results.stars is None and area.height >= px(LEAST_CROWN):
            zoom = min(1, area.height / results.picture.height, area.w / results.picture.width)
            self.put(place, scaled(results.picture, zoom, zoom), area.center)
        return widgets

    def enter(self) -> None:
        super().enter()
        self.app.audio.tension = 0
        self.app.say(sentences(self.results.headline, self.results.detail, self.results.tip))
        if self.results.cheer and not self._waited:
            for x, y in (self.area.topleft, self.area.topright):
                self._effects.confetti((x / self._effects.zoom, y / self._effects.zoom))

    def back(self) -> None:
        self.results.actions[-1].do()

    def step(self, controls: Controls) -> None:
        self._effects.step()
        self._waited += STEP
        super().step(controls)

    def appearance(self) -> object:
        return None if self._effects.busy or self._waited < 1 else super().appearance()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        super().draw(screen, blend)
        crown, stars = self._crown, self.results.stars
        side = max(crown.height - px(6), px(20))
        for at in range(0 if stars is None else 3):
            spot = crown.centerx + (at - 1) * (side + px(6)), crown.centery + px(3 - 6 * (at == 1))
            place(screen, icon("star", side, DUSK), spot)
            size = overshoot((self._waited + blend * STEP - STAR_GAP * (at + 1.3)) / 0.25)
            if size > 0 and at < (stars or 0):
                place(screen, scaled(icon("star", side, SUN), size, size), spot)
        self._effects.draw(screen, blend)

    def _text_size(self) -> int:
        return px(14 if self.app.viewport.safe.height < px(420) else 17)

    def _cut_text(
        self, area: pygame.Rect
    ) -> tuple[list[pygame.Rect], list[tuple[str, Colour, pygame.Rect]], pygame.Rect]:
        """From the bottom up, which leaves the room for the crown."""
        results, size = self.results, self._text_size()
        cut(area, "bottom", 0, gap=px(4))
        least, height = px(STAT_WIDTH), px(STAT_HEIGHT)
        tiles = flow(area, "bottom", len(results.stats), least=least, height=height)
        paragraphs = []
        for words, colour in ((results.tip, SUN), (results.detail, CREAM)):
            if lines := len(wrap(words, size, area.width)):
                box = cut(area, "bottom", lines * size * LINE_HEIGHT + px(4), gap=0)
                paragraphs.append((words, colour, box))
        return tiles, paragraphs, cut(area, "bottom", px(HEADLINE_HEIGHT), gap=0)


def _draw_stat(screen: pygame.Surface, tile: pygame.Rect, label: str, value: str) -> None:
    width, size = tile.width - px(8), px(SMALLEST)
    squeeze = px(6) * (len(wrap(label, size, width)) > 1)
    draw_panel(screen, tile, INK)
    write(screen, value, (tile.centerx, tile.y + px(19) - squeeze), px(22) - squeeze, width=width)
    top = tile.centerx, tile.y + px(34) - 2 * squeeze
    write_lines(screen, label, top, size, MIST, width=width, anchor="midtop")
