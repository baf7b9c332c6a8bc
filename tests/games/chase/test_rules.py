"""Treats, catches, power-ups, rounds and modes."""

import math
from dataclasses import fields, replace
from itertools import combinations

import pytest

from games.chase.players.bot import LEVELS, Bot
from games.chase.rules.events import Deed
from games.chase.rules.maps import rooms
from games.chase.rules.motion import pace
from games.chase.rules.state import Contest, Ending, Intent, Mind, Phase, Pickup, Pose, Power, Terms
from games.chase.rules.step import new_match, step
from games.chase.rules.tuning import CAT, DOG, TUNING
from tests.games.chase.staging import LEFT, NO_PICKUPS, RIGHT, middle, playing, run

HERE, BESIDE = middle(10, 4), (middle(10, 4)[0] + 41, middle(10, 4)[1])


def on_a_treat(state):
    state.thief.x, state.thief.y = state.treats[0]
    return state


def empowered(power, taker, **places):
    state = playing(**places)
    state.pickup = Pickup(power, (state.animals[taker].x, state.animals[taker].y))
    run(state, 1)
    return state


def test_a_fish_takes_a_moment_of_standing_still():
    state = on_a_treat(playing())
    eaten = state.treats[0]
    assert run(state, 34) == [Deed.NIBBLED]
    assert run(state, 3) == [Deed.STOLE]
    assert (state.stolen, len(state.treats)) == (1, 3)
    assert eaten not in state.treats


def test_running_off_starts_the_bite_again():
    state = on_a_treat(playing())
    run(state, 30)
    run(state, 3, Intent(0, 1 if state.thief.y < 100 else -1))
    assert Deed.STOLE not in run(state, 30)


@pytest.mark.parametrize("room", rooms(), ids=lambda room: room.name)
def test_no_two_fish_are_ever_within_a_lunge(room):
    state = playing(
        room=room,
        contest=Contest.SURVIVAL,
        tuning=replace(NO_PICKUPS, cat=replace(TUNING.cat, bite_time=0), lives=99),
    )
    for _ in range(100):
        run(on_a_treat(state), 1)
        assert min(math.dist(*pair) for pair in combinations(state.treats, 2)) >= 280
    assert state.stolen == 100


def test_a_catch_costs_one_life_and_gives_a_grace():
    state = playing(cat=HERE, dog=BESIDE)
    assert run(state, 1) == [Deed.CAUGHT]
    assert (state.thief.pose, state.hunter.pose) == (Pose.TUMBLE, Pose.GLOAT)
    run(state, 100)
    state.hunter.x, state.hunter.y = state.thief.x, state.thief.y
    run(state, 15)
    assert state.lives == 2
    run(state, 10)
    assert state.lives == 1


def test_a_sprawled_dog_is_harmless():
    state = playing(cat=middle(2, 1), dog=HERE)
    run(state, 1, dog=Intent(1, 0, act=True))
    run(state, 50)
    state.thief.x, state.thief.y = state.hunter.x, state.hunter.y
    assert run(state, 10) == []


@pytest.mark.parametrize(
    ("start", "ending", "wins"),
    [
        (lambda: on_a_treat(replace(playing(), stolen=1)), Ending.STOLEN, (1, 0)),
        (lambda: replace(playing(cat=HERE, dog=BESIDE), lives=1), Ending.CAUGHT, (0, 1)),
        (lambda: replace(playing(), clock=0.5), Ending.TIME, (0, 1)),
    ],
)
def test_the_three_ways_that_a_round_ends(start, ending, wins):
    state = start()
    run(state, 40)
    assert (state.phase, state.ending, state.wins) == (Phase.CHEER, ending, wins)


def test_roles_swap_and_rooms_change_until_one_seat_has_three_rounds():
    state = new_match(Terms(rooms(), tuning=replace(TUNING, round_time=0.1)), 1)
    rounds = {}
    while state.phase is not Phase.OVER:
        run(state, 1)
        rounds[state.round] = state.room, state.seat_of(CAT)
    assert list(rounds.values()) == list(zip(rooms(), (0, 1, 0, 1, 0), strict=True))
    assert state.wins == (2, 3)


