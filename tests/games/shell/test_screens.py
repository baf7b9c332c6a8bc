import pygame
import pytest

from games.shell.screens.replay import Replay
from tests.games.shell.touring import LISTED, drop, start
from tools.headless import LAPTOP, SIDEWAYS, UPRIGHT, MemoryHost


def lose(player):
    player.key_down("A")
    player.until(lambda: isinstance(player.app.scene, Replay))
    player.key_up("A")


def reachable(form):
    """The widgets that directions alone lead to. Left and right may be taken by the widget."""
    seen, fresh = set(), {form.focus}
    while fresh:
        form.focus = widget = fresh.pop()
        seen.add(widget)
        turns = type(widget).nudge.__qualname__ != "Widget.nudge"
        ways = [(0, 1), (0, -1)] + ([] if turns else [(1, 0), (-1, 0)])
        fresh |= {form.neighbour(*way) for way in ways} - seen - {None}
    return seen


@pytest.mark.parametrize("window", [LAPTOP, UPRIGHT, SIDEWAYS], ids=str)
def test_every_widget_of_every_menu_can_be_reached_by_directions(player, window):
    trips = [(link, ()) for link in ("", "today", "originals", *LISTED)]
    trips += [("", ["Settings", *more]) for more in ([], ["Change keys"], ["Name 1"], ["Move"])]
    visitor = player(window=window)
    visitor.app.jobs.run_until = lambda deadline: None
    for link, labels in [*trips, ("pong", ["Play"])]:
        visitor.app.go(link)
        visitor.wait()
        visitor.choose(*labels)
        visitor.press(*["ESCAPE"] * ("Play" in labels))
        form = visitor.app.scene.form
        missed = [widget.label for widget in set(form.widgets) - reachable(form)]
        assert not missed, (link, labels)


@pytest.mark.parametrize("device", ["keys", "mouse", "touch", "pad"])
def test_one_device_alone_plays_pauses_and_leaves(catch, device):
    player = catch()

    def use(label, keys, buttons):
        if device == "keys":
            player.press(*keys.split())
        elif device == "pad":
            player.pad_press(*buttons.split())
        else:
            at = player.find(label) if label else (1250, 30)
            (player.click if device == "mouse" else player.tap)(at)
        return player.status

    prompt = {"touch": "Tap Play.", "pad": "Press A to play."}.get(device, "Press Enter to play.")
    assert use("Catch modes", "DOWN RETURN", "down a") == f"Catch: Solo. {prompt}"
    assert use("Play", "RETURN", "a") == "Catch the stars"
    assert use("", "ESCAPE", "start") == "Paused"
    assert use("Leave", "DOWN RIGHT RIGHT RETURN", "down right right a").startswith("Catch: Solo")
    assert use("Back", "ESCAPE", "b") == "Choose a game"


def test_the_replay_runs_out_into_results_and_a_rematch_takes_under_a_second(playing):
    lose(playing)
    ended = playing.app.scenes[0].simulation.state.copy()
    playing.until(lambda: playing.status == "Dropped! Player 1 caught 0.")
    assert playing.app.scenes[0].simulation.state == ended
    playing.wait(32)
    playing.key_down("RETURN")
    playing.wait()
    assert playing.status == "Catch the stars"


def test_any_press_skips_the_replay(playing):
    lose(playing)
    playing.wait(20)
    playing.press("X")
    playing.wait(2)
    assert playing.status.startswith("Dropped!")


def test_a_click_held_over_from_another_scene_chooses_nothing(playing):
    resume = 640, 415
    playing.send(pygame.MOUSEBUTTONDOWN, pos=resume, button=1)
    playing.press("ESCAPE")
    playing.send(pygame.MOUSEBUTTONUP, pos=resume, button=1)
    playing.wait(2)
    assert playing.status == "Paused"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Zoë \t K ", "Zoë K"), ("<b>{0}%s", "<b>{0}%s"), ("Иван\0", "Иван"), (" ", "Player 1")],
)
def test_a_name_stays_text(catch, typed, kept):
    player = catch("catch")
    player.choose("Name")
    player.host.typing.text = typed
    player.look()
    player.press("M", "SPACE", "RETURN")
    assert not player.host.typing.open
    assert not player.app.settings.muted
    player.choose("Play")
    lose(player)
    player.until(lambda: player.status == f"Dropped! {kept} caught 0.")


