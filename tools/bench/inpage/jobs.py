# /// script
# dependencies = ["pygame-ce"]
# ///
"""An app that does the jobs that the benchmark hands it, and answers with their results."""

import asyncio
import json
import platform
from collections.abc import Callable
from importlib import import_module
from time import perf_counter

from games.host import PlatformHost
from games.shell.loop import TITLE, WINDOW_SIZE, Loop
from games.shell.steps import STEP
from tools.bench.inpage.drawing import operations
from tools.bench.inpage.staging import PACKAGES, stage

Timing = tuple[int, float]
"""How many rounds were done, and the seconds spent inside them."""


class Jobs:
    def __init__(self) -> None:
        self.loop = Loop(PlatformHost(WINDOW_SIZE, TITLE), PACKAGES)
        self.host = self.loop.app.host
        self.operations = operations(self.host.screen)
        self.host.present()

    async def draw(self, name: str, seconds: float) -> Timing:
        work = self.operations[name]
        rounds, started = 0, perf_counter()
        while (spent := perf_counter() - started) < seconds:
            work()
            rounds += 1
        return rounds, spent

    async def flip(self, frames: int) -> Timing:
        return await _each_frame(self.host.present, frames)

    async def idle(self, frames: int) -> Timing:
        return await _each_frame(lambda: None, frames)

    async def stage(self, game: str) -> None:
        stage(self.loop, game)

    async def play(self, frames: int) -> Timing:
        """Each frame takes one step, however long it lasts, so both runtimes do the same work."""
        return await _each_frame(lambda: self.loop.frame(STEP), frames)

    async def live(self, seconds: float) -> Timing:
        """Play in real time, as the arcade does."""
        frames, spent = 0, 0.0
        before = started = perf_counter()
        while (now := perf_counter()) < started + seconds:
            self.loop.frame(now - before)
            frames, spent, before = frames + 1, spent + perf_counter() - now, now
            await asyncio.sleep(0)
        return frames, spent

    async def digest(self, game: str) -> str:
        return str(import_module(f"tools.balance.{game}").think())

    async def think(self, game: str) -> Timing:
        return await _each_frame(import_module(f"tools.balance.{game}").think, 2)

    async def boards(self) -> list[tuple[str, float]]:
        timings = []
        for timing in import_module("tools.balance.space").timings():
            timings.append(timing)
            await asyncio.sleep(0)
        return timings


async def _each_frame(work: Callable[[], object], frames: int) -> Timing:
    spent = 0.0
    for _ in range(frames):
        started = perf_counter()
        work()
        spent += perf_counter() - started
        await asyncio.sleep(0)
    return frames, spent


async def main() -> None:
    driver = vars(platform)["window"].bench
    jobs = Jobs()
    while True:
        await asyncio.sleep(0)
        if call := driver.take():
            name, *arguments = json.loads(call)
            driver.finish(json.dumps(await getattr(jobs, name)(*arguments)))


if __name__ == "__main__":
    asyncio.run(main())
