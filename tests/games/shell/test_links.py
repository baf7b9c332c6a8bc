import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import chase, pong, space
from games.shell.game import LinkError
from games.shell.links import resolve
from tools.fuzz import BOARD

GAMES = chase.GAME, pong.GAME, space.GAME
PROMISED = (
    "chase/classic",
    "pong/sudden-death",
    "pong/scored",
    "space/classic",
    "space/daily/2027-01-02",
)


@pytest.mark.parametrize("link", PROMISED)
def test_a_link_lands_on_its_start_card_and_enter_plays(player, link):
    visitor = player(link)
    assert visitor.status.endswith("Press Enter to play.")
    assert visitor.host.link() == link
    visitor.press("RETURN")
    visitor.press("ESCAPE")
    assert visitor.status == "Paused"


@pytest.mark.parametrize(
    "typed",
    [
        "PONG/Scored",
        " pong / scored ",
        "/pong/scored/",
        "pong%2Fscored",
        "pong%252fscored%20",
        "pong/scored.",
        "pong/scored).",
        "\ufeffpong/scored\r\n",
        "#pong/scored",
        "pong/scored is the one I meant",
        "Try https://example.org/#pong/scored! It is great.",
        "<https://example.org/arcade/?a=1#pong/scored>",
    ],
)
def test_a_link_as_people_send_it(typed):
    assert resolve(typed, GAMES).link == "pong/scored"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("tetris", 'no game called "tetris"'),
        ("pong/doubles", 'no mode called "doubles"'),
        ("pong/scored/7", 'no mode called "scored/7"'),
        ("x" * 3000, "too long"),
        ("%00%ff<b", "no game called"),
    ],
    ids=lambda words: words[:20],
)
def test_a_senseless_link_opens_the_menu_with_its_cause(player, link, cause):
    visitor = player(link)
    visitor.loop.frame(0.01)
    assert cause in visitor.status
    assert visitor.find("Pong")


@pytest.mark.parametrize("gap", [" ", "%20", "_", "+", "", " - "])
def test_a_mode_of_two_words_may_be_typed_as_two(gap):
    assert resolve(f"Pong/Sudden{gap}Death", GAMES).link == "pong/sudden-death"


@pytest.mark.parametrize("after", [" can you beat it?", ", and so on" * 20, "\nSent from my phone"])
def test_a_board_link_may_have_words_after_it(after):
    assert resolve(f"https://example.org/#{BOARD}{after}", GAMES).link == BOARD


def test_changing_the_address_opens_it(player):
    visitor = player()
    visitor.host.address_bar = "Pong/Scored"
    visitor.wait(2)
    assert visitor.status.startswith("Pong")
    assert visitor.host.link() == "pong/scored"


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from(("", "pong/", "space/daily/", "space/board/", "%")), st.text())
def test_any_link_gives_a_mode_or_a_sentence(start, rest):
    try:
        setup = resolve(start + rest, GAMES)
        answer = setup is None or resolve(setup.link, GAMES).link == setup.link
    except LinkError as refusal:
        answer = str(refusal).endswith(".")
    assert answer
