"""The shell in a real browser, around the sample game."""

import json
import re

import pygame
import pytest

from games.shell.draw.palette import CORAL, SUN
from games.shell.screens.transfer import FILE_NAME
from tests.browser import twin
from tests.browser.hosts import ITCH_PAGE
from tests.browser.twin import SAVE, values_in
from tests.games.shell.touring import drop, start
from tools import harness
from tools.headless import saved

UPRIGHT = harness.Screen(390, 844, ratio=3, touch=True)
ALT = 1
START, CROSS_DOWN = 9, 13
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
NOTE_GESTURES = """
window.calls = [];
const note = (name) => calls.push(`${name} in ${window.event?.type}`);
const focus = HTMLElement.prototype.focus;
HTMLInputElement.prototype.focus = function () { note("focus"); focus.call(this); };
document.execCommand = (name) => note(name) > 0;
navigator.canShare = () => true;
navigator.share = async ({ text }) => { note("share"); window.shared = text; throw Error("shut"); };
"""
COUNT_UPLOADS = """(() => {
window.uploads = [];
const context = canvas.getContext("2d"), put = context.putImageData;
context.putImageData = (...values) => { uploads.push(1); put.apply(context, values); };
})()"""
PICK_FILE = """(() => {
HTMLInputElement.prototype.click = function () {
  const picked = new DataTransfer();
  picked.items.add(new File([%s], "save.json"));
  this.files = picked.files;
};
})()"""


@pytest.fixture
def catch_url(app_url):
    main = (harness.ROOT / "main.py").read_text().partition("# ///\n")[2]
    fonts = (harness.ROOT / "canvas-arcade.toml").read_text().partition("[[fonts]]")
    return app_url(
        {
            "main.py": re.sub(r"GAMES = .*", 'GAMES = ("catch",)', main),
            "canvas-arcade.toml": "keys = []\n" + "".join(fonts[1:]),
            "catch": harness.ROOT / "tests/games/shell/catch",
            **{f"games/{name}": harness.ROOT / "games" / name for name in ("shell", "host")},
            "games/__init__.py": "",
        }
    )


@pytest.fixture
def catch(page, catch_url):
    def visit(link="", *, play=False, held=True):
        page.open(f"{catch_url}#{link}", held=held)
        if play:
            page.press("Enter")
            page.wait_status(PLAYING)
            page.advance(20)
        return page

    return visit


def choose(page, link, *steps):
    """A step that is no label is taken by the twin alone."""
    double = twin.twin(page, link, games=["tests.games.shell.catch"])
    for step in steps:
        if callable(step):
            step(double)
        else:
            twin.choose(page, double, step)


def basket(page):
    """Its left end."""
    canvas = page.canvas()
    return next(x for x in range(1280) if canvas.get_at((x, 660))[:3] == CORAL)


@pytest.mark.browsers
def test_keys_play_pause_and_finish_and_a_short_tap_counts(catch):
    page = catch("catch", play=True)
    first = basket(page)
    page.key_down("KeyD")
    page.key_up("KeyD")
    page.advance(4)
    assert basket(page) == first + 15
    page.press("Escape")
    page.wait_status("Paused")
    page.advance(30)
    page.press("Enter")
    page.key_down("ArrowLeft")
    page.wait_status("Dropped! Player 1 caught 0")
    assert values_in(page) == {"catch.best": 0}


def test_azerty_with_caps_lock_moves_by_place_and_shortcuts_stay_the_browsers(catch):
    page = catch("catch", play=True)
    page.js("addEventListener('keydown', (e) => setTimeout(() => seen.push(e.defaultPrevented)))")
    page.js("window.seen = []")
    first = basket(page)

    def press(code, key, modifiers=0):
        for kind in ("rawKeyDown", "keyUp"):
            page.cdp("Input.dispatchKeyEvent", type=kind, code=code, key=key, modifiers=modifiers)

    press("KeyA", "Q")
    page.key_down("AltLeft")
    press("KeyD", "d", ALT)
    page.key_up("AltLeft")
    page.advance(4)
    assert basket(page) == first - 15
    press("Tab", "Tab")
    page.wait_for("seen.length == 4")
    assert page.js("seen") == [True, False, False, False]


