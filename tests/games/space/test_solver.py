from collections import Counter
from heapq import heappop, heappush
from itertools import count
from random import Random

import pytest

from games.space.players.solver import Route, Unsolved, solve
from games.space.players.survey import Bombs, cheapest, survey
from games.space.players.work import finish
from games.space.rules.board import Board
from games.space.rules.moves import Move
from games.space.rules.state import Ending, opening
from games.space.rules.step import beats_of, play, step
from games.space.rules.tuning import LARGEST
from tools.balance.space import endless_board, worst_board

MIXES = {
    "rocks": "..###X",
    "nebula": ".~~~~##X",
    "currents": "..##^>v<",
    "ice": ".====##X",
    "crystals": "..#aaabbcX",
    "fixed": "...##X~~==^>v<aabbc",
    "boulders": "......oo#X~",
    "icebergs": ".=====AAOo$X",
    "switches": "....**^>v<o$",
    "everything": "......#X~====^>v<aaoOA*$",
}


def brute_force(board, start):
    """Every press from every state of the real rules, cheapest first. It assumes nothing."""
    order, seen = count(), set()
    queue = [(start.score, 0, start)]
    while queue:
        score, _, state = heappop(queue)
        if state.ending is Ending.HOME:
            return score
        key = state._replace(score=0)
        if key not in seen:
            seen.add(key)
            for move in Move:
                following, _ = step(board, state, move)
                heappush(queue, (following.score, next(order), following))
    return None


def small_board(random, mix):
    width, height = random.choice([(4, 4), (5, 3), (3, 5), (6, 3)])
    inner = random.choices(mix, k=width * height - 2)
    for pair in random.sample("123", random.choice([0, 0, 1, 2]) if "^" in mix else 0):
        inner[int(pair) * 2 : int(pair) * 2 + 2] = pair * 2
    random.shuffle(inner)
    return Board(width, "S" + "".join(inner) + "B")


@pytest.mark.parametrize("mix", MIXES)
def test_it_agrees_with_brute_force_from_the_start_and_from_mid_flight(mix):
    random, used = Random(mix), Counter()
    for _ in range(80):
        board = small_board(random, MIXES[mix])
        start = opening(board)
        for state in (start, play(board, start, random.choices(list(Move), k=5))):
            if state.ending:
                continue
            route = finish(solve(board, state))
            if route is Unsolved.NO_WAY:
                assert brute_force(board, state) is None, str(board)
                continue
            beats = beats_of(board, state, route.moves)
            end = beats[-1].after
            assert (end.ending, end.score) == (Ending.HOME, state.score + route.cost)
            assert end.score == brute_force(board, state), str(board)
            ways = [beat.event.way for beat in beats if hasattr(beat.event, "way")]
            used.update(board.tiles[cell] for way in ways for cell in way.path)
    assert set(used) >= set(MIXES[mix]) - {"X"}


def test_a_limit_is_met_exactly():
    for picture in ("S.#.B", "S.A.B"):
        board = Board.parse(picture)
        par = finish(solve(board)).cost
        assert isinstance(finish(solve(board, limit=par)), Route)
        assert finish(solve(board, limit=par - 1)) is Unsolved.NO_WAY


def test_a_board_past_the_limit_gets_no_par_and_the_search_pauses_often():
    assert finish(solve(endless_board())) is Unsolved.TOO_LARGE
    assert len(list(solve(endless_board()))) > 500


def test_a_chain_is_paid_for_once_and_each_kind_apart():
    assert finish(solve(Board.parse("Sa.a.aB"))).cost == 26
    assert finish(solve(Board.parse("Sa.b.aB"))).cost == 46
    assert finish(solve(Board.parse("S#.#.#B"))).cost == 66


def test_it_can_be_held_to_routes_with_or_without_a_bomb():
    board = Board.parse("S#B .#. ...")
    costs = [finish(cheapest(board, bombs=bombs)).cost for bombs in Bombs]
    assert costs == [6, 6, 22]


def test_the_worst_board_takes_at_most_eight_states_a_cell_and_pauses_often():
    board = worst_board()
    board.check()
    found = finish(survey(board, opening(board), Bombs.ANY, goal=board.base))
    assert found.path_to(board.base) is None
    assert 1000 < len(found.came_by) <= 8 * LARGEST[0] * LARGEST[1]
    assert len(list(solve(board))) > len(found.came_by) / 64
