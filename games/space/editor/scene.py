"""The editor's screen: draw with a pointer or a cursor, and see par and the best route at once."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from games.shell.app import App
from games.shell.draw.art import SCREEN_SIZE, draw_panel, place
from games.shell.draw.palette import CORAL, CREAM, INK, MINT, MIST
from games.shell.draw.text import write
from games.shell.game import Setup
from games.shell.input.commands import CONFIRM
from games.shell.input.controls import Controls
from games.shell.jobs import Job
from games.shell.play import Play
from games.shell.screens.dialog import Action
from games.shell.ui.form import Form
from games.shell.ui.widgets import Button, Widget, spread
from games.space import sounds
from games.space.commands import BOMB, REDO, STEERING, TOOLS, UNDO
from games.space.editor import tools
from games.space.editor.draft import Draft
from games.space.mission import Mission, share_board
from games.space.missions.shared import ask_for_board
from games.space.players.solver import Route, Work, finish, solve
from games.space.rules.board import ROCK, Board, BoardError
from games.space.rules.moves import Move
from games.space.scene import Puzzle
from games.space.view import score as panel
from games.space.view.art import marks
from games.space.view.art.sky import Sky
from games.space.view.field import View
from games.space.view.terrain import Terrain

DRAFT = "space.draft"
PAR = pygame.Rect(panel.INNER.x, 86, panel.INNER.width, 66)
PALETTE_COLUMNS, PALETTE_PITCH = 4, 60
ROW = pygame.Rect(panel.INNER.x, PAR.bottom + 12 + 4 * PALETTE_PITCH + 8, panel.INNER.width, 58)
ROW_PITCH = 66


class TestFlight(Mission):
    heading = "Editor"
    title = "Test flight"

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.app, editor.setup)
        self._editor = editor

    def load(self) -> Work[Board]:
        yield
        return self._editor.draft.board

    def side_action(self, board: Board) -> Action:
        return Action("Edit", partial(self.app.show, self._editor))

    def next_actions(self, board: Board) -> Sequence[Action]:
        return self.side_action(board), super().side_action(board)


class Editor(Play):
    view: View
    tune = sounds.TUNE
    sounds = (sounds.PAINT,)

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup)
        self.draft = Draft.restored(app.saves.get(DRAFT, ""))
        self._tool = ROCK
        self._cursor = self.draft.board.start
        self._shows_cursor = False
        self._strokes: dict[int, int] = {}
        """The cell that each finger, or the mouse, was last on."""
        self._redrawing: Job | None = None
        self._saved = self.draft.board
        self._lay_out()

    def prepare(self) -> Iterator[None]:
        self._redrawing = None
        self._strokes.clear()
        yield from self._redraw(self.draft.board)
        scrap = pygame.Surface((1, 1))
        for widget in self.form.widgets:
            widget.draw(scrap, focused=False, pressed=False)
            yield

    def enter(self) -> None:
        self.opening = f"Editor. {self._verdict}"
        super().enter()

    def leave(self) -> None:
        if self._redrawing:
            self._redrawing.cancel()

    def restart(self) -> None:
        self.draft.clear()
        self.app.pop()

    def pause_actions(self) -> Sequence[Action]:
        return (Action("Paste code", self._paste),)

    def play(self, controls: Controls) -> None:
        self._follow_pointers(controls)
        if controls.pressed(TOOLS):
            self._switch()
        elif self.form is self._keyed_form:
            self.form.step(controls)
            if self.form.focus is self._canvas:
                self._switch()
        else:
            self._follow_keys(controls)
            self._pointer_form.step(controls)
        self._catch_up()
        self.view.step()

    def paint(self, screen: pygame.Surface, blend: float) -> None:
        terrain, board = self.view.terrain, self.draft.board
        self.view.draw(screen, blend)
        if self._shows_cursor and self.form is self._pointer_form:
            place(screen, marks.brackets(terrain.size, MINT), terrain.centre(self._cursor))
        caption = (tools.TOOLS[self._tool], CREAM) if self._best else (self._verdict, CORAL)
        panel.draw_caption(screen, *caption)
        panel.draw_card(screen, "Editor", f"{board.width} by {board.height}")
        draw_panel(screen, PAR, INK)
        write(screen, "Par", (PAR.x + 22, PAR.centery), 26, MIST, anchor="midleft")
        par, colour = (str(self._best.cost), MINT) if self._best else ("none", CORAL)
        write(screen, par, (PAR.right - 22, PAR.centery), 44, colour, anchor="midright")
        for row, label in enumerate(("Width", "Height")):
            write(screen, label, ROW.move(0, row * ROW_PITCH - 2).center, 22, MIST)
        self.form.draw(screen)

    def _lay_out(self) -> None:
        draft = self.draft
        squares = [
            pygame.Rect(PAR.x, PAR.bottom + 12, tools.SIDE, tools.SIDE).move(
                at % PALETTE_COLUMNS * PALETTE_PITCH, at // PALETTE_COLUMNS * PALETTE_PITCH
            )
            for at in range(len(tools.TOOLS) + 2)
        ]
        widgets: list[Widget] = [
            tools.Tool(square, tile, self._pick, lambda: self._tool)
            for tile, square in zip(tools.TOOLS, squares, strict=False)
        ]
        widgets.append(Button(squares[-2], "Undo", draft.undo, picture="undo"))
        widgets.append(Button(squares[-1], "Redo", draft.redo, picture="redo"))
        less, _, _, more = spread(ROW, 4, gap=4)
        widgets += (
            Button(less, "Narrower", partial(self._resize, -1, 0), picture="left"),
            Button(more, "Wider", partial(self._resize, 1, 0), picture="right"),
            Button(less.move(0, ROW_PITCH), "Shorter", partial(self._resize, 0, -1), picture="up"),
            Button(more.move(0, ROW_PITCH), "Taller", partial(self._resize, 0, 1), picture="down"),
        )
        wide = pygame.Rect(ROW.x, ROW.y + 2 * ROW_PITCH + 4, ROW.width, 74)
        widgets.append(Button(wide, "Share", self._share, picture="copy"))
        widgets.append(Button(wide.move(0, 84), "Fly it", self._fly, colour=MINT, picture="play"))
        self._canvas = Widget(pygame.Rect(panel.CARD.left - 12, 0, 0, 720), "Board", lambda: None)
        self._keyed_form = Form(self.app, [*widgets, self._canvas], back=self._switch)
        self.form = self._pointer_form = Form(self.app, widgets, keys=False)

    def _switch(self) -> None:
        """Hand the keys and the gamepad from the board to the panel, or back."""
        if self.form is self._pointer_form:
            self.form = self._keyed_form
            self.form.focus = self.form.widgets[list(tools.TOOLS).index(self._tool)]
            self.app.say(self.form.focus.describe())
        else:
            self.form, self._shows_cursor = self._pointer_form, True

    def _pick(self, tile: str) -> None:
        self._tool, self.form = tile, self._pointer_form
        self.app.say(tools.TOOLS[tile])

    def _follow_pointers(self, controls: Controls) -> None:
        terrain = self.view.terrain
        if terrain.board.size != self.draft.board.size:
            return
        if controls.mouse_moved:
            cell = terrain.cell_at(controls.mouse)
            self._shows_cursor = cell is not None
            self._cursor = self._cursor if cell is None else cell
        for drag in controls.began:
            if (cell := terrain.cell_at(drag.start)) is not None:
                self.draft.dab(cell, self._tool)
                self._strokes[drag.id], self.form = cell, self._pointer_form
        for drag in (*controls.drags.values(), *controls.ended):
            if drag.id in self._strokes and (cell := terrain.cell_at(drag.at)) is not None:
                self.draft.drag(self._strokes[drag.id], cell, self._tool)
                self._strokes[drag.id] = cell
        self._strokes = {id_: cell for id_, cell in self._strokes.items() if id_ in controls.drags}

    def _follow_keys(self, controls: Controls) -> None:
        wanted = *STEERING, UNDO, REDO
        for command in controls.typed(*wanted, BOMB, *CONFIRM) or controls.typed(
            *wanted, repeat=True
        ):
            self._shows_cursor = True
            if command in STEERING:
                ahead = self.draft.board.neighbours[self._cursor].get(STEERING[command])
                if ahead is None and STEERING[command] is Move.RIGHT:
                    self._switch()
                    return
                self._cursor = self._cursor if ahead is None else ahead
            elif command in (UNDO, REDO):
                (self.draft.undo if command == UNDO else self.draft.redo)()
                self._keep_cursor_on_board()
            else:
                self.draft.dab(self._cursor, self._tool)

    def _catch_up(self) -> None:
        """Save each change, and redraw in spare time. A redraw under way is left to finish."""
        board = self.draft.board
        if board != self._saved:
            if board.size != self._saved.size:
                self._strokes.clear()
            self._saved = board
            self.app.saves.put(DRAFT, str(board))
            self.app.audio.play(sounds.PAINT)
            self._keep_cursor_on_board()
        if board != self.view.terrain.board and (self._redrawing is None or self._redrawing.done):
            self._redrawing = self.app.jobs.start(self._redraw(board))

    def _redraw(self, board: Board) -> Iterator[None]:
        best, verdict = yield from _judge(board)
        view = View(Terrain(board, Sky(SCREEN_SIZE), panel.ROOM), calm=self.app.settings.calm)
        yield from view.terrain.prepare()
        view.guides = view.dots(board.start, best.ways if best else (), CREAM)
        if self._redrawing:
            view.now = self.view.now
            if self.app.scene is self:
                self.app.say(verdict)
        self.view, self._best, self._verdict = view, best, verdict

    def _keep_cursor_on_board(self) -> None:
        self._cursor = min(self._cursor, len(self.draft.board.tiles) - 1)

    def _resize(self, across: int, down: int) -> None:
        try:
            self.draft.resize(across, down)
        except BoardError as error:
            self.app.notify(str(error))

    def _paste(self) -> None:
        self.app.pop()
        ask_for_board(self.app, self.draft.replace)

    def _share(self) -> None:
        if self._is_playable():
            share_board(self.app, self.draft.board)

    def _fly(self) -> None:
        if self._is_playable():
            self.app.show(Puzzle(TestFlight(self)))

    def _is_playable(self) -> bool:
        best, verdict = finish(_judge(self.draft.board))
        if best is None:
            self.app.notify(verdict)
        return best is not None


def _judge(board: Board) -> Work[tuple[Route | None, str]]:
    try:
        board.check()
    except BoardError as error:
        return None, str(error)
    best = yield from solve(board)
    return best, f"Par {best.cost}" if best else "There is no way to the base."
