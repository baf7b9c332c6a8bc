"""What most games do. The code that this runs is in every site's first download, so that a game
seldom waits for the rest just because a real visit differs from its rehearsal."""

import asyncio
import gc
import math
import time

import pygame


def compute() -> list[object]:
    points = [(x * 1.5, -x) for x in range(40)]
    table = {str(x): {x, x + 1} for x in range(9)} | {"": {0}}
    words = f"{0.5:.2f} {7:>3} {points[1]!r} {2**40 // 3 % 7}".upper().strip().split()
    rect = pygame.Rect(1, 2, 30, 40).move(1, 1).inflate(2, 2).clamp((0, 0, 50, 50))
    way = pygame.Vector2(3, 4).normalize().rotate(30) * 2 + (1, 1) - pygame.Vector2(rect.center)
    return [
        *(sorted(points, reverse=True), sorted(words), min(points), max(1.5, 2), sum([0.5, 1])),
        *(table.pop("1") | table["2"] & {2} - {3}, dict(zip(words, words, strict=True)), [0] * 3),
        *(round(2.5), round(0.25, 1), divmod(7.5, 2), abs(-1.5), int("12"), float("1.5"), 2.0**0.5),
        *(math.atan2(1, 2), math.hypot(1, 2), math.sqrt(math.cos(math.sin(math.radians(1))))),
        *(math.floor(math.degrees(1)), math.ceil(0.5), rect.colliderect(rect), way.length()),
        *(rect.collidepoint(1, 1), rect.topleft, rect.size, rect.bottom, rect.right, points[::-2]),
    ]


async def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((64, 64))
    clock = pygame.time.Clock()
    sprite = pygame.Surface((8, 8), pygame.SRCALPHA).convert_alpha()
    time.sleep(0.01)
    gc.collect()
    while True:
        compute()
        pygame.event.get()
        pygame.key.get_pressed()[pygame.K_LEFT]
        screen.fill("black")
        screen.blit(sprite, pygame.mouse.get_pos())
        pygame.display.flip()
        clock.tick(60)
        await asyncio.sleep(0)


asyncio.run(main())
