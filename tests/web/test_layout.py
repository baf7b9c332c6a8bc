"""Projects as they are: any entry, paths from any folder, and edits to sys.path."""

from pathlib import Path

import pytest

from canvas_arcade import runtime
from canvas_arcade.app.identity import default_id
from canvas_arcade.app.reading import read_app
from canvas_arcade.problems import BuildError

PLAY = "import pygame\npygame.display.set_mode((9, 9))\n"
IN_A_FUNCTION = "import pygame\ndef main(): pygame.display.set_mode((9, 9))\n"


@pytest.fixture
def project(tmp_path):
    """project(files, folder, entry) reads that folder of the project."""

    def project(files, folder="", entry=""):
        for name, text in files.items():
            (tmp_path / "moles" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "moles" / name).write_text(text)
        overrides = {"entry": entry} if entry else {}
        app = (tmp_path / "moles" / folder).resolve()
        return read_app(app, runtime.obtain(), overrides=overrides, say=print)

    return project


@pytest.mark.parametrize(
    "files",
    [
        {"game.py": "print(1)"},
        {"Moles.pyw": PLAY, "tools/sizes.py": "print(1)", "setup.py": "setup()"},
        {"run.py": "from data.main import main\nmain()", "data/main.py": IN_A_FUNCTION},
        {"code/main.py": PLAY, "code/editor.py": PLAY},
        {"a/__main__.py": "import b", "a/b.py": f"{PLAY}__import__(x, '__main__')"},
        {"play.py": "from maze import main\ngame = main()", "maze.py": IN_A_FUNCTION},
        {"game.py": PLAY, "old/game.py": PLAY},
        {"__main__.py": PLAY, "editor.py": PLAY},
        {"b.py": PLAY, "a.py": PLAY, "main.py": "", "canvas-arcade.toml": 'entry = "./b.py"'},
    ],
)
def test_the_evident_entry_is_taken(project, files):
    assert project(files).start.entry == next(iter(files))


def test_several_entries_are_listed(project):
    files = {"a b.py": PLAY, "c.py": PLAY, "sizes.py": "print(1)"}
    with pytest.raises(BuildError, match=r"several.*\n  --entry 'a b.py'\n  --entry c.py\Z"):
        project(files)
    with pytest.raises(BuildError, match="several"):
        project({"two/game.py": PLAY, "two/editor/main.py": PLAY}, "two")
    assert project(files, entry="c.py").start.entry == "c.py"
    with pytest.raises(BuildError, match=r"no script d\.py"):
        project(files, entry="d.py")


@pytest.mark.parametrize("folder", ["", "code"])
@pytest.mark.parametrize(
    ("code", "cwd"),
    [
        ("load('../art/a.png')", "code"),
        ("load('../Art/A.png')", "code"),
        ("load('..\\\\art\\\\a.png')", "code"),
        ("load(os.path.join('..', 'art', name))", "code"),
        ("ART = '../art/'", "code"),
        ("load(Path(__file__).resolve().parent.parent / 'art' / 'a.png')", "code"),
        ("UP = os.path.dirname(os.path.dirname(__file__))\nload(f'{UP}/art/{n}.png')", "code"),
        ("os.chdir('..')\nload('art/a.png')", "code"),
        ("load('art/a.png')", ""),
        ("load('art/%s.png' % name)", ""),
        ("load(os.path.join('art', name))", ""),
    ],
)
def test_assets_beside_the_code_are_found(project, folder, code, cwd):
    main = f"import os\nfrom pathlib import Path\n{code}"
    app = project({"code/main.py": main, "art/a.png": "", "diary.txt": ""}, folder)
    assert (app.start.entry, app.start.cwd, app.warnings) == ("code/main.py", cwd, [])
    assert "art/a.png" in app.files
    assert ("diary.txt" in app.files) == (folder == "")


def test_a_path_may_leave_the_folder_and_come_back_by_its_name(project):
    app = project({"main.py": r"load(r'..\moles\a.png')", "a.png": ""})
    assert (app.start.cwd, set(app.files)) == ("moles", {"moles/main.py", "moles/a.png"})


def test_nothing_above_the_app_is_taken_on_a_hint(project):
    code = (
        "A = 'notes', '..', f'../{x}', f'../{x}.txt', '../.env', '../token.txt', '../art', 'b.txt'"
    )
    files = dict.fromkeys(["notes/a.txt", "b.txt", ".env", "token.txt", "art/id_rsa"], "")
    assert set(project(files | {"code/main.py": code}, "code").files) == {"main.py"}


def test_what_lies_beyond_the_repository_is_named_and_left(project):
    files = {"code/main.py": "open('../b.txt')", "code/.git/HEAD": "", "b.txt": ""}
    app = project(files, "code")
    assert set(app.files) == {"main.py"}
    assert "../b.txt lies outside the project" in app.warnings[0].text


def test_a_script_on_the_desktop_takes_only_what_it_names(project):
    files = {
        "game.py": "import levels\nload('art/a.png', 'Work', 'me', f'{x}.jpg')",
        "levels.py": "",
        "art/a.png": "",
    }
    others = dict.fromkeys(["taxes.csv", "me.jpg", "other.py", "work/a.png"], "")
    desktop = {f"Desktop/{name}": text for name, text in (files | others).items()}
    assert set(project(desktop, "Desktop", "game.py").files) == set(files)


@pytest.mark.parametrize(
    ("edit", "folder"),
    [
        ("sys.path.append(os.path.join(os.path.dirname(__file__), '..', 'lib'))", "code"),
        ("sys.path.insert(0, '../lib')", "code"),
        ("sys.path += [find_it()]", ""),
    ],
)
def test_edits_to_the_search_path_are_followed(project, edit, folder):
    files = {"code/main.py": f"import os, sys\n{edit}\nimport helper", "lib/helper.py": ""}
    app = project(files, folder, "" if folder else "code/main.py")
    assert (set(app.files), app.warnings) == (set(files), [])


@pytest.mark.parametrize("folder", ["", "pack"])
@pytest.mark.parametrize(
    ("script", "code", "package", "path"),
    [
        ("__main__.py", "from pack import rules", "pack", ("", "pack")),
        ("main.py", "from . import rules", "pack", ("", "pack")),
        ("main.py", "import pack.rules", "", ("pack", "")),
    ],
)
def test_a_script_within_a_package(project, folder, script, code, package, path):
    files = {f"pack/{script}": PLAY + code, "pack/__init__.py": "", "pack/rules.py": ""}
    start = project(files, folder).start
    assert (start.entry, start.package, start.path) == (f"pack/{script}", package, path)


def test_the_id_outlasts_a_release_and_tells_games_apart():
    def of(title, script="/a/moles/src/main.py"):
        return default_id(title, Path(script))

    assert of("Moles!") == of("moles v1.2", "/b/main.py") == of("Moles 0.3 (beta)") == "moles"
    assert of("") == of("pygame window") == of("", "/c/moles-main/game.py") == "moles"
    assert len({of("Moles"), of("Moles 2"), of("鼹鼠"), of("", "/a/voles.py")}) == 4


def test_a_change_of_id_is_told(make_app, command, tmp_path):
    def build(settings):
        app = make_app({"canvas-arcade.toml": settings})
        return command("build", app, "--out", tmp_path / "site").err

    assert build('title = "Moles"') == ""
    assert 'put id = "moles"' in build('title = "Voles"')
    assert build('title = "Voles"\nid = "moles"') == ""
