"""Draws the game at any size."""

from collections.abc import Sequence

import pygame

from games.shell import match
from games.shell.draw.art import draw_panel, gradient, place
from games.shell.draw.icons import icon
from games.shell.draw.palette import CORAL, DUSK, INK, SUN
from games.shell.draw.text import write
from games.shell.draw.viewport import Viewport, px
from games.shell.steps import lerp

from .rules import TUNING, Caught, Event, State

HEIGHT = 720


class View(match.View[State, Event]):
    def lay_out(self, viewport: Viewport) -> None:
        """The field is as wide as the screen allows, and stands on the bottom of it."""
        self._safe = safe = viewport.safe
        self._sky = gradient(viewport.size, INK, DUSK)
        self.effects.zoom = zoom = min(safe.width / TUNING.width, safe.height / HEIGHT)
        self.effects.origin = safe.centerx - zoom * TUNING.width / 2, safe.bottom - zoom * HEIGHT

    def follow(self, state: State, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Caught):
                self.effects.burst((event.x, TUNING.floor), SUN, shape="star", size=12)
                self.effects.shake(4)

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        zoom, spot = self.effects.zoom, self.effects.spot
        screen.blit(self._sky)
        y = lerp(min(before.y, now.y), now.y, blend)
        place(screen, icon("star", round(56 * zoom), SUN), spot((now.x, y)))
        basket = pygame.Rect(0, 0, 2 * TUNING.basket_reach * zoom, 40 * zoom)
        basket.midtop = spot((lerp(before.basket, now.basket, blend), TUNING.floor))
        draw_panel(screen, basket, CORAL)
        self.effects.draw(screen, blend)
        write(screen, str(now.score), (self._safe.centerx, self._safe.top + px(40)), px(48))
