# /// script
# dependencies = ["pygame-ce"]
# ///
"""Jobs that have nothing of the arcade in them: drawing, pygame's calls and plain Python."""

import asyncio

import pygame

from tools.bench.inpage import workloads
from tools.bench.inpage.calls import calls
from tools.bench.inpage.drawing import glow, operations
from tools.bench.inpage.protocol import Timing, each_frame, repeatedly, serve


class Jobs:
    def __init__(self) -> None:
        pygame.init()
        self.screen = screen = pygame.display.set_mode((1280, 720))
        # As keywords, so that two jobs of one name are an error.
        self.work = dict(
            **operations(screen), **calls(screen), **workloads.TUNED, **workloads.HELD_BACK
        )
        self.background = pygame.transform.scale(glow(256), screen.get_size()).convert()
        self.sprite = glow(48).convert_alpha()
        self.frame = 0
        pygame.display.flip()

    async def repeat(self, name: str, seconds: float) -> Timing:
        return repeatedly(self.work[name], seconds)

    async def digest(self, name: str) -> object:
        return self.work[name]()

    async def scene(self, frames: int, scrolls: bool, flips: bool) -> Timing:
        """Ten sprites move over a background."""

        def draw() -> None:
            self.frame += 1
            self.screen.blit(self.background, (-(self.frame % 50) * scrolls, 0))
            for number in range(10):
                place = (self.frame * 4 + number * 331) % 1200, number * 70
                self.screen.blit(self.sprite, place)
            if flips:
                pygame.display.flip()

        return await each_frame(draw, frames)


if __name__ == "__main__":
    asyncio.run(serve(Jobs()))
