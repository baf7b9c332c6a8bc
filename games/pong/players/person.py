"""A person at the controls: keys, a gamepad, the mouse or a finger, whichever moved last."""

from collections import deque
from typing import NamedTuple

from games.pong.rules.state import LEFT, OUTWARD, RIGHT, Intent, State
from games.pong.rules.step import steer
from games.pong.view.art.courts.court import CENTRE
from games.shell.draw.art import WIDTH
from games.shell.draw.pen import Point
from games.shell.input.controls import Controls, Drag

MOUSE_SLACK = 12
"""Pixels that the mouse must move to take a paddle over, so that a jog of the desk does not."""
FLICK_STEPS, FLICK_DISTANCE = 4, 44


class Wish(NamedTuple):
    lean: float
    pointer_y: float | None
    """Where on the screen the paddle should go, when a pointer is in charge."""
    smash: bool


class Hands:
    """Reads one side's devices. Alone, a person has all of them and the whole screen.

    Of two, each has a set of keys, a gamepad and half of the screen; the right one has the mouse.
    """

    def __init__(self, controls: Controls, side: int, *, alone: bool) -> None:
        self._controls = controls
        self._side = side
        self._alone = alone
        self._pointer_y: float | None = None
        self._mouse_rest = controls.mouse
        self._finger: int | None = None
        self._stroke: deque[Point] = deque(maxlen=FLICK_STEPS + 1)

    def read(self) -> Wish:
        stick = self._controls.stick(None if self._alone else self._side)
        clicked = (self._alone or self._side == RIGHT) and self._read_mouse()
        tapped = self._read_fingers()
        if stick.y:
            self._pointer_y, self._mouse_rest = None, self._controls.mouse
        return Wish(stick.y, self._pointer_y, stick.pressed or clicked or tapped)

    def _read_mouse(self) -> bool:
        mouse, rest = self._controls.mouse, self._mouse_rest
        moved = self._controls.mouse_moved
        if mouse and moved and (rest is None or abs(mouse[1] - rest[1]) > MOUSE_SLACK):
            self._pointer_y, self._mouse_rest = mouse[1], None
        return self._controls.clicked

    def _read_fingers(self) -> bool:
        """The first finger steers. A tap with a second, or a flick at the net, is a smash."""
        fingers = [finger for finger in self._controls.fingers if self._owns(finger)]
        if not fingers:
            self._finger = None
            return False
        steering = next((finger for finger in fingers if finger.id == self._finger), fingers[0])
        if steering.id != self._finger:
            self._finger = steering.id
            self._stroke.clear()
        self._pointer_y = steering.at[1]
        began = {drag.id for drag in self._controls.began} - {steering.id}
        return self._flicked(steering.at) or any(finger.id in began for finger in fingers)

    def _owns(self, finger: Drag) -> bool:
        return self._alone or (finger.start[0] < WIDTH / 2) == (self._side == LEFT)

    def _flicked(self, at: Point) -> bool:
        """True once for each flick, as it gets up to speed."""
        was_fast = self._is_fast()
        self._stroke.append(at)
        return self._is_fast() and not was_fast

    def _is_fast(self) -> bool:
        if not self._stroke:
            return False
        (from_x, from_y), (x, y) = self._stroke[0], self._stroke[-1]
        return (from_x - x) * OUTWARD[self._side] > max(FLICK_DISTANCE, abs(y - from_y))


class Person:
    def __init__(self, controls: Controls, side: int, *, alone: bool) -> None:
        self._hands = Hands(controls, side, alone=alone)
        self._side = side

    def __call__(self, state: State) -> Intent:
        lean, pointer_y, smash = self._hands.read()
        if pointer_y is not None:
            lean = steer(state.tuning, state.paddles[self._side], pointer_y - CENTRE[1])
        return Intent(lean, smash)
