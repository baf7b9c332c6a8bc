"""The shell in a real browser, around the sample game."""

import json
import re

import pytest

from games.shell.draw.palette import CORAL
from tools import harness

SAVE = "canvas-arcade.save"
SETTINGS, NAME_ROW, PLAY = (1206, 57), (640, 530), (970, 636)
ALT = 1
PLAYING = "Catch the stars"
FAKE_PAD = """
window.pads = [null];
navigator.getGamepads = () => window.pads;
window.plug = (on) => {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const pad = window.pads[0] ?? { id: "Pad", index: 0, mapping: "standard", timestamp: 1, buttons };
  Object.assign(pad, { axes: [0, 0, 0, 0], connected: on });
  window.pads[0] = on ? pad : null;
  const event = new Event(on ? "gamepadconnected" : "gamepaddisconnected");
  dispatchEvent(Object.assign(event, { gamepad: pad }));
};
window.push = (button, pressed) => {
  window.pads[0].buttons[button] = { pressed, value: +pressed };
  window.pads[0].timestamp++;
};
"""
LISTEN = """
window.loudest = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  window.loudest.push(Math.max(...this.buffer.getChannelData(0).map(Math.abs)));
  return start.apply(this, when);
};
"""


@pytest.fixture
def catch(page, app_url):
    main = (harness.ROOT / "main.py").read_text().partition("# ///\n")[2]
    fonts = (harness.ROOT / "canvas-arcade.toml").read_text().partition("[[fonts]]")
    url = app_url(
        {
            "main.py": re.sub(r"GAMES = .*", 'GAMES = ("catch",)', main),
            "canvas-arcade.toml": "".join(fonts[1:]),
            "catch": harness.ROOT / "tests/games/shell/catch",
            **{f"games/{name}": harness.ROOT / "games" / name for name in ("shell", "host")},
            "games/__init__.py": "",
        }
    )

    def visit(link="", *, play=False, held=True):
        page.open(f"{url}#{link}", held=held)
        if play:
            page.press("Enter")
            page.wait_status(PLAYING)
            page.advance(20)
        return page

    return visit


def basket(page):
    """Its left end."""
    canvas = page.canvas()
    return next(x for x in range(1280) if canvas.get_at((x, 660))[:3] == CORAL)


def saved(page):
    return json.loads(page.js(f"localStorage['{SAVE}']"))["values"]


@pytest.mark.browsers
def test_keys_play_pause_and_finish_and_a_short_tap_counts(catch):
    page = catch("catch", play=True)
    start = basket(page)
    page.key_down("KeyD")
    page.key_up("KeyD")
    page.advance(4)
    assert basket(page) == start + 15
    page.press("Escape")
    page.wait_status("Paused")
    page.press("Enter")
    page.key_down("ArrowLeft")
    page.wait_status("Dropped! Player 1 caught 0")
    assert saved(page) == {"catch.best": 0}


def test_azerty_with_caps_lock_moves_by_place_and_shortcuts_stay_the_browsers(catch):
    page = catch("catch", play=True)
    page.js("addEventListener('keydown', (e) => setTimeout(() => seen.push(e.defaultPrevented)))")
    page.js("window.seen = []")
    start = basket(page)

    def press(code, key, modifiers=0):
        for kind in ("rawKeyDown", "keyUp"):
            page.cdp("Input.dispatchKeyEvent", type=kind, code=code, key=key, modifiers=modifiers)

    press("KeyA", "Q")
    page.key_down("AltLeft")
    press("KeyD", "d", ALT)
    page.key_up("AltLeft")
    page.advance(4)
    assert basket(page) == start - 15
    press("Tab", "Tab")
    page.wait_for("seen.length == 4")
    assert page.js("seen") == [True, False, False, False]


