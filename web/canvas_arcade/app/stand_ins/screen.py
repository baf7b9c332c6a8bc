"""The screen, as pygame knows it: the game's box in the page."""

import pygame


def screen_size() -> tuple[int, int]:
    pygame.display.init()
    return pygame.display.get_desktop_sizes()[0]
