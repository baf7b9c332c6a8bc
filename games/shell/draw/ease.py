"""Easing: curves from 0 to 1, which hold still outside that range, and a spring."""

from games.shell.steps import STEP, clamp


def ease_out(part: float) -> float:
    return 1 - (1 - clamp(part, 0, 1)) ** 3


def ease_in_out(part: float) -> float:
    part = clamp(part, 0, 1)
    return part * part * (3 - 2 * part)


def overshoot(part: float) -> float:
    """Goes a tenth too far, then settles: for things that pop into view."""
    left = clamp(part, 0, 1) - 1
    return 1 + left * left * (2.7 * left + 1.7)


class Spring:
    """A value that wobbles back to 0 after a kick: squash, recoil, a score that jumps."""

    def __init__(self, *, stiffness: float = 420, damping: float = 16) -> None:
        self.value = 0.0
        self._speed = 0.0
        self._stiffness = stiffness
        self._damping = damping

    def kick(self, value: float) -> None:
        self.value, self._speed = value, 0.0

    def step(self) -> None:
        self._speed -= (self._stiffness * self.value + self._damping * self._speed) * STEP
        self.value += self._speed * STEP
        if abs(self.value) < 0.002 and abs(self._speed) < 0.05:
            self.kick(0.0)
