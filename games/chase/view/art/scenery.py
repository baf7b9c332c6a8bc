"""A room's pictures: the backdrop, the furniture that can hide an animal, and the moving rugs."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

from games.chase.rules.room import BALL, CELL, FLAP, RUGS, Piece, Room, rectangles
from games.chase.view.art.looks import LOOKS
from games.chase.view.art.milk import spill_milk
from games.chase.view.art.props import flap
from games.chase.view.art.stage import BOTTOM, LEFT, RIGHT, TOP, Painter, Stage, paw_print
from games.shell.draw.art import HEIGHT, WIDTH
from games.shell.draw.palette import CORAL, INK, MINT, SUN, mix, shade, tint
from games.shell.draw.pen import Pen

HEADROOM, ELBOW = 48, 12
"""How far a piece's picture may reach above its footprint, and to each side."""
RUG_RED = shade(CORAL, 0.22)
RUG_INSET = 3


class Furniture(NamedTuple):
    piece: Piece
    picture: pygame.Surface
    area: pygame.Rect


class Rug(NamedTuple):
    way: tuple[int, int]
    pattern: pygame.Surface
    """A cell longer than the rug, so that a window on it can slide."""
    area: pygame.Rect


class Scenery:
    def __init__(self, room: Room, zoom: float) -> None:
        self.room = room
        self.furniture: list[Furniture] = []
        self.rugs: list[Rug] = []
        self.overhanging: list[Furniture] = []
        """The parts of furniture that a moving rug would otherwise paint over."""
        self._stage = Stage(zoom)
        self.backdrop = self._stage.surface
        self._painting = self._paint()

    def bake(self) -> Iterator[None]:
        """Do what painting is left, a little at a time. Any number of callers can share it."""
        for _ in self._painting:
            yield

    def _paint(self) -> Iterator[None]:
        stage, look = self._stage, LOOKS[self.room.look]
        yield from look.floor(stage)
        yield from spill_milk(stage, self.room)
        yield from self._mark_flaps()
        for piece in rectangles(self.room.cells, "".join(RUGS)):
            yield
            self.rugs.append(self._lay_rug(piece))
        for depth in (8, 16, 26):
            yield
            stage.panel(INK, (0, TOP, WIDTH, depth), 1, 0.1)
            stage.panel(INK, (LEFT, TOP, depth / 2, HEIGHT), 1, 0.1)
        yield from look.wall(stage)
        for grow, colour in ((2, INK), (0, tint(look.frame, 0.14)), (-5, look.frame)):
            stage.fill(colour, (0, 0, LEFT - 2 + grow, HEIGHT))
            stage.fill(colour, (RIGHT + 2 - grow, 0, WIDTH, HEIGHT))
            stage.fill(colour, (0, BOTTOM + 2 - grow, WIDTH, HEIGHT))
        standing = [piece for piece in self.room.pieces if piece.sign != BALL]
        for piece in standing:
            yield
            self._cast_shadow(piece)
        for piece in sorted(standing, key=lambda piece: piece.bottom):
            yield
            painter = flap if piece.sign == FLAP else look.furniture[piece.sign]
            yield from self._furnish(piece, painter)

    def _mark_flaps(self) -> Iterator[None]:
        """Paw prints on both sides show which way each flap leads."""
        for doors in self.room.doors.values():
            for (x, y), dx, dy in doors:
                yield
                box = LEFT + x - (dx + 0.5) * CELL, TOP + y - (dy + 0.5) * CELL, CELL, CELL
                turn = pygame.Vector2(dx, dy).as_polar()[1] + 90
                with self._stage.sketch(box) as pen, pen.moved(CELL / 2, CELL / 2, turn=turn):
                    for at in ((-8, 13), (8, -10)):
                        paw_print(pen, tint(MINT, 0.2), at, 1.0)

    def _lay_rug(self, piece: Piece) -> Rug:
        stage, way = self._stage, RUGS[piece.sign]
        x, y = LEFT + piece.left, TOP + piece.top
        width, depth = piece.right - piece.left, piece.bottom - piece.top
        stage.panel(INK, (x, y, width, depth), 4)
        inner = x + RUG_INSET, y + RUG_INSET, width - 2 * RUG_INSET, depth - 2 * RUG_INSET
        area, tile = stage.area(inner), _rug_tile(way, stage.zoom)
        pattern = pygame.Surface(
            (area.width + tile.width * abs(way[0]), area.height + tile.height * abs(way[1]))
        )
        for left in range(round(-RUG_INSET * stage.zoom), pattern.width, tile.width):
            for top in range(round(-RUG_INSET * stage.zoom), pattern.height, tile.height):
                pattern.blit(tile, (left, top))
        return Rug(way, pattern, area)

    def _cast_shadow(self, piece: Piece) -> None:
        x, y = LEFT + piece.left, TOP + piece.top
        width, depth = piece.right - piece.left, piece.bottom - piece.top
        for grow in (0, 5):
            self._stage.panel(
                INK, (x + 2, y + 8, width + 3 + grow, depth - 5 + grow), 14 + grow, 0.16
            )

    def _furnish(self, piece: Piece, painter: Painter) -> Iterator[None]:
        width, depth = piece.right - piece.left, piece.bottom - piece.top
        pen = Pen((width + 2 * ELBOW, depth + HEADROOM + 4), zoom=self._stage.zoom)
        with pen.moved(ELBOW, HEADROOM):
            painter(pen, width, depth)
        yield
        picture = pen.finish()
        corner = self._stage.area((LEFT + piece.left - ELBOW, TOP + piece.top - HEADROOM, 0, 0))
        area = picture.get_rect(topleft=corner.topleft)
        self.backdrop.blit(picture, area)
        self.furniture.append(Furniture(piece, picture, area))
        for rug in self.rugs:
            if shared := area.clip(rug.area):
                part = picture.subsurface(shared.move(-area.x, -area.y))
                if part.get_bounding_rect():
                    self.overhanging.append(Furniture(piece, part, shared))


@lru_cache(maxsize=4)
def scenery(room: Room, zoom: float) -> Scenery:
    """Kept for the last few rooms only: each backdrop is a whole screen."""
    return Scenery(room, zoom)


@lru_cache(maxsize=8)
def _rug_tile(way: tuple[int, int], zoom: float) -> pygame.Surface:
    pen = Pen((CELL, CELL), zoom=zoom, centred=True, matte=RUG_RED)
    with pen.moved(turn=pygame.Vector2(way).as_polar()[1]):
        pen.rect(RUG_RED, (-CELL, -CELL, 2 * CELL, 2 * CELL))
        for side in (-1, 1):
            pen.line(shade(RUG_RED), [(-CELL, side * 23), (CELL, side * 23)], 8)
            pen.line(mix(SUN, RUG_RED, 0.3), [(-CELL, side * 18), (CELL, side * 18)], 2)
            for x in range(-21, 28, 14):
                pen.circle(tint(RUG_RED), (x, side * 22.5), 1.5)
        pen.line(tint(SUN, 0.2), [(-14, -9), (-5, 0), (-14, 9)], 5)
        pen.polygon(tint(RUG_RED, 0.25), [(10, 0), (17, -7), (24, 0), (17, 7)])
    return pen.finish()
