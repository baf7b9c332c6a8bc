"""The full game through the shell: start cards, whole matches, results and saves."""

import json
from dataclasses import replace

import pytest

from games.pong import sounds
from games.pong.demo import Demo
from games.pong.players.bot import Bot
from games.pong.players.ladder import RIVALS
from games.pong.rules.state import LEFT, OUTWARD, RIGHT, Ball
from games.pong.view.art.courts import COURTS
from games.shell.saves import NAME
from games.shell.screens.replay import Replay
from tools.balance.pong import busiest


def saved(values):
    return {NAME: json.dumps({"version": 1, "values": values})}


def values(arcade):
    return json.loads(arcade.host.storage[NAME])["values"]


def begin(arcade):
    arcade.press("RETURN")
    return arcade.app.scene


def give_point(arcade, match, side):
    state = match.state
    state.wait, state.balls = 0, [Ball(0, -OUTWARD[side] * 650, 0, -OUTWARD[side], 0, 600)]
    arcade.wait()


def finish(arcade, winner):
    """Hand every point to one side, and return the results."""
    match = arcade.app.scene
    while match.state.winner is None:
        give_point(arcade, match, winner)
    arcade.until(lambda: hasattr(arcade.app.scene, "results"))
    arcade.wait(30)
    return arcade.app.scene.results


def test_the_bare_link_starts_the_first_rung_to_seven(player):
    arcade = player("pong")
    match = begin(arcade)
    assert arcade.status == "Player 1: 0, Pip: 0"
    assert (match.state.tuning.winning_score, match.state.tuning.tempo) == (7, 1)


def test_the_start_card_sets_score_speed_and_names(player):
    picks = {"choice.pong.versus.score": "11", "choice.pong.versus.speed": "Fast"}
    arcade = player("pong/versus", storage=saved(picks | {"settings.name.1": "Zoë"}))
    state = begin(arcade).state
    assert (state.tuning.winning_score, state.balls[0].speed) == (11, 720)
    assert arcade.status == "Player 1: 0, Zoë: 0"


def test_a_whole_match_is_announced_replayed_and_summed_up(player):
    arcade = player("pong", storage=saved({"choice.pong.ladder.score": "3"}))
    match = begin(arcade)
    match.simulation.controllers[LEFT] = Bot(LEFT, RIVALS[-1].style, 1)
    arcade.until(lambda: isinstance(arcade.app.scene, Replay))
    assert "Player 1: 2, Pip: 0. Match point, Player 1" in arcade.host.said
    assert values(arcade)["pong.ladder"] == 1, "Saved before the replay, in case the tab closes"
    arcade.until(lambda: "wins" in arcade.status)
    assert arcade.status == "Player 1 wins! 3 to 0. Next on the ladder: Moss."
    assert dict(arcade.app.scene.results.stats) == {
        "Longest rally": str(match.state.longest_rally),
        "Fastest ball": f"{match.state.fastest_ball / 10:.0f} km/h",
        "Player 1 v Pip": "1 - 0",
    }


def test_the_ladder_is_climbed_rung_by_rung_to_the_crown(player):
    arcade = player("pong")
    for rival in RIVALS:
        assert begin(arcade).cast[RIGHT].name == rival.name
        results = finish(arcade, LEFT)
    assert results.detail == "7 to 0. The crown is yours!"
    assert values(arcade)["pong.ladder"] == 6


def test_a_loss_or_a_party_win_climbs_nothing(player):
    for link, winner in (("pong", RIGHT), ("pong/party", LEFT)):
        arcade = player(link)
        begin(arcade)
        assert finish(arcade, winner).cheer == (winner == LEFT)
        assert "pong.ladder" not in values(arcade)


def test_progress_survives_a_reload_and_a_win_lower_down(player):
    storage = saved({"pong.ladder": 3})
    arcade = player("pong", storage=storage)
    begin(arcade)
    finish(arcade, LEFT)
    assert values(arcade)["pong.ladder"] == 3
    assert begin(player("pong", storage=storage)).cast[RIGHT].name == "Moss"


