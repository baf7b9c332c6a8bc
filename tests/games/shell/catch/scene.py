"""The game in play: devices in; sound, status and results out."""

from functools import partial

from games.shell.app import App
from games.shell.draw.viewport import Viewport, px
from games.shell.game import Run, Setup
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
        self._stick = stick = TouchStick()

        def person(state: State) -> Intent:
            return Intent(app.controls.stick().x + stick.lean[0])

        self._seed = setup.seed(app)
        super().__init__(app, setup, Simulation(new_game(self._seed), step, [person]), View())
        self.touch_controls = [stick]

    def lay_out(self, viewport: Viewport) -> None:
        safe = viewport.safe
        self._stick.place(viewport.area, home=(safe.left + px(106), safe.bottom - px(133)))

    def react(self, event: Event) -> None:
        if isinstance(event, Caught):
            self.app.audio.play(CATCH)
            self.announce(f"Score {self.simulation.state.score}")
        else:
            best = self.app.saves.record(self.record_key("catch.best"), event.score)
            detail = f"{self.setup.names[0]} caught {event.score}."
            results = Results("Dropped!", detail, cheer=best, run=Run(event.score, self._seed))
            self.replay("The one that got away", partial(self.finish, results))
