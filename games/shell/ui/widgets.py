"""Buttons and pickers. Each works by keys, pointer and gamepad alike, inside a `Form`."""

from collections.abc import Callable, Sequence

import pygame

from games.shell.draw.art import RADIUS, draw_panel, place
from games.shell.draw.icons import Icon, icon
from games.shell.draw.palette import CREAM, DUSK, INK, MIST, SUN, Colour, shade, tint
from games.shell.draw.pen import Point
from games.shell.draw.text import SMALLEST, measure, text, write
from games.shell.draw.viewport import px

LIP = 3
"""Units of darker edge under a button, which it sinks into when pressed."""


class Widget:
    """Anything that can be chosen. `label` is what a screen reader hears."""

    turn: Callable[[int], object] | None = None
    """What left (-1) and right (1) do on it, if they do not move the focus."""

    def __init__(self, area: pygame.Rect, label: str, action: Callable[[], object]) -> None:
        self.area = area
        self.label = label
        self.action = action

    @property
    def radius(self) -> int:
        """Of its corners, for the ring that marks the focus."""
        return px(RADIUS)

    def describe(self) -> str:
        return self.label

    def choose(self, at: Point | None) -> None:
        """`at` is where it was clicked or tapped."""
        self.action()

    def nudge(self, direction: int) -> bool:
        """Left or right was pressed on it. False lets the focus move instead."""
        if self.turn:
            self.turn(direction)
        return self.turn is not None

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        """A bare widget marks a place that its scene draws."""


class Button(Widget):
    """Shows its icon and its label, or just the icon if it is about square."""

    def __init__(
        self,
        area: pygame.Rect,
        label: str,
        action: Callable[[], object],
        *,
        colour: Colour = DUSK,
        picture: Icon | None = None,
    ) -> None:
        super().__init__(area, label, action)
        self.colour = colour
        self.picture = picture

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        face = draw_key(screen, self.area, self.colour, focused=focused, pressed=pressed)
        self.draw_face(screen, face, ink_for(self.colour))

    def draw_face(self, screen: pygame.Surface, face: pygame.Rect, ink: Colour) -> None:
        picture, room, gap = self.picture, face.width - px(12), px(6)
        size = round(min(max(face.height * 0.42, px(15)), px(26)))
        if picture and face.width < 1.6 * self.area.height:
            place(screen, icon(picture, round(face.height * 0.55), ink), face.center)
            return
        has_room = measure(self.label, size * 5 // 6) + size + gap <= room
        parts = [icon(picture, size, ink)] if picture and has_room else []
        parts.append(text(self.label, size, ink, width=room - len(parts) * (size + gap)))
        x = face.centerx - (sum(part.width + gap for part in parts) - gap) / 2
        for part in parts:
            place(screen, part, (x + part.width / 2, face.centery))
            x += part.width + gap


class Row(Widget):
    """A value under its label; choosing it edits the value."""

    icons: tuple[Icon | None, Icon] = None, "pencil"

    def __init__(
        self, area: pygame.Rect, label: str, value: Callable[[], str], action: Callable[[], object]
    ) -> None:
        super().__init__(area, label, action)
        self.value = value

    def describe(self) -> str:
        return f"{self.label}: {self.value()}"

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        area, end = self.area, px(16 if self.area.width < px(200) else 24)
        x, y = area.center
        room = area.width - 2 * end - px(16)
        draw_panel(screen, area, DUSK if pressed else INK)
        write(screen, self.label, (x, y - px(10)), px(SMALLEST), MIST, width=room + px(12))
        write(screen, self.value(), (x, y + px(7)), px(17), width=room)
        for name, at in zip(self.icons, (area.left + end, area.right - end), strict=True):
            if name:
                place(screen, icon(name, px(18), SUN), (at, y))


class Picker(Row):
    """Steps through values, round and round."""

    icons = "left", "right"

    def __init__(
        self,
        area: pygame.Rect,
        label: str,
        values: Sequence[str],
        value: Callable[[], str],
        pick: Callable[[str], object],
    ) -> None:
        super().__init__(area, label, value, lambda: self.nudge(1))
        self._values = values
        self._pick = pick

    def choose(self, at: Point | None) -> None:
        self.nudge(-1 if at and at[0] < self.area.left + self.area.width * 0.4 else 1)

    def nudge(self, direction: int) -> bool:
        at = self._values.index(self.value()) if self.value() in self._values else 0
        self._pick(self._values[(at + direction) % len(self._values)])
        return True


def draw_key(
    screen: pygame.Surface, area: pygame.Rect, colour: Colour, *, focused: bool, pressed: bool
) -> pygame.Rect:
    """A blank button. Returns its face, to draw on."""
    lip = px(LIP)
    face = pygame.Rect(area.x, area.y + lip * pressed, area.width, area.height - lip)
    draw_panel(screen, face.move_to(bottom=area.bottom), shade(colour, 0.45))
    draw_panel(screen, face, tint(colour, 0.12) if focused else colour)
    return face


def ink_for(background: Colour) -> Colour:
    red, green, blue = background
    return INK if 2 * red + 5 * green + blue > 8 * 128 else CREAM
