"""How many pixels the window is drawn with: the display's own, or fewer on a slow device."""

import math
from typing import NamedTuple

import pygame

from games.host.base import Host, Window
from games.shell.draw.cache import ART, BUDGET, DENSE_BUDGET
from games.shell.draw.viewport import DENSE, Viewport, set_scale, unit_for
from games.shell.steps import clamp

MOST_PIXELS = 2560 * 1440
PLAIN_PIXELS = 1280 * 720
"""A window is never drawn with fewer than these, or than its CSS pixels if those are fewer."""
SMALLEST_SIDE = 120
"""CSS pixels. A frame that is hidden has none at all."""
SAMPLE, LONG_SAMPLE = 24, 72
"""Frames that are judged together: at first, and after a step down."""
COMFORTABLE, TOO_SLOW, STILL_TOO_SLOW = 0.35, 0.6, 0.8
"""Parts of a frame's time. The rest is for the browser, for sound and for the odd slow frame. A
step down is itself a stall, so the first is taken early and a second only if frames are lost."""
LEAST_FOR_PIXELS = 0.15
"""The part that pixels may always take: with fewer, sharpness is lost and little is won."""
WORTH_A_STEP = 0.75
"""Of its pixels, the most that a scene keeps in stepping down: it must draw all its art anew."""


class Load(NamedTuple):
    """Parts of a frame's time."""

    whole: float
    fixed: float
    """What fewer pixels would leave as it is."""


class Display:
    """Each kind of scene has its own limit, so a puzzle stays sharp where a chase cannot."""

    def __init__(self, host: Host) -> None:
        self.viewport = Viewport((0, 0))
        self.scale = 1.0
        self._host = host
        self._kind: object = None
        self._limits: dict[object, float] = {}
        self._fitted: object = None
        self._loads: list[Load] = []
        self._load: Load | None = None
        """Of the last sample."""
        self.strained = False
        """The device is, or has been, too slow for this kind of scene."""

    def start(self, kind: object) -> None:
        """A new scene. If the last one had time to spare, its kind gets more pixels next time."""
        if self._kind in self._limits and self._load and self._load.whole < COMFORTABLE * 3 / 4:
            pixels = math.prod(self.viewport.size) * _affordable(self._load)
            self._limits[self._kind] = pixels
            if pixels >= MOST_PIXELS:
                del self._limits[self._kind]
        self._kind, self._loads, self._load = kind, [], None
        self.strained = kind in self._limits

    def fit(self) -> bool:
        """Follow the window. True if that has changed the viewport.

        The old picture is stretched over the new screen, to stand in until there is a new one.
        """
        host = self._host
        wanted = host.window(), self._limits.get(self._kind, MOST_PIXELS)
        before = self.viewport, self.scale
        if wanted != self._fitted:
            self._fitted = wanted
            self.viewport, self.scale = measure(*wanted)
        set_scale(self.scale, self.viewport.size[0] / max(wanted[0].width, SMALLEST_SIDE))
        ART.budget = DENSE_BUDGET if wanted[0].ratio >= DENSE else BUDGET  # even when stepped down
        if before == (self.viewport, self.scale):
            return False
        self._loads, self._load = [], None
        old = pygame.transform.scale_by(host.screen, 1 / 3)
        host.resize(self.viewport.size)
        if old.width:
            pygame.transform.scale(old, self.viewport.size, host.screen)
            host.present()
        return True

    def time_frame(self, load: Load) -> None:
        """Step down when a quarter of the frames take too long, and only as far as that helps."""
        self._loads.append(load)
        count, most = SAMPLE, TOO_SLOW
        if self._kind in self._limits:
            count, most = LONG_SAMPLE, STILL_TOO_SLOW
        if len(self._loads) < count:
            return
        wholes, fixed = map(sorted, zip(*self._loads, strict=True))
        self._load, self._loads = Load(wholes[count * 3 // 4], fixed[count * 3 // 4]), []
        if self._load.whole > most:
            self.strained = True
            if (part := _affordable(self._load)) <= WORTH_A_STEP:
                self._limits[self._kind] = math.prod(self.viewport.size) * part


def _affordable(load: Load) -> float:
    """How many times as many pixels would be comfortable."""
    room = max(COMFORTABLE - load.fixed, LEAST_FOR_PIXELS)
    return clamp(room / max(load.whole - load.fixed, 0.01), 1 / 4, 4)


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
