"""The ladder through the shell: its picture, courts, medals, drills, tips and help."""

import pytest

from games.pong import GAME, saves
from games.pong.players.ladder import RUNGS
from games.pong.rules.state import LEFT, RIGHT
from games.pong.rules.tuning import Rule, Shot
from tests.games.pong.court import begin, finish, give_point, results
from tools.headless import LAPTOP, UPRIGHT, saved

PICK = "choice.pong.ladder.rival"


def labels(card):
    return [action.label for action in card.actions]


def at_rung(player, number, **more):
    return player("pong", storage=saved({"pong.ladder": number, PICK: RUNGS[number].name} | more))


def test_both_tours_are_climbed_rung_by_rung_each_on_its_own_court(player):
    arcade, details = player("pong", storage=saved({"choice.pong.ladder.score": "3"})), []
    for rung in RUNGS:
        match = begin(arcade)
        assert match.cast[RIGHT].rung is rung
        assert match.state.tuning.rule is rung.rival.rule
        assert (match.state.tuning.strength > 1) == (rung.number >= 6)
        details.append(finish(arcade, LEFT).detail)
    assert details[0] == "3 to 0. Pip's Garden joins the list of courts. Next on the ladder: Moss."
    assert "The crown is yours! Next on the ladder: Pip II." in details[5]
    assert "You are the champion!" in details[11]
    assert arcade.values["pong.ladder"] == 12
    assert {rung.rival.rule for rung in RUNGS} == set(Rule)


def test_a_win_lower_down_leads_back_to_the_first_unbeaten_rival(player):
    storage = saved({"pong.ladder": 5})
    arcade = player("pong", storage=storage)
    assert begin(arcade).cast[RIGHT].name == "Pip"
    assert labels(finish(arcade, LEFT))[0] == "Play Nova"
    assert arcade.values["pong.ladder"] == 5
    assert begin(player("pong", storage=storage)).cast[RIGHT].name == "Nova"


def test_a_loss_or_a_party_win_climbs_nothing(player):
    for link, winner in (("pong", RIGHT), ("pong/party", LEFT)):
        arcade = player(link)
        begin(arcade)
        assert finish(arcade, winner).cheer == (winner == LEFT)
        assert "pong.ladder" not in arcade.values


@pytest.mark.parametrize(
    ("progress", "rival"), [(4, "Pip"), (5, "Nova"), (999, "Nova"), (-3, "Pip"), ("x", "Pip")]
)
def test_only_rivals_within_reach_can_be_picked(player, progress, rival):
    storage = saved({"pong.ladder": progress, PICK: "Nova"})
    assert begin(player("pong", storage=storage)).cast[RIGHT].name == rival


def test_a_released_save_keeps_its_place_and_gains_medals_and_courts(player):
    old = {"pong.ladder": 2, PICK: "Ziggy", "choice.pong.ladder.court": "Lagoon"}
    arcade = player("pong", storage=saved(old | {"pong.wins.player 1\tziggy": 3}))
    assert GAME.next_up(arcade.app).progress == "2 of 12 beaten, 2 medals"
    begin(arcade)
    assert finish(arcade, LEFT).stats[-1] == ("Player 1 v Ziggy", "4 - 0")


@pytest.mark.parametrize("window", [LAPTOP, UPRIGHT], ids=["laptop", "upright"])
def test_a_click_on_a_face_chooses_that_rival_unless_it_is_locked(player, window):
    arcade = player("pong", storage=saved({"pong.ladder": 7}), window=window)
    card = arcade.app.scene
    (picture,) = (showcase.area for showcase in card.showcases)

    def click(column):
        arcade.click(
            (
                picture.left + picture.width * (column + 0.5) / 6,
                picture.centery * 0.3 + picture.bottom * 0.7,
            )
        )
        return card.setup.picks["rival"]

    assert [click(3), click(1)] == ["Inka", "Moss"]
    arcade.click((picture.right - 30, picture.top + 20))
    assert [click(1), click(2), click(0)] == ["Moss II", "Moss II", "Pip II"]
    assert arcade.app.scene is card


