"""Text in the arcade's display font, rendered once and cached."""

from functools import lru_cache

import pygame

from games.host import PlatformHost
from games.shell.draw.palette import CREAM, Colour
from games.shell.draw.pen import Point, arc_points, clear_surface

SMALLEST = 18
"""Pixels: 11 on an 800x450 window."""
LINE_HEIGHT = 1.28
NO_GLYPH = "\ufff0"
"""An unassigned character, which every font draws as its "missing" box."""
DEFAULT_FONT_SCALE = 0.6875
"""pygame shrinks its default font by this much."""


@lru_cache(maxsize=256)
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
    while width and size > SMALLEST and measure(string, size) > width:
        size = max(SMALLEST, min(size - 1, size * width // measure(string, size)))
    if width and measure(string, size) > width:
        string = string[: width // 3]
        while string and measure(string + "...", size) > width:
            string = string[:-1]
        string += "..."
    if not measure(string, size):
        return clear_surface((1, size))
    font = _font_for(string, size)
    face = font.render(string, True, colour).convert_alpha()
    if outline is None:
        return face
    return _outlined(face, font.render(string, True, outline).convert_alpha(), outline, size)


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


@lru_cache(maxsize=64)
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
    return _font_for(string, size).size(string)[0]


def printable(string: str) -> str:
    """Without control characters and broken Unicode, which SDL refuses."""
    return string if string.isprintable() else "".join(filter(str.isprintable, string))


def _font_for(string: str, size: int) -> pygame.Font:
    """The display font, or pygame's own for a name in an alphabet that it lacks."""
    font = _font(PlatformHost.font_path, size)
    if string.isascii() or font.metrics(NO_GLYPH)[0] not in font.metrics(string):
        return font
    return _font(None, round(size / DEFAULT_FONT_SCALE))


@lru_cache(maxsize=48)
def _font(path: str | None, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(path, size)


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