def test_nobody_moves_before_the_start():
    state = new_match(Terms(rooms()), 1)
    run(state, 170, RIGHT, LEFT)
    assert [(animal.x, animal.y) for animal in state.animals] == list(state.room.starts)


def test_a_grown_dog_reaches_further():
    state = empowered(Power.GROW, DOG, cat=HERE, dog=(HERE[0] + 50, HERE[1]))
    assert state.lives == 2


def test_a_grown_cat_bowls_the_dog_over():
    state = empowered(Power.GROW, CAT, cat=HERE, dog=middle(12, 4))
    assert Deed.BOWLED_OVER in run(state, 20, RIGHT)
    assert state.lives == 3


def test_shrink_acts_on_the_rival_and_wears_off():
    state = empowered(Power.SHRINK, CAT, cat=middle(2, 2), dog=HERE)
    state.thief.x, state.thief.y = BESIDE
    assert run(state, 230) == []
    assert pace(state, state.hunter) == TUNING.shrunk_pace
    assert run(state, 15) == [Deed.CAUGHT]


def test_zoom_lets_the_cat_outrun_the_dog():
    state = empowered(Power.ZOOM, CAT, cat=middle(2, 2))
    run(state, 30, RIGHT)
    assert state.thief.vx > TUNING.dog.speed


def test_peels_trip_only_the_rival():
    state = empowered(Power.BANANA, CAT, cat=HERE, dog=middle(14, 4))
    assert run(state, 60) == []
    run(state, 30, Intent(0, 1))
    assert Deed.SLIPPED in run(state, 50, dog=LEFT)
    assert state.hunter.pose is Pose.TUMBLE


def test_in_revenge_the_dog_steals_and_the_cat_crouches_then_pounces():
    state = playing(thief=DOG, cat=middle(7, 4), dog=HERE)
    assert (state.thief.kind, state.goal) == (DOG, 3)
    deeds = run(state, 1, Intent(1, 0, act=True)) + run(state, 35)
    assert deeds == [Deed.CROUCHED, Deed.LEAPT, Deed.CAUGHT]


def test_a_pounce_catches_nobody_from_on_top_of_furniture():
    sofa = {(column, 4): "s" for column in (8, 9, 10)}
    state = playing(sofa, thief=DOG, cat=middle(7, 4), dog=(middle(9, 5)[0], 5 * 56 + 24))
    state.hunter.y += 20
    assert Deed.CAUGHT not in run(state, 1, Intent(1, 0, act=True)) + run(state, 50)


def test_in_survival_fish_wind_the_clock_and_the_dog_speeds_up():
    state = playing(contest=Contest.SURVIVAL)
    slow = pace(state, state.hunter)
    run(state, 600)
    run(on_a_treat(state), 60)
    assert state.clock == pytest.approx(20 - 11 + 5)
    assert pace(state, state.hunter) > slow
    run(state, 900)
    assert (state.phase, state.ending) == (Phase.OVER, Ending.TIME)


def test_recorded_intents_replay_to_the_same_state():
    terms = Terms(rooms()[2:])
    first, second = new_match(terms, 7), new_match(terms, 7)
    bots = [Bot(seat, LEVELS[1], 7) for seat in (0, 1)]
    record = []
    while first.round < 1:
        record.append([bot(first) for bot in bots])
        step(first, record[-1])
    for intents in record:
        step(second, intents)
    assert second == first


def test_a_copy_has_every_field_and_later_steps_leave_it_alone():
    state = playing()
    cat, dog = state.animals
    mind = Mind(*(object() for _ in fields(Mind)))
    marked_cat = replace(cat, **{field.name: object() for field in fields(cat)} | {"mind": mind})
    marks = {field.name: object() for field in fields(state)} | {"animals": (marked_cat, dog)}
    assert replace(state, **marks).copy() == replace(state, **marks)
    copy = state.copy()
    run(state, 5, RIGHT, LEFT)
    assert copy.animals == playing().animals
