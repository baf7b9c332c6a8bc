import json
import random
import zlib
from binascii import b2a_base64

import pytest

from games.host.base import FILE
from games.shell import transfer
from games.shell.game import LinkError
from tests.games.shell.touring import drop
from tools.fuzz import damage
from tools.headless import saved

LATE, ON_TIME = {"stars": 9, "on_time": False}, {"stars": 2, "on_time": True}
PHONE = {
    "settings.music": 3,
    "settings.name.0": "Zoë",
    "red.best": 12,
    "blue.best": 1,
    "red.medals": {"hall": 1, "attic": 3},
    "red.daily": {"2027-01-01": LATE, "2027-01-02": ON_TIME},
}
LAPTOP = {
    "settings.music": 9,
    "red.best": 4,
    "blue.best": 30,
    "red.medals": {"hall": 2, "garden": 1},
    "red.daily": {"2026-12-31": ON_TIME, "2027-01-01": ON_TIME},
    "from.a.later.release": [1],
}
RELEASED = "canvas-arcade-progress:eNqrVipLLSrOzM9TsjLUUSpLzClNLVayqlYqSk3RS0otLgEKG9XWAgD+OAzY."
"""Format 1, which must open in every later release."""


def paste(player, text):
    player.choose("Enter a code")
    player.host.typing.text = text
    player.choose("OK")


def code_of(player):
    player.choose("Settings", "Move progress", "Copy code")
    player.press("ESCAPE", "ESCAPE")
    return player.host.clipboard


def test_format_1_stays_readable():
    assert transfer.read(RELEASED) == {"red.best": 12}


def test_neither_side_loses_anything_and_twice_changes_nothing(trio):
    phone, laptop = trio(storage=saved(PHONE)), trio(storage=saved(LAPTOP))
    from_phone, from_laptop = code_of(phone), code_of(laptop)
    paste(phone, from_laptop)
    paste(laptop, f"Here: C{from_phone[1:50]}\r\n {from_phone[50:]} Keep it.")
    both = {
        "settings.name.0": "Zoë",
        "red.best": 12,
        "blue.best": 30,
        "red.medals": {"hall": 2, "attic": 3, "garden": 1},
        "red.daily": {"2026-12-31": ON_TIME, "2027-01-01": ON_TIME, "2027-01-02": ON_TIME},
        "from.a.later.release": [1],
    }
    assert phone.values == both | {"settings.music": 3}
    assert laptop.values == both | {"settings.music": 9}
    assert laptop.status.startswith("Progress brought in.")
    paste(laptop, from_phone)
    assert laptop.status.startswith("You have all of that progress already.")


def test_the_real_games_keep_the_better_of_scores_where_lower_is_better(player):
    good = {"score": 6, "par": 6, "undos": 3, "hinted": False}
    poor = {"score": 30, "par": 6, "undos": 0, "hinted": False}
    sides = [
        {"space.classic.best": 38, "space.campaign": {"First Light": poor}, "pong.ladder": 1},
        {"space.classic.best": 52, "space.campaign": {"First Light": good}, "pong.ladder": 4},
    ]
    for ours, theirs in (sides, sides[::-1]):
        visitor = player(storage=saved(ours))
        transfer.bring_in(visitor.app, theirs)
        merged = visitor.values
        assert (merged["space.classic.best"], merged["pong.ladder"]) == (38, 4)
        assert merged["space.campaign"] == {"First Light": good}


def test_a_file_does_the_same_and_so_does_the_desktops_own_save(trio):
    phone = trio(storage=saved(PHONE))
    phone.choose("Settings", "Move progress", "Save file")
    for text in (*phone.host.files.values(), "\ufeff" + phone.host.storage["save"]):
        other = trio()
        other.send(FILE, text=text)
        other.wait()
        assert other.values == PHONE


@pytest.mark.parametrize("text", ["", "PNG" * 9000, "red"], ids=range(3))
def test_any_other_file_is_told_to_hold_no_progress(trio, text):
    player = trio()
    player.send(FILE, text=text)
    player.wait()
    assert player.status.startswith("That file holds no progress.")


def packed(text):
    return f"canvas{transfer.MARK}{b2a_base64(zlib.compress(text.encode())).decode()}."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (RELEASED[:-9], "damaged or cut short"),
        (packed('{"version":2,"values":{}}'), "newer version"),
        (packed(" " * 50_000_000), "damaged"),
        (packed("[" * 100_000), "damaged"),
        (json.dumps({"version": 1, "values": {"a": "x" * 1_500_000}}), "too large"),
        ("hello", "no game called"),
    ],
    ids=range(6),
)
def test_what_makes_no_sense_is_refused_and_nothing_is_lost(trio, text, cause):
    player = trio(storage=saved(PHONE))
    paste(player, text)
    assert cause in player.status
    assert player.values == PHONE


def test_damage_is_always_noticed():
    chance = random.Random(1)
    for _ in range(2000):
        try:
            read = transfer.read(damage(RELEASED, chance))
        except LinkError:
            read = {"red.best": 12}
        assert read == {"red.best": 12}


def test_lasting_storage_is_asked_for_once_there_is_something_to_keep(playing):
    assert not playing.host.lasting
    drop(playing)
    assert playing.host.lasting
