"""Where the room, the score and the thumbs go on a screen of any shape."""

import math
from typing import NamedTuple

import pygame

from games.chase.rules.room import CELL, HEIGHT, WIDTH, Piece
from games.shell.draw.art import Size
from games.shell.draw.pen import Point
from games.shell.draw.viewport import TARGET, Viewport, px

WALL, FRAME = 136, 20
"""The back wall's height and the other walls' thickness, in the room's pixels."""
BAR, HEADROOM, THUMB_STRIP, THUMB_GUTTER = TARGET + 4, 16, 60, 68
"""Units: the score's height, the space under it for ears, and what thumbs need beside the floor."""


class Layout(NamedTuple):
    """Upright, the room is turned a quarter, with its left end at the bottom."""

    size: Size
    zoom: float
    origin: Point
    """The floor's top left corner."""
    turned: bool = False

    @property
    def extent(self) -> Size:
        """The floor as it is shown, in the room's pixels."""
        return (HEIGHT, WIDTH) if self.turned else (WIDTH, HEIGHT)

    @property
    def floor(self) -> pygame.Rect:
        return pygame.Rect(self.origin, [round(side * self.zoom) for side in self.extent])

    def turn(self, x: float, y: float) -> Point:
        """A point of the room, across and down the floor as it is shown."""
        return (y, WIDTH - x) if self.turned else (x, y)

    def way(self, dx: float, dy: float) -> Point:
        """A direction in the room, on the screen."""
        return (dy, -dx) if self.turned else (dx, dy)

    def way_in_room(self, dx: float, dy: float) -> Point:
        return (-dy, dx) if self.turned else (dx, dy)

    def spot(self, x: float, y: float, rise: float = 0) -> Point:
        """Where a point of the room is on the screen, `rise` above the floor."""
        (left, top), zoom = self.origin, self.zoom
        if self.turned:
            return left + y * zoom, top + (WIDTH - x - rise) * zoom
        return left + x * zoom, top + (y - rise) * zoom

    def point_at(self, at: Point) -> Point:
        x, y = (at[0] - self.origin[0]) / self.zoom, (at[1] - self.origin[1]) / self.zoom
        return (WIDTH - y, x) if self.turned else (x, y)

    def piece(self, piece: Piece) -> Piece:
        if not self.turned:
            return piece
        return Piece(piece.sign, piece.top, WIDTH - piece.right, piece.bottom, WIDTH - piece.left)


def whole_cells(zoom: float) -> float:
    """Rounded down until a cell is whole pixels, so that patterns tile."""
    return max(math.floor(zoom * CELL + 1e-6), 1) / CELL


def fitted(viewport: Viewport, *, thumbs: bool) -> Layout:
    """As large as it can be. Thumbs get a strip below the floor, or gutters if that costs less."""
    safe, turned = viewport.safe, viewport.upright
    across, down = (HEIGHT, WIDTH) if turned else (WIDTH, HEIGHT)
    top, strip = px(BAR + HEADROOM), px(THUMB_STRIP)

    def zoom_with(gutter: int, below: int) -> float:
        wide = min(safe.width / (across + 2 * FRAME), (safe.width - 2 * gutter) / across)
        tall = (safe.height - top - below) / (down + FRAME * (not below))
        return whole_cells(min(wide, tall))

    zoom, below = zoom_with(0, strip * turned), strip * turned
    if thumbs and not turned:
        zoom, below = max((zoom_with(px(THUMB_GUTTER), 0), 0), (zoom_with(0, strip), strip))
    elif not turned:
        zoom = min(zoom, whole_cells(safe.height / (WALL + down + FRAME)))
    spare = safe.height - top - down * zoom - max(below, FRAME * zoom)
    top += round(max(min(spare, WALL * zoom - top), spare / 2))
    return Layout(
        viewport.size, zoom, (round(safe.centerx - across * zoom / 2), safe.top + top), turned
    )
