"""Text in the arcade's display font, rendered once and cached."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from games.host import PlatformHost
from games.host.base import has_glyphs
from games.shell.draw.cache import cached
from games.shell.draw.palette import CREAM, Colour
from games.shell.draw.pen import Point, arc_points, clear_surface
from games.shell.draw.viewport import px

SMALLEST = 12
"""Units. Sizes are otherwise in pixels."""
LINE_HEIGHT = 1.28
PROBE_SIZE = 48


@cached
def text(
    string: str,
    size: int,
    colour: Colour = CREAM,
    *,
    outline: Colour | None = None,
    width: int | None = None,
) -> pygame.Surface:
    """One line. To keep within `width` it shrinks, and as a last resort ends in dots."""
    string = printable(string)
    while width and size > px(SMALLEST) and measure(string, size) > width:
        size = max(px(SMALLEST), min(size - 1, size * width // measure(string, size)))
    if width and measure(string, size) > width:
        string = string[: width // 3]
        while string and measure(string + "...", size) > width:
            string = string[:-1]
        string += "..."
    if not measure(string, size):
        return clear_surface((1, size))
    face = _render(string, size, colour)
    if outline is None:
        return face
    return _outlined(face, _render(string, size, outline), outline, size)


def write(
    screen: pygame.Surface,
    string: str,
    at: Point,
    size: int,
    colour: Colour = CREAM,
    *,
    anchor: str = "center",
    outline: Colour | None = None,
    width: int | None = None,
) -> pygame.Rect:
    """Draw one line. `anchor` names the `pygame.Rect` point that lands on `at`."""
    line = text(string, size, colour, outline=outline, width=width)
    area = line.get_rect(**{anchor: at})
    screen.blit(line, area)
    return area


def write_lines(
    screen: pygame.Surface,
    string: str,
    at: Point,
    size: int,
    colour: Colour = CREAM,
    *,
    width: int,
    anchor: str = "topleft",
) -> int:
    """Draw a wrapped paragraph downwards from `at`, and return the y below it."""
    y = at[1]
    for line in wrap(string, size, width):
        write(screen, line, (at[0], y), size, colour, anchor=anchor, width=width)
        y += size * LINE_HEIGHT
    return round(y)


@lru_cache(maxsize=128)
def wrap(string: str, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in string.split():
        if lines and measure(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def measure(string: str, size: int) -> int:
    """Width in pixels."""
    string = printable(string)
    return _font(size).size(string)[0] if _is_covered(string) else _foreign(string, size).width


def fitting(paragraphs: Sequence[str], size: int, width: int, height: int) -> int:
    """The largest size, up to this one, at which paragraphs stay within a box."""
    while size > px(SMALLEST):
        lines = sum(len(wrap(paragraph, size, width)) for paragraph in paragraphs)
        if lines * size * LINE_HEIGHT <= height:
            break
        size = max(px(SMALLEST), size - max(1, px(1)))
    return size


def printable(string: str) -> str:
    """Without control characters and broken Unicode, which SDL refuses."""
    return string if string.isprintable() else "".join(filter(str.isprintable, string))


def _render(string: str, size: int, colour: Colour) -> pygame.Surface:
    if _is_covered(string):
        return _font(size).render(string, True, colour).convert_alpha()
    line = _foreign(string, size).copy()
    line.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return line


def _is_covered(string: str) -> bool:
    return string.isascii() or has_glyphs(_font(PROBE_SIZE), string)


@cached
def _foreign(string: str, size: int) -> pygame.Surface:
    """In white, by the system's own fonts: for names in alphabets that the display font lacks."""
    return PlatformHost.draw_text(string, size).convert_alpha()


@lru_cache(maxsize=32)
def _font(size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(PlatformHost.font_path, size)


def _outlined(
    face: pygame.Surface, rim: pygame.Surface, colour: Colour, size: int
) -> pygame.Surface:
    reach = max(2, size // 14)
    drop = reach // 2 + 1
    surface = clear_surface((face.width + 2 * reach, face.height + 2 * reach + drop), colour)
    for x, y in arc_points((reach, reach), reach, 0, 330, pieces=11):
        surface.blit(rim, (round(x), round(y) + (drop if y > reach else 0)))
    surface.blit(face, (reach, reach))
    return surface
