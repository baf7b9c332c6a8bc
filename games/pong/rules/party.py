"""Party mode's power-ups. A ball that flies through one wins it for whoever hit that ball last."""

from games.pong.rules.events import Collected, Event
from games.pong.rules.state import Ball, Bumper, Pickup, Power, State
from games.shell.steps import clamp

DECK = (*Power, Power.MULTIBALL)
PICKUP_AREA = (300, 220)
"""How far from the middle of the court power-ups appear."""
ELBOW_ROOM = 110
"""The least distance between power-ups and bumpers, along either axis."""
SPLIT_SLOPE = 0.34
SPLIT_PACES = (0.86, 0.72)
"""New balls trail the first, so that one paddle has a chance at all three."""


def step_party(state: State, events: list[Event]) -> None:
    tuning = state.tuning
    if state.bumper_steps:
        state.bumper_steps -= 1
        if not state.bumper_steps:
            state.bumpers = ()
    if state.steps % tuning.pickup_steps == 0 and len(state.pickups) < tuning.most_pickups:
        _drop_pickup(state)
    touching = tuning.pickup_radius + tuning.ball_radius
    for pickup in state.pickups:
        for ball in state.balls:
            x, y = ball.x - pickup.x, ball.y - pickup.y
            if ball.hitter is not None and x * x + y * y <= touching * touching:
                state.pickups = tuple(other for other in state.pickups if other is not pickup)
                _grant(state, pickup.power, ball, ball.hitter)
                events.append(Collected(ball.hitter, pickup.power, pickup.x, pickup.y))
                break


def _drop_pickup(state: State) -> None:
    power = state.dice.pick(DECK)
    x, y = (state.dice.between(-limit, limit) for limit in PICKUP_AREA)
    if _has_room(x, y, (*state.pickups, *state.bumpers)):
        state.pickups += (Pickup(power, x, y, state.steps),)


def _has_room(x: float, y: float, others: tuple[Pickup | Bumper, ...]) -> bool:
    return all(max(abs(x - other.x), abs(y - other.y)) >= ELBOW_ROOM for other in others)


def _grant(state: State, power: Power, ball: Ball, side: int) -> None:
    tuning = state.tuning
    own, other = state.paddles[side], state.paddles[1 - side]
    match power:
        case Power.MULTIBALL:
            _split(state, ball)
        case Power.GROW:
            own.grown += tuning.power_steps
        case Power.SHRINK:
            other.shrunk += tuning.power_steps
        case Power.BUMPERS:
            _raise_bumpers(state)
        case Power.SHIELD:
            own.shields = min(own.shields + 1, tuning.most_shields)


def _split(state: State, ball: Ball) -> None:
    tuning, turn = state.tuning, state.dice.toss() * SPLIT_SLOPE
    for pace in SPLIT_PACES[: tuning.most_balls - len(state.balls)]:
        twin = ball.copy()
        state.balls_made += 1
        twin.number, twin.pace, twin.boost = state.balls_made, ball.pace * pace, 1.0
        twin.slope = clamp(ball.slope + turn, -tuning.edge_slope, tuning.edge_slope)
        state.balls.append(twin)
        turn = -turn


def _raise_bumpers(state: State) -> None:
    """Two pairs, each the same from either end of the court, clear of the serve's spot."""
    flip = state.dice.toss()
    near = Bumper(state.dice.between(40, 90), flip * state.dice.between(140, 190))
    far = Bumper(state.dice.between(210, 270), -flip * state.dice.between(50, 150))
    state.bumpers = (near, far, Bumper(-near.x, -near.y), Bumper(-far.x, -far.y))
    state.bumper_steps = state.tuning.power_steps
    state.pickups = tuple(p for p in state.pickups if _has_room(p.x, p.y, state.bumpers))
