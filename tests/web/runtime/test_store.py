"""The cache: what is kept, what is refused, and carrying on after an interruption."""

import shutil

import pytest

from canvas_arcade import runtime
from canvas_arcade.problems import BuildError
from canvas_arcade.runtime import store
from canvas_arcade.runtime.recipe import objects, sources, tools
from canvas_arcade.runtime.recipe.libraries import Library


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(store, "missing_tools", list)


def test_an_interrupted_build_leaves_nothing_and_the_next_is_kept(monkeypatch):
    def build(work, out, progress):
        (out / f"try {len(tries)}").touch()
        tries.append(out)
        if len(tries) == 1:
            raise KeyboardInterrupt

    tries = []
    monkeypatch.setattr(store, "build", build)
    with pytest.raises(KeyboardInterrupt):
        runtime.obtain()
    assert runtime.availability() is runtime.Availability.COMPILABLE
    assert [path.name for path in runtime.obtain().folder.iterdir()] == ["try 1"]
    assert runtime.availability() is runtime.Availability.CACHED
    runtime.obtain()
    assert len(tries) == 2


def test_a_machine_without_the_tools_is_told_which(monkeypatch):
    monkeypatch.setattr(store, "missing_tools", lambda: ["emcc"])
    with pytest.raises(BuildError, match="without emcc"):
        runtime.obtain()


def test_a_cache_that_cannot_be_written_is_a_plain_error(tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    with pytest.raises(BuildError, match="in its cache"):
        runtime.obtain()


def test_the_key_follows_the_recipe_but_not_its_place(tmp_path, monkeypatch):
    key = runtime.cache_key()
    copy = shutil.copytree(tools.RECIPE.parent, tmp_path / "copy")
    monkeypatch.setattr(store, "RECIPE", copy / "recipe")
    assert runtime.cache_key() == key
    (copy / "recipe/patches/pygame/mine.patch").write_text("")
    assert runtime.cache_key() != key


def test_a_download_with_another_hash_is_refused(tmp_path, monkeypatch):
    def tampered(folder):
        (folder / sources.PYGAME.archive).write_bytes(b"something else")

    monkeypatch.setattr(sources, "_download_pygame", tampered)
    with pytest.raises(BuildError, match=sources.PYGAME.sha256):
        sources.download((sources.PYGAME,), tmp_path / "downloads")
    assert not any((tmp_path / "downloads").iterdir())


def test_a_change_recompiles_only_what_can_see_it(tmp_path, monkeypatch):
    def outputs():
        return {unit.file: unit.output for unit in objects.plan(tmp_path, tmp_path / "objects")}

    def changed_by(name):
        before = outputs()
        (tmp_path / "glue" / name).write_text("changed")
        return {file for file, output in outputs().items() if output != before[file]}

    (tmp_path / "glue").mkdir()
    for name in ("a.c", "b.c", "host.h"):
        (tmp_path / "glue" / name).touch()
    monkeypatch.setattr(objects, "LIBRARIES", [Library(folder="glue", files="*.c", flags="")])
    assert changed_by("a.c") == {"glue/a.c"}
    assert changed_by("host.h") == {"glue/a.c", "glue/b.c"}
