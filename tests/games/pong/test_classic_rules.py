"""The two classic rule sets, by example and by seeded property."""

from random import Random

import pytest

from games.pong.classic import rules
from games.pong.classic.rules import LEFT, RIGHT, Bounced, Intent, Returned, Scored

STILL = (Intent(), Intent())


def run(state, steps, intents=STILL):
    return [event for _ in range(steps) for event in rules.step(state, intents)]


def placed(state, x, y, speed_x, speed_y):
    state.x, state.y, state.speed_x, state.speed_y = x, y, speed_x, speed_y
    return state


def overlap(state, side):
    """How deep the ball is in a paddle, worked out without the rules' own geometry."""
    tuning, half = state.tuning, state.tuning.ball_size / 2
    left, top = tuning.paddle_xs[side], state.paddles[side]
    x, y = state.x + half, state.y + half
    out_x = max(left - x, x - left - tuning.paddle_width, 0)
    out_y = max(top - y, y - top - tuning.paddle_height, 0)
    return half - (abs(complex(out_x, out_y)) if tuning.ball_is_round else max(out_x, out_y))


def test_sudden_death_starts_in_the_centre_on_any_diagonal():
    states = [rules.sudden_death(seed) for seed in range(20)]
    assert {(state.x + 13, state.y + 13) for state in states} == {(400, 300)}
    assert {(state.speed_x, state.speed_y) for state in states} == {
        (x, y) for x in (-300, 300) for y in (-300, 300)
    }
    assert [y + 45 for y in states[0].paddles] == [300, 300]


def test_sudden_death_paddles_move_8_in_15_milliseconds():
    state = rules.sudden_death(0)
    run(state, 9, (Intent(-1), Intent(1)))  # 150 ms
    assert state.paddles == pytest.approx([255 - 80, 255 + 80])


@pytest.mark.parametrize(("x", "speed_x", "winner"), [(40, -300, RIGHT), (740, 300, LEFT)])
def test_the_first_miss_ends_sudden_death(x, speed_x, winner):
    state = placed(rules.sudden_death(0), x, 20, speed_x, 300)
    assert run(state, 30) == [Scored(winner)]
    assert state.winner == winner
    ended = state.copy()
    run(state, 5, (Intent(1), Intent(1)))
    assert state == ended


def test_the_round_ball_mirrors_off_a_paddle():
    state = placed(rules.sudden_death(0), 17, 280, -300, 300)
    assert run(state, 1) == [Returned(LEFT)]
    assert (state.x, state.y, state.speed_x, state.speed_y) == pytest.approx((18, 285, 300, 300))


def test_scored_starts_as_the_original_does():
    state = rules.scored()
    assert (state.paddles, state.x, state.y) == ([200, 100], 325, 200)
    run(state, 30, (Intent(-1), Intent(1)))
    assert (*state.paddles, state.x, state.y) == pytest.approx((80, 220, 385, 260))


def test_paddles_stay_on_the_field_and_no_intent_is_faster_than_a_key():
    state = rules.scored()
    run(state, 1, (Intent(-50), rules.steer(state, RIGHT, 9999)))
    assert state.paddles == pytest.approx([196, 104])
    run(state, 100, (Intent(-1), Intent(1)))
    assert state.paddles == [0, 320]


@pytest.mark.parametrize(("y", "speed_y", "after"), [(1, -120, 1), (384, 120, 384)])
def test_the_ball_mirrors_off_the_top_and_the_bottom(y, speed_y, after):
    state = placed(rules.scored(), 300, y, 120, speed_y)
    assert run(state, 1) == [Bounced()]
    assert (state.y, state.speed_y) == pytest.approx((after, -speed_y))


@pytest.mark.parametrize(
    ("x", "speed_x", "scores", "comeback"), [(-4, -120, [0, 1], 100), (639, 120, [1, 0], 500)]
)
def test_a_miss_scores_and_the_ball_comes_back_at_its_height(x, speed_x, scores, comeback):
    state = placed(rules.scored(), x, 30, speed_x, 120)
    run(state, 1)
    assert state.scores == scores
    assert (state.x, state.y, state.speed_x) == pytest.approx((comeback, 32, -speed_x))


@pytest.mark.parametrize(
    ("top_at_face", "speed_y", "returned"),
    [(185.1, -120, True), (184.9, -120, False), (279.9, 120, True), (280.1, 120, False)],
)
def test_the_whole_side_of_the_square_ball_counts(top_at_face, speed_y, returned):
    state = placed(rules.scored(), 26, top_at_face - speed_y / 120, -120, speed_y)
    assert run(state, 20) == [Returned(LEFT) if returned else Scored(RIGHT)]


def test_a_late_paddle_cannot_return_a_ball_that_has_passed():
    state = placed(rules.scored(), 22, 180, -120, 120)
    events = run(state, 20, (Intent(-1), Intent()))
    assert events == [Bounced(), Scored(RIGHT)]


def test_scored_is_endless_unless_a_winning_score_is_set():
    endless, short = rules.scored(), rules.scored(3)
    run(endless, 12_000)
    run(short, 12_000)
    assert endless.winner is None
    assert max(endless.scores) > 11
    assert short.scores[short.winner] == 3


@pytest.mark.parametrize("start", [lambda: rules.sudden_death(0), rules.scored])
def test_the_ball_never_enters_a_paddle_or_leaves_by_a_wall(start):
    random = Random(1)
    for _ in range(1500):
        state, side = start(), random.randrange(2)
        tuning, speed = state.tuning, state.tuning.ball_speed
        lowest, lowest_paddle = (
            tuning.height - tuning.ball_size,
            tuning.height - tuning.paddle_height,
        )
        y = random.choice([random.uniform(0, 40), lowest - random.uniform(0, 40), lowest / 2])
        x = 30 + random.uniform(0, 8)
        x = tuning.width - tuning.ball_size - x if side else x
        placed(state, x, y, speed if side else -speed, random.choice([-speed, speed]))
        state.paddles[side] = min(max(y + random.uniform(-130, 70), 0), lowest_paddle)
        events, intents = [], [Intent(random.choice([-1, 0, 1]))] * 2
        while len(events) < 30 and not any(isinstance(e, Returned | Scored) for e in events):
            events += rules.step(state, intents) or [None]
            assert overlap(state, side) < 1e-5
            assert -1e-5 < state.y < lowest + 1e-5
            assert abs(state.speed_x) == abs(state.speed_y) == speed
        assert any(isinstance(event, Returned | Scored) for event in events), "The ball stuck"
