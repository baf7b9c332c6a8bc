"""A screen of the arcade: it steps at a fixed rate and draws between steps."""

from typing import TYPE_CHECKING

import pygame

from games.shell.input.controls import Controls
from games.shell.jobs import Work

if TYPE_CHECKING:
    from games.shell.app import App


class Scene:
    takes_all_keys = False
    """Set while keys are being typed or rebound, which turns off mute and fullscreen."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def pace(self) -> float:
        """How fast its time runs."""
        return 1.0

    def prepare(self) -> Work:
        """Work to finish before the scene is shown, such as drawing its art."""
        return ()

    def enter(self) -> None:
        """It is now on top: for the first time, or again after a dialog."""

    def leave(self) -> None:
        """It is gone for good."""

    def interrupt(self) -> None:
        """The player has gone away, or lost a gamepad."""

    def step(self, controls: Controls) -> None:
        raise NotImplementedError

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        """Cover the whole screen. `blend`, 0 to 1, is how far time has moved on from the step."""
        raise NotImplementedError
