"""A board as a flight has left it, and where a move leads on it."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from games.space.rules.moves import Move
from games.space.rules.tiles import (
    BASE,
    CARGO,
    CURRENTS,
    DUST,
    ICE,
    ICEBERG,
    NEBULA,
    RIDES,
    SOLID,
    SPACE,
    SWITCH,
    WORMHOLES,
)
from games.space.rules.tuning import LONGEST_RIDE, MOVE_COST, NEBULA_COST

Grid = Sequence[Mapping[Move, int]]
"""For each cell, the next cell on each heading that stays on the board."""

_AGAINST = {Move.UP: "v", Move.RIGHT: "<", Move.DOWN: "^", Move.LEFT: ">"}
_REVERSED = str.maketrans("^>v<", "v<^>")
_LEFT_BEHIND = {ICEBERG: ICE, CARGO: SPACE}
_BARS_BOULDERS = SOLID | {BASE, CARGO}
_STOPS_SHIP, _STOPS_BOULDERS = SOLID | {DUST}, _BARS_BOULDERS | {DUST}


class Region(NamedTuple):
    tiles: str
    """A character for each cell. Boulders stand on these."""
    boulders: frozenset[int]

    def without(self, cells: Sequence[int]) -> "Region":
        """With what stood on these cells bombed or fetched."""
        tiles = self.tiles
        for cell in cells:
            tiles = tiles[:cell] + _LEFT_BEHIND.get(tiles[cell], DUST) + tiles[cell + 1 :]
        return Region(tiles, self.boulders)

    def switched(self) -> "Region":
        return Region(self.tiles.translate(_REVERSED), self.boulders)

    def is_home(self, cell: int) -> bool:
        """The base opens once all cargo is aboard."""
        return self.tiles[cell] == BASE and CARGO not in self.tiles


class Exit(NamedTuple):
    """One move out of a cell."""

    heading: Move
    landing: int
    cost: int
    path: tuple[int, ...]
    """Every cell entered on the way, the landing included."""
    facing: Move
    after: Region
    rolled: tuple[int, ...] = ()
    """Every cell entered by the boulder that it pushes."""


def exits(grid: Grid, region: Region, cell: int) -> list[Exit]:
    """The moves out of a cell, those into rocks included."""
    tiles, boulders = region
    found = []
    for heading, ahead in grid[cell].items():
        if not tiles[cell] != _AGAINST[heading] != tiles[ahead]:
            continue
        path: tuple[int, ...] = (ahead,)
        rolled: tuple[int, ...] = ()
        facing, after = heading, region
        if ahead in boulders:
            if not (rolled := _roll(grid, region, ahead, heading)):
                continue
            after = Region(tiles, boulders - {ahead} | {rolled[-1]})
            if tiles[rolled[-1]] == SWITCH:
                after = after.switched()
        elif tiles[ahead] in RIDES:
            path, facing = _ride(grid, region, ahead, heading, _STOPS_SHIP)
        landing = path[-1]
        tile = tiles[landing]
        if tile == SWITCH:
            after = after.switched()
        elif tile == CARGO:
            after = after.without((landing,))
        cost = NEBULA_COST if tile == NEBULA else MOVE_COST
        found.append(Exit(heading, landing, cost, path, facing, after, rolled))
    return found


def _roll(grid: Grid, region: Region, cell: int, heading: Move) -> tuple[int, ...]:
    """Where a pushed boulder goes. The ship takes its cell, so that stays blocked."""
    ahead = grid[cell].get(heading)
    if ahead is None or ahead in region.boulders:
        return ()
    if region.tiles[ahead] in _BARS_BOULDERS or region.tiles[ahead] == _AGAINST[heading]:
        return ()
    return _ride(grid, region, ahead, heading, _STOPS_BOULDERS)[0]


def _ride(
    grid: Grid, region: Region, cell: int, facing: Move, stops: Container[str]
) -> tuple[tuple[int, ...], Move]:
    """Enter a cell, and go wherever ice, currents and wormholes then lead."""
    tiles, boulders = region
    path = [cell]
    while (tile := tiles[cell]) in RIDES:
        if tile in WORMHOLES:
            twin = tiles.index(tile) + tiles.rindex(tile) - cell
            path += [] if twin in boulders else [twin]
            break
        facing = CURRENTS.get(tile, facing)
        ahead = grid[cell].get(facing)
        if ahead is None or ahead in boulders or len(path) == LONGEST_RIDE:
            break
        if tiles[ahead] in stops or tiles[ahead] == _AGAINST[facing]:
            break
        cell = ahead
        path.append(cell)
    return tuple(path), facing
