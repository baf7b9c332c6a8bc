"""A match in play: it seats the players, and turns events into sound, words and saves."""

from collections.abc import Callable, Sequence
from functools import partial

from games.pong import music, options, saves, sounds, words
from games.pong.person import hands_for, person
from games.pong.players.bot import Bot
from games.pong.players.ladder import RIVALS
from games.pong.rules import events
from games.pong.rules import step as rules
from games.pong.rules.events import Event, Hit, MatchPoint, Scored, Won
from games.pong.rules.review import Review
from games.pong.rules.state import LEFT, RIGHT, Intent, State
from games.pong.view.art.courts import court_named
from games.pong.view.cast import Contestant, line_up
from games.pong.view.field import PongView
from games.shell.app import App
from games.shell.commands import KEY_SETS
from games.shell.draw.viewport import Viewport
from games.shell.game import Setup
from games.shell.input.controls import Controls
from games.shell.match import Match
from games.shell.screens.results import Results
from games.shell.sound.synth import Sound
from games.shell.steps import STEP, Simulation
from games.shell.ui.pictures import key_name

PLAIN_SOUNDS: dict[type[Event], Sound] = {
    events.Cued: sounds.CUE,
    events.Served: sounds.SERVE,
    events.Smashed: sounds.SMASH,
    events.Swung: sounds.SWING,
    events.Whiffed: sounds.WHIFF,
    events.Bounced: sounds.WALL,
    events.Bumped: sounds.BUMP,
    events.Blocked: sounds.CLANG,
    events.Shattered: sounds.SHATTER,
    events.Warped: sounds.WARP,
    events.Shielded: sounds.SHIELD,
    events.Collected: sounds.POWER,
    events.MatchPoint: sounds.MATCH_POINT,
}
HIGHEST_HIT = 16
"""Semitones: the pitch of a hit climbs one with each, this far."""
CHEER_SECONDS = 0.45
"""Between the last point and what follows it."""
RUN_UP_SECONDS, LONGEST_REPLAY = 0.25, 2.4
"""A replay starts just before the winning shot."""
LESSON_RALLY = 3
"""Hits into a point at which its lesson goes."""
UNITS_PER_KMH = 10

Controller = Callable[[State], Intent]


