"""The page: loading, fitting the window, and every way of failing."""

import threading

import pytest

from tests.browser.hosts import GREEN, shown, small_game
from tools import harness
from tools.harness.hosts import CompressingHost

BOX = "document.getElementById('canvas').getBoundingClientRect().toJSON()"
PERCENT = "+document.getElementById('progress').getAttribute('aria-valuenow')"
FAST_SECONDS = "{const real = setInterval; window.setInterval = (run, ms) => real(run, ms / 10)}"


@pytest.fixture(scope="module")
def site(build_app):
    return build_app(small_game() | {"canvas-arcade.toml": "keys = []"})


@pytest.fixture(scope="module")
def url(site, serve):
    return serve(site)


@pytest.fixture
def mended():
    """Until this is set, the faulty host misbehaves."""
    event = threading.Event()
    yield event
    event.set()


@pytest.fixture
def faulty_url(site, serve, mended):
    """faulty_url(part, fault) hosts the site, with `fault` sending files whose name has `part`."""

    def faulty_url(part, fault):
        class Faulty(CompressingHost):
            def send_file(self, name, body):
                if part in name and not name.startswith(("late", "rare")) and not mended.is_set():
                    fault(self, name, body, mended)
                else:
                    super().send_file(name, body)

        return serve(site, handler=Faulty)

    return faulty_url


def missing(host, name, body, mended):
    host.send_error(404)


def unavailable(host, name, body, mended):
    host.send_error(503)


def refused(host, name, body, mended):
    host.close_connection = True


