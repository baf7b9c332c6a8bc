"""Code is judged by the runtime's Python, and only once."""

from canvas_arcade import runtime
from canvas_arcade.app import outlines


def test_syntax_is_the_runtimes_whatever_the_hosts(read):
    assert read({"main.py": 'type Point = tuple\nf"{d["k"]}"'}).warnings == []


def test_outlines_are_kept_between_builds_and_damage_is_noticed(read, tmp_path, monkeypatch):
    files = {f"m{n}.py": f"import m{n + 1}" for n in range(12)} | {"main.py": "import m0"}
    files["m12.py"] = "import pygame\npygame.display.set_caption('Moles')"
    calls, call = [], runtime.Runtime.call
    monkeypatch.setattr(runtime.Runtime, "call", lambda *given: calls.append(1) or call(*given))
    monkeypatch.setattr(outlines, "cache_folder", lambda: tmp_path / "cache")

    def outlined_by_a_new_process():
        outlines._known_in.cache_clear()
        calls.clear()
        assert read(files).title == "Moles"
        return len(calls)

    assert [outlined_by_a_new_process(), outlined_by_a_new_process()] == [len(files), 0]
    [kept] = (tmp_path / "cache/outlines").iterdir()
    kept.write_bytes(kept.read_bytes()[:-9])
    assert outlined_by_a_new_process() == len(files)
