"""A flight sent to a friend, with its ghost."""

from random import Random

import pytest

from games.space import ghost
from games.space.boards.campaign import CAMPAIGN
from games.space.rules.events import Turned
from games.space.rules.state import opening
from games.space.rules.step import beats_of
from games.space.view.animation import acts_of
from tests.games.space.flying import best_moves, land, link_to, see_results, start, type_moves
from tools.headless import saved


@pytest.mark.parametrize(
    "link", ["space", "space/daily", "space/free", link_to("S..#.B .#XXXX ......")]
)
def test_a_friend_flies_the_same_board_and_sees_the_ghost_only_after_landing(player, link):
    sender = start(player, link)
    board, par = sender.app.scene.board, sender.app.scene.par
    land(sender, detour="b" if link != "space/free" else "")
    theirs = sender.app.scenes[0].flight
    receiver = start(player, sender.challenge(), seed=2)
    scene = receiver.app.scene
    assert scene.board == board
    assert f"{theirs.state.score}. Land to see their ghost" in scene._caption()[0]
    *moves, last = best_moves(board)
    type_moves(receiver, moves)
    receiver.wait(200)
    assert scene.view.ghost is None
    type_moves(receiver, last)
    receiver.until(lambda: scene.view.ghost and not scene.view.ghost.busy)
    assert scene.view.ghost.state == theirs.state
    see_results(receiver)
    verdict = "You beat" if par < theirs.state.score else "Level with"
    assert verdict in receiver.app.scene.results.tip
    assert receiver.app.saves.get("space.campaign", {}) == {}
    assert len(receiver.challenge()) < 2000


@pytest.mark.parametrize("level", CAMPAIGN.levels[::5], ids=lambda level: level.name)
def test_a_ghost_comes_back_whole(level):
    board = level.board
    beats = beats_of(board, opening(board), best_moves(board))
    deeds = [beat.after for beat in beats if not isinstance(beat.event, Turned)]
    assert [beat.after for beat in ghost.unpack(board, ghost.pack(beats))] == deeds


def test_the_format_lasts_and_a_ghost_keeps_its_path_where_the_rules_would_not():
    board = CAMPAIGN.levels[0].board
    assert ghost.pack(beats_of(board, opening(board), best_moves(board)[:2])).hex() == "00490082"
    beats = ghost.unpack(board, bytes.fromhex("0049 0019 0001"))
    assert [beat.after.cell for beat in beats] == [9, 3, 0]


def test_any_bytes_make_a_ghost_that_stays_on_the_board():
    random = Random(1)
    for level in CAMPAIGN.levels:
        board = level.board
        words = (random.randrange(8 * len(board.tiles) + 2) for _ in range(60))
        packed = b"".join(word.to_bytes(2) for word in words) + random.randbytes(3)
        acts = [act for beat in ghost.unpack(board, packed) for act in acts_of(board, beat)]
        assert all(0 <= act.target < len(board.tiles) for act in acts)


def test_the_game_speed_is_no_part_of_a_puzzles_score(player):
    p = start(player, "space", storage=saved({"settings.speed": 50}))
    land(p)
    assert "Player 1: score of 7. " in player(p.challenge()).status
