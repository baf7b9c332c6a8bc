"""The puzzle playing itself on a card. Its boards are its own, so that it gives nothing away."""

import math
from collections.abc import Iterator
from itertools import cycle

import pygame

from games.shell.draw.art import Size
from games.shell.draw.palette import CORAL, LILAC, MINT, SKY, Colour
from games.shell.draw.viewport import px
from games.shell.jobs import Job
from games.space.players.solver import Route, solve
from games.space.rules.board import Board
from games.space.rules.state import opening
from games.space.rules.step import beats_of
from games.space.view.art import sky
from games.space.view.field import View
from games.space.view.grid import Grid

PACE = 0.62
WAIT_STEPS, CHEER_STEPS = 36, 90
MARGIN = 6
"""Units."""
WIDE = 1.5
"""A card this much wider than it is tall gets the wide boards."""

SQUARE_BOARDS = (
    "So===X ~XX=X$ 1.X=A. .#.XXB a.1#Xa",
    "S>>>v. .#.#>1 #X#aXX 1.a#.B .~.a..",
    ".#2.~B S#X#.# v.#..# v#X#.. >>>.#2",
)
WIDE_BOARDS = (
    "S.o====XX#. .#XXX=XX$Xa ~.#.X=A=*X. .1.#XXXX^XB a..#.1.X<<.",
    "S>>>v.#.#.B .#.#v#1X.b. #.X#>>=X#bX ~#.#===#.b. 1.b.===..#.",
    ".2..a..#X.B ###.#X.a... S===#.X#X~~ #====2Xv<<. .#===#X>>>.",
)
SKIES = CORAL, SKY, LILAC, MINT


class Preview:
    """A board that waits to be flown."""

    def __init__(self, board: Board, size: Size, colour: Colour = LILAC) -> None:
        self._colour = colour
        area = pygame.Rect((0, 0), size)
        self.view = View(
            Grid(board, area.inflate(-px(2 * MARGIN), -px(2 * MARGIN))), area, pace=PACE
        )

    def prepare(self) -> Iterator[None]:
        backdrop = yield from sky.backdrop(self.view.area.size, self._colour)
        yield from sky.bake_horizon(backdrop, self._colour)
        yield from self.view.prepare(backdrop)

    def step(self) -> None:
        self.view.step()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self.view.draw(screen, blend)


class Demo:
    def __init__(self, size: Size) -> None:
        boards = WIDE_BOARDS if size[0] > WIDE * size[1] else SQUARE_BOARDS
        self._previews = (
            Preview(Board.parse(picture), size, colour)
            for picture, colour in zip(cycle(boards), cycle(SKIES))
        )
        self._shown = next(self._previews)
        self._script = self._play()

    def prepare(self) -> Iterator[None]:
        return self._shown.prepare()

    def step(self) -> None:
        next(self._script)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._shown.draw(screen, blend)

    def _play(self) -> Iterator[None]:
        """One step for each yield. The next board is drawn a little at a time, during this one."""
        for coming in self._previews:
            drawing = Job(coming.prepare())
            for _ in _fly(self._shown.view):
                self._shown.step()
                drawing.run_until(0)
                yield
            drawing.run_until(math.inf)
            self._shown = coming


def _fly(view: View) -> Iterator[object]:
    board = view.grid.board
    route = yield from solve(board)
    yield from range(WAIT_STEPS)
    view.ship.follow(
        beats_of(board, opening(board), route.moves if isinstance(route, Route) else ())
    )
    while view.ship.busy:
        yield None
    yield from range(CHEER_STEPS)