@pytest.mark.parametrize("mode", ["versus", "party", "solo"])
def test_a_home_court_opens_in_every_mode_once_its_rival_is_beaten(player, mode):
    for beaten, rule in ((1, None), (2, Rule.TIDE)):
        storage = saved({"pong.ladder": beaten, f"choice.pong.{mode}.court": "Moss's Lagoon"})
        assert begin(player(f"pong/{mode}", storage=storage)).state.tuning.rule is rule


def test_a_feat_is_saved_the_moment_it_is_done_even_in_a_lost_match(player):
    arcade = player("pong")
    begin(arcade)
    for expected in (False, False, True):
        give_point(arcade, LEFT, Shot.BANK)
        assert saves.medals(arcade.app.saves, RUNGS[0]) == [False, expected, False]
    assert arcade.status == "Player 1: 3, Pip: 0. A medal, for 3 points off a wall"
    assert finish(arcade, RIGHT).stats[0] == ("Medals", "1 of 3")
    arcade.choose("Rematch")
    assert finish(arcade, LEFT, Shot.WIDE).stats[0] == ("Medals", "3 of 3")


def test_a_loss_gives_a_tip_on_how_most_points_went(player):
    arcade = at_rung(player, 4)
    begin(arcade)
    give_point(arcade, RIGHT, Shot.CURVE)
    tip = finish(arcade, RIGHT, Shot.SMASH).tip
    assert tip == "You lost 6 points to smashes. Wait in the middle, and just block them."


def test_two_losses_bring_help_which_wins_the_rung_but_no_feat_and_then_goes(player):
    arcade = at_rung(player, 1, **{"pong.drill.aim": 5})
    begin(arcade)
    assert labels(finish(arcade, RIGHT)) == ["Rematch", "Leave"]
    arcade.choose("Rematch")
    assert labels(finish(arcade, RIGHT)) == ["Rematch", "With help", "Leave"]
    arcade.choose("With help")
    mine, theirs = arcade.app.scene.state.paddles
    assert mine.length == pytest.approx(1.4 * theirs.length)
    finish(arcade, LEFT, Shot.WIDE)
    assert saves.medals(arcade.app.saves, RUNGS[1]) == [True, False, False]
    assert begin(arcade).state.tuning.help_size == 1


@pytest.mark.parametrize(("beaten", "name"), [(1, "Curve"), (2, "Smash")])
def test_a_drill_is_offered_when_the_next_rival_needs_it_and_leads_on(player, beaten, name):
    arcade = at_rung(player, beaten)
    begin(arcade)
    finish(arcade, LEFT)
    arcade.choose(f"{name} drill")
    assert (arcade.status, arcade.host.link()) == (f"{name} drill: 0", "pong/drills")
    assert labels(results(arcade)) == ["Again", f"Play {RUNGS[beaten + 1].name}", "Leave"]
    assert begin(arcade).cast[RIGHT].rung is RUNGS[beaten + 1]


def test_the_card_plays_the_lesson_and_then_whatever_comes_next(player):
    arcade = player(storage=saved({PICK: "Pip", "choice.pong.drills.drill": "Smash"}))
    arcade.choose("Pong")
    assert arcade.status == "Aim drill: 0"
    arcade.app.go("")
    arcade.wait()
    assert GAME.next_up(arcade.app).label == "Play Pip"
    arcade.app.saves.put("pong.ladder", 4)
    arcade.app.go("")
    arcade.wait(2)
    arcade.choose("Pong")
    assert arcade.status == "Player 1: 0, Bruno: 0"


def test_a_champion_is_sent_after_medals_and_then_to_the_daily(player):
    app = player(storage=saved({"pong.ladder": 12})).app
    for rung in RUNGS:
        assert GAME.next_up(app).label == f"Play {rung.name}"
        for feat in (0, 1):
            saves.award(app.saves, rung, feat)
    assert GAME.next_up(app)[:4] == (
        "pong/daily",
        "Play the daily",
        "12 of 12 beaten, 36 medals",
        1,
    )
