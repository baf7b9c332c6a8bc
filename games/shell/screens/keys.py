"""The screen on which keys are rebound."""

from collections.abc import Sequence
from functools import partial

import pygame

from games.shell.app import App
from games.shell.draw.art import WIDTH, draw_panel, place
from games.shell.draw.palette import DUSK, SUN
from games.shell.draw.pictures import KEY_NAMES, key_cap, key_name
from games.shell.draw.text import write
from games.shell.input.commands import ARROWS, CONFIRM, ESCAPE, EVERYWHERE, MENU, WASD, Command
from games.shell.input.controls import Controls
from games.shell.screens import chrome
from games.shell.screens.dialog import Dialog, centred
from games.shell.screens.page import BODY, Page
from games.shell.ui.form import Form
from games.shell.ui.widgets import Button, Widget, spread, stack

MENU_KEYS = {command.key for command in (*MENU, *CONFIRM)}
BINDABLE = KEY_NAMES.keys() - {ESCAPE.key, pygame.KSCAN_TAB}


class KeyRow(Widget):
    def __init__(self, app: App, area: pygame.Rect, command: Command) -> None:
        super().__init__(area, command.label, lambda: app.push(Listening(app, command)))
        self._name = partial(key_name, app, command)

    def describe(self) -> str:
        return f"{self.label}: {self._name()}"

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        area, cap = self.area, key_cap(self._name())
        draw_panel(screen, area, DUSK)
        left, room = (area.x + 16, area.centery), area.width - cap.width - 36
        write(screen, self.label, left, 22, anchor="midleft", width=room)
        place(screen, cap, (area.right - 12 - cap.width / 2, area.centery))


class KeysScreen(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Keys")
        groups: dict[str, Sequence[Command]] = {"Player 1": WASD, "Player 2": ARROWS}
        for game in app.games:
            if own := [command for command in game.commands() if command not in (*WASD, *ARROWS)]:
                groups[game.title] = own
        groups["Any time"] = EVERYWHERE
        self._commands = [command for group in groups.values() for command in group]
        widgets: list[Widget] = []
        for (title, group), card in zip(groups.items(), spread(BODY, len(groups)), strict=True):
            self.show_card(card)
            write(self.picture, title, (card.centerx, card.y + 38), 30, SUN)
            column = pygame.Rect(card.x + 14, card.y + 74, card.width - 28, card.height - 90)
            widgets += map(partial(KeyRow, app), stack(column, len(group), height=64), group)
        reset = pygame.Rect(0, chrome.BAR_BUTTON.y, 260, 66).move_to(right=WIDTH - chrome.MARGIN)
        widgets += self.back, Button(reset, "Reset keys", self._reset, picture="undo")
        self.form = Form(app, widgets, back=app.pop)

    def _reset(self) -> None:
        for command in self._commands:
            self.app.settings.bind(command, command.key)
        self.app.notify("Keys reset")


class Listening(Dialog):
    takes_all_keys = True

    def __init__(self, app: App, command: Command) -> None:
        super().__init__(app, area := centred(720, 220))
        self._command = command
        self._prompt = f"Press a key for {command.label}"
        write(self.picture, self._prompt, (area.centerx, area.y + 62), 40, width=area.width - 60)
        cancel = pygame.Rect(0, 0, 260, 68).move_to(midbottom=(area.centerx, area.bottom - 30))
        self.form = Form(app, [Button(cancel, "Cancel", app.pop)], back=app.pop)

    def enter(self) -> None:
        self.app.say(self._prompt)

    def step(self, controls: Controls) -> None:
        key = next((press.key for press in controls.presses if press.key in BINDABLE), None)
        app, command = self.app, self._command
        if key is None:
            super().step(controls)
        elif problem := _refusal(app, command, key):
            app.notify(problem)
        else:
            app.settings.bind(command, key, _rivals(app, command))
            app.pop()
            app.say(f"{command.label}: {key_name(app, command)}")


def _rivals(app: App, command: Command) -> set[Command]:
    """The commands that are in use at the same time as this one."""
    groups = [(*WASD, *ARROWS), *(game.commands() for game in app.games)]
    groups = [(*group, *EVERYWHERE) for group in groups]
    return {rival for group in groups if command in group for rival in group} - {command}


def _refusal(app: App, command: Command, key: int) -> str:
    """Keys that work everywhere are never swapped onto, or off, the menus' own."""
    if command in EVERYWHERE:
        return "The menus need that key." if key in MENU_KEYS else ""
    holders = (other for other in EVERYWHERE if app.settings.key(other) == key)
    return next((f"That key is for {other.label}. Change that first." for other in holders), "")
