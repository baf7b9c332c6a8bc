"""The buttons in the top right corner of the menu and the start cards."""

import pygame

from games.shell.app import App
from games.shell.draw.viewport import TARGET, px
from games.shell.ui.layout import cut
from games.shell.ui.widgets import Button, Widget


def corner_buttons(app: App, bar: pygame.Rect, *, fullscreen: bool = True) -> list[Widget]:
    """Cut off the right of a bar."""

    def open_settings() -> None:
        from games.shell.screens.settings import SettingsScreen

        app.push(SettingsScreen(app))

    def square() -> pygame.Rect:
        return cut(bar, "right", px(TARGET))

    buttons: list[Widget] = [Button(square(), "Settings", open_settings, picture="gear")]
    if fullscreen and app.host.can_fullscreen:
        buttons.append(Button(square(), "Fullscreen", app.toggle_fullscreen, picture="fullscreen"))
    muted = app.settings.muted
    buttons.append(Button(square(), "Mute", app.toggle_mute, picture="muted" if muted else "sound"))
    return buttons
