"""How bots play, and a quick run of the balance that the benchmark measures in full."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from games.pong.players.bot import Bot, Style, forecast
from games.pong.players.ladder import RIVALS, RUNGS
from games.pong.rules import flight
from games.pong.rules import step as rules
from games.pong.rules.events import Bounced, Hit, Scored
from games.pong.rules.state import LEFT, RIGHT, Ball, Intent
from games.pong.rules.tuning import Rule, Shot, Tuning
from tools.balance.pong import GOOD_PLAYER, NEWCOMER, visit

TUNING = Tuning()
FLAWLESS = Style(reaction=0, error=0, wall_error=0, spin_error=0)


def incoming(slope=0.0, spin=0.0, y=0.0, rule=None):
    state = rules.start(Tuning(rule=rule), 0)
    state.wait, state.balls = 0, [Ball(1, -500, y, 1, slope, 900, spin=spin, hitter=LEFT)]
    return state


def receive(state, bot):
    while True:
        for event in rules.step(state, (Intent(), bot(state))):
            if isinstance(event, Hit | Scored):
                return event


@pytest.mark.parametrize("rule", [None, Rule.WIND, Rule.WHIRLPOOL])
def test_a_forecast_follows_walls_spin_and_the_court(rule):
    random, misses = Random(5), []
    for _ in range(100):
        state = incoming(random.uniform(-0.8, 0.8), random.uniform(-0.8, 0.8), rule=rule)
        ball, walls = state.balls[0], 0
        expected = forecast(state, ball)
        while ball.x < flight.face_x(TUNING) - 8:
            walls += sum(isinstance(e, Bounced) for e in rules.step(state, [Intent()] * 2))
            if ball.heading < 0:
                break
        misses.append(abs(ball.y - expected.y))
        assert walls == expected.walls or abs(expected.y) > 200
    assert sorted(misses)[90 if rule else -1] < 30


def test_a_bot_reacts_late():
    state, bot = incoming(y=200), Bot(RIGHT, replace(FLAWLESS, reaction=0.25), 0)
    state.balls[0].heading = -1
    bot(state)
    state.balls[0].heading = 1
    assert [bot(state).move for _ in range(17)] == [0] * 15 + [1, 1]


def test_a_bot_errs_more_with_each_wall_and_with_spin():
    def spread(slope, spin):
        total = 0
        for seed in range(15):
            state = incoming(slope, spin)
            landing = forecast(state, state.balls[0]).y
            receive(state, Bot(RIGHT, Style(reaction=0, error=5, wall_error=9, spin_error=9), seed))
            total += abs(state.paddles[RIGHT].y - landing)
        return total

    assert spread(0, 0) < spread(0.48, 0) < spread(0.74, 0)
    assert spread(0, 0) < spread(-0.3, 0.8)


@pytest.mark.parametrize("rung", RUNGS, ids=lambda rung: rung.name)
def test_every_rival_returns_nearly_every_first_serve(rung):
    returned = 0
    for seed in range(30):
        state = rules.start(TUNING, seed)
        state.balls[0].heading = 1
        returned += isinstance(receive(state, Bot(RIGHT, rung.style, seed)), Hit)
    assert returned >= 29


@pytest.mark.parametrize("rival_y", [-200, 200])
def test_the_best_aim_away_from_you(rival_y):
    state = incoming()
    state.paddles[LEFT].y = rival_y
    receive(state, Bot(RIGHT, replace(FLAWLESS, daring=0.5, aims_away=True), 0))
    assert abs(forecast(state, state.balls[0]).y - rival_y) > 300


def test_a_bot_curves_and_smashes_through_plain_intents():
    state = incoming()
    assert receive(state, Bot(RIGHT, replace(FLAWLESS, curves=1, smashes=1, timing=0), 0)).curved
    assert state.balls[0].boost == TUNING.smash_boost


def test_a_bot_errs_more_at_its_weakness():
    def miss(shot):
        state = incoming()
        state.balls[0].shot = shot
        receive(state, Bot(RIGHT, replace(FLAWLESS, error=10, weaknesses=(Shot.CURVE,)), 3))
        return abs(state.paddles[RIGHT].y)

    assert miss(Shot.CURVE | Shot.WIDE) > 1.5 * miss(Shot.WIDE) > 0


@pytest.mark.parametrize("rule", [None, *(rule for rule in Rule if rule is not Rule.WHIRLPOOL)])
def test_neither_side_has_an_edge(rule):
    """Swapping the bots and mirroring the first serve mirrors the whole match, to the last bit.

    A whirlpool's mirror turns the other way, and a toss before each serve picks the way.
    """
    ends, style = [], RUNGS[5].style
    for flip in (1, -1):
        state = rules.start(Tuning(rule=rule), 1)
        state.balls[0].heading *= flip
        bots = [Bot(side, style, seed) for side, seed in enumerate((1, 2)[::flip])]
        while state.winner is None:
            rules.step(state, [bot(state) for bot in bots])
        ends.append((state.steps, state.scores[::flip], state.paddles[::flip]))
    assert ends[0] == ends[1]


def test_the_first_tour_is_a_slope_for_a_newcomer():
    """Every other rung. So few matches show only the trend: the benchmark measures each step."""
    series = [visit(NEWCOMER, rung, 30) for rung in RUNGS[: len(RIVALS) + 1 : 2]]
    rates = [each.left_wins / each.matches for each in series]
    assert rates[0] >= 0.9
    assert rates[2] >= 0.1
    assert all(0 < lower - upper <= 2 * 0.25 for lower, upper in pairwise(rates)), rates
    assert not any(each.unfinished for each in series)


def test_a_good_player_starts_the_second_tour_well_and_wins_one_in_five_at_its_top():
    assert visit(GOOD_PLAYER, RUNGS[len(RIVALS)], 10).left_wins >= 8
    assert 4 <= visit(GOOD_PLAYER, RUNGS[-1], 30).left_wins <= 8
