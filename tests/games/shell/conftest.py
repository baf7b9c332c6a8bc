import sys
from datetime import date
from functools import partial
from types import SimpleNamespace

import pytest

from games.shell import daily
from games.shell.draw.palette import MINT, SKY, TANGERINE
from games.shell.game import Choice, Game, Next, Run
from games.shell.screens.results import Results
from tests.games.shell.catch import demo, modes, scene
from tools.headless import Player

TODAY = date(2027, 1, 2)


class DailyScene(scene.Scene):
    def finish(self, results: Results):
        today, score = daily.Daily.of(self.setup), self.simulation.state.score
        today.record(self.app.saves, {"stars": score})
        super().finish(results._replace(run=Run(score, link=today.link)))


def next_up(name, app):
    best = app.saves.get(f"{name}.best", 0)
    if not best:
        return Next(name, "Learn to play")
    return Next(name, "Play at night", f"{best} of 40 stars", best / 40, {"sky": "Night"})


@pytest.fixture
def catch():
    """Like `player`, in an arcade that has only the sample game."""
    return partial(Player, games=["tests.games.shell.catch"])


@pytest.fixture
def trio(monkeypatch):
    """An arcade of three copies of the sample game that use every hook, on 2 January 2027. Its
    pictures do not change with the real games."""
    [solo] = modes.MODES
    sky = Choice("sky", "Sky", ("Dusk", "Night"), every=("Storm",))
    offered = (
        solo._replace(options=[sky, *solo.options]),
        solo._replace(link="daily", title="Daily", start=DailyScene, parse=daily.parse),
        solo._replace(link="old", title="Old Catch", original="Where it all began, with one star."),
    )
    for name, accent in (("red", TANGERINE), ("blue", SKY), ("green", MINT)):
        game = Game(name, name.title(), "Stars are falling. Don't drop one.", accent)
        hooks = {"next_up": partial(next_up, name), "daily_result": "{[stars]} stars".format}
        parts = {
            name: SimpleNamespace(GAME=game),
            f"{name}.modes": SimpleNamespace(MODES=offered),
            f"{name}.demo": demo,
            f"{name}.progress": SimpleNamespace(**hooks),
        }
        for module, content in parts.items():
            monkeypatch.setitem(sys.modules, module, content)
    monkeypatch.setattr(daily, "today", lambda: TODAY)
    return partial(Player, games=["red", "blue", "green"])


@pytest.fixture
def playing(catch):
    player = catch("catch")
    player.press("RETURN")
    assert player.status == "Catch the stars"
    return player
