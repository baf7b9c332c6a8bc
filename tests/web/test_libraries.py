"""Which optional libraries a site gets. tests/browser/test_libraries.py has them at work."""

import shutil

import pytest

from canvas_arcade import runtime
from canvas_arcade.runtime import store
from canvas_arcade.runtime.libraries import compiled, wording
from canvas_arcade.runtime.libraries.shelf import DEFAULT_FONT
from canvas_arcade.site.builder import extras_of

HANDLER = "import pymunk\npymunk.Space().add_collision_handler(1, 2)"
PYMUNK_6, PYMUNK_7 = ("cffi", "pymunk6"), ("cffi", "pymunk7")


@pytest.fixture(scope="module")
def built():
    return runtime.obtain()


@pytest.fixture
def extras(read, built):
    return lambda files: extras_of(read(files), built)


@pytest.mark.parametrize(
    ("files", "names"),
    [
        ({}, ()),
        ({"main.py": "# import numpy, 你好\nimport pygame\npygame.Font(None, 9)"}, ()),
        ({"main.py": "from pygame._sdl2 import controller"}, ()),
        ({"main.py": "", "requirements.txt": "numpy", "make_art.py": "import PIL"}, ()),
        ({"main.py": "import pygame\npygame.surfarray.array3d"}, ("numpy",)),
        ({"main.py": "try: import numpy\nexcept ImportError: pass"}, ("numpy",)),
        ({"main.py": "from PIL import Image"}, ("pillow",)),
        ({"main.py": "import pymunk"}, PYMUNK_7),
        ({"main.py": HANDLER}, PYMUNK_6),
        ({"main.py": HANDLER, "requirements.txt": "pymunk==5.7"}, PYMUNK_6),
        ({"main.py": HANDLER, "requirements.txt": "pymunk>=7"}, PYMUNK_7),
        ({"main.py": "import pymunk", "requirements.txt": "pymunk==6.4.0"}, PYMUNK_6),
        ({"main.py": "from pygame._sdl2.video import Texture"}, ("pygame_sdl2",)),
        ({"main.py": "from zoneinfo import ZoneInfo"}, ("tzdata",)),
        ({"a.MID": "", "b.xm": "", "c.ogg": "OggS vorbis"}, ("midi", "tracker")),
        ({"c.ogg": "OggS OpusHead"}, ("opus",)),
        ({"words.json": '["\\u0645"]'}, ("harfbuzz",)),
    ],
)
def test_a_site_gets_what_its_game_uses_and_no_more(extras, files, names):
    assert extras(files).names == names


def test_a_site_gets_the_families_that_its_game_names_and_their_licences(extras):
    found = extras({"main.py": "import pygame\npygame.font.SysFont('Courier New,x', 9)"})
    assert {path.split("/")[-1].split("-")[0] for path in found.files} == {
        "sans",
        "mono",
        "list.txt",
    }
    assert "SIL" in found.licences


def test_the_default_font_is_completed_only_if_it_lacks_a_character(extras):
    source = "import pygame\npygame.Font(None, 9).render('{}')"
    assert not extras({"main.py": source.format("café")}).files
    assert [*extras({"main.py": source.format("你好")}).files] == [DEFAULT_FONT]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("x = '# é' # ü", "é"),
        ('"""é\n\'"""; 变量 = "\\"ü"', "éü"),
        (r"'\u2665 \U0001F3AE \N{BLACK STAR} \N{NO SUCH} \ud83d\ude00 \ud83d'", "♥🎮★😀"),
    ],
)
def test_the_text_of_code_is_in_its_strings(source, text):
    assert wording.read(source.encode(), is_code=True).characters == {*map(ord, text)}


def test_a_damaged_library_is_compiled_again(built, tmp_path, monkeypatch):
    """In a copy of the runtime, since other tests read the cache meanwhile."""
    copy = shutil.copytree(built.folder, tmp_path / "copy", ignore=lambda *_: [compiled.FOLDER])
    monkeypatch.setattr(store, "_cached_folder", lambda: copy)
    whole, file = built.libraries.obtain("tzdata"), copy / compiled.FOLDER / "tzdata"
    whole.write(file)
    file.write_bytes(file.read_bytes()[:-9])
    assert runtime.obtain().libraries.obtain("tzdata") == whole == compiled.read(file)
