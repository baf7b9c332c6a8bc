"""Pictures of controls: key caps, the mouse, a finger and gamepad buttons."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

import pygame

from games.shell.app import App
from games.shell.draw.art import draw_panel, place
from games.shell.draw.icons import ARROW_TURNS, Icon, icon
from games.shell.draw.palette import CORAL, CREAM, DUSK, INK, MINT, MIST, SKY, SUN, fade, shade
from games.shell.draw.pen import Pen, clear_surface
from games.shell.draw.text import text, write, write_lines
from games.shell.game import Hint
from games.shell.input.commands import Command
from games.shell.ui.widgets import spread

CAP, CAP_GAP = 36, 3
PICTURE_HEIGHT = 2 * CAP + CAP_GAP
PAD_COLOURS = {"a": MINT, "b": CORAL, "x": SKY, "y": SUN}
KEY_NAMES = {
    **dict(enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890", pygame.KSCAN_A)),
    **dict(enumerate(("Enter", "Esc", "Bksp", "Tab", "Space", *"-=[]\\#;'`,./"), 40)),
    **dict(enumerate(("Ins", "Home", "PgUp", "Del", "End", "PgDn"), pygame.KSCAN_INSERT)),
    **dict(enumerate(("Right", "Left", "Down", "Up"), pygame.KSCAN_RIGHT)),
    **dict(enumerate((f"Num {key}" for key in (*"/*-+", "Enter", *"1234567890.")), 84)),
    pygame.KSCAN_NONUSBACKSLASH: "<",
    pygame.KSCAN_LSHIFT: "L Shift",
    pygame.KSCAN_RSHIFT: "R Shift",
}
"""By USB scancode, as on a US keyboard. These are the keys that can be bound."""


def key_name(app: App, command: Command) -> str:
    """What the player's own keyboard prints on the command's key, once it has been pressed."""
    key = app.settings.key(command)
    name = KEY_NAMES.get(key, "?")
    return app.controls.letters.get(key, name) if len(name) == 1 else name


def draw_hints(screen: pygame.Surface, area: pygame.Rect, app: App, hints: Sequence[Hint]) -> None:
    """Pictures in a row for the device in use, each over its label."""
    shown = [(hint.label, picture) for hint in hints if (picture := hint_picture(app, hint))]
    for (label, picture), column in zip(shown, spread(area, len(shown), gap=6), strict=True):
        if picture.width > column.width:
            picture = pygame.transform.smoothscale_by(picture, column.width / picture.width)
        place(screen, picture, (column.centerx, column.top + PICTURE_HEIGHT / 2))
        below = column.centerx, column.top + PICTURE_HEIGHT + 8
        write_lines(screen, label, below, 20, MIST, width=column.width, anchor="midtop")


def hint_picture(app: App, hint: Hint) -> pygame.Surface | None:
    if app.controls.device == "touch":
        return _finger(hint.touch) if hint.touch else None
    if app.controls.device == "pad":
        return _pad_button(hint.pad) if hint.pad else None
    parts = [_keys(tuple(key_name(app, key) for key in hint.keys))] if hint.keys else []
    parts += [_mouse(hint.mouse)] if hint.mouse else []
    return _in_a_row(parts, 10) if parts else None


@lru_cache(maxsize=64)
def key_cap(name: str) -> pygame.Surface:
    arrow = name.lower() in ARROW_TURNS
    face = icon(cast(Icon, name.lower()), 20, INK) if arrow else text(name, 20, INK)
    cap = clear_surface((max(CAP, face.width + 16), CAP))
    draw_panel(cap, cap.get_rect(), shade(CREAM, 0.4), 9)
    draw_panel(cap, pygame.Rect(0, 0, cap.width, CAP - 4), CREAM, 9)
    place(cap, face, (cap.width / 2, CAP / 2 - 2))
    return cap


def _keys(names: tuple[str, ...]) -> pygame.Surface:
    """Four keys lie as the arrows do, two stand one above the other, and others in a row."""
    caps = list(map(key_cap, names))
    if len(caps) not in (2, 4):
        return _in_a_row(caps, CAP_GAP)
    rows = caps[0], _in_a_row(caps[1:], CAP_GAP)
    surface = clear_surface((max(row.width for row in rows), PICTURE_HEIGHT))
    for row, y in zip(rows, (CAP / 2, PICTURE_HEIGHT - CAP / 2), strict=True):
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


@lru_cache
def _mouse(use: str) -> pygame.Surface:
    pen = Pen((PICTURE_HEIGHT if use == "move" else 44, PICTURE_HEIGHT), centred=True)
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


@lru_cache
def _finger(use: str) -> pygame.Surface:
    pen = Pen((PICTURE_HEIGHT + 10, PICTURE_HEIGHT), centred=True)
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


@lru_cache
def _pad_button(name: str) -> pygame.Surface:
    if name not in PAD_COLOURS and name != "stick":
        return key_cap(name.upper() if len(name) == 2 else name.title())
    pen = Pen((PICTURE_HEIGHT, PICTURE_HEIGHT), centred=True)
    colour = PAD_COLOURS.get(name, CREAM)
    pen.circle(shade(colour, 0.4), (0, 2), 23)
    pen.circle(colour, (0, -2), 23)
    if name == "stick":
        pen.arc(shade(CREAM), (0, -2), 14, 2.5)
        _arrows_around(pen, 36)
    button = pen.finish()
    if name != "stick":
        write(button, name.upper(), (PICTURE_HEIGHT / 2, PICTURE_HEIGHT / 2 - 2), 28, INK)
    return button


@lru_cache
def pause_button() -> pygame.Surface:
    pen = Pen((48, 48), centred=True)
    pen.circle(fade(INK, 0.7), (0, 0), 24)
    pen.arc(fade(CREAM, 0.35), (0, 0), 23, 2)
    button = pen.finish()
    place(button, icon("pause", 24), (24, 24))
    return button
