"""A room as the rules know it: a grid of floor, with solid pieces standing on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from games.shell.steps import clamp

COLUMNS, ROWS = 22, 10
CELL = 56
"""A cell's side in pixels: wider than the dog, so that it fits every gap."""
WIDTH, HEIGHT = COLUMNS * CELL, ROWS * CELL
BALL_RADIUS = 27.0

WALL, PLANT, SOFA, TABLE, BALL, FLAP = "#", "p", "s", "t", "o", "+"
FLOOR, WET, CAT_START, DOG_START, TREAT_SPOT, PICKUP_SPOT = ".", "~", "c", "d", "f", "?"
RUGS = {"<": (-1, 0), ">": (1, 0), "^": (0, -1), "v": (0, 1)}
VASE, BOX, CREAKY, HEAVY_SPOT, EXIT, MARKS = "!", "b", "=", "h", "x", "1234567890"
HEIST_ONLY = VASE + BOX + CREAKY + HEAVY_SPOT + EXIT + MARKS
LOW = SOFA + TABLE
TALL = WALL + PLANT + FLAP + VASE
SOLID = TALL + LOW + BALL
OPEN = FLOOR + WET + CAT_START + DOG_START + TREAT_SPOT + PICKUP_SPOT + "".join(RUGS)
OPEN += BOX + CREAKY + HEAVY_SPOT + EXIT + MARKS

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Piece:
    """A rectangle of cells with the same sign. Its edges are in pixels."""

    sign: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def clearance(self, x: float, y: float) -> tuple[float, float, float]:
        """How far a point is from the piece, and the unit vector that leads away from it."""
        if self.sign == BALL:
            dx, dy = x - self.left - CELL / 2, y - self.top - CELL / 2
            padding = BALL_RADIUS
        else:
            dx, dy = x - clamp(x, self.left, self.right), y - clamp(y, self.top, self.bottom)
            padding = 0.0
        gap = sqrt(dx * dx + dy * dy)
        return (gap - padding, dx / gap, dy / gap) if gap else (-padding, 0.0, 0.0)


class Door(NamedTuple):
    """One way through a cat flap."""

    flap: Point
    dx: int
    dy: int


class Room:
    """Made from a room file or a heist file, whose parser has checked the cells."""

    def __init__(
        self, cells: str, *, name: str, hint: str, look: str, fish: int, bones: int
    ) -> None:
        self.cells = cells
        self.name = name
        self.hint = hint
        self.look = look
        self.fish = fish
        """How many the cat must steal here."""
        self.bones = bones
        """How many the dog must steal here when the cat does the chasing."""
        self.starts = self.spots(CAT_START) + self.spots(DOG_START)
        self.treat_spots = self.spots(TREAT_SPOT)
        self.pickup_spots = self.spots(PICKUP_SPOT)
        self.pieces = rectangles(cells, SOLID)
        self.near = _pieces_by_cell(self.pieces)
        """For each cell, the pieces that an animal in it might touch."""
        self.doors: dict[int, list[Door]] = {}
        """For each cell beside a flap, the ways through."""
        for cell, sign in enumerate(cells):
            if sign == FLAP:
                for entry, dx, dy in flap_entries(cells, cell):
                    self.doors.setdefault(entry, []).append(Door(centre_of(cell), dx, dy))

    def spots(self, sign: str) -> tuple[Point, ...]:
        return tuple(centre_of(cell) for cell, here in enumerate(self.cells) if here == sign)

    def holds(self, x: float, y: float) -> bool:
        return 0 < x < WIDTH and 0 < y < HEIGHT

    def sign_at(self, x: float, y: float) -> str:
        return self.cells[cell_at(x, y)]

    def sight(self, x: float, y: float, dx: float, dy: float, most: float) -> float:
        """How far one can see along a unit vector: all furniture hides a crouching animal."""
        column, row = int(x / CELL), int(y / CELL)
        across, down = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
        per_x, per_y = CELL / (abs(dx) or 1e-9), CELL / (abs(dy) or 1e-9)
        next_x = abs(column + (dx > 0) - x / CELL) * per_x if dx else most
        next_y = abs(row + (dy > 0) - y / CELL) * per_y if dy else most
        while True:
            if next_x < next_y:
                far, column, next_x = next_x, column + across, next_x + per_x
            else:
                far, row, next_y = next_y, row + down, next_y + per_y
            if far >= most:
                return most
            inside = 0 <= column < COLUMNS and 0 <= row < ROWS
            if not inside or self.cells[row * COLUMNS + column] in SOLID:
                return far

    def fits(self, x: float, y: float, radius: float) -> bool:
        """Whether a body could stand here, give or take rounding."""
        near = self.near[cell_at(x, y)]
        return all(piece.clearance(x, y)[0] > radius - 0.01 for piece in near)


