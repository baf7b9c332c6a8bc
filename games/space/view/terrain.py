"""A board's picture: the floor, which is baked, and the sprites that stand on it."""

from collections.abc import Callable, Iterator

import pygame

from games.shell.draw.art import draw_panel, glow, place
from games.shell.draw.palette import DUSK, INK, LILAC, SKY, Colour, fade, mix, tint
from games.shell.draw.sprites import Blit
from games.shell.draw.text import write
from games.shell.draw.viewport import px
from games.space.rules.moves import Move
from games.space.rules.region import Region
from games.space.rules.tiles import (
    CARGO,
    CRYSTALS,
    CURRENTS,
    DUST,
    ICE,
    ICEBERG,
    IRON,
    NEBULA,
    ROCK,
    SWITCH,
    WORMHOLES,
)
from games.space.rules.tuning import NEBULA_COST
from games.space.view.art import pieces, tiles
from games.space.view.grid import Grid

RIM = 4
"""Units between the cells and the board's frame."""
CELLS_PER_PAUSE = 8
SMALLEST_PRICED_CELL = 28
"""Units. A smaller nebula has no room to show its cost."""

_VARIED = {ROCK: tiles.rock, DUST: tiles.dust}
_PLAIN = {IRON: tiles.iron, ICEBERG: pieces.iceberg, CARGO: pieces.cargo}


