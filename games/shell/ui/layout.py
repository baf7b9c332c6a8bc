"""Dividing an area among widgets. Lengths are in pixels."""

from math import ceil
from typing import Literal

import pygame

from games.shell.draw.viewport import TARGET, px

GAP = 6
"""Units between neighbours, unless another gap is given."""

Side = Literal["top", "bottom", "left", "right"]


def cut(area: pygame.Rect, side: Side, length: float, *, gap: int | None = None) -> pygame.Rect:
    """Take a strip off one side. `area` itself shrinks, by the strip and a gap."""
    strip, dimension = area.copy(), "height" if side in ("top", "bottom") else "width"
    setattr(strip, dimension, round(length))
    setattr(strip, side, getattr(area, side))
    taken = min(round(length) + _gap(gap), getattr(area, dimension))
    setattr(area, dimension, getattr(area, dimension) - taken)
    area.move_ip(taken * (side == "left"), taken * (side == "top"))
    return strip


def inset(area: pygame.Rect, margin: int) -> pygame.Rect:
    return area.inflate(-2 * margin, -2 * margin)


def narrowed(area: pygame.Rect, width: int, height: int | None = None) -> pygame.Rect:
    """At most this large, around the same centre."""
    size = min(width, area.width), min(height or area.height, area.height)
    return pygame.Rect((0, 0), size).move_to(center=area.center)


def stack(
    area: pygame.Rect, count: int, *, height: int, gap: int | None = None
) -> list[pygame.Rect]:
    """Rows from the top of an area, squeezed if they would not fit."""
    gap = _gap(gap)
    height = min(height, (area.height + gap) // max(1, count) - gap)
    return [
        pygame.Rect(area.x, area.y + at * (height + gap), area.w, height) for at in range(count)
    ]


def spread(area: pygame.Rect, count: int, *, gap: int | None = None) -> list[pygame.Rect]:
    """Equal columns that fill an area."""
    gap = _gap(gap)
    pitch = (area.width + gap) / max(1, count)
    return [pygame.Rect(area.x + at * pitch, area.y, pitch - gap, area.h) for at in range(count)]


def grid(area: pygame.Rect, count: int, *, height: int | None = None) -> list[pygame.Rect]:
    """Cells, down each column in turn, in as few columns as keep them tall enough for a finger."""
    columns = ceil(count / max(1, (area.height + px(GAP)) // (px(TARGET) + px(GAP)))) or 1
    rows, height = ceil(count / columns), height or px(TARGET)
    return [cell for part in spread(area, columns) for cell in stack(part, rows, height=height)][
        :count
    ]


def flow(
    area: pygame.Rect, side: Side, count: int, *, least: int, height: int | None = None
) -> list[pygame.Rect]:
    """Cut full rows off the top or bottom of an area, for cells that are at least this wide."""
    rows = ceil(count / max(1, (area.width + px(GAP)) // (least + px(GAP))))
    strips = [cut(area, side, height or px(TARGET)) for _ in range(rows)]
    strips.sort(key=lambda strip: strip.top)
    return [cell for at, strip in enumerate(strips) for cell in spread(strip, (count + at) // rows)]


def _gap(gap: int | None) -> int:
    return px(GAP) if gap is None else gap
