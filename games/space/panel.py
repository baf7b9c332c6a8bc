"""The panel beside the board: its card, its buttons, and the score beside par."""

from collections.abc import Callable
from functools import cache, lru_cache

import pygame

from games.shell.app import App
from games.shell.art import draw_panel, place
from games.shell.commands import Command
from games.shell.ease import Spring
from games.shell.effects import squashed
from games.shell.icons import icon
from games.shell.palette import CORAL, CREAM, DUSK, INK, MINT, MIST, NIGHT, SUN, Colour, mix
from games.shell.pen import clear_surface
from games.shell.pictures import key_name
from games.shell.text import text, write
from games.shell.widgets import LIP, Button, ink_for
from games.space.rules import TWO_STAR_MARGIN, stars

CARD = pygame.Rect(1016, 0, 264, 720)
INNER = CARD.inflate(-28, 0).move(1, 0)
SCORE = pygame.Rect(INNER.x, 92, INNER.width, 178)
METER = pygame.Rect(SCORE.x + 16, SCORE.y + 104, SCORE.width - 32, 12)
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


class Scoreboard:
    def __init__(self, par: int) -> None:
        self.par = par
        self._score = 0
        self._jump = Spring()

    def step(self, score: int) -> None:
        if score != self._score:
            self._jump.kick(-0.3 if abs(score - self._score) > 1 else -0.1)
        self._score = score
        self._jump.step()

    def draw(self, screen: pygame.Surface, *, hinted: bool, calm: bool) -> None:
        score, par = self._score, self.par
        earned = stars(score, par)
        colour = (CORAL, SUN, MINT)[earned - 1]
        left, right = SCORE.x + 62, SCORE.right - 62
        draw_panel(screen, SCORE, INK)
        write(screen, "Score", (left, SCORE.y + 24), 20, MIST)
        write(screen, "Par", (right, SCORE.y + 24), 20, MIST)
        number = text(str(score), 56, CREAM, width=108)
        place(screen, number if calm else squashed(number, self._jump.value), (left, SCORE.y + 66))
        write(screen, str(par), (right, SCORE.y + 66), 56, MINT, width=108)
        span = par + TWO_STAR_MARGIN
        draw_panel(screen, METER, DUSK)
        if score:
            filled = max(METER.height, METER.width * min(score, span) // span)
            draw_panel(screen, pygame.Rect(METER.topleft, (filled, METER.height)), colour)
        screen.fill(CREAM, (METER.x + METER.width * par // span - 1, METER.y - 4, 3, 20))
        for star in range(3):
            picture = icon("star", 38, SUN if star < earned else DUSK)
            place(screen, picture, (SCORE.centerx + 42 * (star - 1), SCORE.bottom - 33))
        if hinted:
            place(screen, icon("bulb", 26, MIST), (SCORE.right - 28, SCORE.bottom - 32))


def draw_card(screen: pygame.Surface, heading: str, title: str) -> None:
    screen.blit(_card(), CARD)
    write(screen, heading, (INNER.x + 2, 28), 20, MINT, anchor="midleft", width=186)
    write(screen, title, (INNER.x + 2, 60), 27, anchor="midleft", width=186)


def draw_caption(screen: pygame.Surface, sentence: str, colour: Colour = CREAM) -> None:
    write(screen, sentence, CAPTION, 24, colour, outline=INK, width=ROOM.width)


@cache
def _card() -> pygame.Surface:
    card = pygame.Surface(CARD.size)
    card.fill(NIGHT)
    card.fill(DUSK, (0, 0, 3, CARD.height))
    return card


@lru_cache(maxsize=32)
def _cap(name: str, on: Colour) -> pygame.Surface:
    letters = text(name, 18, MIST)
    cap = clear_surface((max(24, letters.width + 8), 24))
    draw_panel(cap, cap.get_rect(), mix(on, INK, 0.8), 8)
    place(cap, letters, cap.get_rect().center)
    return cap
