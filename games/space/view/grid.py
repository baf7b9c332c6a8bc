"""Where a board's cells lie on the screen. In a tall room, a wide board is turned clockwise."""

import pygame

from games.shell.draw.pen import Point
from games.shell.draw.sprites import Blit, centred
from games.shell.draw.viewport import px
from games.space.rules.board import Board
from games.space.rules.moves import HEADINGS, Move

LARGEST_CELL = 76
"""Units."""
_CLOCKWISE = dict(zip(HEADINGS, (*HEADINGS, Move.UP)[1:], strict=True))
_ANTICLOCKWISE = {after: before for before, after in _CLOCKWISE.items()}


class Grid:
    def __init__(self, board: Board, room: pygame.Rect, *, turned: bool | None = None) -> None:
        """Unless told, it is turned if that makes its cells larger."""
        self.board = board
        flat, upright = _fit(board.size, room), _fit(board.size[::-1], room)
        self.turned = upright > flat if turned is None else turned
        self.size = upright if self.turned else flat
        """A cell's side, in pixels."""
        self.columns, self.rows = board.size[::-1] if self.turned else board.size
        self.area = pygame.Rect(0, 0, self.columns * self.size, self.rows * self.size)
        self.area.center = room.center

    def shown(self, heading: Move) -> Move:
        """Which way a heading on the board points on the screen."""
        return _CLOCKWISE[heading] if self.turned else heading

    def meant(self, move: Move) -> Move:
        """The move on the board for one that was pressed or swiped on the screen."""
        return _ANTICLOCKWISE.get(move, move) if self.turned else move

    def centre(self, cell: int) -> Point:
        column, row = self.board.place(cell)
        if self.turned:
            column, row = self.columns - 1 - row, column
        return self.area.x + (column + 0.5) * self.size, self.area.y + (row + 0.5) * self.size

    def cell_at(self, point: Point | None) -> int | None:
        if point is None or not self.area.collidepoint(point):
            return None
        column = (int(point[0]) - self.area.x) // self.size
        row = (int(point[1]) - self.area.y) // self.size
        if self.turned:
            column, row = row, self.columns - 1 - column
        return row * self.board.width + column

    def blit(self, sprite: pygame.Surface, cell: int) -> Blit:
        return centred(sprite, self.centre(cell))


def _fit(size: tuple[int, int], room: pygame.Rect) -> int:
    return max(1, min(room.width // size[0], room.height // size[1], px(LARGEST_CELL)))
