"""Frames as lists of sprites over a backdrop, so that only what differs is painted again."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import pygame

from games.shell.draw.palette import Colour
from games.shell.draw.pen import Point

NEAR = 80
"""Pixels. One more area to look after costs about as much as painting a square of this side."""


class Patch(NamedTuple):
    """A rectangle of one colour, which needs no picture."""

    colour: Colour
    size: tuple[int, int]


Blit = tuple[pygame.Surface, tuple[int, int]]
Sprite = tuple[pygame.Surface | Patch, tuple[int, int]]
"""With its top left corner. It counts as unchanged while its picture is the same object."""
OnTop = Callable[[pygame.Surface], Iterable[pygame.Rect]]
"""Draws what differs in every frame, and returns where."""


def centred(picture: pygame.Surface, at: Point) -> Blit:
    width, height = picture.size
    return picture, (round(at[0] - width / 2), round(at[1] - height / 2))


class Sprites(list[Sprite]):
    """From the back to the front."""

    def put(self, picture: pygame.Surface, centre: Point) -> None:
        self.append(centred(picture, centre))

    def fill(self, colour: Colour, area: pygame.Rect) -> None:
        self.append((Patch(colour, area.size), area.topleft))


def paint(screen: pygame.Surface, sprites: Iterable[Sprite]) -> None:
    for picture, corner in sprites:
        if isinstance(picture, Patch):
            screen.fill(picture.colour, screen.get_clip().clip(corner, picture.size))
        else:
            screen.blit(picture, corner)


class _Layer:
    def __init__(self, sprites: Sequence[Sprite]) -> None:
        self.sprites = sprites
        self.set = set(sprites)
        self.boxes = _boxes(sprites)


class Repainter:
    """Looks after an area that holds nothing but its backdrop, sprites, and what is drawn on top.

    Sprites come in layers. One that is the very list that it was in the last frame costs nothing.
    """

    def __init__(self, backdrop: pygame.Surface | Patch, area: pygame.Rect | None = None) -> None:
        self.spoiled: list[pygame.Rect] = []
        """Where the last frame drew on top."""
        self._backdrop = [(backdrop, (0, 0))]
        self._area = area or pygame.Rect((0, 0), backdrop.size)
        self._layers: list[_Layer] = []

    def draw(
        self, screen: pygame.Surface, *layers: Sequence[Sprite], on_top: OnTop | None = None
    ) -> None:
        """All of the area."""
        self._layers = list(map(_Layer, layers))
        self._paint(screen, [self._area], on_top)

    def repaint(
        self, screen: pygame.Surface, *layers: Sequence[Sprite], on_top: OnTop | None = None
    ) -> list[pygame.Rect]:
        """Only where the last frame differs. Returns those areas."""
        stale = self.spoiled
        for at, sprites in enumerate(layers):
            last = self._layers[at]
            if sprites is not last.sprites and sprites != last.sprites:
                self._layers[at] = layer = _Layer(sprites)
                stale += _boxes(layer.set ^ last.set)
        stale = merged(map(self._area.clip, stale))
        self._paint(screen, stale, on_top)
        return merged(stale + self.spoiled) if self.spoiled else stale

    def _paint(
        self, screen: pygame.Surface, areas: list[pygame.Rect], on_top: OnTop | None
    ) -> None:
        for area in areas:
            screen.set_clip(area)
            paint(screen, self._backdrop)
            for layer in self._layers:
                if touched := area.collidelistall(layer.boxes):
                    paint(screen, map(layer.sprites.__getitem__, touched))
        screen.set_clip(self._area)
        self.spoiled = merged(on_top(screen)) if on_top else []
        screen.set_clip(None)


class Cover:
    """Sprites that lie over any picture. They keep what they hide, and so can be lifted off it."""

    def __init__(self) -> None:
        self._blits: Sequence[Blit] = ()
        self._size = 0, 0
        self._hidden: list[Blit] = []

    def lift(self, screen: pygame.Surface) -> None:
        screen.fblits(self._hidden)

    def lay(self, screen: pygame.Surface, blits: Sequence[Blit]) -> list[pygame.Rect]:
        """On a new picture, or after `lift`. Returns where they differ from the last ones."""
        changed = []
        if (blits, screen.size) != (self._blits, self._size):
            changed = merged(_boxes({*blits} ^ {*self._blits}))
            areas = merged(map(screen.get_rect().clip, _boxes(blits)))
            self._blits, self._size = blits, screen.size
            self._hidden = [(pygame.Surface(area.size, 0, screen), area.topleft) for area in areas]
        for picture, (x, y) in self._hidden:
            picture.blit(screen, (-x, -y))
        screen.fblits(blits)
        return changed


def merged(areas: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Fewer areas that cover the same: two that are close become one, if that wastes little."""
    done: list[pygame.Rect] = []
    for area in sorted(filter(None, areas), key=_pixels, reverse=True):
        for at in area.inflate(NEAR, NEAR).collidelistall(done):
            other = done[at]
            both = other.union(area)
            if both.w * both.h < area.w * area.h + other.w * other.h + NEAR * NEAR:
                done[at] = both
                break
        else:
            done.append(area)
    return done


def _pixels(area: pygame.Rect) -> int:
    return area.w * area.h


def _boxes(sprites: Iterable[Sprite]) -> list[pygame.Rect]:
    return [pygame.Rect(corner, picture.size) for picture, corner in sprites]
