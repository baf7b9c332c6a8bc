from itertools import pairwise

import pygame
import pytest

from games.shell.draw.palette import SUN


def star(player):
    return player.app.scenes[0].simulation.state.y


@pytest.mark.parametrize("hz", [30, 60, 120, 144, 165])
def test_the_same_speed_at_any_display_rate(playing, hz):
    start = star(playing)
    playing.wait(hz, hz=hz)
    assert star(playing) - start == pytest.approx(300, abs=5.01)


def test_motion_is_smooth_between_steps(playing):
    playing.wait(30)
    heights = []
    for _ in range(12):
        playing.loop.frame(1 / 144)
        column = (playing.host.screen.get_at((640, y))[:3] for y in range(110, 400))
        heights.append(list(column).index(SUN))
    assert {after - before for before, after in pairwise(heights)} <= {2, 3}


def test_game_speed_slows_play(playing):
    playing.app.settings.speed = 50
    start = star(playing)
    playing.wait(60)
    assert star(playing) - start == pytest.approx(150, abs=5.01)


def test_a_stall_never_jumps(playing):
    start = star(playing)
    playing.loop.frame(30)
    assert star(playing) - start <= 35


@pytest.mark.parametrize("away", [pygame.WINDOWFOCUSLOST, pygame.WINDOWHIDDEN])
def test_going_away_pauses_silences_and_lets_go_of_keys(playing, away):
    playing.key_down("D")
    playing.wait()
    playing.send(away)
    playing.wait()
    frozen = star(playing)
    playing.wait(30)
    assert (playing.status, star(playing), playing.app.audio.asleep) == ("Paused", frozen, True)
    playing.press("RETURN")
    assert (playing.app.controls.stick().x, playing.app.audio.asleep) == (0, False)


def test_a_press_during_a_freeze_is_kept(playing):
    playing.app.scene.hold(0.1)
    start = star(playing)
    playing.press("P")
    assert (playing.status, star(playing)) == ("Catch the stars", start)
    playing.wait(7)
    assert playing.status == "Paused"
