"""A slow-motion replay in a frame, which any press skips."""

from collections.abc import Callable

import pygame

from games.shell.app import App
from games.shell.draw.art import HEIGHT, WIDTH
from games.shell.draw.ease import ease_out
from games.shell.draw.palette import CORAL, INK, MIST, SUN
from games.shell.draw.text import write
from games.shell.input.controls import Controls
from games.shell.scene import Scene

PACE = 0.45
BAR = 48
SLIDE_STEPS = 8
LINGER_STEPS = 8
DEAF_STEPS = 6
"""A press meant for the last moment of play must not skip its replay."""


class Replay(Scene):
    def __init__(
        self,
        app: App,
        caption: str,
        advance: Callable[[], bool],
        paint: Callable[[pygame.Surface, float], None],
        end: Callable[[], None],
    ) -> None:
        """`advance` moves on one recorded step, and is False when there are no more."""
        super().__init__(app)
        self._caption = caption
        self._advance = advance
        self._paint = paint
        self._end = end
        self._steps = 0
        self._lingered = 0

    @property
    def pace(self) -> float:
        return PACE

    def interrupt(self) -> None:
        self._close()
        self.app.scene.interrupt()

    def step(self, controls: Controls) -> None:
        self._steps += 1
        self._lingered += not self._advance()
        skipped = self._steps > DEAF_STEPS and (controls.presses or controls.began)
        if skipped or self._lingered > LINGER_STEPS:
            self._close()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._paint(screen, 1.0 if self._lingered else blend)
        bar = round(BAR * ease_out((self._steps + blend) / SLIDE_STEPS))
        screen.fill(INK, (0, HEIGHT - bar, WIDTH, bar))
        pygame.draw.rect(screen, INK, screen.get_rect(), 1 + bar // 6)
        y = HEIGHT - bar + BAR // 2
        pygame.draw.aacircle(screen, CORAL, (44, y), 8)
        write(screen, "Replay", (62, y), 28, anchor="midleft")
        write(screen, self._caption, (WIDTH // 2, y), 28, SUN, width=WIDTH // 2)
        skip = "Tap to skip" if self.app.controls.device == "touch" else "Press anything to skip"
        write(screen, skip, (WIDTH - 36, y), 22, MIST, anchor="midright")

    def _close(self) -> None:
        self.app.pop()
        self._end()
