"""Room files: plain text in, a checked `Room` out, or a refusal that names the line and cause."""

from functools import cache
from itertools import combinations

from games.chase.rules import room as grid
from games.chase.rules.room import Room, centre_of, distance
from games.chase.rules.sheets import LOOKS, Sheet, files_in, load

SETTINGS = dict.fromkeys(("name", "hint", "look", "fish", "bones"))
SIGNS = "".join(sign for sign in grid.OPEN + grid.SOLID if sign not in grid.HEIST_ONLY)
MOST_TREATS = 12
FEWEST_TREAT_SPOTS = 5
TREAT_SPACING = 5
"""Cells between fish spots: a lunge's length, so that the dog cannot guard two."""
START_SPACING = 6
"""Cells between the animals at the start."""


@cache
def rooms() -> tuple[Room, ...]:
    """The rooms in the `rooms` folder, in the order of their file names."""
    return tuple(load(path, parse) for path in files_in("rooms"))


def parse(text: str) -> Room:
    sheet = Sheet(text, SETTINGS, SIGNS)
    room = Room(
        sheet.cells,
        name=sheet.text("name", 16),
        hint=sheet.text("hint", 60),
        look=sheet.one_of("look", LOOKS),
        fish=sheet.number("fish", 1, MOST_TREATS),
        bones=sheet.number("bones", 1, MOST_TREATS),
    )
    cat, dog = sheet.only(grid.CAT_START, "cat"), sheet.only(grid.DOG_START, "dog")
    _check_spacing(sheet, [cat, dog], START_SPACING, "the animals")
    treats = sheet.at_least(FEWEST_TREAT_SPOTS, grid.TREAT_SPOT, "fish spots")
    _check_spacing(sheet, treats, TREAT_SPACING, "fish spots")
    sheet.at_least(1, grid.PICKUP_SPOT, "power-up spot")
    sheet.check_furniture()
    _check_reach(sheet, dog)
    return room


def _check_spacing(sheet: Sheet, cells: list[int], spacing: int, what: str) -> None:
    for one, other in combinations(cells, 2):
        if distance(*centre_of(one), *centre_of(other)) < spacing * grid.CELL:
            raise sheet.fault(max(one, other), f"{what} must be {spacing} cells apart")


def _check_reach(sheet: Sheet, dog: int) -> None:
    reached, frontier = {dog}, [dog]
    while frontier:
        cell = frontier.pop()
        for dx, dy in grid.RUGS.values():
            beside = grid.open_beside(sheet.cells, cell, dx, dy)
            if beside is not None and beside not in reached:
                reached.add(beside)
                frontier.append(beside)
    for cell in sheet.find(grid.OPEN):
        if cell not in reached:
            raise sheet.fault(cell, "the dog cannot walk here, so the cat could hide for ever")
