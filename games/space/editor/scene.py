"""The editor: draw with a pointer or a cursor, and see par and the best route at once."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from games.shell.app import App
from games.shell.commands import CONFIRM
from games.shell.draw.palette import CORAL, CREAM, MINT, SUN
from games.shell.draw.viewport import Viewport
from games.shell.game import Setup
from games.shell.input.controls import Controls
from games.shell.jobs import Job
from games.shell.play import Play
from games.shell.screens.dialog import Action
from games.shell.ui.form import Form
from games.shell.ui.widgets import Widget
from games.space import music, saves, sounds
from games.space.commands import BOMB, REDO, STEERING, TOOLS, UNDO
from games.space.editor import tools
from games.space.editor.desk import Desk
from games.space.editor.draft import FIRST_BOARD, Draft, Stroke, cleared, read_drawing
from games.space.editor.shelf import Shelf
from games.space.editor.verdict import THINKING, Verdict, judge
from games.space.mission import Mission, share_board
from games.space.missions.shared import ask_for_board
from games.space.players.work import Task
from games.space.rules.board import Board
from games.space.rules.moves import Move
from games.space.rules.tiles import ROCK
from games.space.scene import Puzzle
from games.space.view import guides
from games.space.view.field import View

QUICK_SLICES = 8
"""Of solving, that are done at once, so that a small board's par never blinks."""


class TestFlight(Mission):
    heading = "Editor"
    title = "Test flight"

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.app, editor.setup)
        self._editor = editor

    def load(self) -> Task[Board]:
        yield
        return self._editor.draft.board

    def slot(self, board: Board) -> None:
        """Each starts afresh."""

    def side_action(self, board: Board) -> Action:
        return Action("Edit", partial(self.app.show, self._editor))

    def next_actions(self, board: Board) -> Sequence[Action]:
        return self.side_action(board), super().side_action(board)


