"""Typing a line of text: by keyboard, by a phone's own keyboard, or on keys drawn on screen."""

from collections.abc import Callable
from functools import partial

import pygame

from games.shell.app import App
from games.shell.draw.art import WIDTH, draw_panel
from games.shell.draw.palette import CREAM, INK, MINT
from games.shell.draw.text import write
from games.shell.input.commands import CONFIRM, ESCAPE
from games.shell.input.controls import Controls
from games.shell.screens.dialog import Dialog
from games.shell.settings import LONGEST_NAME
from games.shell.steps import STEP
from games.shell.ui.form import Form
from games.shell.ui.widgets import Button, Widget, spread, stack

AREA = pygame.Rect((WIDTH - 900) // 2, 24, 900, 650)
FIELD = pygame.Rect(AREA.x + 32, AREA.y + 84, AREA.width - 64, 72)
"""Near the top, where a phone's keyboard leaves it in view."""
KEYBOARD = pygame.Rect(FIELD.x, FIELD.bottom + 116, FIELD.width, 346)
KEY_ROWS = "1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM./"
VISIBLE_LETTERS = 52


class Entry(Dialog):
    takes_all_keys = True

    def __init__(
        self, app: App, title: str, text: str, done: Callable[[str], object], *, limit: int
    ) -> None:
        super().__init__(app, AREA)
        write(self.picture, title, (AREA.centerx, AREA.y + 44), 36, width=FIELD.width)
        draw_panel(self.picture, FIELD, CREAM, 14)
        self.age = 1.0
        self._title = title
        self._done = done
        self._limit = limit
        self._first = text
        self.field = app.host.open_field(FIELD, title, text, limit)
        ok, cancel = spread(FIELD.move(0, FIELD.height + 20), 2)
        widgets: list[Widget] = [
            Button(ok, "OK", self._accept, colour=MINT),
            Button(cancel, "Cancel", app.pop),
        ]
        *rows, last = stack(KEYBOARD, len(KEY_ROWS) + 1, height=64)
        for letters, row in zip(KEY_ROWS, rows, strict=True):
            places = spread(row, 10, gap=10)
            for letter, area in zip(letters, places, strict=False):
                widgets.append(Button(area, letter, partial(self._type, letter)))
        widgets.append(Button(places[-1], "Erase", self._erase, picture="erase"))
        widgets.append(Button(last.scale_by(0.6, 1), "Space", partial(self._type, " ")))
        self.form = Form(app, widgets, back=app.pop)

    def enter(self) -> None:
        self.app.say(self._title)

    def leave(self) -> None:
        super().leave()
        self.field.close()

    def step(self, controls: Controls) -> None:
        self.age += STEP
        keys = {press.key for press in controls.presses}
        if keys & {CONFIRM[0].key, CONFIRM[2].key}:
            self._accept()
        elif ESCAPE.key in keys:
            self.app.pop()
        else:
            # The keyboard belongs to the field; only a gamepad moves over the drawn keys.
            controls.ignore_keys()
            self.form.step(controls)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        super().draw(screen, blend)
        shown = self.field.text[-VISIBLE_LETTERS:]
        line = write(screen, shown, FIELD.center, 36, INK, width=FIELD.width - 40)
        if self.age % 1 < 0.6:
            screen.fill(INK, (line.right + 2, FIELD.y + 16, 3, FIELD.height - 32))

    def _accept(self) -> None:
        text = self.field.text
        self.app.pop()
        self._done(text)

    def _type(self, letter: str) -> None:
        """The first letter replaces the old text, and a word starts with a capital."""
        text = "" if self.field.text == self._first else self.field.text
        self._first = ""
        self.field.text = (text + (letter.lower() if text[-1:].strip() else letter))[: self._limit]

    def _erase(self) -> None:
        self.field.text = self.field.text[:-1]


def ask_name(app: App, seat: int) -> None:
    def rename(name: str) -> None:
        app.settings.set_name(seat, name)
        app.scene.enter()

    title = f"Player {seat + 1}, what is your name?"
    app.push(Entry(app, title, app.settings.name(seat), rename, limit=LONGEST_NAME))


def share(app: App, text: str, what: str) -> None:
    """Copy text, such as `what`="Link". Where that is refused, show it selected instead."""
    if app.host.copy(text):
        app.notify(f"{what} copied")
    else:
        app.push(Entry(app, f"Copy this {what.lower()}", text, lambda _: None, limit=len(text)))
