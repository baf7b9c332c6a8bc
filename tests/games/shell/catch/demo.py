"""A bot plays on the menu card."""

from games.shell.draw.art import Size
from games.shell.match import MatchDemo
from games.shell.steps import Simulation

from .rules import Event, Intent, State, new_game, step
from .view import View


def bot(state: State) -> Intent:
    return Intent((state.x - state.basket) / 40)


class Demo(MatchDemo[State, Intent, Event]):
    def __init__(self, size: Size) -> None:
        super().__init__(
            lambda seed: Simulation(new_game(seed), step, [bot]),
            View(),
            is_over=lambda state: state.over,
            size=size,
        )
