"""How a player would fly a board's best route, for the tests with and without a browser."""

from games.shell.draw.art import SCREEN_SIZE
from games.space.boards import days
from games.space.boards.generator import generate
from games.space.players.solver import Route, finish, moves_for, solve
from games.space.rules.board import Board
from games.space.rules.moves import Move
from games.space.rules.step import State, is_solid, play
from games.space.view import score as panel
from games.space.view.art.sky import Sky
from games.space.view.terrain import Terrain

KEYS = {"u": "UP", "r": "RIGHT", "d": "DOWN", "l": "LEFT", "b": "A"}


def best_moves(board):
    return moves_for(board, State(board.start), finish(solve(board)))


def daily_board(day):
    return finish(generate(days.seed_for(day), days.grade_for(day)))


def after(picture, letters):
    board = Board.parse(picture)
    return play(board, State(board.start), map(Move, letters))


def spot(board, cell):
    return Terrain(board, Sky(SCREEN_SIZE), panel.ROOM).centre(cell)


def best_spots(board, *, touch):
    """Where to press, a cell at a time. A finger sees a bomb's price before it drops it."""
    state, spots = State(board.start), []
    for way in finish(solve(board)).ways:
        moves = moves_for(board, state, Route(0, (way,)))
        unseen = touch and is_solid(board, state, way.landing) and moves[0] is Move.BOMB
        spots += [spot(board, way.path[0])] * (len(moves) + unseen)
        state = play(board, state, moves)
    return spots
