"""Pong in real browsers, played with real keys and touches by watching the canvas."""

import re

import pygame
import pytest

from games.shell.draw.palette import LILAC, SKY, tint
from tests.browser.twin import play as play_beside_a_twin
from tests.browser.twin import shape, values_in
from tools import harness

UPRIGHT, SIDEWAYS = harness.Screen(390, 844, 2, touch=True), harness.Screen(844, 390, 2, touch=True)
WHITE, RED, TENNIS_BALL = (255, 255, 255), (255, 0, 0), (226, 244, 92)
GLANCE = 6
"""Frames between looks at the canvas."""
FIND = """
window.findColour = ([red, green, blue], [left, top, width, height]) => {
  const { data } = document.getElementById("canvas").getContext("2d")
    .getImageData(left, top, width, height);
  let count = 0, x = 0, y = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (Math.abs(data[at] - red) + Math.abs(data[at + 1] - green)
        + Math.abs(data[at + 2] - blue) < 30) {
      count += 1; x += at / 4 % width; y += Math.floor(at / 4 / width);
    }
  }
  return count > 20 ? [left + x / count, top + y / count] : null;
};
"""


def find(page, colour, area):
    """The middle of all that has this colour within `area`, or None."""
    return page.js(f"findColour({list(colour)}, {list(area)})")


def play(page, arcade_url, link, screen=harness.DESKTOP, picks=None):
    page.set_screen(screen)
    page.preload(FIND)
    twin = play_beside_a_twin(page, arcade_url, link, picks)
    page.wait_status(f"^{twin.status}")
    page.advance(32)
    return twin


def paddle_y(page, stage):
    found = find(page, SKY, stage.area(-560, 0, 60, 590))
    return stage.point(found)[1] if found else 0


def ball_at(page, stage):
    found = find(page, TENNIS_BALL, stage.field)
    return found and stage.point(found)


def test_a_whole_match_by_keys(page, arcade_url):
    twin = play(page, arcade_url, "pong", picks={"choice.pong.ladder.score": "3"})
    stage, held, xs = twin.app.scene.view.stage, set(), []
    while not any(a > b < c < -300 for a, b, c in zip(xs, xs[1:], xs[2:], strict=False)):
        assert "wins" not in page.status, "No ball was returned"
        x, y = ball_at(page, stage) or (0, 0)
        xs.append(x)
        gap = y - paddle_y(page, stage)
        wanted = {"KeyS"} if gap > 35 else {"ArrowUp"} if gap < -35 else set()
        page.key_up(*held - wanted)
        page.key_down(*wanted - held)
        held = wanted
        page.advance(GLANCE)
    page.key_up(*held)
    page.key_down("KeyW")
    status = page.wait_status("wins", frames=9000)
    page.key_up("KeyW")
    winner, most, least = re.search(r"(Player 1|Pip) wins! (\d+) to (\d+)", status).groups()
    assert int(most) >= max(3, int(least) + 2)
    saved = values_in(page)
    assert saved["pong.wins.pip\tplayer 1" if winner == "Pip" else "pong.wins.player 1\tpip"] == 1
    assert saved.get("pong.ladder", 0) == (winner != "Pip")
    page.advance(90)
    page.press("Enter")
    page.wait_status("Player 1: 0, (Pip|Moss): 0")


def test_one_thumb_steers_the_other_smashes_and_the_phone_is_turned(page, arcade_url):
    twin = play(page, arcade_url, "pong/drills", UPRIGHT, {"choice.pong.drills.drill": "Smash"})
    stage = twin.app.scene.view.stage
    page.touch_down(*stage.pad.center)
    for _ in range(300):
        if page.status == "Smash drill: 1":
            break
        ball = find(page, tint(LILAC, 0.7), stage.field)
        x, y = stage.point(ball) if ball else (0, 0)
        page.touch_move(stage.spot(0, y)[0], stage.pad.centery)
        if -535 < x < -470:
            page.touch_down(*stage.spot(0, 280), finger=1)
            page.advance(2)
            page.touch_up(finger=1)
        page.advance(4)
    assert page.status == "Smash drill: 1"
    page.touch_up()
    page.set_screen(SIDEWAYS)
    twin.turn(shape(page))
    stage = twin.app.scene.view.stage
    page.advance(150)
    page.touch_down(*stage.spot(-720, 0))
    page.touch_move(*stage.spot(-720, 200))
    page.advance(60)
    assert paddle_y(page, stage) == pytest.approx(200, abs=10)


@pytest.mark.browsers("chromium", "firefox")
def test_sudden_death(page, arcade_url):
    view = play(page, arcade_url, "pong/sudden-death").app.scene.view
    page.key_down("KeyW", "ArrowDown")
    page.advance(100)
    canvas = page.canvas()
    for x, y, colour in ((7, 5, "white"), (793, 595, "white"), (7, 300, "#7BACA4")):
        assert canvas.get_at(view.box(x, y, 0, 0).topleft) == pygame.Color(colour)
    page.key_up("KeyW", "ArrowDown")
    page.wait_status("^(Left|Right) wins$")
    page.advance(90)
    page.press("Enter")
    page.wait_status("The first miss")


@pytest.mark.parametrize("screen", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_two_fingers_finish_a_classic(page, arcade_url, screen):
    twin = play(page, arcade_url, "pong/scored", screen, {"choice.pong.scored.score": "3"})
    view, tuning = twin.app.scene.view, twin.app.scene.simulation.state.tuning
    for finger, (x, y) in enumerate(((-30, 90), (500, 300))):
        page.touch_down(*view.box(x, y, 0, 0).topleft, finger=finger)
    page.advance(130)
    assert find(page, RED, view.field)
    for x, y in zip(tuning.paddle_xs, (90, 300), strict=True):
        found = find(page, WHITE, view.box(x, 0, tuning.paddle_width, tuning.height))
        assert view.projection.point(found)[1] + 200 == pytest.approx(y, abs=3)
    page.wait_status("(Left|Right) wins", frames=9000)
