import pytest

from canvas_arcade.app.settings import Font, Settings, read_pygbag_ignores, read_settings
from canvas_arcade.problems import BuildError

CLEAN = 'title = "Café Run"\nbackground = "#aabbcc"\nsize = [640, 480]\ninclude = ["art/big"]\n'


@pytest.fixture
def settings_of(make_app):
    return lambda text: read_settings(make_app({"canvas-arcade.toml": text}))


def test_an_app_needs_no_settings(make_app):
    assert read_settings(make_app()) == Settings()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("title", "Title"),
        CLEAN.replace("Café Run", "  Café   Run "),
        CLEAN.replace("#aabbcc", "ABC"),
        CLEAN.replace('["art/big"]', r"'.\art\big\'"),
    ],
)
def test_settings_as_people_save_them(settings_of, text):
    expected = Settings(
        title="Café Run", background="#aabbcc", size=(640, 480), include=("art/big",)
    )
    assert settings_of(text.encode()) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('titel = "x"', "Did you mean title?"),
        ("title = 3", "must be text"),
        ("title = Run", "line 1"),
        ('title = "a"\nTitle = "b"', "set twice"),
        ('accent = "red;}"', "hexadecimal"),
        ("size = [0, 10]", "width, height"),
        ('language = "en\\"><b"', "language tag"),
        ('url = "example.org"', "whole address"),
        ('include = ["../secrets"]', "inside the app"),
        ('icon = "art\\ball.png"', "write paths with /"),
        ('[[fonts]]\npackage = "x"', "target and a package"),
        ('title = "é"'.encode("utf-16"), "UTF-8"),
    ],
)
def test_bad_settings_name_the_cause(settings_of, text, message):
    with pytest.raises(BuildError, match=r"canvas-arcade\.toml") as caught:
        settings_of(text)
    assert message in str(caught.value)


def test_fonts_and_address(settings_of):
    settings = settings_of(
        'url = "https://a.example/game/index.html"\n[[fonts]]\npackage = "p"\ntarget = "./f/a.ttf"'
    )
    assert settings.url == "https://a.example/game/"
    assert settings.fonts == (Font("f/a.ttf", "p"),)


def test_pygbag_ini(make_app):
    ini = (
        '\ufeff[dependencies]\r\nignoreDirs = ["/old", "raw art/"] ; why\r\nIGNOREFILES=["1%.txt"]'
    )
    assert read_pygbag_ignores(make_app({"pygbag.ini": ini.encode()})) == (
        "/old",
        "raw art",
        "1%.txt",
    )


def test_other_sections_and_keys_of_pygbag_ini_are_not_judged(make_app):
    ini = '[pygbag]\ntitle = Moles\n[DEPENDENCY]\nignoreDirs = ["old"]\nwidth = 3'
    assert read_pygbag_ignores(make_app({"pygbag.ini": ini})) == ("old",)


@pytest.mark.parametrize(
    ("ini", "message"),
    [
        ("ignoreDirs = []", "no section headers"),
        ("[DEPENDENCIES]\nignoreDirs = old, raw", "must be a list"),
        ("[DEPENDENCIES]\nignoreDir = []", "Did you mean ignoredirs"),
    ],
)
def test_a_misread_pygbag_ini_would_publish_files_so_it_stops_the_build(make_app, ini, message):
    with pytest.raises(BuildError, match=message):
        read_pygbag_ignores(make_app({"pygbag.ini": ini}))
