"""What the loop asks of anything that fills the screen."""

from collections.abc import Sequence

import pygame

from games.shell.draw.viewport import Viewport
from games.shell.input.controls import Controls
from games.shell.jobs import Work


class Layer:
    """It is loaded once, laid out and prepared for each size of screen, then stepped and drawn."""

    takes_all_keys = False
    """Set while keys are being typed or rebound, which turns off mute and fullscreen."""
    wary = False
    """It follows play unasked, so it takes no press until the player has stopped pressing."""
    real_time = False
    """Its steps keep to the clock. Others may step early, to answer inside a gesture."""
    depth = 2
    """Presses of the browser's Back button that it adds to the way to the menu, at most."""
    busy = "Loading"
    """What the sign says, if loading and preparing take long."""

    def load(self) -> Work:
        """Work to finish before it is first shown, which does not depend on the screen."""
        return ()

    def lay_out(self, viewport: Viewport) -> None:
        """Put everything in its place. Called again whenever the screen changes."""

    def prepare(self) -> Work:
        """Work that follows each `lay_out`, such as drawing art at the new size."""
        return ()

    def fit(self, viewport: Viewport) -> Work:
        self.lay_out(viewport)
        return self.prepare()

    def enter(self) -> None:
        """It is now on top: for the first time, or again after a dialog."""

    def leave(self) -> None:
        """It is gone for good."""

    def interrupt(self) -> None:
        """The player has gone away, or lost a gamepad."""

    def back(self) -> None:
        """The browser's Back button was pressed."""

    def elapse(self, seconds: float) -> float:
        """How much of its own time passes in this much real time."""
        return seconds

    @property
    def held(self) -> bool:
        """Its time stands still, and presses wait for it."""
        return False

    def step(self, controls: Controls) -> None:
        raise NotImplementedError

    def appearance(self) -> object:
        """A value that stays equal for as long as `draw` would draw the same, or None if it moves.

        The device in use need not be part of it.
        """
        return None

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        """Cover the whole screen. `blend`, 0 to 1, is how far time has moved on from the step."""
        raise NotImplementedError

    def animate(self, screen: pygame.Surface, blend: float) -> Sequence[pygame.Rect]:
        """In a frame that needs no `draw`: repaint the parts that do move, and return them."""
        return ()
