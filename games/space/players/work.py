"""Work that pauses often, so that it can be spread over frames."""

from collections.abc import Generator
from typing import Generic, TypeVar

Result = TypeVar("Result")
Task = Generator[None, None, Result]


class Order(Generic[Result]):
    """Work that any number of callers share, such as a board that is made ahead of need."""

    def __init__(self, work: Task[Result]) -> None:
        self._work = work
        self._results: list[Result] = []

    def fill(self) -> Task[Result]:
        """Carry on from wherever the work has got to."""
        while not self._results:
            try:
                next(self._work)
            except StopIteration as done:
                self._results.append(done.value)
            yield
        return self._results[0]


def finish(work: Task[Result]) -> Result:
    """Do all of some work at once."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: Result = done.value
        return result
