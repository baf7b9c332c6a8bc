"""Real key, mouse and touch events, as pygame reports them."""

import pygame
import pytest

from tests.browser import runtime_probe
from tests.browser.runtime_probe import events, run
from tools import harness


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
    probe.advance()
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


def test_a_standard_pad_has_the_desktops_hat_triggers_and_rumble(probe):
    probe.js("""(() => {
        const values = { 7: 1, 9: 1, 12: 1, 15: 1 }; // right trigger, Start, up, right
        const pad = {
          id: "Pad", connected: true, axes: [0, 0, 1, -1],
          buttons: [...Array(17).keys()].map((i) => ({ value: values[i] ?? 0, pressed: false })),
          vibrationActuator: { playEffect: async (kind, effect) => (window.effect ??= effect) },
        };
        navigator.getGamepads = () => [null, pad];
    })()""")
    probe.advance(2)
    run(probe, "stick = pygame.Joystick(0)")
    probe.advance(2)
    state = """result = [
        [round(stick.get_axis(axis)) for axis in range(stick.get_numaxes())],
        [button for button in range(stick.get_numbuttons()) if stick.get_button(button)],
        stick.get_hat(0), stick.rumble(1, 0, 100)]"""
    assert run(probe, state) == [[0, 0, -1, 1, -1, 1], [7], [1, 1], True]
    assert probe.js("[effect.strongMagnitude, effect.weakMagnitude]") == [1, 0]


def test_a_gamepad_press_wakes_the_sound_despite_a_silent_switch(page, app_url):
    page.preload("""
        navigator.audioSession = {};
        Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });
        const buttons = [{ value: 0, pressed: false }];
        window.pad = { id: "Pad", connected: true, axes: [], buttons };
        navigator.getGamepads = () => [pad];
        window.AudioContext = class extends AudioContext {
          constructor(options) { super(options); window.session = navigator.audioSession.type; }
        };
    """)
    page.open(app_url(runtime_probe.APP)).advance(2)
    assert page.js("window.session") is None
    page.js("(navigator.userActivation.hasBeenActive = true, pad.buttons[0].value = 1)")
    assert page.wait_for("window.session") == "playback"


def test_punctuation_and_dead_keys_follow_the_layout(probe):
    german = [("Slash", "-"), ("Semicolon", "ö"), ("Equal", "Dead"), ("KeyE", "é")]
    for code, key in [*german, ("Digit1", "&"), ("KeyW", "ц")]:  # then French, and Russian
        for kind in ("keyDown", "keyUp"):
            probe.cdp("Input.dispatchKeyEvent", type=kind, code=code, key=key)
    seen = events(probe, "KEYDOWN", "TEXTINPUT", fields="key text")
    assert [chr(key) for kind, key, _ in seen if kind == "KEYDOWN"] == [*"-ö=e1w"]
    assert [text for kind, _, text in seen if kind == "TEXTINPUT"] == [*"-öé&ц"]


def test_a_recentred_mouse_reports_only_its_own_steps(probe):
    recentre = "result = [pygame.mouse.get_rel(), pygame.mouse.get_pos()]\n"
    recentre += "pygame.mouse.set_pos(160, 100)"
    probe.mouse_move(20.5, 20.5)
    run(probe, recentre)
    for x in (25.5, 30.5):
        probe.mouse_move(x, 20.5)
        assert run(probe, recentre) == [[5, 0], [165, 100]]
    for x in (35.5, 40.5):  # Left alone, a cursor that can be seen is where it is seen.
        probe.mouse_move(x, 20.5)
        probe.advance(2)
    assert run(probe, "result = pygame.mouse.get_pos()") == [40, 20]


@pytest.mark.screen(harness.PHONE)
def test_mouse_look_follows_a_finger_and_captures_a_mouse(probe):
    probe.js("canvas.requestPointerLock = () => void (window.isLocked = true)")
    run(probe, "pygame.mouse.set_visible(False)")
    probe.touch_down(20.5, 20.5)
    run(probe, "pygame.mouse.set_pos(160, 100); pygame.mouse.get_rel()")
    probe.touch_move(60.5, 20.5)
    looked = run(probe, "result = [pygame.mouse.get_rel(), pygame.mouse.get_pos()]")
    assert looked == [[40, 0], [200, 100]]
    probe.touch_up()
    assert not probe.js("window.isLocked")
    probe.click(5, 5)
    assert probe.js("window.isLocked")


def test_the_raw_time_leaves_out_the_wait(probe):
    probe.hold()
    ticking = """
        clock = pygame.time.Clock()
        for _ in range(4):
            clock.tick(20)
            await asyncio.sleep(0)
        result = [clock.get_time(), clock.get_rawtime()]
    """
    whole, raw = run(probe, ticking)
    assert whole == pytest.approx(50, abs=2)
    assert raw < 5