@pytest.mark.parametrize("hz", [30, 144])
def test_the_same_speed_at_any_display_rate(catch, hz):
    page = catch("catch", play=True)
    page.hz = hz
    first = basket(page)
    page.key_down("KeyD")
    page.advance(hz // 2)
    page.key_up("KeyD")
    page.advance(5)
    assert basket(page) - first == pytest.approx(450, abs=15)


@pytest.mark.parametrize(
    "screen", [harness.Screen(500, 900, ratio=1.5), harness.Screen(1200, 400, ratio=2)], ids=str
)
def test_the_canvas_fills_any_window_with_its_own_pixels(catch, screen):
    page = catch()
    page.set_screen(screen)
    page.advance(10)
    box = page.js("canvas.getBoundingClientRect().toJSON()")
    assert [box[side] for side in ("x", "y", "width", "height")] == [
        0,
        0,
        screen.width,
        screen.height,
    ]
    assert page.canvas().size == (screen.width * screen.ratio, screen.height * screen.ratio)
    choose(page, "", "Settings")
    assert page.status == "Settings"


@pytest.mark.screen(UPRIGHT)
def test_the_notch_is_left_clear(page, catch):
    page.cdp("Emulation.setSafeAreaInsetsOverride", insets={"top": 47, "bottom": 34})
    canvas = catch().canvas()
    rows = [y for y in range(canvas.height) if canvas.get_at((canvas.width // 2, y))[:3] == SUN]
    assert rows[0] == 3 * (47 + 8 + 44 + 10)


@pytest.mark.screen(UPRIGHT)
def test_touch_alone_names_a_player_plays_and_shares_inside_its_gestures(page, catch):
    page.preload(NOTE_GESTURES)
    catch("catch")
    choose(page, "catch", "Name")
    assert page.js("document.activeElement.tagName") == "INPUT"
    page.cdp("Input.insertText", text="<i>李明")
    choose(page, "catch", lambda double: double.choose("Name"), "OK", "Play")
    page.wait_status(PLAYING)
    page.touch_down(600, 400)
    page.advance(2)
    page.touch_move(400, 400)
    page.wait_status("Dropped! <i>李明 caught 0")
    page.touch_up()
    choose(page, "catch", start, drop, "Challenge")
    assert page.js("calls") == ["focus in touchend", "copy in touchend", "share in touchend"]
    assert page.js("document.querySelectorAll('i, input').length") == 0
    page.open(page.js("shared").rpartition(" ")[2], held=True)
    assert "A challenge. <i>李明: 0 stars. Tap Play." in page.status


def test_in_itchs_frame_a_challenge_is_copied_and_pasted(page, catch_url, serve, tmp_path):
    shop = serve(tmp_path)
    page.hosts.add(catch_url.split("/")[2])

    def visit(link):
        harness.write_app(tmp_path, {"index.html": ITCH_PAGE.format(game=f"{catch_url}#{link}")})
        page.enter_frame(None)
        page.open(f"{shop}?{link}", held=True, wait=False)
        page.enter_frame(0)
        page.wait_state("running")

    visit("catch")
    choose(page, "catch", "Play")
    page.wait_status(PLAYING)
    page.key_down("KeyA")
    page.wait_status("Dropped")
    page.key_up("KeyA")
    choose(page, "catch", start, drop, "Challenge")
    page.wait_status("Who is it from")
    page.advance(32)
    page.press("KeyM", "KeyO", "Enter")
    page.wait_status("[Cc]opied")
    visit("")
    choose(page, "", "Enter a code")
    page.wait_for("document.activeElement.tagName == 'INPUT'")
    page.key_down("ControlLeft")
    page.press("KeyV")
    page.key_up("ControlLeft")
    page.press("Enter")
    page.wait_status("A challenge. mo: 0 stars")


@pytest.mark.screen(UPRIGHT)
def test_two_thumbs_and_a_turn_in_mid_match(catch):
    page = catch("catch", play=True)

    def place():
        canvas = page.canvas()
        return (
            pygame.mask.from_threshold(canvas, CORAL, (1, 1, 1, 255)).centroid()[0] / canvas.width
        )

    page.touch_down(900, 2400, finger=1)
    page.touch_down(300, 100, finger=0)
    page.advance(2)
    page.touch_move(100, 100, finger=0)
    page.advance(10)
    page.touch_up(finger=1)
    page.touch_down(1000, 2000, finger=1)
    page.advance(4)
    page.touch_up(finger=0)
    page.touch_up(finger=1)
    assert place() < 0.38
    page.set_screen(harness.PHONE)
    page.advance(60)
    assert (page.canvas().size, page.status) == ((2532, 1170), PLAYING)
    before = place()
    page.touch_down(2400, 1100)
    page.advance(2)
    page.touch_move(2530, 1100)
    page.advance(70)
    assert place() > before + 0.05


@pytest.mark.browsers
def test_back_goes_one_screen_at_a_time_and_then_leaves(catch):
    page = catch()
    page.press("Enter")
    page.wait_status(PLAYING)
    for status, link in (("Paused", "#catch/solo"), ("Solo", "#catch/solo"), ("Choose a game", "")):
        page.js("history.back()")
        page.wait_for(f"document.getElementById('status').textContent.includes({status!r})")
        assert page.js("location.hash") == link
    page.js("history.go = (by) => { window.wentTo = history.state + by }, history.back()")
    assert page.wait_for("window.wentTo") == -1


def test_a_paused_game_puts_nothing_on_the_canvas(catch):
    page = catch("catch", play=True)
    page.js(COUNT_UPLOADS)
    page.press("Escape")
    page.advance(30)
    assert page.js("uploads.splice(0).length") > 0
    page.advance(30)
    assert page.js("uploads") == []


def test_progress_is_downloaded_as_a_file_and_comes_in_from_it(catch, tmp_path):
    page, file = catch(), tmp_path / FILE_NAME
    page.js(f"{SAVE} = {saved({'catch.best': 9})['save']!r}")
    page.cdp("Page.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    choose(page, "", "Settings", "Move progress", "Save file")
    harness.wait_until(lambda: file.exists() and file.stat().st_size, "the download")
    page.js("localStorage.clear()")
    catch().js(PICK_FILE % json.dumps(file.read_text()))
    choose(page, "", "Settings", "Move progress", "Open file")
    page.wait_for("document.getElementById('status').textContent.includes('brought in')")
    assert values_in(page) == {"catch.best": 9}


def test_a_gamepad_comes_and_goes(page, catch):
    page.preload(FAKE_PAD)
    catch()
    page.js("plug(true)")
    page.wait_status("Gamepad connected")
    for pressed in ("true", "false"):
        page.js(f"push(0, {pressed})")
        page.advance(2)
    page.wait_status(PLAYING)
    page.advance(20)
    first = basket(page)
    page.js("pads[0].axes[0] = 1, pads[0].timestamp++")
    page.advance(10)
    assert basket(page) > first + 100
    for button, status in ((START, "Paused"), (CROSS_DOWN, "Settings|Restart"), (START, PLAYING)):
        for pressed in ("true", "false"):
            page.js(f"push({button}, {pressed})")
            page.advance(2)
        page.wait_status(status, frames=5)
    page.js("plug(false)")
    page.wait_status("Paused")


def test_sound_starts_with_a_gesture_and_leaving_pauses_and_silences(page, catch):
    page.preload(LISTEN)
    catch("catch", held=False)
    page.advance(10)
    assert page.js("loudest") == []
    page.press("ArrowUp")
    page.wait_for("loudest.some((peak) => peak > 0.03)")
    page.hold()
    choose(page, "catch", "Play")
    page.wait_status(PLAYING)
    page.js("dispatchEvent(new FocusEvent('blur'))")
    page.wait_status("Paused")
    page.advance(10)
    page.js("loudest.length = 0")
    page.release()
    page.advance(30)
    assert not any(page.js("loudest"))


@pytest.mark.browsers
def test_settings_last_and_another_tabs_record_is_kept(catch):
    page = catch()
    other_tab = json.dumps({"version": 1, "values": {"catch.best": 9}})
    page.js(f"{SAVE} = {other_tab!r}")
    choose(page, "", "Settings", "Name 1")
    page.wait_for("document.activeElement.tagName == 'INPUT'")
    page.press("KeyM")
    page.click(640, 50)  # the title, which takes the focus from the field
    page.advance(2)
    page.press("KeyO", "Enter")
    assert values_in(page) == {"catch.best": 9, "settings.name.0": "mo"}
    catch("catch", play=True).key_down("KeyA")
    page.wait_status("mo caught 0")


def test_storage_that_throws_is_told_and_play_goes_on(page, catch):
    page.preload("Object.defineProperty(window, 'localStorage', { get() { throw Error('no'); } })")
    assert "can't be saved" in catch("catch").status
    page.press("Enter")
    page.key_down("KeyA")
    page.wait_status("Dropped")


def test_the_address_follows_the_screen_and_the_screen_the_address(catch):
    page = catch("<img src=x>")
    assert page.status == 'There is no game called "imgsrc=x". Choose a game'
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
    choose(catch(), "", "Settings")
    page.press(*["ArrowDown"] * 5)
    assert page.status == "Reduced motion: On"
    page.press("KeyF")
    page.wait_for("document.fullscreenElement !== null")
