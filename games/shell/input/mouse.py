"""Steering by mouse."""

import math

from games.shell.draw.pen import Point
from games.shell.draw.viewport import px
from games.shell.input.controls import Controls

NUDGE = 28
"""Units that the mouse must move to take over, so that a knock on the desk does not."""


class Mouse:
    """It takes over once it is moved on purpose, and lets go at a pause or when overruled."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._scene = -1
        self._rest: Point | None = None
        self._steering = False

    def steer(self, *, overruled: bool = False) -> Point | None:
        """Where it points while it is in charge. Call this in every step, `overruled` while keys,
        a gamepad or a finger steer."""
        controls, at = self._controls, self._controls.mouse
        if self._scene != controls.scenes:
            self._scene, self._rest, self._steering = controls.scenes, controls.first_mouse, False
        if overruled:
            self._rest, self._steering = at, False
        elif self._rest is None:
            self._rest = at
        elif at and math.dist(at, self._rest) > px(NUDGE):
            self._steering = True
        return at if self._steering else None
