"""The dialog that takes progress to another browser or computer, and brings it back."""

from collections.abc import Sequence

import pygame

from games.host.base import StorageError
from games.shell import transfer
from games.shell.app import App
from games.shell.draw.art import Size
from games.shell.draw.palette import MINT, MIST
from games.shell.draw.text import write, write_lines
from games.shell.draw.viewport import TARGET, px
from games.shell.saves import LONGEST
from games.shell.screens.dialog import Dialog
from games.shell.screens.entry import Entry
from games.shell.screens.sharing import share
from games.shell.ui.layout import cut, spread, stack
from games.shell.ui.widgets import Button, Widget

FILE_NAME = "canvas-arcade-progress.txt"
ABOUT = (
    "Browsers can erase what a site saves. Keep a copy, or take it to another device."
    " Bringing it in adds to what is there."
)


class TransferDialog(Dialog):
    def measure(self, room: pygame.Rect) -> Size:
        return px(420), px(246)

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        app = self.app
        rows = stack(cut(area, "bottom", 3 * px(TARGET) + 2 * px(6)), 3, height=px(TARGET))
        (copy, save), (paste, load) = spread(rows[0], 2), spread(rows[1], 2)
        self.put(write, "Move progress", cut(area, "top", px(30)).center, px(26))
        self.put(write_lines, ABOUT, area.midtop, px(14), MIST, width=area.w, anchor="midtop")
        return [
            Button(copy, "Copy code", self._copy, colour=MINT, picture="copy"),
            Button(save, "Save file", self._save, colour=MINT, picture="down"),
            Button(paste, "Paste code", lambda: ask_for_code(app), picture="pencil"),
            Button(load, "Open file", lambda: app.notify(app.host.pick_file()), picture="up"),
            Button(rows[2], "Back", self.back),
        ]

    def enter(self) -> None:
        super().enter()
        self.app.say(f"Move progress. {ABOUT}")

    def _copy(self) -> None:
        share(self.app, transfer.export(self.app.saves), "Progress code")

    def _save(self) -> None:
        app = self.app
        try:
            app.notify(app.host.export(FILE_NAME, transfer.export(app.saves)))
        except StorageError as error:
            app.notify(f"The file could not be written: {error}")


def ask_for_code(app: App) -> None:
    title = "Paste a challenge, a board or progress"
    app.push(Entry(app, title, "", lambda text: transfer.open_text(app, text), limit=LONGEST))
