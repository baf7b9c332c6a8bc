# /// script
# dependencies = ["pygame-ce", "numpy"]
# ///
"""Jobs that use NumPy as games do."""

import asyncio
from collections.abc import Callable

import numpy as np
import pygame

from tools.bench.inpage.protocol import Timing, repeatedly, serve


def workloads() -> dict[str, Callable[[], object]]:
    chance = np.random.default_rng(1)
    places, speeds = chance.random((2, 20_000, 2))
    cells = chance.integers(0, 2, (256, 256), np.uint8)
    across, down = np.mgrid[:320, :180] / 20
    picture, points, turn = pygame.Surface((320, 180)), chance.random((5000, 4)), np.eye(4)
    samples = chance.random(44100)

    def life() -> object:
        near = sum(np.roll(cells, (x, y), (0, 1)) for x in (-1, 0, 1) for y in (-1, 0, 1))
        return (near == 3) | (near == 4) & cells

    def plasma() -> None:
        shades = (127 + 60 * (np.sin(across) + np.cos(across + down))).astype(np.uint8)
        pygame.surfarray.blit_array(picture, np.dstack([shades] * 3))

    return {
        "20,000 particles": lambda: np.clip(places + speeds * 0.016, 0, 1),
        "Life, 256x256": life,
        "Plasma onto a surface": plasma,
        "5,000 points turned and sorted": lambda: np.argsort((points @ turn)[:, 2]),
        "A second of sound's spectrum": lambda: np.fft.rfft(samples),
    }


class Jobs:
    def __init__(self) -> None:
        pygame.display.set_mode((1280, 720))
        pygame.display.flip()

    async def repeat(self, name: str, seconds: float) -> Timing:
        return repeatedly(workloads()[name], seconds)


if __name__ == "__main__":
    asyncio.run(serve(Jobs()))
