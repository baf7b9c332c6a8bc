"""A room's pictures: the backdrop, the furniture that can hide an animal, and the moving rugs."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from games.chase.rules.room import BALL, CELL, FLAP, RUGS, VASE, Piece, Room, rectangles
from games.chase.view.art.looks import LOOKS
from games.chase.view.art.milk import spill_milk
from games.chase.view.art.props import flap
from games.chase.view.art.stage import TOP, Painter, Stage, paw_print, scatter
from games.chase.view.layout import Layout
from games.shell.draw.cache import cached
from games.shell.draw.palette import CORAL, INK, MINT, SUN, Colour, mix, shade, tint
from games.shell.draw.pen import Pen, Point

HEADROOM, ELBOW = 48, 12
"""How far a piece's picture may reach above its footprint, and to each side."""
RUG_RED = shade(CORAL, 0.22)
RUG_INSET = 3


class Furniture(NamedTuple):
    piece: Piece
    """As it is shown, so perhaps turned."""
    picture: pygame.Surface
    area: pygame.Rect


class Rug(NamedTuple):
    way: Point
    pattern: pygame.Surface
    """A cell longer than the rug, so that a window on it can slide."""
    area: pygame.Rect


class Scenery:
    """It holds a picture of the whole screen, so it is kept by its view and by no cache."""

    def __init__(self, room: Room, layout: Layout) -> None:
        self.room = room
        self.furniture: list[Furniture] = []
        self.areas: list[pygame.Rect] = []
        """Of the furniture."""
        self.rugs: list[Rug] = []
        self.overhanging: list[Furniture] = []
        """The parts of furniture that a moving rug would otherwise paint over."""
        self.stage = Stage(layout)
        self.backdrop = self.stage.picture
        self._painting = self._paint()

    def bake(self) -> Iterator[None]:
        """Do what painting is left, a little at a time. Any number of callers can share it."""
        for _ in self._painting:
            yield

    def light(self, surface: pygame.Surface) -> Iterator[None]:
        """Change a finished picture of the floor and walls, or of a piece of furniture."""
        return iter(())

    def mark_floor(self) -> Iterator[None]:
        """Paw prints on both sides show which way each flap leads."""
        stage = self.stage
        for doors in self.room.doors.values():
            for (x, y), dx, dy in doors:
                yield
                left, top = stage.on_floor(x - dx * CELL, y - dy * CELL)
                box = left - CELL / 2, top - CELL / 2, CELL, CELL
                turn = pygame.Vector2(stage.layout.way(dx, dy)).as_polar()[1] + 90
                with stage.sketch(box) as pen, pen.moved(CELL / 2, CELL / 2, turn=turn):
                    for at in ((-8, 13), (8, -10)):
                        paw_print(pen, tint(MINT, 0.2), at, 1.0)

    def _paint(self) -> Iterator[None]:
        stage, look, turned = self.stage, LOOKS[self.room.look], self.stage.layout.piece
        yield from look.floor(stage)
        yield from spill_milk(stage, self.room)
        for piece in rectangles(self.room.cells, "".join(RUGS)):
            yield
            self.rugs.append(self._lay_rug(turned(piece)))
        for depth in (8, 16, 26):
            yield
            stage.panel(INK, (stage.left, TOP, stage.width, depth), 1, 0.1)
            stage.panel(INK, (stage.left, TOP, depth / 2, stage.height), 1, 0.1)
        yield from look.wall(stage)
        yield from self._build_frame(look.frame)
        yield from self.light(self.backdrop)
        yield from self.mark_floor()
        standing = [turned(piece) for piece in self.room.pieces if piece.sign not in BALL + VASE]
        for piece in standing:
            yield
            self._cast_shadow(piece)
        for piece in sorted(standing, key=lambda piece: piece.bottom):
            yield
            painter = flap if piece.sign == FLAP else look.furniture[piece.sign]
            yield from self._furnish(piece, painter)

    def _build_frame(self, colour: Colour) -> Iterator[None]:
        """Brickwork fills whatever the room leaves of the screen."""
        stage, screen = self.stage, self.backdrop.get_rect()
        inside = stage.area((stage.left, stage.ceiling, stage.width, stage.bottom - stage.ceiling))
        bricks = _bricks(colour, stage.zoom)
        for side in (
            pygame.Rect(0, 0, inside.left, screen.height),
            pygame.Rect(inside.right, 0, screen.width, screen.height),
            pygame.Rect(0, inside.bottom, screen.width, screen.height),
        ):
            yield
            self.backdrop.set_clip(side)
            self.backdrop.fblits(
                (bricks, (x, y))
                for x in range(0, screen.width, bricks.width)
                for y in range(0, screen.height, bricks.height)
            )
            self.backdrop.set_clip(None)
        tall = stage.bottom - stage.ceiling
        for paint, thick in ((INK, 12), (tint(colour, 0.18), 10), (INK, 2)):
            stage.fill(paint, (stage.left - thick, stage.ceiling, thick, tall))
            stage.fill(paint, (stage.right, stage.ceiling, thick, tall))
            stage.fill(paint, (stage.left - thick, stage.bottom, stage.width + 2 * thick, thick))

    def _lay_rug(self, piece: Piece) -> Rug:
        stage = self.stage
        way = stage.layout.way(*RUGS[piece.sign])
        x, y = self.stage.left + piece.left, TOP + piece.top
        width, depth = piece.right - piece.left, piece.bottom - piece.top
        stage.panel(INK, (x, y, width, depth), 4)
        inner = x + RUG_INSET, y + RUG_INSET, width - 2 * RUG_INSET, depth - 2 * RUG_INSET
        area, tile = stage.area(inner), _rug_tile(way, stage.zoom)
        pattern = pygame.Surface(
            (area.width + tile.width * bool(way[0]), area.height + tile.height * bool(way[1]))
        )
        for left in range(round(-RUG_INSET * stage.zoom), pattern.width, tile.width):
            for top in range(round(-RUG_INSET * stage.zoom), pattern.height, tile.height):
                pattern.blit(tile, (left, top))
        return Rug(way, pattern, area)

    def _cast_shadow(self, piece: Piece) -> None:
        x, y = self.stage.left + piece.left, TOP + piece.top
        width, depth = piece.right - piece.left, piece.bottom - piece.top
        for grow in (0, 5):
            self.stage.panel(
                INK, (x + 2, y + 8, width + 3 + grow, depth - 5 + grow), 14 + grow, 0.16
            )

    def _furnish(self, piece: Piece, painter: Painter) -> Iterator[None]:
        width, depth = piece.right - piece.left, piece.bottom - piece.top
        pen = Pen((width + 2 * ELBOW, depth + HEADROOM + 4), zoom=self.stage.zoom)
        with pen.moved(ELBOW, HEADROOM):
            painter(pen, width, depth)
        yield
        picture = pen.finish()
        yield from self.light(picture)
        corner = self.stage.area(
            (self.stage.left + piece.left - ELBOW, TOP + piece.top - HEADROOM, 0, 0)
        )
        area = picture.get_rect(topleft=corner.topleft)
        self.backdrop.blit(picture, area)
        self.furniture.append(Furniture(piece, picture, area))
        self.areas.append(area)
        for rug in self.rugs:
            if shared := area.clip(rug.area):
                part = picture.subsurface(shared.move(-area.x, -area.y))
                if part.get_bounding_rect():
                    self.overhanging.append(Furniture(piece, part, shared))


def _bricks(colour: Colour, zoom: float) -> pygame.Surface:
    width, height, gap = round(64 * zoom), round(26 * zoom), max(1, round(3 * zoom))
    tile = pygame.Surface((4 * width, 4 * height))
    tile.fill(shade(colour, 0.3))
    for row in range(4):
        for column in range(-1, 4):
            brick = pygame.Rect(column * width + row % 2 * width // 2, row * height, width, height)
            paint = shade(colour, 0.2 * scatter(row * 4 + column % 4))
            tile.fill(paint, brick.inflate(-gap, -gap).clip(tile.get_rect()))
    return tile


@cached
def _rug_tile(way: Point, zoom: float) -> pygame.Surface:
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
