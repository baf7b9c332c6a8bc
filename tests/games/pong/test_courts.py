"""The home courts' rules, the drills, and what is made of how points end."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from games.pong import words
from games.pong.players.bot import Bot
from games.pong.players.ladder import RUNGS, SECOND_STRENGTH
from games.pong.rules import step as rules
from games.pong.rules.days import TWISTS, day
from games.pong.rules.drill import drill, passed
from games.pong.rules.events import (
    Blocked,
    Bounced,
    Hit,
    Judged,
    Passed,
    Scored,
    Served,
    Shattered,
    Warped,
)
from games.pong.rules.review import Fault, Review, fault
from games.pong.rules.state import LEFT, RIGHT, Block, Intent
from games.pong.rules.tuning import Rule, Shot, Tuning
from tests.games.pong.court import CHAMPION, FACE, SMASH, TUNING, concede, rally, run, until
from tools.balance.pong import NEWCOMER


def shot_from_the_left(rule, y=0.0):
    state = rally(x=-400, y=y, heading=1, rule=rule)
    state.balls[0].hitter = LEFT
    return state, state.balls[0]


@pytest.mark.parametrize("flow", [-1, 1])
@pytest.mark.parametrize("rule", [Rule.WIND, Rule.WHIRLPOOL])
def test_wind_and_whirlpool_bend_a_shot_the_way_that_they_flow(rule, flow):
    state, ball = shot_from_the_left(rule)
    state.flow = flow
    run(state, 80)
    assert ball.y * flow > 50


def test_a_shot_that_goes_round_the_whirlpool_flies_straight():
    state, ball = shot_from_the_left(Rule.WHIRLPOOL, y=200)
    run(state, 80)
    assert ball.y == 200


@pytest.mark.parametrize("strength", [1, SECOND_STRENGTH])
@pytest.mark.parametrize("rule", Rule)
def test_a_serve_flies_as_its_cue_showed(rule, strength):
    state = rules.start(Tuning(rule=rule, strength=strength, winning_score=99), 1)
    for point in range(12):
        run(state, state.wait)
        ball, slope = state.balls[0], state.balls[0].slope
        assert run(state, 25) == []
        assert ball.slope == slope
        concede(state, point % 2)


def test_the_tide_comes_in_with_the_rally_and_is_out_for_the_next_serve():
    state = rally(x=0, y=280, heading=1, slope=0.5, pace=1, rule=Rule.TIDE)
    state.rally, state.paddles[LEFT].y = 99, 239
    run(state, 130)
    assert state.edge == TUNING.wall_y - TUNING.highest_tide
    assert state.balls[0].y <= state.edge - TUNING.ball_radius
    assert state.paddles[LEFT].y == state.edge - TUNING.paddle_length / 2
    concede(state, LEFT)
    run(state, state.wait)
    assert state.edge == TUNING.wall_y


def test_the_sliding_wall_goes_to_and_fro_and_sends_a_ball_back():
    state, ball = shot_from_the_left(Rule.SLIDER)
    state.balls = []
    places = [run(state, 1) or state.blocks[0].y for _ in range(600)]
    assert (min(places), max(places)) == pytest.approx((-201, 201), abs=3)
    ball.x, ball.y, state.balls = -50, state.blocks[0].y, [ball]
    until(state, Blocked)
    assert (ball.heading, ball.shot) == (-1, Shot.REBOUND)


@pytest.mark.parametrize(("boost", "heading"), [(1, -1), (TUNING.smash_boost, 1)])
def test_any_ball_breaks_a_brick_and_a_smash_goes_through(boost, heading):
    state, ball = shot_from_the_left(Rule.BRICKS, y=105)
    state.blocks, ball.boost = (Block(105, 62), Block(-105, 62)), boost
    assert until(state, Shattered) == Shattered(105)
    assert (ball.heading, state.blocks) == (heading, (Block(-105, 62),))
    concede(state, LEFT)
    assert len(state.blocks) == 4


def test_a_ball_goes_in_at_one_portal_and_out_of_the_other():
    state, ball = shot_from_the_left(Rule.PORTALS, y=170)
    state.portal = 150
    assert until(state, Warped) == Warped(1, 150, -150)
    assert (ball.y, ball.heading) == (-130, 1)
    assert until(state, Scored).shot == Shot.PORTAL


@pytest.mark.parametrize("twist", ["Power-ups", "Beach ball"])
@pytest.mark.parametrize("rule", Rule)
def test_no_court_loses_a_ball_or_holds_one(rule, twist):
    tuning = replace(TWISTS[twist], rule=rule, strength=SECOND_STRENGTH)
    state, last = rules.start(tuning, 2), 0
    bots = [Bot(side, CHAMPION, side) for side in (LEFT, RIGHT)]
    while state.winner is None:
        events = rules.step(state, [bot(state) for bot in bots])
        last = state.steps if any(isinstance(event, Hit | Scored) for event in events) else last
        assert state.steps - last < 600
        assert all(abs(ball.y) < state.edge - tuning.ball_radius + 1e-5 for ball in state.balls)
    assert state.steps == 120 * 60
    assert rules.score(state) == 10 * state.scores[LEFT] + state.returns > 0


def test_six_weeks_of_dailies_are_all_different():
    days = [day(date(2027, 1, 1) + timedelta(later)) for later in range(42)]
    assert len({(twist, tuning.rule) for twist, tuning, _ in days}) == 42
    assert (days[1].twist, days[1].tuning.rule, days[1].seed) == (
        "Tiny ball",
        Rule.WHIRLPOOL,
        739983,
    )


def test_a_shot_remembers_how_it_was_played():
    state = rally(y=60)
    run(state, 1, SMASH)
    until(state, Bounced)
    assert state.balls[0].shot == Shot.WIDE | Shot.SMASH | Shot.BANK
    state.rally, ball = 7, state.balls[0]
    ball.x, ball.y, ball.slope = FACE - 5, 0, 0
    until(state, Hit)
    assert ball.shot == Shot.COUNTER | Shot.LONG


def play_drill(shot, player):
    state = rules.start(drill(shot), 1)
    while state.winner is None:
        rules.step(state, [player(state)])
    return state


def aimer(towards):
    def play(state):
        y = state.balls[0].y - towards * state.flow * 42
        return Intent(rules.steer(state.tuning, state.paddles[LEFT], y))

    return play


def test_the_aim_drill_wants_the_lit_wall():
    right, wrong = play_drill(Shot.BANK, aimer(1)), play_drill(Shot.BANK, aimer(-1))
    assert right.steps == 30 * 60
    assert passed(right)
    assert wrong.scores[LEFT] == 0


@pytest.mark.parametrize(("shot", "habit"), [(Shot.CURVE, "curves"), (Shot.SMASH, "smashes")])
def test_a_newcomer_passes_a_drill_only_by_playing_its_shot(shot, habit):
    assert passed(play_drill(shot, Bot(LEFT, replace(NEWCOMER, **{habit: 1}), 1)))
    assert not passed(play_drill(shot, Bot(LEFT, NEWCOMER, 1)))


def test_a_plain_return_in_a_drill_is_judged_once_while_it_is_still_in_sight():
    state = rally(drill=Shot.CURVE, seconds=30)
    verdict = until(state, Judged)
    assert not verdict.good
    assert verdict.x < 0
    until(state, Served)
    assert state.scores == (0, 1)


MISS = Passed(LEFT, Shot.PLAIN, served=False, by=100, winded=False)


@pytest.mark.parametrize(
    ("how", "expected"),
    [
        ({}, Fault.FAR),
        ({"by": 5}, Fault.NEAR),
        ({"served": True}, Fault.SERVE),
        ({"shot": Shot.BANK}, Fault.BANK),
        ({"shot": Shot.BANK | Shot.CURVE}, Fault.CURVE),
        ({"shot": Shot.SMASH}, Fault.SMASH),
        ({"shot": Shot.SMASH | Shot.PORTAL}, Fault.PORTAL),
        ({"shot": Shot.REBOUND}, Fault.REBOUND),
        ({"shot": Shot.SMASH, "winded": True}, Fault.WHIFF),
    ],
)
def test_each_lost_point_has_one_cause_with_a_tip(how, expected):
    assert fault(MISS._replace(**how)) is expected
    assert words.tip(Counter([expected])).startswith("You lost 1 point ")


def test_a_real_miss_is_measured_as_it_passes():
    assert until(rally(y=80), Passed) == Passed(LEFT, Shot.PLAIN, True, 10, False)


def test_only_the_left_players_own_winners_count_for_a_feat():
    review = Review()
    for side, shot in (
        (LEFT, Shot.CURVE | Shot.WIDE),
        (LEFT, Shot.CURVE),
        (LEFT, Shot.CURVE | Shot.REBOUND),
        (RIGHT, Shot.CURVE),
    ):
        review.follow(Scored(side, 0, 1, shot))
    assert (review.won_with(Shot.CURVE), review.won_with(Shot.CURVE | Shot.WIDE)) == (2, 1)


def test_every_feat_can_be_put_in_words():
    assert len({words.feat(feat) for rung in RUNGS for feat in rung.feats}) > 12
