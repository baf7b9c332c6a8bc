"""Every device, in the full game and the classics."""

import pygame
import pytest

from games.pong.rules.state import LEFT, RIGHT
from tools.headless import LAPTOP, SIDEWAYS, UPRIGHT

DOWN, MOVE, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP


@pytest.fixture
def playing(player):
    def start(link, *, served=False, window=LAPTOP):
        arcade = player(link, window=window)
        arcade.press("RETURN")
        state = arcade.app.scene.simulation.state
        if served:
            arcade.until(lambda: not state.wait)
        return arcade, state

    return start


def spot(arcade, x, y):
    return arcade.app.scene.view.stage.spot(x, y)


def heights(state):
    return [round(paddle.y) for paddle in state.paddles]


def swings(state):
    return [paddle.swing > 0 for paddle in state.paddles]


@pytest.mark.parametrize(
    ("link", "key", "expected"),
    [
        ("pong/solo", "W", [-239]),
        ("pong/solo", "DOWN", [239]),
        ("pong/versus", "S", [239, 0]),
        ("pong/versus", "UP", [0, -239]),
    ],
)
def test_keys_are_shared_out_or_all_for_one(playing, link, key, expected):
    arcade, state = playing(link)
    arcade.key_down(key)
    arcade.wait(30)
    assert heights(state) == expected


def test_a_mouse_and_a_finger_move_exactly_as_fast_as_a_key(playing):
    paths = []
    for act in (
        lambda arcade: arcade.key_down("S"),
        lambda arcade: arcade.point((900, 719)),
        lambda arcade: arcade.finger(DOWN, (900, 719)),
    ):
        arcade, state = playing("pong")
        arcade.point((900, 0))
        arcade.wait()
        act(arcade)
        paths.append([arcade.wait() or state.paddles[LEFT].y for _ in range(25)])
    assert paths[0] == paths[1] == paths[2]


def test_a_knock_to_the_mouse_takes_the_paddle_neither_at_the_start_nor_from_the_keys(playing):
    arcade, state = playing("pong/solo")
    for y, expected in ((200, 0), (205, 0), (100, 100)):
        arcade.point(spot(arcade, 0, y))
        arcade.wait(20)
        assert heights(state) == pytest.approx([expected], abs=1)
    arcade.key_down("W")
    arcade.wait(35)
    arcade.key_up("W")
    arcade.point(spot(arcade, 0, 104))
    arcade.wait(5)
    assert heights(state) == [-239]


PHONES = pytest.mark.parametrize("window", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])


@PHONES
def test_each_finger_keeps_the_half_that_it_landed_on(playing, window):
    arcade, state = playing("pong/versus", window=window)
    arcade.finger(DOWN, spot(arcade, -700, 0), 1)
    arcade.finger(DOWN, spot(arcade, 700, 0), 2)
    arcade.wait()
    arcade.finger(MOVE, spot(arcade, 60, -120), 1)
    arcade.finger(MOVE, spot(arcade, 700, 80), 2)
    arcade.wait(20)
    assert heights(state) == [-120, 80]


@PHONES
@pytest.mark.parametrize("along", [-720, 0, 720])
def test_alone_a_thumb_steers_from_anywhere_even_off_the_court(playing, window, along):
    arcade, state = playing("pong/solo", window=window)
    arcade.finger(DOWN, spot(arcade, along, 0))
    for y in (-150, 150):
        arcade.finger(MOVE, spot(arcade, along, y))
        arcade.wait(32)
        assert heights(state) == [y]


@pytest.mark.parametrize(("key", "y"), [("LEFT", -239), ("D", 239), ("W", -239)])
def test_on_an_upright_court_left_and_right_steer_too(playing, key, y):
    arcade, state = playing("pong/solo", window=UPRIGHT)
    arcade.key_down(key)
    arcade.wait(30)
    assert heights(state) == [y]


def test_the_phone_can_be_turned_in_a_rally(playing):
    arcade, state = playing("pong", served=True, window=UPRIGHT)
    arcade.wait(10)
    before = repr(state)
    arcade.turn(SIDEWAYS)
    arcade.wait(60)
    assert repr(state) == before, "It waits for the player"
    arcade.finger(DOWN, spot(arcade, -700, 100))
    arcade.wait(80)
    assert heights(state)[LEFT] == 100


def test_two_gamepads_move_and_smash(playing):
    arcade, state = playing("pong/versus", served=True)
    arcade.pad(lean=(0, -1), number=0)
    arcade.pad("a", "down", number=1)
    arcade.wait(4)
    assert heights(state) == [-25, 25]
    assert swings(state) == [False, True]


@pytest.mark.parametrize(("key", "side"), [("SPACE", LEFT), ("RETURN", RIGHT)])
def test_each_side_has_its_smash_key(playing, key, side):
    arcade, state = playing("pong/versus", served=True)
    arcade.press(key)
    assert swings(state) == [side == LEFT, side == RIGHT]


def test_a_click_smashes(playing):
    arcade, state = playing("pong/solo", served=True)
    arcade.click((600, 400))
    assert swings(state) == [True]


@PHONES
def test_a_second_finger_smashes_and_never_steers(playing, window):
    arcade, state = playing("pong/solo", served=True, window=window)
    arcade.finger(DOWN, spot(arcade, -650, 0), 1)
    arcade.wait(2)
    assert swings(state) == [False]
    arcade.finger(DOWN, spot(arcade, -300, 200), 2)
    arcade.wait(2)
    assert swings(state) == [True]
    arcade.finger(UP, spot(arcade, -650, 0), 1)
    arcade.wait(10)
    assert heights(state) == [0]


@PHONES
@pytest.mark.parametrize(
    ("along", "across", "smashes"),
    [(-20, 0, True), (20, 0, False), (-20, 30, False), (-5, 0, False)],
)
def test_only_a_flick_at_the_net_smashes(playing, window, along, across, smashes):
    arcade, state = playing("pong/versus", served=True, window=window)
    for step in range(5):
        arcade.finger(MOVE if step else DOWN, spot(arcade, 400 + along * step, across * step))
        arcade.wait()
    assert swings(state) == [False, smashes]


@pytest.mark.parametrize("link", ["pong/sudden-death", "pong/scored"])
def test_classic_paddles_follow_keys_and_fingers_at_one_speed(playing, link):
    arcade, state = playing(link)
    left, right = state.paddles
    start = state.x
    arcade.wait(60)
    assert state.x == start, "There is time to get ready"
    arcade.until(lambda: state.x != start)
    arcade.key_down("W")
    arcade.finger(DOWN, (1000, 719))
    arcade.wait(12)
    distance = state.tuning.paddle_speed / 5
    assert state.paddles == pytest.approx([left - distance, right + distance])


def test_sudden_death_is_played_and_restarted_by_touch_alone(player):
    arcade = player("pong/sudden-death")
    arcade.tap(arcade.find("Play"))
    arcade.until(lambda: arcade.status in ("Left wins", "Right wins"))
    arcade.wait(30)
    arcade.tap(arcade.find("Rematch"))
    assert arcade.status == "The first miss ends the game"


def test_scored_ends_at_the_winning_score_from_its_start_card(player):
    arcade = player("pong/scored")
    arcade.press("UP", "RIGHT", "DOWN", "RETURN")
    assert arcade.status == "Left 0, Right 0"
    arcade.until(lambda: "wins" in arcade.status)
    assert arcade.host.said[-4:] == [
        "Left 0, Right 0",
        "Left 1, Right 0",
        "Left 2, Right 0",
        "Left wins. Left 3, Right 0",
    ]
