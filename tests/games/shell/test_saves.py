import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.shell import saves
from games.shell.commands import WASD
from games.shell.saves import Saves
from games.shell.settings import Settings
from tools.headless import MemoryHost

VERSION_1 = (
    '{"version":1,"values":{"settings.music":3,"settings.muted":true,"settings.speed":75,'
    '"settings.calm":true,"settings.name.1":"Zo\\u00eb","keys.one.up":12,"later.key":[1]}}'
)


def opened(host):
    notices = []
    return Saves(host, notices.append), notices


def test_a_version_1_save_opens_whole_and_keeps_unknown_keys():
    host = MemoryHost(storage={"save": VERSION_1})
    store, notices = opened(host)
    chosen = Settings(store, prefers_calm=False)
    assert (chosen.volume("music"), chosen.muted, chosen.speed, chosen.calm) == (3, True, 75, True)
    assert (chosen.name(0), chosen.name(1), chosen.key(WASD.up)) == ("Player 1", "Zoë", 12)
    store.put("new", 1)
    assert json.loads(host.storage["save"])["values"]["later.key"] == [1]
    assert notices == []


def test_two_tabs_add_up():
    host = MemoryHost()
    (one, _), (two, _) = opened(host), opened(host)
    assert one.record("best", 10)
    assert not two.record("best", 7)
    for tab in (one, two, one):
        tab.update("wins", 0, lambda wins: wins + 1)
    two.put("other", "kept")
    again, _ = opened(host)
    assert (again.get("best", 0), again.get("wins", 0), again.get("other", "")) == (10, 3, "kept")


def test_a_record_can_be_the_lowest():
    store, _ = opened(MemoryHost())
    assert [store.record("par", n, lowest=True) for n in (9, 9, 12, 4)] == [
        True,
        False,
        False,
        True,
    ]


@pytest.mark.parametrize("fault", ["readable", "writable"])
def test_play_goes_on_without_storage_and_nothing_is_lost_when_it_returns(fault):
    host = MemoryHost(storage={"save": '{"version":1,"values":{"wins":5}}'}, **{fault: False})
    store, notices = opened(host)
    store.put("name", "Ada")
    store.update("wins", 0, lambda wins: wins + 1)
    assert store.get("name", "") == "Ada"
    assert notices == [saves.UNAVAILABLE]
    setattr(host, fault, True)
    store.put("more", 1)
    assert json.loads(host.storage["save"])["values"] == {"wins": 6, "name": "Ada", "more": 1}


@pytest.mark.parametrize(
    "text",
    [
        "",
        VERSION_1[:60],
        "[]",
        "null",
        '{"version":"1","values":{}}',
        '{"version":1,"values":3}',
        '{"version":1,"values":{"a":NaN}}',
        '{"version":1,"values":{"a":1e999}}',
        "[" * 100_000,
    ],
    ids=lambda text: text[:30],
)
def test_a_damaged_save_is_kept_aside(text):
    host = MemoryHost(storage={"save": text})
    store, notices = opened(host)
    store.put("a", 1)
    assert notices == [saves.DAMAGED]
    assert [kept for name, kept in host.storage.items() if "damaged" in name] == [text]
    assert opened(host)[0].get("a", 0) == 1


def test_a_damaged_save_that_cannot_be_copied_is_left_alone():
    host = MemoryHost(storage={"save": "{oops"}, writable=False)
    store, _ = opened(host)
    store.put("a", 1)
    assert (host.storage, store.get("a", 0)) == ({"save": "{oops"}, 1)


def test_a_newer_save_is_never_touched():
    newer = '{"version":2,"anything":true}'
    host = MemoryHost(storage={"save": newer})
    store, notices = opened(host)
    store.put("a", 1)
    assert (host.storage["save"], notices) == (newer, [saves.NEWER])
    assert opened(host)[0].get("a", 0) == 1


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=4
)
KEYS = st.sampled_from([*json.loads(VERSION_1)["values"], "settings.name.0"])


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.text()
    | st.dictionaries(KEYS, VALUES).map(lambda values: json.dumps({"version": 1, "values": values}))
)
def test_any_save_gives_usable_settings(text):
    chosen = Settings(opened(MemoryHost(storage={"save": text}))[0], prefers_calm=False)
    assert 0 <= chosen.volume("music") <= 10
    assert chosen.speed in (50, 75, 100)
    assert chosen.name(0).isprintable()
    assert 0 < len(chosen.name(0)) <= 12
