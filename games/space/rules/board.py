"""A puzzle board: its tiles, and where a move from each cell leads.

Where a move leads never depends on what has been bombed. The solver's exactness rests on that, so
a new tile must keep it true.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from games.space.rules.moves import HEADINGS, MOVE_COST, Move

SPACE, ROCK, IRON, NEBULA, ICE, START, BASE = ".", "#", "X", "~", "=", "S", "B"
CURRENTS = {"^": Move.UP, ">": Move.RIGHT, "v": Move.DOWN, "<": Move.LEFT}
CURRENT_FOR = {heading: tile for tile, heading in CURRENTS.items()}
WORMHOLES = "123"
CRYSTALS = "abc"

BREAKABLE = frozenset(ROCK + CRYSTALS)
SOLID = BREAKABLE | {IRON}
RIDES = frozenset((ICE, *CURRENTS, *WORMHOLES))
TILES = SOLID | RIDES | {SPACE, NEBULA, START, BASE}

NEBULA_COST = 5
"""What a move costs if it ends in a nebula."""
LONGEST_RIDE = 30
"""Cells. A ring of currents lets go after this many."""
SMALLEST = (3, 3)
LARGEST = (20, 14)

_AGAINST = {Move.UP: "v", Move.RIGHT: "<", Move.DOWN: "^", Move.LEFT: ">"}


class BoardError(ValueError):
    """A board or a board's code cannot be used. The message is a sentence for the player."""


class Exit(NamedTuple):
    """One move out of a cell."""

    heading: Move
    landing: int
    cost: int
    path: tuple[int, ...]
    """Every cell entered on the way, the landing included."""
    facing: Move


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
    def neighbours(self) -> tuple[dict[Move, int], ...]:
        """For each cell, the next cell on each heading that stays on the board."""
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
        """The moves out of a cell, those into rocks included."""
        found = self._exits.get(cell)
        if found is None:
            tiles = self.tiles
            found = self._exits[cell] = [
                self._follow(ahead, heading)
                for heading, ahead in self.neighbours[cell].items()
                if tiles[cell] != _AGAINST[heading] != tiles[ahead]
            ]
        return found

    def exit(self, cell: int, heading: Move) -> Exit | None:
        return next((way for way in self.exits(cell) if way.heading is heading), None)

    @cached_property
    def _exits(self) -> dict[int, list[Exit]]:
        return {}

    def _follow(self, cell: int, heading: Move) -> Exit:
        """Enter a cell, and go wherever ice, currents and wormholes then take the ship."""
        tiles = self.tiles
        path, facing = [cell], heading
        while (tile := tiles[cell]) in RIDES:
            if tile in WORMHOLES:
                cell = tiles.index(tile) + tiles.rindex(tile) - cell
                path.append(cell)
                break
            facing = CURRENTS.get(tile, facing)
            ahead = self.neighbours[cell].get(facing)
            if ahead is None or len(path) == LONGEST_RIDE:
                break
            if tiles[ahead] in SOLID or tiles[ahead] == _AGAINST[facing]:
                break
            cell = ahead
            path.append(cell)
        cost = NEBULA_COST if tile == NEBULA else MOVE_COST
        return Exit(heading, cell, cost, tuple(path), facing)


def check_size(width: int, height: int) -> None:
    if not (SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]):
        raise BoardError(
            f"A board cannot be {width} by {height}: sizes go from {SMALLEST[0]} by {SMALLEST[1]}"
            f" to {LARGEST[0]} by {LARGEST[1]}."
        )


@lru_cache(maxsize=8)
def grid_neighbours(width: int, height: int) -> tuple[dict[Move, int], ...]:
    return tuple(
        {
            heading: (y + down) * width + x + across
            for heading, (across, down) in HEADINGS.items()
            if 0 <= x + across < width and 0 <= y + down < height
        }
        for y in range(height)
        for x in range(width)
    )
