from games.space.boards import codes
from games.space.missions.levels import LEVELS
from games.space.rules.board import Board
from tests.games.space.flying import KEYS, best_moves, spot


def test_a_board_with_every_mechanic_after_a_chain(player, reference):
    board = Board.parse(LEVELS[-1].picture)
    p = player(codes.LINK_PREFIX + codes.encode(board))
    p.press("RETURN", *(KEYS[move] for move in best_moves(board)[:5]))
    p.wait(150)
    p.point(spot(board, 139))
    p.wait(2)
    reference("flight", p.look())


def test_the_star_map(player, reference):
    p = player("space")
    p.press("RETURN", *(KEYS[move] for move in best_moves(Board.parse(LEVELS[0].picture))))
    p.wait(400)
    p.choose("Star map")
    reference("star-map", p.look())


def test_the_editor(player, reference):
    p = player("space/editor")
    p.press("RETURN")
    reference("editor", p.look())


def test_the_classic(player, reference):
    p = player("space/classic")
    p.press("RETURN", "RIGHT", "A")
    reference("classic", p.look())
