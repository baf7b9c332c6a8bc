"""A run's path, small enough for a link. It holds places and not inputs, so it outlives changes
to the rules. Knows no display."""

from bisect import bisect_right
from heapq import heappop, heappush
from itertools import pairwise

from games.shell.steps import clamp, lerp

MOST_BYTES = 900
STRIDE = 3
"""Steps from one sample to the next."""
TOP = 255
"""The largest coordinate, and the most samples from one corner of the path to the next."""
MOST_SAMPLES = TOP * (MOST_BYTES // 3 - 1) // 2
"""Half an hour. The ghost of a longer run ends there."""

Place = tuple[float, float]
"""Each from 0 to 1, across the game's field."""


class Recorder:
    def __init__(self) -> None:
        self._samples: list[Place] = []
        self._steps = 0

    def add(self, x: float, y: float) -> None:
        """Call this after every step."""
        if self._steps % STRIDE == 0 and len(self._samples) < MOST_SAMPLES:
            self._samples.append((clamp(x, 0, 1) * TOP, clamp(y, 0, 1) * TOP))
        self._steps += 1

    def pack(self, most: int = MOST_BYTES) -> bytes:
        """Three bytes a corner: samples since the last, x and y. Corners go where a straight
        path would be furthest off, until the bytes run out or the path is exact."""
        samples = self._samples[: TOP * (most // 3 - 1)]
        if not samples:
            return b""
        corners = sorted({*range(0, len(samples), TOP), len(samples) - 1})
        spans = sorted(_worst(samples, start, end) for start, end in pairwise(corners))
        while spans and spans[0][0] < -1 and len(corners) < most // 3:
            _, start, corner, end = heappop(spans)
            corners.append(corner)
            heappush(spans, _worst(samples, start, corner))
            heappush(spans, _worst(samples, corner, end))
        return b"".join(
            bytes((at - last, round(samples[at][0]), round(samples[at][1])))
            for last, at in pairwise([0, *sorted(corners)])
        )


class Ghost:
    """Any bytes make a path."""

    def __init__(self, packed: bytes) -> None:
        self._steps: list[int] = []
        self._places: list[Place] = []
        for gap, x, y in zip(packed[::3], packed[1::3], packed[2::3], strict=False):
            self._steps.append(self._steps[-1] + gap * STRIDE if self._steps else 0)
            self._places.append((x / TOP, y / TOP))

    def at(self, step: float) -> Place | None:
        """Where it was after this step, the first being 0. None once its run has ended."""
        later = bisect_right(self._steps, max(step, 0))
        if later == len(self._steps):
            return None
        start, end = self._steps[later - 1 : later + 1]
        (from_x, from_y), (x, y) = self._places[later - 1 : later + 1]
        part = (max(step, 0) - start) / (end - start)
        return lerp(from_x, x, part), lerp(from_y, y, part)


def _worst(samples: list[Place], start: int, end: int) -> tuple[float, int, int, int]:
    """The sample that a straight path misses by most, after minus that distance."""
    (from_x, from_y), (to_x, to_y) = samples[start], samples[end]
    speed_x, speed_y = (to_x - from_x) / (end - start), (to_y - from_y) / (end - start)
    misses = [
        abs(x - from_x - speed_x * at) + abs(y - from_y - speed_y * at)
        for at, (x, y) in enumerate(samples[start:end])
    ]
    miss = max(misses)
    return -miss, start, start + misses.index(miss), end
