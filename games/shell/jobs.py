"""Long work, cut into slices that run in a frame's spare time."""

from collections import deque
from collections.abc import Iterable
from time import perf_counter

Work = Iterable[object]
"""Usually a generator that yields about every half millisecond."""
URGENT_SECONDS = 0.01
"""What urgent work gets of every frame, even if that makes the frame late."""


class Job:
    def __init__(self, work: Work) -> None:
        self.done = False
        self._slices = iter(work)

    def cancel(self) -> None:
        """It lets go of all that it was working on."""
        self.done, self._slices = True, iter(())

    def run_until(self, deadline: float) -> None:
        """One slice at least, so that even a slow machine gets there."""
        while not self.done:
            if next(self._slices, self) is self:
                self.done = True
            if perf_counter() >= deadline:
                return


class Jobs:
    """Takes turns, so that a long job does not hold up a short one."""

    def __init__(self) -> None:
        self._urgent: deque[Job] = deque()
        self._waiting: deque[Job] = deque()

    @property
    def has_urgent(self) -> bool:
        return bool(self._urgent)

    def start(self, work: Work, *, urgent: bool = False) -> Job:
        """Urgent work leaves a gap on the screen until it is done. It runs first, in order."""
        job = Job(work)
        if urgent:
            self._urgent.append(job)
        else:
            self._waiting.appendleft(job)
        return job

    def run_until(self, deadline: float) -> None:
        while self._urgent:
            self._urgent[0].run_until(max(deadline, perf_counter() + URGENT_SECONDS))
            if not self._urgent[0].done:
                break
            self._urgent.popleft()
            if perf_counter() >= deadline:
                break
        while self._waiting:
            job = self._waiting.popleft()
            job.run_until(deadline)
            if not job.done:
                self._waiting.append(job)
                return
            if perf_counter() >= deadline:
                return
