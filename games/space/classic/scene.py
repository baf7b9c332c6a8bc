"""Playing the classic: by keys, gamepad, or buttons on the screen."""

import pygame

from games.shell.app import App
from games.shell.draw.art import Size
from games.shell.draw.viewport import Viewport, px
from games.shell.game import Demo, Setup, Still
from games.shell.input.controls import Controls
from games.shell.input.touch import TouchButton
from games.shell.play import Play
from games.shell.screens.dialog import Action
from games.shell.screens.results import Results
from games.space import sounds
from games.space.classic.rules import Ending, apply, deal
from games.space.classic.view import View
from games.space.commands import DEBUG, MOVES
from games.space.rules.moves import HEADINGS, Move
from games.space.saves import CLASSIC_BEST

LINGER_SECONDS = 0.6
"""For which the ending is seen before the results cover it."""
LARGEST_PITCH = 72
"""Units from the middle of the pad of arrows to each of them."""


class Classic(Play):
    sounds = (sounds.THRUST, sounds.BLAST)

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup)
        self.state = deal(app.seed())
        self.opening = self._status()
        self.buttons = {
            Move.UP: TouchButton(picture="up"),
            Move.LEFT: TouchButton(picture="left"),
            Move.RIGHT: TouchButton(picture="right"),
            Move.DOWN: TouchButton(picture="down"),
            Move.BOMB: TouchButton(label="Bomb"),
        }
        self.touch_controls = [*self.buttons.values()]
        self._debug = False
        self._is_best = False

    def lay_out(self, viewport: Viewport) -> None:
        self.view = View(viewport, has_thumbs=True)
        room = self.view.spare.inflate(-px(12), -px(12))
        pitch = min(px(LARGEST_PITCH), room.height // 3, room.width * 2 // 9)
        x, y = room.right - 1.5 * pitch, room.bottom - min(room.height / 2, 2 * pitch)
        for heading, (across, down) in HEADINGS.items():
            self.buttons[heading].place((x + across * pitch, y + down * pitch), pitch * 11 // 20)
        self.buttons[Move.BOMB].place((room.left + 0.7 * pitch, y + 0.7 * pitch), pitch * 2 // 3)

    def play(self, controls: Controls) -> None:
        self._debug ^= controls.pressed(DEBUG)
        touched = [move for move, button in self.buttons.items() if button.pressed]
        for move in (*map(MOVES.__getitem__, controls.typed(*MOVES)), *touched):
            if not self.state.ending:
                self._take(move)
        if ending := self.state.ending:
            self.after(LINGER_SECONDS, lambda: self._show_results(ending))

    def look(self) -> object:
        return self.state, self._debug

    def paint(self, screen: pygame.Surface, blend: float) -> None:
        self.view.draw(screen, self.state, debug=self._debug)

    def _take(self, move: Move) -> None:
        self.state = state = apply(self.state, move)
        is_loud = move is Move.BOMB or state.ending is Ending.HIT
        self.app.audio.play(sounds.BLAST if is_loud else sounds.THRUST)
        self.announce(self._status())
        if state.ending is Ending.HOME:
            self._is_best = self.app.saves.record(CLASSIC_BEST, state.score, lowest=True)

    def _status(self) -> str:
        score = f"Score {self.state.score}"
        return f"{self.state.ending} {score}" if self.state.ending else score

    def _show_results(self, ending: Ending) -> None:
        detail = f"Score {self.state.score}{'. Your best yet!' if self._is_best else ''}"
        again = (Action("Play again", self.restart),)
        self.finish(Results(ending.value, detail, cheer=ending is Ending.HOME, actions=again))


def picture(size: Size, setup: Setup) -> Demo:
    view, state = View(Viewport(size)), deal(3)
    return Still(lambda screen: view.draw(screen, state))


def note(app: App, setup: Setup) -> str:
    best = app.saves.get(CLASSIC_BEST, 0)
    return f"Your lowest score: {best}" if best else ""
