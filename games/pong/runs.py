"""The modes that are played for a score, which can be sent as a challenge: solo and the daily."""

from games.pong import options, saves, words
from games.pong.rules import step as rules
from games.pong.rules.days import day
from games.pong.rules.events import Event, Hit
from games.pong.rules.state import LEFT, RIGHT
from games.pong.scene import PongMatch
from games.pong.view.cast import line_up
from games.pong.view.field import ghost_place
from games.pong.view.score import Goal
from games.shell.app import App
from games.shell.daily import Daily, spell, streak_sentence
from games.shell.game import Run, Setup
from games.shell.ghost import Ghost, Recorder
from games.shell.input.controls import Controls
from games.shell.screens.dialog import Action
from games.shell.screens.results import Results
from games.shell.settings import at_speed
from games.shell.status import sentences

LESSON_RETURNS = 2


class ScoredMatch(PongMatch):
    def __init__(self, app: App, setup: Setup, seed: int | None = None) -> None:
        super().__init__(app, setup, seed)
        self._path = Recorder()
        if challenge := setup.challenge:
            name, score, _ = challenge.score
            self.view.ghost = Ghost(challenge.ghost)
            self.view.scoreboard.goal = Goal(f"Beat {score:.0f}", score)
            self.lessons.insert(bool(self.state.tuning.rule), words.ghost(name))

    @property
    def score(self) -> int:
        return rules.score(self.state)

    def play(self, controls: Controls) -> None:
        over = self.state.winner is not None
        super().play(controls)
        if not over:
            self._path.add(*ghost_place(self.state))

    def run(self, link: str = "") -> Run:
        return Run(self.score, self.seed, self._path.pack(), link)


class SoloMatch(ScoredMatch):
    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup)
        self._key = saves.rally_key(setup.picks[options.SPEED.key], self.state.tuning.rule)
        self._before: dict[str, int] = {}
        """The record as this run found it, for each game speed that it has been slowed to."""

    def enter(self) -> None:
        super().enter()
        self.slowest = min(self.slowest, self.app.settings.speed)
        if not self.setup.challenge:
            self.view.scoreboard.goal = Goal(f"Best {self._record()}", self._record())

    def lesson(self) -> str:
        """There is only one point, so they take turns."""
        turn = self.score // LESSON_RETURNS
        return self.lessons[turn] if turn < len(self.lessons) else ""

    def standing(self) -> str:
        return f"Rally {self.score}"

    def react(self, event: Event) -> None:
        super().react(event)
        if isinstance(event, Hit):
            self.announce(self.standing())
            if self.score > self._record():
                self.app.saves.record(self.record_key(self._key), self.score)

    def save_result(self, winner: int) -> None:
        """The record was saved as it grew."""

    def sum_up(self) -> Results:
        is_record, best = self.score > self._record(), max(self.score, self._record())
        return Results(
            "New record!" if is_record else "Rally over",
            f"{words.returns(self.score)}{at_speed(self.slowest)}.",
            stats=(("Best rally", str(best)), self.fastest_ball()),
            cheer=is_record,
            picture=line_up(self.cast, glad=[is_record]),
            actions=[Action("Play again", self.restart)],
            run=self.run(),
        )

    def _record(self) -> int:
        key = self.record_key(self._key)
        return self._before.setdefault(key, saves.best_rally(self.app.saves, key))


class DailyMatch(ScoredMatch):
    def __init__(self, app: App, setup: Setup) -> None:
        self._daily = Daily.of(setup)
        twist, _, seed = day(self._daily.day)
        # With its date fixed, the match stays the same if midnight passes.
        super().__init__(app, setup._replace(argument=self._daily.day), seed)
        self.view.captions.call(twist)
        self.lessons.insert(1, words.DAILY)
        self._is_first = False

    def standing(self) -> str:
        return f"Score {self.score}"

    def save_result(self, winner: int) -> None:
        result = {"score": self.score, "speed": self.slowest}
        self._is_first = self._daily.record(self.app.saves, result)

    def sum_up(self) -> Results:
        state, (won, lost) = self.state, self.state.scores
        counts = streak_sentence(self.app) if self._is_first else "Your first try is what counts."
        return Results(
            f"Score {self.score}",
            sentences(f"{spell(self._daily.day)}{at_speed(self.slowest)}.", counts),
            stats=(
                (f"Points v {self.cast[RIGHT].name}", f"{won} - {lost}"),
                ("Returns", str(state.returns)),
                ("Longest rally", str(state.longest_rally)),
            ),
            picture=line_up(self.cast, glad=(True, state.winner != LEFT)),
            actions=[Action("Play again", self.restart)],
            run=self.run(self._daily.link),
        )
