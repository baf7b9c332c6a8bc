"""Every screen of the shell, in every shape of window."""

from itertools import combinations, pairwise

import pygame
import pytest

from games.host.base import Window
from games.shell.display import LONG_SAMPLE, MOST_PIXELS, SAMPLE, Load, measure
from games.shell.draw import text
from games.shell.draw.cache import ART, DENSE_BUDGET
from games.shell.game import Choice
from games.shell.screens.replay import Replay
from games.shell.ui.widgets import Picker
from tests.games.shell.touring import LISTED, MODES, drop, start
from tools.headless import LAPTOP, SIDEWAYS, UPRIGHT, WINDOWS, saved

RETURNING = {
    "settings.name.0": "Zoë",
    "red.best": 12,
    "blue.best": 31,
    "red.daily": {"2027-01-02": {"stars": 7, "on_time": True}},
    "blue.daily": {"2027-01-01": {"stars": 3, "on_time": True}},
}


def to_replay(player):
    player.key_down("A")
    player.until(lambda: isinstance(player.app.scene, Replay))


def to_challenge(player):
    player.app.go(player.challenge())
    player.wait()


SCREENS = {
    "menu": ("",),
    "today": ("today",),
    "originals": ("originals",),
    "start": ("red",),
    "settings": ("", "Settings"),
    "keys": ("", "Settings", "Change keys"),
    "listening": ("", "Settings", "Change keys", "Up"),
    "name": ("", "Settings", "Name 1"),
    "progress": ("", "Settings", "Move progress"),
    "pause": ("red", "Play", lambda player: player.back()),
    "replay": ("red", "Play", to_replay),
    "results": ("red", "Play", drop),
    "challenge": ("red", "Play", drop, to_challenge),
}


def visit(arcade, screen, window):
    link, *steps = SCREENS[screen]
    player = arcade(link, window=window, touch=window.width < 900, storage=saved(RETURNING))
    for step in steps:
        player.choose(step) if isinstance(step, str) else step(player)
    player.wait(40)
    return player


@pytest.fixture
def lines(monkeypatch):
    """Each line of text that is rendered, with its size."""
    seen, render = [], text._render
    monkeypatch.setattr(text, "_render", lambda *line: seen.append(line[:2]) or render(*line))
    return seen


def assert_fits(player, window, lines):
    lines.clear()
    ART.clear()
    player.look()
    assert [line for line in lines if line[1] < 12 * window.ratio] == []
    assert [line for line in lines if line[0].endswith("...")] == []
    widgets = player.app.scene.form.widgets
    for widget in widgets:
        assert player.app.viewport.safe.contains(widget.area), widget.label
        assert min(widget.area.size) >= 44 * window.ratio, widget.label
    for one, other in combinations(widgets, 2):
        assert one.area.contains(other.area) or not one.area.colliderect(other.area), other.label


@pytest.mark.parametrize("screen", [screen for screen in SCREENS if screen != "replay"])
def test_text_is_legible_and_targets_suit_a_finger(trio, lines, screen):
    player = visit(trio, screen, UPRIGHT)
    for window in WINDOWS.values():
        player.turn(window)
        assert_fits(player, window, lines)


@pytest.mark.parametrize("link", ["", "today", "originals", *LISTED])
def test_the_same_for_the_real_games_cards(player, lines, link):
    visitor = player(link, window=UPRIGHT, touch=True)
    visitor.app.jobs.run_until = lambda deadline: None  # the demos are the games' own to test
    for window in WINDOWS.values():
        visitor.turn(window)
        assert_fits(visitor, window, lines)


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("shape", ["upright", "sideways"])
def test_reference_pictures(trio, reference, screen, shape):
    reference(f"{screen}-{shape}", visit(trio, screen, WINDOWS[shape]).look())


@pytest.mark.parametrize("screen", ["menu", "start", "name"])
def test_reference_pictures_with_keys(trio, reference, screen):
    reference(f"{screen}-laptop", visit(trio, screen, LAPTOP).look())


@pytest.mark.parametrize("window", [LAPTOP, UPRIGHT, SIDEWAYS], ids=str)
def test_no_option_moves_while_it_is_stepped_through(player, window):
    visitor = player(window=window)
    visitor.app.jobs.run_until = lambda deadline: None
    for link in LISTED:
        visitor.app.go(link)
        visitor.wait()
        for row in [each for each in visitor.app.scene.form.widgets if isinstance(each, Picker)]:
            options = MODES[link].options
            choices = [o for o in options if isinstance(o, Choice) and o.label == row.label]
            if row.label == "Mode" and not choices:  # it stands in for the tabs
                continue
            choice = choices[0]
            values, arrow = choice.offered(visitor.app), (row.area.right - 20, row.area.centery)
            picks = [visitor.app.scene.setup.picks[choice.key]]
            for _ in values:
                visitor.click(arrow)
                picks.append(visitor.app.scene.setup.picks[choice.key])
            steps = {(values.index(b) - values.index(a)) % len(values) for a, b in pairwise(picks)}
            assert steps == {1 % len(values)}, (link, row.label)


