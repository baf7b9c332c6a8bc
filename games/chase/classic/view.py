"""The classic look: two discs on a white field."""

from collections.abc import Sequence

import pygame

from games.chase.classic.rules import TUNING, Point, State
from games.shell.steps import lerp

CAT_BLUE, DOG_GREEN = "#0000FF", "#00FF00"
SURROUND = "#D4D4D4"
FILLED = 23 / 24
"""The share of its room that the field takes."""


class Pitch:
    """The field, as large as fits. In an upright room, it is flipped about its diagonal."""

    def __init__(self, room: pygame.Rect, *, flipped: bool = False) -> None:
        self.flipped = flipped
        width, height = self.flip((TUNING.width, TUNING.height))
        self.scale = min(room.width / width, room.height / height) * FILLED
        self.area = pygame.Rect(0, 0, round(width * self.scale), round(height * self.scale))
        self.area.center = room.center
        self._discs: list[pygame.Rect] = []

    def flip(self, pair: Point) -> Point:
        """From the field's axes to the screen's, or back."""
        return pair[::-1] if self.flipped else pair

    def spot(self, point: Point) -> Point:
        x, y = self.flip(point)
        return self.area.x + x * self.scale, self.area.y + y * self.scale

    def point_at(self, on_screen: Point) -> Point:
        x, y = on_screen[0] - self.area.x, on_screen[1] - self.area.y
        return self.flip((x / self.scale, y / self.scale))

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        self._erase(screen, [screen.get_rect()])
        self.repaint(screen, before, now, blend)

    def _erase(self, screen: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        border = max(1, round(1.7 * self.scale))
        for area in areas:
            screen.fill(SURROUND, area.clip(screen.get_rect()))
            screen.fill("black", self.area.inflate(2 * border, 2 * border).clip(area))
            screen.fill("white", self.area.clip(area))

    def repaint(
        self, screen: pygame.Surface, before: State, now: State, blend: float
    ) -> list[pygame.Rect]:
        stale = self._discs
        self._erase(screen, stale)
        cat = lerp(before.cat[0], now.cat[0], blend), lerp(before.cat[1], now.cat[1], blend)
        screen.set_clip(self.area)
        self._discs = [
            pygame.draw.aacircle(screen, colour, self.spot(at), TUNING.radius * self.scale)
            for colour, at in ((CAT_BLUE, now.cat if now.caught else cat), (DOG_GREEN, now.dog))
        ]
        screen.set_clip(None)
        return stale + self._discs


def draw_start(screen: pygame.Surface) -> None:
    Pitch(screen.get_rect()).draw(screen, State(), State(), 0)
