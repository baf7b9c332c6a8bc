"""Flying a board: presses become moves, moves are saved, and the ghost shows the best route."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame

from games.shell.commands import CONFIRM, Command
from games.shell.draw.palette import CORAL, CREAM, DUSK, SUN, Colour
from games.shell.draw.viewport import Viewport
from games.shell.game import Run
from games.shell.input.controls import Controls
from games.shell.play import Play
from games.shell.screens.dialog import Action
from games.shell.screens.results import Results
from games.shell.status import sentences
from games.shell.steps import STEP
from games.space import ghost, music, saves, sounds
from games.space.adviser import Adviser
from games.space.commands import BOMB, HINT, MOVES, REDO, RESTART, STEERING, UNDO
from games.space.mission import Mission
from games.space.person import Pointer
from games.space.players.solver import Route, Unsolved, solve
from games.space.rules.events import Beat
from games.space.rules.flight import Flight
from games.space.rules.moves import Move
from games.space.rules.state import Ending, opening
from games.space.rules.step import beats_of, crashes
from games.space.rules.tiles import BOULDER
from games.space.saves import Outcome
from games.space.view import guides
from games.space.view.cockpit import Cockpit
from games.space.view.legend import LEGEND

CHEER_SECONDS = 0.9
"""Between docking and a ghost's start, and again between its end and what follows."""
HEADLINES = {1: "Home at last", 2: "So close!", 3: "Perfect flight!"}
HOW_TO_STEER = {
    "keys": "Use the arrow keys, or point and click",
    "touch": "Swipe, or tap a cell twice",
    "pad": "Use the stick or the pad",
}
CRASHED = "Crashed! Undo to fly on."
NO_COURSE = "No open way leads there. Pick something to ride, push or bomb."


