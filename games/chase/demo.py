"""Two bots playing on a card, with a camera that follows the chase."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from games.chase.players.bot import LEVELS, Bot
from games.chase.rules.events import Event
from games.chase.rules.maps import rooms
from games.chase.rules.room import CELL, FLOOR, HEIGHT, WIDTH
from games.chase.rules.state import Intent, State, Terms
from games.chase.rules.step import new_match, step
from games.chase.rules.tuning import TUNING
from games.chase.view.field import RoomView
from games.chase.view.layout import FRAME, WALL, Layout, whole_cells
from games.shell.draw.art import Size
from games.shell.draw.pen import Point
from games.shell.draw.viewport import Viewport, scale
from games.shell.match import MatchDemo
from games.shell.steps import Simulation, clamp, lerp

SET = WIDTH + 2 * FRAME, WALL + HEIGHT + FRAME
SHOT = 400, 300
"""In the room's pixels: all that is painted, and the least that the camera shows."""
CLOSEST = 0.56
"""The most units that one of those pixels takes."""
CAMERA_EASE = 0.09
"""The share of the way to its mark that the camera moves in a step."""
HEADROOM = 24
FIRST_ROOM = 2
"""The garden, whose green stands out among the menu's cards."""
ENDLESS = replace(TUNING, rounds_to_win=0, lives=2, ready_time=0.3, cheer_time=2.0, pickup_wait=3.0)
"""A match that nobody wins, with less waiting, since there is no banner to read."""


class Demo(MatchDemo[State, Intent, Event]):
    def __init__(self, size: Size, terms: Terms | None = None) -> None:
        terms = terms or Terms(rooms()[FIRST_ROOM:] + rooms()[:FIRST_ROOM])
        self._terms = Terms(terms.rooms, tuning=ENDLESS, thief=terms.thief)
        super().__init__(self._deal, _Camera(self._deal(0).state), lambda state: False, size)

    def _deal(self, seed: int) -> Simulation[State, Intent, Event]:
        """The hunter starts on the thief's heels, so that the first picture is of a chase."""
        state = new_match(self._terms, seed)
        thief, hunter = state.thief, state.hunter
        thief.x, thief.y = state.room.pickup_spots[0]
        behind = thief.x - 190, thief.y
        hunter.x, hunter.y = min(state.room.spots(FLOOR), key=partial(math.dist, behind))
        for animal in state.animals:
            animal.aim_x = 1.0
        return Simulation(state, step, [Bot(seat, LEVELS[2], seed) for seat in (0, 1)])


class _Camera(RoomView):
    def lay_out(self, viewport: Viewport) -> None:
        width, height = viewport.size
        close = min(width / SHOT[0], height / SHOT[1], CLOSEST * scale())
        zoom = whole_cells(max(close, width / SET[0], height / SET[1]) + 1 / CELL)
        size = round(SET[0] * zoom), round(SET[1] * zoom)
        self.arrange(Layout(size, zoom, (round(FRAME * zoom), round(WALL * zoom))))
        self._half = width / zoom / 2, height / zoom / 2
        self._was = self._at = self._mark(self.state)

    def follow(self, state: State, events: Sequence[Event]) -> None:
        super().follow(state, events)
        (x, y), (to_x, to_y) = self._at, self._mark(state)
        self._was, self._at = self._at, (lerp(x, to_x, CAMERA_EASE), lerp(y, to_y, CAMERA_EASE))

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        x, y = (lerp(was, at, blend) for was, at in zip(self._was, self._at, strict=True))
        zoom = self.layout.zoom
        self.pan((round((self._half[0] - x) * zoom), round((self._half[1] - y) * zoom)))
        super().draw(screen, before, now, blend)

    def _mark(self, state: State) -> Point:
        """Between the two, but never so far from the thief that it is out of the picture."""
        thief, hunter, (half_x, half_y) = state.thief, state.hunter, self._half
        x = thief.x + clamp((hunter.x - thief.x) / 2, -half_x * 0.6, half_x * 0.6) + thief.vx / 8
        y = thief.y + clamp((hunter.y - thief.y) / 2, -half_y / 2, half_y / 2) + thief.vy / 8
        return (
            clamp(FRAME + x, half_x, SET[0] - half_x),
            clamp(WALL + y - HEADROOM, half_y, SET[1] - half_y),
        )
