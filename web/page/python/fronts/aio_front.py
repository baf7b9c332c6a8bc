"""`aio`, `pygbag` and `pygbag.aio`. Under pygbag each is `asyncio` with a few more names."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from time import time
from types import SimpleNamespace

from _runtime.tasks import event_loop

frame = 1 / 60
cross = SimpleNamespace(simulator=False)


def rtclock() -> int:
    return int(time() * 1000)


async def sleep_ms(ms: float = 0) -> None:
    await asyncio.sleep(ms / 1000)


def defer(
    fn: Callable[..., object],
    argv: Iterable[object] = (),
    kw: Mapping[str, object] | None = None,
    delay: float = 0,
) -> None:
    event_loop().call_later(delay / 1000, lambda: fn(*argv, **kw or {}))


def __getattr__(name: str) -> object:
    if name in ("aio", "fetch", "gthread"):
        package = "pygbag" if name == "aio" else "aio"
        return vars(__import__(f"{package}.{name}"))[name]
    return event_loop() if name == "loop" else getattr(asyncio, name)
