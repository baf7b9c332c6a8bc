"""A board's picture: where its cells lie on the screen, and all that is drawn in them."""

import math
from collections.abc import Callable, Iterator

import pygame

from games.shell.draw.art import draw_panel, glow, place
from games.shell.draw.palette import DUSK, INK, LILAC, NIGHT, SKY, SUN, Colour, fade, mix, tint
from games.shell.draw.pen import Point
from games.shell.draw.text import write
from games.space.rules.board import (
    BASE,
    CRYSTALS,
    CURRENTS,
    ICE,
    IRON,
    NEBULA,
    NEBULA_COST,
    ROCK,
    SPACE,
    WORMHOLES,
    Board,
)
from games.space.rules.moves import Move
from games.space.view.art import craft, tiles
from games.space.view.art.sky import Sky, planet

LARGEST_CELL = 100
"""Pixels."""
RIM = 7
"""Pixels between the cells and the board's frame."""
PLANET_ROOM = 100
"""Pixels beside a board that leave room for a planet."""
FRAME_RATE = 14
"""Of currents and wormholes, in pictures a second."""
CELLS_PER_PAUSE = 24
SMALLEST_PRICED_CELL = 44
"""Pixels. A smaller nebula has no room to show its cost."""

Blits = list[tuple[pygame.Surface, Point]]