def cut_off(host, name, body, mended):
    host.send_body(name, body[: len(body) // 2], {"Content-Length": len(body)})


def shortened(host, name, body, mended):
    host.send_body(name, body[: len(body) // 2])


def corrupted(host, name, body, mended):
    host.send_body(name, body[:-9] + bytes([body[-9] ^ 1]) + body[-8:])


def login_page(host, name, body, mended):
    host.send_body("login.html", b"<h1>Log in to the Wi-Fi</h1>")


def stalled(host, name, body, mended):
    cut_off(host, name, body, mended)
    mended.wait()
    host.wfile.write(body[len(body) // 2 :])


def text_of(page, element):
    return page.js(f"document.getElementById('{element}').innerText")


@pytest.mark.browsers
def test_a_game_plays_under_its_own_name(page, url):
    page.open(url)
    assert (shown(page), page.js("document.title"), page.status) == (GREEN, "Moles", "")
    page.press("ArrowDown")
    page.wait_console("key down")


@pytest.mark.parametrize(
    "screen", [harness.PHONE, harness.PHONE_UPRIGHT, harness.Screen(2000, 500)], ids=str
)
def test_the_canvas_fills_any_window(new_page, url, screen):
    page = new_page(screen).open(url)
    width, height = page.js("[innerWidth, innerHeight]")
    scale, box = min(width / 640, height / 360), page.js(BOX)
    assert (box["width"], box["height"]) == pytest.approx((640 * scale, 360 * scale), abs=1)
    assert (box["left"] + box["right"], box["top"] + box["bottom"]) == pytest.approx(
        (width, height), abs=1
    )
    hint = page.js("document.getElementById('turn').getBoundingClientRect().toJSON()")
    assert (hint["top"] > box["bottom"]) == (screen == harness.PHONE_UPRIGHT)
    (page.tap if screen.touch else page.click)(480, 90)
    x, y = page.wait_console("^press").split()[1:]
    assert (int(x), int(y)) == pytest.approx((480, 90), abs=2)


@pytest.mark.screen(harness.PHONE_UPRIGHT)
def test_fingers_neither_scroll_nor_zoom_nor_select(page, url):
    page.open(url)
    for y in 180, -200:  # on the canvas, then above it
        page.touch_down(300, y)
        page.touch_down(340, y, finger=1)
        page.touch_move(50, y - 100)
        page.touch_move(600, y + 100, finger=1)
        page.touch_up()
        page.touch_up(finger=1)
    state = "[visualViewport.scale, visualViewport.pageTop, scrollY, `${getSelection()}`]"
    assert page.js(state) == [1, 0, 0, ""]


def test_an_input_over_the_canvas_keeps_its_keys(page, url):
    page.open(url)
    page.js("document.body.insertAdjacentHTML('beforeend', '<input style=position:fixed>')")
    page.click_element("input")
    page.press("KeyA", "Space", "KeyB", "ArrowLeft", "KeyC")
    assert page.js("document.activeElement.value") == "a cb"


def test_progress_is_true_and_every_download_starts_at_once(page, faulty_url, mended, site):
    page.preload("window.setInterval = () => 0")  # however long this takes, it is no stall
    page.open(faulty_url(".wasm", stalled), wait=False)
    page.wait_for(f"{PERCENT} > 40")
    page.wait_for("performance.getEntriesByType('resource').some((e) => e.name.includes('/first'))")
    assert (page.state, page.js(PERCENT) < 85) == ("loading", True)
    assert page.screenshot().get_at((5, 5)) == (0x15, 0x17, 0x1C)
    mended.set()
    page.wait_state("running")
    assert page.js(PERCENT) == 100


@pytest.mark.parametrize(
    ("part", "fault", "sentence"),
    [
        (".wasm", missing, "missing"),
        ("first.", unavailable, "could not send"),
        (".js", refused, "could not be downloaded"),
        (".wasm", cut_off, "cut off"),
        ("first.", shortened, "damaged"),
        (".js", login_page, "damaged"),
        ("first.", corrupted, "damaged"),
        (".wasm", stalled, "stalled"),
    ],
)
def test_a_bad_download_is_explained(page, faulty_url, mended, part, fault, sentence):
    page.allow("failed request", "console error")
    if fault is stalled:
        page.preload(FAST_SECONDS)
    page.open(faulty_url(part, fault), wait=False)
    page.wait_state("error")
    assert sentence in page.status
    assert text_of(page, "message") == page.status
    assert fault is stalled or part in text_of(page, "details")


@pytest.mark.browsers
def test_retry_gets_past_a_damaged_copy_in_the_cache(page, faulty_url, mended):
    page.allow("failed request", "console error")
    page.open(faulty_url(".wasm", corrupted), wait=False)
    page.wait_state("error")
    assert "damaged" in page.status
    mended.set()
    page.click_element("#retry")
    page.wait_state("running")
    assert shown(page) == GREEN


def test_retry_gets_past_a_damaged_late_file(page, site, serve, mended):
    class Faulty(CompressingHost):
        def send_file(self, name, body):
            spoilt = name.startswith("library") and not mended.is_set()
            super().send_file(name, bytes(len(body)) if spoilt else body)

    page.allow("console error")
    page.open(serve(site, handler=Faulty)).key_down("KeyL")
    page.wait_state("error")
    page.key_up("KeyL")
    mended.set()
    page.click_element("#retry")
    page.wait_state("running")
    page.press("KeyL")
    page.wait_console("^late")


@pytest.mark.browsers
def test_the_wrong_media_type_does_no_harm(page, site, serve):
    class Careless(CompressingHost):
        def guess_type(self, name):
            return "text/html" if name.endswith(".html") else "text/plain"

    page.allow("MIME type")  # the service worker is refused, and nothing else
    assert shown(page.open(serve(site, handler=Careless))) == GREEN


@pytest.mark.parametrize("old", ["WebAssembly.validate = () => false", "delete window.WebAssembly"])
def test_a_browser_without_simd_is_told(page, url, old):
    page.allow("failed request")
    page.preload(old)
    page.open(url, wait=False).wait_state("error")
    assert "cannot run" in page.status
    assert "SIMD" in text_of(page, "details")


def test_opening_from_disk_is_explained(page, site):
    page.allow("manifest")
    page.open((site / "index.html").as_uri(), wait=False).wait_state("error")
    assert "web server" in page.status


@pytest.mark.browsers
def test_an_exception_shows_its_traceback_as_text(page, url):
    page.allow("no lives")
    page.open(url).key_down("KeyE")
    page.wait_state("error")
    assert "ValueError: <b>no lives</b> left" in text_of(page, "details")
    assert "in on_key" in text_of(page, "details")
    page.key_up("KeyE")
    page.click_element("#retry")
    page.wait_state("running")


def test_a_game_that_ends_can_be_played_again(page, url):
    page.open(url).key_down("KeyQ")
    page.wait_for("!document.getElementById('again').hidden")
    assert (page.state, page.status) == ("running", "The game has ended.")
    page.click_element("#again")
    page.wait_for("document.getElementById('status').textContent === ''")


@pytest.mark.browsers
def test_a_single_file_plays_from_disk(page, single_file):
    page.open(single_file.as_uri())
    assert shown(page) == GREEN
    page.press("KeyL")
    page.wait_console(r"late \(0.0, 1.0, 1\)")
    assert page.requests == []


def test_half_a_single_file_is_explained(page, single_file, tmp_path):
    half = tmp_path / "half.html"
    half.write_bytes(single_file.read_bytes()[: single_file.stat().st_size // 2])
    page.open(half.as_uri(), wait=False).wait_state("error")
    assert "incomplete" in page.status


@pytest.fixture(scope="module")
def single_file(build_app):
    return build_app(small_game(), "--single-file") / "index.html"
