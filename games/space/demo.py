"""The puzzle playing itself on a card. Its boards are its own, so that it gives nothing away."""

import math
from collections.abc import Iterator
from itertools import cycle

import pygame

from games.shell.art import Size
from games.shell.jobs import Job
from games.space.board import Board
from games.space.flight import best_beats
from games.space.solver import solve
from games.space.view import View

PACE = 0.62
WAIT_STEPS, CHEER_STEPS = 36, 90
MARGIN = 9
"""Pixels."""
WIDE = 1.5
"""A card this much wider than it is tall gets the wide boards."""

SQUARE_BOARDS = (
    "S.>>v#1 #X#.v#. 1#X#.a. .~a.#X# #X#.a.B .#.X#.#",
    "1.#X#.B .#2.b.# S#X#X#X #X==#=2 1====== #=#===#",
    ".>>>v#. S#~#v#B #X#Xv#. .#v<<Xa #.vX#.. #.>.a.#",
)
WIDE_BOARDS = (
    "S.>>v#.#===#. #X#.v#1=====# .#X#.a#===#=X 1.a.#X#==#==# #X#X~~#X#X#a. .#..~#..#B..#",
    ".#v<<.#2#.~.B #.vX#.X.b.#X# S.v#1#X#X#2=# #X>>>v#.#===# .#X#.>.#.==== 1~~.#X#X#=#==",
)


class Demo:
    def __init__(self, size: Size) -> None:
        self._size = size
        self._boards = cycle(WIDE_BOARDS if size[0] > WIDE * size[1] else SQUARE_BOARDS)
        self._view = self._next_view()
        self._script = self._play()

    def prepare(self) -> Iterator[None]:
        return self._view.prepare()

    def step(self) -> None:
        next(self._script)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._view.draw(screen, blend)

    def _next_view(self) -> View:
        return card_view(Board.parse(next(self._boards)), self._size)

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
        self._view = card_view(board, size)

    def prepare(self) -> Iterator[None]:
        return self._view.prepare()

    def step(self) -> None:
        self._view.step()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._view.draw(screen, blend)


def card_view(board: Board, size: Size) -> View:
    return View(board, size, pygame.Rect((0, 0), size).inflate(-2 * MARGIN, -2 * MARGIN), pace=PACE)
