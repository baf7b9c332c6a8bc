"""Small, still pictures: of one tile, and of a whole board."""

import pygame

from games.shell.draw.art import Size, draw_panel, place
from games.shell.draw.cache import cached
from games.shell.draw.pen import clear_surface
from games.space.rules.board import Board
from games.space.rules.moves import Move
from games.space.rules.tiles import (
    BASE,
    CURRENTS,
    ICE,
    ICEBERG,
    ICED_BOULDER,
    NEBULA,
    START,
    SWITCH,
    UNDER_BOULDER,
)
from games.space.view.art import craft, pieces, tiles
from games.space.view.terrain import sprite_of


@cached
def tile_picture(tile: str, size: int) -> pygame.Surface:
    picture = clear_surface((size * 5 // 4, size * 5 // 4))
    cell = pygame.Rect(0, 0, size, size).move_to(center=picture.get_rect().center)
    if tile in (ICE, ICEBERG, ICED_BOULDER, *CURRENTS):
        draw_panel(picture, cell, tiles.STREAM if tile in CURRENTS else tiles.FROST, size // 5 + 1)
    place(picture, _standing(tile, size), cell.center)
    return picture


@cached
def thumbnail(board: Board, room: Size) -> pygame.Surface:
    size = max(1, min(room[0] // board.width, room[1] // board.height))
    picture = clear_surface((size * board.width, size * board.height))
    for cell, tile in enumerate(board.tiles):
        column, row = board.place(cell)
        place(picture, tile_picture(tile, size), ((column + 0.5) * size, (row + 0.5) * size))
    return picture


def _standing(tile: str, size: int) -> pygame.Surface:
    if tile in CURRENTS:
        return tiles.flow(size, CURRENTS[tile], 0)
    if tile in UNDER_BOULDER:
        return pieces.boulder(size, 0)
    others = {
        NEBULA: lambda: tiles.cloud(size - size // 16, 0, top=True),
        ICE: lambda: tiles.glint(size, 1),
        START: lambda: craft.saucer(size, Move.RIGHT),
        BASE: lambda: craft.base(size - size // 12),
        SWITCH: lambda: pieces.switch(size, thrown=False),
    }
    return others[tile]() if tile in others else sprite_of(tile, size, 0) or tiles.floor(size)