class Terrain:
    def __init__(self, board: Board, sky: Sky, room: pygame.Rect, *, framed: bool = True) -> None:
        self.board = board
        self.size = min(room.width // board.width, room.height // board.height, LARGEST_CELL)
        """A cell's side, in pixels."""
        self.area = pygame.Rect(0, 0, board.width * self.size, board.height * self.size)
        self.area.center = room.center
        self._reach = self.area.inflate(2 * RIM, 2 * RIM).clip((0, 0), sky.size)
        self._sky = sky
        self._framed = framed
        self._frames: list[Blits] = []
        self._solids: dict[int, tuple[pygame.Surface, Point]] = {}
        self._dust: frozenset[int] = frozenset()

    def centre(self, cell: int) -> Point:
        column, row = self.board.place(cell)
        return self.area.x + (column + 0.5) * self.size, self.area.y + (row + 0.5) * self.size

    def cell_at(self, point: Point | None) -> int | None:
        if point is None or not self.area.collidepoint(point):
            return None
        column, row = int(point[0]) - self.area.x, int(point[1]) - self.area.y
        return row // self.size * self.board.width + column // self.size

    def blit_for(self, sprite: pygame.Surface, cell: int) -> tuple[pygame.Surface, Point]:
        x, y = self.centre(cell)
        return sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2))

    def prepare(self) -> Iterator[None]:
        self._backdrop = yield from self._sky.backdrop()
        yield
        yield from self._bake_frame() if self._framed else self._bake_horizon()
        yield from self._bake_floor()
        yield from self._bake_ice_and_currents()
        yield from self._bake_clouds()
        yield from self._gather_sprites()
        self._ground = self._backdrop.subsurface(self._reach).copy()
        yield
        self._backdrop.fblits([*self._solids.values()])

    def draw(
        self, screen: pygame.Surface, now: float, dust: frozenset[int], look: Point = (0, 0)
    ) -> None:
        if dust != self._dust:
            self._crumble(dust)
        screen.blit(self._backdrop)
        self._sky.draw_stars(screen, now, look, self._is_open_sky)
        screen.fblits(self._frames[int(now * FRAME_RATE) % tiles.FRAMES])

    def draw_base(self, screen: pygame.Surface, now: float, *, lit: bool) -> None:
        at, size = self.centre(self.board.base), self.size
        if lit:
            place(screen, craft.rays(size), at)
        pulse = round(2 + 2 * math.sin(3 * now))
        halo = glow((2 * size, 2 * size), SUN if lit else SKY, 0.5 + 0.04 * pulse)
        place(screen, halo, at)
        place(screen, craft.base(size, lit=lit), at)

    def _crumble(self, dust: frozenset[int]) -> None:
        """Repaint the cells that have turned to dust, or back."""
        backdrop, standing = self._backdrop, dict(self._solids)
        for cell in dust:
            standing[cell] = self.blit_for(tiles.dust(self.size, self._variant(cell)), cell)
        for cell in dust ^ self._dust:
            sprite, corner = self._solids[cell]
            backdrop.set_clip(sprite.get_rect(topleft=corner))
            backdrop.blit(self._ground, self._reach)
            backdrop.fblits([*standing.values()])
        backdrop.set_clip(None)
        self._dust = dust

    def _is_open_sky(self, point: Point) -> bool:
        cell = self.cell_at(point)
        return cell is None or self.board.tiles[cell] == SPACE

    def _bake_horizon(self) -> Iterator[None]:
        """A planet that rises behind a board with no frame."""
        width, height = self._sky.size
        colour, at = mix(self._sky.colour, NIGHT, 0.62), (0.78 * width, 0.86 * height)
        place(self._backdrop, glow((2 * height, 2 * height), self._sky.colour, 0.4), at)
        yield
        place(self._backdrop, (yield from planet(round(0.36 * height), colour, ringed=True)), at)
        yield

    def _bake_frame(self) -> Iterator[None]:
        area, size = self.area, self.size
        if area.left > PLANET_ROOM:
            colour = mix(self._sky.colour, NIGHT, 0.4)
            ball = yield from planet(84, colour, ringed=True)
            place(self._backdrop, ball, (area.left - 50, max(area.top, 96)))
            yield
        frame = self._reach
        draw_panel(self._backdrop, frame, fade(INK, 0.86), size // 4 + RIM)
        yield
        draw_panel(self._backdrop, frame, mix(DUSK, self._sky.colour, 0.3), size // 4 + RIM, edge=2)

    def _bake_floor(self) -> Iterator[None]:
        size = self.size
        for cell, tile in enumerate(self.board.tiles):
            if tile not in (ROCK, IRON):
                place(self._backdrop, tiles.floor(size), self.centre(cell))
            if tile in CRYSTALS + WORMHOLES:
                halo = glow((2 * size, 2 * size), tiles.COLOURS[tile], 0.42)
                place(self._backdrop, halo, self.centre(cell))
            if cell % CELLS_PER_PAUSE == 0:
                yield

    def _bake_ice_and_currents(self) -> Iterator[None]:
        board, size = self.board, self.size

        def in_one_stream(cell: int, other: int) -> bool:
            ends = (cell, other), (other, cell)
            return any(board.neighbours[a].get(CURRENTS[board.tiles[a]]) == b for a, b in ends)

        currents = {cell for cell, tile in enumerate(board.tiles) if tile in CURRENTS}
        yield from self._pour(currents, mix(tiles.STREAM, SKY, 0.5), size // 14, in_one_stream)
        yield from self._pour(currents, tiles.STREAM, size // 14 + 2, in_one_stream)
        ice = set(board.cells_of(ICE))
        yield from self._pour(ice, tint(tiles.FROST, 0.55), 1, lambda *_: True)
        yield from self._pour(ice, tiles.FROST, 3, lambda *_: True)
        for cell in ice:
            place(self._backdrop, tiles.glint(size, self._variant(cell)), self.centre(cell))
            yield

    def _pour(
        self, cells: set[int], colour: Colour, inset: int, joined: Callable[[int, int], bool]
    ) -> Iterator[None]:
        """Fill cells with one rounded shape, which runs between those that are joined."""
        side = self.size - 2 * inset

        def square(cell: int) -> pygame.Rect:
            x, y = self.centre(cell)
            return pygame.Rect(round(x - side / 2), round(y - side / 2), side, side)

        for count, cell in enumerate(cells):
            near = self.board.neighbours[cell]
            onward = [near.get(Move.RIGHT), near.get(Move.DOWN)]
            mates = [mate for mate in onward if mate in cells and joined(cell, mate)]
            shapes = [square(cell).union(square(mate)) for mate in mates] or [square(cell)]
            across = cell + self.board.width + 1
            if len(mates) == 2 and across in cells and all(joined(m, across) for m in mates):
                shapes = [square(cell).union(square(across))]
            for shape in shapes:
                draw_panel(self._backdrop, shape, colour, self.size // 4 - inset // 2)
            if count % (CELLS_PER_PAUSE // 3) == 0:
                yield

    def _bake_clouds(self) -> Iterator[None]:
        clouds = self.board.cells_of(NEBULA)
        for top in (False, True):
            for cell in clouds:
                puff = tiles.cloud(self.size, self._variant(cell), top=top)
                place(self._backdrop, puff, self.centre(cell))
                yield
        for cell in clouds if self.size >= SMALLEST_PRICED_CELL else ():
            letters = max(20, round(self.size * 0.36))
            write(self._backdrop, str(NEBULA_COST), self.centre(cell), letters, tint(LILAC, 0.6))

    def _gather_sprites(self) -> Iterator[None]:
        self._frames = [[] for _ in range(tiles.FRAMES)]
        for cell, tile in enumerate(self.board.tiles):
            if tile in CURRENTS or tile in WORMHOLES:
                for frame, blits in enumerate(self._frames):
                    blits.append(self.blit_for(sprite_of(tile, self.size, frame), cell))
                    yield
            elif tile in (ROCK, IRON, *CRYSTALS):
                sprite = sprite_of(tile, self.size, self._variant(cell))
                self._solids[cell] = self.blit_for(sprite, cell)
                yield
            elif tile == BASE:
                for lit in (False, True):
                    craft.base(self.size, lit=lit)
                    yield

    def _variant(self, cell: int) -> int:
        column, row = self.board.place(cell)
        return (3 * column + 5 * row + column * row // 2) % tiles.VARIANTS


def sprite_of(tile: str, size: int, variant: int) -> pygame.Surface:
    """The picture of a tile that stands on the floor. For one that moves, `variant` is a frame."""
    if tile in CURRENTS:
        return tiles.flow(size, CURRENTS[tile], variant)
    if tile in WORMHOLES:
        return tiles.wormhole(size, tile, variant)
    if tile in CRYSTALS:
        return tiles.crystal(size, tile)
    return tiles.iron(size) if tile == IRON else tiles.rock(size, variant)
