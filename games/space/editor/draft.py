"""A board being drawn: what each tool does to it, and the way back."""

from dataclasses import dataclass

from games.space.rules.board import Board, BoardError, check_size
from games.space.rules.moves import Move
from games.space.rules.tiles import (
    BASE,
    BOULDER,
    CURRENT_FOR,
    ICE,
    ICED_BOULDER,
    SPACE,
    START,
    TILES,
    WORMHOLES,
)

CURRENT = CURRENT_FOR[Move.RIGHT]
"""The one tool for all four currents."""
FIRST_BOARD = Board.parse("""
    ....#......
    .##.#.####.
    ..#.#....#.
    S.#...##.#B
    ..#####..##
    ......#.#..
    .####......
    """)
_CLOCKWISE = dict(zip("^>v<", ">v<^", strict=True))


_STACKED = {(ICE, BOULDER): ICED_BOULDER, (BOULDER, ICE): ICED_BOULDER}
"""What a tool makes of a tile, where it does not just replace it."""
_STACKED |= {(ICED_BOULDER, tool): ICED_BOULDER for tool in (BOULDER, ICE)}


@dataclass
class Stroke:
    """A finger, or the mouse, that is drawing."""

    tool: str
    cell: int | None
    """None while it is off the board."""
    covered: str = SPACE
    """What the saucer or base that it carries is hiding."""


def read_drawing(picture: str) -> Board | None:
    """A saved drawing, unless it is damaged."""
    try:
        board = Board.parse(picture)
        check_size(board.width, board.height)
    except BoardError:
        return None
    is_whole = board.tiles.count(START) == board.tiles.count(BASE) == 1
    return board if is_whole and TILES.issuperset(board.tiles) else None


def cleared(board: Board) -> Board:
    tiles = (tile if tile in (START, BASE) else SPACE for tile in board.tiles)
    return Board(board.width, "".join(tiles))


class Draft:
    """It always has one saucer and one base, but a wormhole may be waiting for its twin."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._past: list[Board] = []
        self._future: list[Board] = []
        self._in_stroke = False
        self._last_painted: int | None = None

    def dab(self, cell: int, tool: str) -> Stroke:
        """Begin a stroke. Any tool picks up the saucer or the base, and turns its own current."""
        here = self.board.tiles[cell]
        stroke = Stroke(here if here in (START, BASE) else tool, cell)
        self._in_stroke = False
        if stroke.tool in (START, BASE):
            self._carry(stroke, cell)
        else:
            self._paint(cell, _CLOCKWISE.get(here, tool) if tool == CURRENT else tool)
        return stroke

    def drag(self, stroke: Stroke, cell: int | None) -> None:
        """Carry a stroke on through every cell up to this one. A current flows the way it goes."""
        source, stroke.cell, tool = stroke.cell, cell, stroke.tool
        if cell is None or tool in WORMHOLES:
            return
        if tool in (START, BASE):
            self._carry(stroke, cell)
        elif source is None:
            self._paint(cell, tool)
        else:
            self._sweep(source, cell, tool)

    def resize(self, across: int, down: int) -> None:
        """Add or drop columns on the right and rows at the bottom. Raises BoardError."""
        old = self.board
        width, height = old.width + across, old.height + down
        check_size(width, height)
        rows = [row[:width].ljust(width, SPACE) for row in str(old).split()[:height]]
        board = Board(width, "".join(rows).ljust(width * height, SPACE))
        for tile, cell in ((START, old.start), (BASE, old.base)):
            if tile not in board.tiles:
                x, y = old.place(cell)
                edge = min(y, height - 1) * width + min(x, width - 1)
                near = edge, *board.neighbours[edge].values()
                spot = next(at for at in near if board.tiles[at] not in (START, BASE))
                board = board.changed({spot: tile})
        self.replace(board)

    def replace(self, board: Board) -> None:
        self._in_stroke = False
        self._change(board)

    def undo(self) -> None:
        self._shift(self._past, self._future)

    def redo(self) -> None:
        self._shift(self._future, self._past)

    def _carry(self, stroke: Stroke, cell: int) -> None:
        tiles, piece = self.board.tiles, stroke.tool
        if tiles[cell] not in (START, BASE):
            self._change(self.board.changed({tiles.index(piece): stroke.covered, cell: piece}))
            stroke.covered = tiles[cell]

    def _sweep(self, source: int, cell: int, tool: str) -> None:
        while source != cell:
            board = self.board
            heading, ahead = min(
                board.neighbours[source].items(), key=lambda step: board.distance(step[1], cell)
            )
            if tool == CURRENT:
                self._paint(source, CURRENT_FOR[heading])
            self._paint(ahead, CURRENT_FOR[heading] if tool == CURRENT else tool)
            source = ahead

    def _paint(self, cell: int, tile: str) -> None:
        board = self.board
        if board.tiles[cell] in (START, BASE, tile):
            return
        changes = {cell: _STACKED.get((board.tiles[cell], tile), tile)}
        if tile in WORMHOLES and len(same := board.cells_of(tile)) == 2:
            changes[min(same, key=lambda other: other == self._last_painted)] = SPACE
        self._last_painted = cell
        self._change(board.changed(changes))

    def _change(self, board: Board) -> None:
        if board != self.board:
            if not self._in_stroke:
                self._past.append(self.board)
            self.board, self._in_stroke = board, True
            self._future.clear()

    def _shift(self, source: list[Board], target: list[Board]) -> None:
        self._in_stroke = False
        if source:
            target.append(self.board)
            self.board = source.pop()
