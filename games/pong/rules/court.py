"""The home courts' rules. Each treats both ends alike, and lets a serve fly as its cue showed."""

from games.pong.rules.events import Event, Warped
from games.pong.rules.state import Ball, Block, State
from games.pong.rules.tuning import Rule, Shot
from games.shell.steps import STEP, clamp

SERVE_ROOM = 90
"""Between the serve's spot and the end of the sliding wall."""
MAKE_WAY = 4
"""How many times faster the wall slides to leave that room."""


def set_up_court(state: State) -> None:
    """Before each serve."""
    tuning, dice = state.tuning, state.dice
    if tuning.rule in (Rule.WIND, Rule.WHIRLPOOL) or tuning.drill:
        state.flow = dice.toss()
    elif tuning.rule is Rule.SLIDER and not state.blocks:
        state.flow = dice.toss()
        state.blocks = (Block(state.flow * SERVE_ROOM, tuning.slider_length * tuning.strength),)
    elif tuning.rule is Rule.BRICKS:
        places = dice.shuffled(tuning.brick_places)
        del places[round(tuning.brick_pairs * tuning.strength) :]
        state.blocks = tuple(Block(y * end, tuning.brick_length) for y in places for end in (-1, 1))
    elif tuning.rule is Rule.PORTALS:
        state.portal = dice.between(*tuning.portal_places)


def step_court(state: State) -> None:
    if state.tuning.rule is Rule.TIDE:
        _move_tide(state)
    elif state.tuning.rule is Rule.SLIDER:
        _slide(state)


def drift(state: State, ball: Ball) -> float:
    """The slope that wind or whirlpool would give a ball over one court's length."""
    tuning = state.tuning
    if ball.hitter is None:
        return 0.0
    if tuning.rule is Rule.WIND:
        return state.flow * tuning.wind * tuning.strength
    radius = tuning.whirl_radius
    if tuning.rule is Rule.WHIRLPOOL and ball.x * ball.x + ball.y * ball.y < radius * radius:
        return state.flow * ball.heading * tuning.whirl * tuning.strength
    return 0.0


def warp(state: State, ball: Ball) -> list[Event]:
    """A ball that has just crossed the net within one portal comes out of the other."""
    if abs(abs(ball.y) - state.portal) > state.tuning.portal_radius * state.tuning.strength:
        return []
    entry = state.portal if ball.y > 0 else -state.portal
    ball.y -= 2 * entry
    ball.shot |= Shot.PORTAL
    ball.flight += 1
    return [Warped(ball.number, entry, -entry)]


def _move_tide(state: State) -> None:
    tuning = state.tuning
    level = min(tuning.tide_rise * state.rally, tuning.highest_tide) * tuning.strength
    rising, falling = tuning.tide_speeds
    state.edge += clamp(tuning.wall_y - level - state.edge, -rising * STEP, falling * STEP)
    room = state.edge - tuning.ball_radius
    for ball in state.balls:
        ball.y = clamp(ball.y, -room, room)


def _slide(state: State) -> None:
    tuning, (y, length) = state.tuning, state.blocks[0]
    speed = tuning.slider_speed
    if state.wait:
        if abs(y) >= length / 2 + SERVE_ROOM:
            return
        state.flow, speed = 1 if y > 0 else -1, MAKE_WAY * speed
    elif y * state.flow >= tuning.wall_y - tuning.slider_gap - length / 2:
        state.flow = -state.flow
    state.blocks = (Block(y + state.flow * speed * STEP, length),)
