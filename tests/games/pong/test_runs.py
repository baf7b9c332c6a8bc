"""Solo rallies and dailies: records, results, and challenges with their ghosts."""

from dataclasses import replace
from datetime import date

import pytest

from games.pong import GAME
from games.pong.players.bot import Bot
from games.pong.rules.state import LEFT, RIGHT
from games.pong.rules.tuning import Rule
from games.shell import daily
from tests.games.pong.court import (
    CHAMPION,
    begin,
    finish,
    give_point,
    results,
    seat_bots,
)
from tools.headless import saved

STEADY = replace(CHAMPION, daring=0)


def rally_to(arcade, returns):
    seat_bots(begin(arcade), STEADY)
    arcade.until(lambda: arcade.status == f"Rally {returns}")


def test_a_solo_record_is_saved_as_it_grows(player):
    arcade = player("pong/solo", storage=saved({"pong.rally.normal": 2}))
    rally_to(arcade, 4)
    assert arcade.values["pong.rally.normal"] == 4
    assert finish(arcade, RIGHT).headline == "New record!"
    begin(arcade)
    card = finish(arcade, RIGHT)
    assert (card.headline, card.stats[0]) == ("Rally over", ("Best rally", "4"))


@pytest.mark.parametrize(
    ("setting", "key"),
    [
        ({"settings.speed": 50}, "pong.rally.normal@50"),
        ({"pong.ladder": 1, "choice.pong.solo.court": "Pip's Garden"}, "pong.rally.normal.wind"),
    ],
)
def test_a_slowed_run_or_one_on_a_home_court_has_a_record_of_its_own(player, setting, key):
    arcade = player("pong/solo", storage=saved(setting | {"pong.rally.normal": 1}))
    rally_to(arcade, 2)
    assert (arcade.values[key], arcade.values["pong.rally.normal"]) == (2, 1)


def test_a_challenge_brings_its_court_its_serve_and_the_senders_ghost(player):
    mine = {"settings.name.0": "Zoë", "pong.ladder": 6, "choice.pong.solo.court": "Moss's Lagoon"}
    sender, path = player("pong/solo", storage=saved(mine)), []
    state = seat_bots(begin(sender), STEADY)
    serve = state.balls[0].copy()
    while state.rally < 3:
        sender.wait()
        path.append((state.steps, state.paddles[LEFT].y))
    finish(sender, RIGHT)
    receiver = player(sender.challenge(), seed=2)
    assert "Zoë: 3 returns" in receiver.status
    match = begin(receiver)
    assert (match.state.tuning.rule, match.state.balls) == (Rule.TIDE, [serve])
    for steps, y in path[:-3]:
        assert (2 * match.view.ghost.at(steps - 1)[1] - 1) * 296 == pytest.approx(y, abs=12)
    assert finish(receiver, RIGHT).tip == "Zoë's 3 returns stands."
    assert "Player 1: 0 returns. Zoë: 3 returns" in player(receiver.challenge()).status
    assert "pong.ladder" not in receiver.values


def test_a_daily_is_two_minutes_the_same_for_everybody_and_fits_a_link(player):
    ends = []
    for seed in (1, 2):
        arcade = player("pong/daily/2027-03-04", seed=seed)
        match = begin(arcade)
        match.simulation.controllers[LEFT] = Bot(LEFT, CHAMPION, 1)
        card = results(arcade)
        ends.append((match.state.steps, match.state.scores, card.headline))
    assert ends[0] == ends[1]
    assert ends[0][0] == 7200
    link = arcade.challenge()
    assert len(arcade.host.clipboard) < 2000
    assert begin(player(link)).state.tuning == match.state.tuning


def end_daily(arcade, points):
    state = arcade.app.scene.state
    for _ in range(points):
        give_point(arcade, LEFT)
    state.steps = 7199
    return results(arcade)


def test_the_first_finish_counts_even_if_midnight_passes(player, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 1, 2))
    arcade = player("pong/daily")
    match = begin(arcade)
    rival = match.cast[RIGHT]
    monkeypatch.setattr(daily, "today", lambda: date(2027, 1, 3))
    arcade.press("P")
    arcade.choose("Resume")
    assert end_daily(arcade, 2).detail == "2 Jan 2027. Streak: 1 day."
    assert match.cast[RIGHT] == rival
    begin(arcade)
    assert end_daily(arcade, 3).detail == "2 Jan 2027. Your first try is what counts."
    assert arcade.values["pong.daily"] == {
        "2027-01-02": {"score": 20, "speed": 100, "on_time": True}
    }


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ({"score": 87}, "score 87"),
        ({"score": 8, "speed": 50}, "score 8 at 50% speed"),
        ({"score": []}, ""),
    ],
)
def test_the_days_result_in_words(result, words):
    assert GAME.daily_result(result) == words
