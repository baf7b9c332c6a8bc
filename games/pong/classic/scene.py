"""The classics in play, and on their start cards."""

from collections.abc import Callable
from functools import partial

from games.pong import sounds
from games.pong.classic import rules
from games.pong.classic.rules import LEFT, RIGHT, Event, Intent, State
from games.pong.classic.view import ClassicView, scoreline, standing
from games.pong.person import Hands, hands_for
from games.shell.app import App
from games.shell.draw.art import Size
from games.shell.draw.viewport import Viewport
from games.shell.game import Choice, Setup
from games.shell.match import Match, MatchDemo
from games.shell.screens.results import Results
from games.shell.steps import Simulation

ENDLESS = "Endless"
WINNING_SCORE = Choice("score", "Winning score", (ENDLESS, "3", "5", "7", "11", "21"))
EVENT_SOUNDS = {rules.Returned: sounds.BLIP, rules.Bounced: sounds.BLOP, rules.Scored: sounds.BUZZ}


class ClassicMatch(Match[State, Intent, Event]):
    sounds = tuple(EVENT_SOUNDS.values())
    counts_in = True
    view: ClassicView

    def __init__(self, app: App, setup: Setup, state: State) -> None:
        self._hands = hands_for(app.controls, 2)
        people = [partial(_person, hands, side) for side, hands in enumerate(self._hands)]
        simulation = Simulation(state, rules.step, people)
        super().__init__(app, setup, simulation, ClassicView(state.tuning))
        self.touch_controls = [hands.thumb for hands in self._hands]
        self.opening = standing(state)

    def lay_out(self, viewport: Viewport) -> None:
        for hands in self._hands:
            hands.lay_out(self.view.projection, viewport.area)

    def react(self, event: Event) -> None:
        self.app.audio.play(EVENT_SOUNDS[type(event)])
        if not isinstance(event, rules.Scored):
            return
        state = self.simulation.state
        if state.winner is None:
            self.announce(standing(state))
        else:
            detail = scoreline(state) if state.tuning is rules.SCORED else ""
            self.finish(Results(standing(state), detail))


def sudden_death(app: App, setup: Setup) -> ClassicMatch:
    return ClassicMatch(app, setup, rules.sudden_death(app.seed()))


def scored(app: App, setup: Setup) -> ClassicMatch:
    pick = setup.picks[WINNING_SCORE.key]
    return ClassicMatch(app, setup, rules.scored(None if pick == ENDLESS else int(pick)))


def demo(deal: Callable[[int], State], size: Size) -> MatchDemo[State, Intent, Event]:
    players = [partial(_follow_the_ball, side) for side in (LEFT, RIGHT)]
    return MatchDemo(
        lambda seed: Simulation(deal(seed), rules.step, players),
        ClassicView(deal(0).tuning, card=True),
        lambda state: state.winner is not None,
        size,
    )


def _person(hands: Hands, side: int, state: State) -> Intent:
    lean, y, _ = hands.read()
    return Intent(lean) if y is None else rules.steer(state, side, y + state.tuning.height / 2)


def _follow_the_ball(side: int, state: State) -> Intent:
    coming = (state.speed_x < 0) == (side == LEFT)
    return rules.steer(state, side, state.y + state.tuning.ball_size / 2) if coming else Intent()
