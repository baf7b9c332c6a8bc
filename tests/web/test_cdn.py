"""Builds for pygbag's CDN, against a stand-in for it on loopback."""

import io
import tarfile
import zipfile
from functools import cache

import pytest

from canvas_arcade.analysis.outline import outline
from canvas_arcade.analysis.program import Program, Tree
from canvas_arcade.app.declared import read_header
from canvas_arcade.app.reading import read_app
from canvas_arcade.places import ARCADE
from tools import harness

TEMPLATE = '<script src="{{cookiecutter.cdn}}pythons.js">"{{cookiecutter.archive}}.apk"</script>'
NOT_IN_PYGBAG = {"wave", "statistics", "timeit", "shelve", "graphlib", "sched", "decimal"}
BROKEN_IN_PYGBAG = {"time.sleep", "pygame.time.wait", "pygame.time.delay", "pygame.font.SysFont"}


@pytest.fixture
def build(command, tmp_path):
    harness.write_app(tmp_path / "cdn", {"default.tmpl": TEMPLATE, "login/default.tmpl": "Log in"})
    with harness.serve(tmp_path / "cdn") as cdn:
        yield lambda app, *options, folder="": command(
            "build", app, "--out", tmp_path / "site", "--cdn", cdn.url + folder, *options
        )


def test_the_arcade_gets_pygbags_page_on_request(build, tmp_path):
    outcome = build(ARCADE, "--runtime", "cdn")
    assert (outcome.code, outcome.err) == (0, "")
    site = tmp_path / "site"
    [apk], [tarball] = site.glob("*.apk"), site.glob("*.tar.gz")
    assert f'/pythons.js">"{apk.name}"' in (site / "index.html").read_text()
    with zipfile.ZipFile(apk) as zipped, tarfile.open(tarball) as tarred:
        assert zipped.namelist() == tarred.getnames()
        assert {name.split("/")[1] for name in zipped.namelist()} == {"main.py", "games", "fonts"}
        assert "assets/fonts/display.ttf" in zipped.namelist()
    licences = (site / "licences.txt").read_text()
    assert "Milena B Brandao" in licences
    assert "SIL OPEN FONT LICENSE" in licences
    assert "Press Start" not in licences  # the package's own file names another font


def test_sources_and_sounds_are_packed_unchanged_and_repeatably(build, make_app, tmp_path):
    code = b'import numpy\nload("a b.wav")\n'
    app = make_app({"main.py": code, "a b.wav": b"RIFF"})
    assert "Convert it to Ogg" in build(app, "--runtime", "cdn").err
    first = (tmp_path / "site.zip").read_bytes()
    build(app, "--runtime", "cdn")
    assert (tmp_path / "site.zip").read_bytes() == first
    with zipfile.ZipFile(io.BytesIO(next((tmp_path / "site").glob("*.apk")).read_bytes())) as apk:
        assert (apk.read("assets/main.py"), apk.read("assets/a b.wav")) == (code, b"RIFF")


@pytest.mark.parametrize(("folder", "text"), [("gone", "404"), ("login", "not a pygbag template")])
def test_a_cdn_that_fails_ends_the_build(build, make_app, folder, text):
    outcome = build(make_app(), "--runtime", "cdn", folder=folder)
    assert (outcome.code, text in outcome.err) == (1, True)


def test_the_header_is_packed_as_pygbags_loader_needs_it(build, make_app, tmp_path):
    header = '# /// script\n# dependencies = [\n#  "pygame", "pytmx==3.32"]\n# ///\n'
    app = make_app({"main.py": f"# coding: latin-1\n{header}sleep('é')".encode("latin-1")})
    outcome = build(app, "--runtime", "cdn")
    assert (outcome.code, 'is packed as "pytmx"' in outcome.err) == (0, True)
    with zipfile.ZipFile(next((tmp_path / "site").glob("*.apk"))) as apk:
        code = apk.read("assets/main.py").decode()
    assert read_header(code) == ["pygame", "pytmx"]
    assert code.splitlines()[::5] == ["# coding: utf-8", "sleep('é')"]


def test_what_pygbags_page_cannot_run_is_named(build, make_app):
    assert "freezes" in build(make_app({"main.py": "while True: pass"}), "--runtime", "cdn").err
    outcome = build(make_app({"game.py": ""}) / "game.py", "--runtime", "cdn")
    assert (outcome.code, "starts only from a main.py" in outcome.err) == (1, True)


def test_the_arcade_keeps_to_pygbags_contract():
    assert read_header((ARCADE / "main.py").read_text()) == ["pygame-ce"]
    files = [name for name in read_app(ARCADE, None, say=print).files if name.endswith(".py")]
    tree = Tree(files, cache(lambda name: outline((ARCADE / name).read_bytes())), "arcade")
    program = Program(tree, "main.py")
    for game in "chase", "pong", "space":
        assert any(file.startswith(f"games/{game}/rules") for file in program.modules)
    imports = {found.module for module in program.modules.values() for found in module.imports}
    assert not imports & {*NOT_IN_PYGBAG, "pygame._sdl2"}
    assert not list(program.calls(*BROKEN_IN_PYGBAG))
