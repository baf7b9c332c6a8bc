"""The generator, the daily boards, the campaign and the demo."""

from datetime import date

import pytest

from games.space import demo
from games.space.boards import codes, days
from games.space.boards.generator import GRADES, generate
from games.space.missions.levels import LEVELS, SECTORS
from games.space.players import plans
from games.space.players.solver import finish
from games.space.rules.board import Board
from games.space.rules.moves import Move
from games.space.rules.step import Ending, State, play
from tests.games.space.flying import best_moves, daily_board
from tools.balance import space as bench

# Players have shared these. If one changes, mend the generator, not the test.
DAILY_BOARDS = {
    date(2027, 1, 2): "1hb811qjpqhrys1bfj54wtn9r8recnmtd6k9cxb78pk9mpjpd6ffratd5mtajbfw5mpk9mtepvc"
    "15d5mtbsnhxf15xbrtmsjg49hpft29kahtbwkkxt",
    date(2027, 1, 4): "1b71b9mtb29d6k9mpempk9mt0snmtd6jc5kh5k22sjgpcgvygab5",
    date(2027, 1, 6): "1e9gy6vdpb7kpd1ffgycb72yxpvf5628ts2bndpytvkjj3dn1w25nhemm2wz915x110fnzy9x",
    date(2028, 2, 29): "1b7a005kb5j4k7crjwmbkc1248cp60j6d01jds4y",
    date(2031, 7, 13): "1hbxb7kx88416929f18s2sj7gyj8n4csx0kg5ctwnannmf1qnmtd6k9ms13vpvz5mtd6k9jvwp"
    "8ynqd6k9d6k5qs85pd5mpk9jvs9gwk9d6jtbdptwecyjmhe6",
}


@pytest.mark.parametrize("grade", GRADES, ids=lambda grade: grade.name)
def test_generated_boards_meet_their_grade_and_come_in_both_sorts(grade):
    boards = [finish(generate(seed, grade)) for seed in range(8)]
    for board in boards:
        board.check()
        assert bench.faults(board, grade) == []
    assert {Move.BOMB in best_moves(board) for board in boards} == {True, False}


def test_the_grading_finds_fault_with_a_dull_board():
    dull = Board.parse("S..B .#.. ....")
    assert {"falls to a simple plan", "is no close call"} < set(bench.faults(dull, GRADES[0]))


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


def test_a_streak_lives_until_a_whole_day_is_missed():
    done = {"2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"}
    assert [days.streak(done, date(2027, 1, day)) for day in (1, 2, 3)] == [3, 3, 0]


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_every_campaign_board_is_flown_at_its_par(level):
    board = Board.parse(level.picture)
    board.check()
    end = play(board, State(board.start), best_moves(board))
    assert (end.ending, end.score) == (Ending.HOME, level.par)


def test_the_campaign_brings_in_one_idea_at_a_time_each_with_a_tip():
    ideas = {"iron": "X", "nebula": "~", "current": "^>v<", "wormhole": "123", "crystal": "abc"}
    ideas["ice"] = "="
    known = set()
    for level in LEVELS:
        new = {idea for idea, tiles in ideas.items() if set(tiles) & set(level.picture)} - known
        assert len(new) <= 1
        assert all(idea in level.tip.lower() for idea in new)
        known |= new
    assert known == set(ideas)
    assert len({level.name for level in LEVELS}) == 36
    assert {len(levels) for levels in SECTORS.values()} == {6}


@pytest.mark.parametrize("picture", demo.SQUARE_BOARDS + demo.WIDE_BOARDS)
def test_each_demo_board_shows_one_bomb(picture):
    board = Board.parse(picture)
    board.check()
    assert best_moves(board).count(Move.BOMB) == 1
