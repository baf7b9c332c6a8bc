"""A build publishes nothing private."""

import subprocess

import pytest

from canvas_arcade.problems import BuildError

KEY = "-----BEGIN OPENSSH PRIVATE " + "KEY-----\n" + "b3BlbnNzaC1rZXktdjEAAAAABG5vbmU" * 2
TOKEN = "ghp_" + "a1B2" * 9


@pytest.fixture
def published(read):
    return lambda files=None: set(read(files).selection.files) - {"main.py"}


def test_secrets_are_known_by_name(published):
    secrets = [
        "credentials.json",
        "client_secret_123.apps.example.json",
        "service-account.json",
        "token.txt",
        "secrets.toml",
        "conf/API_KEY.txt",
        "serviceAccountKey.json",
        "prod.env.local",
        "aws_credentials",
    ]
    game = {"token.png", "secret_level.txt", "tokens.json", "keys.json", "credits.txt"}
    game |= {"secrets.ogg", "api_key.png", "secrets/1.txt", "red_token.json"}
    assert published(dict.fromkeys([*secrets, *game], "")) == game


@pytest.mark.parametrize(
    "content",
    [KEY, TOKEN, TOKEN.encode("utf-16"), '{"client_secret": "' + "a1b2" * 8 + '"}'],
    ids=["key", "token", "utf-16", "value"],
)
def test_secrets_are_known_by_content(published, content):
    game = 'password = "swordfish"\nred_token = "images/tokens/red_token_01.png"'
    assert published({"notes.txt": content, "level.txt": game}) == {"level.txt"}


def test_a_secret_stays_out_though_the_game_names_it_and_the_advice_works(read, published):
    (warning,) = read({"main.py": "open('token.txt')", "token.txt": ""}).warnings
    assert 'include = [".", "token.txt"]' in warning.text
    files = {"main.py": "", "canvas-arcade.toml": 'include = [".", "token.txt"]'}
    assert published(files) == {"token.txt"}


@pytest.mark.parametrize("file", ["main.py", "config.py"])
def test_code_that_holds_a_secret_stops_the_build(read, file):
    with pytest.raises(BuildError, match=rf'include = \[".", "{file}"\]'):
        read({"main.py": "import config", file: f"KEY = '{TOKEN}'"})


def test_what_no_game_loads_is_left_out_unless_named(published):
    files = dict.fromkeys(["backup.zip", "art/hero.PSD", "plan.pdf", "data/levels.zip"], "")
    assert published(files | {"main.py": "open('data/levels.zip')"}) == {"data/levels.zip"}


def test_what_git_ignores_is_left_out(published):
    files = dict.fromkeys(["notes.txt", "mine/a.png", "art/b.dat", "art/keep.dat", "c.dat"], "")
    ignores = {".gitignore": "\ufeffNotes.txt\r\n!\r\nmine/\r\n", "art/.gitignore": "*.dat\n!keep*"}
    assert published(files | ignores) == {"art/keep.dat", "c.dat"}


@pytest.mark.parametrize(
    ("code", "needed"),
    [
        ("open('made/deep/1.txt')", {"made/deep/1.txt"}),
        ("open(f'made/deep/{n}.txt')", {"made/deep/1.txt"}),
        ("os.listdir('made')", {"made/a.png"}),
        ("from made import table", {"made/table.py", "made/a.png"}),
        ("open('made/map.tmx')", {"made/map.tmx", "made/a.png"}),
        ("load(f'art/{name}.png'); open(f'{name}.txt'); os.listdir('art')", set()),
    ],
)
def test_ignored_files_that_the_game_names_are_published(published, code, needed):
    files = dict.fromkeys(["made/deep/1.txt", "made/a.png", "art/me.png", "art/hero.png"], "")
    files |= {"made/table.py": "A = 'a.png'", "made/map.tmx": '<image source="a.png"/>'}
    files |= {"main.py": code, ".gitignore": "made\nme.png\n*.txt", "diary.txt": ""}
    assert published(files) == needed | {"art/hero.png"}


def test_include_brings_back_an_ignored_folder_but_not_its_secrets(published):
    files = {"made/a.dat": "", "made/token.txt": "", ".gitignore": "made/"}
    assert published(files | {"canvas-arcade.toml": 'include = [".", "made"]'}) == {"made/a.dat"}


def test_a_repository_around_the_game_counts(make_app, published, tmp_path):
    make_app(dict.fromkeys(["a.dat", "made/b.dat", "made/c.txt", "d.txt"], ""))
    (tmp_path / ".gitignore").write_text("*.dat\nmade/")
    for words in (["init", "-q"], ["add", "-f", "app/made/b.dat"]):
        subprocess.run(["git", *words], cwd=tmp_path, check=True)
    assert published() == {"made/b.dat", "d.txt"}
    (tmp_path / ".gitignore").write_text("*")
    assert published() == {"a.dat", "made/b.dat", "made/c.txt", "d.txt"}


def test_links_reach_nothing_private(make_app, published):
    app, home = make_app({".env": "A=1"}), make_app({"diary.txt": ""}, name="home")
    (app / "art").symlink_to(home)
    (app / "level.txt").symlink_to(home / "diary.txt")
    (app / "settings.txt").symlink_to(".env")
    assert published() == set()
    included = published({"canvas-arcade.toml": 'include = [".", "art"]'})
    assert included == {"art/diary.txt", "art/main.py"}


def test_a_build_says_what_it_left_out(make_app, command, tmp_path):
    app = make_app({"token.txt": "", "a.psd": "", "b.txt": "", "c.txt": "", ".gitignore": "b.txt"})
    said = command("build", app, "--out", tmp_path / "site").out
    assert "token.txt (a likely secret); b.txt (ignored by git); a.psd (an editor's" in said
    assert 'include = [".", "b.txt"]' in said
    listed = command("build", app, "--out", tmp_path / "site", "--list").out
    assert "Published:\n  c.txt\n  main.py\nLeft out:\n  .gitignore (hidden)\n" in listed
