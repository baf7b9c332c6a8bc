"""asyncio's own event loop, run for one iteration a frame."""

from asyncio.base_events import BaseEventLoop
from asyncio.events import (
    AbstractEventLoop,
    BaseDefaultEventLoopPolicy,
    _set_running_loop,
    get_running_loop,
    set_event_loop_policy,
)
from asyncio.tasks import Task, _enter_task, _leave_task, all_tasks, ensure_future
from collections.abc import Coroutine, Generator
from contextvars import Context
from typing import Any


class _NoSockets:
    """Stands in for the selector. It never waits, because the next frame is the next look."""

    def select(self, timeout: float | None) -> list[object]:
        return []


class _OneLoop(BaseDefaultEventLoopPolicy):
    """A page has one loop, so an app that asks for a new one gets that."""

    def new_event_loop(self) -> AbstractEventLoop:
        return get_running_loop()

    get_event_loop = new_event_loop


class _Adopted(Coroutine[Any, Any, Any]):
    """A coroutine that became a task during a turn. The task first gets that turn's outcome."""

    def __init__(self, job: Coroutine[Any, Any, Any]) -> None:
        self.job = job
        self.outcomes: list[object] = []

    def send(self, value: object) -> object:
        if not self.outcomes:
            return self.job.send(value)
        outcome = self.outcomes.pop()
        if isinstance(outcome, StopIteration):
            raise outcome
        return outcome

    def throw(self, *error: Any) -> object:
        self.outcomes.clear()
        return self.job.throw(*error)

    def close(self) -> None:
        self.job.close()

    def __await__(self) -> Generator[Any, None, Any]:
        return self.job.__await__()


class FrameLoop(BaseEventLoop):
    """Always running: the calls that would block until it stops return at once."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = _NoSockets()
        self._mains: list[Any] = []
        set_event_loop_policy(_OneLoop())  # type: ignore[abstract]
        _set_running_loop(self)

    def adopt(self, job: Coroutine[Any, Any, Any], context: Context, *, mid_turn: bool) -> None:
        self._adopted = _Adopted(job)
        self._adopted_task = Task(self._adopted, loop=self, context=context)
        self._mains.append(self._adopted_task)
        if mid_turn:
            _enter_task(self, self._adopted_task)

    def end_adopted_turn(self, outcome: object) -> None:
        self._adopted.outcomes.append(outcome)
        _leave_task(self, self._adopted_task)

    def run_frame(self) -> None:
        """One iteration. An error in a coroutine that was given to `asyncio.run` ends the app."""
        self._run_once()  # type: ignore[attr-defined]
        for main in [main for main in self._mains if main.done()]:
            self._mains.remove(main)
            if not main.cancelled():
                main.result()

    def has_work(self) -> bool:
        waiting = self._ready or self._scheduled  # type: ignore[attr-defined]
        return bool(self._mains or waiting or all_tasks(self))

    def run_until_complete(self, future: Any) -> Any:
        self._mains.append(ensure_future(future, loop=self))

    def run_forever(self) -> None:
        pass

    def is_running(self) -> bool:
        return True

    def close(self) -> None:
        pass

    def run_in_executor(self, executor: object, func: Any, *args: object) -> Any:
        """There are no threads, so the function runs in the next frame."""

        async def call() -> object:
            return func(*args)

        return self.create_task(call())

    def _process_events(self, events: object) -> None:
        pass

    def _write_to_self(self) -> None:
        pass
