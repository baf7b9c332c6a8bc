"""Which on-screen keys a game gets."""

import pytest

from canvas_arcade.analysis.outline import outline
from canvas_arcade.analysis.program import Program, Tree
from canvas_arcade.app.keys import board_for
from canvas_arcade.app.settings import read_settings
from canvas_arcade.problems import BuildError


def board(code, chosen=None):
    tree = Tree(["main.py"], lambda name: outline(code.encode()), "game")
    return board_for(Program(tree, "main.py"), chosen)


def summary(found):
    """Each pad, the buttons and the extras, as names between bars."""
    groups = [*(pad.values() for pad in found["pads"]), found["buttons"], found["extras"]]
    return "|".join(" ".join(key["name"] for key in group) for group in groups)


def setting(folder, value):
    (folder / "canvas-arcade.toml").write_text(f"keys = {value}")
    return read_settings(folder).keys


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("K_p, pg.K_LEFT, K_RIGHT, K_x, K_SPACE, K_ESCAPE", "left right|space x|escape p"),
        ("k[K_a] or k[K_LEFT]\nk[K_d] or k[K_RIGHT]\nK_s", "left right|s|"),
        ("k[K_w] or k[K_UP]\nk[K_s] or k[K_DOWN]\nK_w\nK_s", "w s||"),
        ("one = K_w, K_s\ntwo = K_UP, K_DOWN", "w s|up down||"),
        ("K_UP", "up|"),
        ("K_RETURN, K_KP_ENTER\nK_LSHIFT, K_RSHIFT\nK_1, K_KP_1", "lshift return|1"),
        ("K_z, K_x, K_c, K_v, KSCAN_SPACE", "space z x c|v"),
        ("keyboard.left, keyboard.right, keys.SPACE, keys.insert(0)", "left right|space|"),
        ("event.key == ord('q'), event.unicode == '.', ord('z'), K_FACTOR", "|q period"),
        ("e.key == 1073741906, e.key == 1073741905, e.key == 49, KMOD_SHIFT", "up down|lshift|1"),
        ("event.type == KEYDOWN", "space|"),
    ],
)
def test_the_keys_that_the_code_reads_are_arranged(code, wanted):
    assert summary(board(code)) == wanted


def test_a_game_for_the_mouse_has_none_and_one_for_fingers_starts_with_them_folded():
    assert board("pygame.MOUSEBUTTONDOWN") is None
    assert board("K_SPACE, pygame.FINGERDOWN")["folded"]
    assert not board("K_SPACE")["folded"]


def test_only_a_game_that_reads_text_offers_the_phones_keyboard():
    assert board("name += event.unicode")["typing"]
    assert board("import pygame; pygame.key.name(event.key)")["typing"]
    assert not board("K_SPACE")["typing"]


def test_the_setting_replaces_what_the_code_reads(tmp_path):
    chosen = setting(tmp_path, '[" WASD", "K_q : Cast: fire", "Enter", "esc", "keyboard"]')
    found = board("K_UP, FINGERDOWN", chosen)
    assert summary(found) == "w a s d|q return|escape"
    assert [key["label"] for key in found["buttons"]] == ["Cast: fire", "Enter"]
    assert (found["typing"], found["folded"]) == (True, False)


@pytest.mark.parametrize("value", ["[]", "false"])
def test_the_setting_removes_them(tmp_path, value):
    assert board("K_SPACE", setting(tmp_path, value)) is None


@pytest.mark.parametrize(
    ("value", "message"),
    [('["spcae"]', "Did you mean space"), ("[1]", "in quotes"), ('"wasd: Go"', "a single key")],
)
def test_a_wrong_setting_names_its_cause(tmp_path, value, message):
    with pytest.raises(BuildError, match=message):
        setting(tmp_path, value)
