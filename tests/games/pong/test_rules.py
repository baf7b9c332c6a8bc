"""The full game's rules, by example."""

import math

import pytest

from games.pong.rules import step as rules
from games.pong.rules.events import (
    Bumped,
    Collected,
    Cued,
    Hit,
    MatchPoint,
    Scored,
    Served,
    Shielded,
    Smashed,
    Swung,
    Whiffed,
    Won,
)
from games.pong.rules.state import LEFT, OUTWARD, RIGHT, Ball, Bumper, Intent, Pickup, Power
from tests.games.pong.court import FACE, SMASH, TUNING, concede, rally, run, until


def degrees(ball):
    return math.degrees(math.asin(ball.slope))


@pytest.mark.parametrize(
    ("y", "angle"), [(0, 0), (9, 0), (-9, 0), (40, 24), (-40, -24), (69.9, 55), (-69.9, -55)]
)
def test_where_the_ball_meets_the_paddle_sets_its_angle(y, angle):
    state = rally(y=y)
    until(state, Hit)
    assert state.balls[0].heading == 1
    assert degrees(state.balls[0]) == pytest.approx(angle, abs=0.5)


def test_a_ball_just_past_the_end_of_the_paddle_scores():
    assert until(rally(y=70.1), Hit | Scored).side == RIGHT


@pytest.mark.parametrize("stroke", [-1, 1])
def test_a_moving_paddle_bends_the_ball_back_against_its_stroke(stroke):
    state = rally(y=stroke * 6.5)
    state.paddles[LEFT].speed = stroke * TUNING.paddle_speed
    assert until(state, Hit, (Intent(stroke), Intent())).curved
    ball = state.balls[0]
    assert ball.slope == pytest.approx(0, abs=0.02)
    while ball.x < 200:
        run(state, 1)
    assert ball.y * -stroke > 1.5 * TUNING.paddle_length


def test_a_gentle_adjustment_puts_on_no_spin():
    state = rally()
    until(state, Hit, (Intent(0.25), Intent()))
    assert state.balls[0].spin == 0


def test_a_timed_press_smashes_and_a_block_sends_some_of_it_back():
    state = rally(x=-FACE + 50)
    assert run(state, 1, SMASH) == [Swung(LEFT)]
    assert until(state, Smashed | Whiffed).side == LEFT
    assert state.balls[0].speed == pytest.approx(646 * 1.42)
    assert until(state, Hit).side == RIGHT
    assert state.balls[0].speed == pytest.approx(692 * 1.14)
    until(state, Hit)
    assert state.balls[0].speed == 738


@pytest.mark.parametrize(
    ("steps_late", "outcome"),
    [(-7, Whiffed), (-6, Smashed), (0, Smashed), (3, Smashed), (4, Whiffed)],
)
def test_the_moment_for_a_smash_lasts_ten_steps(steps_late, outcome):
    state = rally(x=-FACE + 205)
    run(state, 20 + steps_late)
    events = run(state, 1, SMASH) + run(state, 10)
    (event,) = [event for event in events if isinstance(event, Smashed | Whiffed)]
    assert isinstance(event, outcome)


def test_an_early_press_leaves_the_paddle_short_slow_and_unable_to_swing():
    state = rally(x=400)
    assert run(state, 25, SMASH) == [Swung(LEFT), Whiffed(LEFT)]
    run(state, 8, (Intent(1), Intent(1)))
    left, right = state.paddles
    assert (left.length / right.length, left.speed / right.speed) == pytest.approx((0.62, 0.6))
    run(state, 30)
    assert left.length == right.length


def test_a_press_before_the_serve_costs_nothing():
    state = rules.start(TUNING, 0)
    assert [type(event) for event in run(state, state.wait, SMASH)] == [Cued, Served]


@pytest.mark.parametrize(
    ("pace", "tempo", "after"), [(600, 1, 646), (1290, 1, 1300), (1030, 0.8, 1040)]
)
def test_each_hit_adds_speed_up_to_a_cap(pace, tempo, after):
    state = rally(pace=pace, tempo=tempo)
    until(state, Hit)
    assert state.balls[0].speed == state.fastest_ball == after


def test_a_level_rally_between_still_paddles_is_broken_up():
    state = rally()
    slopes = [until(state, Hit) and state.balls[0].slope for _ in range(4)]
    assert [abs(slope) for slope in slopes] == [0, 0, 0, TUNING.nudge_slope]
    assert until(state, Hit | Scored).rally == 4


@pytest.mark.parametrize("loser", [LEFT, RIGHT])
def test_the_serve_goes_to_the_loser_along_the_line_that_the_cue_showed(loser):
    state = rally()
    concede(state, loser)
    assert until(state, Cued) == Cued(loser)
    shown = state.balls[0].copy()
    assert run(state, TUNING.cue_steps) == [Served(loser)]
    assert state.balls == [shown]
    assert (shown.x, shown.y, shown.heading) == (0, 0, OUTWARD[loser])


def test_serves_get_faster_as_the_score_climbs_up_to_a_cap():
    state, paces = rally(winning_score=21), []
    for point in range(30):
        concede(state, point % 2)
        paces.append(state.balls[0].pace)
    assert paces[:3] == [612, 624, 636]
    assert paces[-2:] == [840, 840]


