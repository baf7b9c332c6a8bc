"""One game with both kinds of loop. The page's link chooses, and it reports each frame's work."""

import asyncio
import platform
from time import perf_counter

import pygame

from tools.bench.inpage.workloads import Particle

window = vars(platform)["window"]
pygame.init()
screen = pygame.display.set_mode((640, 360))
clock = pygame.Clock()
particles = [Particle(number) for number in range(2000)]
window.work = []


def frame() -> None:
    started = perf_counter()
    pygame.event.get()
    screen.fill("black")
    for particle in particles:
        particle.update(1 / 60)
        screen.set_at((int(particle.x) % 640, int(particle.y) % 360), "white")
    pygame.display.flip()
    window.work.push(perf_counter() - started)
    clock.tick(60)


async def main() -> None:
    while True:
        frame()
        await asyncio.sleep(0)


while window.location.hash == "#blocking":
    frame()
asyncio.run(main())
