"""Live pictures on cards."""

import gc
from collections.abc import Callable, Iterator, Sequence
from time import perf_counter

import pygame

from games.shell.app import App
from games.shell.draw.art import Size, draw_panel, round_corners
from games.shell.draw.ease import ease_out
from games.shell.draw.palette import INK, Colour
from games.shell.draw.viewport import scale
from games.shell.game import Demo, Still
from games.shell.input.controls import Controls
from games.shell.jobs import Job
from games.shell.steps import STEP, lerp
from games.shell.ui.screen import Screen

DEMO_BUDGET = 0.003
"""Seconds of a frame for drawing a screen's demos."""
OPENING_SECONDS = 0.35
"""For the shutter that lifts off the first demo."""


class Showcase:
    """A demo starts to play as soon as spare frame time has prepared it. Until then the one before
    it plays on, if that still fits."""

    def __init__(self, app: App, make: Callable[[Size], Demo], rim: Colour) -> None:
        self.area = pygame.Rect(0, 0, 0, 0)
        self.demo: Demo | None = None
        self._app = app
        self._make = make
        self._rim = rim
        self._radius = 0
        self._made_for: object = None
        self._job: Job | None = None
        self._age = 0.0
        self._drawn: Demo | None = None
        """The demo, once it has been drawn with the shutter right up."""

    @property
    def moving(self) -> bool:
        return self.demo is not None and not (
            isinstance(self.demo, Still) and self._drawn is self.demo
        )

    def place(self, area: pygame.Rect, radius: int) -> None:
        self.area, self._radius = area, radius
        if self._made_for != (area.size, scale()):
            self._made_for, self.demo = (area.size, scale()), None
            self.show(self._make)

    def show(self, make: Callable[[Size], Demo]) -> None:
        self.close()
        self._make = make
        if self.area:
            self._job = self._app.jobs.start(self._load(again=bool(self._job)), urgent=True)

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def step(self) -> None:
        if self.demo:
            self.demo.step()
            self._age += OPENING_SECONDS if self._app.settings.calm else STEP

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        if not self.demo:
            draw_panel(screen, self.area, INK, self._radius)
            return
        picture = screen.subsurface(self.area)
        self.demo.draw(picture, blend)
        shut = round(picture.height * (1 - ease_out(self._age / OPENING_SECONDS)))
        picture.fill(INK, (0, 0, picture.width, shut))
        round_corners(screen, self.area, self._rim, self._radius)
        self._drawn = None if shut else self.demo

    def _load(self, *, again: bool) -> Iterator[object]:
        yield None
        if again:
            gc.collect()  # Earlier demos hold their backdrops in reference cycles.
        demo = self._make(self.area.size)
        yield None
        yield from demo.prepare()
        self.demo = demo


class Gallery(Screen):
    """A screen with showcases, which are all that is drawn while the rest stands still."""

    showcases: Sequence[Showcase] = ()
    _frames = 0
    _cost = 0.0

    def leave(self) -> None:
        for showcase in self.showcases:
            showcase.close()

    def step(self, controls: Controls) -> None:
        for showcase in self.showcases:
            showcase.step()
        super().step(controls)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        super().draw(screen, blend)
        for showcase in self.showcases:
            showcase.draw(screen, blend)

    def animate(self, screen: pygame.Surface, blend: float) -> Sequence[pygame.Rect]:
        """On a slow device the showcases take turns, so that the screen itself keeps up."""
        showcases = [showcase for showcase in self.showcases if showcase.moving]
        if showcases and self._cost * len(showcases) > DEMO_BUDGET:
            self._frames += 1
            showcases = [showcases[self._frames % len(showcases)]]
        began = perf_counter()
        for showcase in showcases:
            showcase.draw(screen, blend)
        cost = min((perf_counter() - began) / max(1, len(showcases)), DEMO_BUDGET)
        self._cost = lerp(self._cost, cost, 0.05)
        return [showcase.area for showcase in showcases]
