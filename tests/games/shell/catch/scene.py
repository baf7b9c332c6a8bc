"""The game in play: devices in; sound, status and results out."""

from functools import partial

import pygame

from games.shell.app import App
from games.shell.draw.art import SCREEN_SIZE
from games.shell.game import Setup
from games.shell.input.touch import TouchStick
from games.shell.match import Match
from games.shell.screens.results import Results
from games.shell.steps import Simulation

from .rules import Caught, Event, Intent, State, new_game, step
from .sounds import CATCH
from .view import View


class Scene(Match[State, Intent, Event]):
    sounds = (CATCH,)
    opening = "Catch the stars"

    def __init__(self, app: App, setup: Setup) -> None:
        stick = TouchStick(pygame.Rect((0, 0), SCREEN_SIZE), home=(160, 520))

        def person(state: State) -> Intent:
            return Intent(app.controls.stick().x + stick.lean[0])

        simulation = Simulation(new_game(app.seed()), step, [person])
        super().__init__(app, setup, simulation, View(SCREEN_SIZE))
        self.touch_controls = [stick]

    def react(self, event: Event) -> None:
        if isinstance(event, Caught):
            self.app.audio.play(CATCH)
            self.app.say(f"Score {self.simulation.state.score}")
        else:
            best = self.app.saves.record("catch.best", event.score)
            results = Results(
                "Dropped!", f"{self.setup.names[0]} caught {event.score}.", cheer=best
            )
            self.replay("The one that got away", partial(self.finish, results))
