"""The panel beside the board: its card, its buttons, and the score beside par."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from games.shell.app import App
from games.shell.draw.art import draw_panel, place
from games.shell.draw.ease import Spring
from games.shell.draw.effects import squashed
from games.shell.draw.icons import icon
from games.shell.draw.palette import CORAL, CREAM, DUSK, INK, MINT, MIST, NIGHT, SUN, Colour, mix
from games.shell.draw.pen import clear_surface
from games.shell.draw.pictures import key_name
from games.shell.draw.text import text, write
from games.shell.input.commands import Command
from games.shell.ui.form import Form
from games.shell.ui.widgets import LIP, Button, ink_for
from games.space.rules.step import TWO_STAR_MARGIN, stars

CARD = pygame.Rect(1016, 0, 264, 720)
INNER = CARD.inflate(-28, 0).move(1, 0)
SCORE = pygame.Rect(INNER.x, 92, INNER.width, 178)
SCORE_COLUMN = 62
"""Pixels from the scoreboard's sides to the middles of its numbers."""
METER = pygame.Rect(SCORE.x + 16, SCORE.y + 104, SCORE.width - 32, 12)
FIELD = pygame.Rect(0, 0, CARD.left, CARD.height)
ROOM = pygame.Rect(20, 20, CARD.left - 40, 632)
"""For the board."""
CAPTION = (ROOM.centerx, 688)


class KeyButton(Button):
    """A picture over its label, with the key or gamepad button that does the same."""

    def __init__(
        self,
        app: App,
        area: pygame.Rect,
        command: Command,
        picture: pygame.Surface,
        action: Callable[[], object],
    ) -> None:
        super().__init__(area, command.label, action)
        self._face = Button(area, "", action)
        self._app, self._command, self._picture = app, command, picture

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        self._face.colour = self.colour
        self._face.draw(screen, focused=focused, pressed=pressed)
        area = self.area.move(0, LIP if pressed else 0)
        ink = ink_for(self.colour)
        place(screen, self._picture, (area.centerx, area.y + (area.height - 34) / 2 + 2))
        write(screen, self.label, (area.centerx, area.bottom - 23), 20, ink)
        device = self._app.controls.device
        if device != "touch":
            key = key_name(self._app, self._command) if device == "keys" else self._command.button
            cap = _cap(key.upper() if len(key) <= 2 else key[:3], self.colour)
            screen.blit(cap, cap.get_rect(topright=(area.right - 7, area.y + 7)))


class Card:
    """The panel's titles and pointer-only buttons, as a picture that is redrawn on a change."""

    def __init__(self, app: App, heading: str, title: str, form: Form) -> None:
        self._controls = app.controls
        self._heading, self._title, self._form = heading, title, form
        self._picture = pygame.Surface(CARD.size)
        self._shown: object = None

    def draw(self, screen: pygame.Surface) -> None:
        controls, form = self._controls, self._form
        pressed = [drag.start for drag in controls.drags.values()]
        is_hovered = controls.mouse and controls.mouse[0] >= CARD.left
        shown = is_hovered and form.at(controls.mouse), pressed, controls.device
        if shown == self._shown:
            screen.blit(self._picture, CARD)
        else:
            self._shown = shown
            draw_card(screen, self._heading, self._title)
            form.draw(screen)
            self._picture.blit(screen, (0, 0), CARD)

    def refresh(self) -> None:
        """A button has changed its colour or its key."""
        self._shown = None


class Scoreboard:
    def __init__(self, par: int) -> None:
        self._par = par
        self._score = 0
        self._jump = Spring()

    def step(self, score: int) -> None:
        if score != self._score:
            self._jump.kick(-0.3 if abs(score - self._score) > 1 else -0.1)
        self._score = score
        self._jump.step()

    def draw(self, screen: pygame.Surface, *, hinted: bool, calm: bool) -> None:
        score, par = self._score, self._par
        earned, span = stars(score, par), par + TWO_STAR_MARGIN
        screen.blit(_score_face(par, earned, hinted), SCORE)
        number = text(str(score), 56, CREAM, width=108)
        at = SCORE.x + SCORE_COLUMN, SCORE.y + 66
        place(screen, number if calm else squashed(number, self._jump.value), at)
        if score:
            filled = max(METER.height, METER.width * min(score, span) // span)
            draw_panel(screen, METER.move_to(width=filled), (CORAL, SUN, MINT)[earned - 1])
        screen.fill(CREAM, (METER.x + METER.width * par // span - 1, METER.y - 4, 3, 20))


def draw_card(screen: pygame.Surface, heading: str, title: str) -> None:
    screen.fill(NIGHT, CARD)
    screen.fill(DUSK, CARD.move_to(width=3))
    write(screen, heading, (INNER.x + 2, 28), 20, MINT, anchor="midleft", width=186)
    write(screen, title, (INNER.x + 2, 60), 27, anchor="midleft", width=186)


def draw_caption(screen: pygame.Surface, sentence: str, colour: Colour = CREAM) -> None:
    write(screen, sentence, CAPTION, 24, colour, outline=INK, width=ROOM.width)


@lru_cache(maxsize=4)
def _score_face(par: int, earned: int, hinted: bool) -> pygame.Surface:
    """All of the scoreboard but the score and its bar."""
    face = pygame.Surface(SCORE.size)
    area = face.fill(NIGHT)
    draw_panel(face, area, INK)
    write(face, "Score", (SCORE_COLUMN, 24), 20, MIST)
    write(face, "Par", (area.right - SCORE_COLUMN, 24), 20, MIST)
    write(face, str(par), (area.right - SCORE_COLUMN, 66), 56, MINT, width=108)
    draw_panel(face, METER.move(-SCORE.x, -SCORE.y), DUSK)
    for star in range(3):
        picture = icon("star", 38, SUN if star < earned else DUSK)
        place(face, picture, (area.centerx + 42 * (star - 1), area.bottom - 33))
    if hinted:
        place(face, icon("bulb", 26, MIST), (area.right - 28, area.bottom - 32))
    return face


@lru_cache(maxsize=32)
def _cap(name: str, on: Colour) -> pygame.Surface:
    letters = text(name, 18, MIST)
    cap = clear_surface((max(24, letters.width + 8), 24))
    draw_panel(cap, cap.get_rect(), mix(on, INK, 0.8), 8)
    place(cap, letters, cap.get_rect().center)
    return cap
