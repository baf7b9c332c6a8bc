"""The settings screen."""

from collections.abc import Callable
from functools import partial

import pygame

from games.shell import sounds
from games.shell.app import App
from games.shell.draw.art import WIDTH
from games.shell.screens.entry import ask_name
from games.shell.screens.keys import KeysScreen
from games.shell.screens.page import BODY, Page
from games.shell.settings import SPEEDS, VOLUME_STEPS
from games.shell.ui.form import Form
from games.shell.ui.widgets import Button, Picker, Row, Widget, stack

VOLUMES = [f"{100 * step // VOLUME_STEPS}%" for step in range(VOLUME_STEPS + 1)]
OFF_ON = "Off", "On"


class Volume(Picker):
    """Stops at both ends, so that turning it down never wraps round to the loudest."""

    def nudge(self, direction: int) -> bool:
        end = VOLUMES[-1] if direction > 0 else VOLUMES[0]
        return self.value() == end or super().nudge(direction)


class SettingsScreen(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings")
        settings = app.settings
        column = pygame.Rect((WIDTH - 700) // 2, BODY.y + 18, 700, BODY.height - 36)
        place = iter(stack(column, 9, height=60, gap=7)).__next__

        def set_calm(calm: bool) -> None:
            settings.calm = calm

        def set_speed(speed: str) -> None:
            settings.speed = int(speed.removesuffix("%"))

        speeds = [f"{speed}%" for speed in SPEEDS]
        rows: list[Widget] = [
            self._volume(place(), "music"),
            self._volume(place(), "effects"),
            _switch(place(), "Mute", lambda: settings.muted, lambda _: app.toggle_mute()),
            _switch(
                place(), "Fullscreen", app.host.is_fullscreen, lambda _: app.toggle_fullscreen()
            ),
            Picker(place(), "Game speed", speeds, lambda: f"{settings.speed}%", set_speed),
            _switch(place(), "Reduced motion", lambda: settings.calm, set_calm),
            *(self._name(place(), seat) for seat in range(2)),
            Button(place(), "Change keys", lambda: app.push(KeysScreen(app))),
        ]
        self.show_card(column.inflate(36, 36))
        self.form = Form(app, [*rows, self.back], back=app.pop)

    def _volume(self, area: pygame.Rect, kind: str) -> Widget:
        settings = self.app.settings

        def turn(value: str) -> None:
            settings.set_volume(kind, VOLUMES.index(value))
            self.app.audio.play(sounds.MOVE)

        return Volume(area, kind.title(), VOLUMES, lambda: VOLUMES[settings.volume(kind)], turn)

    def _name(self, area: pygame.Rect, seat: int) -> Widget:
        name = partial(self.app.settings.name, seat)
        return Row(area, f"Name {seat + 1}", name, partial(ask_name, self.app, seat))


def _switch(
    area: pygame.Rect, label: str, is_on: Callable[[], bool], turn: Callable[[bool], object]
) -> Widget:
    return Picker(area, label, OFF_ON, lambda: OFF_ON[is_on()], lambda value: turn(value == "On"))
