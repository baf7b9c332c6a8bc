"""A puzzle board as it is drawn, before any move."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

from games.space.rules.moves import HEADINGS
from games.space.rules.region import Exit, Grid, Region, exits
from games.space.rules.tiles import BASE, CHANGING, START, TILES, UNDER_BOULDER, WORMHOLES
from games.space.rules.tuning import LARGEST, SMALLEST

_UNCOVERED = str.maketrans(UNDER_BOULDER)


class BoardError(ValueError):
    """A board or a board's code cannot be used. The message is a sentence for the player."""


@dataclass(frozen=True)
class Board:
    """Cells are numbered row by row from the top left, and `tiles` has a character for each."""

    width: int
    tiles: str

    @classmethod
    def parse(cls, picture: str) -> Self:
        rows = picture.split()
        if len({len(row) for row in rows}) != 1:
            raise BoardError("A board's rows must all have the same length.")
        return cls(len(rows[0]), "".join(rows))

    def __str__(self) -> str:
        starts = range(0, len(self.tiles), self.width)
        return "\n".join(self.tiles[start : start + self.width] for start in starts)

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @cached_property
    def start(self) -> int:
        return self.tiles.index(START)

    @cached_property
    def base(self) -> int:
        return self.tiles.index(BASE)

    @cached_property
    def region(self) -> Region:
        boulders = frozenset(cell for tile in UNDER_BOULDER for cell in self.cells_of(tile))
        return Region(self.tiles.translate(_UNCOVERED), boulders)

    @property
    def is_fixed(self) -> bool:
        """Whether a move from a cell always leads to the same place."""
        return CHANGING.isdisjoint(self.tiles)

    @cached_property
    def neighbours(self) -> Grid:
        return grid_neighbours(self.width, self.height)

    def place(self, cell: int) -> tuple[int, int]:
        """A cell's column and row."""
        return cell % self.width, cell // self.width

    def distance(self, cell: int, other: int) -> int:
        """In moves across empty space."""
        width = self.width
        return abs(cell % width - other % width) + abs(cell // width - other // width)

    def cells_of(self, tile: str) -> list[int]:
        return [cell for cell, here in enumerate(self.tiles) if here == tile]

    def changed(self, changes: dict[int, str]) -> Self:
        tiles = list(self.tiles)
        for cell, tile in changes.items():
            tiles[cell] = tile
        return type(self)(self.width, "".join(tiles))

    def check(self) -> None:
        """Raise BoardError unless the rules can be played on this board."""
        check_size(self.width, self.height)
        if not TILES.issuperset(self.tiles):
            raise BoardError("This board has a tile that the game does not know.")
        if self.tiles.count(START) != 1 or self.tiles.count(BASE) != 1:
            raise BoardError("A board needs one saucer and one base.")
        if any(self.tiles.count(wormhole) not in (0, 2) for wormhole in WORMHOLES):
            raise BoardError("Each wormhole needs its twin.")

    def exits(self, cell: int) -> list[Exit]:
        """The moves out of a cell while nothing has changed."""
        found = self._exits.get(cell)
        if found is None:
            found = self._exits[cell] = exits(self.neighbours, self.region, cell)
        return found

    @cached_property
    def _exits(self) -> dict[int, list[Exit]]:
        return {}


def check_size(width: int, height: int) -> None:
    if not (SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]):
        raise BoardError(
            f"A board cannot be {width} by {height}: sizes go from {SMALLEST[0]} by {SMALLEST[1]}"
            f" to {LARGEST[0]} by {LARGEST[1]}."
        )


@lru_cache(maxsize=8)
def grid_neighbours(width: int, height: int) -> Grid:
    return tuple(
        {
            heading: (y + down) * width + x + across
            for heading, (across, down) in HEADINGS.items()
            if 0 <= x + across < width and 0 <= y + down < height
        }
        for y in range(height)
        for x in range(width)
    )
