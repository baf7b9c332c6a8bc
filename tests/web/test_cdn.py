"""Builds for pygbag's CDN, against a stand-in for it on loopback."""

import io
import tarfile
import zipfile

import pytest

from canvas_arcade import runtime
from canvas_arcade.app.dependencies import read_header
from canvas_arcade.app.reading import read_app
from canvas_arcade.checks.program import Program
from canvas_arcade.cli import ARCADE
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


@pytest.fixture
def no_toolchain(monkeypatch):
    monkeypatch.setattr(runtime, "availability", lambda: runtime.Availability.UNAVAILABLE)
    monkeypatch.setattr(runtime, "missing_tools", lambda: ["emcc"])


@pytest.mark.usefixtures("no_toolchain")
def test_without_a_toolchain_the_arcade_gets_pygbags_page(build, tmp_path):
    outcome = build(ARCADE)
    assert (outcome.code, outcome.err) == (0, "")
    [notice] = [line for line in outcome.out.splitlines() if "CDN" in line]
    assert "emcc" in notice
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


@pytest.mark.usefixtures("no_toolchain")
def test_insisting_on_the_bundled_runtime_fails_clearly(build, make_app):
    outcome = build(make_app(), "--runtime", "bundled")
    assert (outcome.code, "no emcc" in outcome.err) == (1, True)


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


def test_a_header_that_would_kill_pygbags_loader_is_refused(build, make_app):
    app = make_app({"main.py": '# /// script\n# dependencies = ["pygame-ce>=2"]\n# ///'})
    assert "with no version" in build(app, "--runtime", "cdn").err


def test_the_arcade_keeps_to_pygbags_contract():
    assert read_header((ARCADE / "main.py").read_text()) == ["pygame-ce"]
    program = Program(read_app(ARCADE, None, say=print).selection.files)
    assert {f"games/{game}/rules/step.py" for game in ("chase", "pong", "space")} <= set(
        program.modules
    )
    imports = {found.module for module in program.modules.values() for found in module.imports}
    assert not imports & {*NOT_IN_PYGBAG, "pygame._sdl2"}
    assert not {call.name for call in program.calls()} & BROKEN_IN_PYGBAG
