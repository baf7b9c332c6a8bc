"""Flying a board: presses become moves, moves are saved, and the ghost shows the best route."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame

from games.shell.draw.art import SCREEN_SIZE
from games.shell.draw.icons import icon
from games.shell.draw.palette import CORAL, CREAM, DUSK, MINT, SUN, Colour
from games.shell.input.commands import CONFIRM, Command
from games.shell.input.controls import Controls
from games.shell.jobs import Job
from games.shell.play import Play
from games.shell.screens.dialog import Action
from games.shell.screens.results import Results
from games.shell.steps import STEP
from games.shell.ui.form import Form
from games.shell.ui.widgets import Button, spread
from games.space import saves as progress
from games.space import sounds
from games.space.commands import BOMB, HINT, MOVES, REDO, RESTART, STEERING, UNDO
from games.space.flight import Beat, Hint, best_beats
from games.space.mission import Mission
from games.space.players.person import Pointer
from games.space.players.solver import solve
from games.space.rules.moves import Move
from games.space.rules.step import Ending, is_solid, play
from games.space.saves import Outcome
from games.space.view import score as panel
from games.space.view.art import craft, marks
from games.space.view.art.sky import Sky
from games.space.view.field import View
from games.space.view.legend import LEGEND
from games.space.view.terrain import Blits, Terrain

CHEER_SECONDS = 0.9
"""Between docking and the ghost's start, and again between its end and the results."""
HEADLINES = {1: "Home at last", 2: "So close!", 3: "Perfect flight!"}
CRASHED = "Crashed! Undo to fly on."
NO_COURSE = "No open way leads there. Pick a rock to bomb, or something to ride."


