"""Typing a line of text: by keyboard, by a phone's own keyboard, or on keys drawn on screen."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from games.shell.app import App
from games.shell.commands import CONFIRM, ESCAPE
from games.shell.draw.art import Size, draw_panel
from games.shell.draw.palette import CREAM, INK, MINT
from games.shell.draw.text import write
from games.shell.draw.viewport import TARGET, px
from games.shell.input.controls import Controls
from games.shell.screens.dialog import Dialog
from games.shell.settings import LONGEST_NAME
from games.shell.ui.layout import cut, spread, stack
from games.shell.ui.widgets import Button, Widget

KEY_ROWS = "1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM./"
VISIBLE_LETTERS = 40
HEAD_HEIGHT, KEYS_HEIGHT = 132, 240
"""Units."""


class Entry(Dialog):
    takes_all_keys = True
    at_top = True
    """Where a phone's keyboard leaves it in view."""

    def __init__(
        self, app: App, title: str, text: str, done: Callable[[str], object], *, limit: int
    ) -> None:
        super().__init__(app)
        self.age = 1.0
        self.field = app.host.open_field(title, text, limit)
        self._title = title
        self._done = done
        self._limit = limit
        self._first = self._text = text

    def measure(self, room: pygame.Rect) -> Size:
        return px(570), px(HEAD_HEIGHT + KEYS_HEIGHT * self._draws_keys())

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        self.put(write, self._title, cut(area, "top", px(26)).center, px(22), width=area.width)
        self._box = cut(area, "top", px(TARGET + 4))
        self.put(draw_panel, self._box, CREAM, px(10))
        self.field.place(self._box)
        ok, cancel = spread(cut(area, "top", px(TARGET)), 2)
        return [
            Button(ok, "OK", self._accept, colour=MINT),
            Button(cancel, "Cancel", self.back),
            *(self._keys(area) if self._draws_keys() else ()),
        ]

    def enter(self) -> None:
        self.app.say(self._title)

    def leave(self) -> None:
        super().leave()
        self.field.close()

    def step(self, controls: Controls) -> None:
        self._text = self.field.text
        keys = {press.key for press in controls.presses}
        if keys & {CONFIRM[0].key, CONFIRM[2].key}:
            self._accept()
        elif ESCAPE.key in keys:
            self.back()
        else:
            # The keyboard belongs to the field; only a gamepad moves over the drawn keys.
            controls.ignore_keys()
            super().step(controls)

    def appearance(self) -> object:
        return super().appearance(), self._text, self._caret_is_lit()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        super().draw(screen, blend)
        box, shown = self._box, self._text[-VISIBLE_LETTERS:]
        line = write(screen, shown, box.center, px(24), INK, width=box.width - px(24))
        if self._caret_is_lit():
            screen.fill(INK, (line.right + px(1), box.y + px(10), px(2), box.height - px(20)))

    def _caret_is_lit(self) -> bool:
        return self.age % 1 < 0.6

    def _draws_keys(self) -> bool:
        """A phone has its own, and better."""
        return self.app.controls.has_mouse or self.app.controls.device != "touch"

    def _keys(self, area: pygame.Rect) -> list[Widget]:
        *rows, last = stack(area, len(KEY_ROWS) + 1, height=px(TARGET), gap=px(4))
        keys: list[Widget] = []
        for letters, row in zip(KEY_ROWS, rows, strict=True):
            places = spread(row, 10, gap=px(4))
            for letter, place in zip(letters, places, strict=False):
                keys.append(Button(place, letter, partial(self._type, letter)))
        keys.append(Button(places[-1], "Erase", self._erase, picture="erase"))
        return [*keys, Button(last.scale_by(0.6, 1), "Space", partial(self._type, " "))]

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


def ask_name(
    app: App, seat: int, title: str = "", then: Callable[[], object] | None = None
) -> None:
    def rename(name: str) -> None:
        app.settings.set_name(seat, name)
        app.scene.enter()
        if then:
            then()

    title = title or f"Player {seat + 1}, what is your name?"
    app.push(Entry(app, title, app.settings.name(seat), rename, limit=LONGEST_NAME))
