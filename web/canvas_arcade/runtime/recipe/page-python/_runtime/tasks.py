"""Runs the app's coroutines, one turn a frame.

Most games only call `asyncio.run` and `asyncio.sleep`, and stepping that one coroutine takes a
few lines. The real event loop is large, so it takes over only once the app uses more of asyncio.
"""

import sys
from _contextvars import copy_context
from time import monotonic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine, Generator
    from typing import Any

    from _runtime.event_loop import FrameLoop

    Job = Coroutine[Any, Any, Any]

_context = copy_context()
_only_job: "Job | None" = None
_loop: "FrameLoop | None" = None
_stepping = False
_started = False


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


def run(main: "Job", *, debug: "bool | None" = None) -> None:
    """Start `main` at the next frame, and return at once, as pygbag does."""
    global _only_job
    if not hasattr(main, "send"):
        raise ValueError(f"a coroutine was expected, got {main!r}")
    if _only_job is None and _loop is None:
        _only_job = main
    else:
        event_loop().run_until_complete(main)


def event_loop() -> "FrameLoop":
    """The real event loop. The first call hands it the coroutine, even in the middle of a turn."""
    global _loop
    if _loop is None:
        from _runtime.event_loop import FrameLoop

        _loop = FrameLoop()
        if _only_job is not None:
            _loop.adopt(_only_job, _context, mid_turn=_stepping)
    return _loop


def has_work() -> bool:
    return _only_job is not None if _loop is None else _loop.has_work()


def is_waiting_to_start() -> bool:
    """Whether main.py has called `asyncio.run` and is now running the lines after it."""
    return not _started and has_work()


def step() -> bool:
    """Give every task one turn, and say whether any is left."""
    global _started
    _started = True
    if _loop is not None or "asyncio.events" in sys.modules:
        event_loop().run_frame()
    elif _only_job is not None:
        _step_only_job(_only_job)
    return has_work()


def _step_only_job(job: "Job") -> None:
    global _only_job, _stepping
    _stepping = True
    outcome: object
    try:
        outcome = _context.run(job.send, None)
    except StopIteration as stop:
        _only_job, outcome = None, stop
    finally:
        _stepping = False
    if _loop is not None:
        _loop.end_adopted_turn(outcome)
