"""A match on the screen: who sits where, what is heard and said, and how it ends."""

import math
from collections import Counter
from collections.abc import Callable

import pygame

from games.chase import music, options, sounds, words
from games.chase.players.bot import Bot
from games.chase.players.person import Person
from games.chase.rules.events import Deed, Did, Event, Powered
from games.chase.rules.state import Ending, Intent, Mode, Phase, State
from games.chase.rules.step import new_match, step
from games.chase.rules.tuning import DOG
from games.chase.view.art.props import prop
from games.chase.view.score import HURRY, MatchView
from games.shell.app import App
from games.shell.draw.art import HEIGHT, WIDTH, place
from games.shell.game import Setup
from games.shell.input.controls import Controls
from games.shell.input.touch import TouchButton, TouchStick
from games.shell.match import Match
from games.shell.screens.results import Results
from games.shell.steps import STEP_RATE, Simulation, clamp

REMATCH_WAIT = 0.8
"""Seconds before play in a rematch, whose players need no briefing."""
LAST_LOOK_STEPS = STEP_RATE // 2
"""Steps from the deciding moment to its replay."""
REPLAY_TIME = 1.7
CLOSE, FAR = 120, 420
"""Pixels between the animals at which the music is at its tensest, and at its calmest."""


class ChaseMatch(Match[State, Intent, Event]):
    sounds = sounds.ALL

    def __init__(self, app: App, setup: Setup, *, rematch: bool = False) -> None:
        seed = app.seed()
        state = new_match(options.rules_for(setup, seed), seed)
        if rematch:
            state.phase_time = state.setup.tuning.ready_time - REMATCH_WAIT
        skill = options.bot_skill(setup)
        touch = _touch_controls(alone=skill is not None)
        self.people = [
            Person(seat, app.controls, pair, alone=skill is not None, mouse=_mouse(setup, seat))
            for seat, pair in enumerate(touch)
        ]
        seats: list[Callable[[State], Intent]] = [*self.people]
        self.names = setup.names
        if skill is not None:
            seats.append(Bot(1, skill, seed))
            self.names = setup.names[0], f"{skill.name} bot"
        self.room_view = MatchView(state.room, self.names)
        super().__init__(app, setup, Simulation(state, step, seats), self.room_view)
        self.touch_controls = [button for button, _ in touch] + [stick for _, stick in touch]
        self.opening = self._briefing()
        self.tune = music.tune(0)
        self._deeds: Counter[tuple[Deed, int]] = Counter()
        self._steps_over = 0
        self._new_record = False

    def enter(self) -> None:
        super().enter()
        self.app.jobs.start(self.room_view.rehearse())

    def leave(self) -> None:
        """A run that is given up still counts."""
        state = self.simulation.state
        if state.setup.mode is Mode.SURVIVAL and state.phase is Phase.PLAY:
            self._save_record()

    def restart(self) -> None:
        self.app.show(ChaseMatch(self.app, self.setup, rematch=True))

    def play(self, controls: Controls) -> None:
        super().play(controls)
        state, before = self.simulation.state, self.simulation.before
        if state.phase is Phase.PLAY:
            gap = math.hypot(state.thief.x - state.hunter.x, state.thief.y - state.hunter.y)
            hurry = state.clock < HURRY
            self.app.audio.tension = 1 if hurry else clamp((FAR - gap) / (FAR - CLOSE), 0, 1)
            if state.clock < HURRY / 2 and int(state.clock) < int(before.clock):
                self.app.audio.play(sounds.TICK)
        elif state.phase is Phase.OVER:
            self._steps_over += 1
            if self._steps_over == LAST_LOOK_STEPS:
                self.replay(words.outcome(state), self._show_results, seconds=REPLAY_TIME)

    def paint(self, screen: pygame.Surface, blend: float) -> None:
        super().paint(screen, blend)
        for person in self.people:
            if person.pointer:
                place(screen, prop("toy ball", 1.0), person.pointer)

    def react(self, event: Event) -> None:
        state, audio = self.simulation.state, self.app.audio
        if isinstance(event, Did):
            self._deeds[event.deed, state.seat_of(event.who)] += 1
            audio.play(sounds.DEEDS[event.deed][event.who])
            if event.deed in (Deed.STOLE, Deed.CAUGHT):
                self._announce(words.tally(state))
        elif isinstance(event, Powered):
            audio.play(sounds.POWERS[event.power])
        elif event.phase is Phase.READY:
            self._announce(self._briefing())
        elif event.phase is Phase.PLAY:
            audio.play(sounds.GO)
            self._announce(f"Go! {words.tally(state)}")
        else:
            audio.tension = 0
            audio.play(sounds.ROUND_OVER)
            if state.setup.mode is Mode.SURVIVAL:
                self._new_record = self._save_record()
                self._announce(words.outcome(state))
            else:
                self._announce(f"{words.outcome(state)} {words.round_winner(state, self.names)}")

    def _save_record(self) -> bool:
        seconds = round(self.simulation.state.played, 1)
        return self.app.saves.record(options.record_key(self.setup), seconds)

    def _announce(self, sentence: str) -> None:
        self.opening = sentence
        self.app.say(sentence)

    def _briefing(self) -> str:
        state = self.simulation.state
        return f"{words.round_title(state)}. {words.task(state, self.names)}"

    def _show_results(self) -> None:
        survival = self.simulation.state.setup.mode is Mode.SURVIVAL
        self.finish(self._survival_results() if survival else self._match_results())

    def _match_results(self) -> Results:
        state = self.simulation.state
        winner = state.seat_of(state.round_winner.kind)
        loser = 1 - winner

        def tally(deed: Deed, first: int) -> str:
            return f"{self._deeds[deed, first]} to {self._deeds[deed, 1 - first]}"

        return Results(
            f"{self.names[winner]} wins the match!",
            f"{state.wins[winner]} rounds to {state.wins[loser]} against {self.names[loser]}.",
            (
                (f"{words.treats(state).capitalize()} stolen", tally(Deed.STOLE, winner)),
                ("Catches", tally(Deed.CAUGHT, loser)),
                ("Leaps", tally(Deed.LEAPT, winner)),
                ("Belly flops", tally(Deed.SPRAWLED, winner)),
            ),
            cheer=winner < len(self.people),
        )

    def _survival_results(self) -> Results:
        state = self.simulation.state
        best = self.app.saves.get(options.record_key(self.setup), 0.0)
        cause = "The clock ran down." if state.ending is Ending.TIME else "The dog got you."
        return Results(
            f"You lasted {state.played:.1f} seconds",
            "A new record!" if self._new_record else cause,
            (("Fish stolen", str(state.stolen)), ("Record", f"{best:.1f} s")),
            cheer=self._new_record,
        )


def _mouse(setup: Setup, seat: int) -> Callable[[State], bool]:
    owner = options.mouse_seat(setup)
    return lambda state: seat == (state.seat_of(DOG) if owner is None else owner)


def _touch_controls(*, alone: bool) -> list[tuple[TouchButton, TouchStick]]:
    """One player has a thumb on each side. Two have half the screen each."""
    if alone:
        stick = TouchStick(pygame.Rect(0, 0, WIDTH, HEIGHT), (150, 590))
        return [(TouchButton((WIDTH - 130, 590), "Jump", radius=66), stick)]
    left, right = (pygame.Rect(x, 0, WIDTH // 2, HEIGHT) for x in (0, WIDTH // 2))
    return [
        (TouchButton((300, 640), "Jump"), TouchStick(left, (120, 600))),
        (TouchButton((WIDTH - 300, 640), "Jump"), TouchStick(right, (WIDTH - 120, 600))),
    ]
