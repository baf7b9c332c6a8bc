from random import Random

import pytest

from games.shell.game import LinkError
from games.space.boards import codes
from games.space.rules.board import Board
from games.space.rules.tuning import LARGEST

EVERY_TILE = Board.parse("S.#X~= ^>v<12 3123ab c...#B")
CODE = "164r5jsx6qdqwefbqsxezkvy2rgzxy89z"
NEW_TILES = Board.parse(f"{EVERY_TILE} oOA*$.")
NEW_CODE = "265r15rkhwk5spfmd77t6kndfc09gxqevz1rgb8sa2b"


def signed(body):
    return body + codes._check(body)


def random_board(random):
    width, height = random.randint(3, LARGEST[0]), random.randint(3, LARGEST[1])
    mix = "....###X~=^>v<abc" + random.choice(["", "oOA*$"])
    tiles = [*"SB1122", *random.choices(mix, k=width * height - 6)]
    random.shuffle(tiles)
    return Board(width, "".join(tiles))


def test_the_format_lasts():
    assert codes.encode(EVERY_TILE) == CODE
    assert codes.decode(CODE) == EVERY_TILE
    assert codes.decode("133r6405k9x53") == Board.parse("S.B ... ...")
    assert codes.encode(NEW_TILES) == NEW_CODE
    assert codes.decode(NEW_CODE) == NEW_TILES


@pytest.mark.parametrize(
    "text",
    [
        CODE.upper(),
        f"  {CODE}\r\n",
        f"\ufeff{CODE[:9]} \n{CODE[9:]}\u200b",
        f"{CODE}.",
        f"(space/board/{CODE}).",
        f"https://example.org/arcade/#space/board/{CODE}",
        f"Try this: <https://example.org/?a=1#SPACE%2Fboard%2f{CODE}%20>",
        f"https://example.org/%23space%252Fboard%252F{CODE}",
        f"Try this one: space/board/{CODE}!",
    ],
)
def test_a_code_opens_as_people_send_it(text):
    assert codes.decode(text) == EVERY_TILE


def test_every_cut_change_and_swap_is_refused():
    damaged = {CODE[:at] for at in range(len(CODE))} | {CODE[at:] for at in range(1, len(CODE))}
    for at in range(len(CODE)):
        damaged |= {CODE[:at] + letter + CODE[at + 1 :] for letter in ("", *codes.ALPHABET)}
        damaged |= {CODE[:at] + letter + CODE[at:] for letter in codes.ALPHABET}
        damaged.add(CODE[:at] + CODE[at : at + 2][::-1] + CODE[at + 2 :])
    for code in damaged - {CODE}:
        with pytest.raises(LinkError, match=r"cut short or altered|no board code"):
            codes.decode(code)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (signed("3" + CODE[1:-6]), "newer version"),
        (codes.encode(Board(21, "SB" + "." * 61)), "cannot be 21 by 3"),
        (codes.encode(Board(3, "SB" + "." * 43)), "cannot be 3 by 15"),
        (codes.encode(Board(3, "SS.B.....")), "one saucer"),
        (codes.encode(Board(3, "S1.B.....")), "twin"),
        (signed(CODE[:-6] + "0"), "altered"),
        (CODE.replace("1", "l"), 'no code has "l"'),
        ("1" * 100_000, "too long"),
    ],
)
def test_a_refusal_names_its_cause(text, message):
    with pytest.raises(LinkError, match=message):
        codes.decode(text)


def test_any_board_comes_back_whole():
    random = Random(1)
    for _ in range(100):
        board = random_board(random)
        assert codes.decode(codes.encode(board)) == board


def test_fuzzed_codes_give_a_sound_board_or_a_refusal():
    random, opened = Random(2), 0
    for _ in range(1500):
        body = list(codes.encode(random_board(random))[: -codes.CHECK_LENGTH])
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(body))
            body[at : at + random.randint(0, 2)] = random.choice(codes.ALPHABET)
        junk = random.choice(["", "", "", "%", "%ff", "\ud800", "\x00", "é", "#", "/"])
        try:
            board = codes.decode(signed("".join(body)) + junk)
        except LinkError as error:
            assert str(error).endswith(".")  # noqa: PT017
        else:
            board.check()
            assert codes.encode(board) == signed("".join(body))
            opened += 1
    assert 0 < opened < 1500
