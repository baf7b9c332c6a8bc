"""The app's side of probe.js: it does the jobs that the benchmark hands it, and answers."""

import asyncio
import json
import platform
from collections.abc import Callable
from time import perf_counter

Timing = tuple[int, float]
"""How many rounds were done, and the seconds spent inside them."""


async def serve(jobs: object) -> None:
    driver = vars(platform)["window"].bench
    while True:
        await asyncio.sleep(0)
        if call := driver.take():
            name, *arguments = json.loads(call)
            driver.finish(json.dumps(await getattr(jobs, name)(*arguments)))


async def each_frame(work: Callable[[], object], frames: int) -> Timing:
    spent = 0.0
    for _ in range(frames):
        started = perf_counter()
        work()
        spent += perf_counter() - started
        await asyncio.sleep(0)
    return frames, spent


def repeatedly(work: Callable[[], object], seconds: float) -> Timing:
    rounds, started = 0, perf_counter()
    while (spent := perf_counter() - started) < seconds:
        work()
        rounds += 1
    return rounds, spent
