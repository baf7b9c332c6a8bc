"""The front door, Originals and Today."""

import gc
import math
import re
import subprocess
import sys
import weakref

import pytest

from games.host.base import Window
from games.shell import daily
from games.shell.challenges import encode
from games.shell.game import Challenge, Score
from games.shell.play import Play
from tests.games.shell.touring import MODES, drop
from tools import harness
from tools.fuzz import BOARD
from tools.headless import saved

ORIGINALS = "chase/classic", "pong/sudden-death", "pong/scored", "space/classic"
DONE = {"stars": 1, "on_time": True}
FIRST_FRAME = """
import sys
from tools.headless import GAMES, Loop, MemoryHost, open_display
open_display()
Loop(MemoryHost(), GAMES).frame(0)
print(*sys.modules)
"""


def test_the_first_frame_imports_no_game_and_no_other_screen():
    command = [sys.executable, "-c", FIRST_FRAME]
    modules = set(subprocess.check_output(command, cwd=harness.ROOT, text=True).split())
    games = "games.chase.", "games.pong.", "games.space."
    assert [module for module in modules if module.startswith(games)] == []
    later = "screens.start", "screens.settings", "play", "daily", "challenges", "transfer"
    assert not modules & {f"games.shell.{name}" for name in later}


@pytest.mark.parametrize("title", ["Chase", "Pong", "Space"])
@pytest.mark.parametrize("returning", [False, True])
def test_one_press_on_a_card_plays(player, title, returning):
    progress = {"pong.ladder": 2, "chase.survival.lounge": 16.5, "space.level": "First Light"}
    visitor = player(storage=saved(progress if returning else {}))
    visitor.choose(title)
    assert isinstance(visitor.app.scene, Play)
    assert visitor.host.link().startswith(title.lower())


def test_a_card_tells_progress_and_plays_what_comes_next(trio):
    player = trio(storage=saved({"blue.best": 31}))
    player.press("RIGHT")
    assert player.status == "Blue. 31 of 40 stars. Play at night"
    player.press("RETURN")
    assert player.app.scene.setup.picks == {"sky": "Night"}


def test_the_four_classics_are_under_originals_and_on_no_tab(player):
    assert {link for link, mode in MODES.items() if mode.original} == set(ORIGINALS)
    visitor = player()
    visitor.choose("Originals")
    for link in ORIGINALS:
        visitor.choose(MODES[link].title)
        assert visitor.host.link() == link
        visitor.press("ESCAPE")
        assert (visitor.status, visitor.app.scene.form.focus.label) == (
            "Originals",
            MODES[link].title,
        )
        assert MODES[link].title not in player(link.partition("/")[0]).labels


def test_today_has_a_daily_of_each_game(player):
    visitor = player("today")
    assert visitor.status == "Today: 0 of 3 done"
    for title in ("Chase", "Pong", "Space"):
        assert title in visitor.labels


def test_a_daily_lights_its_lamp_and_only_the_first_finish_is_shared(trio):
    player = trio("today", storage=saved({"green.daily": {"2027-01-01": DONE}}))
    assert "Share" not in player.labels
    player.choose("Blue")
    drop(player)
    player.choose("Rematch")
    player.until(lambda: player.status == "Score 1")
    drop(player)
    player.choose("Leave")
    assert player.status == "Today: 1 of 3 done. Streak: 2 days."
    player.choose("Back")
    assert player.app.scene.form.focus.describe() == "Today: 1 of 3 done. Streak: 2"
    player.choose("Today", "Share")
    assert player.host.clipboard.splitlines() == [
        "Canvas Arcade, 2 Jan 2027",
        "Blue: 0 stars",
        "Streak: 2 days.",
        "https://example.org/arcade/#today",
    ]


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ({"red": ["2027-01-02"], "blue": ["2027-01-01", "2026-12-31"]}, 3),
        ({"red": ["2027-01-01", "2026-12-30"]}, 1),
        ({"red": ["2026-12-31"]}, 0),
    ],
)
def test_one_streak_runs_across_the_games(trio, days, streak):
    values = {f"{game}.daily": dict.fromkeys(days[game], DONE) for game in days}
    values["green.daily"] = {"2027-01-01": {"on_time": False}, "2026-12-31": "damaged"}
    assert daily.streak(trio(storage=saved(values)).app) == streak


def test_a_streak_that_was_earned_in_space_carries_over(player):
    outcome = {"score": 47, "par": 47, "undos": 1, "hinted": True, "on_time": True}
    visitor = player("today", storage=saved({"space.daily": {str(daily.today()): outcome}}))
    assert visitor.status == "Today: 1 of 3 done. Streak: 1 day."


@pytest.mark.parametrize("game", ["chase", "pong"])
def test_a_shared_daily_says_if_it_was_slowed(player, game):
    result = {"score": 9, "speed": 50, "on_time": True}
    visitor = player("today", storage=saved({f"{game}.daily": {str(daily.today()): result}}))
    visitor.choose("Share")
    assert visitor.host.clipboard.splitlines()[1].endswith(" at 50% speed")


def test_what_a_link_named_outlasts_a_look_at_the_other_tabs(player):
    visitor = player(BOARD)
    visitor.choose("Shared board", "Daily", "Shared board")
    assert visitor.host.link() == BOARD
    visitor.choose("Play")
    assert visitor.status.endswith("Score 0, par 2")


@pytest.mark.parametrize(
    ("link", "key"),
    [("chase/survival", "chase.survival.lounge"), ("pong/solo", "pong.rally.normal")],
)
def test_a_full_speed_record_is_shown_until_there_is_a_slowed_one(player, link, key):
    visitor = player(link, storage=saved({"settings.speed": 75, key: 16}))
    setup = visitor.app.scene.setup
    assert re.search("16.* at full speed|at full speed: 16", setup.mode.note(visitor.app, setup))
    visitor.app.saves.put(f"{key}@75", 9)
    assert re.search("9 at 75% speed|at 75% speed: 9", setup.mode.note(visitor.app, setup))


def test_a_challenges_demo_takes_no_more_memory_than_a_phones_screen(player):
    link = encode(Challenge("chase/daily/2027-01-02", {}, 1, Score("Zoe", 3, 100), None, b""))
    visitor = player(link, window=Window(390, 844, 3), touch=True)
    room = visitor.app.scene.showcases[0].demo._view.layout
    assert math.prod(room.size) <= math.prod(visitor.host.screen.size)


def test_browsing_a_start_card_piles_up_no_old_demos(player):
    visitor = player("chase")
    gc.disable()
    try:
        first = weakref.ref(visitor.app.scene.showcases[0].demo)
        visitor.press("RIGHT", "RIGHT")
        assert first() is None
    finally:
        gc.enable()
