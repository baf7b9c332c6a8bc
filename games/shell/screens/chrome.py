"""What the full-screen menus share: the dusk backdrop, and cards."""

import random

import pygame

from games.shell.draw.art import Size, draw_gradient, draw_panel
from games.shell.draw.cache import cached
from games.shell.draw.palette import CORAL, CREAM, DUSK, INK, LILAC, MIST, NIGHT, fade, mix
from games.shell.draw.pen import Pen, Point, star_points
from games.shell.draw.viewport import px
from games.shell.ui.layout import cut

CARD_RADIUS = 18
HILLS = 64
"""Units."""
STAR_ROOM = 75
"""Units on the side of a square that holds one star, on average."""
HORIZON = 0.55
"""Where the night gives way to the last of the sunset."""
SUNSET = mix(DUSK, CORAL, 0.52)
SPARKLE, DOT = mix(NIGHT, CREAM, 0.45), mix(NIGHT, MIST, 0.45)


def draw_card(screen: pygame.Surface, area: pygame.Rect) -> None:
    """A panel with a lit rim, over its shadow."""
    draw_shadow(screen, area)
    draw_panel(screen, area, NIGHT, px(CARD_RADIUS))
    draw_panel(screen, area, mix(NIGHT, LILAC, 0.22), px(CARD_RADIUS), edge=max(1, px(1.4)))


def draw_shadow(screen: pygame.Surface, area: pygame.Rect) -> None:
    under = pygame.Rect(area.x, area.bottom - px(34), area.width, px(39))
    draw_panel(screen, under, fade(INK, 0.45), px(CARD_RADIUS))


def draw_backdrop(screen: pygame.Surface) -> None:
    """Filled afresh, which is as quick as copying a picture and takes no memory."""
    sky, hills = screen.get_rect(), _hills(screen.width)
    screen.blit(hills, cut(sky, "bottom", hills.height, gap=0))
    draw_gradient(screen, cut(sky, "top", screen.height * HORIZON, gap=0), INK, DUSK)
    draw_gradient(screen, sky, DUSK, SUNSET)
    screen.fblits(_stars(screen.size))


@cached
def _stars(size: Size) -> list[tuple[pygame.Surface, Point]]:
    scatter = random.Random(7).random
    sparkle, dots = _sparkle(), [_dot(radius) for radius in (0.9, 0.87, 0.8, 0.67)]
    return [
        (dots[star % 4] if star % 7 else sparkle, (scatter() * size[0], scatter() ** 1.6 * top))
        for top in [size[1] * 0.8]
        for star in range(size[0] * size[1] // px(STAR_ROOM) ** 2)
    ]


def _sparkle() -> pygame.Surface:
    pen = Pen((2, 2), zoom=px(4) + 1, centred=True, matte=SPARKLE)
    pen.polygon(SPARKLE, star_points((0, 0), 0.9, 0.3, 4), rounding=0.08)
    return pen.finish()


def _dot(radius: float) -> pygame.Surface:
    pen = Pen((2, 2), zoom=px(1) + 1, centred=True, matte=DOT)
    pen.circle(DOT, (0, 0), radius)
    return pen.finish()


@cached
def _hills(width: int) -> pygame.Surface:
    strip, scatter = pygame.Surface((width, px(HILLS))), random.Random(7).random
    strip.fill(SUNSET)
    for rise, radius, part in ((px(HILLS), px(126), 0.5), (px(30), px(100), 0.8)):
        for x in range(-rise, width + radius, radius):
            top = strip.height - rise + scatter() * px(22)
            pygame.draw.aacircle(strip, mix(DUSK, INK, part), (x, top + radius), radius)
    return strip
