"""Each game's own challenge, from a desktop's browser to a phone's."""

import pytest

from games.shell.screens.results import ResultsDialog
from tests.browser.twin import choose, play, twin
from tools import harness
from tools.fuzz import BOARD

NOTE_COPIES = "document.execCommand = () => !!(window.copied = document.activeElement.value)"
ZOE = {"settings.name.0": "Zoë"}
SMALL, PHONE = harness.Screen(640, 360), harness.Screen(360, 560, touch=True)


@pytest.mark.parametrize(
    ("link", "keys", "ending"),
    [
        ("chase/survival", [], "You lasted"),
        ("pong/solo", [], r"\d returns?\."),
        (BOARD, ["RIGHT", "RIGHT"], "Perfect flight"),
    ],
    ids=["chase", "pong", "space"],
)
def test_a_run_is_sent_and_played_against(new_page, arcade_url, link, keys, ending):
    def see_out(page):
        page.hz = 10  # The same game in a sixth of the frames.
        page.advance(20)
        page.press(*(f"Arrow{key.title()}" for key in keys))
        return page.wait_status(ending)

    zoe = new_page(SMALL)
    zoe.preload(NOTE_COPIES)
    double = play(zoe, arcade_url, link, ZOE)
    see_out(zoe)
    double.press(*keys)
    double.until(lambda: isinstance(double.app.scene, ResultsDialog))
    choose(zoe, double, "Challenge")
    address = zoe.wait_for("window.copied").rpartition(" ")[2]

    kit = new_page(PHONE).open(address, held=True)
    assert "A challenge. Zoë: " in kit.status
    choose(kit, twin(kit, address), "Play")
    assert "Zoë's" in see_out(kit)
