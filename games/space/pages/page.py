"""What the pages share: a sky, and a line about what is in focus."""

from collections.abc import Callable, Iterator, Sequence

import pygame

from games.shell.app import App
from games.shell.draw.art import place
from games.shell.draw.palette import CREAM
from games.shell.draw.viewport import px
from games.shell.screens.page import Page
from games.shell.status import sentences
from games.shell.ui.layout import cut
from games.shell.ui.widgets import Widget
from games.space import music
from games.space.view.art import marks, sky


class SkyPage(Page):
    def __init__(self, app: App, title: str, back: Callable[[], object]) -> None:
        super().__init__(app, title)
        self._back = back
        self._backdrop = pygame.Surface((1, 1))

    def furnish(self, body: pygame.Rect) -> Sequence[Widget]:
        """The widgets between the bar and the line."""
        raise NotImplementedError

    def bake(self, backdrop: pygame.Surface) -> Iterator[None]:
        """Draw what stands still."""
        yield

    def caption(self) -> str:
        focus = self.form.focus
        return focus.label if self._body.colliderect(focus.area) else ""

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        self._line = cut(area, "bottom", px(36 if self.app.viewport.upright else 18), gap=px(2))
        self._body = area.copy()
        return self.furnish(area)

    def prepare(self) -> Iterator[None]:
        self._backdrop = pygame.Surface((1, 1))
        self._backdrop = yield from sky.backdrop(self.app.viewport.size)
        yield from self.bake(self._backdrop)

    def enter(self) -> None:
        super().enter()
        self.app.audio.tension = 0
        self.app.audio.music(music.tune(0))
        self.app.say(sentences(self.title, self.caption()))

    def back(self) -> None:
        self._back()

    def draw_backdrop(self, screen: pygame.Surface) -> None:
        screen.blit(self._backdrop)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        super().draw(screen, blend)
        place(screen, marks.caption(self.caption(), CREAM, self._line.size), self._line.center)
