"""How many pixels the window is drawn with: the display's own, or fewer on a slow device."""

import math

import pygame

from games.host.base import Host, Window
from games.shell.draw.viewport import Viewport, set_scale, unit_for
from games.shell.steps import STEP

MOST_PIXELS = 2560 * 1440
PLAIN_PIXELS = 1280 * 720
"""A window is never drawn with fewer than these, or than its CSS pixels if those are fewer."""
SMALLEST_SIDE = 120
"""CSS pixels. A frame that is hidden has none at all."""
SAMPLE = 40
"""Frames that are judged together."""
TOO_SLOW, COMFORTABLE = 0.6 * STEP, 0.4 * STEP
"""Seconds of work in a frame. The rest is for the browser, for sound and for the odd slow frame."""


class Display:
    def __init__(self, host: Host) -> None:
        self.viewport = Viewport((0, 0))
        self.scale = 1.0
        self.most_pixels: float = MOST_PIXELS
        self.fixed = False
        self._host = host
        self._fitted: object = None
        self._costs: list[float] = []

    def fit(self) -> bool:
        """Follow the window. True if that has changed the viewport.

        The old picture is stretched over the new screen, to stand in until there is a new one.
        """
        host, wanted = self._host, (self._host.window(), self.most_pixels, self.fixed)
        before = self.viewport, self.scale
        if wanted != self._fitted:
            self._fitted = wanted
            self.viewport, self.scale = measure(*wanted[:2])
            if self.fixed:
                self.viewport, self.scale = Viewport((1280, 720)), 1.5
        set_scale(self.scale)
        if before == (self.viewport, self.scale):
            return False
        self._costs.clear()
        old = pygame.transform.scale_by(host.screen, 0.5)
        host.resize(self.viewport.size)
        if old.width:
            pygame.transform.scale(old, self.viewport.size, host.screen)
            host.present()
        return True

    def time_frame(self, seconds: float) -> None:
        """Step down when a quarter of the frames take too long, by as much as they need."""
        self._costs.append(seconds)
        if len(self._costs) == SAMPLE:
            cost, (width, height) = sorted(self._costs)[SAMPLE * 3 // 4], self.viewport.size
            self._costs.clear()
            pixels = width * height * max(COMFORTABLE / cost, 1 / 4) if cost > TOO_SLOW else None
            if pixels and measure(self._host.window(), pixels)[0] != self.viewport:
                self.most_pixels = pixels


def measure(window: Window, most_pixels: float) -> tuple[Viewport, float]:
    """The viewport for a window, and the pixels in a unit."""
    left, top, right, bottom = window.insets
    width = max(window.width, SMALLEST_SIDE + left + right)
    height = max(window.height, SMALLEST_SIDE + top + bottom)
    area = width * height
    ratio = min(window.ratio, math.sqrt(max(most_pixels, min(area, PLAIN_PIXELS)) / area))
    left, top, right, bottom = (math.ceil(side * ratio) for side in window.insets)
    viewport = Viewport((round(width * ratio), round(height * ratio)), (left, top, right, bottom))
    safe = viewport.safe
    return viewport, ratio * unit_for(safe.width / ratio, safe.height / ratio)
