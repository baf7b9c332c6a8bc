"""The course of a match: paddles, serves, points and the end. The ball itself is in `flight`."""

from collections.abc import Sequence
from math import sqrt

from games.pong.rules.court import set_up_court, step_court
from games.pong.rules.drill import judge
from games.pong.rules.events import (
    Cued,
    Event,
    MatchPoint,
    Scored,
    Served,
    Smashed,
    Swung,
    Whiffed,
    Won,
)
from games.pong.rules.flight import fly
from games.pong.rules.party import step_party
from games.pong.rules.state import LEFT, OUTWARD, RIGHT, Ball, Intent, Paddle, State
from games.pong.rules.tuning import Shot, Tuning
from games.shell.dice import Dice
from games.shell.steps import STEP, STEP_RATE, clamp


def start(tuning: Tuning, seed: int) -> State:
    paddles = [Paddle(tuning.paddle_length) for _ in range(tuning.seats)]
    paddles[LEFT].length *= tuning.help_size
    state = State(tuning, Dice(seed), paddles, tuning.wall_y)
    _set_up_serve(state, LEFT if tuning.seats == 1 or state.dice.toss() < 0 else RIGHT)
    return state


def step(state: State, intents: Sequence[Intent]) -> list[Event]:
    events: list[Event] = []
    if state.winner is not None:
        return events
    state.steps += 1
    if state.tuning.rule:
        step_court(state)
    for side in range(len(state.paddles)):
        _move_paddle(state, side, intents[side].move)
    if state.wait:
        _count_down(state, events)
    else:
        _play(state, intents, events)
    if state.steps == state.tuning.seconds * STEP_RATE:
        state.winner = LEFT if state.scores[LEFT] > state.scores[RIGHT] else RIGHT
        events.append(Won(state.winner))
    return events


def score(state: State) -> int:
    """What a solo rally, a drill or a match against the clock has come to so far."""
    if state.tuning.solo:
        return state.rally
    if state.tuning.drill:
        return state.scores[LEFT]
    return state.tuning.point_worth * state.scores[LEFT] + state.returns


def steer(tuning: Tuning, paddle: Paddle, y: float) -> float:
    """The move that brings a paddle to rest at `y` soonest: how pointers and bots drive it."""
    distance = abs(y - paddle.y)
    speed = min(distance / STEP, sqrt(tuning.paddle_brake * distance / STEP), tuning.paddle_speed)
    return (speed if y > paddle.y else -speed) / tuning.paddle_speed


def at_match_point(state: State) -> int | None:
    """The side that one more point would make the winner."""
    if state.tuning.solo or state.winner is not None:
        return None
    for side in (LEFT, RIGHT):
        if _wins(state.tuning, state.scores[side] + 1, state.scores[1 - side]):
            return side
    return None


def heat(state: State) -> float:
    """How tense the rally is: 0 at the first serve's speed, 1 at the top speed."""
    tuning, pace = state.tuning, 0.0
    for ball in state.balls:
        pace = max(pace, ball.pace / tuning.tempo)
    return clamp((pace - tuning.serve_speed) / (tuning.top_speed - tuning.serve_speed), 0, 1)


def _play(state: State, intents: Sequence[Intent], events: list[Event]) -> None:
    for side, paddle in enumerate(state.paddles):
        if intents[side].smash and not paddle.swing and not paddle.winded:
            paddle.swing = state.tuning.swing_steps
            events.append(Swung(side))
    for ball in state.balls:
        fly(state, ball, events)
    for side, paddle in enumerate(state.paddles):
        if paddle.swing:
            _follow_through(state, side, events)
        _run_timers(paddle)
    if state.tuning.party:
        step_party(state, events)
    if state.tuning.drill:
        if judge(state, events):
            _set_up_serve(state, LEFT)
        return
    for ball in state.balls:
        if abs(ball.x) > state.tuning.goal_x and state.winner is None:
            _score(state, ball, events)


def _wins(tuning: Tuning, own: int, other: int) -> bool:
    if tuning.seconds:
        return False
    return tuning.solo or (own >= tuning.winning_score and own - other >= tuning.winning_lead)