@pytest.mark.parametrize("link", LISTED)
def test_a_phone_is_never_offered_a_mouse(player, lines, link):
    visitor = player(link, window=UPRIGHT, touch=True)
    for row in visitor.app.scene.form.widgets:
        if isinstance(row, Picker):
            visitor.tap(row.area.move(20, 0).midleft)
    ART.clear()
    visitor.look()
    words = " ".join(line for line, _ in lines).lower()
    assert "mouse" not in words
    assert "click" not in words


def test_there_is_no_fullscreen_button_where_it_cannot_work(catch):
    player = catch()
    assert "Fullscreen" in player.labels
    player.host.can_fullscreen = False
    player.choose("Settings")
    assert "Fullscreen" not in player.labels


def test_a_turn_in_mid_match_counts_in_and_changes_no_state(playing):
    playing.wait(20)
    state = playing.app.scene.simulation.state.copy()
    playing.turn(UPRIGHT)
    playing.wait(90)
    assert (playing.look().size, playing.app.scene.simulation.state) == ((780, 1688), state)
    playing.wait(30)
    assert playing.app.scene.simulation.state.y > state.y


@pytest.mark.parametrize("size", [(0, 0), (1, 900), (200, 90), (500, 500), (7680, 1080)], ids=str)
@pytest.mark.parametrize("screen", ["menu", "start", "name", "results", "today"])
def test_any_window_at_all_is_drawn(trio, screen, size):
    player = visit(trio, screen, LAPTOP)
    player.turn(Window(*size))
    assert player.look().get_rect().contains(player.app.scene.form.focus.area)


@pytest.mark.parametrize(
    ("window", "pixels"),
    [
        (Window(390, 844, 3), (1170, 2532)),
        (Window(1280, 720, 2), (2560, 1440)),
        (Window(1920, 1080, 2), (2560, 1440)),
        (Window(1366, 768), (1366, 768)),
    ],
    ids=str,
)
def test_the_displays_own_pixels_up_to_a_limit(window, pixels):
    assert measure(window, MOST_PIXELS)[0].size == pixels


@pytest.mark.parametrize(
    ("fixed", "for_pixels", "width"),
    [(0, 0.3, 1170), (0, 1.4, 585), (0, 60, 390), (0.9, 0.1, 1170), (0.9, 0.6, 585)],
)
def test_a_slow_device_steps_down_as_far_as_that_helps(catch, fixed, for_pixels, width):
    player = catch("catch", window=Window(390, 844, 3))
    start(player)
    for frame in range(4 * LONG_SAMPLE):
        hitch = 6 * (frame % 10 == 0)
        whole = fixed + for_pixels * (player.host.screen.width / 1170) ** 2 + hitch
        player.app.display.time_frame(Load(whole, fixed))
        player.app.follow_window()
    assert (player.host.screen.width, ART.budget) == (width, DENSE_BUDGET)


def test_other_screens_stay_sharp_and_a_passing_slowness_is_forgiven(catch):
    player, widths = catch("catch", window=Window(390, 844, 3)), []
    for cost in (1.8, 0.06, 0.06):
        start(player)
        widths.append(player.host.screen.width)
        for _ in range(SAMPLE if cost > 1 else LONG_SAMPLE):
            player.app.display.time_frame(Load(cost, 0))
        player.press("P")
        player.until(lambda: player.status == "Paused")
        player.choose("Leave")
        assert player.host.screen.width == 1170
    assert widths == [1170, 585, 1170]


def test_the_thumb_that_taps_never_steals_the_steering(playing):
    stick = playing.app.scene.touch_controls[0]

    def touch(kind, finger, x):
        playing.finger(getattr(pygame, f"FINGER{kind}"), (x, 700), finger)
        playing.wait()
        return stick.finger and stick.finger.id, stick.tapped

    assert touch("DOWN", 2, 1200) == (2, False)
    assert touch("DOWN", 1, 100) == (2, True)
    assert touch("MOTION", 1, 160) == (1, False)
    assert touch("UP", 2, 1200) == (1, False)
    assert touch("DOWN", 2, 1200) == (1, True)
    assert touch("UP", 1, 160) == (None, False)
    assert touch("MOTION", 2, 1100) == (2, False)
    assert stick.lean == (-1, 0)