class Editor(Play):
    sounds = (sounds.PAINT,)
    restart_label = "Clear"

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup)
        self.tune = music.tune(0)
        self.draft = Draft(read_drawing(app.saves.get(saves.DRAFT, "")) or FIRST_BOARD)
        self._tool = ROCK
        self._cursor = self.draft.board.start
        self._shows_cursor = False
        self._strokes: dict[int, Stroke] = {}
        self._redrawing: Job | None = None
        self._judging: Job | None = None
        self._redrawn: View | None = None
        self._judged: Verdict | None = None
        """What those two jobs have made, for the next step to take up."""
        self._verdict = THINKING
        self._saved = self.draft.board
        self._marked: object = None

    def lay_out(self, viewport: Viewport) -> None:
        self._stop(self._redrawing)
        self._redrawn = None
        self._strokes.clear()
        self._desk = desk = Desk(self.app, viewport, self.draft)
        self.view, self._marked = desk.view_of(self.draft.board), None
        actions = (
            Action("Boards", self._browse),
            Action("Share", self._share),
            Action("Fly it", self._fly),
        )
        widgets = desk.widgets(self._pick, lambda: self._tool, actions)
        self._canvas = Widget(desk.frame.room, "Board", lambda: None)
        self._keyed_form = Form(self.app, [*widgets, self._canvas], back=self._switch)
        self.form = self._pointer_form = Form(self.app, widgets, keys=False)

    def prepare(self) -> Iterator[None]:
        yield from self._desk.prepare()
        yield from self._desk.bake(self.view)

    def enter(self) -> None:
        if self._verdict is THINKING:
            self._rejudge()
            self._verdict, self._judged = self._judged or THINKING, None
        self.opening = f"Editor. {self._verdict.sentence}"
        self.app.audio.tension = 0
        super().enter()

    def leave(self) -> None:
        super().leave()
        self._stop(self._redrawing, self._judging)

    def restart(self) -> None:
        self.app.pop()
        self._take_up(cleared(self.draft.board))
        self.app.notify("Cleared. The old drawing is under Boards.")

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

    def look(self) -> object:
        return (
            self.form.appearance(),
            self.form is self._keyed_form,
            self.view,
            self._verdict,
            self._tool,
        )

    def paint(self, screen: pygame.Surface, blend: float) -> None:
        self._mark()
        self.view.draw(screen, blend)
        grid = self.view.grid
        self._desk.draw_panel(screen, f"Editor, {grid.columns} by {grid.rows}", self._verdict.title)
        self.form.draw(screen)

    def repaint(self, screen: pygame.Surface, blend: float) -> Sequence[pygame.Rect]:
        self._mark()
        return self.view.repaint(screen, blend)

    def _mark(self) -> None:
        view, verdict, grid = self.view, self._verdict, self.view.grid
        is_shown = self._shows_cursor and self.form is self._pointer_form
        is_current = grid.board == self._saved
        cursor = [self._cursor] if is_shown and self._cursor < len(grid.board.tiles) else []
        if self._marked != (view, verdict, cursor, self._tool):
            self._marked = view, verdict, cursor, self._tool
            route = guides.route(grid, verdict.beats if is_current else (), CREAM)
            view.guides = route + guides.framed(grid, cursor, MINT)
            caption = verdict.sentence, SUN if verdict.is_playable else CORAL
            if verdict.beats or verdict is THINKING:
                caption = tools.TOOLS[self._tool], CREAM
            view.labels = [self._desk.frame.caption(*caption, grid.area)]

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
        grid = self.view.grid
        if grid.board.size != self.draft.board.size:
            return
        if controls.mouse_moved:
            cell = grid.cell_at(controls.mouse)
            self._shows_cursor = cell is not None
            self._cursor = self._cursor if cell is None else cell
        for drag in controls.began:
            if (cell := grid.cell_at(drag.start)) is not None:
                self._strokes[drag.id] = self.draft.dab(cell, self._tool)
                self.form = self._pointer_form
        for drag in (*controls.drags.values(), *controls.ended):
            if drag.id in self._strokes:
                self.draft.drag(self._strokes[drag.id], grid.cell_at(drag.at))
        self._strokes = {id_: each for id_, each in self._strokes.items() if id_ in controls.drags}

    def _follow_keys(self, controls: Controls) -> None:
        wanted = *STEERING, UNDO, REDO
        to_panel = Move.DOWN if self._desk.frame.upright else Move.RIGHT
        for command in controls.typed(*wanted, BOMB, *CONFIRM) or controls.typed(
            *wanted, repeat=True
        ):
            self._shows_cursor = True
            if command in STEERING:
                heading = self.view.grid.meant(STEERING[command])
                ahead = self.draft.board.neighbours[self._cursor].get(heading)
                if ahead is None and STEERING[command] is to_panel:
                    self._switch()
                    return
                self._cursor = self._cursor if ahead is None else ahead
            elif command in (UNDO, REDO):
                (self.draft.undo if command == UNDO else self.draft.redo)()
                self._save()
            else:
                self.draft.dab(self._cursor, self._tool)

    def _catch_up(self) -> None:
        """Save each change, and redraw in spare time. A redraw under way is left to finish."""
        self._save()
        if self._redrawn:
            self._redrawn.now, self.view, self._redrawn = self.view.now, self._redrawn, None
        if self._judged:
            self._verdict, self._judged = self._judged, None
            self.announce(self._verdict.sentence)
        board = self.draft.board
        if board != self.view.grid.board and (self._redrawing is None or self._redrawing.done):
            self._redrawing = self.app.jobs.start(self._redraw(board), urgent=True)

    def _save(self) -> None:
        board = self.draft.board
        if board != self._saved:
            if board.size != self._saved.size:
                self._strokes.clear()
            self._saved, self._cursor = board, min(self._cursor, len(board.tiles) - 1)
            self.app.saves.put(saves.DRAFT, str(board))
            self.app.audio.play(sounds.PAINT)
            self._rejudge()

    def _redraw(self, board: Board) -> Iterator[None]:
        view = self._desk.view_of(board)
        yield from self._desk.bake(view)
        self._redrawn = view

    def _rejudge(self) -> None:
        """The old par goes at once, so that none is ever shown beside the wrong board."""

        def think() -> Iterator[None]:
            self._judged = yield from judge(self.draft.board)

        self._stop(self._judging)
        self._verdict, self._judged = THINKING, None
        self._judging = self.app.jobs.start(think())
        for _ in range(QUICK_SLICES):
            self._judging.run_until(0)

    def _stop(self, *jobs: Job | None) -> None:
        for job in filter(None, jobs):
            job.cancel()

    def _take_up(self, board: Board) -> None:
        """Draw on another board. The present one goes on the shelf, unless it is blank."""
        present = self.draft.board
        if present not in (board, cleared(present)):
            saves.shelve(self.app.saves, str(present))
        self.draft.replace(board)
        self._save()

    def _browse(self) -> None:
        def edit(board: Board) -> None:
            """Undo must not lead off a board that has left the shelf, or a reload would lose it."""
            if board != self.draft.board:
                self._take_up(board)
                self.draft = Draft(board)
                saves.unshelve(self.app.saves, str(board))
            self.app.show(self)

        self.app.show(Shelf(self.app, self.draft.board, edit))

    def _paste(self) -> None:
        self.app.pop()
        ask_for_board(self.app, self._take_up)

    def _share(self) -> None:
        if self._is_playable():
            share_board(self.app, self.draft.board)

    def _fly(self) -> None:
        if self._is_playable():
            self.app.show(Puzzle(TestFlight(self)))

    def _is_playable(self) -> bool:
        if not self._verdict.is_playable:
            self.app.notify(self._verdict.sentence)
        return self._verdict.is_playable
