"""The editor's palette: a button for each tile."""

from collections.abc import Callable
from functools import cache

import pygame

from games.shell.draw.art import draw_panel, place
from games.shell.draw.icons import icon
from games.shell.draw.palette import DUSK, INK, MINT, MIST
from games.shell.draw.pen import clear_surface
from games.shell.ui.widgets import Widget
from games.space.editor.draft import CURRENT
from games.space.rules.board import BASE, CRYSTALS, ICE, IRON, NEBULA, ROCK, SPACE, START, WORMHOLES
from games.space.rules.moves import Move
from games.space.view.art import craft, tiles
from games.space.view.legend import LEGEND
from games.space.view.terrain import sprite_of

SIDE, PICTURE = 56, 42
"""Pixels."""
TOOLS = {
    SPACE: "Eraser: makes open space.",
    ROCK: "Rock: a bomb breaks it.",
    **{tile: LEGEND[tile] for tile in (IRON, NEBULA, ICE)},
    CURRENT: "Current: drag to lay it, or press one again to turn it.",
    START: "Saucer: where the flight starts.",
    BASE: "Base: where the flight ends.",
    **{tile: LEGEND[tile] for tile in WORMHOLES + CRYSTALS},
}


class Tool(Widget):
    radius = 14

    def __init__(
        self, area: pygame.Rect, tile: str, pick: Callable[[str], None], picked: Callable[[], str]
    ) -> None:
        super().__init__(area, TOOLS[tile], lambda: pick(tile))
        self._tile, self._picked = tile, picked

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        screen.blit(_face(self._tile, focused), self.area)
        if self._picked() == self._tile:
            draw_panel(screen, self.area, MINT, self.radius, edge=4)


@cache
def _face(tile: str, focused: bool) -> pygame.Surface:
    face = clear_surface((SIDE, SIDE))
    area = face.get_rect()
    draw_panel(face, area, DUSK if focused else INK, Tool.radius)
    if ground := {ICE: tiles.FROST, CURRENT: tiles.STREAM}.get(tile):
        draw_panel(face, area.inflate(PICTURE - SIDE, PICTURE - SIDE), ground, 10)
    place(face, _picture(tile), area.move(0, 3 if tile == BASE else 0).center)
    return face


def _picture(tile: str) -> pygame.Surface:
    if tile == SPACE:
        return icon("erase", 32, MIST)
    if tile == NEBULA:
        return tiles.cloud(PICTURE - 2, 0, top=True)
    if tile == ICE:
        return tiles.glint(PICTURE, 1)
    if tile == START:
        return craft.saucer(PICTURE, Move.RIGHT)
    return craft.base(PICTURE - 3, lit=False) if tile == BASE else sprite_of(tile, PICTURE, 0)