@pytest.mark.parametrize(
    ("scores", "winner"), [((6, 5), LEFT), ((6, 6), None), ((5, 0), None), ((11, 10), LEFT)]
)
def test_first_to_seven_wins_by_two(scores, winner):
    state = rally()
    state.scores = scores
    assert rules.at_match_point(state) == winner
    assert (Won(LEFT) in concede(state, RIGHT)) == (winner == LEFT)
    assert state.winner == winner


def test_match_point_is_announced_with_the_cue():
    state = rally()
    state.scores = (2, 5)
    concede(state, LEFT)
    assert run(state, TUNING.rest_steps) == [Cued(LEFT), MatchPoint(RIGHT)]


def test_a_pointer_is_no_faster_than_a_key_and_stops_on_its_mark():
    state = rules.start(TUNING, 0)
    keyed, pointed = state.paddles
    for _ in range(40):
        run(state, 1, (Intent(1), Intent(rules.steer(TUNING, pointed, 200))))
        assert pointed.y <= min(keyed.y, 200 + 1e-9)
    assert (pointed.y, pointed.speed) == pytest.approx((200, 0))


def test_a_copy_is_left_alone_by_later_steps():
    state = rally(party=True)
    run(state, 3, SMASH)
    copy, before = state.copy(), repr(state)
    run(state, 200, (Intent(1), Intent(-1)))
    assert repr(copy) == before


def test_solo_has_a_wall_a_shrinking_paddle_and_one_life():
    state = rally(solo=True)
    for _ in range(2000):
        run(state, 1, [Intent(rules.steer(TUNING, state.paddles[LEFT], state.balls[0].y))])
        if state.rally == 4:
            break
    run(state, 1)
    assert state.paddles[LEFT].length == pytest.approx(0.96 * TUNING.paddle_length)
    assert concede(state, LEFT)[-1] == Won(RIGHT)
    assert state.longest_rally == 4


def collect(power):
    state = rally(x=0, heading=1, party=True)
    state.balls[0].hitter, state.pickups = LEFT, (Pickup(power, 60, 0, 0),)
    assert until(state, Collected) == Collected(LEFT, power, 60, 0)
    return state


def test_a_serve_collects_nothing():
    state = rally(x=0, heading=1, party=True)
    state.pickups = (Pickup(Power.GROW, 60, 0, 0),)
    assert run(state, 20) == []


def test_every_ball_of_a_multiball_scores_and_the_serve_waits_for_the_last():
    state = collect(Power.MULTIBALL)
    assert len({(ball.number, ball.slope) for ball in state.balls}) == 3
    for left in (2, 1):
        concede(state, RIGHT)
        assert (len(state.balls), state.wait) == (left, 0)
    concede(state, LEFT)
    assert state.scores == (2, 1)
    assert state.wait


@pytest.mark.parametrize(
    ("power", "sizes"), [(Power.GROW, [1.55, 1]), (Power.SHRINK, [1, 0.66])], ids=str
)
def test_paddles_change_size_for_a_while(power, sizes):
    state = collect(power)
    run(state, 20)
    assert [p.length / TUNING.paddle_length for p in state.paddles] == pytest.approx(sizes)
    state.balls = []
    run(state, TUNING.power_steps)
    assert [paddle.length for paddle in state.paddles] == [TUNING.paddle_length] * 2


def test_bumpers_are_fair_to_both_sides_and_sink_again():
    state = collect(Power.BUMPERS)
    assert len(state.bumpers) == 4
    assert set(state.bumpers) == {Bumper(-x, -y) for x, y in state.bumpers}
    state.balls = []
    run(state, TUNING.power_steps)
    assert state.bumpers == ()


def test_a_bumper_turns_the_ball_back():
    state = rally(x=0, heading=1, party=True)
    state.bumpers = (Bumper(200, 0),)
    assert until(state, Bumped) == pytest.approx((200, 0))
    assert state.balls[0].heading == -1


def test_a_shield_saves_one_ball():
    state = collect(Power.SHIELD)
    for expected in (Shielded, Scored):
        state.balls = [Ball(1, -500, 200, -1, 0, 600)]
        assert isinstance(until(state, Shielded | Scored), expected)


def test_big_paddle_and_shrink_ray_combine_and_each_runs_its_own_time():
    state = collect(Power.GROW)
    run(state, 20)
    state.balls = [Ball(1, 0, 0, -1, 0, 600, hitter=RIGHT)]
    state.pickups = (Pickup(Power.SHRINK, -60, 0, 0),)
    until(state, Collected)
    state.balls, paddle = [], state.paddles[LEFT]
    run(state, 20)
    assert paddle.length == pytest.approx(1.55 * 0.66 * TUNING.paddle_length)
    run(state, paddle.grown + 10)
    assert paddle.length == pytest.approx(0.66 * TUNING.paddle_length)


def collect_again(state, power):
    state.pickups = (Pickup(power, state.balls[0].x + 60, 0, 0),)
    until(state, Collected)


def test_a_second_big_paddle_adds_its_time():
    state = collect(Power.GROW)
    collect_again(state, Power.GROW)
    assert state.paddles[LEFT].grown > 1.9 * TUNING.power_steps


def test_a_second_shield_saves_a_second_ball():
    state = collect(Power.SHIELD)
    collect_again(state, Power.SHIELD)
    for expected in (Shielded, Shielded, Scored):
        state.balls = [Ball(1, -500, 200, -1, 0, 600)]
        assert isinstance(until(state, Shielded | Scored), expected)
