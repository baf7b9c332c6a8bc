"""The classic look: a black field, and the score in a panel to its right."""

from random import Random

import pygame

from games.shell.draw.art import Size
from games.shell.draw.pen import Pen
from games.shell.draw.text import write, write_lines
from games.space.classic.rules import (
    ASTEROID_RADIUS,
    BASE,
    CELL,
    FIELD,
    PATCH,
    WIPED,
    Cell,
    State,
)
from games.space.rules.moves import HEADINGS, Move

BLACK, WHITE, PANEL = (0, 0, 0), (255, 255, 255), (38, 38, 38)
STAR, ASTEROID, DUST = (238, 238, 204), (255, 0, 0), (0, 150, 0)
HULL, DOME, BLUE = (255, 140, 0), (51, 204, 51), (0, 0, 255)
_scatter = Random(1).uniform
SPECKS = tuple((_scatter(2, CELL - 2), _scatter(2, CELL - 2)) for _ in range(40))
"""Where dust lies in its cell."""


class View:
    """The field is as tall as the screen, and stands at its left."""

    def __init__(self, size: Size) -> None:
        self.zoom = size[1] / FIELD
        self.field = pygame.Rect(0, 0, size[1], size[1])
        self.panel = pygame.Rect(size[1], 0, size[0] - size[1], size[1])
        self._ships = {heading: self._ship(heading) for heading in HEADINGS}
        self._ground = pygame.Surface(self.field.size)
        self._painted: object = None

    def draw(self, screen: pygame.Surface, state: State, *, debug: bool = False) -> None:
        if self._painted != (state.asteroids, state.dust):
            self._painted = state.asteroids, state.dust
            self._paint_ground(state)
        screen.blit(self._ground)
        screen.blit(self._ships[state.facing], self._square(state.ship))
        panel, zoom = self.panel, self.zoom
        screen.fill(PANEL, panel)
        write(screen, f"Score {state.score}", (panel.centerx, 32 * zoom), round(27 * zoom), WHITE)
        if state.ending:
            top, width = (panel.centerx, 54 * zoom), panel.width - 30
            write_lines(screen, state.ending, top, round(12 * zoom), width=width, anchor="midtop")
        if debug:
            patch = self._square(state.ship).scale_by(PATCH / CELL)
            enlarged = pygame.transform.scale_by(self._ground.subsurface(patch), 3)
            area = screen.blit(enlarged, (panel.x + 20 * zoom, 90 * zoom))
            pygame.draw.rect(screen, WHITE, area.inflate(4, 4), 2)

    def _paint_ground(self, state: State) -> None:
        ground, zoom = self._ground, self.zoom
        ground.fill(BLACK)
        for x, y in state.stars:
            pygame.draw.aacircle(ground, STAR, (x * zoom, y * zoom), zoom)
        for x, y in state.asteroids:
            pygame.draw.aacircle(ground, ASTEROID, (x * zoom, y * zoom), ASTEROID_RADIUS * zoom)
        for cell in WIPED:
            ground.fill(BLACK, self._square(cell))
        for cell in state.dust:
            square = self._square(cell)
            ground.fill(BLACK, square)
            for x, y in SPECKS:
                at = square.x + x * zoom, square.y + y * zoom
                pygame.draw.aacircle(ground, DUST, at, 1.3 * zoom)
        ground.fill(BLUE, self._square(BASE))

    def _square(self, cell: Cell) -> pygame.Rect:
        left, top, right, bottom = (
            round((index + side) * CELL * self.zoom) for side in (0, 1) for index in cell
        )
        return pygame.Rect(left, top, right - left, bottom - top)

    def _ship(self, heading: Move) -> pygame.Surface:
        across, down = HEADINGS[heading]
        pen = Pen((CELL, CELL), zoom=self.zoom, centred=True, matte=BLACK)
        pen.ellipse(HULL, (0, 2), (11, 5))
        pen.ellipse(DOME, (0, -2), (5.5, 4.5))
        tip, back = (14.5 * across, 14.5 * down), (11.5 * across, 11.5 * down)
        wings = [(back[0] + side * down, back[1] + side * across) for side in (-2.5, 2.5)]
        pen.polygon(WHITE, [tip, *wings])
        return pen.finish()


class Still:
    """The start card's picture."""

    def __init__(self, size: Size, state: State) -> None:
        self._view, self._state = View(size), state

    def prepare(self) -> tuple[()]:
        return ()

    def step(self) -> None:
        """Nothing moves until a key is pressed."""

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._view.draw(screen, self._state)
