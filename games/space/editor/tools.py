"""The editor's palette: a button for each tile."""

from collections.abc import Callable

import pygame

from games.shell.draw.art import draw_panel, place
from games.shell.draw.icons import icon
from games.shell.draw.palette import DUSK, INK, MINT, MIST
from games.shell.draw.viewport import px
from games.shell.ui.widgets import Widget
from games.space.editor.draft import CURRENT
from games.space.rules.tiles import (
    BASE,
    BOULDER,
    CARGO,
    CRYSTALS,
    ICE,
    ICEBERG,
    IRON,
    NEBULA,
    ROCK,
    SPACE,
    START,
    SWITCH,
    WORMHOLES,
)
from games.space.view.legend import LEGEND
from games.space.view.thumbnail import tile_picture

PICTURE = 32
"""Units."""
TOOLS = {
    SPACE: "Eraser: makes open space.",
    ROCK: "Rock: a bomb breaks it.",
    **{tile: LEGEND[tile] for tile in (IRON, NEBULA, ICE, ICEBERG, BOULDER, CARGO)},
    CURRENT: "Current: drag to lay it, or press one again to turn it.",
    SWITCH: LEGEND[SWITCH],
    START: "Saucer: where the flight starts.",
    BASE: "Base: where the flight ends.",
    **{tile: LEGEND[tile] for tile in WORMHOLES + CRYSTALS},
}


class Tool(Widget):
    def __init__(
        self, area: pygame.Rect, tile: str, pick: Callable[[str], None], picked: Callable[[], str]
    ) -> None:
        super().__init__(area, TOOLS[tile], lambda: pick(tile))
        self._tile, self._picked = tile, picked

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        tile, radius = self._tile, self.radius
        draw_panel(screen, self.area, DUSK if focused else INK, radius)
        picture = icon("erase", px(24), MIST) if tile == SPACE else tile_picture(tile, px(PICTURE))
        place(screen, picture, self.area.center)
        if self._picked() == tile:
            draw_panel(screen, self.area, MINT, radius, edge=px(3))
