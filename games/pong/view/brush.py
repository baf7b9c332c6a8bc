"""A picture as a list of strokes, so that a frame need paint only what differs from the last."""

from collections.abc import Iterable

import pygame

from games.shell.draw.cache import cached
from games.shell.draw.palette import Colour
from games.shell.draw.pen import Point
from games.shell.draw.viewport import px

NEAR = 40
"""Units. One more area to look after costs about as much as painting a square of this side."""

Box = tuple[int, int, int, int]
Stroke = tuple[pygame.Surface | Colour, Box]


class Brush:
    def __init__(self) -> None:
        self._strokes: list[Stroke] = []

    def place(self, sprite: pygame.Surface, centre: Point) -> None:
        width, height = sprite.size
        box = round(centre[0] - width / 2), round(centre[1] - height / 2), width, height
        self._strokes.append((sprite, box))

    def fill(self, colour: Colour, area: pygame.Rect) -> None:
        self._strokes.append((colour, (area.x, area.y, area.width, area.height)))

    def paint(self, screen: pygame.Surface) -> None:
        _paint(screen, self._strokes)

    def changes(self, last: "Brush") -> list[pygame.Rect]:
        """Where it differs from the frame before."""
        changed = set(self._strokes) ^ set(last._strokes)
        return list(map(pygame.Rect, sorted(box for _, box in changed)))

    def repaint(
        self, screen: pygame.Surface, backdrop: pygame.Surface, areas: Iterable[pygame.Rect]
    ) -> None:
        boxes = [box for _, box in self._strokes]
        for area in areas:
            screen.set_clip(area)
            screen.blit(backdrop, area, area)
            _paint(screen, map(self._strokes.__getitem__, area.collidelistall(boxes)))
        screen.set_clip(None)


def merged(areas: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Fewer areas that cover the same: two that are close become one, if that wastes little."""
    done: list[pygame.Rect] = []
    near = px(NEAR)
    for area in filter(None, areas):
        for at in area.inflate(near, near).collidelistall(done):
            other = done[at]
            both = other.union(area)
            if both.w * both.h < area.w * area.h + other.w * other.h + near * near:
                done[at] = both
                break
        else:
            done.append(area)
    return done


def sized(sprite: pygame.Surface, across: float, down: float) -> pygame.Surface:
    """Scaled, and for each size the same surface, so that it counts as unchanged."""
    size = max(1, round(sprite.width * across)), max(1, round(sprite.height * down))
    return sprite if size == sprite.size else _resized(sprite, size)


_resized = cached(pygame.transform.smoothscale)


def _paint(screen: pygame.Surface, strokes: Iterable[Stroke]) -> None:
    for paint, box in strokes:
        if isinstance(paint, tuple):
            screen.fill(paint, screen.get_rect().clip(box))
        else:
            screen.blit(paint, box)
