"""The party game through the shell: seats, devices, results and the survival record."""

import math

import pygame
import pytest

from games.chase.demo import Demo
from games.chase.players.bot import LEVELS, Bot
from games.chase.rules.state import Phase, Pose
from games.chase.rules.tuning import CAT, DOG, TUNING
from games.shell.commands import ARROWS, WASD
from tools.balance.chase import busiest
from tools.headless import LAPTOP, SIDEWAYS, UPRIGHT, saved


@pytest.fixture
def match(player):
    def start(mode="heist", room="Lounge", window=LAPTOP, **picks):
        picks["room"] = room
        storage = saved({f"choice.chase.{mode}.{key}": pick for key, pick in picks.items()})
        game = player(f"chase/{mode}", storage=storage, window=window, touch=window != LAPTOP)
        game.choose("Play")
        game.state = game.app.scene.simulation.state
        game.until(lambda: game.state.phase is Phase.PLAY)
        game.layout = game.app.scene.view.layout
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
    assert math.dist(game.layout.spot(dog.x, dog.y), (1180, 650)) < 12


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
    game.click((game.layout.spot(game.state.hunter.x, 0)[0], 700))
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
    game.point((600, 640))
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
    game.finger(pygame.FINGERDOWN, game.app.scene.people[0].button.centre, 2)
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
    game.point((100, 640))
    assert ways(game)[0] == 1


def test_a_leap_pressed_just_too_early_still_happens(match):
    game = match()
    game.state.thief.recharge = 0.08
    game.press("SPACE")
    game.wait(4)
    assert game.state.thief.pose is Pose.LEAP


@pytest.mark.parametrize("mode", ["heist", "revenge"])
def test_a_whole_match_ends_in_results_and_a_rematch_is_briefed_in_full(match, mode):
    game = match(mode, room="All in turn")
    game.app.scene.simulation.controllers[0] = Bot(0, LEVELS[2], 1)
    while "wins the match" not in game.status:
        game.wait(17)
        game.look()
    assert game.status.startswith("Player 1 wins the match! Player 1: 3, Sleepy bot: ")
    assert game.app.saves.get(f"chase.wins.{mode}.sleepy", 0) == 1
    game.wait(30)
    game.press("RETURN")
    game.wait(150)
    assert game.status.startswith("Round 1: ")
    assert game.app.scene.view.banner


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


def test_a_survival_run_counts_as_soon_as_it_is_paused(match):
    game = match("survival")
    game.wait(90)
    game.press("P")
    assert game.values["chase.survival.lounge"] == 1.5


def test_a_slowed_survival_record_is_kept_apart(match):
    game = match("survival")
    game.app.settings.speed = 50
    game.until(lambda: game.status.startswith("You lasted"))
    assert game.status.endswith("A new record at 50% speed!")
    assert game.app.saves.get("chase.survival.lounge@50", 0.0) > 0
    assert game.app.saves.get("chase.survival.lounge", 0.0) == 0


@pytest.mark.parametrize(
    ("picks", "task"),
    [
        ({"animal": "Cat"}, "You are the cat. Stop on 7 fish to steal them, within 48 seconds."),
        ({"animal": "Dog"}, "You are the dog. Catch the cat 3 times, or hold out 48 seconds."),
        (
            {"rival": "A friend"},
            "Player 1, steal 7 fish. Player 2, catch the cat 3 times, or hold out 48 seconds.",
        ),
    ],
)
def test_the_briefing_tells_the_people_playing_how_they_win(match, picks, task):
    assert f"Round 1: Lounge. {task}" in match(**picks).host.said


def test_the_cats_keys_are_pictured_when_the_mouse_goes_with_the_dog(match):
    game = match(rival="A friend", mouse="The dog")
    setup = game.app.scene.setup
    assert {ARROWS.moves, WASD.moves} <= {tuple(hint.keys) for hint in setup.mode.hints(setup)}
    game.press("W")
    game.state.clock = 0.01
    game.until(lambda: game.state.round == 1)
    mouse, arrows = game.app.scene.view.banner.pictures
    assert arrows.width > 1.5 * mouse.width


def test_results_read_like_the_score_bar_under_the_names_of_the_moment(match):
    game = match(rival="A friend")
    game.press("P")
    game.app.settings.set_name(1, "Bo")
    game.choose("Resume")
    game.state.wins, game.state.lives = (1, 2), 1
    game.state.hunter.x, game.state.hunter.y = game.state.thief.x + 30, game.state.thief.y
    game.until(lambda: "wins the match" in game.status)
    assert game.status == "Bo wins the match! Player 1: 1, Bo: 3."
    assert ("Catches", "0 to 1") in game.app.scene.results.stats


def test_an_idle_mouse_moves_nobody_after_a_pause(match):
    game = match()
    game.point((600, 600))
    game.press("P")
    game.choose("Resume")
    game.wait(40)
    assert (game.state.thief.vx, game.state.thief.vy) == (0, 0)


@pytest.mark.parametrize("window", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize("start", [(0.02, 0.5), (0.5, 0.5), (0.5, 0.99), (0.9, 0.3)])
def test_a_thumb_steers_from_anywhere_and_another_finger_jumps(match, window, start):
    game = match(window=window)
    cat, (width, height) = game.state.thief, game.host.screen.size
    x, y = start[0] * width, start[1] * height
    game.finger(pygame.FINGERDOWN, (x, y))
    game.wait()
    game.finger(pygame.FINGERMOTION, (x, y - 100))
    game.wait(6)
    assert game.layout.way(cat.vx, cat.vy) == pytest.approx((0, -TUNING.cat.speed), abs=1)
    game.finger(pygame.FINGERDOWN, (width / 3, height / 3), 1)
    game.wait(2)
    assert cat.pose is Pose.LEAP


def test_the_phone_can_be_turned_in_mid_round(match):
    game = match(window=SIDEWAYS)
    game.wait(20)
    before = game.state.copy()
    game.turn(UPRIGHT)
    game.look()
    assert game.state == before
    game.until(lambda: game.state.played > before.played)
    game.key_down("W")
    game.wait(3)
    assert game.state.thief.vx > 0 == game.state.thief.vy


@pytest.mark.parametrize("size", [(360, 320), (620, 332), (130, 90), (300, 800)])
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
            assert card.get_rect().collidepoint(
                demo._view.layout.spot(state.thief.x, state.thief.y)
            )


def test_the_benchmarks_scene_plays_on_from_round_to_round(player):
    game = player("chase")
    game.app.show(scene := busiest(game.app))
    game.until(lambda: scene.simulation.state.round == 1)
    assert sum(scene.simulation.state.wins) == 1
