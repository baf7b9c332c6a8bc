"""The drawing operations that are timed, written as a game would write them."""

import random
from collections.abc import Callable

import pygame

SPRITES = 200
SPRITE_SIDE = 32
BLENDS = ("200 alpha sprites", "200 additive sprites", "Full-screen alpha veil")
FILLS = ("Full-screen additive fill", "Full-screen multiplying fill", "smoothscale to full screen")
OPAQUE = "Full-screen opaque blit"


def operations(screen: pygame.Surface) -> dict[str, Callable[[], object]]:
    width, height = size = screen.get_size()
    dice = random.Random(1).random
    places = [
        (int(dice() * (width - SPRITE_SIDE)), int(dice() * (height - SPRITE_SIDE)))
        for _ in range(SPRITES)
    ]
    sprite = glow(SPRITE_SIDE).convert_alpha()
    veil = pygame.Surface(size, pygame.SRCALPHA).convert_alpha()
    veil.fill((20, 10, 60, 128))
    backdrop = pygame.transform.scale(glow(256), size).convert()
    small = pygame.transform.scale(backdrop, (width // 2, height // 2))

    def sprites(flags: int) -> None:
        for place in places:
            screen.blit(sprite, place, special_flags=flags)

    work: list[Callable[[], object]] = [
        lambda: sprites(0),
        lambda: sprites(pygame.BLEND_RGB_ADD),
        lambda: screen.blit(veil, (0, 0)),
        lambda: screen.fill((8, 4, 2), special_flags=pygame.BLEND_RGB_ADD),
        lambda: screen.fill((250, 240, 230), special_flags=pygame.BLEND_RGB_MULT),
        lambda: pygame.transform.smoothscale(small, size, screen),
        lambda: screen.blit(backdrop, (0, 0)),
    ]
    return dict(zip([*BLENDS, *FILLS, OPAQUE], work, strict=True))


def glow(side: int) -> pygame.Surface:
    """A disc that fades to its rim: clear corners and every alpha between."""
    image = pygame.Surface((side, side), pygame.SRCALPHA)
    middle = side // 2
    for radius in range(middle, 0, -1):
        alpha = 255 - 255 * (radius - 1) // middle
        pygame.draw.circle(image, (255, alpha, 60, alpha), (middle, middle), radius)
    return image
