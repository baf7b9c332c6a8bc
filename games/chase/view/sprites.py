"""A frame as a list of pictures over a backdrop, so that only what differs is drawn again."""

from collections.abc import Iterable

import pygame

from games.shell.draw.pen import Point

Part = tuple[int, int, int, int]
Sprite = tuple[pygame.Surface, tuple[int, int], Part]
"""A picture, where its part goes, and that part."""


class Sprites:
    def __init__(self) -> None:
        self.spoiled: list[pygame.Rect] = []
        """Areas that something else has drawn on since the last frame."""
        self._now: list[Sprite] = []
        self._last: set[Sprite] = set()

    def add(self, picture: pygame.Surface, corner: Point, part: pygame.Rect | None = None) -> None:
        whole = (part.x, part.y, part.w, part.h) if part else (0, 0, *picture.size)
        self._now.append((picture, (round(corner[0]), round(corner[1])), whole))

    def put(self, picture: pygame.Surface, centre: Point) -> None:
        width, height = picture.size
        corner = round(centre[0] - width / 2), round(centre[1] - height / 2)
        self._now.append((picture, corner, (0, 0, width, height)))

    def draw(self, screen: pygame.Surface) -> None:
        """All of them, over a backdrop that is already there."""
        screen.blits(self._now, False)
        self._last, self._now, self.spoiled = set(self._now), [], []

    def redraw(self, screen: pygame.Surface, backdrop: pygame.Surface) -> list[pygame.Rect]:
        """Only where the last frame differs. Returns those areas."""
        sprites, now = self._now, set(self._now)
        changed = [pygame.Rect(corner, part[2:]) for _, corner, part in now ^ self._last]
        areas = gathered(changed + self.spoiled)
        places = [pygame.Rect(corner, part[2:]) for _, corner, part in sprites]
        for area in areas:
            screen.set_clip(area)
            screen.blit(backdrop)
            screen.blits([sprites[at] for at in area.collidelistall(places)], False)
        screen.set_clip(None)
        self._last, self._now, self.spoiled = now, [], []
        return areas


def gathered(areas: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Fewer areas that cover the same: two are joined if that adds few pixels."""
    joined: list[pygame.Rect] = []
    for area in sorted(areas, key=lambda area: -area.w * area.h):
        for at in area.collidelistall(joined):
            other = joined[at]
            both = other.union(area)
            if both.w * both.h <= other.w * other.h + 3 * area.w * area.h // 2:
                joined[at] = both
                break
        else:
            joined.append(area)
    return joined
