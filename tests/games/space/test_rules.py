import pytest

from games.space.flight import Flight
from games.space.players.autopilot import chart
from games.space.players.solver import finish, solve
from games.space.rules.board import LONGEST_RIDE, Board, BoardError
from games.space.rules.moves import Move
from games.space.rules.step import Ending, State, stars
from tests.games.space.flying import after


@pytest.mark.parametrize(
    ("picture", "letters", "cell", "score"),
    [
        pytest.param("S... ...B", "rrd", 6, 3, id="a move costs 1"),
        pytest.param("S... ...B", "ul", 0, 0, id="the edge only turns"),
        pytest.param("S... #..B", "d", 0, 0, id="steering at a rock aims"),
        pytest.param("S... #..B", "dbd", 4, 21, id="a bomb lands ahead"),
        pytest.param("S... ...B", "b", 0, 20, id="a wasted bomb still costs"),
        pytest.param("S~~. ...B", "rrr", 3, 11, id="a nebula costs 5 to enter"),
        pytest.param("S>v. ..>. ...B", "r", 7, 1, id="a current carries for nothing"),
        pytest.param("S<.. ...B", "r", 0, 0, id="no entry against a current"),
        pytest.param("S>#. ...B", "rl", 1, 1, id="no leaving against a current"),
        pytest.param("S... .>.B", "rd", 6, 2, id="a current takes a ship from the side"),
        pytest.param("S><. ...B", "r", 1, 1, id="head-on currents hold it"),
        pytest.param("S>>~ ...B", "r", 3, 5, id="a ride into a nebula"),
        pytest.param("S==.= ....B", "r", 3, 1, id="ice slides to open space"),
        pytest.param("S==# ...B", "r", 2, 1, id="a rock stops a slide safely"),
        pytest.param("S=== ...B", "r", 3, 1, id="the edge stops a slide"),
        pytest.param("S==# ...B", "rbrll", 0, 23, id="sliding back from dust"),
        pytest.param("S==a a..B", "dbr", 2, 21, id="dust stops a slide"),
        pytest.param("S1.. .1.B", "r", 5, 1, id="a wormhole leads to its twin"),
        pytest.param("S1.. .1.B", "rlr", 1, 3, id="and back"),
        pytest.param("S=1. 1..B", "r", 4, 1, id="a slide into a wormhole"),
    ],
)
def test_where_moves_lead(picture, letters, cell, score):
    state = after(picture, letters)
    assert (state.cell, state.score, state.ending) == (cell, score, None)


@pytest.mark.parametrize("solid", "#Xa")
def test_flying_on_into_what_the_ship_faces_is_a_crash_and_the_end(solid):
    crashed = after(f"S{solid}.. ...B", "r")
    assert crashed.ending is Ending.CRASHED
    assert after(f"S{solid}.. ...B", "rdb") == crashed


def test_a_bomb_breaks_one_rock_or_every_crystal_of_a_kind_and_nothing_else():
    assert after("S##. #..B", "b").dust == {1}
    assert after("Sab# .#.a a..B", "b").dust == {1, 7, 8}
    for safe in ("SX.B", "SB..", "S1.1 ...B", "S>.B"):
        assert after(safe, "b").dust == set()


def test_a_ring_of_currents_lets_go():
    board = Board.parse("S>v .^< ..B")
    assert len(board.exit(0, Move.RIGHT).path) == LONGEST_RIDE


def test_stars():
    assert [stars(score, 30) for score in (30, 31, 40, 41, 500)] == [3, 2, 2, 1, 1]


@pytest.mark.parametrize(
    ("picture", "message"),
    [
        ("S.B ...", "cannot be 3 by 2"),
        (" ".join(["S.B" + "." * 18] * 3), "cannot be 21 by 3: .* to 20 by 14"),
        ("S.. ... ...", "one saucer and one base"),
        ("S1B ... ...", "twin"),
        ("S?B ... ...", "does not know"),
        ("S.B .. ...", "same length"),
    ],
)
def test_a_bad_board_is_refused_with_the_cause(picture, message):
    with pytest.raises(BoardError, match=message):
        Board.parse(picture).check()


def test_the_autopilot_takes_the_cheapest_plain_way_and_stops_at_the_first_ride():
    board = Board.parse("S~.#. ...>. ####B")
    courses = chart(board, State(board.start))
    assert ("".join(courses[2].moves), courses[2].cost) == ("drru", 4)
    assert "".join(courses[1].moves) == "r"
    assert (courses[3].cost, courses[3].aim.heading) == (4, Move.RIGHT)
    assert courses[8].ways[-1].landing == courses[9].ways[-1].landing == 9
    assert board.base not in courses


def flown(letters):
    flight = Flight(Board.parse("S..# .##. ...B"))
    for letter in letters:
        flight.take([Move(letter)])
    return flight


def test_undo_and_redo_have_no_limit_and_work_after_a_crash():
    flight = flown("rl" * 500 + "rrr")
    crashed = flight.state
    assert crashed.ending is Ending.CRASHED
    while flight.undo():
        pass
    assert (flight.state, flight.undos) == (State(0), 1003)
    while flight.redo():
        pass
    assert flight.state == crashed


def test_a_new_move_ends_redo_but_a_press_that_does_nothing_does_not():
    flight = flown("ur")
    flight.undo()
    flight.take([Move.UP])
    assert flight.undone == ["r"]
    flight.take([Move.DOWN])
    assert flight.redo() == []


def test_a_flight_is_saved_in_a_shape_that_lasts():
    flight = flown("rrb")
    flight.undo()
    saved = {"turns": "r r", "undone": "b", "undos": 1, "hinted": False}
    assert flight.saved() == saved
    assert vars(Flight.restored(flight.board, saved)) == vars(flight)
    for damaged in (None, [], saved | {"turns": "rx"}, saved | {"undos": "1"}):
        assert Flight.restored(flight.board, damaged).saved() == flown("").saved()


@pytest.mark.parametrize(
    ("letters", "undos", "onward"),
    [
        ("", 0, "ddrrr"),
        ("dd", 0, "rrr"),
        ("ddud", 2, "rrr"),
        ("rrr", 3, "ddrrr"),
        ("db", 1, "drrr"),
    ],
)
def test_a_hint_starts_from_the_last_state_that_can_make_par(letters, undos, onward):
    flight = flown(letters)
    hint = finish(flight.hint(finish(solve(flight.board))))
    assert (flight.undos_to(hint), "".join(way.heading for way in hint.ways)) == (undos, onward)
