"""Playing the classic: by keys, gamepad, or buttons on the screen."""

import pygame

from games.shell.app import App
from games.shell.draw.art import SCREEN_SIZE
from games.shell.game import Setup
from games.shell.input.controls import Controls
from games.shell.input.touch import TouchButton
from games.shell.play import Play
from games.shell.screens.dialog import Action
from games.shell.screens.results import Results
from games.shell.steps import STEP
from games.space import sounds
from games.space.classic.rules import Ending, apply, deal
from games.space.classic.view import View
from games.space.commands import DEBUG, MOVES
from games.space.rules.moves import Move

BEST = "space.classic.best"
LINGER_SECONDS = 0.6
"""For which the ending is seen before the results cover it."""


class Classic(Play):
    sounds = (sounds.THRUST, sounds.BLAST)

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup)
        self.state = deal(app.seed())
        self._view = View(SCREEN_SIZE)
        self._debug = False
        self._lingered = 0.0
        self._is_best = False
        self._buttons = {
            Move.UP: TouchButton((1090, 420), picture="up"),
            Move.LEFT: TouchButton((985, 525), picture="left"),
            Move.RIGHT: TouchButton((1195, 525), picture="right"),
            Move.DOWN: TouchButton((1090, 630), picture="down"),
            Move.BOMB: TouchButton((815, 630), "Bomb", radius=62),
        }
        self.touch_controls = [*self._buttons.values()]

    def enter(self) -> None:
        self.opening = self._status()
        super().enter()

    def play(self, controls: Controls) -> None:
        self._debug ^= controls.pressed(DEBUG)
        touched = [move for move, button in self._buttons.items() if button.pressed]
        for move in (*map(MOVES.__getitem__, controls.typed(*MOVES)), *touched):
            if not self.state.ending:
                self._take(move)
        if self.state.ending:
            self._lingered += STEP
            if self._lingered > LINGER_SECONDS:
                self._show_results(self.state.ending)

    def paint(self, screen: pygame.Surface, blend: float) -> None:
        self._view.draw(screen, self.state, debug=self._debug)

    def _take(self, move: Move) -> None:
        self.state = state = apply(self.state, move)
        is_loud = move is Move.BOMB or state.ending is Ending.HIT
        self.app.audio.play(sounds.BLAST if is_loud else sounds.THRUST)
        self.app.say(self._status())
        if state.ending is Ending.HOME:
            self._is_best = self.app.saves.record(BEST, state.score, lowest=True)

    def _status(self) -> str:
        score = f"Score {self.state.score}"
        return f"{self.state.ending} {score}" if self.state.ending else score

    def _show_results(self, ending: Ending) -> None:
        detail = f"Score {self.state.score}{'. Your best yet!' if self._is_best else ''}"
        again = (Action("Play again", self.restart),)
        self.finish(Results(ending.value, detail, cheer=ending is Ending.HOME, actions=again))


def note(app: App, setup: Setup) -> str:
    best = app.saves.get(BEST, 0)
    return f"Your lowest score: {best}" if best else ""
