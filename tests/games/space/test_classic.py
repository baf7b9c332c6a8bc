from dataclasses import replace

import pygame
import pytest

from games.space.classic.rules import BASE, Ending, State, apply, deal, is_deadly
from games.space.rules.moves import Move

EMPTY = State(asteroids=())


def fly(state, letters):
    for letter in letters:
        state = apply(state, Move(letter))
    return state


def test_a_deal_has_21_asteroids_and_51_stars_off_the_grid():
    state = deal(1)
    assert (len(state.asteroids), len(state.stars)) == (21, 51)
    assert all(0 <= x < 300 and 0 <= y < 300 and x % 15 for x, y in state.asteroids)
    assert (state.ship, state.facing, state.score) == ((0, 0), Move.RIGHT, 0)
    assert deal(1) == state != deal(2)


def test_a_move_costs_one_and_the_edge_only_turns():
    assert fly(EMPTY, "rrd") == replace(EMPTY, ship=(2, 1), facing=Move.DOWN, score=3)
    assert fly(EMPTY, "ul") == replace(EMPTY, facing=Move.LEFT)


@pytest.mark.parametrize(
    ("centre", "deadly"),
    [
        ((135, 135), True),
        ((115.1, 135), True),
        ((115, 135), False),
        ((135, 154.9), True),
        ((135, 155), False),
        ((118, 118), True),
        ((117.9, 117.9), False),
    ],
)
def test_only_the_middle_20_by_20_of_a_cell_counts(centre, deadly):
    assert is_deadly(State(asteroids=(centre,)), (4, 4)) is deadly


def test_the_corners_are_wiped_but_not_what_lies_beside_them():
    state = State(asteroids=((60, 45), (240, 255)))
    assert [is_deadly(state, cell) for cell in ((1, 1), (2, 1))] == [False, True]
    assert [is_deadly(state, cell) for cell in ((8, 8), (7, 8))] == [False, True]


def test_a_bomb_clears_one_cell_and_leaves_the_rest_of_the_asteroid():
    state = fly(State(asteroids=((90, 15),)), "rbr")
    assert (state.score, state.dust, state.ending) == (22, {(2, 0)}, None)
    assert fly(state, "r").ending == "Game over! You hit an asteroid."


def test_the_base_and_the_edge_take_a_bomb_without_a_trace():
    beside = replace(EMPTY, ship=(8, 9))
    assert fly(beside, "b") == replace(beside, score=20)
    assert fly(EMPTY, "ub").dust == frozenset()


def test_the_base_ends_the_game():
    home = fly(EMPTY, "r" * 9 + "d" * 9)
    assert (home.ship, home.score) == (BASE, 18)
    assert home.ending == "Game over! You made it to home base."
    assert fly(home, "lb") == home


@pytest.fixture
def classic(player):
    p = player("space/classic")
    p.press("RETURN")
    p.app.scene.state = State(asteroids=((105, 15),))
    return p


def test_keys_play_it_and_one_press_deals_anew(classic):
    classic.press("RIGHT", "Q", "SPACE", "W")
    assert classic.status == "Score 1"
    classic.press("RIGHT", "RIGHT")
    assert classic.status.startswith(Ending.HIT)
    classic.wait(70)
    classic.press("RETURN")
    assert classic.status == "Score 0"
    assert len(classic.app.scene.state.asteroids) == 21


def test_touch_alone_finishes_it_and_the_lowest_score_is_kept(classic):
    right, down, bomb = (1195, 525), (1090, 630), (815, 630)
    for at in [right] * 2 + [bomb] + [right] * 7 + [down] * 9:
        classic.tap(at)
    assert classic.status == f"{Ending.HOME} Score 38"
    assert classic.app.saves.get("space.classic.best", 0) == 38


def test_the_debug_key_shows_the_patch_under_the_ship(classic):
    def red_in_panel():
        panel = classic.look().subsurface(720, 0, 560, 720)
        return pygame.mask.from_threshold(panel, "red", (9, 9, 9)).count()

    classic.press("RIGHT", "RIGHT", "RIGHT")
    assert red_in_panel() == 0
    classic.press("D")
    assert red_in_panel() == pytest.approx(3.14 * 72 * 72, rel=0.08)
