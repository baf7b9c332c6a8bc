"""What an app downloads, and when."""

import json
import zlib

import pytest

from canvas_arcade import runtime
from canvas_arcade.analysis.program import Start
from canvas_arcade.runtime import bundle as bundler
from recipe.build import SOURCES
from tools import harness

START = Start("main.py", "", ("",), "")
GAME = """
import pygame
pygame.init()
pygame.display.set_mode((8, 8))
{before}
pygame.display.flip()
pygame.time.wait(20)
{after}
"""


@pytest.fixture(scope="module")
def compiled():
    return runtime.obtain()


@pytest.fixture
def bundle(compiled, tmp_path):
    def bundle(before="", after="", files=(), **options):
        app = {"main.py": GAME.format(before=before, after=after).encode(), **dict(files)}
        return {file.role: file for file in compiled.bundle(app, START, tmp_path, **options)}

    return bundle


def roles(made):
    """Which download holds each file. The first pack's own have None."""
    index = json.loads(zlib.decompress(made["pack"].path.read_bytes()).partition(b"\n")[0])
    return {path: role for role, paths, *_ in index["parts"] for path in paths}


def test_the_first_frame_waits_only_for_what_is_opened_before_it(bundle):
    files = dict.fromkeys(("menu.txt", "tune.txt", "boss.txt"), b"text") | {"shop.py": b""}
    made = bundle("import csv; open('MENU.txt').read()", "open('tune.txt'); import decimal", files)
    places = roles(made)
    assert {path: places[path] for path in places if path.startswith("/app")} == {
        "/app/menu.txt": None,
        "/app/tune.txt": "soon-1",
        "/app/boss.txt": "files-1",
        "/app/main.py": "source-1",
        "/app/shop.py": "source-1",
    }
    modules = ("csv", "decimal", "typing", "inspect", "asyncio/tasks")
    assert [places[f"/lib/python3.13/{name}.pyc"] for name in modules] == [
        *(None, "soon-1", "library", "library", "library")
    ]
    assert {role for role, file in made.items() if not file.late} == {"pack", "script", "wasm"}


def test_code_and_its_tables_come_early_only_if_they_are_run(bundle):
    bare = bundle()["wasm"].path.stat().st_size
    assert bundle("'\\u732b'.encode('shift_jis')")["wasm"].path.stat().st_size > bare + 100_000
    assert bundle("never = lambda: '\\u732b'.encode('shift_jis')")["wasm"].path.stat().st_size < (
        bare + 10_000
    )


@pytest.mark.parametrize("before", ["while True: pass", "1 / 0", "pygame.event.wait()"])
def test_a_game_that_never_draws_still_builds(bundle, before):
    assert roles(bundle(before))["/bytecode/app/main.cpython-313.pyc"] is None


def test_a_large_game_is_cut_into_a_bounded_number_of_parts(bundle, monkeypatch):
    for name, value in ("SMALLEST_PART_BYTES", 100), ("MOST_PARTS", 10), ("FIRST_PACK_BYTES", 250):
        monkeypatch.setattr(bundler, name, value)
    made = bundle(
        "[open(f'{n}.png') for n in range(9)]", "", {f"{n}.png": bytes(100) for n in range(300)}
    )
    places = roles(made)
    assert [places[f"/app/{n}.png"] for n in (0, 1, 2, 8)] == [None, None, "early-1", "early-1"]
    assert not made["early-1"].late
    assert sum(role.startswith("files") for role in made) == 10


def test_a_quick_rebuild_leaves_unchanged_parts_alone(bundle, tmp_path_factory):
    music = tmp_path_factory.mktemp("app") / "music.ogg"
    music.write_bytes(b"old")

    def rebuild(line):
        made = bundle(line, files={"music.ogg": music}, quick=True)
        return {role: file.path.stat().st_mtime_ns for role, file in made.items()}, made

    (before, _), (after, _) = rebuild("a = 1"), rebuild("a = 2")
    assert {role for role in after if after[role] != before[role]} == {"pack", "source-1"}
    music.write_bytes(b"newer")
    assert rebuild("a = 2")[1]["files-1"].path.read_bytes() == b"newer"


def test_another_process_makes_the_same_bytes(tmp_path):
    main = GAME.format(before="import random; random.choice([*{'a', 'b'}])", after="")
    app = harness.write_app(tmp_path / "app", {"main.py": main})
    sites = [harness.build(app, tmp_path / name) for name in "ab"]
    assert sorted(p.name for p in sites[0].iterdir()) == sorted(p.name for p in sites[1].iterdir())


def test_the_syntax_is_the_runtimes_whatever_the_host(compiled):
    def compiles(source):
        return compiled.call(bundler.compiler.compile_module, source, "x", 0, False) is not None

    assert compiles(b'type Pair[T] = tuple[T, T]; f"{d["k"]}"')
    assert not compiles(b't"{a}"')


def test_the_licences_name_every_archive_and_say_how_to_rebuild(compiled):
    text = compiled.licences()
    for words in ("GNU LESSER", "FreeType Project", "PYTHON SOFTWARE", "musl", "Rebuilding"):
        assert words in text
    assert all(source.archive.sha256 in text for source in SOURCES)
