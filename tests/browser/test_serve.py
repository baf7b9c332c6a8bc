"""The edit loop of `canvas-arcade serve`."""

import signal

from tests.browser.commands import serving
from tests.browser.hosts import BLUE, GREEN, RED, shown, small_game
from tools import harness

BUILD_ERROR = "document.getElementById('build-error')?.textContent"


def wait_colour(page, colour):
    red, green, blue = colour
    pixel = "document.getElementById('canvas').getContext('2d').getImageData(0, 0, 1, 1).data"
    running = "document.documentElement.dataset.state === 'running'"
    page.wait_for(f"{running} && `${{{pixel}}}` === '{red},{green},{blue},255'")
    assert shown(page) == colour


def test_each_save_reloads_and_a_broken_one_is_shown(page, tmp_path):
    page.allow("edit-loop")
    app = harness.write_app(tmp_path / "app", {"main.py": "def first(:"})
    with serving([*harness.COMMAND, "serve", app], env=harness.ENVIRONMENT) as server:
        assert server.url.startswith("http://127.0.0.1:")
        page.open(server.url + "#level/2", wait=False)
        assert "def first(:" in page.wait_for(BUILD_ERROR)

        for colour in GREEN, BLUE:
            harness.write_app(app, small_game(colour))
            wait_colour(page, colour)

        harness.write_app(app, {"main.py": "import extra", "extra.py": "\nx = '<b>"})
        assert "extra.py:2: SyntaxError" in page.wait_for(BUILD_ERROR)
        assert page.state == "error"
        assert "extra.py:2" in server.read_until("extra.py")

        harness.write_app(app, small_game(RED))
        (app / "extra.py").unlink()
        wait_colour(page, RED)
        assert page.js("location.hash") == "#level/2"

        page.goto("about:blank")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait() == 0
        assert "Traceback" not in server.process.stdout.read()
