"""The window: its size, full screen and smoothing."""

import pytest

from tests.browser import runtime_probe
from tests.browser.runtime_probe import events, run
from tools import harness

# The build must see that the app can adapt to a new size.
ADAPTING = {
    "main.py": runtime_probe.APP["main.py"].replace("events = []", "events = []; get_size = 0")
}
SHOWN = "[canvas.clientWidth, canvas.clientHeight]"
SMOOTHING = "getComputedStyle(canvas).imageRendering"


@pytest.fixture
def probe(page, app_url):
    return page.open(app_url(ADAPTING))


def set_mode(page, size, flags="0"):
    return run(page, f"result = (screen := pygame.display.set_mode({size}, {flags})).size")


def test_a_resizable_window_follows_the_page(probe):
    assert set_mode(probe, (640, 480), "pygame.RESIZABLE") == [1280, 720]
    assert events(probe, "VIDEORESIZE", fields="size") == [["VIDEORESIZE", [1280, 720]]]
    probe.set_screen(harness.Screen(500, 600))
    assert events(probe, "VIDEORESIZE", fields="size") == [["VIDEORESIZE", [500, 600]]]
    sizes = "pygame.display.flip(); result = [screen.size, *pygame.display.get_desktop_sizes()]"
    assert run(probe, sizes) == [[500, 600], [500, 600]]
    assert probe.js(SHOWN) == [500, 600]
    # A game that answers with a size of its own has the last word.
    assert set_mode(probe, (500, 250), "pygame.RESIZABLE") == [500, 250]
    assert events(probe, "VIDEORESIZE", fields="size") == []
    assert not any("Warning" in line for line in probe.console)


def test_other_windows_keep_their_size(probe, new_page, app_url):
    assert set_mode(probe, (320, 240), "pygame.RESIZABLE | pygame.SCALED") == [320, 240]
    probe.set_screen(harness.Screen(500, 600))
    assert events(probe, "VIDEORESIZE", fields="") == []
    unaware = new_page().open(app_url(runtime_probe.APP))
    assert set_mode(unaware, (640, 480), "pygame.RESIZABLE") == [640, 480]


@pytest.mark.screen(harness.PHONE)
def test_a_phone_gives_the_room_that_was_asked_for_or_its_own_pixels(probe):
    assert set_mode(probe, (1280, 780), "pygame.RESIZABLE") == [1688, 780]
    assert probe.js(SHOWN) == [844, 390]
    assert set_mode(probe, (0, 0)) == [2532, 1170]
    set_mode(probe, (0, 0), "pygame.RESIZABLE")
    probe.set_screen(harness.PHONE_UPRIGHT)
    assert events(probe, "VIDEORESIZE", fields="size")[-1] == ["VIDEORESIZE", [1170, 2532]]


@pytest.mark.screen(harness.PHONE)
def test_a_window_object_can_ask_for_the_screens_own_pixels(probe):
    opening = """
        pygame.display.quit()
        pygame.display.init()
        own = pygame.Window(size=(300, 200), resizable=True, allow_high_dpi=True)
        surface = own.get_surface()
        pygame.event.pump()
        own.flip()
        result = surface.size
    """
    assert run(probe, opening) == [2532, 1170]


def test_full_screen_starts_with_a_gesture_and_keeps_the_surface(probe):
    state = "flag = bool(screen.get_flags() & pygame.FULLSCREEN)\n"
    state += "result = [pygame.display.is_fullscreen(), flag, screen.size]"
    set_mode(probe, (300, 200), "pygame.FULLSCREEN")
    probe.click(10, 10)
    probe.wait_for("document.fullscreenElement?.id == 'game'")
    assert run(probe, state) == [True, True, [300, 200]]
    assert run(probe, "result = pygame.display.toggle_fullscreen()") == 1
    probe.wait_for("!document.fullscreenElement")
    probe.advance(2)
    run(probe, "pygame.display.toggle_fullscreen()")
    probe.press("KeyA")
    probe.wait_for("!!document.fullscreenElement")
    probe.js("document.exitFullscreen()")  # as the player does with Esc
    probe.advance(2)
    assert run(probe, state) == [False, False, [300, 200]]


def test_enlarged_pixels_stay_crisp_unless_the_author_says_otherwise(probe):
    for size, wanted in (((640, 360), "pixelated"), ((800, 600), "auto"), ((64, 64), "pixelated")):
        set_mode(probe, size)
        assert probe.js(SMOOTHING) == wanted
    run(probe, "window.canvas.style.imageRendering = 'pixelated'")
    set_mode(probe, (800, 600))
    assert probe.js(SMOOTHING) == "pixelated"
