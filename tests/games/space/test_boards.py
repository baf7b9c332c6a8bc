"""The generator, the daily boards, the campaign and the demo."""

from datetime import date, timedelta
from zlib import crc32

import pytest

from games.space import demo
from games.space.boards import codes, days, mazes
from games.space.boards.archive import ARCHIVE
from games.space.boards.campaign import CAMPAIGN
from games.space.boards.level import PER_SECTOR
from games.space.boards.trials import needs_order, point_twice
from games.space.players import plans
from games.space.players.solver import solve
from games.space.players.work import finish
from games.space.rules.board import Board
from games.space.rules.moves import Move
from games.space.rules.state import Ending, opening
from games.space.rules.step import play
from tests.games.space.flying import best_moves, daily_board
from tools.balance import space as bench

# Players have shared these. If one changes, mend the generator, not the test.
DAILY_BOARDS = {
    date(2027, 1, 2): "1hb811qjpqhrys1bfj54wtn9r8recnmtd6k9cxb78pk9mpjpd6ffratd5mtajbfw5mpk9mtepvc"
    "15d5mtbsnhxf15xbrtmsjg49hpft29kahtbwkkxt",
    date(2027, 1, 4): "1b71b9mtb29d6k9mpempk9mt0snmtd6jc5kh5k22sjgpcgvygab5",
    date(2027, 1, 6): "1e9gy6vdpb7kpd1ffgycb72yxpvf5628ts2bndpytvkjj3dn1w25nhemm2wz915x110fnzy9x",
    date(2027, 3, 1): "275gna27fa3hccr06nr8658wrhs3x",
    date(2027, 3, 7): "296nan725vtjk1bdmwdq0na06yn82hn80qz37bw",
    date(2027, 3, 8): "275khap0vasgj5hr08p42n81ds5f8",
    date(2027, 3, 10): "28609023hs9gce06a3309jwv6sh7303g10c44g7n7xg",
    date(2027, 3, 14): "29662p594cawzh0nc01ha0hapcz04hbpg7cbjp9",
}


@pytest.mark.parametrize("grade", mazes.GRADES, ids=lambda grade: grade.name)
def test_mazes_meet_their_grade_and_come_in_both_sorts(grade):
    boards = [finish(mazes.generate(seed, grade)) for seed in range(8)]
    for board in boards:
        board.check()
        assert bench.maze_faults(board, grade) == []
    assert {Move.BOMB in best_moves(board) for board in boards} == {True, False}


def test_the_grading_finds_fault_with_a_dull_board():
    dull = Board.parse("S..B .#.. ....")
    assert {"falls to a simple plan", "is no close call"} < set(bench.maze_faults(dull, mazes.EASY))


def test_the_simple_plans():
    board = Board.parse("""
        .......
        .#####.
        S.#.#.B
        .#####~
        .......
        """)
    assert plans.head_straight(board) == 46
    assert plans.never_bomb(board) == 10
    assert finish(plans.bomb_first_wall(board)) == 34
    assert finish(plans.scores(Board.parse("SXB .X. .X."))) == []


@pytest.mark.parametrize("day", DAILY_BOARDS, ids=str)
def test_a_date_keeps_its_board(day):
    assert codes.encode(daily_board(day)) == DAILY_BOARDS[day]


def test_every_day_of_the_first_release_before_the_puzzles_keeps_its_maze():
    """The digest is of the boards that the first release deals."""
    early = [days.FIRST_PUZZLE - timedelta(count) for count in range(1, 60)]
    assert crc32("".join(codes.encode(daily_board(day)) for day in early).encode()) == 3184846594


def test_the_new_dailies_beat_the_pointer_and_a_third_need_an_order():
    boards = [daily_board(days.FIRST_PUZZLE + timedelta(count)) for count in range(14)]
    qualities = [bench.qualities(board) for board in boards]
    assert not any(board.is_fixed for board in boards)
    assert all(each >= {"Fly home at par", "Beat the pointer"} for each in qualities)
    assert sum("Need an order" in each for each in qualities) >= len(boards) / 3
    assert any("Two bombs or more" in each for each in qualities)


def test_the_pointer_trial_passes_mazes_only_when_two_presses_cannot_do():
    assert finish(point_twice(Board.parse("S.#.B"), 99)) == 24
    assert finish(point_twice(Board.parse("S.#.B"), 23)) is None
    assert finish(point_twice(Board.parse("S.>>.B"), 99)) == 3
    assert finish(point_twice(Board.parse("S.#.#.B"), 99)) is None
    assert finish(point_twice(ARCHIVE.levels[2].board, 18)) == 18


@pytest.mark.parametrize(("picture", "is_needed"), [("$.S>$B", True), ("$.S.$B", False)])
def test_the_order_trial(picture, is_needed):
    board = Board.parse(picture)
    assert finish(needs_order(board, finish(solve(board)))) is is_needed


@pytest.mark.parametrize("level", CAMPAIGN.levels + ARCHIVE.levels, ids=lambda level: level.name)
def test_every_named_board_is_flown_at_its_par(level):
    board = level.board
    board.check()
    end = play(board, opening(board), best_moves(board))
    assert (end.ending, end.score) == (Ending.HOME, level.par)


def test_the_campaign_beats_the_pointer_needs_orders_and_takes_two_bombs():
    qualities = [bench.qualities(level.board) for level in CAMPAIGN.levels]
    assert all("Beat the pointer" in each for each in qualities[3:])
    assert sum("Need an order" in each for each in qualities) >= len(qualities) / 3
    assert sum("Two bombs or more" in each for each in qualities) >= 3


def test_the_campaign_brings_in_one_idea_at_a_time_each_with_a_tip():
    ideas = {"iron": "X", "nebula": "~", "current": "^>v<", "wormhole": "123", "crystal": "abc"}
    ideas |= {"ice": "=", "boulder": "oO", "iceberg": "A", "switch": "*", "cargo": "$"}
    known = set()
    for level in CAMPAIGN.levels:
        new = {idea for idea, tiles in ideas.items() if set(tiles) & set(level.picture)} - known
        assert len(new) <= 1
        assert all(idea in level.tip.lower() for idea in new)
        known |= new
    assert known == set(ideas)
    assert len(CAMPAIGN.levels) == PER_SECTOR * len(CAMPAIGN.sectors) >= 36


def test_no_two_boards_share_a_name_and_so_a_result():
    levels = CAMPAIGN.levels + ARCHIVE.levels
    assert len({level.name for level in levels}) == len(levels)


@pytest.mark.parametrize("picture", demo.SQUARE_BOARDS + demo.WIDE_BOARDS)
def test_each_demo_board_shows_one_bomb(picture):
    board = Board.parse(picture)
    board.check()
    assert best_moves(board).count(Move.BOMB) == 1