def test_a_name_can_be_spelt_on_a_gamepad(catch):
    player = catch("catch")
    player.pad_press("up", "a", "down", "down", "a", "down", "a", "up", "up", "up", "a")
    assert player.app.settings.name(0) == "Ed"


def test_settings_are_saved_as_they_change(catch):
    player = catch()
    player.choose("Settings")
    player.press(*["LEFT"] * 9, "DOWN", "RIGHT", "DOWN", "RETURN", "DOWN", "DOWN", "LEFT")
    player.press("DOWN", "RETURN")
    saved = catch(storage=player.host.storage).app.settings
    assert (saved.volume("music"), saved.volume("effects")) == (0, 9)
    assert (saved.muted, saved.speed, saved.calm) == (True, 75, True)


def test_reduced_motion_follows_the_system_at_first(catch):
    player = catch(host=MemoryHost("catch", calm=True))
    player.press("RETURN")
    assert player.app.scene.view.effects.calm


def test_storage_trouble_is_told(catch):
    player = catch(host=MemoryHost("catch", readable=False))
    assert "can't be saved" in player.status
    player.press("RETURN")
    assert player.status == "Catch the stars"


def test_presses_within_one_frame_each_meet_the_screen_that_the_last_one_left(trio):
    visitor = trio("red")
    for name in ("RIGHT", "RIGHT", "UP", "UP", "RIGHT"):
        visitor.key_down(name)
        visitor.key_up(name)
    visitor.wait(6)
    assert visitor.status == "Sky: Night"


@pytest.mark.parametrize("link", LISTED)
def test_back_pauses_play_and_then_goes_one_screen_at_a_time(player, link):
    visitor = player(link)
    scene, depths = start(visitor), [visitor.host.depth]
    visitor.back()
    assert (visitor.status, visitor.app.scenes[0]) == ("Paused", scene)
    while visitor.host.depth and len(depths) < 5:
        visitor.back()
        depths.append(visitor.host.depth)
    assert visitor.status == "Choose a game"
    assert len(depths) <= depths[0]


@pytest.mark.parametrize("link", LISTED)
def test_a_name_that_is_changed_in_the_pause_is_used_at_once(player, link):
    visitor = player(link)
    scene = start(visitor)
    visitor.press("P")
    visitor.choose("Settings", "Name 1")
    visitor.host.typing.text = "Nguyễn"
    visitor.choose("OK", "Back", "Resume")
    assert scene.setup.names[0] == "Nguyễn"


@pytest.mark.parametrize("leaving", [pygame.WINDOWHIDDEN, pygame.WINDOWFOCUSLOST, "P", "link"])
def test_progress_is_saved_whenever_play_stops(playing, leaving):
    saves = []
    playing.app.scene.save_progress = lambda: saves.append(playing.app.link)
    if leaving == "P":
        playing.press("P")
    elif leaving == "link":
        playing.host.address_bar = ""
    else:
        playing.send(leaving)
    playing.wait()
    assert len(saves) == 1


def test_a_run_that_was_slowed_at_any_time_keeps_its_record_apart(playing):
    playing.app.settings.speed = 50
    playing.wait(4)
    playing.app.settings.speed = 100
    drop(playing)
    assert [key for key in playing.app.saves.everything() if "best" in key] == ["catch.best@50"]


def test_the_status_gives_the_true_next_step(catch):
    player = catch("catch")
    player.choose("Name")
    player.press("ESCAPE")
    assert player.status == "Catch: Solo. Name: Player 1"
    player.tap((2, 2))
    assert player.status == "Catch: Solo. Tap Play."


def test_a_notice_is_heard_although_the_status_changes_in_the_same_frame(catch):
    player = catch(host=MemoryHost("catch", writable=False))
    player.choose("Name")
    player.host.typing.text = "Kit"
    player.press("RETURN")
    assert player.status.startswith("Progress can't be saved here, but you can play on. Catch")
