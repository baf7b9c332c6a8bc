"""The settings screen."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from games.shell import sounds
from games.shell.app import App
from games.shell.draw.viewport import TARGET, px
from games.shell.screens import chrome
from games.shell.screens.entry import ask_name
from games.shell.screens.keys import KeysScreen
from games.shell.screens.page import Page
from games.shell.screens.transfer import TransferDialog
from games.shell.settings import SPEEDS, VOLUME_STEPS
from games.shell.ui.layout import grid, inset, narrowed
from games.shell.ui.widgets import Button, Picker, Row, Widget

VOLUMES = [f"{100 * step // VOLUME_STEPS}%" for step in range(VOLUME_STEPS + 1)]
OFF_ON = "Off", "On"

Maker = Callable[[pygame.Rect], Widget]


class Volume(Picker):
    """Stops at both ends, so that turning it down never wraps round to the loudest."""

    def nudge(self, direction: int) -> bool:
        end = VOLUMES[-1] if direction > 0 else VOLUMES[0]
        return self.value() == end or super().nudge(direction)


class SettingsScreen(Page):
    depth = 1

    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings")

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        app, settings = self.app, self.app.settings

        def set_calm(calm: bool) -> None:
            settings.calm = calm

        def set_speed(speed: str) -> None:
            settings.speed = int(speed.removesuffix("%"))

        speeds = [f"{speed}%" for speed in SPEEDS]
        fullscreen = _switch(
            "Fullscreen", app.host.is_fullscreen, lambda _: app.toggle_fullscreen()
        )
        makers: list[Maker] = [
            partial(self._volume, "music"),
            partial(self._volume, "effects"),
            _switch("Mute", lambda: settings.muted, lambda _: app.toggle_mute()),
            *([fullscreen] if app.host.can_fullscreen else []),
            lambda at: Picker(at, "Game speed", speeds, lambda: f"{settings.speed}%", set_speed),
            _switch("Reduced motion", lambda: settings.calm, set_calm),
            *(partial(self._name, seat) for seat in range(2)),
            lambda at: Button(at, "Change keys", lambda: app.push(KeysScreen(app))),
            lambda at: Button(at, "Move progress", lambda: app.push(TransferDialog(app))),
        ]
        inside = inset(narrowed(area, px(480 if app.viewport.upright else 700)), px(10))
        cells = grid(inside, len(makers), height=px(TARGET + 10))
        self.put(chrome.draw_card, inset(cells[0].unionall(cells), -px(10)))
        return [make(cell) for make, cell in zip(makers, cells, strict=True)]

    def appearance(self) -> object:
        return super().appearance(), self.app.host.is_fullscreen()

    def _volume(self, kind: str, area: pygame.Rect) -> Widget:
        settings = self.app.settings

        def turn(value: str) -> None:
            settings.set_volume(kind, VOLUMES.index(value))
            self.app.audio.play(sounds.MOVE)

        return Volume(area, kind.title(), VOLUMES, lambda: VOLUMES[settings.volume(kind)], turn)

    def _name(self, seat: int, area: pygame.Rect) -> Widget:
        name = partial(self.app.settings.name, seat)
        return Row(area, f"Name {seat + 1}", name, partial(ask_name, self.app, seat))


def _switch(label: str, is_on: Callable[[], bool], turn: Callable[[bool], object]) -> Maker:
    return lambda area: Picker(
        area, label, OFF_ON, lambda: OFF_ON[is_on()], lambda value: turn(value == "On")
    )
