"""Chase in real browsers, under real key, mouse and touch events."""

import math

import pygame
import pytest

from games.chase.rules.room import centre_of
from games.chase.view.art.coats import BEAGLE, GINGER
from tests.browser import twin
from tools import harness

TWO_PLAYERS = {"choice.chase.heist.rival": "A friend", "choice.chase.heist.room": "Lounge"}


@pytest.fixture
def play(page, arcade_url):
    """Starts a link. Gives the same scene from a twin."""
    return lambda link, **values: twin.play(page, arcade_url, link, values).app.scene


@pytest.mark.browsers("chromium", "firefox")
def test_the_classic_is_played_to_the_catch(page, play):
    field = play("chase/classic").field
    page.wait_status("Run, cat!")
    page.advance(110)
    assert colour_at(page, field.spot((100, 100))) == pygame.Color("#0000FF")
    assert colour_at(page, field.spot((700, 500))) == pygame.Color("#00FF00")
    page.press("KeyD", frames=100)
    page.mouse_move(*field.spot((600, 100)))
    page.advance(2)
    assert colour_at(page, field.spot((100, 100))) == pygame.Color("white")
    assert colour_at(page, field.spot((780, 100))) == pygame.Color("#0000FF")
    page.mouse_move(*field.spot((790, 10)))
    page.advance(2)
    page.mouse_move(*field.spot((790, 400)))
    page.wait_status(r"The dog has caught the cat! The cat lasted \d\.\d seconds")
    page.advance(40)
    page.press("Enter")
    page.wait_status("Run, cat!")


@pytest.mark.screen(harness.PHONE_UPRIGHT)
def test_the_classic_is_finished_by_touch_alone(page, play):
    field = play("chase/classic").field
    page.wait_status("Run, cat!")
    page.advance(110)
    x, y = field.area.centerx, field.area.bottom + 100
    drag(page, 0, (x, y), (x, y + 200))
    page.advance(90)
    assert colour_at(page, field.spot((780, 100))) == pygame.Color("#0000FF")
    page.touch_down(*field.spot((770, 110)), finger=1)
    page.wait_status("The dog has caught the cat!")


def test_a_whole_match_by_keys_and_mouse(page, play):
    layout = play("chase", **TWO_PLAYERS).view.layout
    page.wait_status("Round 1: Lounge. Player 1, steal 7 fish. Player 2, catch")
    page.wait_status("Go!")
    page.key_down("KeyA", "KeyS")
    page.mouse_move(*layout.spot(1130, 500))
    page.advance(90)
    assert math.dist(find(page, layout, GINGER.fur), (20, 510)) < 60
    assert math.dist(find(page, layout, BEAGLE.marks), (1130, 465)) < 60
    page.click(*layout.spot(1130, 10))
    page.advance(34)
    assert find(page, layout, BEAGLE.marks)[1] < 270
    page.mouse_move(*layout.spot(5, 555))
    every_round_ends_in_the_corner(page)


@pytest.mark.screen(harness.PHONE)
def test_a_round_by_two_fingers(page, play):
    play("chase", **TWO_PLAYERS)
    page.wait_status("Go!")
    drag(page, 0, (1000, 500), (850, 650))
    drag(page, 1, (1800, 500), (1650, 650))
    page.hz = 15
    page.wait_status("The cat is caught! Player 2 wins the round")


@pytest.mark.screen(harness.PHONE_UPRIGHT)
def test_a_lesson_by_two_thumbs_across_a_turn_of_the_phone(page, play):
    scene = play("chase/campaign/over-the-hedge")
    page.wait_status("2. Over the Hedge. A hedge is in the way.")
    page.advance(30)
    drag(page, 0, (40, 1500), (40, 1300))
    page.wait_status("Run at the hedge, and jump!")
    page.advance(20)
    page.touch_down(*scene.people[0].button.centre, finger=1)
    page.wait_status("Stop on the fish")
    page.touch_up(finger=1)
    page.touch_up(finger=0)
    page.set_screen(harness.PHONE)
    page.advance(150)
    assert page.canvas().size == (2532, 1170)
    double = twin.twin(page, "chase/campaign/2")
    double.choose("Play")
    x, y = find(page, double.app.scene.view.layout, GINGER.fur)
    assert centre_of(6)[0] < x < centre_of(11)[0]
    assert y == pytest.approx(230, abs=30)


def colour_at(page, at):
    return page.pixel(*map(round, at))


def drag(page, finger, start, end):
    page.touch_down(*start, finger=finger)
    page.advance(2)
    page.touch_move(*end, finger=finger)


def find(page, layout, colour):
    """The middle of all that is this colour on the floor, as a point of the room."""
    floor = page.canvas().subsurface(layout.floor)
    x, y = pygame.mask.from_threshold(floor, colour, (2, 2, 2, 255)).centroid()
    return layout.point_at((layout.floor.x + x, layout.floor.y + y))


def every_round_ends_in_the_corner(page):
    """Both players head for one corner, where whoever is the dog makes three catches."""
    page.hz = 15  # The same game in a quarter of the frames.
    for dog in (2, 1, 2, 1, 2):
        page.wait_status(f"The cat is caught! Player {dog} wins the round")
    page.wait_status("Player 2 wins the match! Player 1: 2, Player 2: 3.")
