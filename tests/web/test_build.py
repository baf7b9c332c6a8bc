"""The `build` command, on the bundled runtime."""

import hashlib
import html
import json
import os
import re
import zipfile

import pygame
import pytest

from canvas_arcade.site import itch, packing
from canvas_arcade.site.contents import Entry, Stage

FIXED_NAMES = {"index.html", "sw.js", "licences.txt", ".canvas-arcade"}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "site.v2"


@pytest.fixture
def build(command, out):
    return lambda app, *options: command("build", app, "--out", out, *options)


def test_a_site_its_zip_and_its_sizes(make_app, build, out):
    outcome = build(make_app({"static/CNAME": "a.example"}))
    assert (outcome.code, outcome.err) == (0, "")
    assert re.search(r"To the first frame +[\d,]+ kB +[\d,]+ kB", outcome.out)
    site = contents(out)
    for name in site.keys() - FIXED_NAMES - {"CNAME"}:
        assert hashlib.sha256(site[name]).hexdigest()[:12] in name
    with zipfile.ZipFile(out.with_name("site.v2.zip")) as archive:
        del site[".canvas-arcade"]
        assert {name: archive.read(name) for name in archive.namelist()} == site
    assert site["CNAME"] == b"a.example"
    assert b"LESSER GENERAL PUBLIC" in site["licences.txt"].upper()
    assert not re.search(rb"Canvas Arcade|1b1740|ffc94d|font-face", site["index.html"], re.I)


def test_the_same_source_gives_the_same_bytes(make_app, command, tmp_path):
    files = {"canvas-arcade.toml": 'title = "Same"', "b/c.txt": "c", "a.py": "x = {'p', 'q', 'r'}"}
    first, second = make_app(files, "one"), make_app(dict(reversed(files.items())), "two")
    os.utime(second / "a.py", (0, 0))
    (second / "b/c.txt").chmod(0o700)
    for app in first, second:
        assert command("build", app, "--out", tmp_path / f"{app.name}-site").code == 0
    assert (tmp_path / "one-site.zip").read_bytes() == (tmp_path / "two-site.zip").read_bytes()


def test_rebuilding_replaces_only_what_was_built(make_app, build, out):
    app = make_app({"static/old/page.html": ""})
    build(app)
    before = contents(out)
    (out / "mine.txt").write_text("mine")

    (app / "main.py").write_text("def f(:")
    outcome = build(app)
    assert (outcome.code, "Traceback" in outcome.err) == (1, False)
    assert outcome.err.startswith("error: main.py:1: SyntaxError")
    assert contents(out) == before | {"mine.txt": b"mine"}

    (app / "main.py").write_text("import pygame")
    (app / "static/old/page.html").unlink()
    assert build(app).code == 0
    after = contents(out)
    assert len(after) == len(before) + 1
    assert after.keys() - before.keys() > {"mine.txt"}
    assert not (out / "old").exists()


def test_a_site_inside_the_app_is_not_packed_into_the_next(make_app, command):
    app = make_app()
    command("build", app, "--out", app / "public")
    first = contents(app / "public")
    command("build", app / "main.py", "--out", app / "public")
    assert contents(app / "public") == first


@pytest.mark.parametrize("theirs", ["site.v2/index.html", "site.v2", "site.v2.zip"])
def test_what_is_not_ours_is_left_alone(make_app, build, tmp_path, theirs):
    (tmp_path / theirs).parent.mkdir(exist_ok=True)
    (tmp_path / theirs).write_text("precious")
    outcome = build(make_app())
    assert (outcome.code, "--out" in outcome.err) == (1, True)
    assert (tmp_path / theirs).read_text() == "precious"


def test_a_single_file_replaces_only_its_own_kind(make_app, command, tmp_path):
    app, page = make_app(), tmp_path / "game.html"
    page.write_text("precious")
    assert command("build", app, "--single-file", "--out", page).code == 1
    assert page.read_text() == "precious"
    page.unlink()
    assert command("build", app, "--single-file", "--out", page).code == 0
    assert command("build", app, "--single-file", "--out", page).code == 0
    assert {path.name for path in tmp_path.iterdir()} == {"app", "game.html"}
    assert "LESSER GENERAL PUBLIC" in page.read_text().upper()


def test_an_authors_text_stays_text(make_app, build, out):
    title = """-</title><script>"é' $style {{cookiecutter.width}} \\"""
    settings = {"title": title, "description": title, "preview": "shot.png"}
    lines = [f"{key} = {json.dumps(value)}" for key, value in settings.items()]
    app = make_app({"canvas-arcade.toml": "\n".join(lines)})
    pygame.image.save(pygame.Surface((120, 63)), app / "shot.png")
    assert build(app, "--url", "https://a.example/game").code == 0
    page = (out / "index.html").read_text()
    for pattern in "<title[^>]*>([^<]*)<", "<h1>([^<]*)<", '"description" content="([^"]*)"':
        assert html.unescape(re.search(pattern, page)[1]) == title
    assert json.loads(next(out.glob("manifest.*")).read_text())["name"] == title
    assert f'content="https://a.example/game/{next(out.glob("preview.*")).name}"' in page


