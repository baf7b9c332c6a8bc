"""The classic look: a black field, and the score in a panel to its right."""

from random import Random

import pygame

from games.shell.draw.pen import Pen
from games.shell.draw.sheets import sheet
from games.shell.draw.text import write, write_lines
from games.shell.draw.viewport import Viewport, px
from games.shell.ui.layout import cut, narrowed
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
WORDS = 84
THUMBS = 280, 170
"""Units: the height of the score, and the room that the touch controls take."""
_scatter = Random(1).uniform
SPECKS = tuple((_scatter(2, CELL - 2), _scatter(2, CELL - 2)) for _ in range(40))
"""Where dust lies in its cell."""


class View:
    """The field is a square: at the left with the panel beside it, or upright under the score."""

    def __init__(self, viewport: Viewport, *, has_thumbs: bool = False) -> None:
        """With `has_thumbs`, it leaves the panel room for the touch controls."""
        rest = viewport.safe
        if viewport.upright:
            self._words = cut(rest, "top", px(WORDS), gap=0)
            side = min(rest.width, rest.height - px(THUMBS[1]) * has_thumbs)
            self.field = narrowed(cut(rest, "top", side, gap=0), side)
        else:
            side = min(rest.height, rest.width - px(THUMBS[0]) * has_thumbs, rest.width * 2 // 3)
            self.field = narrowed(cut(rest, "left", side, gap=0), side, side)
            self._words = cut(rest, "top", min(px(WORDS + 24), rest.height), gap=0)
        self.spare = rest
        """Of the panel."""
        self.zoom = side / FIELD
        self._ships = {heading: self._ship(heading) for heading in HEADINGS}
        self._ground = sheet(self.field.size)
        self._painted: object = None

    def draw(self, screen: pygame.Surface, state: State, *, debug: bool = False) -> None:
        if self._painted != (state.asteroids, state.dust):
            self._painted = state.asteroids, state.dust
            self._paint_ground(state)
        screen.fill(PANEL)
        screen.blit(self._ground, self.field)
        screen.blit(self._ships[state.facing], self._square(state.ship).move(self.field.topleft))
        words, width = self._words, self._words.width - px(16)
        at = words.centerx, words.top + words.height * 0.36
        write(screen, f"Score {state.score}", at, px(34), WHITE, width=width * 2 // 3)
        if state.ending:
            top = words.centerx, at[1] + px(22)
            write_lines(screen, state.ending, top, px(16), width=width, anchor="midtop")
        if debug:
            patch = self._square(state.ship).scale_by(PATCH / CELL)
            side = min(3 * patch.width, self.spare.height - px(16))
            enlarged = pygame.transform.scale(
                self._ground.subsurface(patch), [max(side, px(40))] * 2
            )
            area = screen.blit(enlarged, self.spare.move(px(12), px(8)))
            pygame.draw.rect(screen, WHITE, area.inflate(px(3), px(3)), px(1.5))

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
