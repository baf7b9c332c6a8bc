"""Sprites over a backdrop, of which only those that changed are drawn again."""

from collections.abc import Sequence

import pygame

from games.shell.draw.pen import Point

Blit = tuple[pygame.Surface, tuple[int, int]]


def centred(sprite: pygame.Surface, at: Point) -> Blit:
    return sprite, (round(at[0] - sprite.width / 2), round(at[1] - sprite.height / 2))


class Stage:
    """A part of the screen that holds nothing but its backdrop, sprites and effects."""

    def __init__(self, backdrop: pygame.Surface, area: pygame.Rect) -> None:
        self._backdrop, self._area = backdrop, area
        self._shown: Sequence[Blit] = ()

    def draw(self, screen: pygame.Surface, sprites: Sequence[Blit]) -> None:
        self._shown = sprites
        self._paint(screen, self._area, sprites)

    def update(
        self,
        screen: pygame.Surface,
        sprites: Sequence[Blit],
        stirred: Sequence[pygame.Rect] = (),
    ) -> list[pygame.Rect]:
        """Repaint what differs from last time, and the stirred areas. Returns what it repainted."""
        changed = () if sprites == self._shown else set(sprites).symmetric_difference(self._shown)
        self._shown = sprites
        boxes = [*stirred, *(pygame.Rect(corner, sprite.size) for sprite, corner in changed)]
        areas = _merged([area for box in boxes if (area := box.clip(self._area))])
        for area in areas:
            self._paint(screen, area, sprites)
        return areas

    def _paint(
        self,
        screen: pygame.Surface,
        area: pygame.Rect,
        sprites: Sequence[Blit],
    ) -> None:
        clip = screen.get_clip()
        screen.set_clip(area.clip(clip))
        screen.blit(self._backdrop, area, area)
        screen.fblits(sprites)
        screen.set_clip(clip)


def _merged(boxes: list[pygame.Rect]) -> list[pygame.Rect]:
    """Boxes that cover these, and do not overlap."""
    merged: list[pygame.Rect] = []
    for box in boxes:
        while (other := box.collidelist(merged)) >= 0:
            box.union_ip(merged.pop(other))
        merged.append(box)
    return merged
