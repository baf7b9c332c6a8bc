import io
import string

import font_fredoka_one
import pygame
import pytest
from fontTools.ttLib import TTFont

from canvas_arcade import memo
from canvas_arcade.app.fonts import game_font
from canvas_arcade.app.settings import Font, read_settings
from canvas_arcade.places import ARCADE
from canvas_arcade.problems import BuildError

[DISPLAY] = read_settings(ARCADE).fonts


def characters(font_file):
    return set(map(chr, TTFont(font_file).getBestCmap()))


def test_the_arcades_font_keeps_its_letters_and_punctuation():
    whole = characters(font_fredoka_one.FredokaOne)
    letters = {char for char in whole if char.lower() != char.upper()} - set("ƒµﬀﬁﬂﬃ")
    assert letters | set(string.punctuation) <= characters(io.BytesIO(game_font(DISPLAY))) < whole


def test_a_font_keeps_every_character_unless_told_which():
    kept = characters(io.BytesIO(game_font(Font("a.ttf", DISPLAY.package))))
    assert kept == characters(font_fredoka_one.FredokaOne)


def test_kerning_survives_without_harfbuzz():
    face = TTFont(io.BytesIO(game_font(DISPLAY)))
    del face["GPOS"]
    face.save(plain := io.BytesIO())
    plain.seek(0)
    pygame.font.init()
    subset, whole = pygame.Font(plain, 100), pygame.Font(font_fredoka_one.FredokaOne, 100)
    assert subset.size("AVATAR")[0] == pytest.approx(whole.size("AVATAR")[0], abs=2)
    assert subset.size("AV")[0] < subset.size("A")[0] + subset.size("V")[0] - 2


def test_the_subset_gives_up_the_reserved_name_and_keeps_the_copyright():
    names = TTFont(io.BytesIO(game_font(DISPLAY)))["name"]
    assert "Fredoka" not in names.getBestFullName()
    assert "Milena" in names.getDebugName(0)


@pytest.mark.parametrize(
    ("font", "message"),
    [
        (Font("a.ttf", "no-such-font"), "not installed"),
        (Font("a.ttf", "packaging"), "no .ttf"),
        (Font("a.ttf", DISPLAY.package, "Bold.ttf"), "FredokaOne-Regular.ttf"),
    ],
)
def test_a_missing_font_is_named(font, message):
    with pytest.raises(BuildError, match=message):
        game_font(font)


def test_a_cut_is_kept_between_builds_until_it_is_damaged_or_outdated(tmp_path, monkeypatch):
    monkeypatch.setattr(memo, "cache_folder", lambda: tmp_path)
    made = []

    def cuts_made_by_a_new_build(letters, version="1"):
        made.clear()
        cut = memo.kept(version)(lambda letters: made.append(letters) or bytes(sorted(letters)))
        assert cut(frozenset(letters)) == bytes(sorted(letters))
        return len(made)

    assert [cuts_made_by_a_new_build(letters) for letters in (b"aq", b"qa")] == [1, 0]
    [file] = (tmp_path / "results").iterdir()
    file.write_bytes(file.read_bytes()[:-3])
    assert [cuts_made_by_a_new_build(b"aq", version) for version in "112"] == [1, 0, 1]
    assert cuts_made_by_a_new_build(b"ab") == 1