@pytest.mark.parametrize(
    ("progress", "rival"), [(4, "Pip"), (5, "Nova"), (999, "Nova"), (-3, "Pip"), ("x", "Pip")]
)
def test_only_rivals_within_reach_can_be_picked(player, progress, rival):
    storage = saved({"pong.ladder": progress, "choice.pong.ladder.rival": "Nova"})
    assert begin(player("pong", storage=storage)).cast[RIGHT].name == rival


def test_the_tally_follows_names_across_sides_and_letter_case(player):
    first = {"settings.name.0": "ANN", "settings.name.1": "Bo", "pong.wins.bo\tann": 4}
    arcade = player("pong/versus", storage=saved(first))
    begin(arcade)
    assert finish(arcade, LEFT).stats[-1] == ("ANN v Bo", "1 - 4")
    assert values(arcade)["pong.wins.ann\tbo"] == 1
    swapped = values(arcade) | {"settings.name.0": "Bo", "settings.name.1": "Ann"}
    arcade = player("pong/versus", storage=saved(swapped))
    begin(arcade)
    assert finish(arcade, RIGHT).stats[-1] == ("Bo v Ann", "4 - 2")


def test_two_players_of_one_name_are_told_apart(player):
    names = {"settings.name.0": "Sam", "settings.name.1": "sam"}
    arcade = player("pong/versus", storage=saved(names))
    begin(arcade)
    assert finish(arcade, RIGHT).stats[-1] == ("Sam v sam II", "0 - 1")


def test_a_solo_record_is_saved_as_it_grows(player):
    arcade = player("pong/solo", storage=saved({"pong.rally.normal": 2}))
    match = begin(arcade)
    match.simulation.controllers[LEFT] = Bot(LEFT, replace(RIVALS[-1].style, daring=0), 1)
    arcade.until(lambda: arcade.status == "Rally 4")
    assert values(arcade)["pong.rally.normal"] == 4
    assert finish(arcade, RIGHT).headline == "New record!"
    begin(arcade)
    results = finish(arcade, RIGHT)
    assert (results.headline, results.stats[0]) == ("Rally over", ("Best rally", "4"))


def test_pitch_and_music_rise_with_the_rally(player):
    arcade, pitches, tensions = player("pong/versus"), [], []
    match = begin(arcade)
    careful = replace(RIVALS[-1].style, error=0, wall_error=0, daring=0, curves=0, smashes=0)
    match.simulation.controllers = [Bot(side, careful, side) for side in (LEFT, RIGHT)]

    def listen(sound, semitones=0):
        if sound is sounds.HIT:
            pitches.append(semitones)
            tensions.append(arcade.app.audio.tension)

    arcade.app.audio.play = listen
    arcade.until(lambda: len(pitches) == 6)
    assert pitches == [0, 1, 2, 3, 4, 5]
    assert tensions == sorted(set(tensions))


def test_each_court_has_its_own_backdrop_ball_and_paddles():
    for part in ("paint", "ball", "paddle"):
        assert len({getattr(court, part) for court in COURTS.values()}) == 4
    assert {rival.court for rival in RIVALS} == set(COURTS)


def test_the_demo_plays_real_rallies_and_goes_on_after_a_match():
    demo, states = Demo((360, 320)), []
    list(demo.prepare())
    while len(states) < 2:
        demo.step()
        if not states or demo._simulation.state is not states[-1]:
            states.append(demo._simulation.state)
    assert states[0].longest_rally >= 8
    assert min(states[0].scores) > 0


def test_the_benchmark_scene_is_busy_and_draws(player):
    arcade = player("pong")
    arcade.app.show(scene := busiest(arcade.app))
    most_balls = 0
    for _ in range(150):
        arcade.wait(10)
        arcade.look()
        most_balls = max(most_balls, len(scene.state.balls))
    assert most_balls >= 3
    assert arcade.app.scene is scene
