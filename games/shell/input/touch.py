"""On-screen controls. A play scene lists them, and they show only while touch is in use."""

import math
from functools import lru_cache

import pygame

from games.shell.draw.art import place
from games.shell.draw.icons import Icon, icon
from games.shell.draw.palette import CREAM, INK, fade
from games.shell.draw.pen import Pen, Point
from games.shell.draw.text import write
from games.shell.input.controls import Controls, Drag

STICK_REACH = 56
"""Pixels from its centre at which a stick leans fully."""
STICK_DEAD_ZONE = 8
FINGER_SLACK = 16
"""Pixels around a button that still count as on it."""


class TouchStick:
    """Appears under the finger that lands in its zone, and follows it when pulled far."""

    def __init__(self, zone: pygame.Rect, home: Point) -> None:
        self.lean: Point = (0, 0)
        """At most 1 long."""
        self._zone = zone
        self._home = self._centre = home
        self._finger: int | None = None

    def covers(self, at: Point) -> bool:
        return self._zone.collidepoint(at)

    def step(self, controls: Controls, began: list[Drag]) -> None:
        if began and self._finger not in controls.drags.keys() - {began[0].id}:
            self._finger, self._centre = began[0].id, began[0].start
        finger = None if self._finger is None else controls.drags.get(self._finger)
        if finger is None:
            self._finger, self._centre, self.lean = None, self._home, (0, 0)
            return
        x, y = finger.at[0] - self._centre[0], finger.at[1] - self._centre[1]
        length = math.hypot(x, y)
        reach = max(length, STICK_REACH)
        self.lean = (x / reach, y / reach) if length > STICK_DEAD_ZONE else (0, 0)
        if length > STICK_REACH:
            self._centre = (
                finger.at[0] - self.lean[0] * STICK_REACH,
                finger.at[1] - self.lean[1] * STICK_REACH,
            )

    def draw(self, screen: pygame.Surface) -> None:
        (x, y), (lean_x, lean_y) = self._centre, self.lean
        place(screen, _pad(STICK_REACH + 14, lit=False), (x, y))
        place(screen, _pad(30, lit=True), (x + lean_x * STICK_REACH, y + lean_y * STICK_REACH))


class TouchButton:
    """A round button that shows a short word, or else an icon."""

    def __init__(
        self, centre: Point, label: str = "", *, picture: Icon | None = None, radius: int = 54
    ) -> None:
        self.pressed = False
        """Touched since the last step."""
        self.held = False
        self._centre = centre
        self._label = label
        self._picture = picture
        self._radius = radius

    def covers(self, at: Point) -> bool:
        return math.dist(at, self._centre) <= self._radius + FINGER_SLACK

    def step(self, controls: Controls, began: list[Drag]) -> None:
        self.pressed = bool(began)
        self.held = any(self.covers(finger.start) for finger in controls.fingers)

    def draw(self, screen: pygame.Surface) -> None:
        colour = INK if self.held else CREAM
        place(screen, _pad(self._radius, lit=self.held), self._centre)
        if self._picture:
            place(screen, icon(self._picture, self._radius, colour), self._centre)
        else:
            write(screen, self._label, self._centre, 26, colour, width=2 * self._radius - 18)


TouchControl = TouchStick | TouchButton


@lru_cache(maxsize=16)
def _pad(radius: int, *, lit: bool) -> pygame.Surface:
    pen = Pen((2 * radius, 2 * radius), centred=True)
    pen.circle(fade(CREAM, 0.8) if lit else fade(INK, 0.5), (0, 0), radius)
    pen.arc(fade(CREAM, 0.7), (0, 0), radius - 2, 3)
    return pen.finish()
