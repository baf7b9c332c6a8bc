"""Puzzles: a small board is changed a tile at a time, until its best route takes many decisions.

The daily boards come from this code, so it may not change what it deals.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

from games.shell.dice import Dice
from games.space.boards.trials import needs_order, point_twice
from games.space.players.solver import (
    ANY_COST,
    POSITIONS_PER_PAUSE,
    Route,
    Search,
    Unsolved,
    solve,
)
from games.space.players.work import Task
from games.space.rules.board import Board, grid_neighbours
from games.space.rules.moves import HEADINGS
from games.space.rules.state import opening
from games.space.rules.tiles import (
    BASE,
    BOULDER,
    CARGO,
    CURRENT_FOR,
    ICE,
    ICEBERG,
    IRON,
    ROCK,
    SPACE,
    START,
    SWITCH,
    WORMHOLES,
)
from games.space.rules.tuning import BOMB_COST, TWO_STAR_MARGIN

MOST_POSITIONS = 600
"""Of a draft, that are looked at for a place for the base."""
CHANGES = 120
"""Tried on a draft before it is thrown away."""
DRAFTS = 3
"""Tried before another theme is drawn, so that no seed takes long."""
IDLE_FAULT = 3
CELLS_PER_WALL = 5
WEATHERINGS = 4
CELLS_PER_STREAM = 12
STREAM = 3
"""Cells."""
_FLOORS = {ICEBERG: ICE, IRON: SPACE + ICE}
"""What pieces may stand on, if not on space."""
_TRODDEN = SWITCH + WORMHOLES


@dataclass(frozen=True)
class Grade:
    name: str
    size: tuple[int, int]
    decisions: int
    """The fewest rides, pushes, switches, fetches and bombs on the best route."""
    themes: tuple["Theme", ...]


class Theme(NamedTuple):
    pieces: str
    """The best route must use each kind: it stops a slide on a moved boulder, and on an iceberg
    that it then bombs."""
    has_ice: bool = False
    has_currents: bool = False
    needs_order: bool = False


class _Verdict(NamedTuple):
    merit: int
    """Below zero until the grade is met."""
    base: int


EASY = Grade(
    "Easy",
    (7, 5),
    6,
    (
        Theme("o", has_ice=True),
        Theme("*$", has_currents=True),
        Theme("A$", has_ice=True),
        Theme("o$", has_ice=True),
    ),
)
MEDIUM = Grade(
    "Medium",
    (8, 6),
    9,
    (
        Theme("o$", has_ice=True, needs_order=True),
        Theme("*$$", has_currents=True, needs_order=True),
        Theme("A$$", has_ice=True, needs_order=True),
        Theme("o11", has_ice=True),
    ),
)
HARD = Grade(
    "Hard",
    (9, 6),
    11,
    (
        Theme("o$11", has_ice=True),
        Theme("oA$", has_ice=True),
        Theme("AA$$", has_ice=True, needs_order=True),
        Theme("*$$11", has_ice=True, has_currents=True, needs_order=True),
    ),
)
GRADES = (EASY, MEDIUM, HARD)


def generate(seed: int, grade: Grade) -> Task[Board]:
    dice = Dice(seed)
    while True:
        theme = dice.pick(grade.themes)
        for _ in range(DRAFTS):
            if board := (yield from _refine(dice, grade, theme)):
                return (yield from _weathered(board, grade, theme))


def _refine(dice: Dice, grade: Grade, theme: Theme) -> Task[Board | None]:
    draft = _draft(dice, grade, theme)
    verdict = yield from _judge(draft, grade, theme)
    for _ in range(CHANGES):
        changed = _change(dice, draft, theme)
        new = yield from _judge(changed, grade, theme)
        if new.merit >= verdict.merit:
            draft, verdict = changed, new
            board = draft.changed({verdict.base: BASE})
            if verdict.merit >= 0 and (yield from _is_sound(board, grade, theme)):
                return board
    return None


def _draft(dice: Dice, grade: Grade, theme: Theme) -> Board:
    """A board that lacks only its base."""
    width, height = grade.size
    tiles = [SPACE] * (width * height)
    grid = grid_neighbours(width, height)
    if theme.has_ice:
        across = width // 2 + (-1 if theme.has_currents else 1)
        left = 1 + dice.below(width - across - 1)
        for row in range(height):
            ragged = dice.below(2)
            for column in range(left + ragged * (row % 2), left + across + ragged * (1 - row % 2)):
                tiles[row * width + column] = ICE
    for _ in range(len(tiles) // CELLS_PER_STREAM if theme.has_currents else 0):
        cell, heading = dice.below(len(tiles)), dice.pick(list(HEADINGS))
        for _ in range(STREAM):
            if heading in grid[cell] and tiles[cell] == SPACE:
                tiles[cell], cell = CURRENT_FOR[heading], grid[cell][heading]
    for piece in START + theme.pieces + IRON * (len(tiles) // CELLS_PER_WALL):
        tiles[dice.pick(_sites(tiles, piece))] = piece
    return Board(width, "".join(tiles))


def _change(dice: Dice, draft: Board, theme: Theme) -> Board:
    """Move one piece or wall. What it leaves is ice if most of the floor about it is."""
    tiles = draft.tiles
    movable = START + theme.pieces + IRON
    source = dice.pick([cell for cell, tile in enumerate(tiles) if tile in movable])
    piece = tiles[source]
    target = dice.pick(_sites(tiles, piece) or [source])
    beside = [tiles[cell] for cell in draft.neighbours[source].values()]
    left = ICE if beside.count(ICE) > beside.count(SPACE) else SPACE
    return draft.changed({source: left} | {target: piece})


def _sites(tiles: Sequence[str], piece: str) -> list[int]:
    floor = _FLOORS.get(piece, SPACE)
    return [cell for cell, tile in enumerate(tiles) if tile in floor]


def _judge(draft: Board, grade: Grade, theme: Theme) -> Task[_Verdict]:
    """The best cell for the base: one of open space that takes many decisions to reach."""
    search = Search(draft, opening(draft))
    limit = BOMB_COST * (1 + theme.pieces.count(ICEBERG)) + TWO_STAR_MARGIN
    waiting = set(draft.cells_of(SPACE))
    best = _Verdict(-10 * grade.decisions, draft.start)
    positions = islice(search.positions(limit), MOST_POSITIONS)
    for count, (position, cell, region) in enumerate(positions):
        if cell in waiting and CARGO not in region.tiles:
            waiting.remove(cell)
            best = max(best, _Verdict(_merit(search, position, grade, theme), cell))
            if not waiting:
                break
        if count % POSITIONS_PER_PAUSE == 0:
            yield
    return best


def _merit(search: Search, position: int, grade: Grade, theme: Theme) -> int:
    """Decisions past those that the grade asks for, less much for each piece that is idle."""
    board, trail = search.board, search.trail(position)
    decisions, used = 0, {CARGO}
    for (source, before, _, _), (cell, region, heading, _) in pairwise(trail):
        decisions += before != region or board.distance(source, cell) > 1
        ahead = board.neighbours[cell].get(heading)
        if region.tiles[cell] in _TRODDEN:
            used.add(region.tiles[cell])
        elif region.tiles[cell] == ICE and before == region and ahead is not None:
            is_moved = ahead in region.boulders - board.region.boulders
            used.add(BOULDER if is_moved else region.tiles[ahead])
    idle = len(set(theme.pieces) - used) + trail[-1].region.tiles.count(ICEBERG)
    merit = decisions - grade.decisions
    return min(merit, 0) - IDLE_FAULT * idle if idle else merit


def _is_sound(board: Board, grade: Grade, theme: Theme) -> Task[bool]:
    """The base bars boulders, so a draft is judged afresh once it has one."""
    search = Search(board, opening(board))
    home = yield from search.home(ANY_COST)
    if isinstance(home, Unsolved) or _merit(search, home, grade, theme) < 0:
        return False
    par = search.costs[home]
    for piece in sorted(set(theme.pieces) - {CARGO, ICEBERG}):
        bare = Board(board.width, board.tiles.replace(piece, SPACE))
        if isinstance((yield from solve(bare, limit=par)), Route):
            return False
    if theme.needs_order and not (yield from needs_order(board, search.route_to(home))):
        return False
    return (yield from point_twice(board, par + TWO_STAR_MARGIN)) is None


def _weathered(board: Board, grade: Grade, theme: Theme) -> Task[Board]:
    """With parts of its iron turned to rock, where that leaves the puzzle sound."""
    walls = board.cells_of(IRON)
    for part in range(WEATHERINGS):
        softer = board.changed(dict.fromkeys(walls[part::WEATHERINGS], ROCK))
        if (yield from _is_sound(softer, grade, theme)):
            board = softer
    return board
