"""Pictures of controls: key caps, the mouse, a finger and gamepad buttons."""

from collections.abc import Sequence
from typing import cast

import pygame

from games.shell.app import App
from games.shell.commands import Command
from games.shell.draw.art import draw_panel, place
from games.shell.draw.cache import cached
from games.shell.draw.effects import scaled
from games.shell.draw.icons import ARROW_TURNS, Icon, icon
from games.shell.draw.palette import CORAL, CREAM, DUSK, INK, MINT, MIST, SKY, SUN, fade, shade
from games.shell.draw.pen import Pen, clear_surface
from games.shell.draw.text import SMALLEST, measure, text, write, write_lines
from games.shell.draw.viewport import px, scale
from games.shell.game import Hint
from games.shell.input.bindings import KEY_NAMES

CAP, CAP_GAP = 24, 2
PICTURE_HEIGHT = 2 * CAP + CAP_GAP
HINTS_HEIGHT = PICTURE_HEIGHT + 34
"""Units."""
SHEET = 75
"""The height at which the pen draws a picture."""
PAD_COLOURS = {"a": MINT, "b": CORAL, "x": SKY, "y": SUN}


def key_name(app: App, command: Command) -> str:
    """What the player's own keyboard prints on the command's key, once it has been pressed."""
    key = app.settings.key(command)
    name = KEY_NAMES.get(key, "?")
    return app.controls.letters.get(key, name) if len(name) == 1 else name


def draw_hints(screen: pygame.Surface, area: pygame.Rect, app: App, hints: Sequence[Hint]) -> None:
    """Pictures in a row for the device in use, each over its label."""
    shown = [(hint.label, picture) for hint in hints if (picture := hint_picture(app, hint))]
    size = px(SMALLEST + (len(shown) < 5))
    needs = [max(picture.width, measure(label, size) * 0.6) + px(8) for label, picture in shown]
    x: float = area.left
    for (label, picture), need in zip(shown, needs, strict=True):
        width = round(area.width * need / sum(needs)) - px(4)
        shrink, middle = min(1, width / picture.width), x + (width + px(4)) / 2
        place(screen, scaled(picture, shrink, shrink), (middle, area.top + px(PICTURE_HEIGHT) / 2))
        below = middle, area.top + px(PICTURE_HEIGHT + 2)
        write_lines(screen, label, below, size, MIST, width=width, anchor="midtop")
        x += width + px(4)


def hint_picture(app: App, hint: Hint) -> pygame.Surface | None:
    if app.controls.device == "touch":
        turned = hint.touch == "slide" and app.viewport.upright
        return _finger("drag" if turned else hint.touch) if hint.touch else None
    if app.controls.device == "pad":
        return _pad_button(hint.pad) if hint.pad else None
    parts = [_keys(tuple(key_name(app, key) for key in hint.keys))] if hint.keys else []
    parts += [_mouse(hint.mouse)] if hint.mouse and app.controls.has_mouse else []
    return _in_a_row(parts, px(6)) if parts else None


@cached
def key_cap(name: str) -> pygame.Surface:
    arrow = name.lower() in ARROW_TURNS
    face = icon(cast(Icon, name.lower()), px(13), INK) if arrow else text(name, px(13), INK)
    cap = clear_surface((max(px(CAP), face.width + px(10)), px(CAP)))
    draw_panel(cap, cap.get_rect(), shade(CREAM, 0.4), px(6))
    draw_panel(cap, pygame.Rect(0, 0, cap.width, px(CAP - 2.5)), CREAM, px(6))
    place(cap, face, (cap.width / 2, px(CAP - 2.5) / 2))
    return cap


def _keys(names: tuple[str, ...]) -> pygame.Surface:
    """Four keys lie as the arrows do, two stand one above the other, and others in a row."""
    caps = list(map(key_cap, names))
    if len(caps) not in (2, 4):
        return _in_a_row(caps, px(CAP_GAP))
    rows = caps[0], _in_a_row(caps[1:], px(CAP_GAP))
    surface = clear_surface((max(row.width for row in rows), px(PICTURE_HEIGHT)))
    for row, y in zip(rows, (px(CAP) / 2, surface.height - px(CAP) / 2), strict=True):
        place(surface, row, (surface.width / 2, y))
    return surface


