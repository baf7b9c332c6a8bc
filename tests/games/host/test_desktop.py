"""`python main.py` in a real window on a virtual display, worked by xdotool."""

import json
import os
import subprocess
import sys

import pygame
import pytest

from games.host.base import FILE, StorageError
from games.host.base import Window as Shape
from games.host.desktop import DesktopHost
from tools import harness
from tools.headless import Player


class Window:
    """The status line is the window's title."""

    def __init__(self, environment, link):
        self.environment = environment
        command = [sys.executable, harness.ROOT / "main.py", link]
        self.process = subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)
        self.wait_title("Canvas Arcade: ")
        self.xdotool("windowfocus", "--sync", self.id)

    @property
    def id(self):
        return self.xdotool("search", "--onlyvisible", "--pid", self.process.pid)

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(command, env=self.environment, capture_output=True, timeout=60)
        assert self.process.poll() is None, self.process.stderr.read()
        return done.stdout.decode().strip()

    def wait_title(self, words):
        harness.wait_until(lambda: words in self.xdotool("getwindowname", self.id), words)

    def click(self, x, y, *, until):
        """Again if need be, since a click is ignored while a screen is still coming in."""

        def attempt():
            self.xdotool("mousemove", "--window", self.id, x, y, "click", 1, "sleep", 0.6)
            return until in self.xdotool("getwindowname", self.id)

        harness.wait_until(attempt, until)


@pytest.fixture
def window(tmp_path):
    opened = []
    with harness.virtual_display() as display:
        settings = {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "XDG_DATA_HOME": str(tmp_path)}
        yield lambda link: opened.append(Window(os.environ | settings, link)) or opened[-1]
        for each in opened:
            each.process.terminate()
            assert "Traceback" not in each.process.communicate(timeout=60)[1]
            assert each.process.returncode == 0


def test_a_link_plays_to_an_ending(window):
    game = window("Pong/Sudden-Death")
    game.wait_title("Press Enter to play")
    game.xdotool("key", "Return", "keydown", "w", "keydown", "Up")
    game.wait_title(" wins")
    assert game.process.poll() is None


def test_the_mouse_is_exact_in_a_resized_window_and_a_typed_name_is_saved(window, tmp_path):
    game = window("")
    game.xdotool("windowsize", "--sync", game.id, 640, 600)
    twin = Player(window=Shape(640, 600))
    game.click(*twin.find("Settings"), until="Settings")
    twin.choose("Settings")
    game.click(*twin.find("Name 1"), until="what is your name")
    game.xdotool("type", "Mafp")
    game.xdotool("key", "BackSpace", "Return")
    game.wait_title("Settings")
    saved = json.loads((tmp_path / "canvas-arcade" / "save.json").read_text())
    assert saved == {"version": 1, "values": {"settings.name.0": "Maf"}}


@pytest.fixture
def storage(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return DesktopHost((64, 36), "test"), tmp_path / "canvas-arcade"


def test_a_failed_write_leaves_the_old_save_and_no_litter(storage, monkeypatch):
    host, folder = storage
    host.write("save", "old")

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="No space"):
        host.write("save", "new")
    assert (host.read("save"), [path.name for path in folder.iterdir()]) == ("old", ["save.json"])


def test_a_bom_is_dropped_and_broken_bytes_survive_being_kept_aside(storage):
    host, folder = storage
    assert host.read("save") is None
    (folder / "save.json").write_bytes(b"\xef\xbb\xbf{\xff")
    host.write("aside", host.read("save"))
    assert (folder / "aside.json").read_bytes() == b"{\xff"


def test_a_file_is_saved_beside_earlier_ones_and_read_when_it_is_dropped(storage, monkeypatch):
    host, folder = storage
    monkeypatch.setenv("HOME", str(folder.parent))
    assert host.export("progress.txt", "first") == f"Saved as {folder.parent}/progress.txt"
    assert host.export("progress.txt", "Zoë") == f"Saved as {folder.parent}/progress-2.txt"
    for name in ("progress.txt", "progress-2.txt", "missing.txt"):
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(folder.parent / name)))
    events = host.events() + host.events()
    assert [event.text for event in events if event.type == FILE] == ["first", "Zoë", ""]


def test_a_part_of_the_screen_is_shown_in_its_own_place_and_may_overhang():
    host, area = DesktopHost((64, 36), "test"), pygame.Rect(40, 20, 8, 8)
    host.resize((64, 36))
    host.present()
    host.screen.fill("white")
    host.present([area, area.move(0, -99), area.move(-44, -24)])
    host.rest()
    shown = pygame.mask.from_threshold(host._renderer.to_surface(), "white", (1, 1, 1))
    assert shown.get_bounding_rects() == [pygame.Rect(0, 0, 4, 4), area]
