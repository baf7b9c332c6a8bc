"""A match in play: it seats the players, and turns events into sound, words and saves."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from games.pong import options, records, rules, sounds
from games.pong.bot import Bot
from games.pong.events import (
    Bounced,
    Bumped,
    Collected,
    Cued,
    Event,
    Hit,
    MatchPoint,
    Scored,
    Served,
    Shielded,
    Swung,
    Whiffed,
    Won,
)
from games.pong.ladder import RIVALS, Rival
from games.pong.person import Person
from games.pong.state import LEFT, RIGHT, Intent, State
from games.pong.view import PongView
from games.shell.app import App
from games.shell.art import WIDTH
from games.shell.commands import KEY_SETS
from games.shell.controls import Controls
from games.shell.game import Setup
from games.shell.match import Match
from games.shell.palette import CREAM, INK
from games.shell.pictures import key_name
from games.shell.screens.dialog import Action
from games.shell.screens.results import Results
from games.shell.steps import STEP, Simulation
from games.shell.synth import Sound
from games.shell.text import write

PLAIN_SOUNDS: dict[type[Event], Sound] = {
    Cued: sounds.CUE,
    Served: sounds.SERVE,
    Swung: sounds.SWING,
    Whiffed: sounds.WHIFF,
    Bounced: sounds.WALL,
    Bumped: sounds.BUMP,
    Shielded: sounds.SHIELD,
    Collected: sounds.POWER,
    MatchPoint: sounds.MATCH_POINT,
}
HIGHEST_HIT = 16
"""Semitones: the pitch of a hit climbs one with each, this far."""
CHEER_STEPS = 26
"""Between the last point and its replay."""
RUN_UP_SECONDS, LONGEST_REPLAY = 0.25, 2.4
"""A replay starts just before the winning shot."""
PIXELS_PER_KMH = 10
TIP_AT = WIDTH // 2, 664
TIP_RALLY = 3
"""Tips show until the first point, or this many hits into it."""

Controller = Callable[[State], Intent]


class PongMatch(Match[State, Intent, Event]):
    tune = sounds.TUNE
    sounds = sounds.SOUNDS
    view: PongView

    def __init__(self, app: App, setup: Setup, controllers: Sequence[Controller] = ()) -> None:
        """`controllers` take the seats in place of those that the setup names."""
        self.cast = cast = options.cast(setup)
        self._people = sum(contestant.rival is None for contestant in cast)
        controllers = controllers or [
            Bot(side, rival.style, app.seed())
            if rival
            else Person(app.controls, side, alone=self._people == 1)
            for side, (_, _, rival) in enumerate(cast)
        ]
        tuning = options.tuning(setup)
        simulation = Simulation(rules.start(tuning, app.seed()), rules.step, controllers)
        super().__init__(app, setup, simulation, PongView(options.court(setup), tuning, cast))
        self._speed = setup.picks[options.SPEED.key]
        self._record = self.view.scoreboard.record = records.best_rally(app.saves, self._speed)
        self._last_shot = 0
        self._cheered = 0
        self.opening = self._standing()

    @property
    def state(self) -> State:
        return self.simulation.state

    def play(self, controls: Controls) -> None:
        super().play(controls)
        match_point = rules.at_match_point(self.state) is not None
        self.app.audio.tension = 1 if match_point else 1.5 * rules.heat(self.state)
        if self.state.winner is not None:
            self._cheered += 1
            if self._cheered == CHEER_STEPS:
                self._replay_the_end()

    def paint(self, screen: pygame.Surface, blend: float) -> None:
        super().paint(screen, blend)
        if self.state.scores == (0, 0) and self.state.rally < TIP_RALLY:
            write(screen, self._tip(), TIP_AT, 24, CREAM, outline=INK)

    def react(self, event: Event) -> None:
        if sound := PLAIN_SOUNDS.get(type(event)):
            self.app.audio.play(sound)
        match event:
            case Hit():
                self._hit(event)
            case Scored(side):
                for_a_person = side < len(self.cast) and not self.cast[side].rival
                self.app.audio.play(sounds.POINT if for_a_person else sounds.POINT_LOST)
                self._announce(self._standing())
            case MatchPoint(side):
                self._announce(f"{self._standing()}. Match point, {self.cast[side].name}")
            case Won(side) if not self.state.tuning.solo:
                self._save_win(side)

    def _announce(self, sentence: str) -> None:
        self.opening = sentence
        self.app.say(sentence)

    def _standing(self) -> str:
        if self.state.tuning.solo:
            return f"Rally {self.state.rally}"
        scores = zip(self.cast, self.state.scores, strict=True)
        return ", ".join(f"{contestant.name}: {score}" for contestant, score in scores)

    def _tip(self) -> str:
        app, keys = self.app, KEY_SETS[: self._people]
        how = {
            "touch": "Tap a second finger",
            "pad": "Press A",
            "keys": "Press " + " or ".join(key_name(app, key_set.action) for key_set in keys),
        }[app.controls.device]
        return f"{how} just as the ball arrives, to smash"

    def _hit(self, hit: Hit) -> None:
        audio = self.app.audio
        audio.play(sounds.HIT, semitones=min(hit.rally - 1, HIGHEST_HIT))
        if hit.smash or hit.curved:
            audio.play(sounds.SMASH if hit.smash else sounds.CURVE)
        self._last_shot = self.state.steps
        if self.state.tuning.solo:
            self._announce(self._standing())
            if hit.rally > self._record:
                records.record_rally(self.app.saves, self._speed, hit.rally)

    def _save_win(self, side: int) -> None:
        saves, rival = self.app.saves, self.cast[RIGHT].rival
        records.count_win(saves, self.cast[side].name, self.cast[1 - side].name)
        if rival and side == LEFT and self.setup.mode.link == options.LADDER:
            records.climb(saves, RIVALS.index(rival) + 1)
            if above := _above(rival):
                saves.put(self.setup.save_key(options.RUNG), above.name)

    def _replay_the_end(self) -> None:
        if self.state.tuning.solo:
            self.finish(self._solo_results())
            return
        seconds = (self.state.steps - self._last_shot + CHEER_STEPS) * STEP + RUN_UP_SECONDS
        self.view.replaying = True
        self.replay("Match point", self._show_results, seconds=min(seconds, LONGEST_REPLAY))

    def _show_results(self) -> None:
        self.view.replaying = False
        state, (left, right) = self.state, self.cast
        winner = self.cast[state.winner or LEFT]
        wins, losses = records.tally(self.app.saves, left.name, right.name)
        results = Results(
            f"{winner.name} wins!",
            f"{max(state.scores)} to {min(state.scores)}.",
            stats=(
                ("Longest rally", str(state.longest_rally)),
                self._fastest_ball(),
                (f"{left.name} v {right.name}", f"{wins} - {losses}"),
            ),
            cheer=winner.rival is None,
        )
        if right.rival and winner is left and self.setup.mode.link == options.LADDER:
            results = self._with_promotion(results, _above(right.rival))
        self.finish(results)

    def _with_promotion(self, results: Results, above: Rival | None) -> Results:
        if above is None:
            return results._replace(detail=f"{results.detail} The crown is yours!")
        setup = self.setup._replace(picks=self.setup.picks | {options.RUNG.key: above.name})
        climb = Action(f"Play {above.name}", partial(self._move_on, setup))
        return results._replace(
            detail=f"{results.detail} Next on the ladder: {above.name}.",
            actions=(climb, Action("Rematch", self.restart)),
        )

    def _move_on(self, setup: Setup) -> None:
        self.app.show(PongMatch(self.app, setup))

    def _solo_results(self) -> Results:
        rally, record = self.state.rally, self._record
        return Results(
            "New record!" if rally > record else "Rally over",
            f"{rally} {'return' if rally == 1 else 'returns'}.",
            stats=(("Best rally", str(max(rally, record))), self._fastest_ball()),
            cheer=rally > record,
            actions=(Action("Play again", self.restart),),
        )

    def _fastest_ball(self) -> tuple[str, str]:
        return "Fastest ball", f"{self.state.fastest_ball / PIXELS_PER_KMH:.0f} km/h"


def _above(rival: Rival) -> Rival | None:
    return next(iter(RIVALS[RIVALS.index(rival) + 1 :]), None)