def _in_a_row(parts: Sequence[pygame.Surface], gap: int) -> pygame.Surface:
    width = sum(part.width + gap for part in parts) - gap
    surface = clear_surface((width, max(part.height for part in parts)))
    x = 0
    for part in parts:
        surface.blit(part, (x, (surface.height - part.height) // 2))
        x += part.width + gap
    return surface


def _arrows_around(pen: Pen, reach: float) -> None:
    for turn in ARROW_TURNS.values():
        with pen.moved(turn=turn):
            pen.polygon(SUN, [(reach, 0), (reach - 5, -4), (reach - 5, 4)], rounding=1)


@cached
def _mouse(use: str) -> pygame.Surface:
    pen = _pen(SHEET if use == "move" else 44)
    pen.rect(CREAM, (-17, -25, 34, 50), 16)
    with pen.inside():
        if use == "click":
            pen.rect(CORAL, (-20, -28, 20, 24))
        pen.line(DUSK, [(-20, -4), (20, -4)], 2.5)
        pen.line(DUSK, [(0, -28), (0, -4)], 2.5)
    if use == "move":
        _arrows_around(pen, 36)
    else:
        for turn in (-75, -45, -15):
            with pen.moved(-3, -12, turn=turn):
                pen.line(SUN, [(0, -16), (0, -20)], 2.5)
    return pen.finish()


@cached
def _finger(use: str) -> pygame.Surface:
    pen = _pen(SHEET + 10)
    with pen.moved(0, -12):
        if use in ("drag", "slide"):
            for turn in (0, 180) if use == "drag" else (90, 270):
                with pen.moved(*((0, 0) if use == "drag" else (-24, 10)), turn=turn):
                    pen.line(SUN, [(0, 0), (30, 0)], 3)
                    pen.line(SUN, [(24, -7), (32, 0), (24, 7)], 3.5)
        elif use == "stick":
            pen.circle(fade(MIST, 0.35), (0, 0), 16)
            _arrows_around(pen, 24)
        else:
            pen.circle(fade(SUN, 0.9 if use == "button" else 0.25), (0, 0), 19)
            pen.arc(SUN, (0, 0), 19, 2.5)
        pen.line(INK, [(0, 2), (0, 26)], 16)
        pen.rect(CREAM, (-6, 19, 31, 29), 11)
        pen.line(CREAM, [(0, 2), (0, 26)], 12)
        pen.line(CREAM, [(-12, 28), (-1, 41)], 10)
        for x in (7, 15):
            pen.line(shade(CREAM), [(x, 21), (x, 28)], 1.6)
    return pen.finish()


@cached
def _pad_button(name: str) -> pygame.Surface:
    if name not in PAD_COLOURS and name != "stick":
        return key_cap(name.upper() if len(name) == 2 else name.title())
    pen = _pen()
    colour = PAD_COLOURS.get(name, CREAM)
    pen.circle(shade(colour, 0.4), (0, 2), 23)
    pen.circle(colour, (0, -2), 23)
    if name == "stick":
        pen.arc(shade(CREAM), (0, -2), 14, 2.5)
        _arrows_around(pen, 36)
    button = pen.finish()
    if name != "stick":
        write(button, name.upper(), (button.width / 2, button.height / 2 - px(1)), px(19), INK)
    return button


@cached
def pause_button() -> pygame.Surface:
    pen = Pen((34, 34), zoom=scale(), centred=True)
    pen.circle(fade(INK, 0.7), (0, 0), 17)
    pen.arc(fade(CREAM, 0.35), (0, 0), 16.2, 1.4)
    button = pen.finish()
    place(button, icon("pause", px(17)), button.get_rect().center)
    return button


@cached
def countdown(number: int) -> pygame.Surface:
    """Solid, so that it can be read on any field."""
    sign = clear_surface((px(150), px(52)))
    draw_panel(sign, sign.get_rect(), INK, px(26))
    write(sign, "Ready", (px(20), px(26)), px(24), anchor="midleft")
    pygame.draw.aacircle(sign, SUN, (px(124), px(26)), px(20))
    write(sign, str(number), (px(124), px(26)), px(28), INK)
    return sign


def _pen(width: float = SHEET) -> Pen:
    return Pen((width, SHEET), zoom=px(PICTURE_HEIGHT) / SHEET, centred=True)
