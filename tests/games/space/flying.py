"""How a player would fly a board's best route, for the tests with and without a browser."""

from functools import cache

from games.space.boards import codes, days
from games.space.players.solver import solve
from games.space.players.work import finish
from games.space.rules.board import Board
from games.space.rules.events import Bombed, Flew
from games.space.rules.moves import Move
from games.space.rules.state import opening
from games.space.rules.step import beats_of, play

KEYS = {"u": "UP", "r": "RIGHT", "d": "DOWN", "l": "LEFT", "b": "A"}
RESULTS = "Perfect", "So close", "Home at last", "Practice"


def best_moves(board):
    return finish(solve(board)).moves


@cache
def daily_board(day):
    return finish(days.board_for(day))


def after(picture, letters):
    board = Board.parse(picture)
    return play(board, opening(board), map(Move, letters))


def link_to(picture):
    return codes.link_to(Board.parse(picture))


def start(player, link, **options):
    p = player(link, **options)
    p.choose("Play") if p.host.touch else p.press("RETURN")
    return p


def spot(p, cell):
    return p.app.scene.view.grid.centre(cell)


def type_moves(p, letters):
    """As they point on the board, however it is turned."""
    grid = p.app.scene.view.grid
    p.press(*(KEYS[letter if letter == "b" else grid.shown(letter)] for letter in letters))


def see_results(p):
    p.until(lambda: p.status.startswith(RESULTS), frames=3000)
    p.wait(40)


def land(p, detour=""):
    type_moves(p, [*detour, *best_moves(p.app.scene.board)])
    see_results(p)


def best_cells(board, *, touch):
    """Which cells to press, a move at a time. A finger sees a bomb's price before it drops it."""
    cells, aimed = [], False
    for before, event, after in beats_of(board, opening(board), best_moves(board)):
        if isinstance(event, Flew):
            cells.append(event.way.path[0])
        else:
            unseen = touch and isinstance(event, Bombed) and not aimed
            cells += [board.neighbours[before.cell][after.facing]] * (1 + unseen)
        aimed = not isinstance(event, Flew)
    return cells
