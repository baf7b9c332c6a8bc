"""What the full-screen menus share: the dusk backdrop, the top bar and live pictures."""

import random
from collections.abc import Callable, Iterator
from functools import cache

import pygame

from games.shell.app import App
from games.shell.draw.art import HEIGHT, SCREEN_SIZE, WIDTH, Size, draw_panel, gradient, place
from games.shell.draw.effects import particle_frames
from games.shell.draw.palette import CORAL, CREAM, DUSK, INK, LILAC, MIST, NIGHT, fade, mix
from games.shell.game import Demo
from games.shell.ui.widgets import Button, Widget

MARGIN = 40
BAR_BUTTON = pygame.Rect(MARGIN, 24, 68, 66)
STARS = 70
CARD_RADIUS = 28
HORIZON = 400
"""Where the night gives way to the last of the sunset."""


class Window:
    """A demo that starts to play as soon as spare frame time has prepared it."""

    def __init__(self, app: App, size: Size, make: Callable[[Size], Demo]) -> None:
        self.demo: Demo | None = None
        self._job = app.jobs.start(self._load(size, make), urgent=True)

    def close(self) -> None:
        self._job.cancel()

    def step(self) -> None:
        if self.demo:
            self.demo.step()

    def _load(self, size: Size, make: Callable[[Size], Demo]) -> Iterator[object]:
        yield None
        demo = make(size)
        yield None
        yield from demo.prepare()
        self.demo = demo


class MuteButton(Button):
    def __init__(self, app: App, area: pygame.Rect) -> None:
        super().__init__(area, "Mute", app.toggle_mute)
        self._settings = app.settings

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        self.picture = "muted" if self._settings.muted else "sound"
        super().draw(screen, focused=focused, pressed=pressed)


def back_button(action: Callable[[], object]) -> Button:
    return Button(BAR_BUTTON, "Back", action, picture="left")


def corner_buttons(app: App, open_settings: Callable[[], object]) -> list[Widget]:
    places = [BAR_BUTTON.move_to(right=WIDTH - MARGIN - 82 * at) for at in (2, 1, 0)]
    return [
        MuteButton(app, places[0]),
        Button(places[1], "Fullscreen", app.toggle_fullscreen, picture="fullscreen"),
        Button(places[2], "Settings", open_settings, picture="gear"),
    ]


def draw_card(screen: pygame.Surface, area: pygame.Rect) -> None:
    """A panel with a lit rim, over its shadow."""
    under = pygame.Rect(area.x - 2, area.bottom - 52, area.width + 4, 62)
    draw_panel(screen, under, fade(INK, 0.45), CARD_RADIUS + 2)
    draw_panel(screen, area, NIGHT, CARD_RADIUS)
    draw_panel(screen, area, mix(NIGHT, LILAC, 0.22), CARD_RADIUS, edge=2)


@cache
def backdrop() -> pygame.Surface:
    sky = pygame.Surface(SCREEN_SIZE)
    sky.blit(gradient((WIDTH, HORIZON), INK, DUSK))
    sky.blit(gradient((WIDTH, HEIGHT - HORIZON), DUSK, mix(DUSK, CORAL, 0.6)), (0, HORIZON))
    scatter = random.Random(7)
    for star in range(STARS):
        at = scatter.random() * WIDTH, scatter.random() ** 1.6 * HEIGHT * 0.8
        if star % 7:
            colour = mix(NIGHT, MIST, 0.3 + 0.5 * scatter.random())
            pygame.draw.aacircle(sky, colour, at, 1 + scatter.random())
        else:
            place(sky, particle_frames("star", mix(NIGHT, CREAM, 0.7), 7)[0], at)
    for rise, radius, part in ((96, 190, 0.2), (44, 150, 0.55)):
        for x in range(-rise, WIDTH + radius, radius):
            top = HEIGHT - rise + scatter.random() * 34
            pygame.draw.aacircle(sky, mix(DUSK, INK, part), (x, top + radius), radius)
    return sky
