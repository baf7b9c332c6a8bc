"""A person in a seat: keys, gamepad, mouse and touch all become the same intent."""

import math
from collections.abc import Callable

from games.chase.rules.state import Animal, Intent, State
from games.chase.view.art.stage import LEFT, TOP
from games.shell.draw.pen import Point
from games.shell.input.controls import Controls
from games.shell.input.touch import TouchButton, TouchStick

PRESS_STEPS = 7
"""A press stays good for this long, so that one just before a landing still counts."""
MOUSE_NUDGE = 20
"""Pixels that the mouse must move to take over, so that a knock on the desk does not."""
ARRIVED = 10
SLOWING = (24, 100)
"""Pixels from the pointer within which the cat and the dog ease off."""


class Person:
    def __init__(
        self,
        seat: int,
        controls: Controls,
        touch: tuple[TouchButton, TouchStick],
        *,
        alone: bool,
        mouse: Callable[[State], bool],
    ) -> None:
        """One who is `alone` may use any keys or gamepad. `mouse` says when the mouse is theirs."""
        self.seat = seat
        self.pointer: Point | None = None
        """Where on the screen the animal is running to, while the mouse is steering."""
        self._controls = controls
        self._button, self._thumb = touch
        self._keys = None if alone else seat
        self._has_mouse = mouse
        self._mouse_rest = controls.mouse
        self._press_steps = 0

    def __call__(self, state: State) -> Intent:
        controls, stick = self._controls, self._controls.stick(self._keys)
        x, y = stick.x + self._thumb.lean[0], stick.y + self._thumb.lean[1]
        clicked = controls.clicked and self._has_mouse(state)
        if x or y or not self._has_mouse(state):
            self.pointer, self._mouse_rest = None, controls.mouse
        elif self.pointer or clicked or self._mouse_was_moved():
            self.pointer = controls.mouse
        if self.pointer:
            in_room = self.pointer[0] - LEFT, self.pointer[1] - TOP
            x, y = run_towards(state.animal_in(self.seat), in_room)
        pressed = stick.pressed or self._button.pressed or clicked
        self._press_steps = PRESS_STEPS if pressed else max(self._press_steps - 1, 0)
        return Intent(x, y, self._press_steps > 0)

    def _mouse_was_moved(self) -> bool:
        now, rest = self._controls.mouse, self._mouse_rest
        return now is not None and (rest is None or math.dist(now, rest) > MOUSE_NUDGE)


def run_towards(animal: Animal, target: Point) -> Point:
    dx, dy = target[0] - animal.x, target[1] - animal.y
    gap = math.hypot(dx, dy)
    if gap < ARRIVED:
        return 0.0, 0.0
    scale = max(gap, SLOWING[animal.kind])
    return dx / scale, dy / scale
