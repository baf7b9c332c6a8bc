"""The text that rooms and heists are written in: `key: value` lines, and rows of signs."""

import os
from collections.abc import Callable, Mapping
from typing import TypeVar

from games.chase.rules import room as grid
from games.chase.rules.room import COLUMNS, ROWS, open_beside

LOOKS = ("lounge", "kitchen", "garden", "hall", "playroom")
LONGEST_MAP = 10_000
"""Bytes."""

Parsed = TypeVar("Parsed")


class MapError(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line


def files_in(folder: str) -> list[str]:
    """The paths of the text files in one of the game's folders, in the order of their names."""
    path = os.path.join(os.path.dirname(os.path.dirname(__file__)), folder)  # noqa: PTH118, PTH120
    names = sorted(os.listdir(path))  # noqa: PTH208
    return [f"{path}/{name}" for name in names if name.lower().endswith(".txt") and name[0] != "."]


def load(path: str, parse: Callable[[str], Parsed]) -> Parsed:
    """A refusal starts with the file's path."""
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


class Sheet:
    """A file's settings and cells. Each refusal names its line and cause."""

    def __init__(self, text: str, keys: Mapping[str, str | None], signs: str) -> None:
        """`keys` has each setting's default, or None if it must be given."""
        _check_length(len(text))
        self._settings: dict[str, tuple[int, str]] = {}
        self._row_lines: list[int] = []
        self.cells = ""
        for number, raw in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
            line = raw.strip()
            if ":" in line:
                key, _, value = line.partition(":")
                key = key.strip().lower()
                if key not in keys:
                    raise MapError(number, f"{key[:20]!r} is not one of {', '.join(keys)}")
                if key in self._settings:
                    raise MapError(number, f"'{key}' is set twice")
                self._settings[key] = number, " ".join(value.split())
            elif line:
                self.cells += _row(number, line, signs)
                self._row_lines.append(number)
        rows = self._row_lines
        if len(rows) != ROWS:
            last = rows[: ROWS + 1][-1] if rows else 1
            raise MapError(last, f"a room has {ROWS} rows, and this has {len(rows)}")
        for key, default in keys.items():
            if default is not None:
                self._settings.setdefault(key, (rows[0], default))
            elif key not in self._settings:
                raise MapError(rows[0], f"a line '{key}: ...' is missing above the rows")

    def value(self, key: str) -> str:
        return self._settings[key][1]

    def text(self, key: str, longest: int) -> str:
        value = self.value(key)
        if not (0 < len(value) <= longest and value.isprintable()):
            raise self.refusal(key, f"the {key} must be 1 to {longest} visible characters")
        return value

    def one_of(self, key: str, choices: tuple[str, ...]) -> str:
        value = self.value(key).lower()
        if value not in choices:
            raise self.refusal(key, f"the {key} must be one of {', '.join(choices)}")
        return value

    def number(self, key: str, least: int, most: int) -> int:
        value = self.value(key)
        if not (value.isdecimal() and len(value) < 4 and least <= int(value) <= most):
            raise self.refusal(key, f"{key} must be a whole number from {least} to {most}")
        return int(value)

    def refusal(self, key: str, cause: str) -> MapError:
        return MapError(self._settings[key][0], cause)

    def fault(self, cell: int, cause: str) -> MapError:
        row, column = divmod(cell, COLUMNS)
        return MapError(self._row_lines[row], f"{cause} (column {column + 1})")

    def find(self, signs: str) -> list[int]:
        return [cell for cell, sign in enumerate(self.cells) if sign in signs]

    def at_least(self, count: int, signs: str, what: str) -> list[int]:
        found = self.find(signs)
        if len(found) < count:
            written = " or ".join(map(repr, signs))
            cause = f"a room needs {count} {what} ({written}), and this has {len(found)}"
            raise MapError(self._row_lines[0], cause)
        return found

    def at_most_one(self, signs: str, what: str) -> list[int]:
        found = self.find(signs)
        if len(found) > 1:
            raise self.fault(found[1], f"there is a second {what}")
        return found

    def only(self, signs: str, what: str) -> int:
        self.at_least(1, signs, what)
        return self.at_most_one(signs, what)[0]

    def check_furniture(self) -> None:
        for flap in self.find(grid.FLAP):
            if len(list(grid.flap_entries(self.cells, flap))) != 2:
                raise self.fault(flap, "a flap needs floor on two opposite sides, and a wall")
        for ball in self.find(grid.BALL):
            around = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
            if any(open_beside(self.cells, ball, dx, dy) is None for dx, dy in around):
                raise self.fault(ball, "a ball needs floor all round it")


def _check_length(length: int) -> None:
    if length > LONGEST_MAP:
        raise MapError(1, f"a map may hold at most {LONGEST_MAP} bytes")


def _row(number: int, line: str, signs: str) -> str:
    row = line.lower()
    for column, sign in enumerate(row, 1):
        if sign not in signs:
            raise MapError(number, f"{sign!r} in column {column} is not a map sign")
    if len(row) != COLUMNS:
        raise MapError(number, f"a row has {COLUMNS} cells, and this has {len(row)}")
    return row