class Terrain:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._board, self._size = grid.board, grid.size
        self._currents = [cell for cell, tile in enumerate(grid.board.tiles) if tile in CURRENTS]
        self._moving_cells = [
            cell for cell, tile in enumerate(grid.board.tiles) if _is_moving(tile)
        ]
        self._region: Region | None = None
        self._thrown = False
        self._standing: list[Blit] = []
        self._moving: dict[int, list[Blit]] = {}
        """By frame."""
        self._blits: dict[tuple[int, str, int, bool], Blit | None] = {}

    def bake_frame(self, backdrop: pygame.Surface, sky: Colour) -> Iterator[None]:
        frame, radius = self.grid.area.inflate(2 * px(RIM), 2 * px(RIM)), self._size // 5 + px(RIM)
        draw_panel(backdrop, frame, fade(INK, 0.95), radius)
        yield
        draw_panel(backdrop, frame, mix(DUSK, sky, 0.3), radius, edge=px(1.4))

    def bake(self, backdrop: pygame.Surface) -> Iterator[None]:
        """The floor, and the sprites that the board opens with."""
        yield from self._bake_floor(backdrop)
        yield from self._bake_ice_and_currents(backdrop)
        yield from self._bake_clouds(backdrop)
        region = self._board.region
        for thrown in (False, True) if SWITCH in region.tiles else (False,):
            for cell, tile in enumerate(region.switched().tiles if thrown else region.tiles):
                for frame in range(tiles.FRAMES if _is_moving(tile) else 1):
                    if self._sprite(tile, cell, frame, thrown=thrown):
                        yield
        for spin in range(pieces.SPINS if region.boulders else 0):
            pieces.boulder(self._size, spin)
            yield

    def standing(self, region: Region) -> list[Blit]:
        """The same list for as long as the region lasts."""
        self._follow(region)
        return self._standing

    def moving(self, region: Region, frame: int) -> list[Blit]:
        """Currents and wormholes, whose pictures `frame` counts."""
        self._follow(region)
        frame %= tiles.FRAMES
        if frame not in self._moving:
            self._moving[frame] = self._gather(region, self._moving_cells, frame)
        return self._moving[frame]

    def boulder(self, cell: int, turned: float = 0) -> pygame.Surface:
        """It makes half a turn a cell."""
        halves = sum(self._board.place(cell)) + turned
        return pieces.boulder(self._size, round(halves * pieces.SPINS / 2) % pieces.SPINS)

    def _follow(self, region: Region) -> None:
        if region == self._region:
            return
        self._region, self._moving = region, {}
        self._thrown = any(region.tiles[cell] != self._board.tiles[cell] for cell in self._currents)
        cells = [cell for cell, tile in enumerate(region.tiles) if not _is_moving(tile)]
        boulders = [self.grid.blit(self.boulder(cell), cell) for cell in sorted(region.boulders)]
        self._standing = self._gather(region, cells, 0) + boulders

    def _gather(self, region: Region, cells: list[int], frame: int) -> list[Blit]:
        """A bomb changes a cell or two of hundreds, so each cell's sprite is kept."""
        keys = [(cell, region.tiles[cell], frame, self._thrown) for cell in cells]
        for key in set(keys).difference(self._blits):
            sprite = self._sprite(key[1], key[0], frame, thrown=self._thrown)
            self._blits[key] = self.grid.blit(sprite, key[0]) if sprite else None
        return list(filter(None, map(self._blits.__getitem__, keys)))

    def _sprite(self, tile: str, cell: int, frame: int, *, thrown: bool) -> pygame.Surface | None:
        if tile in CURRENTS:
            return tiles.flow(self._size, self.grid.shown(CURRENTS[tile]), frame, thrown)
        if tile == SWITCH:
            return pieces.switch(self._size, thrown=thrown)
        return sprite_of(tile, self._size, frame if tile in WORMHOLES else self._variant(cell))

    def _bake_floor(self, backdrop: pygame.Surface) -> Iterator[None]:
        size = self._size
        for cell, tile in enumerate(self._board.tiles):
            if tile not in (ROCK, IRON):
                place(backdrop, tiles.floor(size), self.grid.centre(cell))
            if tile in CRYSTALS + WORMHOLES:
                halo = glow((2 * size, 2 * size), tiles.COLOURS[tile], 0.42)
                place(backdrop, halo, self.grid.centre(cell))
            if cell % CELLS_PER_PAUSE == 0:
                yield

    def _bake_ice_and_currents(self, backdrop: pygame.Surface) -> Iterator[None]:
        board, size = self._board, self._size

        def in_one_stream(cell: int, other: int) -> bool:
            ends = (cell, other), (other, cell)
            return any(board.neighbours[a].get(CURRENTS[board.tiles[a]]) == b for a, b in ends)

        currents = set(self._currents)
        yield from self._pour(
            backdrop, currents, mix(tiles.STREAM, SKY, 0.5), size // 14, in_one_stream
        )
        yield from self._pour(backdrop, currents, tiles.STREAM, size // 14 + px(1.4), in_one_stream)
        ice = {cell for cell, tile in enumerate(board.region.tiles) if tile in ICE + ICEBERG}
        yield from self._pour(backdrop, ice, tint(tiles.FROST, 0.55), 1, lambda *_: True)
        yield from self._pour(backdrop, ice, tiles.FROST, 1 + px(1.4), lambda *_: True)
        for cell in ice:
            place(backdrop, tiles.glint(size, self._variant(cell)), self.grid.centre(cell))
            yield

    def _pour(
        self,
        backdrop: pygame.Surface,
        cells: set[int],
        colour: Colour,
        inset: int,
        joined: Callable[[int, int], bool],
    ) -> Iterator[None]:
        """Fill cells with one rounded shape, which runs between those that are joined."""
        side = self._size - 2 * inset

        def square(cell: int) -> pygame.Rect:
            x, y = self.grid.centre(cell)
            return pygame.Rect(round(x - side / 2), round(y - side / 2), side, side)

        for count, cell in enumerate(cells):
            near = self._board.neighbours[cell]
            onward = [near.get(Move.RIGHT), near.get(Move.DOWN)]
            mates = [mate for mate in onward if mate in cells and joined(cell, mate)]
            shapes = [square(cell).union(square(mate)) for mate in mates] or [square(cell)]
            across = cell + self._board.width + 1
            if len(mates) == 2 and across in cells and all(joined(m, across) for m in mates):
                shapes = [square(cell).union(square(across))]
            for shape in shapes:
                draw_panel(backdrop, shape, colour, self._size // 4 - inset // 2)
            if count % CELLS_PER_PAUSE == 0:
                yield

    def _bake_clouds(self, backdrop: pygame.Surface) -> Iterator[None]:
        clouds = self._board.cells_of(NEBULA)
        for top in (False, True):
            for cell in clouds:
                puff = tiles.cloud(self._size, self._variant(cell), top=top)
                place(backdrop, puff, self.grid.centre(cell))
                yield
        for cell in clouds if self._size >= px(SMALLEST_PRICED_CELL) else ():
            letters = max(px(12), round(self._size * 0.36))
            write(backdrop, str(NEBULA_COST), self.grid.centre(cell), letters, tint(LILAC, 0.6))

    def _variant(self, cell: int) -> int:
        column, row = self._board.place(cell)
        return (3 * column + 5 * row + column * row // 2) % tiles.VARIANTS


def _is_moving(tile: str) -> bool:
    return tile in CURRENTS or tile in WORMHOLES


def sprite_of(tile: str, size: int, variant: int) -> pygame.Surface | None:
    """The picture of a tile that stands on the floor. For a wormhole, `variant` is a frame."""
    if tile in WORMHOLES:
        return tiles.wormhole(size, tile, variant)
    if tile in CRYSTALS:
        return tiles.crystal(size, tile)
    if varied := _VARIED.get(tile):
        return varied(size, variant)
    return _PLAIN[tile](size) if tile in _PLAIN else None
