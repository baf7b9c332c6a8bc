"""The route to a cell that the player points at.

It crosses plain space only, and may end in one ride, push, switch or fetch. So each of those, and
every bomb, is the player's own choice, and pointing at the base does not solve the puzzle.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from games.space.rules.board import Board
from games.space.rules.moves import Move
from games.space.rules.region import Exit, exits
from games.space.rules.state import State
from games.space.rules.step import play
from games.space.rules.tiles import BREAKABLE, RIDES


class Course(NamedTuple):
    cost: int
    ways: tuple[Exit, ...]
    aim: tuple[Move, int] | None = None
    """The last, free turn and what it faces, when the course leads up to something to bomb."""

    def moves(self, state: State) -> list[Move]:
        """What one press does. A bomb always takes a press of its own, once the ship is aimed."""
        moves = [way.heading for way in self.ways]
        if self.aim and self.aim[0] is not (self.ways[-1] if self.ways else state).facing:
            return [*moves, self.aim[0]]
        return moves or [Move.BOMB]

    def flown(self, board: Board, state: State) -> State:
        """Where one press leads."""
        skipped = self.ways[:-1]
        if skipped:
            score = state.score + sum(way.cost for way in skipped)
            state = State(skipped[-1].landing, state.region, skipped[-1].facing, score)
        return play(board, state, self._replace(ways=self.ways[-1:]).moves(state))


def chart(board: Board, state: State) -> dict[int, Course]:
    """The cheapest course to every cell that has one.

    A cell stands for the ride or deed that starts there, else for a course that ends there, else
    for a ride that sweeps over it. So each of the ship's neighbours stands for the move towards it.
    """
    grid, region = board.neighbours, state.region
    courses: dict[int, Course] = {}
    mouths: dict[int, Course] = {}
    sweeps: dict[int, Course] = {}
    firsts: dict[int, Course] = {}
    reached = {state.cell: Course(0, ())}
    queue = [] if state.ending else [(0, state.cell)]
    while queue:
        cost, cell = heappop(queue)
        course = reached[cell]
        if cost > course.cost or region.is_home(cell):
            continue
        for heading, ahead in grid[cell].items():
            if region.tiles[ahead] in BREAKABLE:
                courses.setdefault(ahead, course._replace(aim=(heading, ahead)))
        for way in exits(grid, region, cell):
            if state.is_solid(way.landing):
                continue
            onward = Course(cost + way.cost, (*course.ways, way))
            if cell == state.cell:
                firsts[way.path[0]] = onward
            if way.after is not region or region.tiles[way.path[0]] in RIDES:
                _offer(mouths, way.path[0], onward)
                _offer(courses, way.landing, onward)
                for passed in way.path:
                    _offer(sweeps, passed, onward)
            elif _offer(reached, way.landing, onward):
                _offer(courses, way.landing, onward)
                heappush(queue, (onward.cost, way.landing))
    found = sweeps | courses | mouths | firsts
    found.pop(state.cell, None)
    return found


def _offer(courses: dict[int, Course], cell: int, course: Course) -> bool:
    is_cheaper = cell not in courses or course.cost < courses[cell].cost
    if is_cheaper:
        courses[cell] = course
    return is_cheaper
