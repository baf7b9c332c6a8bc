"""The pause dialog, with a reminder of the controls."""

from collections.abc import Callable, Sequence

import pygame

from games.shell.app import App
from games.shell.commands import PAUSE
from games.shell.draw.art import Size
from games.shell.draw.text import write
from games.shell.draw.viewport import px
from games.shell.game import Setup
from games.shell.input.controls import Controls
from games.shell.screens.dialog import Action, Dialog, buttons_height, cut_buttons
from games.shell.screens.settings import SettingsScreen
from games.shell.ui.layout import cut
from games.shell.ui.pictures import HINTS_HEIGHT, draw_hints
from games.shell.ui.widgets import Widget

TITLE_HEIGHT = 44


class PauseDialog(Dialog):
    depth = -1

    def __init__(
        self, app: App, setup: Setup, actions: Sequence[Action], leave: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._setup = setup
        self._quit = leave
        self._actions = (
            Action("Resume", app.pop),
            *actions,
            Action("Settings", lambda: app.push(SettingsScreen(app))),
            Action("Leave", leave),
        )

    def measure(self, room: pygame.Rect) -> Size:
        width = min(room.width, px(520))
        buttons = buttons_height(width, self._actions, lead=True)
        return width, px(TITLE_HEIGHT + HINTS_HEIGHT + 14) + buttons

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        setup = self._setup._replace(names=self.app.settings.names)
        widgets = cut_buttons(area, self._actions, setup.game.accent, lead=True)
        self.put(write, "Paused", cut(area, "top", px(TITLE_HEIGHT)).center, px(34))
        if area.height >= px(HINTS_HEIGHT):
            self.put(draw_hints, area, self.app, setup.mode.hints(setup))
        return widgets

    def enter(self) -> None:
        super().enter()
        self.app.audio.tension = 0
        self.app.say("Paused")

    def escape(self) -> None:
        self.app.pop()

    def back(self) -> None:
        self._quit()

    def step(self, controls: Controls) -> None:
        if controls.pressed(PAUSE):
            self.app.pop()
        else:
            super().step(controls)
