"""The pause dialog, with a reminder of the controls."""

from collections.abc import Callable, Sequence

import pygame

from games.shell.app import App
from games.shell.draw.pictures import draw_hints
from games.shell.draw.text import write
from games.shell.game import Setup
from games.shell.input.commands import PAUSE
from games.shell.input.controls import Controls
from games.shell.screens.dialog import Action, Dialog, buttons, centred
from games.shell.screens.settings import SettingsScreen
from games.shell.ui.form import Form
from games.shell.ui.widgets import spread


class PauseDialog(Dialog):
    def __init__(
        self, app: App, setup: Setup, actions: Sequence[Action], leave: Callable[[], object]
    ) -> None:
        super().__init__(app, area := centred(800, 480))
        write(self.picture, "Paused", (area.centerx, area.top + 58), 56)
        inner = area.inflate(-64, 0)
        hints = pygame.Rect(inner.x, area.top + 116, inner.width, 140)
        draw_hints(self.picture, hints, app, setup.mode.hints(setup))
        others = [
            *actions,
            Action("Settings", lambda: app.push(SettingsScreen(app))),
            Action("Leave", leave),
        ]
        first = pygame.Rect(inner.x, area.bottom - 194, inner.width, 78)
        areas = first, *spread(pygame.Rect(inner.x, first.bottom + 16, inner.w, 68), len(others))
        widgets = buttons([Action("Resume", app.pop), *others], areas, setup.game.accent)
        self.form = Form(app, widgets, back=app.pop)

    def enter(self) -> None:
        self.app.audio.tension = 0
        self.app.say("Paused")

    def step(self, controls: Controls) -> None:
        if controls.pressed(PAUSE):
            self.app.pop()
        else:
            super().step(controls)
