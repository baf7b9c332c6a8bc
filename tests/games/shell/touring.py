"""Ways round the arcade that several tests take."""

from importlib import import_module

from games.shell.play import Play
from games.shell.screens.results import ResultsDialog
from tools.headless import GAMES

REAL_GAMES = [import_module(package).GAME for package in GAMES]
MODES = {f"{game.name}/{mode.link}": mode for game in REAL_GAMES for mode in game.modes()}
LISTED = [link for link, mode in MODES.items() if mode.listed]


def start(player):
    """From a start card into play, through a map if one lies between."""
    for _ in range(2):
        if not isinstance(player.app.scene, Play):
            player.press("RETURN")
    assert isinstance(player.app.scene, Play)
    return player.app.scene


def drop(player):
    """Lose the sample game at once, and wait for its results."""
    player.key_down("A")
    player.until(lambda: isinstance(player.app.scene, ResultsDialog))
    player.key_up("A")
