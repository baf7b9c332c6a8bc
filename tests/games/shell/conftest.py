from functools import partial

import pytest

from tools.headless import Player


@pytest.fixture
def catch():
    """Like `player`, in an arcade that has only the sample game."""
    return partial(Player, games=["tests.games.shell.catch"])


@pytest.fixture
def playing(catch):
    player = catch("catch")
    player.press("RETURN")
    assert player.status == "Catch the stars"
    return player