def test_an_unreadable_icon_is_named(make_app, build):
    assert "favicon.png cannot be read" in build(make_app({"favicon.png": "text"})).err


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("print('all is well')", "did not finish"),
        ("raise SystemExit('no')", "pygbag failed"),
        (
            f"import pygbag.filtering as f; f.SKIP_EXT += ['py']; {packing.RUN_PYGBAG}",
            "code/main.py",
        ),
    ],
)
def test_pygbags_word_is_not_taken(make_app, build, out, monkeypatch, script, message):
    monkeypatch.setattr(packing, "RUN_PYGBAG", script)
    assert message in build(make_app()).err
    assert not out.exists()


def test_pygbag_has_a_time_limit(make_app, build, monkeypatch):
    monkeypatch.setattr(packing, "RUN_PYGBAG", "import time; time.sleep(600)")
    monkeypatch.setattr(packing, "BASE_SECONDS", 0.1)
    assert "pygbag was stopped" in build(make_app()).err


@pytest.mark.parametrize(
    ("files", "broken"),
    [
        ([("a" * 240, 500_000)] * 1000, None),
        ([("a", 200_000_000)], None),
        ([("a", 1)] * 1001, "1,000 files"),
        ([("a" * 241, 1)], "240 characters"),
        ([("a", 200_000_001)], "200 MB"),
        ([("a", 170_000_000)] * 3, "500 MB"),
    ],
)
def test_itch_limits(files, broken):
    reason = itch.broken_limit([Entry(name, Stage.START, size, b"", b"") for name, size in files])
    assert broken in reason if broken else reason is None


def test_a_site_that_itch_would_refuse_gets_no_zip(make_app, build, out, monkeypatch):
    build(make_app())
    monkeypatch.setattr(itch, "MOST_FILES", 3)
    outcome = build(make_app())
    assert (outcome.code, "no zip was made" in outcome.err) == (0, True)
    assert not out.with_name("site.v2.zip").exists()


@pytest.mark.parametrize(
    ("words", "code", "text"),
    [
        (["--help"], 0, "examples:"),
        (["--version"], 0, "canvas-arcade 2."),
        (["serve", "--port", "99999"], 2, "0 to 65535"),
        (["build", "no-such-folder"], 1, "no folder"),
        (["build", "--out", "."], 1, "holds the game itself"),
        (["build", "--out", "a.html"], 1, "--single-file"),
        (["build", "--single-file", "--runtime", "cdn"], 1, "needs the bundled runtime"),
    ],
)
def test_the_command_line(command, monkeypatch, request, words, code, text):
    monkeypatch.chdir(request.config.rootpath)
    outcome = command(*words)
    assert (outcome.code, text in outcome.out + outcome.err) == (code, True)


def test_any_script_in_any_encoding_is_an_app(make_app, build):
    code = "# coding: latin-1\nimport pygame\npygame.display.set_caption('Café')"
    outcome = build(make_app({"my game.py": code.encode("latin-1")}) / "my game.py")
    assert (outcome.code, outcome.err, "from my game.py" in outcome.out) == (0, "", True)


def test_a_template_made_for_pygbag_gets_our_loader(make_app, build, out):
    template = """<html><script src="{{cookiecutter.cdn}}pythons.js">import embed</script>
        <body><p>{{cookiecutter.title}}</p><canvas class="emscripten" id="canvas"></canvas>"""
    app = make_app({"own.tmpl": template})
    assert build(app, "--template", "own.tmpl").code == 0
    page = (out / "index.html").read_text()
    assert ("pythons.js" in page, page.count("<canvas"), "<p>app</p>" in page) == (False, 1, True)
    (app / "own.tmpl").write_text('<div id="status"></div>')
    assert 'own.tmpl has id="status"' in build(app, "--template", app / "own.tmpl").err


def test_an_error_before_the_first_frame_is_a_warning(make_app, build):
    outcome = build(make_app({"main.py": "open('gone.txt')"}))
    assert (outcome.code, "FileNotFoundError" in outcome.err) == (0, True)
    frames = "import pygame\npygame.display.set_mode((8, 8))\nfor _ in 'ab':\n"
    frames += "    pygame.display.flip()\n    pygame.time.wait(20)\n"
    assert build(make_app({"main.py": f"{frames}open('gone.txt')"})).err == ""
