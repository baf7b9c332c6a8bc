"""What an app downloads, and when."""

import json
import subprocess
import sys
import zlib

import pytest

from canvas_arcade import runtime
from canvas_arcade.problems import BuildError
from canvas_arcade.runtime.recipe.sources import SOURCES
from tools import harness

BARE = "import asyncio, pygame\n"


@pytest.fixture(scope="module")
def compiled():
    return runtime.obtain()


@pytest.fixture
def bundle(compiled, tmp_path_factory):
    def bundle(files, **options):
        folder = tmp_path_factory.mktemp("bundle")
        app = harness.write_app(folder / "app", files)
        made = compiled.bundle(app, folder / "out", **{"quick": True, **options})
        return {file.role: file.path.read_bytes() for file in made}

    return bundle


def listed(pack, when):
    return {path for path, *_ in json.loads(zlib.decompress(pack).partition(b"\n")[0])[when]}


def early_modules(made):
    paths = listed(made["library"], "early")
    return {path.removeprefix("/lib/python3.11/").removesuffix(".pyc") for path in paths}


def test_a_bare_app_pays_for_no_heavy_module(bundle):
    heavy = {"typing", "re/__init__", "inspect", "asyncio/tasks", "pygame/sprite", "ntpath"}
    made = bundle({"main.py": BARE})
    assert not heavy & early_modules(made)
    assert "/lib/python3.11/inspect.pyc" in listed(made["library"], "late")


@pytest.mark.parametrize(
    ("source", "module", "is_early"),
    [
        ("def f():\n    import fractions", "fractions", True),
        ("from xml.dom import minidom", "xml/dom/minidom", True),
        ("if TYPE_CHECKING:\n    import fractions", "fractions", False),
        ("if sys.platform == 'emscripten':\n    pass\nelse:\n    import csv", "csv", False),
        ("import helpers.used", "csv", True),
        ("import_module(f'{package}.used')", "csv", True),
        ("import helpers", "csv", False),
        ("asyncio.create_task(job())", "asyncio/tasks", True),
        ("from asyncio import run, sleep", "asyncio/tasks", False),
        ("from asyncio import gather", "asyncio/tasks", True),
        ("pygame.font.Font(None, 20)", "pygame/freesansbold.ttf", True),
        ("pygame.font.Font('own.ttf', 20)", "pygame/freesansbold.ttf", False),
    ],
)
def test_what_the_source_reaches_comes_early(bundle, source, module, is_early):
    files = {"helpers/used.py": "from . import inner", "helpers/inner.py": "import csv"}
    made = bundle({"main.py": f"{BARE}{source}\n", **files})
    assert (module in early_modules(made)) == is_early


def test_code_and_data_move_early_with_their_module_or_file_type(bundle):
    bare = bundle({"main.py": BARE})
    assert len(bundle({"main.py": BARE + "import unicodedata"})["wasm"]) > len(bare["wasm"]) + 5e5
    assert len(bundle({"main.py": BARE, "a.OGG": b""})["wasm"]) > len(bare["wasm"]) + 3e4


def test_another_process_makes_the_same_bytes(compiled, tmp_path):
    app = harness.write_app(tmp_path / "app", {"main.py": BARE + "x = 'a' in {'a', 'b', 'c'}"})
    made = compiled.bundle(app, tmp_path / "here")
    script = (
        "import sys, pathlib, canvas_arcade.runtime as r; "
        "r.obtain().bundle(*map(pathlib.Path, sys.argv[1:]))"
    )
    subprocess.run(
        [sys.executable, "-c", script, app, tmp_path / "there"], env=harness.ENVIRONMENT, check=True
    )
    for file in made:
        assert file.path.read_bytes() == (tmp_path / "there" / file.path.name).read_bytes()


def test_another_python_ships_source_instead_of_its_own_bytecode(bundle, monkeypatch):
    monkeypatch.setattr(sys.implementation, "cache_tag", "cpython-313")
    made = bundle({"main.py": BARE + "# for another Python"})
    assert listed(made["app"], "early") == {"/app/main.py"}


def test_an_app_without_main_is_refused(bundle):
    with pytest.raises(BuildError, match=r"no main\.py"):
        bundle({"game.py": BARE})


@pytest.mark.parametrize("name", ["numpy.linalg", "threading.Thread", "ssl", "pygame.midi"])
def test_what_cannot_work_comes_with_advice(compiled, name):
    assert compiled.unavailable(name)


@pytest.mark.parametrize("name", ["threading", "threading.Lock", "socket", "numpy_free", "os.path"])
def test_what_works_is_not_named(compiled, name):
    assert compiled.unavailable(name) is None


def test_the_licences_name_every_archive_and_say_how_to_rebuild(compiled):
    text = compiled.licences()
    for words in ("GNU LESSER", "FreeType Project", "PYTHON SOFTWARE", "musl", "Rebuilding"):
        assert words in text
    assert all(source.sha256 in text for source in SOURCES)
