"""A slow-motion replay in a frame, which any new press skips."""

from collections.abc import Callable

import pygame

from games.shell.app import App
from games.shell.draw.ease import ease_out
from games.shell.draw.palette import CORAL, INK, MIST, SUN
from games.shell.draw.text import write
from games.shell.draw.viewport import px
from games.shell.input.controls import Controls
from games.shell.scene import Scene

PACE = 0.45
BAR = 32
"""Units."""
SLIDE_STEPS = 8
LINGER_STEPS = 8


class Replay(Scene):
    wary = real_time = True
    depth = 0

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

    def elapse(self, seconds: float) -> float:
        return seconds * PACE

    def interrupt(self) -> None:
        self._close()
        self.app.interrupt()

    def back(self) -> None:
        self.interrupt()

    def step(self, controls: Controls) -> None:
        self._steps += 1
        self._lingered += not self._advance()
        if controls.presses or controls.began or self._lingered > LINGER_STEPS:
            self._close()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._paint(screen, 1.0 if self._lingered else blend)
        viewport, shown = self.app.viewport, ease_out((self._steps + blend) / SLIDE_STEPS)
        safe, size = viewport.safe.inflate(-px(36), 0), px(18)
        full = screen.height - safe.bottom + px(BAR) * (1 + viewport.upright)
        top = screen.height - round(full * shown)
        screen.fill(INK, (0, top, screen.width, full))
        pygame.draw.rect(screen, INK, screen.get_rect(), 1 + px(5 * shown))
        y = top + px(BAR / 2)
        room = safe.width if viewport.upright else safe.width - px(330)
        write(screen, self._caption, (safe.centerx, y), size, SUN, width=room)
        y += px(BAR - 6) * viewport.upright
        pygame.draw.aacircle(screen, CORAL, (safe.left + px(5), y), px(5))
        write(screen, "Replay", (safe.left + px(17), y), size, anchor="midleft")
        skip = "Tap to skip" if self.app.controls.device == "touch" else "Press anything to skip"
        write(screen, skip, (safe.right, y), px(14), MIST, anchor="midright")

    def _close(self) -> None:
        self.app.pop()
        self._end()
