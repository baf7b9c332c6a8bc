"""On-screen controls. A play scene lists them, and they show only while touch is in use.

A scene makes them once, and places them again in each `lay_out`. Places are in pixels.
"""

import math
from collections.abc import Sequence

import pygame

from games.shell.draw.cache import cached
from games.shell.draw.icons import Icon, icon
from games.shell.draw.palette import CREAM, INK, fade
from games.shell.draw.pen import Pen, Point
from games.shell.draw.sprites import Blit, centred
from games.shell.draw.text import text
from games.shell.draw.viewport import px, scale
from games.shell.input.controls import Drag

STICK_REACH = 38
"""Units from its centre at which a stick leans fully."""
STICK_DEAD_ZONE = 5
BUTTON_RADIUS = 36
FINGER_SLACK = 12
"""Units around a button that still count as on it, and that a finger moves before it drags."""
NOWHERE = pygame.Rect(0, 0, 0, 0)


class Thumb:
    """The one finger that steers, from wherever in its zone it lands. It draws nothing.

    Other fingers only tap. One of them takes over if it drags while the first is gone or has
    never moved, so that neither the order in which thumbs land nor a change of thumb matters.
    """

    def __init__(self, zone: pygame.Rect = NOWHERE) -> None:
        self.zone = zone
        self.finger: Drag | None = None
        self.landed = False
        """The finger took over in this step."""
        self.moved: Point = (0, 0)
        """Since the last step."""
        self.tapped = False
        """Another finger came down in this step."""

    def covers(self, at: Point) -> bool:
        return self.zone.collidepoint(at)

    def step(self, fingers: Sequence[Drag], began: Sequence[Drag]) -> None:
        before, new = self.finger, {drag.id for drag in began}
        kept = (drag for drag in fingers if before and drag[:2] == before[:2])
        finger = next(kept, None)
        if finger is None or not _has_dragged(finger):
            takers = [*filter(_has_dragged, fingers), finger, *began]
            finger = next(filter(None, takers), None)
        self.finger, self.moved = finger, (0, 0)
        self.landed = finger is not None and (before is None or before[:2] != finger[:2])
        if finger and before and not self.landed:
            self.moved = finger.at[0] - before.at[0], finger.at[1] - before.at[1]
        self.tapped = finger is not None and bool(new - {finger.id})

    def sprites(self) -> list[Blit]:
        """Here the finger is its own picture."""
        return []


class TouchStick(Thumb):
    """Appears under the finger that lands in its zone, and follows it when pulled far."""

    def __init__(self, zone: pygame.Rect = NOWHERE, home: Point | None = None) -> None:
        super().__init__()
        self.lean: Point = (0, 0)
        """At most 1 long."""
        self._centre: Point = (0, 0)
        self.place(zone, home)

    def place(self, zone: pygame.Rect, home: Point | None = None) -> None:
        """It is shown at `home`, if it has one, while no finger is on it."""
        self.zone, self._home = zone, home

    def step(self, fingers: Sequence[Drag], began: Sequence[Drag]) -> None:
        super().step(fingers, began)
        if self.finger is None:
            self.lean = 0, 0
            return
        if self.landed:
            self._centre = self.finger.start
        at, full = self.finger.at, px(STICK_REACH)
        x, y = at[0] - self._centre[0], at[1] - self._centre[1]
        length = math.hypot(x, y)
        reach = max(length, full)
        self.lean = (x / reach, y / reach) if length > px(STICK_DEAD_ZONE) else (0, 0)
        if length > full:
            self._centre = at[0] - self.lean[0] * full, at[1] - self.lean[1] * full

    def sprites(self) -> list[Blit]:
        """Under a finger it is only rings, since it may lie over the play."""
        full, centre = px(STICK_REACH), self._centre if self.finger else self._home
        if centre is None:
            return []
        knob = centre[0] + self.lean[0] * full, centre[1] + self.lean[1] * full
        return [
            centred(_pad(full + px(6), 0 if self.finger else 0.35), centre),
            centred(_pad(px(20), 0.3 if self.finger else 0.6, lit=True), knob),
        ]


class TouchButton:
    """A round button that shows a short word, or else an icon."""

    def __init__(
        self,
        centre: Point = (0, 0),
        label: str = "",
        *,
        picture: Icon | None = None,
        radius: int | None = None,
    ) -> None:
        self.pressed = False
        """Since the last step."""
        self.held = False
        self.label = label
        self._picture = picture
        self.place(centre, radius)

    def place(self, centre: Point, radius: int | None = None, zone: pygame.Rect = NOWHERE) -> None:
        """A finger anywhere in `zone` presses it too."""
        self.centre, self.radius, self._zone = centre, radius or px(BUTTON_RADIUS), zone

    def covers(self, at: Point) -> bool:
        near = math.dist(at, self.centre) <= self.radius + px(FINGER_SLACK)
        return near or self._zone.collidepoint(at)

    def step(self, fingers: Sequence[Drag], began: Sequence[Drag]) -> None:
        self.pressed, self.held = bool(began), bool(fingers)

    def sprites(self) -> list[Blit]:
        colour, radius = INK if self.held else CREAM, self.radius
        if self._picture:
            face = icon(self._picture, radius, colour)
        else:
            face = text(self.label, px(17), colour, width=2 * radius - px(12))
        pad = _pad(radius, 0.8 if self.held else 0.45, lit=self.held)
        return [centred(pad, self.centre), centred(face, self.centre)]


TouchControl = Thumb | TouchButton


def _has_dragged(finger: Drag) -> bool:
    return finger.farthest > px(FINGER_SLACK)


@cached
def _pad(radius: int, opacity: float, *, lit: bool = False) -> pygame.Surface:
    pen = Pen((2 * radius, 2 * radius), centred=True)
    pen.circle(fade(CREAM if lit else INK, opacity), (0, 0), radius)
    pen.arc(fade(CREAM, 0.7), (0, 0), radius - 1.5 * scale(), 2 * scale())
    return pen.finish()
