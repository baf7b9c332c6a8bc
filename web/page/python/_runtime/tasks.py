"""Runs the app's coroutines, one turn a frame.

Most games only call `asyncio.run` and `asyncio.sleep`, and stepping that one coroutine takes a
few lines. The real event loop is large, so it takes over only once the app uses more of asyncio.

The build makes the script a coroutine, so that its lines keep their order without JSPI too.
"""

import sys
from _contextvars import copy_context
from time import monotonic

from _runtime import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine, Generator, Iterator
    from contextvars import Context
    from typing import Any

    from _runtime.event_loop import FrameLoop
    from _runtime.frames import Steps

    Job = Coroutine[Any, Any, Any]

_loop: "FrameLoop | None" = None
_alone: "tuple[Job, Context] | None" = None  # the coroutine that is being stepped without the loop


class _NextFrame:
    def __await__(self) -> "Generator[None, None, None]":
        yield


async def sleep(delay: float, result: "Any" = None) -> "Any":
    """Wait for the next frame, or for the first one after `delay` seconds."""
    end = monotonic() + delay
    await _NextFrame()
    while delay > 0 and monotonic() < end:
        await _NextFrame()
    return result


def _loops() -> "Any":
    from _runtime import event_loop as loops

    loops.POLICY.main_loop = event_loop
    return loops


def event_loop() -> "FrameLoop":
    """The real event loop. The first call hands it the coroutine, even in the middle of a turn."""
    global _loop
    if _loop is None:
        _loop = _loops().FrameLoop()
        if _alone:
            _loop.adopt(*_alone, mid_turn=frames.stepping)
    return _loop


def _run_job(job: "Job") -> "Steps":
    global _alone
    if _loop or "asyncio.events" in sys.modules:
        loop = event_loop()
        return (yield from loop.until_done(loop.create_task(job)))
    context = copy_context()
    _alone = job, context
    try:
        while not _loop:
            try:
                outcome = frames.take_turn(context.run, job.send, None)
            except BaseException as end:
                if not _loop:
                    if isinstance(end, StopIteration):
                        return end.value
                    raise
                outcome = end
            if _loop:
                _loop.end_adopted_turn(outcome)
            yield
    finally:
        _alone = None
    return (yield from _loop.until_done(_loop.adopted_task))


def run_steps(main: "Job", *, debug: object = None, loop_factory: object = None) -> "Steps":
    try:
        result = yield from _run_job(main)
    except BaseException:
        if _loop:
            yield from _loop.cancel_the_rest()
        raise
    if _loop:
        yield from _loop.until_watched_are_done()
        yield from _loop.cancel_the_rest()
    return result


def run(main: "Job", **options: "Any") -> "Any":
    """`asyncio.run`. From inside a coroutine it starts a task and returns, as under pygbag."""
    if not hasattr(main, "send"):
        raise ValueError(f"a coroutine was expected, got {main!r}")
    if not frames.is_main_thread():
        return _loops().run_in_thread(main, **options)
    if frames.stepping:
        return event_loop().watch(main)
    return frames.wait_for(run_steps(main, **options))


def finish() -> "Iterator[None]":
    """After the script's last line: what it postponed, and the tasks that it started."""
    yield from frames.run_postponed()
    if _loop:
        yield from _loop.until_idle()


class _AtTopLevel:
    """A call of `asyncio.run` or its kin, which the script hands to `run_script` by awaiting it."""

    def __init__(self, steps: "Steps") -> None:
        self.steps = steps

    def __await__(self) -> "Generator[_AtTopLevel, None, Any]":
        yield self
        return self.result

    result: object = None


def _defer(function: "Any") -> "Any":
    steps = run_steps if function is run else _loop and _loop.steps_of(function)
    return (
        (lambda *values, **options: _AtTopLevel(steps(*values, **options))) if steps else function
    )


async def _settle(result: object) -> object:
    return await result if isinstance(result, _AtTopLevel) else result


# The build turns the script's `X.run(...)` into `await __settle__(__defer__(X.run)(...))`.
BUILT_INS = {"__defer__": _defer, "__settle__": _settle}


def run_script(script: "Job", *, has_own_awaits: bool) -> "Iterator[None]":
    """A script with awaits of its own is a job like any other, inside which `run` starts a task."""
    if has_own_awaits:
        yield from _run_job(script)
        return
    error = None
    while True:
        try:
            call = script.throw(error) if error else script.send(None)
        except StopIteration:
            return
        try:
            call.result, error = (yield from call.steps), None
        except BaseException as raised:
            error = raised