class Puzzle(Play):
    tune = sounds.TUNE
    sounds = (*sounds.FOR_ACT.values(), sounds.UNDO)

    def __init__(self, mission: Mission) -> None:
        super().__init__(mission.app, mission.setup)
        self.mission = mission
        self._hint: Hint | None = None
        self._hint_guides: Blits = []
        self._advice = ""
        self._thinking: Job | None = None
        self._cheered = 0.0
        self._actions: dict[Command, Callable[[], None]] = {
            **{command: partial(self._take, [move]) for command, move in MOVES.items()},
            UNDO: self._undo,
            REDO: self._redo,
            HINT: self._ask_hint,
            RESTART: self._rewind,
        }

    def prepare(self) -> Iterator[None]:
        self.board = board = yield from self.mission.load()
        best = yield from solve(board)
        assert best, "a mission loads only boards that can be solved"
        self.best = best
        self.flight = progress.load_flight(self.app.saves, board)
        sky = Sky(SCREEN_SIZE, self.mission.colour)
        self.view = View(Terrain(board, sky, panel.ROOM), calm=self.app.settings.calm)
        yield from self.view.prepare()
        self.view.jump(self.flight.state, self.flight.beats())
        self._pointer = Pointer(self.view)
        self._scoreboard = panel.Scoreboard(best.cost)
        self._lay_out()
        scrap = pygame.Surface((1, 1))
        for widget in self.form.widgets:
            widget.draw(scrap, focused=False, pressed=False)
            yield

    def enter(self) -> None:
        self.opening = f"{self.mission.title}. {self._status()}"
        self.view.effects.calm = self.app.settings.calm
        self._light_undo()
        self._card.refresh()
        super().enter()

    def leave(self) -> None:
        self._drop_hint()

    def restart(self) -> None:
        if self.flight.state.ending is Ending.HOME:
            self.app.show(Puzzle(self.mission))
        else:
            self._rewind()
            self.app.pop()

    def pause_actions(self) -> Sequence[Action]:
        return (self.mission.side_action(self.board),)

    def play(self, controls: Controls) -> None:
        if self.flight.state.ending is Ending.HOME:
            self._celebrate(controls)
        else:
            self._listen(controls)
        for act in self.view.step():
            if act.kind in sounds.FOR_ACT:
                self.app.audio.play(sounds.FOR_ACT[act.kind], volume=0.4 if self.view.ghost else 1)
        self._scoreboard.step(self.flight.state.score)

    def paint(self, screen: pygame.Surface, blend: float) -> None:
        state, view = self.flight.state, self.view
        pointing = not view.ship.busy
        view.guides = self._hint_guides + (self._pointer.guides(state) if pointing else [])
        field = screen.subsurface(panel.FIELD)
        view.draw(field, blend)
        if pointing:
            self._pointer.draw_price(field, state)
        panel.draw_caption(screen, *self._caption())
        self._card.draw(screen)
        self._scoreboard.draw(screen, hinted=self.flight.hinted, calm=view.effects.calm)

    def _lay_out(self) -> None:
        def button(area: pygame.Rect, command: Command, picture: pygame.Surface) -> Button:
            return panel.KeyButton(self.app, area, command, picture, self._actions[command])

        row = pygame.Rect(panel.INNER.x, panel.SCORE.bottom + 14, panel.INNER.width, 98)
        undo, redo = spread(row, 2, gap=10)
        hint, restart = spread(row.move(0, 108), 2, gap=10)
        side = pygame.Rect(row.x, hint.bottom + 10, row.width, 68)
        self._undo_button = button(undo, UNDO, icon("undo", 38))
        bomb = button(pygame.Rect(row.x, side.bottom + 14, row.width, 124), BOMB, craft.bomb(92))
        bomb.colour, bomb.label = MINT, "Bomb +20"
        widgets = [
            self._undo_button,
            button(redo, REDO, icon("redo", 38)),
            button(hint, HINT, icon("bulb", 38)),
            button(restart, RESTART, marks.restart_icon(38)),
            Button(side, *self.mission.side_action(self.board)),
            bomb,
        ]
        self.form = Form(self.app, widgets, keys=False)
        self._card = panel.Card(self.app, self.mission.heading, self.mission.title, self.form)

    def _listen(self, controls: Controls) -> None:
        for command in controls.typed(*self._actions) or self._repeated(controls):
            if self.flight.state.ending is not Ending.HOME:
                self._actions[command]()
        self._take(self._pointer.step(controls, self.flight.state))
        if self.flight.state.ending is not Ending.HOME:
            self.form.step(controls)

    def _repeated(self, controls: Controls) -> list[Command]:
        """A held key repeats, but never into a crash."""

        def is_safe(command: Command) -> bool:
            moves = [STEERING[command]] if command in STEERING else []
            return (
                not moves or play(self.board, self.flight.state, moves).ending is not Ending.CRASHED
            )

        return list(filter(is_safe, controls.typed(*STEERING, UNDO, REDO, repeat=True)))

    def _take(self, moves: Sequence[Move]) -> None:
        self._advance(self.flight.take(moves))

    def _redo(self) -> None:
        self._advance(self.flight.redo())

    def _undo(self) -> None:
        if self.flight.undo():
            self._retreat()

    def _rewind(self) -> None:
        if self.flight.rewind():
            self._retreat()

    def _advance(self, beats: list[Beat]) -> None:
        if not beats:
            return
        self.view.ship.follow(beats)
        if self.flight.state.ending is Ending.HOME:
            self._drop_hint()
            self.mission.record(self._outcome())
            progress.forget_flight(self.app.saves, self.board)
            self.app.say(self._status())
            return
        if self._hint and self.flight.undos_to(self._hint):
            self._drop_hint()
        self._changed()

    def _retreat(self) -> None:
        self.view.jump(self.flight.state, self.flight.beats())
        self.app.audio.play(sounds.UNDO)
        self._changed()

    def _changed(self) -> None:
        hint, state = self._hint, self.flight.state
        if not hint or state.cell == hint.ways[-1].landing or len(self.flight.turns) < hint.turns:
            self._drop_hint()
        else:
            self._advise(hint)
        self._light_undo()
        progress.save_flight(self.app.saves, self.flight)
        self.app.say(self._status())

    def _light_undo(self) -> None:
        colour = CORAL if self.flight.state.ending is Ending.CRASHED else DUSK
        if colour != self._undo_button.colour:
            self._undo_button.colour = colour
            self._card.refresh()

    def _ask_hint(self) -> None:
        self._drop_hint()
        self._thinking = self.app.jobs.start(self._think())

    def _think(self) -> Iterator[None]:
        self._hint = hint = yield from self.flight.hint(self.best)
        self.flight.hinted = True
        progress.save_flight(self.app.saves, self.flight)
        terrain, start = self.view.terrain, hint.state
        rocks = [way.landing for way in hint.ways if is_solid(self.board, start, way.landing)]
        self._hint_guides = self.view.dots(start.cell, hint.ways, SUN) + [
            terrain.blit_for(marks.brackets(terrain.size, SUN), cell) for cell in rocks
        ]
        self.app.audio.play(sounds.HINT)
        self._advise(hint)
        self.app.say(self._advice)

    def _drop_hint(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._hint, self._hint_guides, self._advice = None, [], ""

    def _advise(self, hint: Hint) -> None:
        undos = self.flight.undos_to(hint)
        times = "once" if undos == 1 else f"{undos} times"
        self._advice = f"Hint: {f'undo {times}, then ' if undos else ''}follow the gold arrows."

    def _celebrate(self, controls: Controls) -> None:
        view = self.view
        flyer = view.ghost or view.ship
        self._cheered += 0 if flyer.busy else STEP
        skipped = view.ghost and (controls.pressed(*CONFIRM, BOMB) or controls.began)
        if view.ghost and (skipped or self._cheered > CHEER_SECONDS):
            self._show_results()
        elif self._cheered > CHEER_SECONDS:
            self._cheered = 0
            view.send_ghost(best_beats(self.board, self.best))

    def _show_results(self) -> None:
        outcome, mission = self._outcome(), self.mission
        hint = ", with a hint" if outcome.hinted else ""
        detail = f"Home in {outcome.score}, {outcome.against_par}{hint}. {mission.remark()}"
        stats = (
            ("Score", str(outcome.score)),
            ("Par", str(outcome.par)),
            ("Bombs", str("".join(self.flight.turns).count(Move.BOMB))),
            ("Undos", str(outcome.undos)),
        )
        actions = *mission.next_actions(self.board), Action("Again", self.restart)
        headline, stars = HEADLINES[outcome.stars], outcome.stars
        self.finish(Results(headline, detail.strip(), stats, stars=stars, actions=actions))

    def _outcome(self) -> Outcome:
        flight = self.flight
        return Outcome(flight.state.score, flight.hinted, flight.undos, self.best.cost)

    def _status(self) -> str:
        state = self.flight.state
        if state.ending is Ending.CRASHED:
            return CRASHED
        return f"{'Home! ' if state.ending else ''}Score {state.score}, par {self.best.cost}"

    def _caption(self) -> tuple[str, Colour]:
        state = self.flight.state
        if self.view.ghost:
            return f"The ghost flies the best route, in {self.best.cost}.", CREAM
        if state.ending is Ending.HOME:
            return "", CREAM
        if self._advice:
            return self._advice, SUN
        if state.ending:
            return CRASHED, CORAL
        return self._legend() or (NO_COURSE if self._pointer.is_lost else self.mission.tip), CREAM

    def _legend(self) -> str | None:
        """What the tile does that is pointed at, or that the saucer has just come up to."""
        cell, state = self._pointer.target, self.flight.state
        if cell is None and self.flight.turns:
            cell = self.board.neighbours[state.cell].get(state.facing)
        return None if cell is None or cell in state.dust else LEGEND.get(self.board.tiles[cell])
