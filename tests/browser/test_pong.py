"""Pong in real browsers, played with real keys and touches by watching the canvas."""

import json
import re

import pygame
import pytest

from tools import harness
from tools.balance.pong import think

PLAY_BUTTON = 970, 636
WHITE, RED = (255, 255, 255), (255, 0, 0)
TENNIS_BALL, LEFT_PADDLE = (226, 244, 92), (0x5C, 0xC4, 0xFF)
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


def open_pong(page, arcade_url, link, picks=None):
    save = json.dumps({"version": 1, "values": picks or {}})
    page.preload(FIND)
    page.preload(f"if (location.host) localStorage['canvas-arcade.save'] ??= {json.dumps(save)};")
    page.open(f"{arcade_url}#{link}", held=True)
    page.wait_status("Press Enter")


def play_pip(page, steer):
    """Follow the ball until the results, and return how often the left paddle sent it back."""
    page.wait_status("Player 1: 0, Pip: 0")
    xs, announced = [], False
    for _ in range(6000):
        status = page.status
        if "wins" in status:
            break
        announced |= "Match point" in status
        if ball := find(page, TENNIS_BALL, (0, 108, 1280, 592)):
            xs.append(ball[0])
        steer(ball[1] if ball else 404)
        page.advance(GLANCE)
    winner, most, least = re.match(r"(Player 1|Pip) wins! (\d+) to (\d+)", status).groups()
    assert int(most) >= max(3, int(least) + 2)
    assert announced
    saved = json.loads(page.js("localStorage['canvas-arcade.save']"))["values"]
    assert saved["pong.wins.pip\tplayer 1" if winner == "Pip" else "pong.wins.player 1\tpip"] == 1
    assert saved.get("pong.ladder", 0) == (winner != "Pip")
    return sum(a > b < c < 300 for a, b, c in zip(xs, xs[1:], xs[2:], strict=False))


def test_a_whole_match_by_keys(page, arcade_url):
    open_pong(page, arcade_url, "pong", {"choice.pong.ladder.score": "3"})
    page.press("Enter")
    held = set()

    def steer(y):
        paddle = find(page, LEFT_PADDLE, (60, 108, 50, 592))
        gap = y - paddle[1] if paddle else 0
        wanted = {"KeyS"} if gap > 35 else {"ArrowUp"} if gap < -35 else set()
        page.key_up(*held - wanted)
        page.key_down(*wanted - held)
        held.clear()
        held.update(wanted)

    assert play_pip(page, steer) > 0
    page.key_up(*held)
    page.advance(30)
    page.press("Enter")
    page.wait_status("Player 1: 0, (Pip|Moss): 0")


@pytest.mark.screen(harness.Screen(844, 390, touch=True))
def test_a_whole_match_by_touch(page, arcade_url):
    open_pong(page, arcade_url, "pong", {"choice.pong.ladder.score": "3"})
    page.tap(*PLAY_BUTTON)
    page.wait_status("Player 1: 0, Pip: 0")
    page.touch_down(200, 404)
    last = [404]

    def steer(y):
        if abs(y - last[0]) > 20:
            page.touch_move(200, y)
            last[0] = y

    assert play_pip(page, steer) > 0


@pytest.mark.browsers("chromium", "firefox")
def test_sudden_death(page, arcade_url):
    open_pong(page, arcade_url, "pong/sudden-death")
    page.press("Enter")
    page.wait_status("The first miss")
    page.key_down("KeyW", "ArrowDown")
    page.advance(45)
    assert page.pixel(640, 660) == pygame.Color("#7BACA4")
    assert page.pixel(215, 30) == page.pixel(1065, 650) == pygame.Color("white")
    assert page.pixel(215, 340) == page.pixel(1065, 340) == pygame.Color("#7BACA4")
    page.key_up("KeyW", "ArrowDown")
    page.wait_status("^(Left|Right) wins$")
    page.advance(30)
    page.press("Enter")
    page.wait_status("The first miss")


@pytest.mark.browsers("chromium", "firefox")
def test_scored(page, arcade_url):
    """The right paddle goes down to return the first ball, and the left one hides from it."""
    open_pong(page, arcade_url, "pong/scored")
    page.press("Enter")
    page.wait_status("Left 0, Right 0")
    page.key_down("KeyS", "ArrowDown")
    page.advance(39)
    page.key_up("ArrowDown")
    assert page.pixel(640, 400) == pygame.Color("white")
    assert page.pixel(400, 400) == pygame.Color("black")
    assert find(page, RED, (700, 350, 200, 250))
    page.key_up("KeyS")
    page.key_down("KeyW")
    page.wait_status("Left 0, Right 1")
    page.advance(2)
    assert find(page, RED, (270, 16, 50, 648))


@pytest.mark.screen(harness.PHONE)
def test_two_fingers_finish_a_classic(page, arcade_url):
    open_pong(page, arcade_url, "pong/scored", {"choice.pong.scored.score": "3"})
    page.tap(*PLAY_BUTTON)
    page.wait_status("Left 0, Right 0")
    page.touch_down(300, 150, finger=0)
    page.touch_down(1000, 400, finger=1)
    page.advance(60)
    assert find(page, WHITE, (130, 16, 24, 648))[1] == pytest.approx(150, abs=4)
    assert find(page, WHITE, (1127, 16, 24, 648))[1] == pytest.approx(400, abs=4)
    page.wait_status("(Left|Right) wins", frames=9000)


@pytest.mark.browsers("chromium", "firefox")
def test_the_browser_and_the_desktop_end_in_the_same_state(page, app_url):
    main = "from tools.balance.pong import think\nprint('digest', think())"
    files = {
        "games": harness.ROOT / "games",
        "tools/balance/pong.py": harness.ROOT / "tools/balance/pong.py",
    }
    page.open(app_url({"main.py": main, **files}), wait=False)
    assert page.wait_console("^digest ") == f"digest {think()}"