def _move_paddle(state: State, side: int, move: float) -> None:
    tuning, paddle = state.tuning, state.paddles[side]
    size = tuning.help_size if side == LEFT else 1.0
    wanted = clamp(move, -1, 1) * tuning.paddle_speed
    if tuning.solo:
        size *= max(1 - tuning.solo_shrink * state.rally, tuning.solo_smallest)
    if paddle.grown:
        size *= tuning.grown_size
    if paddle.shrunk:
        size *= tuning.shrunk_size
    if paddle.winded:
        wanted *= tuning.winded_speed
        size *= tuning.winded_size
    if growth := tuning.paddle_length * size - paddle.length:
        paddle.length += clamp(growth, -tuning.resize_speed * STEP, tuning.resize_speed * STEP)
    change = wanted - paddle.speed
    limit = tuning.paddle_brake if change * paddle.speed < 0 else tuning.paddle_push
    paddle.speed += clamp(change, -limit, limit)
    y, room = paddle.y + paddle.speed * STEP, state.edge - paddle.length / 2
    if abs(y) > room:
        y = clamp(y, -room, room)
        paddle.speed = (y - paddle.y) / STEP
    paddle.y = y


def _follow_through(state: State, side: int, events: list[Event]) -> None:
    """A swing smashes the ball that its paddle has just hit, or else runs out."""
    tuning, paddle = state.tuning, state.paddles[side]
    for ball in state.balls:
        fresh = ball.hitter == side and state.steps - ball.hit_at <= tuning.grace_steps
        if fresh and ball.boost != tuning.smash_boost:
            ball.boost, paddle.swing = tuning.smash_boost, 0
            ball.shot |= Shot.SMASH
            state.fastest_ball = max(state.fastest_ball, ball.speed)
            events.append(Smashed(side, ball.x, ball.y))
            return
    paddle.swing -= 1
    if not paddle.swing:
        paddle.winded = tuning.winded_steps
        events.append(Whiffed(side))


def _run_timers(paddle: Paddle) -> None:
    if paddle.grown:
        paddle.grown -= 1
    if paddle.shrunk:
        paddle.shrunk -= 1
    if paddle.winded:
        paddle.winded -= 1


def _count_down(state: State, events: list[Event]) -> None:
    state.wait -= 1
    ball = state.balls[0]
    receiver = OUTWARD.index(ball.heading)
    if state.wait == state.tuning.cue_steps:
        events.append(Cued(receiver))
        if (side := at_match_point(state)) is not None:
            events.append(MatchPoint(side))
    elif not state.wait:
        state.fastest_ball = max(state.fastest_ball, ball.speed)
        events.append(Served(receiver))


def _score(state: State, ball: Ball, events: list[Event]) -> None:
    scorer = RIGHT if ball.x < 0 else LEFT
    left, right = state.scores
    state.scores = (left + 1, right) if scorer == LEFT else (left, right + 1)
    state.balls = [other for other in state.balls if other is not ball]
    events.append(Scored(scorer, ball.y, state.rally, ball.shot))
    if _wins(state.tuning, state.scores[scorer], state.scores[1 - scorer]):
        state.winner = scorer
        events.append(Won(scorer))
    elif not state.balls:
        _set_up_serve(state, 1 - scorer)
    elif at_match_point(state) == scorer:
        events.append(MatchPoint(scorer))


def _set_up_serve(state: State, receiver: int) -> None:
    tuning = state.tuning
    played = state.scores[LEFT] + state.scores[RIGHT]
    pace = min(tuning.serve_speed + tuning.serve_gain * played, tuning.fastest_serve) * tuning.tempo
    slope = state.dice.between(*tuning.serve_slopes) * state.dice.toss()
    state.balls_made += 1
    state.balls = [Ball(state.balls_made, 0.0, 0.0, OUTWARD[receiver], slope, pace)]
    state.wait, state.rally = tuning.rest_steps + tuning.cue_steps, 0
    for paddle in state.paddles:
        paddle.swing = paddle.winded = 0
    set_up_court(state)
