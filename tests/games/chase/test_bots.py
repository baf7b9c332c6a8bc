"""The bots: what they may know, that they get everywhere, and a quick run of the balance."""

from dataclasses import replace

import pytest

from games.chase.players.bot import LEVELS, Bot
from games.chase.rules.maps import rooms
from games.chase.rules.room import CELL, OPEN, centre_of
from games.chase.rules.step import step
from games.chase.rules.tuning import CAT, DOG
from tests.games.chase.staging import NO_PICKUPS, STILL, middle, playing
from tools.balance.chase import DULL, contest, dull_share

EVERY_ROOM = pytest.mark.parametrize("room", rooms(), ids=lambda room: room.name)


@pytest.mark.parametrize("skill", LEVELS, ids=lambda skill: skill.name)
def test_a_bot_learns_of_a_change_120_to_350_ms_late(skill):
    def intents(cat_moves):
        state, bot = playing(cat=middle(2, 1)), Bot(1, skill, 1)
        for _ in range(30):
            bot(state)
        if cat_moves:
            state.thief.y = middle(2, 8)[1]
        return [bot(state) for _ in range(60)]

    same = [left == right for left, right in zip(intents(True), intents(False), strict=True)]
    late = round(skill.delay * 60)
    assert 0.12 <= late / 60 <= 0.35
    assert late <= same.index(False) < late + skill.ponder


@EVERY_ROOM
def test_the_dog_finds_and_catches_a_cat_in_any_nook(room):
    """The cat is pressed into the corner of cells all over the room."""
    tucked = CELL / 2 - NO_PICKUPS.cat.radius
    for cell in range(0, len(room.cells), 5):
        if room.cells[cell] in OPEN:
            x, y = centre_of(cell)
            at = x + tucked * (-1) ** cell, y + tucked * (-1) ** (cell // 2)
            state = playing(room=room, cat=at, tuning=NO_PICKUPS)
            state.treats = ()
            dog = Bot(1, LEVELS[2], cell)
            while state.lives == 3:
                step(state, [STILL, dog(state)])
                assert state.played < 12, f"the cat at {at} was not caught"


@EVERY_ROOM
@pytest.mark.parametrize("kind", [CAT, DOG])
def test_a_thief_left_alone_finds_its_way_to_every_treat(room, kind):
    state = playing(room=room, thief=kind, tuning=replace(NO_PICKUPS, lives=99))
    seat = state.seat_of(state.thief.kind)
    thief = Bot(seat, LEVELS[0], 1)
    while state.ending is None:
        step(state, [thief(state) if at == seat else STILL for at in (0, 1)])
    assert state.stolen == state.goal


def test_equal_bots_share_the_rounds_between_cat_and_dog():
    """Too few rounds for the benchmark's band of 40 to 60%, but enough to show a lopsided game."""
    shares = [contest(room, CAT, (LEVELS[1],) * 2, range(2)) for room in rooms()]
    assert 0.3 <= sum(share.thief_rounds for share in shares) / len(shares) <= 0.7


@pytest.mark.parametrize("level", [1, 2])
def test_each_level_beats_the_one_below(level):
    skills = LEVELS[level], LEVELS[level - 1]
    assert sum(contest(room, CAT, skills, range(1)).first_matches for room in rooms()) >= 4


@pytest.mark.parametrize("strategy", DULL)
def test_dull_strategies_lose_to_the_top_bot(strategy):
    assert sum(dull_share(room, strategy, range(3)) for room in rooms()) / len(rooms()) < 0.5
