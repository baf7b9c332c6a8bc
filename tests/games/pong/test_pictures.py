"""Seeded scenes against their reference pictures, and what must hold on every screen."""

import pygame
import pytest

from games.pong.players.ladder import RUNGS
from games.pong.rules.state import LEFT, RIGHT
from games.pong.rules.tuning import Shot
from games.shell.draw.viewport import px
from games.shell.play import pause_area
from games.shell.steps import STEP
from tests.games.pong.court import begin, finish, seat_bots
from tools.headless import SIDEWAYS, UPRIGHT, WINDOWS, saved

LONG_NAMES = {"settings.name.0": "Maximilianne", "settings.name.1": "Bartholomews"}


@pytest.fixture(params=["upright", "sideways"])
def phone(request, player, reference):
    """Opens a link on a phone, whose `check(name)` compares its screen with a picture."""

    def open_at(link, values=None):
        window = WINDOWS[request.param]._replace(ratio=1)
        arcade = player(link, storage=saved(values or {}), window=window, touch=True)
        arcade.check = lambda name: reference(f"{name}-{request.param}", arcade.look())
        return arcade

    return open_at


def at_home(rung):
    return {"pong.ladder": 11, "choice.pong.ladder.rival": rung.name}


@pytest.mark.parametrize("rung", RUNGS[:6], ids=lambda rung: rung.name)
def test_a_rally_on_each_home_court(phone, rung):
    arcade = phone("pong", at_home(rung))
    state = seat_bots(begin(arcade))
    arcade.until(lambda: state.rally >= 4)
    arcade.wait(22)
    arcade.check(rung.rival.court.lower())


def test_the_ladder(phone):
    arcade = phone("pong", at_home(RUNGS[2]) | {"pong.ladder": 3, "pong.feat.pip.1": 1})
    arcade.wait(30)
    arcade.check("ladder")


def test_a_party_and_its_legend(phone):
    arcade = phone("pong/party", {"choice.pong.party.score": "21"})
    arcade.wait(30)
    arcade.check("legend")
    state = seat_bots(begin(arcade))
    arcade.until(lambda: len(state.balls) > 2 and state.bumpers)
    arcade.wait(24)
    arcade.check("party")


def test_a_drill(phone):
    arcade = phone("pong/drills")
    begin(arcade)
    arcade.wait(36)
    arcade.check("drill")


def test_a_daily(phone):
    arcade = phone("pong/daily/2027-01-03")
    begin(arcade)
    arcade.wait(62)
    arcade.check("daily")


def test_a_solo_challenge_with_its_ghost(phone):
    sender = phone("pong/solo", LONG_NAMES)
    state = seat_bots(begin(sender))
    sender.until(lambda: state.rally == 2)
    finish(sender, RIGHT)
    arcade = phone(sender.challenge())
    begin(arcade)
    arcade.wait(135)
    arcade.check("ghost")


def test_results_with_two_long_names(phone):
    arcade = phone("pong/versus", LONG_NAMES)
    begin(arcade)
    finish(arcade, LEFT)
    arcade.wait(130)
    arcade.check("results")


def test_a_loss_with_its_tip_and_offer_of_help(phone):
    arcade = phone("pong", at_home(RUNGS[3]) | {"pong.losses.inka": 1})
    begin(arcade)
    finish(arcade, RIGHT, Shot.CURVE)
    arcade.wait(30)
    arcade.check("loss")


@pytest.mark.parametrize("mode", ["sudden-death", "scored"])
def test_a_classic(phone, mode):
    arcade = phone(f"pong/{mode}")
    begin(arcade)
    arcade.wait(110)
    arcade.check(mode)


@pytest.mark.parametrize("window", WINDOWS.values(), ids=list(WINDOWS))
def test_the_court_is_all_in_sight_and_clear_of_the_score_and_the_pause_button(player, window):
    arcade = player("pong", window=window)
    stage, viewport = begin(arcade).view.stage, arcade.app.viewport
    assert viewport.safe.inflate(2, 2).contains(stage.field.unionall([stage.strip, stage.pad]))
    assert not stage.field.inflate(-2, -2).colliderect(pause_area(viewport))
    assert stage.pad.height >= px(44) * viewport.upright


@pytest.mark.parametrize("window", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize("mode", ["ladder", "sudden-death", "scored"])
def test_on_a_phone_the_field_takes_most_of_the_screen(player, mode, window):
    arcade = player(f"pong/{mode}", window=window)
    view, (width, height) = begin(arcade).view, arcade.app.viewport.size
    field = view.stage.field if mode == "ladder" else view.field
    assert field.width * field.height / (width * height) >= (0.55 if window is UPRIGHT else 0.4)


@pytest.mark.parametrize("rung", RUNGS[:6], ids=lambda rung: rung.name)
def test_a_frame_shows_only_what_moved_and_comes_out_as_a_whole_one_would(player, rung):
    picks = {"pong.ladder": 6, "choice.pong.party.court": f"{rung.name}'s {rung.rival.court}"}
    arcade = player("pong/party", storage=saved(picks), window=UPRIGHT._replace(ratio=1))
    match, host = begin(arcade), arcade.host
    seat_bots(match)
    shown, pixels, frames = host.screen.copy(), 0, 900
    for _ in range(frames):
        host.shown = []
        arcade.loop.frame(STEP)
        shown.blits([(host.screen, area, area) for area in host.shown])
        pixels += sum(area.width * area.height for area in host.shown)
    assert pixels < 0.2 * frames * shown.width * shown.height
    shown.blits([(host.screen, area, area) for area in match.animate(host.screen, 0)])
    whole = arcade.look()
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("window", [WINDOWS["laptop"], UPRIGHT], ids=["laptop", "upright"])
@pytest.mark.parametrize(
    ("link", "size", "ground", "ball"),
    [
        ("pong/sudden-death", (800, 600), (0x7B, 0xAC, 0xA4), (255, 255, 255)),
        ("pong/scored", (650, 400), (0, 0, 0), (255, 0, 0)),
    ],
)
def test_the_classics_keep_their_colours_and_proportions(player, window, link, size, ground, ball):
    arcade = player(link, window=window)
    scene = begin(arcade)
    arcade.wait(120)
    screen, state = arcade.look(), scene.simulation.before
    half = state.tuning.ball_size / 2

    def colour(x, y):
        return tuple(screen.get_at(scene.view.box(x, y, 0, 0).topleft))[:3]

    assert max(scene.view.field.size) / min(scene.view.field.size) == pytest.approx(
        size[0] / size[1], abs=0.005
    )
    assert colour(60, 20) == ground
    assert colour(state.x + half, state.y + half) == ball
    assert colour(state.x + 2, state.y + 2) == (ground if state.tuning.ball_is_round else ball)
    for x, y in zip(state.tuning.paddle_xs, state.paddles, strict=True):
        assert (colour(x + 7, y + 2), colour(x + 7, y - 2)) == ((255, 255, 255), ground)
