"""The editor's screen at one size: its palette, its buttons and the board's picture."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame

from games.shell.app import App
from games.shell.draw.palette import LILAC, MINT
from games.shell.draw.sheets import sheet
from games.shell.draw.viewport import Viewport, density, px
from games.shell.screens.dialog import Action
from games.shell.ui.widgets import Button, Widget
from games.space.editor.draft import Draft
from games.space.editor.tools import TOOLS, Tool
from games.space.rules.board import Board, BoardError
from games.space.view.art import marks, sky
from games.space.view.field import View
from games.space.view.grid import Grid
from games.space.view.panel import GAP, Frame, PictureButton, share_out, table

PITCH, TOOL_GAP, BUTTON = 47, 3, 48
"""Units: from one tool to the next, between two, and the height of the row of buttons."""
SQUARES = len(TOOLS) + 6
"""With undo, redo and the four that resize."""
TALL = 430
"""Units of height at which the palette at the side can be four wide."""


class Desk:
    def __init__(self, app: App, viewport: Viewport, draft: Draft) -> None:
        self._app, self._draft = app, draft
        self._columns = 8 if viewport.upright else 4 if viewport.safe.height >= px(TALL) else 6
        side, foot = (
            self._columns * PITCH - TOOL_GAP,
            SQUARES // self._columns * PITCH + BUTTON + GAP,
        )
        self.frame = Frame(viewport, side=side, head=0, foot=foot - TOOL_GAP)

    def widgets(
        self, pick: Callable[[str], None], picked: Callable[[], str], actions: Sequence[Action]
    ) -> list[Widget]:
        """The last of the actions is the main one."""
        foot, rows, draft = self.frame.foot, SQUARES // self._columns, self._draft
        row = foot.move_to(height=px(BUTTON)).move_to(bottom=foot.bottom)
        palette = foot.move_to(height=min(foot.height - px(BUTTON + GAP), px(rows * (PITCH + 6))))
        squares = iter(table(palette, self._columns, rows, px(TOOL_GAP)))
        widgets: list[Widget] = [Tool(next(squares), tile, pick, picked) for tile in TOOLS]
        widgets.append(Button(next(squares), "Undo", draft.undo, picture="undo"))
        widgets.append(Button(next(squares), "Redo", draft.redo, picture="redo"))
        for label, across, down in (
            ("Narrower", -1, 0),
            ("Wider", 1, 0),
            ("Shorter", 0, -1),
            ("Taller", 0, 1),
        ):
            picture = marks.stretch_icon(px(26), across=bool(across), outwards=across + down > 0)
            resize = partial(
                self._resize, *((down, across) if self.frame.upright else (across, down))
            )
            widgets.append(PictureButton(self._app, next(squares), label, resize, picture))
        places = share_out(row, [1] * len(actions), across=True)
        buttons = [Button(area, *action) for area, action in zip(places, actions, strict=True)]
        buttons[-1].colour = MINT
        return [*widgets, *buttons]

    def prepare(self) -> Iterator[None]:
        """The sky is kept beside two pictures of the board, so on a dense screen it is halved."""
        whole = yield from sky.backdrop(self.frame.field.bottomright)
        self._sky = pygame.transform.smoothscale_by(whole, 0.5) if density() > 2 else whole

    def view_of(self, board: Board) -> View:
        """Upright the board is always turned, so that it does not swing round as it is resized."""
        grid = Grid(board, self.frame.room, turned=self.frame.upright)
        return View(grid, self.frame.field, calm=self._app.settings.calm)

    def bake(self, view: View) -> Iterator[None]:
        backdrop = sheet(self.frame.field.bottomright)
        pygame.transform.scale(self._sky, backdrop.size, backdrop)
        yield
        yield from view.terrain.bake_frame(backdrop, LILAC)
        yield from view.prepare(backdrop)

    def draw_panel(self, screen: pygame.Surface, heading: str, title: str) -> None:
        self.frame.bake(screen)
        self.frame.write_titles(screen, heading, title)

    def _resize(self, across: int, down: int) -> None:
        try:
            self._draft.resize(across, down)
        except BoardError as error:
            self._app.notify(str(error))
