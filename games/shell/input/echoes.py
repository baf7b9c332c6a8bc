"""Presses that were meant for the screen before: a double click's second half, or mashing."""

from collections.abc import Hashable
from math import inf

GAP = 0.5
"""Seconds within which one press carries on from another. It is the usual double-click time."""


class Echoes:
    """A run of one press that began before a screen was shown does not act on it.

    An ordinary screen stops minding after `GAP`, so that play can be mashed from its start. A wary
    one takes nothing at all for that long, and then minds for as long as the run goes on.
    """

    def __init__(self) -> None:
        self._now = 0.0
        self._shown = -inf
        self._wary = False
        self._latest: dict[Hashable, float] = {}
        self._runs: dict[Hashable, float] = {}

    def advance(self, seconds: float) -> None:
        self._now += seconds

    def start_scene(self, *, wary: bool) -> None:
        self._shown, self._wary, self._runs = self._now, wary, dict(self._latest)

    def would_echo(self, press: Hashable, *, repeatable: bool = False) -> bool:
        """A `repeatable` press, such as Escape or an arrow, is often meant twice in a row."""
        fresh = self._now - self._shown < GAP
        running = self._now - self._runs.get(press, -inf) < GAP
        return fresh or running if self._wary else fresh and running and not repeatable

    def is_echo(self, press: Hashable, *, repeatable: bool = False) -> bool:
        echo = self.would_echo(press, repeatable=repeatable)
        self._latest[press] = self._now
        if echo:
            self._runs[press] = self._now
        return echo
