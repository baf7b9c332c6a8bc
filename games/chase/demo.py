"""Two bots playing on a card, with a camera that follows the chase."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from games.chase.players.bot import LEVELS, Bot
from games.chase.rules.events import Event
from games.chase.rules.maps import rooms
from games.chase.rules.room import FLOOR
from games.chase.rules.state import Intent, Setup, State
from games.chase.rules.step import new_match, step
from games.chase.rules.tuning import TUNING
from games.chase.view.art.stage import LEFT, TOP
from games.chase.view.field import RoomView
from games.shell.draw.art import HEIGHT, WIDTH, Size
from games.shell.draw.pen import Point
from games.shell.match import MatchDemo
from games.shell.steps import Simulation, clamp, lerp

ZOOM = 0.88
CAMERA_EASE = 0.09
"""The share of the way to its mark that the camera moves in a step."""
HEADROOM = 24
FIRST_ROOM = 2
"""The garden, whose green stands out among the menu's cards."""
ENDLESS = replace(TUNING, rounds_to_win=0, lives=2, ready_time=0.3, cheer_time=2.0, pickup_wait=3.0)
"""A match that nobody wins, with less waiting, since there is no banner to read."""


class Demo(MatchDemo[State, Intent, Event]):
    def __init__(self, size: Size, setup: Setup | None = None) -> None:
        setup = setup or Setup(rooms()[FIRST_ROOM:] + rooms()[:FIRST_ROOM])
        self._setup = Setup(setup.rooms, tuning=ENDLESS, thief=setup.thief)
        super().__init__(self._deal, _Camera(size, self._deal(0).state), lambda state: False)

    def _deal(self, seed: int) -> Simulation[State, Intent, Event]:
        """The hunter starts on the thief's heels, so that the first picture is of a chase."""
        state = new_match(self._setup, seed)
        thief, hunter = state.thief, state.hunter
        thief.x, thief.y = state.room.pickup_spots[0]
        behind = thief.x - 190, thief.y
        hunter.x, hunter.y = min(state.room.spots(FLOOR), key=partial(math.dist, behind))
        for animal in state.animals:
            animal.aim_x = 1.0
        return Simulation(state, step, [Bot(seat, LEVELS[2], seed) for seat in (0, 1)])


class _Camera(RoomView):
    def __init__(self, size: Size, state: State) -> None:
        super().__init__(state.room, zoom=ZOOM)
        self._half = size[0] / ZOOM / 2, size[1] / ZOOM / 2
        self._was = self._at = self._mark(state)

    def follow(self, state: State, events: Sequence[Event]) -> None:
        super().follow(state, events)
        (x, y), (to_x, to_y) = self._at, self._mark(state)
        self._was, self._at = self._at, (lerp(x, to_x, CAMERA_EASE), lerp(y, to_y, CAMERA_EASE))

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        x, y = (lerp(was, at, blend) for was, at in zip(self._was, self._at, strict=True))
        self.corner = round((self._half[0] - x) * ZOOM), round((self._half[1] - y) * ZOOM)
        super().draw(screen, before, now, blend)

    def _mark(self, state: State) -> Point:
        """Between the two, but never so far from the thief that it is out of the picture."""
        thief, hunter, (half_x, half_y) = state.thief, state.hunter, self._half
        x = thief.x + clamp((hunter.x - thief.x) / 2, -half_x * 0.6, half_x * 0.6) + thief.vx / 8
        y = thief.y + clamp((hunter.y - thief.y) / 2, -half_y / 2, half_y / 2) + thief.vy / 8
        return (
            clamp(LEFT + x, half_x, WIDTH - half_x),
            clamp(TOP + y - HEADROOM, half_y, HEIGHT - half_y),
        )
