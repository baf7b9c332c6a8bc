"""The screen on which a board is flown, at one size: the field, the score and the buttons."""

from collections.abc import Callable, Iterator, Mapping

import pygame

from games.shell.app import App
from games.shell.commands import Command
from games.shell.draw.icons import icon
from games.shell.draw.palette import MINT, Colour
from games.shell.draw.sprites import Blit, Repainter
from games.shell.draw.viewport import TARGET, Viewport, px
from games.shell.screens.dialog import Action
from games.shell.ui.form import Form
from games.shell.ui.widgets import Button, Widget
from games.space.commands import BOMB, HINT, REDO, RESTART, UNDO
from games.space.rules.flight import Flight
from games.space.view.art import craft, marks, sky
from games.space.view.field import View
from games.space.view.grid import Grid
from games.space.view.panel import Frame, PictureButton, share_out
from games.space.view.score import Scoreboard

SIDE, HEAD, FOOT = 160, 46, 62
"""Units, as `Frame` takes them."""
ROWS = 1.5, 1, 1.05, 1.05, 1.3
"""At the side: the score, the spare button, two rows of two buttons, and the bomb."""


class Cockpit:
    def __init__(
        self,
        app: App,
        viewport: Viewport,
        flight: Flight,
        par: int | None,
        actions: Mapping[Command, Callable[[], None]],
        spare: Action,
    ) -> None:
        self._app, self._size, self._flight = app, viewport.size, flight
        self.frame = frame = Frame(viewport, side=SIDE, head=HEAD, foot=FOOT)
        self.grid = Grid(flight.board, frame.room)
        self.view = View(self.grid, frame.field, calm=app.settings.calm)
        self.view.jump(flight.state, flight.beats())
        self._score_area, spare_area, small, large = _places(frame)
        self._scoreboard = Scoreboard(self._score_area, par, flight.state.score)
        side = min(px(26), small[0].height - px(25))
        pictures = {
            UNDO: icon("undo", side),
            REDO: icon("redo", side),
            HINT: icon("bulb", side),
            RESTART: marks.restart_icon(side),
            BOMB: craft.bomb(round(min(px(48), large.height - px(22)) / 0.75)),
        }
        self.undo, *others, bomb = (
            PictureButton(app, area, command.label, actions[command], picture, command)
            for area, (command, picture) in zip((*small, large), pictures.items(), strict=True)
        )
        bomb.colour, bomb.label = MINT, "Bomb +20"
        widgets: list[Widget] = [self.undo, *others, bomb]
        widgets += [Button(spare_area, *spare)] if spare_area else []
        self.form = Form(app, widgets, keys=False)

    def prepare(self, heading: str, title: str, colour: Colour) -> Iterator[None]:
        self._backdrop = backdrop = yield from sky.backdrop(self._size, colour)
        yield from sky.bake_planet(backdrop, self.frame.field, self.grid.area, colour)
        self.frame.bake(backdrop)
        self.frame.write_titles(backdrop, heading, title)
        self._score_painter = Repainter(backdrop, self._score_area)
        yield from self.view.terrain.bake_frame(backdrop, colour)
        yield from self.view.prepare(backdrop)
        yield from self.view.warm_up()

    def step_score(self) -> None:
        self._scoreboard.step(self._flight.state.score)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        for part in self.frame.parts:
            screen.blit(self._backdrop, part, part)
        self.view.draw(screen, blend)
        self._score_painter.draw(screen, self._score())
        self.form.draw(screen)

    def repaint(self, screen: pygame.Surface, blend: float) -> list[pygame.Rect]:
        return self.view.repaint(screen, blend) + self._score_painter.repaint(screen, self._score())

    def _score(self) -> list[Blit]:
        return self._scoreboard.sprites(hinted=self._flight.hinted, calm=self._app.settings.calm)


def _places(frame: Frame) -> tuple[pygame.Rect, pygame.Rect | None, list[pygame.Rect], pygame.Rect]:
    """For the score, the spare button if there is room, the four small buttons and the bomb."""
    spare: pygame.Rect | None
    if frame.upright:
        score, spare = share_out(frame.head, (1.85, 1), across=True)
        *small, bomb = share_out(frame.foot, (1, 1, 1, 1, 1.6), across=True)
        return score, spare, small, bomb
    score, spare, *rows, bomb = share_out(frame.foot, ROWS, across=False)
    if spare.height < px(TARGET):
        spare = None
        score, *rows, bomb = share_out(frame.foot, (ROWS[0], *ROWS[2:]), across=False)
    small = [area for row in rows for area in share_out(row, (1, 1), across=True)]
    return score, spare, small, bomb
