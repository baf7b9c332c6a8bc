"""The classics of all the games, on one page."""

from collections.abc import Sequence
from functools import partial

import pygame

from games.shell.app import App
from games.shell.game import every_setup
from games.shell.screens.listing import Listing, Tile


class Originals(Listing):
    def __init__(self, app: App, came_from: str) -> None:
        super().__init__(app, "Originals", every_setup(app, lambda mode: bool(mode.original)))
        self.first_focus = next((s.mode.title for s in self.setups if s.link == came_from), "")

    def arrange(self, area: pygame.Rect) -> Sequence[Tile]:
        tiles = []
        for (game, mode, *_), place in zip(self.setups, self.places(area), strict=True):
            open_card = partial(self.app.go, f"{game.name}/{mode.link}")
            tiles.append(Tile(place, mode.title, mode.original, open_card, game.accent))
        return tiles
