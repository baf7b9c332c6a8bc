"""The classic look: two discs on a white field."""

from collections.abc import Iterable

import pygame

from games.chase.classic.rules import TUNING, Point, State
from games.shell.draw.art import Size
from games.shell.steps import lerp

CAT_BLUE, DOG_GREEN = "#0000FF", "#00FF00"
SURROUND = "#D4D4D4"
BORDER = 2
FILLED = 23 / 24
"""The share of the screen's height that the field takes."""


class Field:
    """The field, scaled to fit a screen of some size."""

    def __init__(self, size: Size) -> None:
        self.scale = size[1] * FILLED / TUNING.height
        self.area = pygame.Rect(0, 0, round(TUNING.width * self.scale), round(size[1] * FILLED))
        self.area.center = size[0] // 2, size[1] // 2

    def point_at(self, on_screen: Point) -> Point:
        return (on_screen[0] - self.area.x) / self.scale, (on_screen[1] - self.area.y) / self.scale

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        screen.fill(SURROUND)
        screen.fill("black", self.area.inflate(2 * BORDER, 2 * BORDER))
        screen.fill("white", self.area)
        cat = lerp(before.cat[0], now.cat[0], blend), lerp(before.cat[1], now.cat[1], blend)
        screen.set_clip(self.area)
        for colour, (x, y) in ((CAT_BLUE, now.cat if now.caught else cat), (DOG_GREEN, now.dog)):
            centre = self.area.x + x * self.scale, self.area.y + y * self.scale
            pygame.draw.aacircle(screen, colour, centre, TUNING.radius * self.scale)
        screen.set_clip(None)


class Still:
    """The start card's picture."""

    def __init__(self, size: Size) -> None:
        self._field = Field(size)

    def prepare(self) -> Iterable[None]:
        return ()

    def step(self) -> None:
        """Nothing moves."""

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._field.draw(screen, State(), State(), blend)
