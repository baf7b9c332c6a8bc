"""Drills: each ball that is played as asked is a point, and each that is not is one against."""

from games.pong.rules.events import Event, Judged
from games.pong.rules.state import LEFT, Ball, State
from games.pong.rules.tuning import Shot, Tuning

PASS_MARK = 4
LAST_WORD = 30
"""Steps after a hit at which it is called no curve, or no smash."""


def drill(shot: Shot) -> Tuning:
    """A bank shot must come off the side wall that `State.flow` names."""
    return Tuning(
        drill=shot, seconds=30, serve_gain=0, serve_slopes=(0.02, 0.2), rest_steps=4, cue_steps=36
    )


def judge(state: State, events: list[Event]) -> bool:
    """Score each ball once. True when it is out, and the next is due."""
    (ball,), (right, wrong) = state.balls, state.scores
    out = abs(ball.x) > state.tuning.goal_x
    if right + wrong < state.balls_made and (good := _verdict(state, ball, out=out)) is not None:
        state.scores = right + good, wrong + (not good)
        if ball.hitter == LEFT:
            events.append(Judged(good, ball.x, ball.y))
    return out


def _verdict(state: State, ball: Ball, *, out: bool) -> bool | None:
    """None while the ball may yet come good."""
    wanted = state.tuning.drill
    if ball.hitter == LEFT:
        if wanted and wanted in ball.shot:
            return wanted is not Shot.BANK or ball.y * state.flow > 0
        if wanted is not Shot.BANK and state.steps - ball.hit_at > LAST_WORD:
            return False
    return False if out else None


def passed(state: State) -> bool:
    return state.scores[LEFT] >= PASS_MARK
