"""The editor's shelf: every drawing that was put aside, to take down again or to throw away."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from games.shell.app import App
from games.shell.draw.art import draw_panel, place
from games.shell.draw.palette import DUSK, INK, MINT
from games.shell.draw.viewport import TARGET, px
from games.shell.ui.layout import GAP, cut
from games.shell.ui.widgets import Button, Widget
from games.space import saves
from games.space.editor.draft import cleared, read_drawing
from games.space.pages.page import SkyPage
from games.space.rules.board import Board
from games.space.view.panel import table
from games.space.view.thumbnail import thumbnail

COLUMNS, ROWS = 3, 2
"""Sideways. Upright they change places."""
PER_PAGE = COLUMNS * ROWS


class Drawing(Widget):
    def __init__(
        self, area: pygame.Rect, label: str, board: Board, action: Callable[[], object]
    ) -> None:
        super().__init__(area, f"{label}, {board.width} by {board.height}", action)
        self._board = board
        self.edge = DUSK

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        draw_panel(screen, self.area, INK, self.radius)
        draw_panel(screen, self.area, self.edge, self.radius, edge=px(2))
        room = self.area.inflate(-px(14), -px(14))
        place(screen, thumbnail(self._board, room.size), room.center)


class Shelf(SkyPage):
    def __init__(self, app: App, present: Board, edit: Callable[[Board], None]) -> None:
        super().__init__(app, "My boards", partial(edit, present))
        self._present, self._edit = present, edit
        self._page = 0
        self._thrown: list[Board] = []

    def arrange_bar(self, bar: pygame.Rect) -> Sequence[Widget]:
        new = partial(self._edit, cleared(self._present))
        widgets = [Button(cut(bar, "right", px(60)), "New", new, colour=MINT)]
        if len(self._boards()) > PER_PAGE:
            area = cut(bar, "right", px(TARGET))
            widgets.append(Button(area, "More boards", self._turn, picture="right"))
        if self._thrown:
            area = cut(bar, "right", px(TARGET))
            widgets.append(Button(area, "Undo", self._fetch_back, picture="undo"))
        return widgets

    def furnish(self, body: pygame.Rect) -> Sequence[Widget]:
        boards = self._boards()
        self._page %= (len(boards) + PER_PAGE - 1) // PER_PAGE
        shape = (ROWS, COLUMNS) if body.height > body.width else (COLUMNS, ROWS)
        numbers = range(self._page * PER_PAGE, len(boards))
        return [
            widget
            for number, cell in zip(numbers, table(body, *shape, px(GAP)), strict=False)
            for widget in self._drawing(cell, number, boards[number])
        ]

    def _boards(self) -> list[Board]:
        kept = filter(None, map(read_drawing, saves.shelf(self.app.saves)))
        return [self._present, *(board for board in kept if board != self._present)]

    def _drawing(self, cell: pygame.Rect, number: int, board: Board) -> list[Widget]:
        edit, side = partial(self._edit, board), px(TARGET)
        if number == 0:
            drawing = Drawing(cell, "The board in the editor", board, edit)
            drawing.edge = MINT
            return [drawing]
        area, corner = (
            cell.copy(),
            pygame.Rect(0, 0, side, side).move_to(bottomright=cell.bottomright),
        )
        if cell.width > cell.height:
            area.width -= side + px(3)
        else:
            area.height -= side + px(3)
        throw = partial(self._throw_away, board)
        return [
            Drawing(area, f"Board {number}", board, edit),
            Button(corner, f"Throw away board {number}", throw, picture="close"),
        ]

    def _turn(self) -> None:
        self._page += 1
        self.refresh()

    def _throw_away(self, board: Board) -> None:
        saves.unshelve(self.app.saves, str(board))
        self._thrown.append(board)
        self.refresh("Undo")
        self.app.notify("Thrown away. Undo brings it back.")

    def _fetch_back(self) -> None:
        saves.shelve(self.app.saves, str(self._thrown.pop()))
        self.refresh()
