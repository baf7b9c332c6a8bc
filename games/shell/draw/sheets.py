"""Surfaces for backdrops, whose memory is used again and again.

WebAssembly's memory never shrinks. If a screen-sized block were freed, small things would settle
in it, and the next backdrop would need a new one.
"""

import math
import weakref
from dataclasses import dataclass

import pygame

LARGE = 750_000
"""Pixels, from which a surface is worth it."""
KEPT = 2
GRAIN = 55_440
"""Pixels. It has so many divisors that a block of a multiple of it can take nearly any shape."""
SLACK = 1.04


@dataclass
class _Block:
    surface: pygame.Surface
    user: weakref.ref[pygame.Surface]


_blocks: list[_Block] = []


def sheet(size: tuple[int, int]) -> pygame.Surface:
    """Opaque and black, like a new surface, and the caller's own for as long as it is held."""
    if math.prod(size) < LARGE:
        return pygame.Surface(size)
    free = [block for block in _blocks if block.user() is None]
    if not free and len(_blocks) == KEPT:
        return pygame.Surface(size)
    area = pygame.Rect((0, 0), size)
    block = next((block for block in free if block.surface.get_rect().contains(area)), None)
    if block is None:
        pixels = [math.prod(block.surface.size) for block in _blocks]
        shape = _shape(size, max([*pixels, math.ceil(math.prod(size) * SLACK / GRAIN) * GRAIN]))
        if free:
            _blocks.remove(free.pop())  # The new one has as many bytes, and so takes its place.
        whole = pygame.Surface(shape)
    else:
        _blocks.remove(block)
        whole = block.surface
    picture = whole.subsurface(area)
    picture.fill(0)
    _blocks.append(_Block(whole, weakref.ref(picture)))
    return picture


def _shape(least: tuple[int, int], pixels: int) -> tuple[int, int]:
    widths = range(least[0], pixels // least[1] + 1)
    width = next((width for width in widths if pixels % width == 0), least[0])
    return width, pixels // width
