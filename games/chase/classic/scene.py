"""The classic game on the screen."""

import pygame

from games.chase.classic.rules import Intent, State, step
from games.chase.classic.view import Field
from games.shell.app import App
from games.shell.draw.art import HEIGHT, SCREEN_SIZE
from games.shell.draw.palette import INK
from games.shell.draw.text import write
from games.shell.game import Setup
from games.shell.input.controls import Controls
from games.shell.input.touch import TouchStick
from games.shell.play import Play
from games.shell.screens.results import Results
from games.shell.steps import Simulation


class ClassicChase(Play):
    opening = "Run, cat!"

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup)
        self.field = Field(SCREEN_SIZE)
        self.simulation = Simulation(State(), step, (self._cat, self._dog))
        margin = self.field.area.left
        self._stick = TouchStick(pygame.Rect(0, 0, margin, HEIGHT), (margin / 2, HEIGHT - 130))
        self.touch_controls = [self._stick]

    def play(self, controls: Controls) -> None:
        for caught in self.simulation.step():
            lasted = f"The cat lasted {caught.seconds:.1f} seconds."
            self.finish(Results("The dog has caught the cat!", lasted))

    def paint(self, screen: pygame.Surface, blend: float) -> None:
        state = self.simulation.state
        self.field.draw(screen, self.simulation.before, state, blend)
        write(screen, f"{int(state.seconds)} s", (self.field.area.left / 2, 44), 36, INK)

    def _cat(self, state: State) -> Intent:
        stick, (x, y) = self.app.controls.stick(), self._stick.lean
        return Intent(stick.x + x, stick.y + y)

    def _dog(self, state: State) -> Intent:
        """The pointer is the mouse, or a finger that is not on the cat's stick."""
        controls = self.app.controls
        pointers = [drag.at for drag in controls.fingers if not self._stick.covers(drag.start)]
        if controls.mouse_moved and controls.mouse is not None:
            pointers.append(controls.mouse)
        return Intent(pointer=self.field.point_at(pointers[-1]) if pointers else None)
