"""Room maps: plain text in, a checked `Room` out, or a refusal that names the line and cause."""

import os
from functools import cache
from itertools import combinations

from games.chase.rules import room as grid
from games.chase.rules.room import COLUMNS, ROWS, Room, centre_of, distance, open_beside

LOOKS = ("lounge", "kitchen", "garden", "hall", "playroom")
SETTINGS = ("name", "hint", "look", "fish", "bones")
LONGEST_TEXT = {"name": 16, "hint": 60}
LONGEST_MAP = 10_000
"""Bytes."""
MOST_TREATS = 12
FEWEST_TREAT_SPOTS = 5
TREAT_SPACING = 5
"""Cells between fish spots: a lunge's length, so that the dog cannot guard two."""
START_SPACING = 6
"""Cells between the animals at the start."""


class MapError(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line


@cache
def rooms() -> tuple[Room, ...]:
    """The rooms in the `rooms` folder, in the order of their file names."""
    folder = os.path.join(os.path.dirname(os.path.dirname(__file__)), "rooms")  # noqa: PTH118, PTH120
    names = sorted(os.listdir(folder))  # noqa: PTH208
    maps = [name for name in names if name.lower().endswith(".txt") and name[0] != "."]
    return tuple(load(f"{folder}/{name}") for name in maps)


def load(path: str) -> Room:
    """Read a map file. A refusal starts with the file's path."""
    try:
        with open(path, "rb") as file:  # noqa: PTH123
            content = file.read(LONGEST_MAP + 1)
        _check_length(len(content))
        return parse(content.decode())
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(f"{path}, line {line}: this is not UTF-8; save it as UTF-8") from None
    except MapError as error:
        raise ValueError(f"{path}, {error}") from None


def parse(text: str) -> Room:
    _check_length(len(text))
    settings: dict[str, str] = {}
    rows: list[str] = []
    row_lines: list[int] = []
    for number, raw in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        line = raw.strip()
        if ":" in line:
            key, value = _setting(number, line)
            if key in settings:
                raise MapError(number, f"'{key}' is set twice")
            settings[key] = value
        elif line:
            rows.append(_row(number, line))
            row_lines.append(number)
    if len(rows) != ROWS:
        last = row_lines[: ROWS + 1][-1] if rows else 1
        raise MapError(last, f"a room has {ROWS} rows, and this has {len(rows)}")
    for key in SETTINGS:
        if key not in settings:
            raise MapError(row_lines[0], f"a line '{key}: ...' is missing above the rows")
    cells = "".join(rows)
    _Survey(cells, row_lines).check()
    return Room(
        cells,
        name=settings["name"],
        hint=settings["hint"],
        look=settings["look"],
        fish=int(settings["fish"]),
        bones=int(settings["bones"]),
    )


def _check_length(length: int) -> None:
    if length > LONGEST_MAP:
        raise MapError(1, f"a map may hold at most {LONGEST_MAP} bytes")


def _setting(number: int, line: str) -> tuple[str, str]:
    key, _, value = line.partition(":")
    key, value = key.strip().lower(), " ".join(value.split())
    if key not in SETTINGS:
        raise MapError(number, f"{key[:20]!r} is not one of {', '.join(SETTINGS)}")
    if key in LONGEST_TEXT:
        if not (0 < len(value) <= LONGEST_TEXT[key] and value.isprintable()):
            raise MapError(number, f"the {key} must be 1 to {LONGEST_TEXT[key]} visible characters")
    elif key == "look":
        value = value.lower()
        if value not in LOOKS:
            raise MapError(number, f"the look must be one of {', '.join(LOOKS)}")
    elif not (value.isdecimal() and len(value) < 4 and 0 < int(value) <= MOST_TREATS):
        raise MapError(number, f"{key} must be a whole number from 1 to {MOST_TREATS}")
    return key, value


def _row(number: int, line: str) -> str:
    row = line.lower()
    for column, sign in enumerate(row, 1):
        if sign not in grid.OPEN + grid.SOLID:
            raise MapError(number, f"{sign!r} in column {column} is not a map sign")
    if len(row) != COLUMNS:
        raise MapError(number, f"a row has {COLUMNS} cells, and this has {len(row)}")
    return row


class _Survey:
    """The checks that make a room playable."""

    def __init__(self, cells: str, row_lines: list[int]) -> None:
        self.cells = cells
        self.row_lines = row_lines

    def check(self) -> None:
        cat = self._only(grid.CAT_START, "cat")
        dog = self._only(grid.DOG_START, "dog")
        self._spaced([cat, dog], START_SPACING, "the animals")
        treats = self._at_least(FEWEST_TREAT_SPOTS, grid.TREAT_SPOT, "fish spots")
        self._spaced(treats, TREAT_SPACING, "fish spots")
        self._at_least(1, grid.PICKUP_SPOT, "power-up spot")
        for flap in self._find(grid.FLAP):
            if len(list(grid.flap_entries(self.cells, flap))) != 2:
                raise self._fault(flap, "a flap needs floor on two opposite sides, and a wall")
        for ball in self._find(grid.BALL):
            around = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
            if any(open_beside(self.cells, ball, dx, dy) is None for dx, dy in around):
                raise self._fault(ball, "a ball needs floor all round it")
        self._all_reached_from(dog)

    def _find(self, signs: str) -> list[int]:
        return [cell for cell, sign in enumerate(self.cells) if sign in signs]

    def _fault(self, cell: int, cause: str) -> MapError:
        row, column = divmod(cell, COLUMNS)
        return MapError(self.row_lines[row], f"{cause} (column {column + 1})")

    def _at_least(self, count: int, sign: str, what: str) -> list[int]:
        found = self._find(sign)
        if len(found) < count:
            cause = f"a room needs {count} {what} ('{sign}'), and this has {len(found)}"
            raise MapError(self.row_lines[0], cause)
        return found

    def _only(self, sign: str, what: str) -> int:
        first, *more = self._at_least(1, sign, what)
        if more:
            raise self._fault(more[0], f"there is a second {what}")
        return first

    def _spaced(self, cells: list[int], spacing: int, what: str) -> None:
        for one, other in combinations(cells, 2):
            if distance(*centre_of(one), *centre_of(other)) < spacing * grid.CELL:
                raise self._fault(max(one, other), f"{what} must be {spacing} cells apart")

    def _all_reached_from(self, start: int) -> None:
        reached, frontier = {start}, [start]
        while frontier:
            cell = frontier.pop()
            for dx, dy in grid.RUGS.values():
                beside = open_beside(self.cells, cell, dx, dy)
                if beside is not None and beside not in reached:
                    reached.add(beside)
                    frontier.append(beside)
        for cell in self._find(grid.OPEN):
            if cell not in reached:
                raise self._fault(cell, "the dog cannot walk here, so the cat could hide for ever")
