"""The base of every scene in which a game is played: pause, speed, touch controls, results."""

from collections.abc import Sequence

import pygame

from games.shell.app import App
from games.shell.draw.art import WIDTH, place
from games.shell.draw.pictures import pause_button
from games.shell.game import Setup
from games.shell.input.commands import ESCAPE, PAUSE
from games.shell.input.controls import MOUSE, Controls, Drag
from games.shell.input.touch import TouchControl
from games.shell.scene import Scene
from games.shell.screens.dialog import Action
from games.shell.screens.pause import PauseDialog
from games.shell.screens.results import Results, ResultsDialog
from games.shell.sound.synth import Sound, Tune

PAUSE_AREA = pygame.Rect(WIDTH - 72, 0, 72, 72)


class Play(Scene):
    """Subclasses give `play` and `paint`, and leave `step` and `draw` to this class."""

    tune: Tune | None = None
    sounds: Sequence[Sound] = ()
    """Made ahead of their first use."""
    opening = ""
    """What the status line says when play starts or resumes."""

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self.setup = setup
        self.touch_controls: list[TouchControl] = []
        """A touch goes to the first that covers it, so list buttons before sticks."""

    @property
    def pace(self) -> float:
        return self.app.settings.speed / 100

    def play(self, controls: Controls) -> None:
        """One step of the game."""
        raise NotImplementedError

    def paint(self, screen: pygame.Surface, blend: float) -> None:
        raise NotImplementedError

    def restart(self) -> None:
        self.app.show(self.setup.mode.start(self.app, self.setup))

    def quit(self) -> None:
        self.app.go(self.setup.link)

    def pause_actions(self) -> Sequence[Action]:
        """More buttons for the pause dialog."""
        return ()

    def finish(self, results: Results) -> None:
        actions = results.actions or (Action("Rematch", self.restart),)
        actions = *actions, Action("Leave", self.quit)
        self.app.push(ResultsDialog(self.app, self.setup, results._replace(actions=actions)))

    def enter(self) -> None:
        self.app.audio.music(self.tune)
        self.app.audio.learn(self.sounds)
        self.app.say(self.opening or f"Playing {self.setup.game.title}")

    def interrupt(self) -> None:
        actions = *self.pause_actions(), Action("Restart", self.restart)
        self.app.push(PauseDialog(self.app, self.setup, actions, self.quit))

    def step(self, controls: Controls) -> None:
        began = controls.began
        if controls.pressed(PAUSE, ESCAPE) or any(PAUSE_AREA.collidepoint(d.start) for d in began):
            self.interrupt()
            return
        free: list[Drag] = [drag for drag in began if drag.id != MOUSE]
        for control in self.touch_controls:
            taken = [drag for drag in free if control.covers(drag.start)]
            free = [drag for drag in free if drag not in taken]
            control.step(controls, taken)
        self.play(controls)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self.paint(screen, blend)
        if self.app.scene is self:
            place(screen, pause_button(), PAUSE_AREA.move(3, -3).center)
            if self.app.controls.device == "touch":
                for control in self.touch_controls:
                    control.draw(screen)
