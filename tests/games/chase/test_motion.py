"""How the animals move: by example, then under seeded random input in every room."""

import math
from random import Random

import pytest

from games.chase.rules.events import Deed
from games.chase.rules.maps import rooms
from games.chase.rules.motion import pace
from games.chase.rules.room import FLAP, HEIGHT, TALL, WIDTH, cell_at
from games.chase.rules.state import Intent, Phase, Pose, Terms
from games.chase.rules.step import new_match, step
from games.chase.rules.tuning import CAT, DOG, TUNING, Tuning
from games.shell.steps import STEP
from tests.games.chase.staging import LEFT, RIGHT, STILL, middle, playing, run

JUMP = Intent(1, 0, act=True)
FAR_AWAY = middle(20, 8)


def speed(animal):
    return math.hypot(animal.vx, animal.vy)


@pytest.mark.parametrize("way", [(1, 0), (1, 1), (1000, -1000)])
def test_no_intent_beats_top_speed(way):
    state = playing(cat=middle(2, 4), dog=middle(10, 4))
    run(state, 30, Intent(*way), Intent(*way))
    assert [speed(animal) for animal in state.animals] == pytest.approx([320, 410])


def test_the_cat_turns_on_the_spot_and_the_dog_skids():
    state = playing(cat=middle(2, 1), dog=middle(2, 7))
    run(state, 40, RIGHT, RIGHT)
    starts = [animal.x for animal in state.animals]
    assert Deed.SKIDDED in run(state, 24, LEFT, LEFT)
    cat, dog = state.animals
    assert cat.x < starts[0] - 60
    assert dog.x > starts[1] + 70


def test_a_lunge_is_a_crouch_then_a_dive_then_a_sprawl():
    state = playing(cat=FAR_AWAY, dog=middle(2, 4))
    dog = state.hunter
    assert run(state, 13, dog=JUMP) == [Deed.CROUCHED]
    assert dog.x == pytest.approx(middle(2, 4)[0], abs=1)
    assert run(state, 20) == [Deed.LUNGED, Deed.SPRAWLED]
    assert dog.x - middle(2, 4)[0] == pytest.approx(290, abs=10)
    run(state, 30, dog=Intent(0, 1, act=True))
    assert (dog.pose, dog.y) == (Pose.SPRAWL, middle(2, 4)[1])


def test_a_lunge_ends_at_a_wall():
    state = playing({(5, 4): "#"}, cat=FAR_AWAY, dog=middle(2, 4))
    deeds = run(state, 1, dog=JUMP) + run(state, 24)
    assert deeds[-2:] == [Deed.BONKED, Deed.SPRAWLED]
    assert state.hunter.x == 5 * 56 - 24


def test_the_cat_leaps_over_the_dog_then_must_recharge():
    state = playing(cat=middle(4, 4), dog=middle(6, 4))
    assert run(state, 140, JUMP) == [Deed.LEAPT, Deed.LANDED]
    assert state.lives == 3
    assert run(state, 10, JUMP) == [Deed.LEAPT]


@pytest.mark.parametrize(
    ("signs", "crosses"), [("s", True), ("ttt", True), ("sssss", False), ("#", False), ("p", False)]
)
def test_a_leap_clears_low_furniture_or_lands_short_of_it(signs, crosses):
    state = playing({(5 + at, 4): sign for at, sign in enumerate(signs)}, cat=middle(4, 4))
    run(state, 1, JUMP)
    run(state, 40)
    cat = state.thief
    assert (cat.x > middle(5, 4)[0]) == crosses
    assert state.room.fits(cat.x, cat.y, cat.build.radius)


GATE = {(5, 3): "#", (5, 4): "+", (5, 5): "#"}


def test_a_flap_lets_the_cat_through_and_latches_behind_it():
    state = playing(GATE, cat=middle(4, 4))
    assert run(state, 25, RIGHT) == [Deed.FLAPPED]
    assert state.thief.x > middle(6, 4)[0]
    assert run(state, 150, LEFT) == []
    assert run(state, 30, LEFT) == [Deed.FLAPPED]


def test_a_flap_stops_the_dog():
    state = playing(GATE, cat=FAR_AWAY, dog=middle(4, 4))
    run(state, 60, dog=RIGHT)
    assert state.hunter.x == 5 * 56 - 24


def test_a_rug_carries_whoever_stands_on_it():
    state = playing({(column, 2): ">" for column in range(3, 12)}, cat=middle(3, 2))
    run(state, 60)
    assert state.thief.x - middle(3, 2)[0] == pytest.approx(TUNING.rug_speed)


def test_milk_makes_the_cat_slide():
    def stopping_distance(sign):
        state = playing({(column, 2): sign for column in range(3, 12)}, cat=middle(3, 2))
        state.thief.vx = TUNING.cat.speed
        run(state, 60)
        return state.thief.x - middle(3, 2)[0]

    assert stopping_distance("~") > 3 * stopping_distance(".")


def test_a_ball_throws_a_runner_back():
    state = playing({(6, 4): "o"}, cat=middle(4, 4))
    assert run(state, 18, RIGHT) == [Deed.BOUNCED]
    assert state.thief.vx < -TUNING.cat.speed


def speed_limit(state, before, animal):
    """Running is never faster than top speed, except to shed speed that it already had."""
    if animal.pose is Pose.RUN:
        running = animal.build.speed * max(pace(state, animal), pace(state, before))
        return max(running, speed(before)) if before.pose is Pose.RUN else running
    return TUNING.bounce_speed if animal.kind == CAT else TUNING.lunge_speed


@pytest.mark.parametrize("thief", [CAT, DOG])
@pytest.mark.parametrize("room", rooms(), ids=lambda room: room.name)
def test_random_input_breaks_no_wall_and_no_speed_limit(room, thief):
    dice = Random(f"{room.name} {thief}")
    tuning = Tuning(lives=999, round_time=999, pickup_wait=0.5, leap_recharge=0.6, flap_latch=0.3)
    state = new_match(Terms((room,), tuning=tuning, thief=thief), 1)
    state.phase, intents = Phase.PLAY, [STILL, STILL]
    for _ in range(4000):
        for seat in (0, 1):
            if dice.random() < 0.04:
                reach = dice.choice([1, 1, 0.5, 1e6])
                x, y = (reach * dice.choice([-1, 0, 1, dice.uniform(-1, 1)]) for _ in "xy")
                intents[seat] = Intent(x, y, dice.random() < 0.25)
        before = state.copy()
        step(state, intents)
        for old, animal in zip(before.animals, state.animals, strict=True):
            check_place(state, animal)
            assert speed(animal) <= speed_limit(state, old, animal) + 1e-6
            moved = math.hypot(animal.x - old.x, animal.y - old.y)
            fastest = max(speed(old), speed(animal), animal.build.speed * pace(state, animal))
            assert moved <= (fastest + tuning.rug_speed) * STEP * 1.1


def check_place(state, animal):
    radius = animal.build.radius - 1e-6
    assert radius <= animal.x <= WIDTH - radius
    assert radius <= animal.y <= HEIGHT - radius
    if animal.pose is Pose.SQUEEZE:
        assert state.room.cells[cell_at(animal.x, animal.y)] not in TALL.replace(FLAP, "")
        return
    for piece in state.room.pieces:
        if animal.pose is not Pose.LEAP or piece.sign in TALL:
            assert piece.clearance(animal.x, animal.y)[0] >= radius
