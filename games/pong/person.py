"""A person at the controls: keys, a gamepad, the mouse or a finger, whichever moved last."""

from collections import deque
from typing import NamedTuple

import pygame

from games.pong.rules.state import LEFT, OUTWARD, RIGHT, Intent, State
from games.pong.rules.step import steer
from games.pong.view.projection import Projection
from games.shell.draw.pen import Point
from games.shell.draw.viewport import px
from games.shell.input.controls import Controls
from games.shell.input.mouse import Mouse
from games.shell.input.touch import Thumb

FLICK_STEPS, FLICK_DISTANCE = 4, 26
"""The distance is in the screen's units."""


class Wish(NamedTuple):
    lean: float
    y: float | None
    """Where across the court the paddle should go, when a pointer is in charge."""
    smash: bool


class Hands:
    """Reads one side's devices. Alone, a person has all of them and the whole screen.

    Of two, each has a set of keys, a gamepad and half of the screen; the right one has the mouse.
    """

    def __init__(self, controls: Controls, side: int, *, alone: bool) -> None:
        self.thumb = Thumb()
        self._controls = controls
        self._side = side
        self._alone = alone
        self._mouse = Mouse(controls) if alone or side == RIGHT else None
        self._projection = Projection()
        self._scene = controls.scenes
        self._y: float | None = None
        self._stroke: deque[Point] = deque(maxlen=FLICK_STEPS + 1)

    def lay_out(self, projection: Projection, screen: pygame.Rect) -> None:
        self._projection, reach = projection, 2 * max(screen.size) / projection.zoom
        half = projection.area(OUTWARD[self._side] * reach / 2, 0, reach, reach)
        self.thumb.zone = screen if self._alone else half

    def read(self) -> Wish:
        """On a court that is turned, the keys for left and right steer as well."""
        controls, finger = self._controls, self.thumb.finger
        stick = controls.stick(None if self._alone else self._side)
        lean = (self._projection.turn and stick.x) or stick.y
        mouse = self._mouse and self._mouse.steer(overruled=bool(lean or finger))
        if lean or self._scene != controls.scenes:
            self._y, self._scene = None, controls.scenes
        elif pointer := finger.at if finger else mouse:
            self._y = self._projection.point(pointer)[1]
        clicked = self._mouse is not None and controls.clicked
        return Wish(lean, self._y, self._flicked() or self.thumb.tapped or stick.pressed or clicked)

    def _flicked(self) -> bool:
        """True once for each flick at the net, as it gets up to speed."""
        if self.thumb.landed or not self.thumb.finger:
            self._stroke.clear()
        was_fast = self._is_fast()
        if self.thumb.finger:
            self._stroke.append(self._projection.point(self.thumb.finger.at))
        return self._is_fast() and not was_fast

    def _is_fast(self) -> bool:
        if not self._stroke:
            return False
        (from_x, from_y), (x, y) = self._stroke[0], self._stroke[-1]
        far = max(px(FLICK_DISTANCE) / self._projection.zoom, abs(y - from_y))
        return (from_x - x) * OUTWARD[self._side] > far


def hands_for(controls: Controls, people: int) -> list[Hands]:
    return [Hands(controls, side, alone=people == 1) for side in (LEFT, RIGHT)[:people]]


def person(hands: Hands, side: int, state: State) -> Intent:
    lean, y, smash = hands.read()
    return Intent(lean if y is None else steer(state.tuning, state.paddles[side], y), smash)
