"""One round against a bot, for a score: Survival and the daily."""

from games.chase import options, saves, twists, words
from games.chase.campaign import rewards
from games.chase.players.bot import LEVELS, Bot
from games.chase.rules import state as rules
from games.chase.rules.state import Ending, Phase
from games.chase.rules.step import new_match, step
from games.chase.scene import RoomPlay, lone_player, uses_thumbs
from games.chase.view.panels import Banner
from games.chase.view.score import MatchView
from games.shell import daily
from games.shell.app import App
from games.shell.game import Run, Setup
from games.shell.screens.dialog import Action
from games.shell.screens.results import Results
from games.shell.settings import at_speed

SKILL = LEVELS[1]
LAST_LOOK = 0.9
"""Seconds from the end to its results."""


class Solo(RoomPlay):
    def __init__(self, app: App, setup: Setup, terms: rules.Terms, seed: int) -> None:
        view = MatchView(new_match(terms, seed), rewards.outfit(app.saves), thumbs=uses_thumbs(app))
        bots, name = [Bot(1, SKILL, seed)], f"{SKILL.name} bot"
        super().__init__(app, setup, view, step, lone_player(app), bots, name)
        self.seed = seed

    def show_results(self, results: Results) -> None:
        again = (Action("Try again", self.restart),)
        self.announce(words.outcome(self.state))
        self.after(LAST_LOOK, lambda: self.finish(results._replace(actions=again)))


class Survival(Solo):
    def __init__(self, app: App, setup: Setup) -> None:
        seed = setup.seed(app)
        super().__init__(app, setup, options.rules_for(setup, seed), seed)
        self._beaten = False

    def banner(self) -> Banner | None:
        if self.state.phase is not Phase.READY:
            return None
        task = "You are the cat. Last as long as you can: each fish winds the clock."
        return Banner(f"Survival: {self.state.room.name}", task, self.state.room.hint)

    def save_progress(self) -> None:
        """A run that is paused or given up still counts."""
        if self.state.played:
            self._beaten |= self.app.saves.record(self._key(), round(self.state.played, 1))

    def conclude(self) -> None:
        self.save_progress()
        state, best = self.state, self.app.saves.get(self._key(), 0.0)
        seconds = round(state.played, 1)
        record = self._beaten and seconds >= best
        cause = "The clock ran down." if state.ending is Ending.TIME else "The dog got you."
        self.show_results(
            Results(
                f"You lasted {seconds:.1f} seconds",
                f"A new record{at_speed(self.slowest)}!" if record else cause,
                (
                    ("Fish stolen", str(state.stolen)),
                    (f"Record{at_speed(self.slowest)}", f"{best:.1f} s"),
                ),
                cheer=record,
                run=Run(seconds, self.seed, self.path.pack()),
            )
        )

    def _key(self) -> str:
        return self.record_key(saves.survival_key(self.state.room.name))


class DailyRun(Solo):
    def __init__(self, app: App, setup: Setup) -> None:
        self._daily = daily.Daily.of(setup)
        day = self._daily.day
        super().__init__(app, setup, twists.rules_for(day), day.toordinal())

    def banner(self) -> Banner | None:
        state, twist = self.state, twists.twist_for(self._daily.day)
        if state.phase is not Phase.READY:
            return None
        cost = state.terms.tuning.catch_cost
        task = (
            f"Steal all the {words.treats(state)} you can in two minutes. A catch costs you {cost}."
        )
        return Banner(f"{twist.name}: {state.room.name}", task, twist.words)

    def conclude(self) -> None:
        app, state, today = self.app, self.state, self._daily
        first = today.record(app.saves, {"score": state.stolen, "speed": self.slowest})
        counted = (today.result(app.saves) or {}).get("score")
        remark = daily.streak_sentence(app) if first else "Your first run is the one that counts."
        self.show_results(
            Results(
                f"You stole {state.stolen} {words.treats(state, state.stolen)}",
                f"{twists.twist_for(today.day).name}, {daily.spell(today.day)}. {remark}",
                (("Times caught", str(state.catches)), ("The day's score", str(counted))),
                cheer=state.stolen > 0,
                run=Run(state.stolen, self.seed, self.path.pack(), today.link),
            )
        )
