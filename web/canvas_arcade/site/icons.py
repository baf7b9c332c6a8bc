"""Draws the app's icon at the sizes that a page and an installed app need."""

import io
import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from canvas_arcade.app.settings import Settings
from canvas_arcade.problems import BuildError
from canvas_arcade.site.markup import data_url

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame

INSTALLED_SIDES = (192, 512)  # pixels; what browsers ask of an app that can be installed
INLINE_SIDE = 96  # pixels
INLINE_BYTES = 6000  # a larger icon would hold up the page's first paint
PIXEL_ART_SIDE = 64  # an icon up to this size is enlarged without smoothing
PLAIN_ICON = """<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64">\
<rect width="64" height="64" rx="14" fill="{accent}"/><path d="M26 21v22l18-11z" \
fill="{background}" stroke="{background}" stroke-width="6" stroke-linejoin="round"/></svg>"""


@dataclass(frozen=True)
class Icon:
    inline: str | None  # a data URL, if the icon is small enough for one
    pngs: dict[int, bytes]  # by side


def make_icon(path: Path | None, settings: Settings) -> Icon:
    if path:
        return _draw(path.read_bytes(), path.name)
    plain = PLAIN_ICON.format(accent=settings.accent, background=settings.background)
    return _draw(plain.encode(), "icon.svg")


def picture_size(path: Path) -> tuple[int, int]:
    return _load(path.read_bytes(), path.name).size


@lru_cache(maxsize=1)
def _draw(data: bytes, name: str) -> Icon:
    picture = _load(data, name)
    pngs = {side: _png(picture, side) for side in INSTALLED_SIDES}
    if _is_svg(name) and len(data) <= INLINE_BYTES:
        return Icon(data_url("image/svg+xml", data), pngs)
    small = _png(picture, INLINE_SIDE)
    return Icon(data_url("image/png", small) if len(small) <= INLINE_BYTES else None, pngs)


def _is_svg(name: str) -> bool:
    return name.lower().endswith(".svg")


def _load(data: bytes, name: str) -> pygame.Surface:
    side = max(INSTALLED_SIDES)
    try:
        if _is_svg(name):
            return pygame.image.load_sized_svg(io.BytesIO(data), (side, side))
        return pygame.image.load(io.BytesIO(data), name)
    except pygame.error as error:
        raise BuildError(f"{name} cannot be read as a picture: {error}") from None


def _png(picture: pygame.Surface, side: int) -> bytes:
    """The picture, centred on a clear square."""
    longest = max(picture.size)
    square = pygame.Surface((longest, longest), pygame.SRCALPHA)
    square.blit(picture, picture.get_rect(center=square.get_rect().center))
    scale = pygame.transform.scale if longest <= PIXEL_ART_SIDE else pygame.transform.smoothscale
    png = io.BytesIO()
    pygame.image.save(scale(square, (side, side)), png, "icon.png")
    return png.getvalue()
