"""Chase in real browsers, under real key, mouse and touch events."""

import json

import pygame
import pytest

from games.chase.view.art.coats import COCOA, GINGER
from tools import harness
from tools.balance.chase import think

PLAY_BUTTON = 970, 636
CAT_START, DOG_START = (295, 130), (985, 590)
FLOOR = pygame.Rect(24, 140, 1232, 560)
CORNER = pygame.Rect(0, 520, 220, 200)
TWO_PLAYERS = {"choice.chase.heist.rival": "A friend", "choice.chase.heist.room": "Lounge"}
THINK = """
    import asyncio
    from tools.balance.chase import think

    async def main():
        print("digest", think())
        await asyncio.sleep(0)

    asyncio.run(main())
"""


@pytest.mark.browsers("chromium", "firefox")
def test_the_classic_is_played_to_the_catch(arcade):
    page = arcade("chase/classic", held=True)
    page.press("Enter")
    page.wait_status("Run, cat!")
    page.advance(40)
    assert page.pixel(*CAT_START) == pygame.Color("#0000FF")
    assert page.pixel(*DOG_START) == pygame.Color("#00FF00")
    page.press("KeyD", frames=100)
    page.mouse_move(400, 400)
    page.advance(2)
    assert page.pixel(*CAT_START) == pygame.Color("white")
    assert page.pixel(1077, 130) == pygame.Color("#0000FF")
    assert page.pixel(400, 400) == pygame.Color("#00FF00")
    page.mouse_move(1050, 130)
    page.wait_status(r"The dog has caught the cat! The cat lasted \d\.\d seconds")
    page.advance(30)
    page.press("Enter")
    page.wait_status("Run, cat!")


@pytest.mark.screen(harness.PHONE)
def test_the_classic_is_finished_by_touch_alone(arcade):
    page = arcade("chase/classic", held=True)
    page.tap(*PLAY_BUTTON)
    page.wait_status("Run, cat!")
    drag(page, 0, (90, 400), (90, 520))
    page.advance(80)
    assert page.pixel(295, 682) == pygame.Color("#0000FF")
    page.touch_down(310, 670, finger=1)
    page.wait_status("The dog has caught the cat!")


def test_a_whole_match_by_keys_and_mouse(page, arcade):
    start_for_two(page, arcade, lambda: page.press("Enter"))
    page.key_down("KeyA", "KeyS")
    page.mouse_move(1150, 640)
    page.advance(90)
    assert CORNER.collidepoint(find(page, GINGER))
    assert find(page, COCOA) == pytest.approx((1150, 600), abs=45)
    page.click(1150, 150)
    page.advance(34)
    assert find(page, COCOA)[1] < 400
    page.mouse_move(30, 700)
    every_round_ends_in_the_corner(page)


@pytest.mark.screen(harness.PHONE)
def test_a_whole_match_by_two_fingers(page, arcade):
    start_for_two(page, arcade, lambda: page.tap(*PLAY_BUTTON))
    drag(page, 0, (500, 300), (440, 360))
    drag(page, 1, (900, 300), (840, 360))
    every_round_ends_in_the_corner(page)


@pytest.mark.browsers("chromium", "firefox")
def test_the_same_seed_ends_in_the_same_state_as_on_the_desktop(page, app_url):
    files = {
        "games": harness.ROOT / "games",
        "tools/balance/chase.py": harness.ROOT / "tools/balance/chase.py",
    }
    page.open(app_url({"main.py": THINK, **files}), wait=False)
    assert page.wait_console("^digest ") == f"digest {think()}"


def start_for_two(page, arcade, press_play):
    save = json.dumps({"version": 1, "values": TWO_PLAYERS})
    page.preload(f"if (location.host) localStorage['canvas-arcade.save'] = {json.dumps(save)}")
    arcade("chase", held=True)
    press_play()
    page.wait_status("Round 1: Lounge. Player 1, ")
    page.wait_status("Go!")


def drag(page, finger, start, end):
    page.touch_down(*start, finger=finger)
    page.advance(2)
    page.touch_move(*end, finger=finger)


def find(page, colour):
    """The middle of all that is this colour on the floor."""
    floor = page.canvas().subsurface(FLOOR)
    x, y = pygame.mask.from_threshold(floor, colour, (2, 2, 2, 255)).centroid()
    return FLOOR.x + x, FLOOR.y + y


def every_round_ends_in_the_corner(page):
    """Both players head for one corner, where whoever is the dog makes three catches."""
    page.hz = 15  # The same game in a quarter of the frames.
    for dog in (2, 1, 2, 1, 2):
        page.wait_status(f"The cat is caught! Player {dog} wins the round")
    page.wait_status("Player 2 wins the match! 3 rounds to 2 against Player 1.")
