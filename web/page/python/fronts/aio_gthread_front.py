"""pygbag's `aio.gthread`. Once it is imported, a thread's target may be a generator or a coroutine.

Such a thread is a task, which works in every browser. Any other is an ordinary thread.
"""

import threading
from collections.abc import Coroutine, Generator
from inspect import iscoroutinefunction, isgeneratorfunction
from typing import Any

from _runtime.tasks import event_loop, sleep


class Thread(threading.Thread):
    _target: Any
    _args: Any
    _kwargs: Any
    _task: Any = None

    def start(self) -> Any:
        target = getattr(self._target, "run", self._target) or self.run
        if iscoroutinefunction(target) or isgeneratorfunction(target):
            self._task = event_loop().create_task(_step(target(*self._args, **self._kwargs)))
        else:
            super().start()
        return self

    def is_alive(self) -> bool:
        return not self._task.done() if self._task else super().is_alive()


async def _step(job: Coroutine[Any, Any, Any] | Generator[Any, Any, Any]) -> None:
    if isinstance(job, Coroutine):
        await job
    else:
        for _ in job:
            await sleep(0)


def __getattr__(name: str) -> object:
    return getattr(threading, name)


vars(threading)["Thread"] = Thread
