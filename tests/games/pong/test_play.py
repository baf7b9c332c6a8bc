"""Matches through the shell: start cards, announcements, results and tallies."""

from dataclasses import replace

from games.pong import saves, sounds
from games.pong.demo import Demo
from games.pong.players.bot import Bot
from games.pong.players.ladder import RIVALS, RUNGS
from games.pong.rules.state import LEFT, RIGHT
from games.pong.view.art.courts import court_named
from games.shell.screens.replay import Replay
from tests.games.pong.court import CHAMPION, begin, finish
from tools.balance.pong import busiest
from tools.headless import saved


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
    match.simulation.controllers[LEFT] = Bot(LEFT, CHAMPION, 1)
    arcade.until(lambda: isinstance(arcade.app.scene, Replay))
    won, lost = match.state.scores
    assert f"Player 1: {won - 1}, Pip: {lost}. Match point, Player 1" in arcade.host.said
    assert arcade.values["pong.ladder"] == 1, "Saved before the replay, in case the tab closes"
    arcade.until(lambda: "wins" in arcade.status)
    assert arcade.status.startswith(
        f"Player 1 wins! {won} to {lost}. Pip's Garden joins the list of courts"
    )
    assert dict(arcade.app.scene.results.stats) == {
        "Medals": f"{sum(saves.medals(arcade.app.saves, RUNGS[0]))} of 3",
        "Longest rally": str(match.state.longest_rally),
        "Fastest ball": f"{match.state.fastest_ball / 10:.0f} km/h",
        "Player 1 v Pip": "1 - 0",
    }


def test_the_tally_follows_names_across_sides_and_letter_case(player):
    first = {"settings.name.0": "ANN", "settings.name.1": "Bo", "pong.wins.bo\tann": 4}
    arcade = player("pong/versus", storage=saved(first))
    begin(arcade)
    assert finish(arcade, LEFT).stats[-1] == ("ANN v Bo", "1 - 4")
    assert arcade.values["pong.wins.ann\tbo"] == 1
    swapped = arcade.values | {"settings.name.0": "Bo", "settings.name.1": "Ann"}
    arcade = player("pong/versus", storage=saved(swapped))
    begin(arcade)
    assert finish(arcade, RIGHT).stats[-1] == ("Bo v Ann", "4 - 2")


def test_two_players_of_one_name_are_told_apart(player):
    names = {"settings.name.0": "Sam", "settings.name.1": "sam"}
    arcade = player("pong/versus", storage=saved(names))
    begin(arcade)
    assert finish(arcade, RIGHT).stats[-1] == ("Sam v sam II", "0 - 1")


def test_a_friend_with_a_rivals_name_has_a_tally_of_their_own(player):
    arcade = player(
        "pong/versus", storage=saved({"settings.name.1": "pip", "pong.wins.player 1\tpip": 9})
    )
    begin(arcade)
    assert finish(arcade, LEFT).stats[-1] == ("Player 1 v pip", "1 - 0")
    arcade.app.go("pong")
    arcade.wait()
    begin(arcade)
    assert finish(arcade, LEFT).stats[-1] == ("Player 1 v Pip", "10 - 0")


def test_a_name_that_is_changed_in_a_pause_gets_the_win(player):
    arcade = player("pong/versus")
    begin(arcade)
    arcade.press("P")
    arcade.app.settings.set_name(0, "Ann")
    arcade.choose("Resume")
    assert arcade.status == "Ann: 0, Player 2: 0"
    assert finish(arcade, LEFT).headline == "Ann wins!"
    assert arcade.values["pong.wins.ann\tplayer 2"] == 1


def test_each_court_has_its_own_band(player):
    tunes = {
        begin(player("pong/solo", storage=saved({"choice.pong.solo.court": court}))).tune
        for court in ("Garden", "Aurora")
    }
    assert len(tunes) == 2


def test_pitch_and_music_rise_with_the_rally(player):
    arcade, pitches, tensions = player("pong/versus"), [], []
    match = begin(arcade)
    careful = replace(CHAMPION, error=0, wall_error=0, daring=0, curves=0, smashes=0)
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
    courts = [court_named(rival.court) for rival in RIVALS]
    for part in ("paint", "ball", "paddle"):
        assert len({getattr(court, part) for court in courts}) == 6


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
