"""A person in a seat: keys, gamepad, mouse and touch all become the same intent."""

import math
from collections.abc import Callable

from games.chase.rules.state import Animal, Intent, State
from games.chase.view.layout import Layout
from games.shell.draw.pen import Point
from games.shell.input.controls import Controls
from games.shell.input.mouse import Mouse
from games.shell.input.touch import TouchButton, TouchStick

PRESS_STEPS = 7
"""A press stays good for this long, so that one just before a landing still counts."""
ARRIVED = 10
SLOWING = (24, 100)
"""Pixels from the pointer within which the cat and the dog ease off."""


class Person:
    layout: Layout

    def __init__(
        self, seat: int, controls: Controls, *, alone: bool, mouse: Callable[[State], bool]
    ) -> None:
        """One who is `alone` may use any keys or gamepad. `mouse` says when the mouse is theirs."""
        self.seat = seat
        self.button, self.thumb = TouchButton(label="Jump"), TouchStick()
        self.pointer: Point | None = None
        """Where on the screen the animal is running to, while the mouse is steering."""
        self._controls = controls
        self._keys = None if alone else seat
        self._has_mouse = mouse
        self._mouse = Mouse(controls)
        self._press_steps = 0

    def __call__(self, state: State) -> Intent:
        controls, stick = self._controls, self._controls.stick(self._keys)
        x, y = self.layout.way_in_room(stick.x + self.thumb.lean[0], stick.y + self.thumb.lean[1])
        has_mouse = self._has_mouse(state)
        clicked = controls.clicked and has_mouse
        self.pointer = self._mouse.steer(overruled=bool(x or y) or not has_mouse)
        if aim := self.pointer or (controls.mouse if clicked and not (x or y) else None):
            x, y = run_towards(state.animal_in(self.seat), self.layout.point_at(aim))
        pressed = stick.pressed or self.button.pressed or self.thumb.tapped or clicked
        self._press_steps = PRESS_STEPS if pressed else max(self._press_steps - 1, 0)
        return Intent(x, y, self._press_steps > 0)


def run_towards(animal: Animal, target: Point) -> Point:
    dx, dy = target[0] - animal.x, target[1] - animal.y
    gap = math.hypot(dx, dy)
    if gap < ARRIVED:
        return 0.0, 0.0
    scale = max(gap, SLOWING[animal.kind])
    return dx / scale, dy / scale
