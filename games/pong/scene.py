"""A match in play: it seats the players, and turns events into sound, words and saves."""

from collections.abc import Callable, Sequence

import pygame

from games.pong import music, options, sounds
from games.pong import saves as records
from games.pong.players.bot import Bot
from games.pong.players.ladder import RIVALS
from games.pong.players.person import Person
from games.pong.rules import step as rules
from games.pong.rules.events import (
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
    Smashed,
    Swung,
    Whiffed,
    Won,
)
from games.pong.rules.state import LEFT, RIGHT, Intent, State
from games.pong.view.field import PongView
from games.pong.view.results import match_results, solo_results
from games.shell.app import App
from games.shell.draw.art import WIDTH
from games.shell.draw.palette import CREAM, INK
from games.shell.draw.pictures import key_name
from games.shell.draw.text import write
from games.shell.game import Setup
from games.shell.input.commands import KEY_SETS
from games.shell.input.controls import Controls
from games.shell.match import Match
from games.shell.screens.dialog import Action
from games.shell.screens.results import Results
from games.shell.sound.synth import Sound
from games.shell.steps import STEP, Simulation

PLAIN_SOUNDS: dict[type[Event], Sound] = {
    Cued: sounds.CUE,
    Served: sounds.SERVE,
    Smashed: sounds.SMASH,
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
TIP_AT = WIDTH // 2, 664
TIPS = (
    "To smash, {how} as the ball arrives",
    "Hit on the move to curve the ball",
    "Take the ball near an end to send it wide",
)
"""One for each of the first points, until `TIP_RALLY` hits into it."""
TIP_RALLY = 3
TAUGHT_RUNGS = 2
"""A lone player who has climbed this far needs no more tips."""

Controller = Callable[[State], Intent]


class PongMatch(Match[State, Intent, Event]):
    tune = music.tune(0)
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
        self._teaching = self._people > 1 or records.rungs_climbed(app.saves) < TAUGHT_RUNGS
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
        point, early = sum(self.state.scores), self.state.rally < TIP_RALLY
        if self._teaching and point < len(TIPS) and early and self.state.winner is None:
            write(screen, self._tip(point), TIP_AT, 24, CREAM, outline=INK)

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

    def _tip(self, point: int) -> str:
        app, keys = self.app, KEY_SETS[: self._people]
        how = {
            "touch": "tap a second finger",
            "pad": "press A",
            "keys": "press " + " or ".join(key_name(app, key_set.action) for key_set in keys),
        }[app.controls.device]
        return TIPS[point].format(how=how)

    def _hit(self, hit: Hit) -> None:
        audio = self.app.audio
        audio.play(sounds.HIT, semitones=min(hit.rally - 1, HIGHEST_HIT))
        if hit.curved:
            audio.play(sounds.CURVE)
        self._last_shot = self.state.steps
        if self.state.tuning.solo:
            self._announce(self._standing())
            if hit.rally > self._record:
                records.record_rally(self.app.saves, self._speed, hit.rally)

    def _save_win(self, side: int) -> None:
        saves = self.app.saves
        records.count_win(saves, self.cast[side].name, self.cast[1 - side].name)
        if rungs := self._rungs_won():
            records.climb(saves, rungs)
            if rungs < len(RIVALS):
                saves.put(self.setup.save_key(options.RUNG), RIVALS[rungs].name)

    def _replay_the_end(self) -> None:
        if self.state.tuning.solo:
            again = Action("Play again", self.restart)
            self.finish(solo_results(self.state, self.cast, self._record)._replace(actions=[again]))
            return
        seconds = (self.state.steps - self._last_shot + CHEER_STEPS) * STEP + RUN_UP_SECONDS
        self.view.replaying = True
        self.replay("Match point", self._show_results, seconds=min(seconds, LONGEST_REPLAY))

    def _show_results(self) -> None:
        self.view.replaying = False
        results = match_results(self.state, self.cast, self.app.saves)
        if rungs := self._rungs_won():
            results = self._with_promotion(results, rungs)
        self.finish(results)

    def _with_promotion(self, results: Results, rungs: int) -> Results:
        if rungs == len(RIVALS):
            return results._replace(detail=f"{results.detail} The crown is yours!")
        name = RIVALS[rungs].name
        setup = self.setup._replace(picks=self.setup.picks | {options.RUNG.key: name})
        climb = Action(f"Play {name}", lambda: self.app.show(PongMatch(self.app, setup)))
        return results._replace(
            detail=f"{results.detail} Next on the ladder: {name}.",
            actions=(climb, Action("Rematch", self.restart)),
        )

    def _rungs_won(self) -> int:
        """How far up the ladder this match has taken its player: 0 if it was no ladder win."""
        rival = self.cast[RIGHT].rival
        won = self.setup.mode.link == options.LADDER and self.state.winner == LEFT
        return RIVALS.index(rival) + 1 if rival and won else 0
