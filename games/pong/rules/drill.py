"""Drills: each ball that is played as asked is a point, and each that is not is one against."""

from games.pong.rules.events import Event, Judged
from games.pong.rules.state import LEFT, State
from games.pong.rules.tuning import Shot, Tuning

PASS_MARK = 4


def drill(shot: Shot) -> Tuning:
    """A bank shot must come off the side wall that `State.flow` names."""
    return Tuning(
        drill=shot, seconds=30, serve_gain=0, serve_slopes=(0.02, 0.2), rest_steps=4, cue_steps=36
    )


def judge(state: State, events: list[Event]) -> bool:
    """True when the ball is out, and the next is due."""
    (ball,), (good, bad) = state.balls, state.scores
    out = abs(ball.x) > state.tuning.goal_x
    if good + bad < state.balls_made:
        if ball.hitter == LEFT and ball.shot & (wanted := state.tuning.drill or Shot.PLAIN):
            if wanted is Shot.BANK and ball.y * state.flow < 0:
                state.scores = good, bad + 1
            else:
                state.scores = good + 1, bad
                events.append(Judged(ball.x, ball.y))
        elif out:
            state.scores = good, bad + 1
    return out


def passed(state: State) -> bool:
    return state.scores[LEFT] >= PASS_MARK
