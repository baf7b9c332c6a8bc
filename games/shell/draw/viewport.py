"""The screen's size and shape, and the unit in which text, buttons and margins are measured.

Everything is laid out and drawn in pixels. A unit is a CSS pixel on a phone, and more in a large
window, so that `px(44)` suits a finger and `px(12)` can be read on any screen.
"""

from typing import NamedTuple

import pygame

from games.host.base import Insets
from games.shell.draw.cache import ART

LEAST_UPRIGHT, LEAST_SIDEWAYS = (360, 560), (640, 320)
"""Units that the safe area always has."""
ROOMY = 480
"""Units on the shorter side, past which units grow with the window."""
TARGET = 44
"""Units across the smallest thing that can be pressed."""
DENSE = 2.5
"""Pixels in a CSS pixel, from which single ones cannot be seen."""

_scale = _ratio = 1.0


class Viewport(NamedTuple):
    """A surface to fill, in pixels."""

    size: tuple[int, int]
    insets: Insets = (0, 0, 0, 0)

    @property
    def area(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.size)

    @property
    def safe(self) -> pygame.Rect:
        """The part that no notch, rounded corner or home bar covers."""
        (width, height), (left, top, right, bottom) = self.size, self.insets
        return pygame.Rect(left, top, width - left - right, height - top - bottom)

    @property
    def upright(self) -> bool:
        return self.safe.height > self.safe.width


def px(units: float) -> int:
    return round(units * _scale)


def scale() -> float:
    """Pixels in a unit: the zoom for a `Pen` that draws in units."""
    return _scale


def density() -> float:
    """Pixels in a CSS pixel."""
    return _ratio


def set_scale(pixels: float, ratio: float = 1) -> None:
    """Cached art is dropped at a change, so it may use `px` freely."""
    global _scale, _ratio
    if (pixels, ratio) != (_scale, _ratio):
        _scale, _ratio = pixels, ratio
        ART.clear()


def unit_for(width: float, height: float) -> float:
    """CSS pixels in a unit, for a safe area of this many CSS pixels."""
    least_width, least_height = LEAST_UPRIGHT if height > width else LEAST_SIDEWAYS
    return min(max(1, min(width, height) / ROOMY), width / least_width, height / least_height)