class PongMatch(Match[State, Intent, Event]):
    """Versus and Party as they are, and what the other modes build on."""

    sounds = (sounds.HIT, *PLAIN_SOUNDS.values(), sounds.CURVE, sounds.POINT, sounds.POINT_LOST)
    view: PongView

    def __init__(self, app: App, setup: Setup, seed: int | None = None) -> None:
        tuning, court, cast, host = options.bout(setup)
        self.seed = seed = setup.seed(app) if seed is None else seed
        self._hands = hands_for(app.controls, sum(not contestant.rung for contestant in cast))
        players: list[Controller] = [
            Bot(side, rung.style, seed + 1) if rung else partial(person, self._hands[side], side)
            for side, (_, _, rung) in enumerate(cast)
        ]
        simulation = Simulation(rules.start(tuning, seed), rules.step, players)
        super().__init__(app, setup, simulation, PongView(court_named(court), tuning, cast))
        self.touch_controls = [hands.thumb for hands in self._hands]
        self.tune = music.tune([rival.court for rival in RIVALS].index(court))
        self.review = Review()
        self.lessons = [words.RULES[host.rule]] if host else []
        """One for each of the first points."""
        if len(self._hands) > 1 or not saves.rungs_climbed(app.saves):
            self.lessons += words.SHOTS
        self._last_shot = 0

    @property
    def state(self) -> State:
        return self.simulation.state

    @property
    def cast(self) -> Sequence[Contestant]:
        return self.view.scoreboard.cast

    def lay_out(self, viewport: Viewport) -> None:
        for hands in self._hands:
            hands.lay_out(self.view.stage, viewport.area)

    def enter(self) -> None:
        self.view.scoreboard.cast = options.bout(
            self.setup._replace(names=self.app.settings.names)
        ).cast
        self.opening = self.standing()
        super().enter()

    def play(self, controls: Controls) -> None:
        super().play(controls)
        state = self.state
        last_seconds = 0 < state.tuning.seconds < state.steps * STEP + 10
        urgent = last_seconds or rules.at_match_point(state) is not None
        self.app.audio.tension = 1 if urgent else 1.3 * rules.heat(state)
        lesson = self.lesson() if state.winner is None else ""
        self.view.captions.lesson = self._with_controls(lesson)

    def react(self, event: Event) -> None:
        self.review.follow(event)
        if sound := PLAIN_SOUNDS.get(type(event)):
            self.app.audio.play(sound)
        match event:
            case Hit(rally=rally, curved=curved):
                self.app.audio.play(sounds.HIT, semitones=min(rally - 1, HIGHEST_HIT))
                if curved:
                    self.app.audio.play(sounds.CURVE)
                self._last_shot = self.state.steps
            case Scored(side):
                for_a_person = side < len(self._hands)
                self.app.audio.play(sounds.POINT if for_a_person else sounds.POINT_LOST)
                self.announce(self.standing())
            case MatchPoint(side):
                self.announce(f"{self.standing()}. Match point, {self.cast[side].name}")
            case Won(side):
                self.save_result(side)
                ending = self._show_results if self.state.tuning.counted else self._replay_the_end
                self.after(CHEER_SECONDS, ending)

    def lesson(self) -> str:
        state, point = self.state, sum(self.state.scores)
        due = point < len(self.lessons) and state.rally < LESSON_RALLY
        return self.lessons[point] if due else ""

    def standing(self) -> str:
        scores = zip(self.cast, self.state.scores, strict=True)
        return ", ".join(f"{contestant.name}: {score}" for contestant, score in scores)

    def save_result(self, winner: int) -> None:
        """At once, in case the page is closed during the replay."""
        saves.count_win(self.app.saves, self.cast[winner], self.cast[1 - winner])

    def sum_up(self) -> Results:
        state, (left, right) = self.state, self.cast
        left_won, beaten = state.winner == LEFT, state.winner == RIGHT and right.rung is not None
        wins, losses = saves.tally(self.app.saves, left, right)
        return Results(
            f"{(left if left_won else right).name} wins!",
            f"{max(state.scores)} to {min(state.scores)}.",
            stats=(
                ("Longest rally", str(state.longest_rally)),
                self.fastest_ball(),
                (f"{left.name} v {right.name}", f"{wins} - {losses}"),
            ),
            cheer=not beaten,
            picture=line_up(self.cast, glad=(left_won, not left_won)),
            tip=words.tip(self.review.faults) if beaten else "",
        )

    def fastest_ball(self) -> tuple[str, str]:
        return "Fastest ball", f"{self.state.fastest_ball / UNITS_PER_KMH:.0f} km/h"

    def _with_controls(self, lesson: str) -> str:
        if "{" not in lesson:
            return lesson
        app, keys = self.app, KEY_SETS[: len(self._hands)]
        how = {
            "touch": "tap with your other thumb",
            "pad": "press A",
            "keys": "press " + " or ".join(key_name(app, key_set.action) for key_set in keys),
        }[app.controls.device]
        up, down = (key_name(app, command) for command in (keys[0].up, keys[0].down))
        move = {"touch": "Drag anywhere", "pad": "Use the stick", "keys": f"Press {up} and {down}"}
        return lesson.replace("{how}", how).replace("{move}", move[app.controls.device])

    def _replay_the_end(self) -> None:
        seconds = (self.state.steps - self._last_shot) * STEP + CHEER_SECONDS + RUN_UP_SECONDS
        self.view.replaying = True
        self.replay("Match point", self._show_results, seconds=min(seconds, LONGEST_REPLAY))

    def _show_results(self) -> None:
        self.view.replaying = False
        self.finish(self.sum_up())
