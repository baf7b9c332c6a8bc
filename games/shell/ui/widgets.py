"""Buttons and pickers. Each works by keys, pointer and gamepad alike, inside a `Form`."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame

from games.shell.draw.art import Size, draw_panel, place
from games.shell.draw.icons import Icon, icon
from games.shell.draw.palette import CREAM, DUSK, INK, MIST, SUN, Colour, shade, tint
from games.shell.draw.pen import Point, clear_surface
from games.shell.draw.text import text, write

RADIUS = 18
LIP = 5
"""The darker edge under a button, which it sinks into when pressed."""
PICKER_SHARE = 0.6
"""Of a row's width, for its value and arrows."""


class Widget:
    """Anything that can be chosen. `label` is what a screen reader hears."""

    radius = RADIUS

    def __init__(self, area: pygame.Rect, label: str, action: Callable[[], object]) -> None:
        self.area = area
        self.label = label
        self.action = action

    def describe(self) -> str:
        return self.label

    def choose(self, at: Point | None) -> None:
        """`at` is where it was clicked or tapped."""
        self.action()

    def nudge(self, direction: int) -> bool:
        """Left (-1) or right (1) was pressed on it. False lets the focus move instead."""
        return False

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
        colour = tint(self.colour, 0.12) if focused else self.colour
        label = "" if self.picture and self.area.width < 1.6 * self.area.height else self.label
        screen.blit(_button(self.area.size, label, self.picture, colour, pressed), self.area)


class Row(Widget):
    """A label on the left and a value on the right; choosing it edits the value."""

    def __init__(
        self, area: pygame.Rect, label: str, value: Callable[[], str], action: Callable[[], object]
    ) -> None:
        super().__init__(area, label, action)
        self.value = value

    def describe(self) -> str:
        return f"{self.label}: {self.value()}"

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        screen.blit(_row(self.area.size, self.label, self.value(), self._icons()), self.area)

    def _icons(self) -> tuple[Icon | None, Icon]:
        return None, "pencil"


class Picker(Row):
    """Steps through values, round and round."""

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
        start = self.area.right - self.area.width * PICKER_SHARE
        self.nudge(-1 if at and start - 30 <= at[0] < (2 * start + self.area.right) / 3 else 1)

    def nudge(self, direction: int) -> bool:
        at = self._values.index(self.value()) if self.value() in self._values else 0
        self._pick(self._values[(at + direction) % len(self._values)])
        return True

    def _icons(self) -> tuple[Icon | None, Icon]:
        return "left", "right"


def stack(area: pygame.Rect, count: int, *, height: int, gap: int = 10) -> list[pygame.Rect]:
    """Rows from the top of an area, squeezed if they would not fit."""
    height = min(height, (area.height + gap) // max(1, count) - gap)
    return [
        pygame.Rect(area.x, area.y + at * (height + gap), area.w, height) for at in range(count)
    ]


def spread(area: pygame.Rect, count: int, *, gap: int = 14) -> list[pygame.Rect]:
    """Equal columns that fill an area."""
    pitch = (area.width + gap) / max(1, count)
    return [pygame.Rect(area.x + at * pitch, area.y, pitch - gap, area.h) for at in range(count)]


def ink_for(background: Colour) -> Colour:
    red, green, blue = background
    return INK if 2 * red + 5 * green + blue > 8 * 128 else CREAM


@lru_cache(maxsize=96)
def _button(
    size: Size, label: str, picture: Icon | None, colour: Colour, pressed: bool
) -> pygame.Surface:
    surface = clear_surface(size)
    face = pygame.Rect(0, LIP if pressed else 0, size[0], size[1] - LIP)
    draw_panel(surface, face.move_to(top=LIP), shade(colour, 0.45), RADIUS)
    draw_panel(surface, face, colour, RADIUS)
    ink, letters = ink_for(colour), round(min(max(face.height * 0.46, 22), 40))
    parts = [icon(picture, letters if label else round(face.height * 0.55), ink)] if picture else []
    if label:
        parts.append(text(label, letters, ink, width=size[0] - 20 - len(parts) * (letters + 10)))
    x = face.centerx - (sum(part.width + 10 for part in parts) - 10) / 2
    for part in parts:
        place(surface, part, (x + part.width / 2, face.centery))
        x += part.width + 10
    return surface


@lru_cache(maxsize=32)
def _row(size: Size, label: str, value: str, icons: tuple[Icon | None, Icon]) -> pygame.Surface:
    surface = clear_surface(size)
    area = surface.get_rect()
    well = pygame.Rect(0, 0, area.width * PICKER_SHARE, area.height).move_to(right=area.right)
    draw_panel(surface, area, DUSK, RADIUS)
    draw_panel(surface, well.inflate(-10, -10), INK, RADIUS - 5)
    write(surface, label, (20, area.centery), 24, MIST, anchor="midleft", width=well.left - 26)
    write(surface, value, well.center, 25, width=well.width - 104)
    for name, x in zip(icons, (well.left + 30, well.right - 30), strict=True):
        if name:
            place(surface, icon(name, 24, SUN), (x, area.centery))
    return surface
