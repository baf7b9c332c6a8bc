"""Shapes painted straight onto a backdrop, which is too large for a pen."""

from collections.abc import Sequence

import pygame

from games.shell.draw.art import place
from games.shell.draw.palette import Colour
from games.shell.draw.pen import Box, Point


class Easel:
    """Lengths are in a game's own units. Subclasses give `spot`."""

    def __init__(self, picture: pygame.Surface, zoom: float) -> None:
        self.picture = picture
        self.zoom = zoom

    def spot(self, at: Point) -> Point:
        """In pixels."""
        raise NotImplementedError

    def area(self, box: Box) -> pygame.Rect:
        x, y, width, height = box
        left, top, right, bottom = map(
            round, self.spot((x, y)) + self.spot((x + width, y + height))
        )
        return pygame.Rect(left, top, max(right - left, 1), max(bottom - top, 1))

    def fill(self, colour: Colour, box: Box) -> None:
        self.picture.fill(colour, self.area(box).clip(self.picture.get_rect()))

    def disc(self, colour: Colour, centre: Point, radius: float) -> None:
        pygame.draw.aacircle(self.picture, colour, self.spot(centre), max(1, radius * self.zoom))

    def shape(self, colour: Colour, points: Sequence[Point]) -> None:
        outline = list(map(self.spot, points))
        pygame.draw.aalines(self.picture, colour, True, outline)
        pygame.draw.polygon(self.picture, colour, [(round(x), round(y)) for x, y in outline])

    def stamp(self, sprite: pygame.Surface, centre: Point, *, flip: bool = False) -> None:
        if flip:
            sprite = pygame.transform.flip(sprite, True, False)
        place(self.picture, sprite, self.spot(centre))
