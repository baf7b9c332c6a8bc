"""No press acts on a screen that was not yet seen, and no wait goes without a sign."""

import pygame
import pytest

from games.shell.draw.palette import INK, SUN
from games.shell.input.mouse import Mouse
from games.shell.scene import Scene
from games.shell.screens.replay import Replay
from games.shell.screens.results import ResultsDialog
from tests.games.shell.touring import LISTED, MODES, drop, start

SPOT = 640, 300


def jab(player, device, at=SPOT):
    """One quick press, whatever is on the screen."""
    if device == "mouse":
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            player.send(kind, pos=at, button=pygame.BUTTON_LEFT)
    elif device == "touch":
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            player.finger(kind, at)
    elif device == "pad":
        player.pad("a")
    else:
        player.key_down(device)
        player.key_up(device)
    player.wait()
    if device == "pad":
        player.pad()


@pytest.mark.parametrize("link", LISTED)
def test_the_second_half_of_a_double_press_on_play_never_reaches_the_game(player, link):
    for device in ("mouse", "touch", "RETURN", "pad"):
        visitor = player(link)
        play, card, controls = visitor.find("Play"), visitor.app.scene, visitor.app.controls
        jab(visitor, device, play)
        visitor.wait(12)
        assert visitor.app.scene is not card
        jab(visitor, device, play)
        assert [*controls.presses, *controls.began, *controls.ended, *controls.drags] == [], device


def test_a_double_click_on_leave_changes_nothing_on_the_start_card(trio):
    player = trio("red")
    start(player)
    drop(player)
    player.choose("Leave")
    player.wait(8)
    jab(player, "mouse", player.find("Sky"))
    assert player.app.scene.setup.picks == {"sky": "Dusk"}
    player.choose("Sky")
    assert player.app.scene.setup.picks == {"sky": "Night"}


@pytest.mark.parametrize("device", ["SPACE", "RETURN", "mouse", "touch", "pad"])
@pytest.mark.parametrize("gap", [5, 24])
def test_mashing_through_the_end_skips_neither_replay_nor_result(playing, device, gap):
    playing.key_down("A")
    seen, rematch = [], SPOT
    for _ in range(720 // gap):
        jab(playing, device, rematch)
        playing.wait(gap)
        seen.append(type(playing.app.scene))
        if seen[-1] is ResultsDialog:
            rematch = playing.find("Rematch")
    assert seen.count(Replay) * (gap + 1) > 170
    assert set(seen[seen.index(ResultsDialog) :]) == {ResultsDialog}
    playing.wait(30)
    jab(playing, device, rematch)
    assert playing.status == "Catch the stars"


def test_play_can_be_mashed_from_its_first_second(playing):
    for _ in range(6):
        jab(playing, "RETURN")
        counted = bool(playing.app.controls.presses)
        playing.wait(6)
    assert counted


def test_a_slow_scene_shows_a_sign_and_drops_what_was_pressed_meanwhile(catch):
    class Slow(Scene):
        busy, ready, presses = "Finding a board", False, 0

        def load(self):
            while not self.ready:
                yield

        def step(self, controls):
            self.presses += len(controls.presses)

        def draw(self, screen, blend):
            screen.fill("white")

    player = catch()
    player.app.show(slow := Slow(player.app))
    for _ in range(5):
        player.key_down("X")
        player.key_up("X")
        player.loop.frame(0.1)
    screen = player.host.screen
    assert screen.get_at((5, 715))[:3] == INK
    assert pygame.mask.from_threshold(screen, SUN, (2, 2, 2, 255)).count() > 100
    slow.ready = True
    for _ in range(5):
        player.loop.frame(0.1)
    assert (screen.get_at((5, 5)), slow.presses) == (pygame.Color("white"), 0)


@pytest.mark.parametrize("key", ["ESCAPE", "P"])
def test_a_pause_that_is_asked_for_while_a_match_loads_is_kept(catch, key):
    player = catch("catch")
    for pressed in ("RETURN", key):
        player.key_down(pressed)
        player.loop.frame(0.02)
        assert player.app.busy
    player.wait()
    assert player.status == "Paused"


def test_the_mouse_steers_only_when_it_is_moved_on_purpose(playing):
    mouse = Mouse(playing.app.controls)

    def move(x, **options):
        playing.point((x, 300))
        playing.wait()
        return mouse.steer(**options)

    assert [move(600), move(630), move(660), move(661)] == [None, None, (660, 300), (661, 300)]
    assert [move(661, overruled=True), move(690), move(720)] == [None, None, (720, 300)]
    playing.press("P")
    playing.choose("Resume")
    assert mouse.steer() is None


@pytest.mark.parametrize("link", [link for link in LISTED if MODES[link].original])
def test_an_original_gives_time_to_get_ready_at_the_start_and_at_a_restart(player, link):
    visitor = player(link)
    start(visitor)
    for _ in range(2):
        scene, steps = visitor.app.scene, []
        scene.play = steps.append
        visitor.wait(60)
        assert bool(steps) != scene.real_time
        visitor.wait(40)
        assert steps
        visitor.press("P")
        visitor.choose("Restart")


def test_the_end_comes_once_after_its_delay(playing):
    ends = []
    for _ in range(100):
        playing.app.scene.after(0.5, lambda: ends.append(playing.app.scene.simulation.state.y))
        playing.wait()
    assert ends == [pytest.approx(5 + 150, abs=5)]
