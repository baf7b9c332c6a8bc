"""The route to a cell that the player points at.

It crosses plain space only, and may end in one ride. So every current, wormhole, slide and bomb is
the player's own choice, and pointing at the base does not solve the puzzle.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from games.space.rules.board import RIDES, Board, Exit
from games.space.rules.moves import Move
from games.space.rules.step import State, is_solid


class Course(NamedTuple):
    cost: int
    ways: tuple[Exit, ...]
    aim: Exit | None = None
    """The last, free turn, when the course leads up to a rock."""

    @property
    def moves(self) -> list[Move]:
        return [way.heading for way in self.ways]


def chart(board: Board, state: State) -> dict[int, Course]:
    """The cheapest course to every cell that has one.

    A cell stands for the ride that starts there, else for a course that ends there, else for a
    ride that sweeps over it. So each of the ship's neighbours stands for the one move towards it.
    """
    courses: dict[int, Course] = {}
    mouths: dict[int, Course] = {}
    sweeps: dict[int, Course] = {}
    reached = {state.cell: Course(0, ())}
    queue = [(0, state.cell)]
    while queue:
        cost, cell = heappop(queue)
        course = reached[cell]
        if cost > course.cost or cell == board.base:
            continue
        for way in board.exits(cell):
            onward = Course(cost + way.cost, (*course.ways, way))
            if is_solid(board, state, way.landing):
                courses.setdefault(way.landing, course._replace(aim=way))
            elif board.tiles[way.path[0]] in RIDES:
                _offer(mouths, way.path[0], onward)
                _offer(courses, way.landing, onward)
                for passed in way.path:
                    _offer(sweeps, passed, onward)
            elif _offer(reached, way.landing, onward):
                _offer(courses, way.landing, onward)
                heappush(queue, (onward.cost, way.landing))
    found = sweeps | courses | mouths
    for way in board.exits(state.cell):
        if not is_solid(board, state, way.landing):
            found[way.path[0]] = Course(way.cost, (way,))
    found.pop(state.cell, None)
    return found


def _offer(courses: dict[int, Course], cell: int, course: Course) -> bool:
    is_cheaper = cell not in courses or course.cost < courses[cell].cost
    if is_cheaper:
        courses[cell] = course
    return is_cheaper
