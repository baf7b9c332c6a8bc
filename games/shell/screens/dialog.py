"""A panel over a dimmed, still picture of the scene below."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from games.shell.app import App
from games.shell.draw.art import HEIGHT, SCREEN_SIZE, WIDTH, draw_panel
from games.shell.draw.ease import ease_out
from games.shell.draw.palette import DUSK, INK, Colour, fade
from games.shell.input.controls import Controls
from games.shell.scene import Scene
from games.shell.screens.chrome import draw_card
from games.shell.steps import STEP
from games.shell.ui.form import Form
from games.shell.ui.widgets import Button, Widget

SLIDE_SECONDS = 0.22
SLIDE_DISTANCE = 60
VEIL = fade(INK, 0.6)


class Action(NamedTuple):
    """A button on a dialog."""

    label: str
    do: Callable[[], object]


class Dialog(Scene):
    """Subclasses draw what stands still on `picture`, and set `form`."""

    form: Form

    def __init__(self, app: App, area: pygame.Rect) -> None:
        super().__init__(app)
        self.area = area
        self.age = SLIDE_SECONDS if app.settings.calm else 0.0
        self.picture = app.host.screen.copy()
        below = app.scene
        app.scenes.append(self)  # so that the scene below leaves out its own buttons
        below.draw(self.picture, 1.0)
        app.scenes.pop()
        draw_panel(self.picture, pygame.Rect((0, 0), SCREEN_SIZE), VEIL, 1)
        self._behind = self.picture.copy()
        draw_card(self.picture, area)

    def leave(self) -> None:
        del self.picture, self._behind

    def step(self, controls: Controls) -> None:
        self.age += STEP
        self.form.step(controls)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        screen.blit(self.picture)
        self.form.draw(screen)
        drop = round(SLIDE_DISTANCE * (1 - ease_out((self.age + blend * STEP) / SLIDE_SECONDS)))
        if drop:
            area = self.area.inflate(24, 24).clip(screen.get_rect())
            panel = screen.subsurface(area).copy()
            screen.blit(self._behind, area, area)
            screen.blit(panel, area.move(0, drop))


def centred(width: int, height: int) -> pygame.Rect:
    return pygame.Rect((WIDTH - width) // 2, (HEIGHT - height) // 2, width, height)


def buttons(
    actions: Sequence[Action], areas: Sequence[pygame.Rect], accent: Colour
) -> list[Widget]:
    """The first stands out in the accent."""
    return [
        Button(area, label, do, colour=DUSK if at else accent)
        for at, ((label, do), area) in enumerate(zip(actions, areas, strict=True))
    ]
