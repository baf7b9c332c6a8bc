"""The party game through the shell: seats, devices, results and the survival record."""

import json
import math

import pygame
import pytest

from games.chase.demo import Demo
from games.chase.players.bot import LEVELS, Bot
from games.chase.rules.state import Phase, Pose
from games.chase.rules.tuning import CAT, DOG, TUNING
from games.chase.view.art.stage import LEFT, TOP
from tools.balance.chase import busiest


def saved(mode, **picks):
    values = {f"choice.chase.{mode}.{key}": value for key, value in picks.items()}
    return {"save": json.dumps({"version": 1, "values": values})}


@pytest.fixture
def match(player):
    def start(mode="heist", room="Lounge", **picks):
        game = player(f"chase/{mode}", storage=saved(mode, room=room, **picks))
        game.press("RETURN")
        game.state = game.app.scene.simulation.state
        game.until(lambda: game.state.phase is Phase.PLAY)
        return game

    return start


def ways(game, frames=8):
    """Which way each seat's animal is going, up or down, a moment from now."""
    game.wait(frames)
    return [round(math.tanh(game.state.animal_in(seat).vy)) for seat in (0, 1)]


def next_round(game):
    game.state.clock = 0.01
    game.until(lambda: game.state.round == 1 and game.state.phase is Phase.PLAY)


def test_the_cat_is_on_the_keys_and_the_dog_runs_after_the_pointer(match):
    game = match(rival="A friend")
    game.key_down("W")
    game.point((1180, 650))
    assert ways(game) == [-1, 1]
    game.wait(120)
    dog = game.state.hunter
    assert math.dist((LEFT + dog.x, TOP + dog.y), (1180, 650)) < 12


def test_a_wild_pointer_never_beats_the_dogs_top_speed(match):
    game = match(rival="A friend")
    dog = game.state.hunter
    for frame in range(200):
        was = dog.x, dog.y
        game.point(((-5000, 0), (5000, 9000), (640, -300))[frame // 25 % 3])
        game.wait()
        assert math.dist(was, (dog.x, dog.y)) <= TUNING.dog.speed / 60 * 1.02
    assert game.state.phase is Phase.PLAY


def test_a_click_lunges_towards_the_pointer_and_space_leaps(match):
    game = match(rival="A friend")
    game.click((LEFT + game.state.hunter.x, 700))
    game.press("SPACE")
    assert [animal.pose for animal in game.state.animals] == [Pose.LEAP, Pose.CROUCH]
    assert game.state.hunter.aim_y == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(
    ("mouse", "first", "second"),
    [("Player 2", [0, 1], [0, 1]), ("Player 1", [1, 0], [1, 0]), ("The dog", [0, 1], [1, 0])],
)
def test_the_mouse_can_belong_to_either_seat_or_to_the_dog(match, mouse, first, second):
    game = match(rival="A friend", mouse=mouse)
    game.point((640, 700))
    assert ways(game) == first
    next_round(game)
    game.point((640, 660))
    assert ways(game) == second


def test_two_can_share_the_keyboard(match):
    game = match(rival="A friend")
    game.key_down("S", "UP")
    assert ways(game) == [1, -1]


def test_two_gamepads(match):
    game = match(rival="A friend")
    game.pad(lean=(0, -1), number=0)
    game.pad(lean=(0, 1), number=1)
    assert ways(game) == [-1, 1]
    game.pad_press("a", number=1)
    assert game.state.hunter.pose is Pose.CROUCH


def test_two_fingers_have_half_the_screen_each(match):
    game = match(rival="A friend")
    for finger, (x, drag) in enumerate(((200, -80), (1100, 80))):
        game.finger(pygame.FINGERDOWN, (x, 400), finger)
        game.wait()
        game.finger(pygame.FINGERMOTION, (x, 400 + drag), finger)
    assert ways(game) == [-1, 1]
    game.finger(pygame.FINGERDOWN, (300, 640), 2)
    game.wait(2)
    assert game.state.thief.pose is Pose.LEAP


@pytest.mark.parametrize(("animal", "kind"), [("Cat", CAT), ("Dog", DOG)])
def test_one_player_starts_as_either_animal_on_any_keys(match, animal, kind):
    game = match(animal=animal)
    game.key_down("DOWN")
    assert (game.state.animal_in(0).kind, ways(game)[0]) == (kind, 1)


def test_a_knock_on_the_mouse_does_not_take_over_from_the_keys(match):
    game = match()
    game.point((100, 700))
    game.key_down("W")
    game.wait(2)
    game.key_up("W")
    game.point((104, 703))
    assert ways(game, 12)[0] == 0
    game.point((100, 650))
    assert ways(game)[0] == 1


def test_a_leap_pressed_just_too_early_still_happens(match):
    game = match()
    game.state.thief.recharge = 0.08
    game.press("SPACE")
    game.wait(4)
    assert game.state.thief.pose is Pose.LEAP


@pytest.mark.parametrize("mode", ["heist", "revenge"])
def test_a_whole_match_ends_in_results_and_a_rematch_starts_within_a_second(match, mode):
    game = match(mode, room="All in turn")
    game.app.scene.simulation.controllers[0] = Bot(0, LEVELS[2], 1)
    while "wins the match" not in game.status:
        game.wait(17)
        game.look()
    assert game.status.startswith("Player 1 wins the match! 3 rounds to ")
    game.wait(30)
    game.press("RETURN")
    game.until(lambda: game.status.startswith("Go!"), frames=58)


def test_the_survival_record_is_saved_for_its_room(match, player):
    game = match("survival")
    game.until(lambda: game.status.startswith("You lasted"))
    lasted = round(game.state.played, 1)
    assert game.status == f"You lasted {lasted} seconds. A new record!"
    later = player("chase/survival", storage=game.host.storage)
    assert later.app.saves.get("chase.survival.lounge", 0.0) == lasted
    later.press("RETURN")
    state = later.app.scene.simulation.state
    state.clock = 1
    later.until(lambda: later.status.startswith("You lasted"))
    assert later.status.endswith("The clock ran down.")
    assert later.app.saves.get("chase.survival.lounge", 0.0) == lasted


def test_a_survival_run_that_is_given_up_still_counts(match):
    game = match("survival")
    game.wait(90)
    game.press("P")
    game.app.go("")
    game.wait(30)
    assert game.app.saves.get("chase.survival.lounge", 0.0) == 1.5


@pytest.mark.parametrize("size", [(360, 320), (620, 332)])
def test_the_demo_covers_its_card_and_keeps_the_thief_in_view(size):
    demo, card = Demo(size), pygame.Surface(size)
    state = demo._simulation.state
    while state.round < 2:
        for _ in range(20):
            demo.step()
        card.fill("magenta")
        demo.draw(card, 0.5)
        assert not pygame.mask.from_threshold(card, "magenta", (1, 1, 1, 255)).count()
        if state.played > 0.5:
            assert card.get_rect().collidepoint(demo._view.spot(state.thief.x, state.thief.y))


def test_the_benchmarks_scene_plays_on_from_round_to_round(player):
    game = player("chase")
    game.app.show(scene := busiest(game.app))
    game.until(lambda: scene.simulation.state.round == 1)
    assert sum(scene.simulation.state.wins) == 1
