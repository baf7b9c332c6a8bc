"""The heists: their rules one at a time, their files, and the evidence that they are fair."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.chase.campaign.heists import heist, order
from games.chase.rules.contact import on_floor
from games.chase.rules.events import Deed, Did
from games.chase.rules.heist_maps import parse
from games.chase.rules.heist_step import Goals, goals, new_heist, step
from games.chase.rules.rivals import RIVALS
from games.chase.rules.sheets import MapError, files_in
from games.chase.rules.state import Alert, Intent, Phase
from games.chase.view.art.coats import RIVAL_OUTFITS
from tests.games.chase.staging import LEFT, RIGHT, STILL, middle, with_signs
from tools.balance.chase_heists import Beginner, clear_rate, play, recorded, replay, straight

EMPTY = """\
name: Empty
hint: Nothing here.
look: hall
rivals: Biscuit 1
par: 10

f.....................
......................
......................
......................
.c.........1..........
......................
......................
......................
......................
......................
"""
JUMP = Intent(1, 0, act=True)
EVERY_HEIST = pytest.mark.parametrize("key", order())


def written(signs=None, rivals="Biscuit 1"):
    return with_signs(signs or {}, EMPTY).replace("Biscuit 1", rivals)


def begun(signs=None, rivals="Biscuit 1", at=None):
    state = new_heist(parse(written(signs, rivals)))
    state.phase = Phase.PLAY
    if at:
        state.animal_in(0).x, state.animal_in(0).y = middle(*at)
    return state


def run(state, steps, intent=STILL):
    events = [event for _ in range(steps) for event in step(state, [intent])]
    return [event.deed for event in events if isinstance(event, Did)]


def alert(state, who=1):
    return state.animals[who].mind.alert


def test_nothing_stirs_until_the_player_does():
    state = new_heist(parse(written({(18, 4): "2"}, "Major 1 2")))
    before = state.copy()
    run(state, 300)
    assert (state.animals, state.clock) == (before.animals, 10)
    run(state, 1, RIGHT)
    assert state.phase is Phase.PLAY


def test_the_hatch_opens_only_with_the_last_fish():
    state = begun()
    run(state, 30)
    assert state.phase is Phase.PLAY
    state.thief.x, state.thief.y = state.treats[0]
    assert run(state, 60) == [Deed.NIBBLED, Deed.STOLE]
    state.thief.x, state.thief.y = middle(1, 4)
    run(state, 1)
    assert goals(state) == Goals(won=True, clean=True, quick=True)


def test_running_late_costs_a_star_but_not_the_heist():
    state = begun(at=(0, 0))
    run(state, 700)
    state.thief.x, state.thief.y = middle(1, 4)
    run(state, 1)
    assert goals(state) == Goals(won=True, clean=True, quick=False)


@pytest.mark.parametrize(
    ("beats", "wakes"),
    [
        ([(RIGHT, 100)], True),
        ([(Intent(0.5, 0), 200)], False),
        ([(RIGHT, 20), (STILL, 40)] * 5, False),
    ],
    ids=["running", "creeping", "stopping and starting"],
)
def test_a_sleeper_hears_a_runner(beats, wakes):
    state = begun(at=(6, 2))
    deeds = [deed for intent, steps in beats for deed in run(state, steps, intent)]
    assert state.thief.x > middle(14, 2)[0]
    assert (Deed.WONDERED in deeds) == wakes


@pytest.mark.parametrize(("intent", "creaks"), [(RIGHT, True), (JUMP, False)])
def test_a_loose_board_wakes_him_unless_it_is_leapt(intent, creaks):
    state = begun({(5, 1): "="}, at=(3, 1))
    assert (Deed.CREAKED in run(state, 24, intent)) == creaks
    assert (alert(state) is Alert.CURIOUS) == creaks


@pytest.mark.parametrize(
    ("at", "signs", "seen"),
    [
        ((15, 4), {}, True),
        ((7, 4), {}, False),
        ((15, 8), {}, False),
        ((20, 4), {}, False),
        ((15, 4), {(13, 4): "s"}, False),
        ((15, 4), {(15, 4): "b"}, False),
    ],
    ids=["ahead", "behind", "aside", "far", "behind a sofa", "in a box"],
)
def test_a_watcher_sees_only_along_its_line_of_sight(at, signs, seen):
    state = begun({(21, 4): "2"} | signs, "Duchess 1 2", at)
    assert (Deed.SPOTTED in run(state, 60)) == seen


def test_a_patrol_walks_its_marks_in_turn():
    state = begun({(19, 4): "2", (19, 8): "3"}, "Major 1 2 3")
    marks = []
    for _ in range(900):
        run(state, 1)
        marks.append(state.hunter.mind.mark)
    assert [mark for at, mark in enumerate(marks) if mark != marks[at - 1] or not at][:4] == [
        1,
        2,
        0,
        1,
    ]


def test_a_chaser_that_loses_the_cat_searches_and_goes_back():
    state = begun({(21, 4): "2", (18, 4): "b"}, "Duchess 1 2", (16, 4))
    run(state, 20)
    state.thief.x = middle(18, 4)[0]
    alerts = [alert(state) for _ in range(600) if run(state, 1) is not None]
    assert list(dict.fromkeys(alerts)) == [
        Alert.CHASING,
        Alert.CURIOUS,
        Alert.RETURNING,
        Alert.ROUTINE,
    ]
    assert state.catches == 0


@pytest.mark.parametrize(("rival", "found"), [("Sniff 1", True), ("Pip 1", False)])
def test_only_sniff_finds_a_cat_in_a_box(rival, found):
    state = begun({(7, 4): "b"}, rival, (7, 4))
    assert (Deed.CAUGHT in run(state, 240)) == found


def test_a_bark_brings_the_other_dog():
    state = begun({(21, 4): "2", (15, 9): "3"}, "Duchess 1 2, Biscuit 3", (15, 4))
    run(state, 20)
    assert (alert(state, 1), alert(state, 2)) == (Alert.CHASING, Alert.CURIOUS)


def test_a_vase_falls_after_a_wobble_and_draws_a_dog_to_it():
    state = begun({(21, 4): "2", (5, 8): "!"}, "Duchess 1 2", (3, 8))
    assert run(state, 20, RIGHT) == [Deed.NUDGED]
    assert run(state, 80, LEFT) == [Deed.SMASHED, Deed.WONDERED]
    state.thief.x, state.thief.y = middle(21, 0)
    run(state, 200)
    assert (state.hunter.x, state.hunter.y) == pytest.approx(middle(4, 8), abs=25)


def test_the_heavy_fish_slows_the_cat_and_is_dropped_for_a_leap():
    state = begun({(0, 0): ".", (3, 9): "h"}, at=(3, 9))
    assert run(state, 40) == [Deed.NIBBLED, Deed.LIFTED]
    run(state, 20, RIGHT)
    assert state.thief.vx == pytest.approx(0.66 * 320)
    assert run(state, 1, JUMP) == [Deed.DROPPED, Deed.LEAPT]
    assert state.treats == (state.heavy,)


def test_three_catches_lose_a_heist():
    state = begun(rivals="Sniff 1")
    assert run(state, 3000).count(Deed.CAUGHT) == 3
    assert (state.phase, goals(state)) == (Phase.OVER, Goals(False, False, False))


@pytest.mark.parametrize("aim", [(1, 0), (1, 0.7), (1, -0.7)])
def test_a_lunge_roughly_at_a_burglar_that_is_eating_lands(aim):
    state = begun({(1, 4): "d", (0, 0): ".", (12, 4): "f"}, "Minx 1", (8, 4))
    run(state, 40)
    assert Deed.CAUGHT in run(state, 1, Intent(*aim, act=True)) + run(state, 40, Intent(*aim))


def test_a_burglar_left_alone_eats_everything_and_wins():
    state = begun({(1, 4): "d", (12, 4): "f"}, "Minx 1")
    assert run(state, 900).count(Deed.STOLE) == 2
    assert (state.phase, goals(state).won) == (Phase.OVER, False)


@pytest.mark.parametrize(
    "text",
    ["\ufeff" + EMPTY, EMPTY.replace("\n", " \r\n\r\n"), EMPTY.upper().replace("EMPTY", "Empty")],
)
def test_a_heist_reads_the_same_however_it_was_saved(text):
    read, clean = parse(text), parse(EMPTY)
    assert (read[1:], read.room.cells, read.room.name) == (clean[1:], clean.room.cells, "Empty")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (written(rivals="Rex 1"), "line 4: 'Rex' is not one of Biscuit, Pip"),
        (written(rivals="Minx 1"), "line 4: 'Minx' is not one of Biscuit, Pip"),
        (written(rivals="Major 1"), "line 4: Major needs two or more digits"),
        (written(rivals="Major 12"), "line 4: Major needs two or more digits"),
        (written(rivals="Major 1 2"), "line 7: a room needs 1 mark 2"),
        (written(rivals="Pip 1," * 3 + "Pip 1"), "line 4: there may be at most 3 rivals"),
        (written({(1, 4): "d"}, "Minx 1, Minx 1"), "line 4: Minx works alone"),
        (written({(3, 3): "d"}), "line 11: there is a second player"),
        (written({(0, 0): "."}), "line 7: a room needs 1 treat ('f' or 'h')"),
        (written({(1, 0): "#", (0, 1): "#"}), "line 7: the player cannot get here (column 1)"),
        (
            written({(0, 0): "h", (1, 0): "s", (0, 1): "s"}),
            "line 7: the player must be able to walk",
        ),
        (
            written({(21, 9): "2", (20, 9): "s", (21, 8): "s"}, "Major 1 2"),
            "line 16: Major cannot walk",
        ),
        (EMPTY.replace("par: 10", "par: soon"), "line 5: par must be a whole number"),
    ],
    ids=lambda value: value[:40] if value.startswith("line") else "",
)
def test_a_broken_heist_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(MapError) as refusal:
        parse(text)
    assert str(refusal.value).startswith(message)


FILES = [Path(path).read_text() for path in files_in("heists")]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(FILES), st.integers(0, 400), st.sampled_from("#s!b=hx1fo+~>.cd, 9"))
def test_a_changed_heist_is_refused_or_can_be_played(text, at, sign):
    try:
        state = new_heist(parse(text[:at] + sign + text[at + 1 :]))
    except MapError:
        return
    beginner, state.phase = Beginner(at), Phase.PLAY
    for _ in range(240):
        step(state, [beginner(state)])
    assert all(state.room.holds(animal.x, animal.y) for animal in state.animals)


def test_the_campaign_opens_with_its_lessons_and_uses_every_rival():
    assert len(order()) >= 24
    assert [heist(key).lesson for key in order()] == [
        "steal",
        "leap",
        "lunge",
        *[""] * (len(order()) - 3),
    ]
    met = {post.rival.name for key in order() for post in heist(key).posts}
    assert met == set(RIVALS) == set(RIVAL_OUTFITS)


@EVERY_HEIST
def test_a_recorded_run_meets_every_goal(key):
    """After a change, record it again: `python -m tools.balance.chase_heists KEY`."""
    state = replay(heist(key), recorded()[key])
    assert all(goals(state))
    assert state.played * 1.4 < heist(key).par


@pytest.mark.parametrize("key", order()[3:])
def test_running_straight_at_the_fish_does_not_earn_three_stars(key):
    assert not all(play(heist(key), straight))


@pytest.mark.parametrize("key", order()[:6])
def test_a_beginner_clears_the_first_six_within_three_tries(key):
    for person in range(8):
        assert any(play(heist(key), Beginner(3 * person + at)).won for at in range(3))


def test_a_beginner_clears_less_of_each_room_than_of_the_last():
    """Too few tries for the manual's figures, but enough to show a cliff or a plateau."""
    rates = [clear_rate(heist(key), range(8)) for key in order()]
    garden, hall, lounge, kitchen, playroom = (
        sum(rates[at : at + 5]) / 5 for at in range(0, 25, 5)
    )
    assert min(garden, hall) > lounge > kitchen > playroom > 0.25


@EVERY_HEIST
def test_random_input_puts_nobody_in_the_furniture(key):
    dice, state, intent = Random(key), new_heist(heist(key)._replace(lives=99)), RIGHT
    for _ in range(900):
        if dice.random() < 0.05:
            intent = Intent(dice.uniform(-1, 1.5), dice.uniform(-1, 1), dice.random() < 0.3)
        step(state, [intent])
        for animal in filter(on_floor, state.animals):
            assert state.room.fits(animal.x, animal.y, animal.build.radius - 1)
        assert all(state.room.fits(*treat, 1) for treat in state.treats)
