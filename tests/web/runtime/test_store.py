"""The cache: what is kept, and how damage and interruptions are got over."""

import os
import shutil
from functools import partial
from pathlib import Path

import pytest
import wasmtime

from canvas_arcade import runtime
from canvas_arcade.places import cache_folder
from canvas_arcade.problems import BuildError
from canvas_arcade.runtime import sandbox, store
from recipe import build, objects, toolchain
from recipe.compiler import Compiler
from recipe.package import Code

DAMAGES = {
    "deleted": lambda file: file.unlink(),
    "emptied": lambda file: file.write_bytes(b""),
    "flipped": lambda file: file.write_bytes(file.read_bytes()[:-2] + b"\xff\xfe"),
}


@pytest.fixture(scope="module")
def good():
    return runtime.obtain().folder


@pytest.fixture(scope="module")
def zig():
    return toolchain.install(cache_folder() / "work")


@pytest.fixture
def builds(good, tmp_path, monkeypatch):
    """An empty cache, and a recipe that only copies. Each build is noted here."""

    def copy(work, out, progress):
        made.append(out)
        for file in filter(Path.is_file, good.iterdir()):
            shutil.copy(file, out)

    made = []
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(build, "build", copy)
    return made


@pytest.mark.parametrize("damage", DAMAGES.values(), ids=DAMAGES)
def test_damage_to_any_file_of_the_runtime_is_mended(builds, damage):
    folder = runtime.obtain().folder
    for count, file in enumerate(sorted(folder.iterdir()), start=1):
        assert (runtime.needs_compiling(), len(builds)) == (False, count)
        whole = file.read_bytes()
        damage(file)
        assert runtime.needs_compiling()
        runtime.obtain()
        assert file.read_bytes() == whole


def test_a_file_in_place_of_the_runtimes_folder_is_replaced(builds):
    shutil.rmtree(folder := runtime.obtain().folder)
    folder.write_text("not a folder")
    assert runtime.obtain().licences()


def test_a_new_runtime_clears_out_old_ones(builds, monkeypatch):
    old = runtime.obtain().folder
    monkeypatch.setattr(store, "cache_key", lambda: "next")
    recent = runtime.obtain().folder
    assert old.exists()
    os.utime(old, (0, 0))
    monkeypatch.setattr(store, "cache_key", lambda: "last")
    runtime.obtain()
    assert (old.exists(), recent.exists()) == (False, True)


def test_a_cache_that_cannot_be_written_is_a_plain_error(builds, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    with pytest.raises(BuildError, match="Could not build the runtime in"):
        runtime.obtain()


def test_the_key_follows_the_recipe_but_not_its_place(tmp_path, monkeypatch):
    key = runtime.cache_key()
    copy = partial(shutil.copytree, ignore=shutil.ignore_patterns("__pycache__"))
    copies = [copy(folder, tmp_path / str(n)) for n, folder in enumerate(store._INPUTS)]
    monkeypatch.setattr(store, "_INPUTS", copies)
    assert runtime.cache_key() == key
    (copies[0] / "patches/pygame/mine.patch").write_text("")
    assert runtime.cache_key() != key


@pytest.mark.parametrize("damage", DAMAGES.values(), ids=DAMAGES)
def test_damaged_machine_code_is_never_loaded(builds, damage):
    binary = bytes(wasmtime.wat2wasm('(module (func (export "f")))'))
    sandbox.load(binary)
    [file] = cache_folder().rglob("*.cwasm")
    whole = file.read_bytes()
    damage(file)
    assert [each.name for each in sandbox.load(binary)[1].exports] == ["f"]
    assert file.read_bytes() == whole


@pytest.fixture
def compile_all(zig, tmp_path):
    trees = {"mine": tmp_path / "a tree"}
    trees["mine"].mkdir()
    files = {"a.c": '#include "a.h"\nint a = A;', "a.h": "#define A 1", "b.c": "int b = 2;"}
    for name, text in files.items():
        (trees["mine"] / name).write_text(text)

    def compile_all():
        objects._digest_of.cache_clear()
        units = objects.units_of(Code(folder="{mine}", files="*.c", flags=""), trees)
        made = [objects.obtain(unit, trees, Compiler(zig, tmp_path)) for unit in units]
        return [(path.read_bytes(), path.stat().st_ino) for path in made]

    return compile_all


def test_a_change_recompiles_only_what_can_see_it(compile_all, tmp_path):
    before = compile_all()
    (tmp_path / "a tree/a.h").write_text("#define A 3")
    assert [old == new for old, new in zip(before, compile_all(), strict=True)] == [False, True]


@pytest.mark.parametrize("damage", DAMAGES.values(), ids=DAMAGES)
def test_a_damaged_object_or_record_is_made_again(compile_all, tmp_path, damage):
    whole = [data for data, _ in compile_all()]
    for file in list((tmp_path / "objects").iterdir()):
        damage(file)
        assert [data for data, _ in compile_all()] == whole
