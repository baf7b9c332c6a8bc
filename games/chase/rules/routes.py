"""Finding the way round a room's furniture, for bots and rivals."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush

from games.chase.rules.room import (
    BALL,
    CELL,
    COLUMNS,
    HEIGHT,
    LOW,
    OPEN,
    RUGS,
    TALL,
    WIDTH,
    Point,
    Room,
    cell_at,
    centre_of,
    distance,
    open_beside,
    unit,
)

STRAIGHT, DIAGONAL = 5, 7
"""The cost of a move from cell to cell."""
LEAP = 8
"""What a leap costs beyond its length, since it must recharge."""
DEEPEST_LEAP = 2
"""Cells of low furniture that a route may cross."""
UNREACHED = 9999
LOOK_AHEAD = 5
"""How many cells along a route to look for a short cut."""
SHOULDER = 0.7
"""The share of its radius that a body keeps clear: less than the gap left at a corner."""


class Routes:
    """The ways through one room, on foot, and perhaps through flaps and over furniture."""

    def __init__(self, room: Room, *, flaps: bool, leaps: bool) -> None:
        self.room = room
        self._flaps = flaps
        self._leaps = leaps
        self._moves: dict[int, list[tuple[int, int]]] = {}
        self._costs: dict[int, list[int]] = {}
        self._unstudied = [cell for cell, sign in enumerate(room.cells) if sign in OPEN]

    def study(self) -> None:
        """Work out the routes to one more cell ahead of need."""
        if self._unstudied:
            self._costs_to(self._unstudied.pop())

    def joins(self, start: Point, goal: Point) -> bool:
        return self._costs_to(cell_at(*goal))[cell_at(*start)] < UNREACHED

    def length(self, x: float, y: float, to_x: float, to_y: float) -> float:
        """The straight distance, plus the detour that furniture forces. Both ends are floor."""
        cell, goal = cell_at(x, y), cell_at(to_x, to_y)
        across = abs(cell % COLUMNS - goal % COLUMNS)
        down = abs(cell // COLUMNS - goal // COLUMNS)
        direct = STRAIGHT * max(across, down) + (DIAGONAL - STRAIGHT) * min(across, down)
        detour = self._costs_to(goal)[cell] - direct
        return distance(x, y, to_x, to_y) + detour * CELL / STRAIGHT

    def waypoint(self, x: float, y: float, goal: Point, radius: float) -> Point:
        """The farthest point on the way to the goal that can be run to in a straight line."""
        if self.is_clear(x, y, goal, radius):
            return goal
        costs, cell = self._costs_to(cell_at(goal[0], goal[1])), cell_at(x, y)
        best = goal
        for ahead in range(LOOK_AHEAD):
            if not 0 < costs[cell] < UNREACHED:
                break
            cell = min([(costs[to] + cost, to) for to, cost in self._moves_from(cell)])[1]
            if ahead and not self.is_clear(x, y, centre_of(cell), radius):
                break
            best = centre_of(cell)
        return best

    def is_clear(self, x: float, y: float, goal: Point, radius: float) -> bool:
        dx, dy = unit(goal[0] - x, goal[1] - y)
        gap = distance(x, y, goal[0], goal[1])
        return self.run_length(x, y, dx, dy, gap, radius) >= gap

    def run_length(
        self,
        x: float,
        y: float,
        dx: float,
        dy: float,
        most: float,
        radius: float,
        *,
        airborne: bool = False,
    ) -> float:
        """How far a body can go along a unit vector before something stops it."""
        margin = radius * SHOULDER
        per_x, per_y = 1 / (dx or 1e-9), 1 / (dy or 1e-9)
        most = min(most, max((margin - x) * per_x, (WIDTH - margin - x) * per_x))
        most = min(most, max((margin - y) * per_y, (HEIGHT - margin - y) * per_y))
        for piece in self.room.pieces:
            margin = radius if piece.sign == BALL else radius * SHOULDER
            in_x, out_x = (piece.left - margin - x) * per_x, (piece.right + margin - x) * per_x
            if per_x < 0:
                in_x, out_x = out_x, in_x
            if in_x > most or out_x < 0 or (airborne and piece.sign not in TALL):
                continue
            in_y, out_y = (piece.top - margin - y) * per_y, (piece.bottom + margin - y) * per_y
            if per_y < 0:
                in_y, out_y = out_y, in_y
            entry = max(in_x, in_y)
            if 0 <= entry < min(out_x, out_y, most):
                most = entry
        return max(most, 0.0)

    def _moves_from(self, cell: int) -> list[tuple[int, int]]:
        if cell not in self._moves:
            cells, moves = self.room.cells, []
            for dx in (-1, 0, 1):
                for dy in (-1, 0, 1):
                    to = open_beside(cells, cell, dx, dy)
                    if to is None or to == cell:
                        continue
                    if not (dx and dy):
                        moves.append((to, STRAIGHT))
                    elif cells[cell + dx] in OPEN and cells[cell + dy * COLUMNS] in OPEN:
                        moves.append((to, DIAGONAL))
            if self._flaps:
                for door in self.room.doors.get(cell, []):
                    moves.append((cell + 2 * (door.dx + door.dy * COLUMNS), 2 * STRAIGHT))
            if self._leaps:
                moves += self._leaps_from(cell)
            self._moves[cell] = moves
        return self._moves[cell]

    def _leaps_from(self, cell: int) -> Iterator[tuple[int, int]]:
        cells = self.room.cells
        for dx, dy in RUGS.values():
            for span in range(2, DEEPEST_LEAP + 2):
                to = open_beside(cells, cell, span * dx, span * dy)
                if to is not None:
                    if all(cells[cell + at * (dx + dy * COLUMNS)] in LOW for at in range(1, span)):
                        yield to, span * STRAIGHT + LEAP
                    break

    def _costs_to(self, goal: int) -> list[int]:
        if goal not in self._costs:
            costs = [UNREACHED] * len(self.room.cells)
            costs[goal] = 0
            frontier = [(0, goal)]
            while frontier:
                so_far, cell = heappop(frontier)
                for to, cost in self._moves_from(cell):
                    if so_far + cost < costs[to]:
                        costs[to] = so_far + cost
                        heappush(frontier, (so_far + cost, to))
            self._costs[goal] = costs
        return self._costs[goal]


@lru_cache(maxsize=8)
def routes_in(room: Room, *, flaps: bool, leaps: bool = False) -> Routes:
    if flaps and not room.doors and not leaps:
        return routes_in(room, flaps=False)
    return Routes(room, flaps=flaps, leaps=leaps)
