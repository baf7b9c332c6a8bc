"""The classic rules, line by line, and the classic scene under each device."""

import math

import pygame
import pytest

from games.chase.classic.rules import Caught, Intent, State, step
from tools.headless import UPRIGHT

NOTHING = Intent()


def test_the_animals_start_where_the_rules_say_and_stay_there():
    state = State()
    assert step(state, [NOTHING, NOTHING]) == []
    assert (state.cat, state.dog) == ((100, 100), (700, 500))


def test_the_cat_moves_600_a_second_along_each_axis():
    state = State()
    for _ in range(30):
        step(state, [Intent(1, 1), NOTHING])
    assert state.cat == (400, 400)


@pytest.mark.parametrize(("way", "corner"), [((-1, -1), (20, 20)), ((1, 1), (780, 580))])
def test_the_cat_cannot_leave_the_field(way, corner):
    state = State(dog=(700, 20))
    for _ in range(120):
        step(state, [Intent(*way), NOTHING])
    assert state.cat == corner


def test_the_dog_is_wherever_the_pointer_is():
    state = State()
    step(state, [NOTHING, Intent(pointer=(300, 20))])
    assert state.dog == (300, 20)


@pytest.mark.parametrize(("pointer", "caught"), [((124, 132), True), ((140.01, 100), False)])
def test_centres_40_apart_are_a_catch(pointer, caught):
    state = State(steps=89)
    assert step(state, [NOTHING, Intent(pointer=pointer)]) == [Caught(1.5)] * caught


def test_nothing_moves_after_the_catch():
    state = State(caught=True)
    assert step(state, [Intent(1, 0), Intent(pointer=(100, 100))]) == []
    assert state == State(caught=True)


@pytest.mark.parametrize(
    ("swept", "y", "caught"), [(True, 139, True), (True, 141, False), (False, 100, False)]
)
def test_a_pointer_that_sweeps_across_the_cat_in_one_step_catches_it(swept, y, caught):
    state = State(dog=(400, y))
    step(state, [NOTHING, Intent(pointer=(0, y), swept=swept)])
    assert (state.caught, state.dog) == (caught, (100 if caught else 0, y))


def spot(game, x, y):
    return tuple(map(round, game.app.scene.field.spot((x, y))))


@pytest.fixture
def classic(player):
    game = player("chase/classic")
    game.press("RETURN")
    game.until(lambda: game.app.scene.simulation.state.steps)
    return game


def test_the_field_has_its_plain_look(classic):
    screen, area = classic.look(), classic.app.scene.field.area
    assert area.width / area.height == 800 / 600
    assert screen.get_at(area.center) == pygame.Color("white")
    assert screen.get_at((area.left - 1, area.centery)) == pygame.Color("black")
    assert screen.get_at(spot(classic, 100, 100)) == pygame.Color("#0000FF")
    assert screen.get_at(spot(classic, 700, 500)) == pygame.Color("#00FF00")


def test_letting_go_of_one_key_hands_over_to_its_opposite(classic):
    state = classic.app.scene.simulation.state
    classic.key_down("D")
    classic.wait(10)
    classic.key_down("A")
    classic.wait(3)
    classic.key_up("D")
    start = state.cat[0]
    classic.wait(5)
    assert state.cat[0] == start - 50


def test_the_mouse_makes_the_catch_and_one_press_restarts(classic):
    classic.wait(120 - classic.app.scene.simulation.state.steps - 1)
    classic.point(spot(classic, 100, 100))
    classic.wait(30)
    assert classic.status == "The dog has caught the cat! The cat lasted 2.0 seconds."
    classic.press("RETURN")
    classic.wait(30)
    assert classic.app.scene.simulation.state.dog == (700, 500)


def test_one_finger_steers_the_cat_while_another_is_the_dog(classic):
    state = classic.app.scene.simulation.state
    classic.finger(pygame.FINGERDOWN, (90, 500))
    classic.wait()
    classic.finger(pygame.FINGERMOTION, (90, 600))
    classic.wait(60)
    assert (state.cat, state.dog) == ((100, 580), (700, 500))
    classic.finger(pygame.FINGERDOWN, spot(classic, 100, 570), finger=1)
    classic.wait(30)
    assert classic.status.startswith("The dog has caught the cat!")


def test_a_fast_mouse_catches_but_a_finger_that_comes_down_elsewhere_does_not(classic):
    state = classic.app.scene.simulation.state
    for x in (400, 20):
        classic.tap(spot(classic, x, 100))
    assert (state.caught, round(state.dog[0])) == (False, 20)
    classic.wait(120)
    for x in (20, 400):
        classic.point(spot(classic, x, 100))
        classic.wait()
    assert state.caught


def test_there_is_a_moment_to_get_ready(player):
    game = player("chase/classic")
    game.press("RETURN")
    game.wait(60)
    assert game.app.scene.simulation.state.steps == 0


def test_upright_the_field_stands_on_end_and_the_keys_follow_the_screen(classic):
    classic.turn(UPRIGHT)
    field, state = classic.app.scene.field, classic.app.scene.simulation.state
    assert field.area.width * field.area.height >= 0.55 * math.prod(classic.host.screen.size)
    x, y = field.spot(state.cat)
    classic.key_down("S")
    classic.wait(130)
    assert field.spot(state.cat)[0] == x
    assert field.spot(state.cat)[1] > y
