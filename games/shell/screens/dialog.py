"""A panel over a dimmed, still picture of the scene below."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from games.shell.app import App
from games.shell.draw.art import Size, draw_panel
from games.shell.draw.ease import ease_out
from games.shell.draw.palette import DUSK, INK, Colour, fade, mix
from games.shell.draw.viewport import density, px
from games.shell.input.controls import Controls
from games.shell.screens.chrome import draw_card
from games.shell.steps import STEP
from games.shell.ui.layout import cut, flow, inset, narrowed
from games.shell.ui.screen import Screen
from games.shell.ui.widgets import Button, Widget

SLIDE_SECONDS = 0.22
SLIDE_DISTANCE = 40
PADDING = 14
BUTTON_WIDTH, BUTTON_HEIGHT = 100, 48
"""Units, at least."""
VEIL = fade(mix(INK, (0, 0, 0), 0.45), 0.68)


class Action(NamedTuple):
    """A button on a dialog."""

    label: str
    do: Callable[[], object]


class Dialog(Screen):
    """Subclasses give `measure`, and `arrange` for the inside of the panel."""

    depth = 1
    at_top = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.age = SLIDE_SECONDS if app.settings.calm else 0.0
        self.area = pygame.Rect(0, 0, 0, 0)
        self._behind: pygame.Surface | None = None

    def measure(self, room: pygame.Rect) -> Size:
        """The size that its inside needs. It gets no more than `room`."""
        raise NotImplementedError

    def frame(self, area: pygame.Rect) -> Sequence[Widget]:
        room = inset(area, px(PADDING))
        inside = narrowed(room, *self.measure(room.copy()))
        inside.top = room.top if self.at_top else inside.top
        self.area, self._behind = inset(inside, -px(PADDING)), None
        self.put(draw_card, self.area)
        return self.arrange(inside)

    def leave(self) -> None:
        self._behind = None

    def step(self, controls: Controls) -> None:
        self.age += STEP
        super().step(controls)

    def appearance(self) -> object:
        return super().appearance() if self.age >= SLIDE_SECONDS else None

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        if self._behind is None:
            self.app.scenes[self.app.scenes.index(self) - 1].draw(screen, 1.0)
            draw_panel(screen, screen.get_rect(), VEIL, 1)
            # Under the veil, half of a dense screen's detail is not missed.
            self._behind = pygame.transform.scale_by(screen, 0.5 if density() > 2 else 1)
        if self._behind.size == screen.size:
            screen.blit(self._behind)
        else:
            pygame.transform.scale(self._behind, screen.size, screen)
        drop = px(SLIDE_DISTANCE * (1 - ease_out((self.age + blend * STEP) / SLIDE_SECONDS)))
        super().draw(screen.subsurface(0, drop, screen.width, screen.height - drop), blend)


def cut_buttons(
    area: pygame.Rect, actions: Sequence[Action], accent: Colour, *, lead: bool = False
) -> list[Widget]:
    """Off the bottom of an area. The first stands out in the accent, and has a row to itself if it
    `lead`s or there is not room for all in one."""
    least, height = px(BUTTON_WIDTH), px(BUTTON_HEIGHT)
    lead = lead or len(actions) * (least + px(6)) > area.width
    places = flow(area, "bottom", len(actions) - lead, least=least + px(20) * lead, height=height)
    places[:0] = [cut(area, "bottom", height + px(4))] if lead else []
    return [
        Button(place, label, do, colour=DUSK if at else accent)
        for at, ((label, do), place) in enumerate(zip(actions, places, strict=True))
    ]


def buttons_height(width: int, actions: Sequence[Action], *, lead: bool = False) -> int:
    """What `cut_buttons` takes."""
    area = pygame.Rect(0, 0, width, tall := px(1000))
    cut_buttons(area, actions, DUSK, lead=lead)
    return tall - area.height
