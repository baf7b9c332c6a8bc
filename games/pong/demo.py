"""Pong playing itself on a card."""

from collections.abc import Sequence
from dataclasses import replace

from games.pong.players.bot import Bot, Style
from games.pong.players.ladder import RUNGS
from games.pong.rules import step as rules
from games.pong.rules.events import Event
from games.pong.rules.state import Intent, State
from games.pong.rules.tuning import Shot, Tuning
from games.pong.view.art.courts import court_named
from games.pong.view.cast import Contestant, as_bot
from games.pong.view.field import PongView
from games.pong.view.stage import BACK_COURT, RAIL, STRIP_SHARE
from games.shell.draw.art import Size
from games.shell.match import MatchDemo
from games.shell.steps import Simulation

SHOWMAN = Style(
    reaction=0.2, error=22, wall_error=12, spin_error=10, daring=0.5, curves=0.6, smashes=0.35
)
PUPILS = {
    Shot.BANK: replace(SHOWMAN, curves=0, smashes=0, daring=0.8),
    Shot.CURVE: replace(SHOWMAN, curves=1, smashes=0, daring=0.1),
    Shot.SMASH: replace(SHOWMAN, curves=0, smashes=1),
}
PLAIN = Tuning()
STARS = as_bot(RUNGS[1]), as_bot(RUNGS[2])


class Demo(MatchDemo[State, Intent, Event]):
    """A real match, with large pieces, on a court that is cut to the card's shape."""

    def __init__(
        self,
        size: Size,
        court: str = "Rooftop",
        cast: Sequence[Contestant] = STARS,
        tuning: Tuning = PLAIN,
    ) -> None:
        end = max(size[0] / size[1] * (tuning.wall_y + RAIL) / (1 - STRIP_SHARE), 3 * BACK_COURT)
        self._tuning = tuning = replace(
            tuning,
            ball_radius=tuning.ball_radius * 1.45,
            paddle_radius=17,
            paddle_length=tuning.paddle_length * 1.3,
            hit_gain=60,
            paddle_x=end - BACK_COURT,
            goal_x=end + tuning.ball_radius,
            tempo=tuning.tempo * min(1, 0.2 + 0.8 * end / tuning.goal_x),
        )
        view = PongView(court_named(court), tuning, cast, card=True)
        super().__init__(self._deal, view, lambda state: state.winner is not None, size)

    def _deal(self, seed: int) -> Simulation[State, Intent, Event]:
        state, drill = rules.start(self._tuning, seed), self._tuning.drill
        state.wait = 1  # A card has no player to get ready.
        style = PUPILS[drill] if drill else SHOWMAN
        bots = [Bot(side, style, 2 * seed + side) for side in range(len(state.paddles))]
        return Simulation(state, rules.step, bots)
