import pytest

from games.space.players.autopilot import chart
from games.space.players.hints import find_tip
from games.space.players.solver import solve
from games.space.players.work import finish
from games.space.rules.board import Board, BoardError
from games.space.rules.flight import Flight
from games.space.rules.moves import Move
from games.space.rules.state import Ending, opening
from games.space.rules.step import stars
from games.space.rules.tuning import LONGEST_RIDE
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


@pytest.mark.parametrize("solid", "#XaA")
def test_flying_on_into_what_the_ship_faces_is_a_crash_and_the_end(solid):
    crashed = after(f"S{solid}.. ...B", "r")
    assert crashed.ending is Ending.CRASHED
    assert after(f"S{solid}.. ...B", "rdb") == crashed


def drawn(state):
    """The saucer is @, and a boulder is o."""
    marks = dict.fromkeys(state.region.boulders, "o") | {state.cell: "@"}
    return "".join(marks.get(cell, tile) for cell, tile in enumerate(state.region.tiles))


@pytest.mark.parametrize(
    ("picture", "letters", "then", "score"),
    [
        pytest.param("S##. #..B", "b", "@,#. #..B", 20, id="a bomb breaks one rock"),
        pytest.param("Sab# .#.a a..B", "b", "@,b# .#., ,..B", 20, id="or a kind of crystal"),
        *(
            pytest.param(f"S{tile}.B", "b", f"@{tile}.B", 20, id=f"but not {tile}")
            for tile in "X>o*$"
        ),
        pytest.param("So..B", "r", "S@o.B", 1, id="a push"),
        *(
            pytest.param(f"So{tile}B", "r", f"@o{tile}B", 0, id=f"no push into {tile}")
            for tile in "#XAao$<"
        ),
        pytest.param("SoB", "r", "@oB", 0, id="no push into the base"),
        pytest.param("BSo", "r", "B@o", 0, id="no push off the edge"),
        pytest.param("So==.B", "r", "S@==oB", 1, id="a boulder slides"),
        pytest.param("So==B", "r", "S@=oB", 1, id="but not into the base"),
        pytest.param("SO==oB", "r", "S@=ooB", 1, id="a push stops the ship, even on ice"),
        pytest.param("S==o.B", "r", "S=@o.B", 1, id="a boulder stops a slide"),
        pytest.param("S>>o.B", "r", "S>@o.B", 1, id="and a current"),
        pytest.param("So>v B...", "r", "S@>v B..o", 1, id="a boulder rides a current"),
        pytest.param("Sov B^<", "r", "S@v Bo<", 1, id="and stops short of the ship"),
        pytest.param("So1.1B", "r", "S@1.oB", 1, id="a boulder takes a wormhole"),
        pytest.param("So1.1B", "rr", "S.@.oB", 2, id="and plugs it"),
        pytest.param("So~.B", "rr", "S.@oB", 6, id="a push in a nebula"),
        pytest.param("S=A=.B", "r", "S@A=.B", 1, id="an iceberg stops a slide"),
        pytest.param("S=A=.B", "rbr", "S===@B", 22, id="and melts into ice"),
        pytest.param("S*>v<^B", "r", "S@<^>vB", 1, id="a switch turns every current"),
        pytest.param("S*>B", "rlr", "S@>B", 3, id="and turns them back"),
        pytest.param("So*>B", "r", "S@o<B", 1, id="a boulder presses a switch"),
        pytest.param("S=$=B", "r", "S=@=B", 1, id="cargo ends a slide"),
        pytest.param("SB$", "r", "S@$", 1, id="the base is shut while cargo is out"),
    ],
)
def test_how_moves_change_the_board(picture, letters, then, score):
    state = after(picture, letters)
    assert (drawn(state), state.score, state.ending) == (then.replace(" ", ""), score, None)


def test_the_base_opens_with_the_last_cargo():
    assert after("$SB$", "rrl").ending is None
    assert after("$SB$", "rrlllrr").ending is Ending.HOME


def test_a_ring_of_currents_lets_go():
    board = Board.parse("S>v .^< ..B")
    assert len(board.exits(0)[0].path) == LONGEST_RIDE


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
    start = opening(board)
    courses = chart(board, start)
    assert ("".join(courses[2].moves(start)), courses[2].cost) == ("drru", 4)
    assert "".join(courses[1].moves(start)) == "r"
    assert (courses[3].cost, courses[3].aim) == (4, (Move.RIGHT, 3))
    assert courses[8].ways[-1].landing == courses[9].ways[-1].landing == 9
    assert board.base not in courses


@pytest.mark.parametrize("picture", ["S.o..B", "S.*..B", "S.$..B"])
def test_the_autopilot_stops_at_the_first_change_to_the_board(picture):
    board = Board.parse(picture)
    assert set(chart(board, opening(board))) == {1, 2}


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
    assert (flight.state, flight.undos) == (opening(flight.board), 1003)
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
    hint = finish(find_tip(flight, finish(solve(flight.board))))
    needed, beats = hint.follow(flight)
    assert (needed, "".join(beat.event.way.heading for beat in beats)) == (undos, onward)
