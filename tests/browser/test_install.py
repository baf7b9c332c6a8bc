"""The installed command, outside the checkout, through to a first frame."""

import os
import shutil
import site
import subprocess
import sys
import venv
import zipfile

import pytest

from tests.browser.commands import serving
from tests.browser.hosts import GREEN, play_and_pause_pong, shown, small_game
from tools import harness

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def install(requirement, folder):
    """A new environment that borrows this one's dependencies, but not its checkout."""
    venv.create(folder)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    python = folder / "bin/python"
    run(python, *PIP[1:], "install", "--ignore-installed", *OFFLINE, requirement, cwd=folder)
    where = run(python, "-Ic", "import canvas_arcade; print(canvas_arcade.__file__)")
    assert where.startswith(str(folder))
    return folder / "bin/canvas-arcade"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, harness.ROOT)
    return next(folder.glob("*-py3-none-any.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    return install(wheel, tmp_path_factory.mktemp("environment"))


@pytest.fixture
def bare(tmp_path):
    """Options for a process in an empty folder, with no compiler, no shell tools and no cache."""
    variables = {"PATH": "", "HOME": str(tmp_path / "home"), "SDL_VIDEODRIVER": "dummy"}
    return {"cwd": tmp_path, "env": variables | {"SDL_AUDIODRIVER": "dummy"}}


def test_the_wheel_holds_one_package(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert {name.partition("/")[0] for name in names if ".dist-info" not in name} == {
        "canvas_arcade"
    }
    assert any(name.endswith(".wasm") for name in names)
    assert "canvas_arcade/runtime/prebuilt/libraries/numpy" in names


def test_the_wheel_describes_itself(wheel):
    with zipfile.ZipFile(wheel) as archive:
        [name] = (name for name in archive.namelist() if name.endswith(".dist-info/METADATA"))
        metadata = archive.read(name).decode()
    assert (harness.ROOT / "README.md").read_text().strip() in metadata
    assert "Python :: 3.15" in metadata


def test_the_wheel_passes_the_workflows_trial(installed, bare):
    trial = harness.ROOT / ".ci/try_wheel.py"
    assert "The wheel works" in run(installed.with_name("python"), trial, **bare)


def test_the_wheel_builds_the_arcade_with_no_compiler(page, serve, installed, bare, tmp_path):
    assert "CDN" not in run(installed, "build", **bare)
    page.open(serve(tmp_path / "build/web") + "#pong/scored")
    play_and_pause_pong(page)


def test_the_wheel_serves_a_game(page, installed, bare, tmp_path):
    page.allow("edit-loop")
    harness.write_app(tmp_path / "my game", small_game())
    with serving([installed, "serve", "my game"], **bare) as server:
        assert shown(page.open(server.url)) == GREEN
        page.goto("about:blank")


def test_the_wheel_plays_on_the_desktop(installed, bare, tmp_path):
    # Python imports sitecustomize by itself: this one closes the window after a few frames.
    spy = """
        import itertools, pygame
        polls = itertools.count()
        def get():
            if next(polls) < 5:
                return []
            print("closing")
            return [pygame.Event(pygame.QUIT)]
        pygame.event.get = get
    """
    harness.write_app(tmp_path / "spy", {"sitecustomize.py": spy})
    bare["env"]["PYTHONPATH"] = str(tmp_path / "spy")
    assert "closing" in run(installed, "play", "pong", timeout=120, **bare)
    assert "usage" in run(installed, "bench", "--help", **bare)
    assert run(installed, "--version", **bare).splitlines()[-1].startswith("canvas-arcade 2.")


def test_installing_from_a_git_url(page, serve, tmp_path):
    """From a repository of the work tree as it stands, so that uncommitted changes count."""
    repository = tmp_path / "repository"
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "build", "dist", "tests")
    shutil.copytree(harness.ROOT, repository, ignore=unwanted)
    git = ["git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    alone = {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull}
    for words in ["init"], ["add", "."], ["commit", "-m", "Snapshot"]:
        run(*git, *words, env=alone)
    command = install(f"git+{repository.as_uri()}", tmp_path / "environment")
    shutil.rmtree(repository)
    run(command, "build", harness.write_app(tmp_path / "app", small_game()), cwd=tmp_path)
    assert shown(page.open(serve(tmp_path / "build/web"))) == GREEN