def cell_at(x: float, y: float) -> int:
    return int(y / CELL) * COLUMNS + int(x / CELL)


def centre_of(cell: int) -> Point:
    return (cell % COLUMNS + 0.5) * CELL, (cell // COLUMNS + 0.5) * CELL


def distance(x: float, y: float, to_x: float, to_y: float) -> float:
    dx, dy = to_x - x, to_y - y
    return sqrt(dx * dx + dy * dy)


def unit(x: float, y: float) -> Point:
    length = sqrt(x * x + y * y)
    return (x / length, y / length) if length else (0.0, 0.0)


def turned(way: Point, towards: Point, most: float) -> Point:
    """One unit vector swung towards another by up to about `most` radians, without the
    trigonometry whose last digit differs between platforms."""
    (x, y), (to_x, to_y) = way, towards
    turn = x * to_y - y * to_x
    if x * to_x + y * to_y < 0:
        turn = most if turn >= 0 else -most
    turn = clamp(turn, -most, most)
    return unit(x - y * turn, y + x * turn)


def open_beside(cells: str, cell: int, dx: int, dy: int) -> int | None:
    """The cell that lies that way, if it is in the room and can be walked on."""
    column, row = cell % COLUMNS + dx, cell // COLUMNS + dy
    if 0 <= column < COLUMNS and 0 <= row < ROWS and cells[row * COLUMNS + column] in OPEN:
        return row * COLUMNS + column
    return None


def flap_entries(cells: str, flap: int) -> Iterator[tuple[int, int, int]]:
    """Each cell from which the flap leads to floor, with the way to go."""
    for dx, dy in RUGS.values():
        entry = open_beside(cells, flap, -dx, -dy)
        if entry is not None and open_beside(cells, flap, dx, dy) is not None:
            yield entry, dx, dy


def rectangles(cells: str, signs: str) -> tuple[Piece, ...]:
    """Cover the cells that bear these signs with few rectangles, from the top left."""
    left_over = list(cells)
    pieces = []
    for cell in range(len(cells)):
        sign = left_over[cell]
        if sign not in signs:
            continue
        row, column = divmod(cell, COLUMNS)
        wide = high = 1
        if sign not in PLANT + FLAP + BALL + VASE:
            while column + wide < COLUMNS and left_over[cell + wide] == sign:
                wide += 1
            while left_over[cell + high * COLUMNS :][:wide] == [sign] * wide:
                high += 1
        for start in range(cell, cell + high * COLUMNS, COLUMNS):
            left_over[start : start + wide] = " " * wide
        x, y = float(column * CELL), float(row * CELL)
        pieces.append(Piece(sign, x, y, x + wide * CELL, y + high * CELL))
    return tuple(pieces)


def _pieces_by_cell(pieces: Sequence[Piece]) -> list[tuple[Piece, ...]]:
    near: list[tuple[Piece, ...]] = [()] * (COLUMNS * ROWS)
    for piece in pieces:
        left, top = int(piece.left / CELL) - 1, int(piece.top / CELL) - 1
        right, bottom = int(piece.right / CELL) + 1, int(piece.bottom / CELL) + 1
        for row in range(max(top, 0), min(bottom, ROWS)):
            for column in range(max(left, 0), min(right, COLUMNS)):
                near[row * COLUMNS + column] += (piece,)
    return near
