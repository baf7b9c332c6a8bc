"""Projects as they are, and the edit loop of `canvas-arcade serve`."""

import signal

from tests.browser.commands import serving
from tests.browser.hosts import BLUE, GREEN, NOTE_DOWNLOADED, RED, shown, small_game
from tools import harness

BUILD_ERROR = "document.getElementById('build-error')?.textContent"


def wait_colour(page, colour):
    red, green, blue = colour
    pixel = "document.getElementById('canvas').getContext('2d').getImageData(0, 0, 1, 1).data"
    # The next build takes away whatever this one's page has not fetched.
    page.wait_for(f"window.hasDownloaded && `${{{pixel}}}` === '{red},{green},{blue},255'")
    assert shown(page) == colour


def test_a_project_plays_as_it_is(page, serve, tmp_path):
    """Built from a plain script, with its art and a library beside its folder."""
    script = """
        import sys, tkinter
        sys.path.append("../lib")
        import pygame, paints
        screen = pygame.display.set_mode((64, 36))
        while True:
            screen.fill(paints.read("../art/green.txt"))
            pygame.display.flip()
    """
    paints = "read = lambda path: [int(part) for part in open(path).read().split()]"
    files = {"code/my game.py": script, "lib/paints.py": paints, "art/green.txt": "0 200 0"}
    app = harness.write_app(tmp_path / "moles", files) / "code/my game.py"
    assert shown(page.open(serve(harness.build(app, tmp_path / "site")))) == GREEN


def test_a_package_plays_from_its_main_module(page, app_url):
    files = {"moles/__init__.py": "", "moles/__main__.py": "from . import game"}
    assert shown(page.open(app_url(files | {"moles/game.py": small_game()["main.py"]}))) == GREEN


def test_each_save_reloads_and_a_broken_one_is_shown(page, tmp_path):
    def save(files):
        """In one step, so that no build sees half of it."""
        (harness.write_app(tmp_path, files) / "main.py").replace(app / "main.py")

    page.allow("edit-loop")
    page.preload(NOTE_DOWNLOADED)
    app = harness.write_app(tmp_path / "app", {"main.py": "def first(:"})
    with serving([*harness.COMMAND, "serve", app], env=harness.ENVIRONMENT) as server:
        assert server.url.startswith("http://127.0.0.1:")
        page.open(server.url + "#level/2", wait=False)
        assert "def first(:" in page.wait_for(BUILD_ERROR)

        for colour in GREEN, BLUE:
            save(small_game(colour))
            wait_colour(page, colour)

        save({"main.py": "x = '<b>"})
        assert "x = '<b>" in page.wait_for(BUILD_ERROR)
        assert page.state == "error"
        assert server.read_until("x = '<b>")

        save(small_game(RED))
        wait_colour(page, RED)
        assert page.js("location.hash") == "#level/2"

        page.goto("about:blank")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait() == 0
        assert "Traceback" not in server.process.stdout.read()
