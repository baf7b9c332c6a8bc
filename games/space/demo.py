"""The puzzle playing itself on a card. Its boards are its own, so that it gives nothing away."""

import math
from collections.abc import Iterator
from itertools import cycle

import pygame

from games.shell.draw.art import Size
from games.shell.draw.palette import CORAL, LILAC, MINT, SKY, Colour
from games.shell.jobs import Job
from games.space.flight import best_beats
from games.space.players.solver import solve
from games.space.rules.board import Board
from games.space.view.art.sky import Sky
from games.space.view.field import View
from games.space.view.terrain import Terrain

PACE = 0.62
WAIT_STEPS, CHEER_STEPS = 36, 90
MARGIN = 9
"""Pixels."""
WIDE = 1.5
"""A card this much wider than it is tall gets the wide boards."""

SQUARE_BOARDS = (
    "S>>>v. .#.#>1 #X#aXX 1.a#.B .~.a..",
    "S===XB #===X. #===#c .#=.c. ~~.#.#",
    ".#2.~B S#X#.# v.#..# v#X#.. >>>.#2",
)
WIDE_BOARDS = (
    "S>>>v.#.#.B .#.#v#1X.b. #.X#>>=X#bX ~#.#===#.b. 1.b.===..#.",
    ".2..a..#X.B ###.#X.a... S===#.X#X~~ #====2Xv<<. .#===#X>>>.",
)
SKIES = CORAL, SKY, LILAC, MINT


class Demo:
    def __init__(self, size: Size) -> None:
        self._size = size
        self._boards = cycle(WIDE_BOARDS if size[0] > WIDE * size[1] else SQUARE_BOARDS)
        self._skies = cycle(SKIES)
        self._view = self._next_view()
        self._script = self._play()

    def prepare(self) -> Iterator[None]:
        return self._view.prepare()

    def step(self) -> None:
        next(self._script)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._view.draw(screen, blend)

    def _next_view(self) -> View:
        return card_view(Board.parse(next(self._boards)), self._size, next(self._skies))

    def _play(self) -> Iterator[None]:
        """One step for each yield. The next board is drawn a little at a time, during this one."""
        while True:
            view, coming = self._view, self._next_view()
            drawing = Job(coming.prepare())
            for _ in self._fly(view):
                view.step()
                drawing.run_until(0)
                yield
            drawing.run_until(math.inf)
            self._view = coming

    def _fly(self, view: View) -> Iterator[object]:
        board = view.terrain.board
        route = yield from solve(board)
        yield from range(WAIT_STEPS)
        view.ship.follow(best_beats(board, route) if route else ())
        while view.ship.busy:
            yield None
        yield from range(CHEER_STEPS)


class Preview:
    """A board that waits to be flown."""

    def __init__(self, board: Board, size: Size) -> None:
        self._view = card_view(board, size, LILAC)

    def prepare(self) -> Iterator[None]:
        return self._view.prepare()

    def step(self) -> None:
        self._view.step()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._view.draw(screen, blend)


def card_view(board: Board, size: Size, sky: Colour) -> View:
    room = pygame.Rect((0, 0), size).inflate(-2 * MARGIN, -2 * MARGIN)
    return View(Terrain(board, Sky(size, sky), room, framed=False), pace=PACE)
