"""Seeded properties of the ball at top speed, checked with geometry of their own."""

import math
from random import Random

import pytest

from games.pong.options import TEMPOS
from games.pong.rules import step as rules
from games.pong.rules.events import Bumped, Hit, Scored
from games.pong.rules.state import OUTWARD, Ball, Bumper, Intent
from games.pong.rules.tuning import Tuning

FASTEST = Tuning(tempo=max(TEMPOS.values()))
ROOM = FASTEST.wall_y - FASTEST.ball_radius
SLACK = 1e-5


def clearance(tuning, side, paddle_y, length, x, y):
    beyond = max(abs(y - paddle_y) - (length / 2 - tuning.paddle_radius), 0)
    distance = math.hypot(x - OUTWARD[side] * tuning.paddle_x, beyond)
    return distance - tuning.paddle_radius - tuning.ball_radius


def check(state):
    for ball in state.balls:
        assert abs(ball.y) <= ROOM + SLACK, "Through a wall"
        assert abs(ball.slope) <= state.tuning.steepest, "Near vertical"
        for side, paddle in enumerate(state.paddles):
            assert clearance(state.tuning, side, paddle.y, paddle.length, ball.x, ball.y) > -SLACK


def shot(random, tuning, *, corner):
    """A ball close to a paddle, and aimed somewhere near it."""
    state, side = rules.start(tuning, 0), random.randrange(2)
    y = random.choice([-1, 1]) * (ROOM - random.uniform(0, 60 if corner else ROOM))
    slope = random.uniform(-tuning.steepest, tuning.steepest)
    pace = tuning.top_speed * tuning.tempo
    ball = Ball(1, OUTWARD[side] * random.uniform(480, 530), y, OUTWARD[side], slope, pace)
    ball.boost = tuning.smash_boost
    state.wait, state.balls = 0, [ball]
    paddle = state.paddles[side]
    size = random.choice([tuning.shrunk_size, 1, tuning.grown_size])
    paddle.length *= size
    paddle.grown, paddle.shrunk = tuning.power_steps * (size > 1), tuning.power_steps * (size < 1)
    limit = tuning.wall_y - paddle.length / 2
    paddle.y = min(max(y + random.uniform(-150, 150), -limit), limit)
    return state, side


@pytest.mark.parametrize("corner", [False, True], ids=["anywhere", "corners"])
@pytest.mark.parametrize(
    "tuning",
    [FASTEST, Tuning(top_speed=300), Tuning(top_speed=9000)],
    ids=["top", "slow", "absurd"],
)
def test_a_ball_is_returned_once_or_scores_and_is_never_inside_anything(tuning, corner):
    random, outcomes = Random(2), []
    for _ in range(500):
        state, side = shot(random, tuning, corner=corner)
        ball, move = state.balls[0], random.choice([-1, 0, 1])
        ball.spin = random.uniform(-tuning.spin, tuning.spin)
        state.paddles[side].speed = move * tuning.paddle_speed
        state.paddles[side].winded = random.choice([0, 0, 3, 30])
        events = []
        for _ in range(90):
            events += rules.step(state, [Intent(move)] * 2)
            check(state)
            if abs(state.balls[0].x) < 480:
                break
        else:
            pytest.fail("The ball stuck")
        (outcome,) = [type(event) for event in events if isinstance(event, Hit | Scored)]
        outcomes.append(outcome)
    assert min(outcomes.count(Hit), outcomes.count(Scored)) > 50


@pytest.mark.parametrize("corner", [False, True], ids=["anywhere", "corners"])
def test_a_ball_whose_path_touches_the_front_of_a_moving_paddle_is_returned(corner):
    random, checked = Random(3), 0
    for _ in range(600):
        state, side = shot(random, FASTEST, corner=corner)
        ball, paddle = state.balls[0].copy(), state.paddles[side]
        move = random.choice([-1, 0, 1])
        paddle.speed = move * FASTEST.paddle_speed
        ys, events = [paddle.y], []
        for _ in range(6):
            events += rules.step(state, [Intent(move)] * 2)
            ys.append(paddle.y)
        least = math.inf
        for sample in range(5 * 40):
            steps, distance = sample / 40, ball.speed * sample / 40 / 60
            x = ball.x + ball.heading * math.sqrt(1 - ball.slope**2) * distance
            y = ball.y + ball.slope * distance
            y = math.copysign(2 * ROOM, y) - y if abs(y) > ROOM else y
            paddle_y = ys[int(steps)] + (ys[int(steps) + 1] - ys[int(steps)]) * (steps % 1)
            if abs(x) < FASTEST.paddle_x:
                least = min(least, clearance(FASTEST, side, paddle_y, paddle.length, x, y))
        if abs(least) > 1:
            checked += 1
            assert any(isinstance(event, Hit) for event in events) == (least < 0)
    assert checked > 550


def test_a_shield_saves_every_ball_without_taking_it_behind_the_paddle():
    random = Random(6)
    for _ in range(500):
        state, side = shot(random, FASTEST, corner=random.random() < 0.5)
        ball, move = state.balls[0], random.choice([-1, 0, 1])
        state.paddles[side].shields = 1
        for _ in range(8):
            rules.step(state, [Intent(move)] * 2)
            check(state)
            assert abs(ball.x) <= FASTEST.paddle_x + SLACK
        assert ball.heading == -OUTWARD[side]


def test_a_ball_at_top_speed_never_enters_a_bumper():
    random, bumps = Random(4), 0
    for _ in range(500):
        state, _ = shot(random, FASTEST, corner=False)
        ball = state.balls[0]
        ball.x, ball.y = -ball.heading * 60, random.uniform(-110, 110)
        state.bumpers = (Bumper(0, 0),)
        for _ in range(6):
            bumps += sum(isinstance(event, Bumped) for event in rules.step(state, [Intent()] * 2))
            assert math.hypot(ball.x, ball.y) > FASTEST.bumper_radius + FASTEST.ball_radius - SLACK
            check(state)
    assert 100 < bumps < 500


@pytest.mark.parametrize("mode", [{}, {"party": True}, {"solo": True}], ids=str)
@pytest.mark.parametrize("restless", [False, True], ids=["idle", "random"])
def test_matches_end_whatever_the_players_do(mode, restless):
    for seed in range(3):
        random, state = Random(seed), rules.start(Tuning(tempo=FASTEST.tempo, **mode), seed)
        intents = [Intent()] * 2
        while state.winner is None:
            if restless and state.steps % 9 == 0:
                intents = [Intent(random.uniform(-2, 2), random.random() < 0.2) for _ in intents]
            rules.step(state, intents)
            check(state)
            assert state.steps < 60 * 60 * 10
