"""What an app's code says of its window, and what in it cannot work."""

import pytest

from canvas_arcade import runtime
from canvas_arcade.app.reading import read_app
from canvas_arcade.places import ARCADE
from canvas_arcade.problems import BuildError


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"main.py": "x = 1\ndef f(:\n"}, r"main.py:2: SyntaxError.*\n +def f\(:"),
        ({"main.py": "import a.b", "a/b.py": "def f():\n    await x"}, "a/b.py:2: .*outside async"),
        ({"main.py": "x = 1".encode("utf-16")}, "main.py.*UTF-8"),
        ({"main.py": "x = " + "-" * 100_000 + "1"}, "main.py"),
        ({"main.py": "import a", "a.py": "\nimport scipy.ndimage"}, "a.py:2: scipy cannot"),
        ({"main.py": "from OpenGL.GL import *"}, "main.py:1: OpenGL cannot"),
        ({"main.py": "import tkinter\ntkinter.Label()"}, "main.py:1: .*tkinter"),
        ({"main.py": "from tkinter import *\nTk().mainloop()"}, "main.py:1: .*tkinter"),
        ({"main.py": "from pygame import midi"}, "main.py:1: .*midi"),
        ({"main.py": "import tiles"}, "main.py:1: tiles.*Add .* to a requirements.txt"),
        ({"main.py": "import Player", "player.py": ""}, "Player is spelled player"),
        ({"main.py": "import tests.a", "tests/a.py": ""}, "left out.*of tests.*include"),
        ({"main.py": "import a.gone", "a/b.py": ""}, "no module a.gone"),
    ],
)
def test_what_cannot_start_stops_the_build(read, files, message):
    with pytest.raises(BuildError, match=message):
        read(files)


@pytest.mark.parametrize(
    ("files", "warning"),
    [
        ({"main.py": "def f():\n    import scipy"}, "main.py:2: "),
        ({"main.py": "import os\nos.fork()\nos.fork()"}, "main.py:2: "),
        ({"main.py": "import socket\ntry: socket.socket()\nexcept: pass"}, "main.py:2: socket"),
        ({"main.py": "import pygame as p\np.display.set_mode(S, p.OPENGL)"}, "pygame.OPENGL"),
        ({"main.py": "def f(): import a", "a.py": "def f(:"}, "a.py:1: SyntaxError"),
        ({"main.py": "import tkinter as tk\ndef edit(): tk.Label()"}, "main.py:1: tkinter"),
        ({"main.py": "# /// script\n# dependencies = oops\n# ///"}, "header is passed over"),
        (
            {
                "main.py": "import importlib\nfor n in ['a.b']: importlib.import_module(n)",
                "a/b.py": "import scipy",
            },
            "a/b.py:1: ",
        ),
        ({"a.wma": "", "b.WMA": ""}, "a.wma: the runtime cannot read .wma files"),
        ({"main.py": "open('a/.env')", "a/.env": ""}, "let the game do without"),
        ({"main.py": "open('door.key')", "door.key": ""}, "left out of the site"),
    ],
)
def test_what_may_fail_later_is_a_warning(read, files, warning):
    [found] = read(files).warnings
    assert warning in str(found)


@pytest.mark.parametrize(
    "code",
    [
        "if sys.platform == 'emscripten': pass\nelse: import desktop",
        "if sys.platform not in ('emscripten', 'wasi'): import desktop",
        "if sys.platform.startswith('win') and x: import desktop",
        "if __import__('sys').platform != 'emscripten': import desktop",
        "import platform\nif platform.system() == 'Windows': import desktop",
        "WEB = sys.platform == 'emscripten'\nif not WEB: import desktop",
        "from config import WEB\nif not WEB: import desktop",
        "from config import *\nif not WEB: import desktop",
        "import config\nif config.WEB or x: pass\nelse: import desktop",
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING: import scipy",
        "try: import scipy\nexcept (OSError, ImportError): scipy = None",
        "try: import desktop\nexcept ImportError: pass",
        "import contextlib\nwith contextlib.suppress(ImportError): import scipy",
        "import config, threading\nlock = threading.Lock()",
        "import os.path, collections.abc, pygame.locals\nfrom pygame import Rect, mixer",
        "from __future__ import annotations",
        "import tkinter.ttk, multiprocessing\nfrom turtle import width",
        "import ctypes\nctypes.windll.user32.SetProcessDPIAware()",
        "from tkinter import *\nfrom tkinter import messagebox\nmessagebox.showinfo(Tk())",
        "import curses\ntry: import curses.panel\nexcept ImportError: pass",
        "while True: pygame.display.flip()",
    ],
)
def test_guarded_and_working_imports_pass(read, code):
    config = "import sys\nWEB = sys.platform == 'emscripten'\nif __name__ == '__main__': import nil"
    main = code if "__future__" in code else f"import sys\n{code}"
    assert (
        read(
            {"main.py": main, "desktop.py": "import scipy", "config.py": config, "x.py": "(:"}
        ).warnings
        == []
    )


@pytest.mark.parametrize("path", ["art/Cat.PNG", "art\\cat.png"])
def test_pygbags_runtime_needs_exact_file_names(make_app, path):
    app = make_app({"main.py": f"sleep({path!r}, 'art/cat.png')", "art/cat.png": ""})
    [found] = read_app(app, None, say=print).warnings
    assert "spelled 'art/cat.png'" in str(found)


def test_a_guard_is_judged_again_when_another_file_changes_it(read):
    main = "from config import WEB\nif not WEB: import scipy"
    assert not read({"main.py": main, "config.py": "import os\nWEB = os.name != 'nt'"}).warnings
    with pytest.raises(BuildError, match="scipy"):
        read({"main.py": main, "config.py": "import os\nWEB = os.name == 'nt'"})


def test_a_file_named_like_a_test_is_kept_if_imported(read):
    app = read({"main.py": "import test_level", "test_level.py": "", "test_rules.py": ""})
    assert set(app.files) == {"main.py", "test_level.py"}


def test_the_window_is_read_from_the_code(read):
    app = read(
        {
            "main.py": """
                import os
                import pygame as pg
                from config import *
                import config
                pg.display.set_mode((WIDTH, config.HEIGHT + 40), pg.SCALED)
                pg.display.set_caption(f"{fps}")
                pg.display.set_caption(TITLE)
                icon = pg.image.load(os.path.join(HERE, "art", "logo.png"))
                pg.display.set_icon(icon)
            """,
            "config.py": "TILE = 32\nWIDTH, HEIGHT = 20 * TILE, 10 * TILE\nTITLE = 'Moles'",
            "art/logo.png": "",
        }
    )
    assert (app.title, app.size, app.icon.name) == ("Moles", (640, 360), "logo.png")


def test_a_window_that_cannot_be_read_gets_plain_defaults(read):
    code = "import pygame\nA = B\nB = A\nC = [0] * 10**12\npygame.display.set_mode((A, C))"
    app = read({"main.py": code})
    assert (app.title, app.size, app.icon) == ("app", (1280, 720), None)


def test_settings_come_before_the_code(read):
    app = read({"canvas-arcade.toml": 'title = "Mine"\nsize = [10, 20]', "favicon.png": ""})
    assert (app.title, app.size, app.icon.name) == ("Mine", (10, 20), "favicon.png")


@pytest.mark.parametrize("on_cdn", [False, True])
def test_the_arcade_has_no_problem(on_cdn):
    assert read_app(ARCADE, None if on_cdn else runtime.obtain(), say=print).warnings == []
