"""The harness itself, on a plain page: a check that cannot fail would hide every other fault."""

from datetime import UTC, datetime

import pytest

from tools import harness

pytestmark = pytest.mark.browsers

PAGE = """
<!doctype html>
<html data-state="loading"><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width">
<body style="margin: 0">
<canvas id="canvas" width="1280" height="720"
  style="margin-left: 40px; width: 640px; touch-action: none"></canvas>
<p id="status"></p>
<script>
  const events = [], times = [], canvas = document.getElementById("canvas");
  for (const type of ["keydown", "keyup"]) {
    addEventListener(type, (e) => e.isTrusted && events.push([type, e.code]));
  }
  for (const type of ["mousedown", "mouseup"]) {
    addEventListener(type, (e) => events.push([type, e.clientX, e.clientY]));
  }
  for (const type of ["touchstart", "touchmove", "touchend"]) {
    canvas.addEventListener(type, (e) => {
      e.preventDefault();
      events.push([type, ...[...e.touches].map((touch) => Math.round(touch.clientX)).sort()]);
    });
  }
  requestAnimationFrame(function frame(time) {
    times.push(time);
    canvas.getContext("2d").fillStyle = "#102030";
    canvas.getContext("2d").fillRect(100, 200, 1, 1);
    document.documentElement.dataset.state = "running";
    document.getElementById("status").textContent = `Frame ${times.length}`;
    requestAnimationFrame(frame);
  });
  console.log("loaded with", String(window.early));
</script>
"""


@pytest.fixture(scope="module")
def url(serve, tmp_path_factory):
    files = {"index.html": PAGE, "framed.html": '<link rel="icon" href="data:,"><iframe src=".">'}
    return serve(harness.write_app(tmp_path_factory.mktemp("plain"), files))


def test_input_arrives_and_pixels_come_back(page, url):
    page.preload("window.early = 7;")
    page.open(url)
    page.key_down("KeyW", "ArrowLeft")
    page.key_up("KeyW", "ArrowLeft")
    page.press("Enter", "Space")
    page.click(200, 100)
    assert page.js("events") == [
        *(["keydown", code] for code in ("KeyW", "ArrowLeft")),
        *(["keyup", code] for code in ("KeyW", "ArrowLeft")),
        *([kind, code] for code in ("Enter", "Space") for kind in ("keydown", "keyup")),
        ["mousedown", 140, 50],
        ["mouseup", 140, 50],
    ]
    assert page.pixel(100, 200) == (0x10, 0x20, 0x30, 255)
    assert page.screenshot().get_size() == (1280, 720)
    assert page.wait_console("loaded") == "loaded with 7"


def test_held_frames_run_exactly_and_the_clock_follows(page, url):
    page.open(url, held=True, date=datetime(2031, 5, 6, 12, tzinfo=UTC))
    assert page.status == "Frame 1"
    page.hz = 144
    page.advance(288)
    assert page.status == "Frame 289"
    assert page.js("times.at(-1) - times[0]") == pytest.approx(2000)
    assert page.js("new Date().toISOString()").startswith("2031-05-06T12:00:02")
    assert page.wait_status("Frame 5..") == "Frame 500"
    with pytest.raises(AssertionError, match="Frame 510"):
        page.wait_status("never", frames=10)
    page.release()
    page.wait_for("times.length > 512")
    assert page.js("times.every((time, i) => !i || time >= times[i - 1])")


def test_every_kind_of_fault_is_caught(page, url, serve, tmp_path):
    page.open(url)
    page.js("console.error('said')")
    page.js("void setTimeout(() => { throw new Error('thrown'); })")
    page.js("void Promise.reject(new Error('rejected'))")
    page.js("fetch('missing').then((response) => response.text())")
    page.js("alert('asked')")
    page.js(f"void fetch('{serve(tmp_path)}', {{ mode: 'no-cors' }})")
    kinds = ["said", "thrown", "rejected", "missing (404)", "dialog: asked", "another host"]
    harness.wait_until(lambda: all(kind in str(page.faults) for kind in kinds), "six faults")
    with pytest.raises(AssertionError, match="dialog: asked"):
        page.check()
    page.allow(".")


def test_a_frame_can_be_entered(page, url):
    page.goto(url + "framed.html")
    page.wait_console("loaded")
    page.enter_frame(0)
    page.wait_state("running")
    page.click(20, 20)
    page.press("KeyA")
    assert page.js("events.at(-1)") == ["keyup", "KeyA"]
    page.js("console.log('inside')")
    assert page.wait_console("inside") == "inside"


@pytest.mark.browsers("chromium", "firefox")
@pytest.mark.screen(harness.PHONE)
def test_a_tap_on_a_phone(page, url):
    page.open(url, held=True)
    assert page.js("[innerWidth, innerHeight, devicePixelRatio]") == [844, 390, 3]
    page.tap(200, 100)
    assert page.js("events") == [["touchstart", 140], ["touchend"]]


@pytest.mark.browsers("chromium")
@pytest.mark.screen(harness.PHONE)
def test_two_fingers(page, url):
    page.open(url, held=True)
    page.touch_down(200, 100)
    page.touch_down(600, 100, finger=1)
    page.touch_move(800, 100, finger=1)
    page.touch_up()
    page.touch_up(finger=1)
    assert page.js("events") == [
        ["touchstart", 140],
        ["touchstart", 140, 340],
        ["touchmove", 140, 440],
        ["touchend", 440],
        ["touchend"],
    ]