@pytest.mark.parametrize("hz", [30, 144])
def test_the_same_speed_at_any_display_rate(catch, hz):
    page = catch("catch", play=True)
    page.hz = hz
    start = basket(page)
    page.key_down("KeyD")
    page.advance(hz // 2)
    page.key_up("KeyD")
    page.advance(5)
    assert basket(page) - start == pytest.approx(450, abs=15)


@pytest.mark.parametrize(
    "screen", [harness.Screen(500, 900, ratio=1.5), harness.Screen(1700, 600, ratio=2)], ids=str
)
def test_the_mouse_is_exact_in_any_letterbox(catch, screen):
    page = catch()
    page.set_screen(screen)
    page.click(1249, 57)
    assert page.status == "Choose a game"
    page.click(1241, 57)
    assert page.status == "Settings"


@pytest.mark.screen(harness.PHONE)
def test_touch_alone_names_a_player_and_plays(catch):
    page = catch("catch")
    page.tap(970, 400)
    page.wait_for("document.activeElement.tagName == 'INPUT'")
    page.cdp("Input.insertText", text="<i>Zoë")
    page.tap(430, 236)
    page.wait_status("Press Enter")
    page.tap(*PLAY)
    page.wait_status(PLAYING)
    page.touch_down(600, 400)
    page.advance(2)
    page.touch_move(400, 400)
    page.wait_status("Dropped! <i>Zoë caught 0")
    assert page.js("document.querySelectorAll('i, input').length") == 0


def test_a_gamepad_comes_and_goes(page, catch):
    page.preload(FAKE_PAD)
    catch()
    page.js("plug(true)")
    page.wait_status("Gamepad connected")
    for expected in ("Press Enter", PLAYING):
        for pressed in ("true", "false"):
            page.js(f"push(0, {pressed})")
            page.advance(2)
        page.wait_status(expected)
    page.advance(20)
    start = basket(page)
    page.js("pads[0].axes[0] = 1, pads[0].timestamp++")
    page.advance(10)
    assert basket(page) > start + 100
    page.js("plug(false)")
    page.wait_status("Paused")


def test_sound_starts_with_a_gesture_and_leaving_pauses_and_silences(page, catch):
    page.preload(LISTEN)
    catch("catch", held=False)
    page.advance(10)
    assert page.js("loudest") == []
    page.press("ArrowUp")
    page.wait_for("loudest.some((peak) => peak > 0.03)")
    page.click(*PLAY)
    page.wait_status(PLAYING)
    page.js("dispatchEvent(new FocusEvent('blur'))")
    page.wait_status("Paused|Dropped")
    page.advance(10)
    assert page.js("Math.max(...loudest.splice(0))") < 1
    page.advance(30)
    assert not any(page.js("loudest"))


@pytest.mark.browsers
def test_settings_last_and_another_tabs_record_is_kept(catch):
    page = catch()
    other_tab = json.dumps({"version": 1, "values": {"catch.best": 9}})
    page.js(f"localStorage['{SAVE}'] = {other_tab!r}")
    page.click(*SETTINGS)
    page.click(*NAME_ROW)
    page.wait_for("document.activeElement.tagName == 'INPUT'")
    page.press("KeyM", "KeyO", "Enter")
    assert saved(page) == {"catch.best": 9, "settings.name.0": "mo"}
    catch("catch", play=True).key_down("KeyA")
    page.wait_status("mo caught 0")


def test_storage_that_throws_is_told_and_play_goes_on(page, catch):
    page.preload("Object.defineProperty(window, 'localStorage', { get() { throw Error('no'); } })")
    assert "can't be saved" in catch("catch").status
    page.press("Enter")
    page.key_down("KeyA")
    page.wait_status("Dropped")


def test_a_damaged_save_is_kept_aside(catch):
    page = catch()
    page.js(f"localStorage['{SAVE}'] = '{{oops'")
    assert "damaged" in catch().status
    assert "{oops" in page.js("Object.values(localStorage)")


def test_the_address_follows_the_screen_and_the_screen_the_address(catch):
    page = catch("<img src=x>")
    assert page.status == 'There is no game called "imgsrc=x".'
    page.js("location.hash = 'CATCH'")
    page.wait_status("Catch: Solo")
    assert page.js("location.hash") == "#catch/solo"
    page.press("Escape")
    page.wait_status("Choose a game")
    assert page.js("location.hash") == ""


def test_fullscreen_and_reduced_motion(page, catch):
    page.cdp(
        "Emulation.setEmulatedMedia",
        features=[{"name": "prefers-reduced-motion", "value": "reduce"}],
    )
    catch().click(*SETTINGS)
    page.press(*["ArrowDown"] * 5)
    assert page.status == "Reduced motion: On"
    page.press("KeyF")
    page.wait_for("document.fullscreenElement !== null")