class Puzzle(Play):
    sounds = (*sounds.FOR_ACT.values(), sounds.UNDO)
    busy = "Charting the board"

    def __init__(self, mission: Mission) -> None:
        super().__init__(mission.app, mission.setup)
        self.mission = mission
        self.tune = music.tune(mission.tune)
        self._ghosts: list[tuple[str, list[Beat]]] = []
        """Those that have yet to finish, each with its caption."""
        self._cheered = 0.0
        self._marked: object = None
        self._actions: dict[Command, Callable[[], None]] = {
            **{command: partial(self._steer, move) for command, move in MOVES.items()},
            UNDO: self._undo,
            REDO: self._redo,
            HINT: self._ask_hint,
            RESTART: self._rewind,
        }

    def load(self) -> Iterator[None]:
        self.board = board = yield from self.mission.load()
        self.best = yield from solve(board)
        self.par = self.best.cost if isinstance(self.best, Route) else None
        self._slot = slot = self.mission.slot(board)
        self.flight = saves.load_flight(self.app.saves, slot, board) if slot else Flight(board)
        self._adviser = Adviser(self.flight, self.app.jobs)

    def lay_out(self, viewport: Viewport) -> None:
        spare = self.mission.side_action(self.board)
        self.cockpit = Cockpit(self.app, viewport, self.flight, self.par, self._actions, spare)
        self.view, self.form = self.cockpit.view, self.cockpit.form
        self._pointer, self._marked = Pointer(self.view.grid), None

    def prepare(self) -> Iterator[None]:
        return self.cockpit.prepare(self.mission.heading, self.mission.title, self.mission.colour)

    def enter(self) -> None:
        self.opening = sentences(self.mission.title, self._status())
        self.view.effects.calm = self.app.settings.calm
        super().enter()

    def leave(self) -> None:
        super().leave()
        self._adviser.drop()

    def restart(self) -> None:
        if self._is_home:
            self.app.show(Puzzle(self.mission))
        else:
            self._rewind()
            self.app.pop()

    def pause_actions(self) -> Sequence[Action]:
        return self.mission.pause_actions(self.board)

    def play(self, controls: Controls) -> None:
        if self._is_home:
            self._celebrate(controls)
        else:
            self._listen(controls)
        for act in self.view.step():
            if act.kind in sounds.FOR_ACT:
                self.app.audio.play(sounds.FOR_ACT[act.kind], volume=0.4 if self.view.ghost else 1)
        self.cockpit.step_score()
        score = 0 if self._is_home else self.flight.state.score
        self.app.audio.tension = min(1, score / self.par) ** 2 if self.par else 0

    def look(self) -> object:
        return self.form.appearance(), self.flight.state.ending is Ending.CRASHED

    def paint(self, screen: pygame.Surface, blend: float) -> None:
        self._mark()
        self.cockpit.undo.colour = CORAL if self.flight.state.ending is Ending.CRASHED else DUSK
        self.cockpit.draw(screen, blend)

    def repaint(self, screen: pygame.Surface, blend: float) -> Sequence[pygame.Rect]:
        self._mark()
        return self.cockpit.repaint(screen, blend)

    @property
    def _is_home(self) -> bool:
        return self.flight.state.ending is Ending.HOME

    @property
    def _is_untouched(self) -> bool:
        return not (self.flight.turns or self.flight.undos)

    def _listen(self, controls: Controls) -> None:
        for command in controls.typed(*self._actions) or self._repeated(controls):
            if not self._is_home:
                self._actions[command]()
        began = [drag for drag in controls.began if not self.form.at(drag.start)]
        self._advance(self.flight.take(self._pointer.step(controls, self.flight.state, began)))
        if not self._is_home and self.form.step(controls):
            self._pointer.forget()

    def _repeated(self, controls: Controls) -> list[Command]:
        """A held key repeats, but never into a crash, nor back past the flight's start."""
        board, state, meant = self.board, self.flight.state, self.view.grid.meant
        held = controls.typed(*STEERING, REDO, *([UNDO] if self.flight.turns else []), repeat=True)
        return [
            command
            for command in held
            if command not in STEERING or not crashes(board, state, meant(STEERING[command]))
        ]

    def _steer(self, move: Move) -> None:
        self._advance(self.flight.take([self.view.grid.meant(move)]))

    def _redo(self) -> None:
        self._advance(self.flight.redo())

    def _undo(self) -> None:
        if self.flight.undo():
            self._retreat()
        elif self.mission.take_back and self._is_untouched:
            self.mission.take_back()

    def _rewind(self) -> None:
        if self.flight.rewind():
            self._retreat()

    def _advance(self, beats: list[Beat]) -> None:
        if beats:
            self.view.ship.follow(beats)
            self._adviser.follow(advanced=True)
            if self._is_home:
                self._land()
            else:
                self._changed()

    def _retreat(self) -> None:
        self.view.jump(self.flight.state, self.flight.beats())
        self.app.audio.play(sounds.UNDO)
        self._adviser.follow(advanced=False)
        self._changed()

    def _changed(self) -> None:
        if self._slot:
            saves.save_flight(self.app.saves, self._slot, self.flight)
        self.app.say(self._adviser.advice or self._status())

    def _ask_hint(self) -> None:
        def found() -> None:
            self.app.audio.play(sounds.HINT)
            self._changed()

        if isinstance(self.best, Route):
            self._adviser.ask(self.best, found)
        else:
            self.app.notify(self.best.value)

    def _land(self) -> None:
        if outcome := self._outcome():
            self.mission.record(outcome)
        if self._slot:
            saves.forget_flight(self.app.saves, self._slot)
        if challenge := self.setup.challenge:
            words = f"{challenge.score.name}'s ghost gets home in {challenge.score.value:g}."
            self._ghosts.append((words, ghost.unpack(self.board, challenge.ghost)))
        if isinstance(self.best, Route):
            beats = beats_of(self.board, opening(self.board), self.best.moves)
            self._ghosts.append((f"The ghost flies the best route, in {self.par}.", beats))
        self.app.say(self._status())

    def _celebrate(self, controls: Controls) -> None:
        view = self.view
        self._cheered += 0 if (view.ghost or view.ship).busy else STEP
        skipped = view.ghost and (controls.pressed(*CONFIRM, BOMB) or controls.began)
        if skipped or self._cheered > CHEER_SECONDS:
            self._cheered = 0
            del self._ghosts[: 1 if view.ghost else 0]
            if self._ghosts:
                view.send_ghost(self._ghosts[0][1])
                controls.start_scene(wary=True)
            else:
                self._show_results()

    def _show_results(self) -> None:
        flight, outcome, mission = self.flight, self._outcome(), self.mission
        home = f"Home in {flight.state.score}"
        if outcome:
            home += f", {outcome.verdict}"
        stats = (
            ("Score", str(flight.state.score)),
            ("Par", str(self.par or "?")),
            ("Bombs", str("".join(flight.turns).count(Move.BOMB))),
            ("Undos", str(flight.undos)),
        )
        stars = outcome.stars if outcome else None
        headline = "Practice flight" if mission.is_practice else HEADLINES[stars or 1]
        actions = *mission.next_actions(self.board), Action("Again", self.restart)
        detail = f"{home}. {mission.remark()}".strip()
        run = Run(flight.state.score, 0, ghost.pack(flight.beats()), mission.link(self.board))
        self.finish(Results(headline, detail, stats, stars=stars, actions=actions, run=run))

    def _outcome(self) -> Outcome | None:
        flight = self.flight
        return (
            Outcome(flight.state.score, flight.hinted, flight.undos, self.par) if self.par else None
        )

    def _status(self) -> str:
        state = self.flight.state
        if state.ending is Ending.CRASHED:
            return CRASHED
        return f"{'Home! ' if state.ending else ''}Score {state.score}, par {self.par or 'unknown'}"

    def _mark(self) -> None:
        """Give the view its guides and words, whenever what they rest on has changed."""
        state, view, frame = self.flight.state, self.view, self.cockpit.frame
        target = None if view.ship.busy or state.ending else self._pointer.target
        caption, hinted = self._caption(), self._adviser.beats
        if self._marked == (state, target, caption, hinted):
            return
        self._marked = state, target, caption, hinted
        view.guides = marks = guides.route(view.grid, hinted, SUN)
        view.labels = labels = [frame.caption(*caption, view.grid.area)]
        if target is not None and target != state.cell:
            course = self._pointer.course(state)
            marks += guides.course(view.grid, state.cell, target, course)
            labels += [guides.price(view.grid, state.cell, course, frame.field)] if course else []

    def _caption(self) -> tuple[str, Colour]:
        if self._is_home:
            return self._ghosts[0][0] if self._ghosts and self.view.ghost else "", CREAM
        if self._adviser.advice:
            return self._adviser.advice, SUN
        if self.flight.state.ending:
            return CRASHED, CORAL
        return self._legend() or self._tip(), CREAM

    def _tip(self) -> str:
        if self._pointer.is_lost:
            return NO_COURSE
        if isinstance(self.best, Unsolved):
            return self.best.value
        if challenge := self.setup.challenge:
            name, score, _ = challenge.score
            return f"To beat: {name}'s {score:g}. Land to see their ghost."
        if self.mission.take_back and self._is_untouched:
            return "Undo goes back to the board that you left."
        return self.mission.tip.format(steer=HOW_TO_STEER[self.app.controls.device])

    def _legend(self) -> str | None:
        """What the tile that is pointed at does. Without a tip, the one that the saucer faces."""
        cell, state = self._pointer.target, self.flight.state
        if cell is None and self.flight.turns and not self.mission.tip:
            cell = self.board.neighbours[state.cell].get(state.facing)
        if cell is None:
            return None
        return LEGEND.get(BOULDER if cell in state.region.boulders else state.region.tiles[cell])
