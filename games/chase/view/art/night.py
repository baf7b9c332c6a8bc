"""A heist's scenery: the room by moonlight, with its loose boards and its guards' beats."""

from collections.abc import Iterator

import pygame

from games.chase.rules.heist import Habit, Heist
from games.chase.rules.room import CREAKY, distance
from games.chase.view.art.heist_props import thing
from games.chase.view.art.scenery import Scenery
from games.chase.view.layout import Layout
from games.shell.draw.palette import LILAC, SKY, shade
from games.shell.steps import lerp

MOONLIGHT = 192, 196, 228
BAND = 64
"""Rows of pixels that are dimmed at a time."""
BEAT_DOT_GAP = 28


class NightScenery(Scenery):
    def __init__(self, heist: Heist, layout: Layout) -> None:
        super().__init__(heist.room, layout)
        self._heist = heist

    def light(self, surface: pygame.Surface) -> Iterator[None]:
        for top in range(0, surface.height, BAND):
            surface.fill(MOONLIGHT, (0, top, surface.width, BAND), pygame.BLEND_RGB_MULT)
            yield

    def mark_floor(self) -> Iterator[None]:
        stage = self.stage
        yield from super().mark_floor()
        if not self._heist.hunting:
            stage.light(SKY, stage.on_floor(*self._heist.exit), (300, 240), 0.2)
        for at in self.room.spots(CREAKY):
            stage.stamp(thing("boards", stage.zoom), stage.on_floor(*at))
        for rival, marks in self._heist.posts:
            for index, (x, y) in enumerate(marks if rival.habit is Habit.PATROLS else ()):
                yield
                from_x, from_y = marks[index - 1]
                dots = max(1, round(distance(x, y, from_x, from_y) / BEAT_DOT_GAP))
                for dot in range(dots):
                    spot = lerp(x, from_x, dot / dots), lerp(y, from_y, dot / dots)
                    stage.disc(shade(LILAC, 0.3), stage.on_floor(*spot), 3 if dot else 6)
