"""The results card that ends every match."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from games.shell import sounds
from games.shell.app import App
from games.shell.draw.art import HEIGHT, draw_panel, place
from games.shell.draw.ease import overshoot
from games.shell.draw.effects import Effects, scaled
from games.shell.draw.icons import icon
from games.shell.draw.palette import DUSK, INK, MIST, SUN
from games.shell.draw.text import LINE_HEIGHT, wrap, write, write_lines
from games.shell.game import Setup
from games.shell.input.controls import Controls
from games.shell.screens.dialog import Action, Dialog, buttons, centred
from games.shell.steps import STEP
from games.shell.ui.form import Form
from games.shell.ui.widgets import spread

WIDTH = 820
PADDING = 32
DEAF_SECONDS = 0.35
"""A press meant for the game's last moment must not dismiss its result."""
STAR_SIZE, STAR_GAP = 92, 0.18
"""Pixels; seconds."""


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
    """Above the headline, if there are no stars."""
    actions: Sequence[Action] = ()
    """In place of Rematch. Leave always follows."""


class ResultsDialog(Dialog):
    def __init__(self, app: App, setup: Setup, results: Results) -> None:
        inner = WIDTH - 2 * PADDING
        detail_height = round(len(wrap(results.detail, 26, inner)) * 26 * LINE_HEIGHT)
        picture = results.picture
        crown = picture.height if picture else 0 if results.stars is None else STAR_SIZE + 12
        height = 236 + crown + detail_height + (122 if results.stats else 0)
        super().__init__(app, area := centred(WIDTH, min(height, HEIGHT - 20)))
        self.results = results
        self._effects = Effects(calm=app.settings.calm)
        self._waited = 0.0
        accent, y = setup.game.accent, area.top + PADDING + crown
        if picture:
            place(self.picture, picture, (area.centerx, y - crown / 2 - 8))
        for at in range(0 if results.stars is None else 3):
            place(self.picture, icon("star", STAR_SIZE, DUSK), self._star(at))
        write(self.picture, results.headline, (area.centerx, y + 28), 56, accent, width=inner)
        top = area.centerx, y + 70
        y = write_lines(self.picture, results.detail, top, 26, width=inner, anchor="midtop") + 20
        tiles = spread(pygame.Rect(area.x + PADDING, y, inner, 102), len(results.stats))
        for (label, value), tile in zip(results.stats, tiles, strict=True):
            draw_panel(self.picture, tile, INK)
            write(self.picture, value, (tile.centerx, tile.y + 38), 36, width=tile.width - 20)
            write(self.picture, label, (tile.centerx, tile.y + 78), 20, MIST, width=tile.width - 16)
        row = pygame.Rect(area.x + PADDING, area.bottom - PADDING - 76, inner, 76)
        widgets = buttons(results.actions, spread(row, len(results.actions)), accent)
        self.form = Form(app, widgets, back=results.actions[-1].do)
        app.audio.play(sounds.WIN if results.cheer else sounds.LOSE)
        if results.cheer:
            for corner in (area.topleft, area.topright):
                self._effects.confetti(corner)

    def enter(self) -> None:
        headline, detail = self.results.headline, self.results.detail
        stop = "" if not detail or headline.endswith((".", "!", "?")) else "."
        self.app.audio.tension = 0
        self.app.say(f"{headline}{stop} {detail}".strip())

    def step(self, controls: Controls) -> None:
        self._effects.step()
        self._waited += STEP
        if self._waited < DEAF_SECONDS:
            self.age += STEP
            controls.start_scene()
        else:
            super().step(controls)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        super().draw(screen, blend)
        for at in range(self.results.stars or 0):
            size = overshoot((self._waited + blend * STEP - STAR_GAP * (at + 1.3)) / 0.25)
            if size > 0:
                place(screen, scaled(icon("star", STAR_SIZE, SUN), size, size), self._star(at))
        self._effects.draw(screen, blend)

    def _star(self, at: int) -> tuple[int, int]:
        return self.area.centerx + (at - 1) * (STAR_SIZE + 10), self.area.top + 76 - 10 * (at == 1)
