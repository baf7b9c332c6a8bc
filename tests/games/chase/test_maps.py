"""Room maps: what is accepted, what is refused and how, and a short fuzz."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.chase.rules.maps import SIGNS, parse, rooms
from games.chase.rules.room import COLUMNS, ROWS
from games.chase.rules.sheets import LOOKS, MapError, load
from games.chase.view.art.looks import LOOKS as PAINTED
from games.chase.view.art.scenery import Scenery
from games.chase.view.layout import Layout
from tests.games.chase.staging import BARE, with_signs

PEN = {(4, 3): "#", (5, 3): "#", (6, 3): "#", (4, 4): "+", (6, 4): "#", (5, 5): "s", (4, 5): "#"}


def test_there_are_five_rooms_each_with_its_own_look():
    assert [room.look for room in rooms()] == list(LOOKS) == list(PAINTED)
    assert len({room.name for room in rooms()}) == 5


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + BARE,
        BARE.replace("\n", "\r\n"),
        BARE.replace("\n", "\r"),
        BARE.replace("\n", " \t\n\n  "),
        BARE.upper().replace("BARE", "Bare").replace("NOTHING HERE", "Nothing here"),
        BARE.replace(": ", "\u00a0:  ").rstrip(),
    ],
)
def test_a_map_reads_the_same_however_it_was_saved(text):
    assert vars(parse(text)) == vars(parse(BARE))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: a room has 10 rows, and this has 0"),
        (BARE + "." * 22, "line 17: a room has 10 rows, and this has 11"),
        (BARE.replace(".c.", ".c"), "line 11: a row has 22 cells, and this has 21"),
        (with_signs({(3, 1): "x"}), "line 8: 'x' in column 4 is not a map sign"),
        (BARE.replace("hint", "hunt"), "line 2: 'hunt' is not one of name, hint"),
        (BARE.replace("bones", "fish"), "line 5: 'fish' is set twice"),
        (BARE.replace("bones: 3", ""), "line 7: a line 'bones: ...' is missing"),
        (BARE.replace("lounge", "attic"), "line 3: the look must be one of lounge, kitchen"),
        (BARE.replace("fish: 2", "fish: 0"), "line 4: fish must be a whole number from 1 to 12"),
        (BARE.replace("fish: 2", "fish: 2.5"), "line 4: fish must be a whole number"),
        (BARE.replace("Bare", "B" * 17), "line 1: the name must be 1 to 16 visible characters"),
        (with_signs({(1, 4): "."}), "line 7: a room needs 1 cat ('c'), and this has 0"),
        (with_signs({(9, 5): "d"}), "line 12: there is a second dog (column 10)"),
        (with_signs({(20, 4): ".", (3, 4): "d"}), "line 11: the animals must be 6 cells apart"),
        (with_signs({(2, 1): "f"}), "line 8: fish spots must be 5 cells apart (column 3)"),
        (BARE.replace("f.", ".."), "line 7: a room needs 5 fish spots ('f'), and this has 2"),
        (BARE.replace("?", "."), "line 7: a room needs 1 power-up spot"),
        (with_signs({(5, 5): "+"}), "line 12: a flap needs floor on two opposite sides"),
        (with_signs({(5, 0): "o"}), "line 7: a ball needs floor all round it (column 6)"),
        (with_signs(PEN), "line 11: the dog cannot walk here, so the cat could hide for ever"),
        (BARE * 100, "line 1: a map may hold at most 10000 bytes"),
    ],
    ids=lambda value: value[:40] if value.startswith("line") else "",
)
def test_a_broken_map_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(MapError) as refusal:
        parse(text)
    assert str(refusal.value).startswith(message)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (BARE.replace("here", "né").encode("cp1252"), "attic.txt, line 2: this is not UTF-8"),
        (BARE.replace("lounge", "attic").encode(), "attic.txt, line 3: the look"),
        (("é" * 30_000).encode(), "attic.txt, line 1: a map may hold at most"),
    ],
    ids=["encoding", "content", "size"],
)
def test_a_refused_file_is_named(tmp_path, content, message):
    (tmp_path / "attic.txt").write_bytes(content)
    with pytest.raises(ValueError, match=message):
        load(str(tmp_path / "attic.txt"), parse)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(BARE)), st.integers(0, 30), st.text(max_size=8))
def test_any_damage_gives_a_room_or_a_refusal_that_names_a_real_line(at, cut, junk):
    text = BARE[:at] + junk + BARE[at + cut :]
    try:
        lines = [1] if len(parse(text).cells) == COLUMNS * ROWS else []
    except MapError as refusal:
        lines = [refusal.line]
    assert 1 <= lines[0] <= len(text.splitlines())


CELLS = st.tuples(st.integers(0, COLUMNS - 1), st.integers(1, ROWS - 2))


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.dictionaries(CELLS, st.sampled_from(SIGNS), max_size=40), st.sampled_from(LOOKS))
def test_any_room_that_is_accepted_can_be_drawn(signs, look):
    text = BARE.replace("lounge", look)
    for cell, sign in signs.items():
        with suppress(MapError):
            parse(furnished := with_signs({cell: sign}, text))
            text = furnished
    scenery = Scenery(room := parse(text), Layout((320, 350), 0.25, (5, 34), turned=len(signs) % 2))
    list(scenery.bake())
    assert len(scenery.furniture) == sum(piece.sign != "o" for piece in room.pieces)
