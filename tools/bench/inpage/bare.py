# /// script
# dependencies = ["pygame-ce"]
# ///
"""The least that a game does: a window, a line of text, events and frames."""

import asyncio

import pygame


async def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((1280, 720))
    text = pygame.font.Font(None, 48).render("A bare scene", True, "white")
    while True:
        pygame.event.get()
        screen.fill("navy")
        screen.blit(text, (40, 40))
        pygame.display.flip()
        await asyncio.sleep(0)


if __name__ == "__main__":
    asyncio.run(main())
