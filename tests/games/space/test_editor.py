import pygame
import pytest

from games.space.boards import codes
from games.space.editor.draft import CURRENT, FIRST_BOARD, Draft
from games.space.rules.board import Board, BoardError
from tests.games.space.flying import land, spot, start
from tools.balance.space import endless_board
from tools.headless import UPRIGHT, saved


def rows(draft):
    return " ".join(str(draft.board).split())


def stroke(draft, tool, first, *others):
    drawing = draft.dab(first, tool)
    for cell in others:
        draft.drag(drawing, cell)


@pytest.fixture
def draft():
    return Draft(Board.parse("S... .... ...B"))


def test_a_stroke_fills_every_cell_that_it_crosses_and_is_one_undo(draft):
    stroke(draft, "#", 4, 7, 11)
    assert rows(draft) == "S... #### ...B"
    draft.undo()
    assert rows(draft) == "S... .... ...B"
    draft.redo()
    assert rows(draft) == "S... #### ...B"


def test_a_current_flows_the_way_it_is_dragged_and_turns_when_pressed(draft):
    stroke(draft, CURRENT, 3, 1, 5)
    draft.dab(5, CURRENT)
    assert rows(draft) == "Sv<< .<.. ...B"


def test_the_saucer_moves_and_a_third_wormhole_replaces_the_older(draft):
    for cell, tool in ((5, "S"), (11, "S"), (2, "1"), (1, "1"), (8, "1")):
        draft.dab(cell, tool)
    assert rows(draft) == ".1.. .S.. 1..B"


@pytest.mark.parametrize("tool", ["S", "#"])
def test_dragging_the_saucer_moves_only_the_saucer(tool):
    draft = Draft(Board.parse("S#X. ~=1. ..1B"))
    stroke(draft, tool, 0, 1, 2, 6, 11, 5, 4, 8)
    assert rows(draft) == ".#X. ~=1. S.1B"
    draft.undo()
    assert rows(draft) == "S#X. ~=1. ..1B"


def test_a_stroke_that_leaves_the_board_draws_nothing_until_it_is_back(draft):
    stroke(draft, "#", 2, None, 8, 9)
    assert rows(draft) == "S.#. .... ##.B"


def test_a_boulder_and_ice_stack_in_either_order(draft):
    for cell, tool in ((1, "="), (1, "o"), (2, "o"), (2, "="), (3, "o"), (2, "o")):
        draft.dab(cell, tool)
    assert rows(draft) == "SOOo .... ...B"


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
    editor.click(spot(editor, 4))
    assert editor.status == "Par 16"
    editor.choose("Ring wormhole")
    editor.tap(spot(editor, 34))
    editor.choose("Share")
    assert (editor.status, editor.host.clipboard) == ("Each wormhole needs its twin.", "")
    editor.tap(spot(editor, 32))
    assert editor.status == "Par 2"
    editor.choose("Share")
    assert codes.decode(editor.host.clipboard) == editor.app.scene.draft.board


def test_a_finger_draws_a_wall(editor):
    editor.choose("Iron")
    editor.finger(pygame.FINGERDOWN, spot(editor, 3))
    editor.wait(2)
    editor.finger(pygame.FINGERUP, spot(editor, 69))
    editor.wait(2)
    assert editor.status == "There is no way to the base."
    editor.choose("Fly it")
    assert editor.status == "There is no way to the base."


def test_resizing_ends_a_stroke_that_another_finger_is_drawing(editor):
    editor.finger(pygame.FINGERDOWN, spot(editor, 76), finger=1)
    editor.choose("Shorter")
    shorter = editor.app.scene.draft.board
    editor.finger(pygame.FINGERUP, spot(editor, 0), finger=1)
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
    land(editor)
    editor.choose("Edit", "Undo")
    assert editor.status == "Par 22"


def test_a_pasted_board_can_be_edited(editor):
    editor.press("P")
    editor.choose("Paste code")
    editor.host.typing.text = codes.encode(Board.parse("S.B ... ..."))
    editor.press("RETURN")
    assert editor.status == "Par 2"
    editor.choose("Boards", "Board 1")
    assert editor.app.scene.draft.board == FIRST_BOARD


def test_a_cleared_drawing_can_be_had_back_after_a_reload(editor, player):
    editor.press("UP", "A", "P")
    drawing = editor.app.scenes[0].draft.board
    editor.choose("Clear")
    again = start(player, "space/editor", storage=editor.host.storage)
    assert again.status == "Editor. Par 10"
    again.choose("Boards", "Board 1", "Undo")
    assert again.app.scene.draft.board == drawing
    assert again.app.saves.get("space.shelf", []) == []


def test_the_shelf_has_pages_and_what_is_thrown_away_can_be_fetched_back(player):
    kept = [f"S{'#' * count}B\n{'.' * (count + 2)}\n{'.' * (count + 2)}" for count in range(1, 9)]
    p = start(player, "space/editor", storage=saved({"space.shelf": kept}))
    p.choose("Boards", "More boards", "Throw away board 8")
    assert p.app.saves.get("space.shelf", []) == kept[:-1]
    p.choose("Undo", "New")
    assert p.app.saves.get("space.shelf", []) == [str(FIRST_BOARD), kept[-1], *kept[:-1]]


def test_each_test_flight_starts_afresh(editor):
    editor.choose("Fly it")
    editor.press("UP", "UP")
    editor.choose("Edit", "Fly it")
    assert editor.status == "Test flight. Score 0, par 22"


def test_par_follows_the_new_tiles(editor):
    editor.choose("Cargo")
    editor.click(spot(editor, 44))
    assert editor.status == "Par 24"


def test_a_drawing_too_large_to_solve_says_so_and_never_shows_a_stale_par(editor):
    editor.app.scene.draft.replace(endless_board())
    editor.loop.update(1 / 60)
    assert editor.app.scene._verdict.title == "Par ..."
    editor.wait(2)
    assert editor.status == "This board is too large to solve, so it has no par."


def test_upright_the_board_is_turned_and_its_buttons_follow_the_screen(player):
    p = start(player, "space/editor", window=UPRIGHT, touch=True)
    p.choose("Wider", "Shorter")
    grid = p.app.scene.view.grid
    assert (grid.columns, grid.rows) == (8, 10)


def test_a_code_is_pasted_from_the_card_and_then_another(player):
    p = player("space/editor")
    for door, picture in (("Paste a code", "S.B ... ..."), ("Paste another", "SoB ... ...")):
        p.choose(door)
        link = codes.link_to(Board.parse(picture))
        p.host.typing.text = f"Try {link} and tell me"
        p.choose("OK")
        assert p.host.address_bar == link
