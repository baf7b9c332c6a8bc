"""First drafts for a maze: a winding asteroid field, furnished at random.

The early daily boards come from this code and mazes.py, so neither may change what it deals.
"""

from collections.abc import Sequence
from enum import Enum, auto

from games.shell.dice import Dice
from games.space.players.work import Task
from games.space.rules.board import Board, grid_neighbours
from games.space.rules.moves import Move
from games.space.rules.tiles import (
    CRYSTALS,
    CURRENT_FOR,
    ICE,
    IRON,
    NEBULA,
    ROCK,
    SPACE,
    START,
    WORMHOLES,
)

CELLS_PER_FEATURE = 60
"""A board gets one more current, wormhole pair, cloud and so on for each such area."""
CELLS_PER_PAUSE = 64
MOST_KINDS = 2
"""Of wormholes, and of crystals."""
CRYSTALS_PER_KIND = 4
DOORS = 3
STOPPER_SHARE = 0.2
"""Of an ice field's cells, the share that are rocks to stop against."""


class Mechanic(Enum):
    CURRENT = auto()
    WORMHOLE = auto()
    CRYSTAL = auto()
    ICE = auto()


def draft(dice: Dice, size: tuple[int, int], mechanics: Sequence[Mechanic]) -> Task[Board]:
    """A board that lacks only its base."""
    field = _Field(dice, *size)
    start = dice.below(field.height) * field.width
    doors = field.freeze() if Mechanic.ICE in mechanics else []
    for mouth in (start, *doors):
        yield from field.carve(mouth)
    field.tiles[start] = START
    field.open_loop()
    for index in range(max(1, len(field.tiles) // CELLS_PER_FEATURE)):
        if Mechanic.WORMHOLE in mechanics and index < MOST_KINDS:
            field.dig_wormhole(WORMHOLES[index])
        yield
        if Mechanic.CRYSTAL in mechanics and index < MOST_KINDS:
            field.grow_crystals(CRYSTALS[index])
        if Mechanic.CURRENT in mechanics:
            field.lay_current()
        yield
        field.spread(NEBULA, over=SPACE, length=2)
        field.spread(IRON, over=ROCK, length=4)
    return Board(field.width, "".join(field.tiles))


class _Field:
    def __init__(self, dice: Dice, width: int, height: int) -> None:
        self.dice, self.width, self.height = dice, width, height
        self.tiles = [ROCK] * (width * height)
        self.neighbours = grid_neighbours(width, height)
        self._shore: set[int] = set()

    def carve(self, mouth: int) -> Task[None]:
        """Dig corridors that touch neither each other nor the ice."""
        self.tiles[mouth] = SPACE
        trail = [mouth]
        steps = 0
        while trail:
            ahead = [
                cell
                for cell in self.neighbours[trail[-1]].values()
                if self.tiles[cell] == ROCK
                and len(self._beside(cell, SPACE)) == 1
                and cell not in self._shore
            ]
            if ahead:
                trail.append(self.dice.pick(ahead))
                self.tiles[trail[-1]] = SPACE
            else:
                trail.pop()
            steps += 1
            if steps % CELLS_PER_PAUSE == 0:
                yield

    def freeze(self) -> list[int]:
        """Lay an ice field, and choose the cells of its shore that will be its doors."""
        width, height = self.width // 4 + 2, self.height // 3 + 2
        left = 2 + self.dice.below(self.width - width - 2)
        top = self.dice.below(self.height - height + 1)
        lake = [(top + y) * self.width + left + x for y in range(height) for x in range(width)]
        for cell in lake:
            self.tiles[cell] = ROCK if self.dice.roll() < STOPPER_SHARE else ICE
        self._shore = {other for cell in lake for other in self.neighbours[cell].values()}
        doors = [cell for cell in sorted(self._shore.difference(lake)) if self._beside(cell, ICE)]
        return self.dice.shuffled(doors)[:DOORS]

    def open_loop(self) -> None:
        for cell in self._thin_walls()[:1]:
            self.tiles[cell] = SPACE

    def dig_wormhole(self, tile: str) -> None:
        nooks = [cell for cell in self._all(SPACE) if len(self._beside(cell, SPACE)) == 1]
        if len(nooks) >= 2:
            first, twin, *_ = self.dice.shuffled(nooks)
            self.tiles[first] = self.tiles[twin] = tile

    def grow_crystals(self, tile: str) -> None:
        for cell in self._thin_walls()[:CRYSTALS_PER_KIND]:
            self.tiles[cell] = tile

    def lay_current(self) -> None:
        steps = self._wander(SPACE, 4 + self.dice.below(3))
        if len(steps) >= 2:
            for cell, heading in steps:
                self.tiles[cell] = CURRENT_FOR[heading]

    def spread(self, tile: str, *, over: str, length: int) -> None:
        for cell, _ in self._wander(over, length):
            self.tiles[cell] = tile

    def _wander(self, over: str, length: int) -> list[tuple[int, Move]]:
        """A random walk on one kind of tile: each cell that it leaves, and which way."""
        steps: dict[int, Move] = {}
        cell = self.dice.pick(self._all(over))
        while len(steps) < length:
            ways = [
                (heading, ahead)
                for heading, ahead in self.neighbours[cell].items()
                if self.tiles[ahead] == over and ahead not in steps
            ]
            if not ways:
                break
            heading, ahead = self.dice.pick(ways)
            steps[cell], cell = heading, ahead
        return list(steps.items())

    def _thin_walls(self) -> list[int]:
        walls = [cell for cell in self._all(ROCK) if len(self._beside(cell, SPACE)) >= 2]
        return self.dice.shuffled(walls)

    def _all(self, tile: str) -> list[int]:
        return [cell for cell, here in enumerate(self.tiles) if here == tile]

    def _beside(self, cell: int, tile: str) -> list[int]:
        return [other for other in self.neighbours[cell].values() if self.tiles[other] == tile]
