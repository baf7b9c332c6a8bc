"""A full screen with a title, a back button and a form."""

import pygame

from games.shell.app import App
from games.shell.draw.art import WIDTH
from games.shell.draw.text import write
from games.shell.input.controls import Controls
from games.shell.scene import Scene
from games.shell.screens import chrome
from games.shell.ui.form import Form

BODY = pygame.Rect(chrome.MARGIN, 104, WIDTH - 2 * chrome.MARGIN, 594)


class Page(Scene):
    form: Form

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app)
        self.title = title
        self.back = chrome.back_button(app.pop)
        self.picture = chrome.backdrop().copy()
        write(self.picture, title, (130, 55), 58, anchor="midleft")

    def show_card(self, area: pygame.Rect) -> None:
        chrome.draw_card(self.picture, area)

    def enter(self) -> None:
        self.app.say(self.title)

    def leave(self) -> None:
        del self.picture

    def step(self, controls: Controls) -> None:
        self.form.step(controls)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        screen.blit(self.picture)
        self.form.draw(screen)
