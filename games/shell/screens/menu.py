"""The front screen: a card for each game, with the game playing itself on it."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from time import perf_counter

import pygame

from games.shell import sounds
from games.shell.app import App
from games.shell.draw.art import WIDTH, draw_panel, place, round_corners
from games.shell.draw.ease import ease_out
from games.shell.draw.icons import icon
from games.shell.draw.palette import ACCENTS, CREAM, INK, MIST, shade
from games.shell.draw.text import SMALLEST, text, wrap, write, write_lines
from games.shell.game import Game
from games.shell.input.controls import Controls
from games.shell.scene import Scene
from games.shell.screens import chrome
from games.shell.screens.settings import SettingsScreen
from games.shell.steps import STEP, lerp
from games.shell.ui.form import Form
from games.shell.ui.widgets import Button, Widget, spread

CARDS = pygame.Rect(chrome.MARGIN, 164, WIDTH - 2 * chrome.MARGIN, 500)
PICTURE_HEIGHT = 320
BORDER = 10
LIP = 8
DEMO_BUDGET = 0.003
"""Seconds of a frame for drawing the demos."""
OPENING_SECONDS = 0.35
"""For the shutter that lifts off a demo once it is ready."""


class Card(Widget):
    radius = chrome.CARD_RADIUS

    def __init__(self, app: App, game: Game, area: pygame.Rect) -> None:
        super().__init__(area, f"{game.title}. {game.tagline}", partial(app.go, game.name))
        self.game = game
        self.picture = pygame.Rect(area.x, area.y, area.w, PICTURE_HEIGHT).inflate(-2 * BORDER, 0)
        self.picture.move_ip(0, BORDER)
        self.window = chrome.Window(app, self.picture.size, game.demo)
        self._age = OPENING_SECONDS if app.settings.calm else 0.0

    def bake(self, screen: pygame.Surface) -> None:
        area, accent = self.area, self.game.accent
        chrome.draw_card(screen, area)
        draw_panel(screen, area, shade(accent, 0.4), self.radius)
        draw_panel(screen, pygame.Rect(area.topleft, (area.w, area.h - LIP)), accent, self.radius)
        left, top = area.left + 26, self.picture.bottom + 14
        write(screen, self.game.title, (left, top), 48, INK, anchor="topleft", width=area.w - 124)
        tagline, width = self.game.tagline, area.w - 52
        size = 22 if len(wrap(tagline, 22, width)) < 3 else SMALLEST
        write_lines(screen, tagline, (left, top + 68), size, INK, width=width)
        button = area.right - 54, top + 31
        pygame.draw.aacircle(screen, INK, button, 28)
        place(screen, icon("play", 30, accent), button)
        draw_panel(screen, self.picture, INK, self.radius - BORDER)

    def step(self) -> None:
        self.window.step()
        self._age += STEP if self.window.demo else 0

    def draw_demo(self, screen: pygame.Surface, blend: float) -> None:
        if self.window.demo:
            picture = screen.subsurface(self.picture)
            self.window.demo.draw(picture, blend)
            shut = round(picture.height * (1 - ease_out(self._age / OPENING_SECONDS)))
            picture.fill(INK, (0, 0, picture.width, shut))
            round_corners(screen, self.picture, self.game.accent, self.radius - BORDER)


class Menu(Scene):
    def __init__(self, app: App, came_from: str = "", problem: str = "") -> None:
        super().__init__(app)
        places = zip(app.games, spread(CARDS, len(app.games), gap=30), strict=True)
        self.cards = [Card(app, game, area) for game, area in places]
        buttons = chrome.corner_buttons(app, lambda: app.push(SettingsScreen(app)))
        if app.host.can_quit:
            area = buttons[0].area.move(-82, 0)
            buttons.append(Button(area, "Quit", self._quit, picture="close"))
        focus = next((card for card in self.cards if card.game.name == came_from), None)
        self.form = Form(app, [*self.cards, *buttons], focus=focus)
        self._problem = problem
        self._turns = cycle(self.cards)
        self._demo_cost = 0.0
        self._picture = chrome.backdrop().copy()

    def prepare(self) -> Iterator[None]:
        _draw_logo(self._picture)
        for card in self.cards:
            yield
            card.bake(self._picture)

    def enter(self) -> None:
        self.app.audio.music(sounds.MENU_TUNE)
        self.app.audio.learn((sounds.MOVE, sounds.CHOOSE, sounds.LEAVE))
        if self._problem:
            self.app.notify(self._problem)
        else:
            self.app.say("Choose a game")
        self._problem = ""

    def leave(self) -> None:
        for card in self.cards:
            card.window.close()

    def step(self, controls: Controls) -> None:
        for card in self.cards:
            card.step()
        self.form.step(controls)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._draw_demos(blend)
        screen.blit(self._picture)
        self.form.draw(screen)

    def _draw_demos(self, blend: float) -> None:
        """On a slow device the cards take turns, so that the menu itself keeps up."""
        slow = self._demo_cost * len(self.cards) > DEMO_BUDGET
        cards = [next(self._turns)] if slow else self.cards
        began = perf_counter()
        for card in cards:
            card.draw_demo(self._picture, blend)
        cost = min((perf_counter() - began) / len(cards), DEMO_BUDGET)
        self._demo_cost = lerp(self._demo_cost, cost, 0.05)

    def _quit(self) -> None:
        self.app.running = False


def _draw_logo(screen: pygame.Surface) -> None:
    x = write(screen, "Canvas", (chrome.MARGIN, 58), 72, CREAM, anchor="midleft").right + 20
    for at, (letter, colour) in enumerate(zip("Arcade", ACCENTS, strict=True)):
        tile = pygame.transform.rotozoom(text(letter, 72, colour), 5 if at % 2 else -5, 1)
        width = text(letter, 72, colour).width
        place(screen, tile, (x + width / 2, 58 + (3 if at % 2 else -3)))
        x += width + 1
    tagline = "Pick a game. Bring a friend, or beat the bots."
    write(screen, tagline, (chrome.MARGIN + 3, 118), 24, MIST, anchor="midleft")
