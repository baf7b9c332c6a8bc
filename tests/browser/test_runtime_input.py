"""Real key, mouse and touch events, as pygame reports them."""

import pygame
import pytest

from tests.browser import runtime_probe
from tests.browser.runtime_probe import events, run
from tools import harness


@pytest.fixture
def probe(page, app_url):
    page.open(app_url(runtime_probe.APP))
    return page


@pytest.mark.browsers
def test_keys_have_their_scancodes_and_text(probe):
    probe.press("KeyW", "ArrowLeft", "Space", "Digit0")
    assert events(probe, "KEYDOWN", fields="scancode key unicode") == [
        ["KEYDOWN", pygame.KSCAN_W, pygame.K_w, "w"],
        ["KEYDOWN", pygame.KSCAN_LEFT, pygame.K_LEFT, ""],
        ["KEYDOWN", pygame.KSCAN_SPACE, pygame.K_SPACE, " "],
        ["KEYDOWN", pygame.KSCAN_0, pygame.K_0, "0"],
    ]


def test_another_layout_changes_the_letter_but_not_the_scancode(probe):
    probe.cdp("Input.dispatchKeyEvent", type="keyDown", code="KeyW", key="z", text="z")
    assert events(probe, "KEYDOWN", fields="scancode key") == [
        ["KEYDOWN", pygame.KSCAN_W, pygame.K_z]
    ]
    held = "held = pygame.key.get_pressed(); result = [held[pygame.K_z], held[pygame.K_w]]"
    assert run(probe, held) == [True, False]


def test_the_browser_keeps_its_own_keys_and_those_aimed_at_a_control(probe):
    def prevented(code, target="document.body", **options):
        settings = {"code": code, "key": code, "bubbles": 1, "cancelable": 1, **options}
        return probe.js(f"!{target}.dispatchEvent(new KeyboardEvent('keydown', {settings}))")

    field = "document.body.appendChild(document.createElement('input'))"
    assert all(map(prevented, ["Space", "ArrowDown", "Slash", "Backspace"]))
    assert not any(map(prevented, ["Tab", "F5", "F12"]))
    assert not any(prevented("KeyR", **{key: 1}) for key in ("ctrlKey", "altKey", "metaKey"))
    assert not prevented("KeyQ", field)
    assert ["KEYDOWN", pygame.K_q] in events(probe, "KEYDOWN", fields="key")


def test_losing_focus_releases_the_keys(probe):
    probe.key_down("KeyA")
    probe.js("window.dispatchEvent(new Event('blur'))")
    kinds = events(probe, "KEYUP", "WINDOWFOCUSLOST", fields="")
    assert kinds == [["KEYUP"], ["WINDOWFOCUSLOST"]]


def test_a_hidden_page_gets_one_frame_to_hear_of_it(probe):
    probe.hold()
    probe.js("""(() => {
        window.job = "result = pygame.WINDOWHIDDEN in [event.type for event in events]";
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    })()""")
    assert probe.js("startRuntime.atRest().then(() => window.answer)") == "[true]"


@pytest.mark.browsers("chromium", "firefox")
@pytest.mark.screen(harness.Screen(1000, 700, ratio=2))
def test_the_mouse_is_exact_on_a_scaled_canvas(probe):
    probe.click(0.5, 0.5)
    probe.click(319.5, 199.5, button=2)
    assert events(probe, "MOUSEBUTTONDOWN", fields="pos button touch") == [
        ["MOUSEBUTTONDOWN", [0, 0], 1, False],
        ["MOUSEBUTTONDOWN", [319, 199], 3, False],
    ]
    probe.wheel(100, 100, 200)
    assert events(probe, "MOUSEWHEEL", fields="y")[0][1] < 0
    assert probe.js("[canvas.width, canvas.height]") == [320, 200]


@pytest.mark.screen(harness.PHONE)
def test_the_bars_beside_the_canvas_count_as_its_edge(probe):
    probe.tap(-20, 100.5)
    probe.click(340, 100.5)
    assert events(probe, "MOUSEBUTTONDOWN", fields="pos") == [
        ["MOUSEBUTTONDOWN", [0, 100]],
        ["MOUSEBUTTONDOWN", [319, 100]],
    ]


@pytest.mark.screen(harness.PHONE)
def test_each_finger_is_reported_and_the_first_is_also_a_mouse(probe):
    probe.touch_down(80, 50)
    probe.touch_down(240, 150, finger=1)
    probe.touch_up()
    probe.touch_up(finger=1)
    seen = events(probe, "FINGERDOWN", "FINGERUP", "MOUSEBUTTONDOWN", fields="x touch")
    assert [touch for kind, _, touch in seen if kind == "MOUSEBUTTONDOWN"] == [True]
    for wanted in ("FINGERDOWN", "FINGERUP"):
        places = sorted(x for kind, x, _ in seen if kind == wanted)
        assert places == pytest.approx([0.25, 0.75], abs=0.01)


def test_a_gamepad_can_be_plugged_in_and_out(probe):
    def announce(kind):
        probe.js(f"window.dispatchEvent(Object.assign(new Event('{kind}'), {{gamepad: pad}}))")

    probe.js("""(() => {
        window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
                       axes: [0, 0], buttons: [{ pressed: false, value: 0 }] };
        navigator.getGamepads = () => [pad];
    })()""")
    announce("gamepadconnected")
    assert run(probe, "stick = pygame.Joystick(0); result = stick.get_name()") == "Pad"
    probe.js("(pad.timestamp++, pad.axes[0] = -1, pad.buttons[0] = { pressed: true, value: 1 })")
    probe.advance(2)
    assert run(probe, "result = [round(stick.get_axis(0)), stick.get_button(0)]") == [-1, 1]
    probe.js("navigator.getGamepads = () => [null]")
    announce("gamepaddisconnected")
    kinds = events(probe, "JOYDEVICEADDED", "JOYDEVICEREMOVED", fields="")
    assert kinds == [["JOYDEVICEADDED"], ["JOYDEVICEREMOVED"]]
