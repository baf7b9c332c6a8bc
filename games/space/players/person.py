"""Flying by mouse or finger: point at a cell to see the course and its cost, and press to fly."""

import pygame

from games.shell.draw.art import place
from games.shell.draw.palette import CORAL, CREAM, MIST
from games.shell.input.controls import MOUSE, Controls
from games.shell.steps import clamp
from games.space.players.autopilot import Course, chart
from games.space.rules.board import BREAKABLE
from games.space.rules.moves import BOMB_COST, Move
from games.space.rules.step import State, chain, play
from games.space.view.art import marks
from games.space.view.field import View
from games.space.view.terrain import Blits

TAG_ROOM = 20
"""Pixels that a price keeps from the top of the screen."""


class Pointer:
    """A mouse previews by hovering. A finger previews with one tap, and flies with a second."""

    def __init__(self, view: View) -> None:
        self.target: int | None = None
        self.is_lost = False
        """The cell that was last pressed has no course."""
        self._view = view
        self._board = view.terrain.board
        self._charted: tuple[State, dict[int, Course]] | None = None
        self._drawn: tuple[tuple[State, int], Blits] | None = None

    def step(self, controls: Controls, state: State) -> list[Move]:
        """The moves that a click or a tap asks for."""
        cell_at = self._view.terrain.cell_at
        if controls.presses:
            self.target, self.is_lost = None, False
        elif controls.mouse_moved:
            self.target = cell_at(controls.mouse)
        moves: list[Move] = []
        for drag in controls.ended:
            cell, previewed = cell_at(drag.at), self.target
            if cell is None or cell_at(drag.start) is None:
                continue
            self.target = cell
            wanted = self._moves_to(cell, state)
            self.is_lost = not wanted and cell != state.cell
            is_short = len(wanted) == 1 and Move.BOMB not in wanted
            if drag.id == MOUSE or cell == previewed or is_short:
                moves += wanted
                state = play(self._board, state, wanted)
        return moves

    def guides(self, state: State) -> Blits:
        if self.target is None or self.target == state.cell or state.ending:
            return []
        if self._drawn is None or self._drawn[0] != (state, self.target):
            self._drawn = (state, self.target), self._draw_course(self.target, state)
        return self._drawn[1]

    def draw_price(self, screen: pygame.Surface, state: State) -> None:
        if self.target is None or not (course := self._course(self.target, state)):
            return
        terrain = self._view.terrain
        price = f"+{course.cost}"
        if course.aim:
            price = f"{price}, then bomb" if course.cost else "Bomb"
            price += f" +{BOMB_COST}"
        x, y = terrain.centre(_end_of(course))
        tag = marks.tag(price, CORAL if course.aim else CREAM)
        lift = terrain.size / 2 + 16
        is_ship_above = 0 < y - terrain.centre(state.cell)[1] < 2 * terrain.size
        y += lift if is_ship_above or y - lift < TAG_ROOM else -lift
        place(screen, tag, (clamp(x, tag.width / 2, screen.width - tag.width / 2), y))

    def _moves_to(self, cell: int, state: State) -> list[Move]:
        """A bomb always takes a press of its own, once the saucer is aimed."""
        course = self._course(cell, state)
        if course is None:
            return []
        moves = course.moves
        if course.aim and play(self._board, state, moves).facing is not course.aim.heading:
            return [*moves, course.aim.heading]
        return moves or [Move.BOMB]

    def _course(self, cell: int, state: State) -> Course | None:
        if state.ending:
            return None
        if self._charted is None or self._charted[0] != state:
            self._charted = state, chart(self._board, state)
        course = self._charted[1].get(cell)
        is_iron = course and course.aim and self._board.tiles[cell] not in BREAKABLE
        return None if is_iron else course

    def _draw_course(self, cell: int, state: State) -> Blits:
        terrain, course = self._view.terrain, self._course(cell, state)
        if course is None:
            return [terrain.blit_for(marks.brackets(terrain.size, MIST), cell)]
        brackets = marks.brackets(terrain.size, CORAL if course.aim else CREAM)
        marked = chain(self._board, cell) if course.aim else (_end_of(course),)
        dots = self._view.dots(state.cell, course.ways, CREAM)
        return dots + [terrain.blit_for(brackets, each) for each in marked]


def _end_of(course: Course) -> int:
    return (course.aim or course.ways[-1]).landing
