import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.shell.commands import ARROWS, EVERYWHERE, WASD
from games.shell.game import Setup
from games.shell.input.bindings import BINDABLE, KEY_NAMES, MENU_KEYS, Bindings, in_use
from games.shell.saves import Saves
from games.shell.settings import Settings
from games.shell.ui import pictures
from tests.games.shell.touring import REAL_GAMES, start
from tools.headless import MemoryHost, saved

OWN = [game.commands() for game in REAL_GAMES]
GROUPS = [in_use(group) for group in ((), *OWN)]
COMMANDS = sorted({command for group in GROUPS for command in group})
KEYS = st.sampled_from([command.key for command in COMMANDS]) | st.sampled_from(BINDABLE)
SEEDED = settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


def assert_all_have_their_own(chosen):
    for group in GROUPS:
        keys = [chosen.key(command) for command in group]
        assert len(set(keys)) == len(keys)
        assert set(keys) <= set(BINDABLE)


@pytest.fixture
def hints(player):
    app = player().app
    setups = [Setup(game, mode, {}, ("", "")) for game in REAL_GAMES for mode in game.modes()]
    return app, [setup.mode.hints(setup.settled(app)) for setup in setups]


@SEEDED
@given(st.lists(st.tuples(st.sampled_from(COMMANDS), KEYS), max_size=25))
def test_after_any_rebindings_each_command_has_its_own_key_and_the_pictures_show_it(
    hints, monkeypatch, changes
):
    app, cards = hints
    bindings = Bindings(app.settings, OWN)
    bindings.reset()
    for command, key in changes:
        if not bindings.refusal(command, key):
            bindings.bind(command, key)
            assert app.settings.key(command) == key
    assert_all_have_their_own(app.settings)
    assert not MENU_KEYS & {app.settings.key(command) for command in EVERYWHERE}
    drawn = []
    monkeypatch.setattr(pictures, "key_cap", lambda name: drawn.append(name) or app.host.screen)
    monkeypatch.setattr(pictures, "_in_a_row", lambda parts, gap: pygame.Surface((1, 1)))
    monkeypatch.setattr(pictures, "place", lambda *_: None)
    for card in cards:
        drawn.clear()
        for hint in card:
            pictures.hint_picture(app, hint)
        pictured = [command for hint in card for command in hint.keys]
        assert drawn == [KEY_NAMES[app.settings.key(command)] for command in pictured]
        assert len(set(drawn)) == len(set(pictured))


@SEEDED
@given(st.dictionaries(st.sampled_from(COMMANDS), KEYS | st.integers(-1, 600), max_size=8))
def test_any_saved_keys_are_untangled(tangle):
    host = MemoryHost(
        storage=saved({f"keys.{command.name}": tangle[command] for command in tangle})
    )
    chosen = Settings(Saves(host, print), prefers_calm=False)
    Bindings(chosen, OWN).untangle()
    assert_all_have_their_own(chosen)
    assert Bindings(chosen, OWN).untangle() == []


def test_a_swap_is_announced_and_saved(catch):
    player = catch()
    player.choose("Settings", "Change keys", "Left")
    player.press("D")
    assert player.status == "That key was taken, so Player 1 right is now A. Player 1 left: D"
    again = catch(storage=player.host.storage).app.settings
    assert (again.key(WASD.left), again.key(WASD.right)) == (pygame.KSCAN_D, pygame.KSCAN_A)
    player.choose("Reset keys")
    assert player.app.settings.key(WASD.left) == pygame.KSCAN_A


def test_enter_on_cancel_cancels_and_enter_has_a_button_of_its_own(catch):
    player = catch()
    player.choose("Settings", "Change keys", "Up")
    player.press("RETURN")
    assert (player.status, player.host.storage) == ("Keys", {})
    player.press("RETURN", "TAB", "RETURN")
    assert player.app.settings.key(WASD.up) == pygame.KSCAN_RETURN


def test_no_binding_can_take_the_menus_keys(catch):
    player = catch()
    player.choose("Settings", "Change keys", "Any time", "Mute")
    player.press("SPACE")
    assert player.status == "The menus need that key."
    player.press("ESCAPE")
    assert player.status == "Keys"


def test_the_pause_pictures_a_key_that_was_changed_from_it(playing):
    playing.press("P")
    playing.wait(30)
    before = pygame.image.tobytes(playing.look(), "RGB")
    playing.choose("Settings", "Change keys", "Player 2", "Up")
    playing.press("I", "ESCAPE", "ESCAPE")
    playing.point(playing.find("Resume"))
    playing.wait(30)
    assert playing.status == "Resume"
    assert pygame.image.tobytes(playing.look(), "RGB") != before


def test_space_flies_on_the_arrows_after_player_1_has_taken_them(player):
    visitor = player("space/classic")
    bindings = Bindings(visitor.app.settings, OWN)
    for command, arrow in zip(WASD.moves, ARROWS.moves, strict=True):
        bindings.bind(command, arrow.key)
    scores = []
    for key in ("RIGHT", "A"):
        visitor.app.go("space/classic")
        visitor.wait()
        start(visitor)
        visitor.press(key)
        scores.append(visitor.status.rpartition("Score ")[2])
    assert scores == ["1", "20"]
