"""The pieces of the score display: plates, banners and name tags."""

from typing import NamedTuple

import pygame

from games.chase.view.art.coats import Outfit
from games.chase.view.art.figures import portrait
from games.chase.view.art.heads import Mood
from games.chase.view.art.props import prop
from games.shell.draw.art import Size, draw_panel, place
from games.shell.draw.cache import cached
from games.shell.draw.effects import scaled
from games.shell.draw.palette import CREAM, DUSK, INK, MIST, SUN, TANGERINE, Colour
from games.shell.draw.pen import clear_surface
from games.shell.draw.text import LINE_HEIGHT, SMALLEST, fitting, text, wrap, write
from games.shell.draw.viewport import px, scale
from games.shell.ui.layout import cut

ROOMY_PLATE = 150
"""Units from which a plate is one line."""


class Plate(NamedTuple):
    name: str
    colour: Colour
    kind: int
    outfit: Outfit
    mood: Mood
    stars: tuple[bool, ...] = ()
    note: str = ""
    """In place of stars."""


class Tally(NamedTuple):
    lives: int
    hearts: int
    clock: pygame.Surface
    treat: str
    stolen: str
    swells: tuple[float, ...]
    """How large the last heart lost, the clock and the treat are drawn."""


class Banner(NamedTuple):
    title: str
    detail: str
    aside: str = ""
    pictures: tuple[pygame.Surface, ...] = ()
    """Of controls: one for its left end, and perhaps one for its right."""


@cached
def panel(size: Size, edge: Colour) -> pygame.Surface:
    picture = clear_surface(size)
    area, radius, rim = picture.get_rect(), min(size[1] // 2, px(18)), px(2)
    draw_panel(picture, area, edge, radius)
    draw_panel(picture, area.inflate(-2 * rim, -2 * rim), INK, radius - rim)
    return picture


@cached
def plate_picture(plate: Plate, size: Size) -> pygame.Surface:
    picture = panel(size, plate.colour).copy()
    area, roomy = picture.get_rect().inflate(-px(16), -px(6)), size[0] >= px(ROOMY_PLATE)
    has_score = bool(plate.stars or plate.note)
    words = area if roomy else cut(area, "top", px(15), gap=0)
    head = cut(area, "left", px(26 if roomy else 17), gap=px(4))
    if not (roomy or has_score):
        head.centerx = words.centerx
    place(picture, portrait(plate.kind, plate.outfit, plate.mood, head.width), head.center)
    if roomy and plate.note:
        words = cut(area, "top", px(16), gap=0)
    elif roomy and has_score:
        area = cut(words, "right", px(15) * len(plate.stars), gap=px(2))
    size_ = px(15 if roomy and not plate.note else SMALLEST)
    anchor, at = ("midleft", words.midleft) if roomy else ("center", words.center)
    write(picture, plate.name, at, size_, anchor=anchor, width=words.width + px(6) * (not roomy))
    if plate.note:
        write(
            picture, plate.note, area.midleft, px(13), plate.colour, anchor="midleft", width=area.w
        )
    for at_star, lit in enumerate(plate.stars):
        x = area.left + area.width * (at_star + 0.5) / len(plate.stars)
        place(picture, prop("star" if lit else "no star", 0.27 * scale()), (x, area.centery))
    return picture


def tally_picture(tally: Tally, size: Size) -> pygame.Surface:
    picture, (ache, throb, swell) = panel(size, DUSK).copy(), tally.swells
    area = picture.get_rect().inflate(-px(16), 0)
    y, pitch = area.centery, px(19 if area.width > px(170) else 13)
    for life in range(tally.hearts):
        heart = prop("heart" if life < tally.lives else "lost heart", 0.3 * scale())
        heart = scaled(heart, ache, ache) if life == tally.lives else heart
        place(picture, heart, (area.left + px(9) + pitch * life, y))
    x = area.centerx - px(5) if tally.hearts else area.left + px(30)
    place(picture, scaled(tally.clock, throb, throb), (x, y))
    x = write(picture, tally.stolen, area.midright, px(16), SUN, anchor="midright", width=px(34)).x
    place(picture, scaled(prop(tally.treat, 0.42 * scale(), -20), swell, swell), (x - px(12), y))
    return picture


@cached
def banner_picture(banner: Banner, most: Size) -> pygame.Surface:
    """As low as its words allow. Those that cannot fit go, from the last."""
    ends = [picture.width + px(10) for picture in banner.pictures]
    width, room = most[0] - px(20) - sum(ends), most[1] - px(7)
    title_size = px(15 if room < px(70) else 23)
    room -= round(title_size * 1.2)
    paragraphs = [(banner.detail, CREAM), (banner.aside, MIST)]
    size = fitting([banner.detail, banner.aside], px(16), width, room + px(2))
    lines = [(line, colour) for words, colour in paragraphs for line in wrap(words, size, width)]
    pitch = min(size * LINE_HEIGHT, room / max(1, len(lines)))
    if pitch < size * 1.08:
        return (
            banner_picture(banner._replace(aside=""), most) if banner.aside else _tall(banner, most)
        )
    height = most[1] - room + round(pitch * len(lines))
    height = max([height, *(picture.height + px(8) for picture in banner.pictures)])
    picture = panel((most[0], height), TANGERINE).copy()
    middle = px(10) + sum(ends[:1]) + width / 2
    y = (height - title_size * 1.2 - pitch * len(lines)) / 2
    write(picture, banner.title, (middle, y + title_size * 0.6), title_size, TANGERINE, width=width)
    for at, (line, colour) in enumerate(lines):
        write(picture, line, (middle, y + title_size * 1.2 + pitch * (at + 0.45)), size, colour)
    for control, end, side in zip(banner.pictures, ends, (0, 1), strict=False):
        x = px(8) + end / 2
        place(picture, control, (most[0] - x if side else x, height / 2))
    return picture


def _tall(banner: Banner, most: Size) -> pygame.Surface:
    return banner_picture(banner, (most[0], most[1] + px(8)))


@cached
def controls_card(name: str, colour: Colour, *controls: pygame.Surface) -> pygame.Surface:
    """Pictures of controls in a row, over their owner's name."""
    shown = [scaled(picture, 0.72, 0.72) for picture in controls]
    label = text(name, px(SMALLEST), colour, width=px(100))
    width, height = sum(picture.width + px(3) for picture in shown), max(it.height for it in shown)
    card = clear_surface((max(width, label.width), height + label.height))
    x = (card.width - width) / 2
    for picture in shown:
        x = place(card, picture, (x + picture.width / 2, height / 2)).right + px(3)
    place(card, label, (card.width / 2, height + label.height / 2))
    return card
