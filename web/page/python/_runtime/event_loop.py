"""asyncio's own event loop, run for one iteration a frame."""

import time
from asyncio import runners
from asyncio.base_events import BaseEventLoop
from asyncio.events import (
    AbstractEventLoop,
    BaseDefaultEventLoopPolicy,
    _set_running_loop,
    set_event_loop_policy,
)
from asyncio.futures import Future
from asyncio.tasks import Task, _enter_task, _leave_task, all_tasks, ensure_future, gather
from collections.abc import Callable, Coroutine, Generator
from contextvars import Context
from typing import Any

from _browser import apply

from _runtime import frames

Steps = Generator[None, None, Any]
THREAD_POLL_SECONDS = 0.004


class _NoSockets:
    """Stands in for the selector. In the main thread it never waits: it looks once a frame."""

    def select(self, timeout: float | None) -> list[object]:
        if timeout != 0 and not frames.is_main_thread():
            time.sleep(min(timeout or THREAD_POLL_SECONDS, THREAD_POLL_SECONDS))
        return []


class _Loop(BaseEventLoop):
    def __init__(self) -> None:
        super().__init__()
        self._selector = _NoSockets()

    def _process_events(self, events: object) -> None:
        pass

    def _write_to_self(self) -> None:
        pass


class _Policy(BaseDefaultEventLoopPolicy):
    """The main thread has one loop, so an app that asks for a new one there gets that."""

    main_loop: Callable[[], AbstractEventLoop]

    def new_event_loop(self) -> AbstractEventLoop:
        return self.main_loop() if frames.is_main_thread() else _Loop()

    def get_event_loop(self) -> AbstractEventLoop:
        return self.main_loop() if frames.is_main_thread() else super().get_event_loop()


POLICY = _Policy()  # type: ignore[abstract]
set_event_loop_policy(POLICY)
run_in_thread = runners.run


class _Adopted(Coroutine[Any, Any, Any]):
    """A coroutine that became a task during a turn. The task first gets that turn's outcome."""

    def __init__(self, job: Coroutine[Any, Any, Any]) -> None:
        self.job = job
        self.outcomes: list[object] = []

    def send(self, value: object) -> object:
        if not self.outcomes:
            return self.job.send(value)
        outcome = self.outcomes.pop()
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome

    def throw(self, *error: Any) -> object:
        self.outcomes.clear()
        return self.job.throw(*error)

    def close(self) -> None:
        self.job.close()

    def __await__(self) -> Generator[Any, None, Any]:
        return self.job.__await__()


class FrameLoop(_Loop):
    """The main thread's. It counts as always running, so a script may start tasks, as in pygbag."""

    def __init__(self) -> None:
        super().__init__()
        self._watched: list[Future[Any]] = []
        self._stopping = False
        _set_running_loop(self)

    def adopt(self, job: Coroutine[Any, Any, Any], context: Context, *, mid_turn: bool) -> None:
        self._adopted = _Adopted(job)
        self.adopted_task = Task(self._adopted, loop=self, context=context)
        if mid_turn:
            _enter_task(self, self.adopted_task)

    def end_adopted_turn(self, outcome: object) -> None:
        self._adopted.outcomes.append(outcome)
        _leave_task(self, self.adopted_task)

    def watch(self, awaitable: Any) -> None:
        """Start a task that no one awaits. An error in it ends the app."""
        self._watched.append(ensure_future(awaitable, loop=self))

    def _until(self, is_done: Callable[[], object]) -> Steps:
        while not is_done():
            frames.take_turn(self._run_once)  # type: ignore[attr-defined]
            for future in [future for future in self._watched if future.done()]:
                self._watched.remove(future)
                if not future.cancelled():
                    future.result()
            if not is_done():
                yield

    def until_done(self, awaitable: Any) -> Steps:
        future = ensure_future(awaitable, loop=self)
        yield from self._until(future.done)
        return future.result()

    def until_stopped(self) -> Steps:
        yield from self._until(lambda: self._stopping)
        self._stopping = False

    def until_idle(self) -> Steps:
        waiting = vars(self)
        return self._until(
            lambda: not (waiting["_ready"] or waiting["_scheduled"] or all_tasks(self))
        )

    def until_watched_are_done(self) -> Steps:
        return self._until(lambda: not self._watched)

    def cancel_the_rest(self) -> Steps:
        if rest := all_tasks(self):
            for task in rest:
                task.cancel()
            yield from self.until_done(gather(*rest, return_exceptions=True))

    def steps_of(self, function: object) -> Callable[..., Steps] | None:
        if function == self.run_until_complete:
            return self.until_done
        return self.until_stopped if function == self.run_forever else None

    def run_until_complete(self, future: Any) -> Any:
        return self.watch(future) if frames.stepping else frames.wait_for(self.until_done(future))

    def run_forever(self) -> None:
        if not frames.stepping:
            frames.wait_for(self.until_stopped())

    def is_running(self) -> bool:
        return True

    def close(self) -> None:
        pass

    def run_in_executor(self, executor: Any, func: Any, *args: object) -> Any:
        """A browser without JSPI has no threads, so there the function runs in the next frame."""
        if apply("canSuspend"):
            return super().run_in_executor(executor, func, *args)

        async def call() -> object:
            return func(*args)

        return self.create_task(call())
