"""The screen on which keys are rebound."""

from collections.abc import Sequence
from functools import partial

import pygame

from games.shell.app import App
from games.shell.commands import ARROWS, EVERYWHERE, KEY_SETS, MENU, WASD, Command
from games.shell.draw.art import Size, draw_panel, place
from games.shell.draw.palette import DUSK, INK, SUN
from games.shell.draw.text import write
from games.shell.draw.viewport import TARGET, px
from games.shell.game import all_games
from games.shell.input.bindings import BINDABLE, Bindings
from games.shell.input.controls import Controls
from games.shell.screens import chrome
from games.shell.screens.dialog import Action, Dialog, cut_buttons
from games.shell.screens.page import Page
from games.shell.ui.layout import cut, flow, grid, inset, narrowed
from games.shell.ui.pictures import key_cap, key_name
from games.shell.ui.widgets import Button, Widget

ENTERS = pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER


class KeyRow(Widget):
    def __init__(self, app: App, area: pygame.Rect, command: Command, keys: Bindings) -> None:
        super().__init__(area, command.label, lambda: app.push(Listening(app, command, keys)))
        self.key = key_name(app, command)

    def describe(self) -> str:
        return f"{self.label}: {self.key}"

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        area, cap = self.area, key_cap(self.key)
        draw_panel(screen, area, DUSK if pressed else INK)
        left, room = (area.x + px(10), area.centery), area.width - cap.width - px(22)
        write(screen, self.label, left, px(16), anchor="midleft", width=room)
        place(screen, cap, (area.right - px(8) - cap.width / 2, area.centery))


class KeysScreen(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Keys")
        games = all_games(app)
        self._bindings = Bindings(app.settings, [game.commands() for game in games])
        self._bindings.untangle()
        self._groups: dict[str, Sequence[Command]] = {"Player 1": WASD, "Player 2": ARROWS}
        for game in games:
            if own := [command for command in game.commands() if command not in (*WASD, *ARROWS)]:
                self._groups[game.title] = own
        self._groups["Any time"] = EVERYWHERE
        self._open = "Player 1"

    def arrange_bar(self, bar: pygame.Rect) -> Sequence[Widget]:
        return [Button(cut(bar, "right", px(140)), "Reset keys", self._reset, picture="undo")]

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        area, group = narrowed(area, px(620)), self._groups[self._open]
        places = flow(area, "top", len(self._groups), least=px(80))
        tabs = [
            Button(place, title, partial(self._turn_to, title))
            for title, place in zip(self._groups, places, strict=True)
        ]
        tabs[list(self._groups).index(self._open)].colour = SUN
        inside = inset(area, px(8))
        cells = grid(inside, len(group), height=px(TARGET + 4))
        self.put(chrome.draw_card, inset(cells[0].unionall(cells), -px(8)))
        rows = zip(cells, group, strict=True)
        return [*(KeyRow(self.app, *row, self._bindings) for row in rows), *tabs]

    def _turn_to(self, title: str) -> None:
        self._open = title
        self.refresh()

    def _reset(self) -> None:
        self._bindings.reset()
        self.app.notify("Keys reset")


class Listening(Dialog):
    """Enter chooses the button in focus, as everywhere, so it has a button of its own."""

    takes_all_keys = True

    def __init__(self, app: App, command: Command, bindings: Bindings) -> None:
        super().__init__(app)
        self._command = command
        self._bindings = bindings
        self._prompt = f"Press a key for {_title(command)}"

    def measure(self, room: pygame.Rect) -> Size:
        return px(420), px(110)

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        actions = [Action("Cancel", self.back)]
        if self._command not in EVERYWHERE:
            actions.append(Action("Use Enter", partial(self._bind, MENU.action.key)))
        widgets = cut_buttons(area, actions, DUSK)
        self.put(write, self._prompt, area.center, px(24), width=area.width)
        return widgets

    def enter(self) -> None:
        self.app.say(self._prompt)

    def step(self, controls: Controls) -> None:
        keys = [press.key for press in controls.presses if press.key not in ENTERS]
        if pygame.KSCAN_TAB in keys:
            form = self.form
            form.focus = form.widgets[form.widgets.index(form.focus) - 1]
            self.app.say(form.focus.label)
        elif key := next((key for key in keys if key in BINDABLE), None):
            self._bind(key)
        else:
            super().step(controls)

    def _bind(self, key: int) -> None:
        app, command = self.app, self._command
        if problem := self._bindings.refusal(command, key):
            app.notify(problem)
            return
        moved = self._bindings.bind(command, key)
        app.pop()
        app.say(f"{_title(command)}: {key_name(app, command)}")
        if moved:
            changes = (f"{_title(rival)} is now {key_name(app, rival)}" for rival in moved)
            app.notify(f"That key was taken, so {' and '.join(changes)}.")


def _title(command: Command) -> str:
    seats = (seat for seat, keys in enumerate(KEY_SETS, 1) if command in keys)
    return next((f"Player {seat} {command.label.lower()}" for seat in seats), command.label)
