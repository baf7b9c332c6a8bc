"""A board being drawn: what each tool does to it, and the way back."""

from games.space.rules.board import (
    BASE,
    CURRENT_FOR,
    SPACE,
    START,
    TILES,
    WORMHOLES,
    Board,
    BoardError,
    check_size,
)
from games.space.rules.moves import Move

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


class Draft:
    """It always has one saucer and one base, but a wormhole may be waiting for its twin."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._past: list[Board] = []
        self._future: list[Board] = []
        self._in_stroke = False
        self._last_painted: int | None = None

    @classmethod
    def restored(cls, picture: str) -> "Draft":
        try:
            board = Board.parse(picture)
            check_size(board.width, board.height)
        except BoardError:
            return cls(FIRST_BOARD)
        is_whole = board.tiles.count(START) == board.tiles.count(BASE) == 1
        return cls(board if is_whole and TILES.issuperset(board.tiles) else FIRST_BOARD)

    def dab(self, cell: int, tool: str) -> None:
        """Begin a stroke. On a current the current tool turns it."""
        here = self.board.tiles[cell]
        self._in_stroke = False
        self._paint(cell, _CLOCKWISE.get(here, tool) if tool == CURRENT else tool)

    def drag(self, source: int, cell: int, tool: str) -> None:
        """Carry a stroke on through every cell up to this one. A current flows the way it goes."""
        while source != cell:
            board = self.board
            heading, ahead = min(
                board.neighbours[source].items(), key=lambda step: board.distance(step[1], cell)
            )
            if tool == CURRENT:
                self._paint(source, CURRENT_FOR[heading])
                self._paint(ahead, CURRENT_FOR[heading])
            elif tool not in (START, BASE, *WORMHOLES):
                self._paint(ahead, tool)
            source = ahead
        if tool in (START, BASE):
            self._paint(cell, tool)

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

    def clear(self) -> None:
        tiles = (tile if tile in (START, BASE) else SPACE for tile in self.board.tiles)
        self.replace(Board(self.board.width, "".join(tiles)))

    def replace(self, board: Board) -> None:
        self._in_stroke = False
        self._change(board)

    def undo(self) -> None:
        self._shift(self._past, self._future)

    def redo(self) -> None:
        self._shift(self._future, self._past)

    def _paint(self, cell: int, tile: str) -> None:
        board = self.board
        if board.tiles[cell] in (START, BASE, tile):
            return
        changes = {cell: tile}
        same = board.cells_of(tile)
        if tile in (START, BASE) or (tile in WORMHOLES and len(same) == 2):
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
