import os

import pytest

from canvas_arcade.app import files
from canvas_arcade.app.files import select_files
from canvas_arcade.app.settings import read_settings
from canvas_arcade.places import ARCADE
from canvas_arcade.problems import BuildError


def chosen(app):
    return set(select_files(app, read_settings(app)).files) - {"main.py"}


def test_only_the_game_is_chosen(make_app):
    game = {"art/a b é.png", "levels/test/1.txt", "pack/build/x.py", "testing.py", "keys.py"}
    clutter = {
        *(".env", "art/.DS_Store", ".git/config", "env/pyvenv.cfg", "env/lib/x.py"),
        *("tests/data.txt", "pack/tests/a.py", "test_a.py", "pack/a_test.py", "conftest.py"),
        *("deploy.PEM", "id_rsa", "prod.env", "__pycache__/a.pyc", "node_modules/a/b.js"),
        *("build/web/x", "dist/x", "crash.log", "main.py~", "Thumbs.db"),
        *("site/.canvas-arcade", "site/index.html", "site.zip"),
    }
    assert chosen(make_app(dict.fromkeys(game | clutter, ""))) == game


def test_include_and_exclude(make_app):
    settings = 'include = ["art", "test_level.py"]\nexclude = ["*.xcf", "/art/old"]'
    names = ["art/a.png", "art/b/c.XCF", "art/old/d.png", "art/b/old/e.png", "test_level.py", "x"]
    app = make_app(dict.fromkeys(names, "") | {"canvas-arcade.toml": settings})
    assert chosen(app) == {"art/a.png", "art/b/old/e.png", "test_level.py"}


@pytest.mark.parametrize(("name", "message"), [(".env", "hidden"), ("gone", "not in")])
def test_include_refuses(make_app, name, message):
    with pytest.raises(BuildError, match=message):
        chosen(make_app({".env": "", "canvas-arcade.toml": f'include = ["{name}"]'}))


def test_pygbag_ini_is_obeyed(make_app):
    ini = '[DEPENDENCIES]\nignoreDirs = ["raw"]\nignoreFiles = ["notes [old].txt"]'
    names = ["raw/a", "art/raw/b/c", "art/notes [old].txt", "art/draw/d"]
    assert chosen(make_app(dict.fromkeys(names, "") | {"pygbag.ini": ini})) == {"art/draw/d"}


def test_copies_left_by_pygbag_get_the_names_that_it_would_give(make_app):
    app = make_app(dict.fromkeys(["a.wav", "a-pygbag.ogg", "main-pygbag.py"], ""))
    assert chosen(app) == {"a.wav", "a.ogg"}
    assert select_files(app, read_settings(app)).files["main.py"].path.name == "main.py"


def test_accents_are_composed(make_app):
    assert chosen(make_app({"cafe\u0301.txt": ""})) == {"caf\xe9.txt"}


def test_links_within_the_project_are_followed(make_app):
    app = make_app({"shared/a.png": ""})
    (app / "art").symlink_to("shared")
    assert chosen(app) == {"art/a.png", "shared/a.png"}


def test_bad_links_are_named(make_app):
    app = make_app()
    (app / "gone").symlink_to("nowhere")
    assert "nowhere, which is missing" in select_files(app, read_settings(app)).left_out["gone"]
    (app / "art").symlink_to(".")
    with pytest.raises(BuildError, match=r"art is a link.*has no end"):
        chosen(app)


def test_a_name_that_is_not_text_is_refused(make_app):
    with pytest.raises(BuildError, match="Rename"):
        chosen(make_app({os.fsdecode(b"caf\xe9.png"): ""}))


def test_a_huge_folder_is_refused(make_app):
    app = make_app({"film.bin": ""})
    os.truncate(app / "film.bin", files.MOST_BYTES + 1)
    with pytest.raises(BuildError, match="500 MB"):
        chosen(app)


def test_the_arcade_is_main_and_games_alone():
    assert {name.partition("/")[0] for name in chosen(ARCADE)} == {"games"}
