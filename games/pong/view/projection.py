"""Where a court's points are on a surface."""

import pygame

from games.shell.draw.pen import Point

UPRIGHT = -90
"""The turn, in degrees, that puts the left player's end at the bottom."""


class Projection:
    """The court's x runs along it and its y across it, both from its middle."""

    turn = 0
    zoom = 1.0
    """Pixels in one of the court's units."""
    origin: Point = (0, 0)

    def turned(self, x: float, y: float) -> Point:
        return (y, -x) if self.turn else (x, y)

    def spot(self, x: float, y: float) -> Point:
        if self.turn:
            x, y = y, -x
        return self.origin[0] + x * self.zoom, self.origin[1] + y * self.zoom

    def point(self, spot: Point) -> Point:
        """The reverse of `spot`."""
        x, y = (spot[0] - self.origin[0]) / self.zoom, (spot[1] - self.origin[1]) / self.zoom
        return (-y, x) if self.turn else (x, y)

    def size(self, along: float, across: float) -> tuple[int, int]:
        pixels = round(along * self.zoom), round(across * self.zoom)
        return (pixels[1], pixels[0]) if self.turn else pixels

    def area(self, x: float, y: float, along: float, across: float) -> pygame.Rect:
        """The pixels of a box, given by its centre."""
        (width, height), (middle_x, middle_y) = self.size(along, across), self.spot(x, y)
        return pygame.Rect(round(middle_x - width / 2), round(middle_y - height / 2), width, height)
