import pygame
import pytest

from games.shell.screens.replay import Replay
from tools.headless import MemoryHost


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


def test_every_widget_of_every_menu_can_be_reached_by_directions(player):
    links = [f"{game.name}/{mode.link}" for game in player().games for mode in game.modes()]
    trips = [(link, ()) for link in links]
    trips += [("", ()), ("", ["Settings"]), ("", ["Settings", "Change keys"])]
    trips += [("", ["Settings", "Name 1"]), ("pong", ["Play"])]
    for link, labels in trips:
        visitor = player(link)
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


def test_presses_within_one_frame_each_meet_the_screen_that_the_last_one_left(player):
    visitor = player("space/campaign")
    for name in ("RIGHT", "UP", "DOWN", "RIGHT", "RIGHT"):
        visitor.key_down(name)
        visitor.key_up(name)
    visitor.wait(6)
    assert visitor.host.link() == "space/editor"
