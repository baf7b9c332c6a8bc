import pygame
import pytest

from games.shell.commands import ARROWS


def basket(player):
    return player.app.scenes[0].simulation.state.basket


@pytest.mark.parametrize("hz", [30, 60, 144])
def test_a_tap_shorter_than_a_frame_moves_exactly_one_step(playing, hz):
    playing.key_down("D")
    playing.key_up("D")
    playing.wait(10, hz=hz)
    assert basket(playing) == 640 + 15


def test_letting_go_of_one_of_two_opposite_keys_moves_the_other_way(playing):
    playing.key_down("A", "D")
    playing.wait(3)
    assert playing.app.controls.stick(0).x == 0
    playing.key_up("D")
    playing.wait()
    assert playing.app.controls.stick(0).x == -1


def test_presses_keep_their_order(playing):
    for name in ("UP", "LEFT", "UP", "W"):
        playing.key_down(name)
        playing.key_up(name)
    playing.wait()
    assert playing.app.controls.typed(*ARROWS) == [ARROWS.up, ARROWS.left, ARROWS.up]


def test_shortcuts_are_not_game_keys(playing):
    playing.send(pygame.KEYDOWN, scancode=pygame.KSCAN_P, key=0, mod=pygame.KMOD_LCTRL)
    playing.wait(2)
    assert playing.status == "Catch the stars"


def test_seats_have_their_own_keys_and_pads(playing):
    controls = playing.app.controls
    playing.key_down("W", "RIGHT")
    playing.pad("a", number=7)
    playing.pad(lean=(0, 1), number=9)
    playing.wait()
    assert controls.stick(0) == (0, -1, True, True)
    assert controls.stick(1) == (1, 1, False, False)


def test_a_resting_stick_does_not_drift(playing):
    playing.pad(lean=(0.15, -0.1))
    playing.wait(5)
    assert basket(playing) == 640


def test_pulling_out_a_pad_pauses_and_the_other_keeps_its_seat(playing):
    playing.pad(number=1)
    playing.pad("left", number=2)
    playing.wait()
    del playing.host.gamepads[1]
    playing.wait()
    assert playing.status == "Gamepad disconnected. Paused"
    assert [playing.app.controls.stick(seat).x for seat in (0, 1)] == [0, -1]


def test_a_lone_pad_can_move_to_the_other_seat(playing):
    playing.pad_press("back")
    playing.pad("right")
    playing.wait()
    assert [playing.app.controls.stick(seat).x for seat in (0, 1)] == [0, 1]


def test_touch_controls_show_only_for_touch_and_steer(playing):
    home = 160, 520
    plain = playing.look().get_at(home)
    playing.tap((900, 300))
    assert playing.look().get_at(home) != plain
    playing.finger(pygame.FINGERDOWN, (400, 400))
    playing.wait()
    playing.finger(pygame.FINGERMOTION, (300, 400))
    playing.wait(4)
    assert basket(playing) == pytest.approx(640 - 4 * 15)
