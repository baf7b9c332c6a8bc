"""Pong playing itself on a card."""

from collections.abc import Sequence
from dataclasses import replace

from games.pong.players.bot import Bot
from games.pong.players.ladder import RIVALS
from games.pong.rules import step as rules
from games.pong.rules.events import Event
from games.pong.rules.state import Intent, State, Tuning
from games.pong.view.art.courts.court import Court
from games.pong.view.art.courts.rooftop import ROOFTOP
from games.pong.view.cast import Contestant, as_bot
from games.pong.view.field import PongView
from games.shell.draw.art import HEIGHT, Size
from games.shell.match import MatchDemo
from games.shell.steps import Simulation

SHOWMAN = replace(RIVALS[-1].style, curves=0.6, smashes=0.35, daring=0.5, aims_away=False)
CHUNKY = Tuning(ball_radius=19, paddle_radius=17, paddle_length=150, hit_gain=60)
"""Pieces that are large enough to read on a card."""
STARS = as_bot(RIVALS[1]), as_bot(RIVALS[2])
BACK_COURT = 62
"""Between a paddle and the edge of the card."""


class Demo(MatchDemo[State, Intent, Event]):
    """A real match, on a court that is cut to the card's shape."""

    def __init__(
        self,
        size: Size,
        court: Court = ROOFTOP,
        cast: Sequence[Contestant] = STARS,
        tuning: Tuning = CHUNKY,
    ) -> None:
        edge = size[0] / size[1] * HEIGHT / 2
        self._tuning = tuning = replace(
            tuning,
            paddle_x=edge - BACK_COURT,
            goal_x=edge + tuning.ball_radius,
            tempo=tuning.tempo * min(1, 0.2 + 0.8 * edge / tuning.goal_x),
        )
        view = PongView(court, tuning, cast, size)
        super().__init__(self._deal, view, lambda state: state.winner is not None)

    def _deal(self, seed: int) -> Simulation[State, Intent, Event]:
        state = rules.start(self._tuning, seed)
        state.wait = 1  # A card has no player to get ready.
        bots = [Bot(side, SHOWMAN, 2 * seed + side) for side in range(len(state.paddles))]
        return Simulation(state, rules.step, bots)
