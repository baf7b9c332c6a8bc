"""The hint that is on show: found in spare time, and kept true as the flight goes on or back."""

from collections.abc import Callable, Iterator

from games.shell.jobs import Job, Jobs
from games.shell.status import times
from games.space.players.hints import Tip, find_tip
from games.space.players.solver import Route
from games.space.rules.events import Beat
from games.space.rules.flight import Flight


class Adviser:
    def __init__(self, flight: Flight, jobs: Jobs) -> None:
        self.advice = ""
        self.beats: tuple[Beat, ...] = ()
        """What is left of the hint's route."""
        self._flight, self._jobs = flight, jobs
        self._tip: Tip | None = None
        self._thinking: Job | None = None

    def ask(self, best: Route, found: Callable[[], None]) -> None:
        def think() -> Iterator[None]:
            self._tip = yield from find_tip(self._flight, best)
            self._thinking, self._flight.hinted = None, True
            self.follow(advanced=False)
            found()

        self.drop()
        self._thinking = self._jobs.start(think())

    def follow(self, *, advanced: bool) -> None:
        """The flight has changed. A hint ends when its route is flown, left, or undone past."""
        undos, beats = self._tip.follow(self._flight) if self._tip else (0, ())
        if not beats or (advanced and undos):
            self.drop()
        else:
            first = f"undo {times(undos)}, then " if undos else ""
            self.advice = f"Hint: {first}follow the gold marks."
            self.beats = beats

    def drop(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._tip, self._thinking, self.beats, self.advice = None, None, (), ""
