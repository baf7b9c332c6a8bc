import pygame
import pytest

from games.space.boards import codes
from games.space.editor.draft import CURRENT, FIRST_BOARD, Draft
from games.space.rules.board import Board, BoardError
from tests.games.space.flying import KEYS, best_moves, spot


def rows(draft):
    return " ".join(str(draft.board).split())


@pytest.fixture
def draft():
    return Draft(Board.parse("S... .... ...B"))


def test_a_stroke_fills_every_cell_that_it_crosses_and_is_one_undo(draft):
    draft.dab(4, "#")
    draft.drag(4, 7, "#")
    draft.drag(7, 11, "#")
    assert rows(draft) == "S... #### ...B"
    draft.undo()
    assert rows(draft) == "S... .... ...B"
    draft.redo()
    assert rows(draft) == "S... #### ...B"


def test_a_current_flows_the_way_it_is_dragged_and_turns_when_pressed(draft):
    draft.dab(3, CURRENT)
    draft.drag(3, 1, CURRENT)
    draft.drag(1, 5, CURRENT)
    draft.dab(5, CURRENT)
    assert rows(draft) == "Sv<< .<.. ...B"


def test_the_saucer_moves_and_a_third_wormhole_replaces_the_older(draft):
    for cell, tool in ((5, "S"), (11, "S"), (2, "1"), (1, "1"), (8, "1")):
        draft.dab(cell, tool)
    assert rows(draft) == ".1.. .S.. 1..B"


def test_resizing_keeps_the_saucer_and_the_base_and_stops_at_the_limits():
    draft = Draft(Board.parse("#... ...S ...B"))
    draft.resize(-1, 0)
    assert rows(draft) == "#.. ..S ..B"
    with pytest.raises(BoardError, match="cannot be 2 by 3"):
        draft.resize(-1, 0)
    draft.resize(17, 11)
    draft.board.check()
    with pytest.raises(BoardError, match="20 by 14"):
        draft.resize(0, 1)


@pytest.fixture
def editor(player):
    p = player("space/editor")
    p.press("RETURN")
    return p


def test_par_follows_the_drawing_and_an_unfinished_board_is_not_shared(editor):
    assert editor.status == "Editor. Par 22"
    editor.choose("Eraser")
    editor.click(spot(FIRST_BOARD, 4))
    assert editor.status == "Par 16"
    editor.choose("Ring wormhole")
    editor.tap(spot(FIRST_BOARD, 34))
    editor.choose("Share")
    assert (editor.status, editor.host.clipboard) == ("Each wormhole needs its twin.", "")
    editor.tap(spot(FIRST_BOARD, 32))
    assert editor.status == "Par 2"
    editor.choose("Share")
    assert codes.decode(editor.host.clipboard) == editor.app.scene.draft.board


def test_a_finger_draws_a_wall(editor):
    editor.choose("Iron")
    editor.finger(pygame.FINGERDOWN, spot(FIRST_BOARD, 3))
    editor.wait(2)
    editor.finger(pygame.FINGERUP, spot(FIRST_BOARD, 69))
    editor.wait(2)
    assert editor.status == "There is no way to the base."
    editor.choose("Fly it")
    assert editor.status == "There is no way to the base."


def test_resizing_ends_a_stroke_that_another_finger_is_drawing(editor):
    editor.finger(pygame.FINGERDOWN, spot(FIRST_BOARD, 76), finger=1)
    editor.choose("Shorter")
    shorter = editor.app.scene.draft.board
    editor.finger(pygame.FINGERUP, spot(shorter, 0), finger=1)
    editor.wait(2)
    assert editor.app.scene.draft.board == shorter != FIRST_BOARD


def test_a_gamepad_alone_draws_and_the_draft_survives_a_reload(editor, player):
    editor.pad_press("up", "rb", "right", "right", "a", "a")
    assert editor.status == "Par 26"
    again = player("space/editor", storage=editor.host.storage)
    again.press("RETURN")
    assert again.app.scene.draft.board == FIRST_BOARD.changed({22: "~"})


def test_a_test_flight_comes_back_to_the_editor_with_its_undo(editor):
    editor.press("UP", "A")
    editor.choose("Fly it")
    editor.press(*(KEYS[move] for move in best_moves(editor.app.scene.board)))
    editor.until(lambda: editor.status.startswith("Perfect"))
    editor.wait(30)
    editor.choose("Edit", "Undo")
    assert editor.status == "Par 22"


def test_a_pasted_board_can_be_edited(editor):
    editor.press("P")
    editor.choose("Paste code")
    editor.host.typing.text = codes.encode(Board.parse("S.B ... ..."))
    editor.press("RETURN")
    assert editor.status == "Par 2"
