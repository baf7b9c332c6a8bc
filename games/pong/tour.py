"""The ladder's matches, with their medals and help, and the drills that lead up to them."""

from functools import partial

from games.pong import options, saves, sounds, words
from games.pong.players.ladder import RIVALS, RUNGS, Rung
from games.pong.rules import drill
from games.pong.rules.events import Event, Judged, Scored
from games.pong.rules.state import LEFT
from games.pong.rules.tuning import Shot
from games.pong.scene import PongMatch
from games.pong.view.cast import line_up
from games.pong.view.score import Goal
from games.shell.app import App
from games.shell.game import Setup
from games.shell.links import play_link
from games.shell.screens.dialog import Action
from games.shell.screens.results import Results
from games.shell.status import counted, sentences

LOSSES_BEFORE_HELP = 2


class LadderMatch(PongMatch):
    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup)
        self._rung = rung = options.rung(setup) or RUNGS[0]
        self._helped = setup.picks[options.HELP.key] == options.ON
        self._had = saves.medals(app.saves, rung)
        to_win = [feat for feat, won in zip(rung.feats, self._had[1:], strict=True) if not won]
        if not self._helped:
            self.lessons += [f"For a medal: win {words.feat(feat)}" for feat in to_win]

    def react(self, event: Event) -> None:
        super().react(event)
        if isinstance(event, Scored) and event.side == LEFT and not self._helped:
            self._award_feats()

    def save_result(self, winner: int) -> None:
        super().save_result(winner)
        store = self.app.saves
        if winner != LEFT:
            saves.count_loss(store, self._rung)
            return
        saves.climb(store, self._rung)
        if following := saves.next_rung(store):
            store.put(self.setup.save_key(options.RUNG), following.name)
        if self._helped:
            store.put(self.setup.save_key(options.HELP), options.OFF)

    def sum_up(self) -> Results:
        results, medals = super().sum_up(), saves.medals(self.app.saves, self._rung)
        results = results._replace(stats=(("Medals", f"{sum(medals)} of 3"), *results.stats))
        return self._after_a_win(results) if results.cheer else self._after_a_loss(results)

    def _award_feats(self) -> None:
        won = saves.medals(self.app.saves, self._rung)[1:]
        for number, feat in enumerate(self._rung.feats):
            if not won[number] and self.review.won_with(feat.shot) >= feat.points:
                saves.award(self.app.saves, self._rung, number)
                self.app.audio.play(sounds.MEDAL)
                self.view.captions.call("A medal!")
                self.app.say(f"{self.standing()}. A medal, for {words.feat(feat)}")

    def _after_a_win(self, results: Results) -> Results:
        rung, store = self._rung, self.app.saves
        following, news = saves.next_rung(store), [results.detail]
        if not self._had[0] and rung.number < len(RIVALS):
            news.append(f"{rung.rival.name}'s {rung.rival.court} joins the list of courts.")
        if not self._had[0] and rung.rival is RIVALS[-1]:
            news.append("You are the champion!" if rung is RUNGS[-1] else "The crown is yours!")
        actions = [Action("Rematch", self.restart)]
        if following and following is not rung:
            news.append(f"Next on the ladder: {following.name}.")
            actions = [_play(self.app, following), *_drill(self.app, following), *actions]
        won = saves.medals(store, rung)[1:]
        left = [feat for feat, has in zip(rung.feats, won, strict=True) if not has]
        tip = f"For another medal, win {words.feat(left[0])}." if left else ""
        return results._replace(detail=" ".join(news), actions=actions, tip=tip)

    def _after_a_loss(self, results: Results) -> Results:
        actions = [Action("Rematch", self.restart), *_drill(self.app, self._rung)]
        if self._helped or saves.losses(self.app.saves, self._rung) < LOSSES_BEFORE_HELP:
            return results._replace(actions=actions)
        picks = {options.RUNG.key: self._rung.name, options.HELP.key: options.ON}
        actions.insert(1, _start(self.app, "With help", options.LADDER, picks))
        offer = "Help gives you a longer paddle, and marks where the ball will come."
        return results._replace(detail=sentences(results.detail, offer), actions=actions)


class DrillMatch(PongMatch):
    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup)
        self._shot = options.shot(setup)
        self._name = words.DRILLS[self._shot]
        self.view.scoreboard.goal = Goal(f"{drill.PASS_MARK} to pass", drill.PASS_MARK - 1)

    def lesson(self) -> str:
        lost = self._shot is Shot.BANK and not self.state.returns
        return words.MOVE if lost else words.LESSONS[self._shot]

    def standing(self) -> str:
        return f"{self._name} drill: {self.state.scores[LEFT]}"

    def react(self, event: Event) -> None:
        super().react(event)
        if isinstance(event, Judged) and event.good:
            self.app.audio.play(sounds.GOOD)
            self.announce(self.standing())

    def save_progress(self) -> None:
        self.app.saves.record(saves.drill_key(self._name), self.state.scores[LEFT])

    def save_result(self, winner: int) -> None:
        self.save_progress()

    def sum_up(self) -> Results:
        (good, bad), passed = self.state.scores, drill.passed(self.state)
        actions = [Action("Again", self.restart)]
        if following := saves.next_rung(self.app.saves):
            actions.insert(not passed, _play(self.app, following))
        return Results(
            "Drill passed!" if passed else "Keep at it",
            f"{good} of {counted(good + bad, 'ball')}.",
            cheer=passed,
            picture=line_up(self.cast, glad=[passed]),
            actions=actions,
            tip=words.USES[self._shot] if passed else words.KNACKS[self._shot],
        )


def _start(app: App, label: str, mode: str, picks: dict[str, str]) -> Action:
    return Action(label, partial(play_link, app, f"pong/{mode}", picks))


def _play(app: App, rung: Rung) -> Action:
    return _start(app, f"Play {rung.name}", options.LADDER, {options.RUNG.key: rung.name})


def _drill(app: App, rung: Rung) -> list[Action]:
    """The latest that the ladder has called for by this rung, and that has not been passed."""
    for rival in reversed(RIVALS[: rung.number + 1]):
        name = words.DRILLS[rival.drill] if rival.drill else ""
        if name and (saves.best_drill(app.saves, name) or 0) < drill.PASS_MARK:
            return [_start(app, f"{name} drill", options.DRILLS, {options.DRILL.key: name})]
    return []
