"""Draws the game at any size."""

from collections.abc import Sequence

import pygame

from games.shell import match
from games.shell.draw.art import Size, draw_panel, gradient, place
from games.shell.draw.icons import icon
from games.shell.draw.palette import CORAL, DUSK, INK, SUN
from games.shell.draw.text import write
from games.shell.steps import lerp

from .rules import TUNING, Caught, Event, State


class View(match.View[State, Event]):
    def __init__(self, size: Size) -> None:
        super().__init__(zoom=size[0] / TUNING.width)
        self._sky = gradient(size, INK, DUSK)

    def follow(self, state: State, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Caught):
                self.effects.burst((event.x, TUNING.floor), SUN, shape="star", size=12)
                self.effects.shake(4)

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        zoom = self.effects.zoom
        screen.blit(self._sky)
        y = lerp(min(before.y, now.y), now.y, blend)
        place(screen, icon("star", round(56 * zoom), SUN), (now.x * zoom, y * zoom))
        basket = pygame.Rect(0, 0, 2 * TUNING.basket_reach * zoom, 40 * zoom)
        basket.midtop = lerp(before.basket, now.basket, blend) * zoom, TUNING.floor * zoom
        draw_panel(screen, basket, CORAL)
        self.effects.draw(screen, blend)
        write(screen, str(now.score), (screen.width / 2, 60 * zoom), round(72 * zoom))
