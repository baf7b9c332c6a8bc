# /// script
# dependencies = ["pygame-ce"]
# ///
"""Jobs that play the arcade."""

import asyncio
from importlib import import_module
from time import perf_counter

from games.host import PlatformHost
from games.shell.loop import TITLE, WINDOW_SIZE, Loop
from games.shell.steps import STEP
from tools.bench.inpage.protocol import Timing, each_frame, serve
from tools.bench.inpage.staging import PACKAGES, stage


class Jobs:
    def __init__(self) -> None:
        self.loop = Loop(PlatformHost(WINDOW_SIZE, TITLE), PACKAGES)
        self.host = self.loop.app.host
        self.host.present()

    async def stage(self, game: str) -> None:
        stage(self.loop, game)

    async def play(self, frames: int) -> Timing:
        """Each frame takes one step, however long it lasts, so both runtimes do the same work."""
        return await each_frame(lambda: self.loop.frame(STEP), frames)

    async def live(self, seconds: float) -> Timing:
        """Play in real time, as the arcade does."""
        frames, spent = 0, 0.0
        before = started = perf_counter()
        while (now := perf_counter()) < started + seconds:
            self.loop.timed_frame(now - before)
            frames, spent, before = frames + 1, spent + perf_counter() - now, now
            await asyncio.sleep(0)
        return frames, spent

    async def boards(self) -> list[tuple[str, float]]:
        timings = []
        for timing in import_module("tools.balance.space").timings():
            timings.append(timing)
            await asyncio.sleep(0)
        return timings


if __name__ == "__main__":
    asyncio.run(serve(Jobs()))
