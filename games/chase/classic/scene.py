"""The classic game on the screen."""

from collections.abc import Sequence
from functools import partial

import pygame

from games.chase.classic.rules import Intent, State, step
from games.chase.classic.view import Pitch
from games.shell.app import App
from games.shell.draw.palette import INK
from games.shell.draw.text import write
from games.shell.draw.viewport import Viewport, px
from games.shell.game import Setup
from games.shell.input.controls import MOUSE, Controls
from games.shell.input.touch import TouchStick
from games.shell.play import Play
from games.shell.screens.results import Results
from games.shell.steps import Simulation

THUMB_ROOM, CLOCK_ROOM = 100, 48
"""Units."""
LAST_LOOK = 0.4
"""Seconds from the catch to its results."""


class ClassicChase(Play):
    opening = "Run, cat!"
    counts_in = True

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup)
        self.simulation = Simulation(State(), step, (self._cat, self._dog))
        self._stick = TouchStick()
        self.touch_controls = [self._stick]
        self._holder: object = None
        """The mouse or the finger that last placed the dog, and in which spell of play."""

    def lay_out(self, viewport: Viewport) -> None:
        """The cat's thumb has the space to the left of the field, or upright the space below."""
        room, zone, safe = viewport.safe, viewport.area, viewport.safe
        if viewport.upright:
            room.update(
                room.x, room.y + px(CLOCK_ROOM), room.w, room.h - px(CLOCK_ROOM + THUMB_ROOM)
            )
            self.field = Pitch(room, flipped=True)
            zone.top, self._clock = self.field.area.bottom, (safe.centerx, safe.top + px(26))
            home = safe.centerx, (zone.top + safe.bottom) / 2
        else:
            self.field = Pitch(room.inflate(-2 * px(THUMB_ROOM), 0))
            zone.width = self.field.area.left
            self._clock = (safe.left + zone.right) // 2, safe.top + px(28)
            home = self._clock[0], safe.bottom - px(80)
        self._stick.place(zone, home)

    def play(self, controls: Controls) -> None:
        for caught in self.simulation.step():
            results = Results(
                "The dog has caught the cat!", f"The cat lasted {caught.seconds:.1f} seconds."
            )
            self.after(LAST_LOOK, partial(self.finish, results))

    def paint(self, screen: pygame.Surface, blend: float) -> None:
        self.field.draw(screen, self.simulation.before, self.simulation.state, blend)
        write(screen, f"{int(self.simulation.state.seconds)} s", self._clock, px(24), INK)

    def look(self) -> object:
        return int(self.simulation.state.seconds)

    def repaint(self, screen: pygame.Surface, blend: float) -> Sequence[pygame.Rect]:
        return self.field.repaint(screen, self.simulation.before, self.simulation.state, blend)

    def _cat(self, state: State) -> Intent:
        stick, (x, y) = self.app.controls.stick(), self._stick.lean
        return Intent(*self.field.flip((stick.x + x, stick.y + y)))

    def _dog(self, state: State) -> Intent:
        """The pointer is the mouse, or a finger that is not on the cat's stick."""
        controls = self.app.controls
        pointers = [
            ((drag.id, drag.start), drag.at)
            for drag in controls.fingers
            if not self._stick.covers(drag.start)
        ]
        if controls.mouse_moved and controls.mouse is not None:
            pointers.append(((MOUSE, (0, 0)), controls.mouse))
        if not pointers:
            return Intent()
        (holder, at), before = pointers[-1], self._holder
        self._holder = holder, controls.scenes
        return Intent(pointer=self.field.point_at(at), swept=self._holder == before)
