"""One step of a ball: its curve, and what becomes of it at each thing that it meets."""

from collections.abc import Callable, Iterator
from math import sqrt

from games.pong.rules.court import drift, warp
from games.pong.rules.events import (
    Blocked,
    Bounced,
    Bumped,
    Event,
    Hit,
    Passed,
    Shattered,
    Shielded,
)
from games.pong.rules.state import LEFT, OUTWARD, RIGHT, Ball, Paddle, State
from games.pong.rules.sweep import SKIN, Contact, Shape, gap, sweep
from games.pong.rules.tuning import Rule, Shot, Tuning
from games.shell.steps import STEP, clamp

MOST_CONTACTS = 6
"""In one step. Only a ball pinched between a paddle's end and a wall needs more."""
CURVED = 0.5
"""The part of full spin from which a shot counts as a curve."""

Response = Callable[[State, Ball, Contact], Event]


def fly(state: State, ball: Ball, events: list[Event]) -> None:
    """Move a ball through the step that the paddles have just made, from contact to contact."""
    from_x = ball.x
    if ball.spin or state.tuning.rule:
        curve(state, ball, ball.speed * STEP)
    left = 1.0
    for _ in range(MOST_CONTACTS):
        distance = ball.speed * STEP * left
        move_x, move_y = ball.heading * run(ball.slope) * distance, ball.slope * distance
        first = None
        for found in _contacts(state, ball, move_x, move_y, left):
            if first is None or found[0].part < first[0].part:
                first = found
        if first is None:
            ball.x += move_x
            ball.y += move_y
            break
        contact, respond = first
        ball.x += move_x * contact.part
        ball.y += move_y * contact.part
        left *= 1 - contact.part
        events.append(respond(state, ball, contact))
    _slip_clear(state, ball)
    if state.portal and from_x * ball.heading < 0 <= ball.x * ball.heading:
        events += warp(state, ball)
    if abs(from_x) <= state.tuning.paddle_x < abs(ball.x) and _half(ball) < len(state.paddles):
        events.append(_passed(state, ball))


def run(slope: float) -> float:
    """How far a ball goes along the court for each pixel that it flies."""
    return sqrt(1 - slope * slope)


def curve(state: State, ball: Ball, distance: float) -> None:
    """Bend a ball's course. Going by distance gives a shot the same shape at every speed."""
    tuning, bend = state.tuning, ball.spin + drift(state, ball)
    courts = distance / (2 * tuning.paddle_x)
    ball.slope = clamp(ball.slope + bend * courts, -tuning.steepest, tuning.steepest)
    ball.spin *= 1 - tuning.spin_fade * courts


def outline(tuning: Tuning, paddle: Paddle) -> Shape:
    """Where the centre of a ball touches a paddle."""
    straight = paddle.length / 2 - tuning.paddle_radius
    return Shape(0, straight, tuning.paddle_radius + tuning.ball_radius)


def reach(tuning: Tuning, paddle: Paddle) -> float:
    """How far from its middle a paddle can still meet a ball."""
    return paddle.length / 2 + tuning.ball_radius


def face_x(tuning: Tuning) -> float:
    """How far from the net a ball is when it meets the face of a paddle."""
    return tuning.paddle_x - tuning.paddle_radius - tuning.ball_radius


def aim(tuning: Tuning, offset: float) -> float:
    """The slope of a return from `offset`: -1 at the top of a paddle's reach, 1 at the bottom."""
    beyond = clamp((abs(offset) - tuning.flat_centre) / (1 - tuning.flat_centre), 0, 1)
    return tuning.edge_slope * beyond * _sign(offset)


def _contacts(
    state: State, ball: Ball, move_x: float, move_y: float, left: float
) -> Iterator[tuple[Contact, Response]]:
    tuning = state.tuning
    room = state.edge - tuning.ball_radius
    if abs(ball.y + move_y) > room and (part := _reach_line(ball.y, move_y, room)) is not None:
        yield Contact(part, 0, -_sign(move_y)), _off_side_wall
    for bumper in state.bumpers:
        disc = Shape(0, 0, tuning.bumper_radius + tuning.ball_radius)
        if contact := sweep(disc, ball.x - bumper.x, ball.y - bumper.y, move_x, move_y):
            yield contact, _off_bumper
    for block in state.blocks:
        rounding = tuning.block_radius + tuning.ball_radius
        capsule = Shape(0, block.length / 2 - tuning.block_radius, rounding)
        if contact := sweep(capsule, ball.x, ball.y - block.y, move_x, move_y):
            yield contact, _off_brick if tuning.rule is Rule.BRICKS else _off_slider
    side = _half(ball)
    if (ball.x + move_x) * OUTWARD[side] < face_x(tuning) or ball.heading != OUTWARD[side]:
        return
    if side == len(state.paddles):
        if tuning.solo and (part := _reach_line(ball.x, move_x, face_x(tuning))) is not None:
            yield Contact(part, -1, 0), _off_solo_wall
        return
    paddle = state.paddles[side]
    slide = paddle.speed * STEP * left
    x, y = ball.x - OUTWARD[side] * tuning.paddle_x, ball.y - (paddle.y - slide)
    if contact := sweep(outline(tuning, paddle), x, y, move_x, move_y - slide):
        if contact.normal_x * ball.heading <= 0:
            offset = (y + (move_y - slide) * contact.part) / reach(tuning, paddle)
            yield contact, lambda state, ball, _: _off_paddle(state, ball, offset)
        elif contact.normal_y * ball.slope < 0:
            yield contact, _off_wall
    # A shield stands level with its paddle, so a saved ball has nothing to get back past.
    if paddle.shields and (part := _reach_line(ball.x, move_x, tuning.paddle_x)) is not None:
        yield Contact(part, -ball.heading, 0), _off_shield


def _reach_line(start: float, move: float, limit: float) -> float | None:
    """The part of a move that comes before `limit`, measured from the middle of the court."""
    room = limit - start * _sign(move)
    return max(room, 0) / abs(move) if move and -SKIN <= room <= abs(move) else None


def _off_side_wall(state: State, ball: Ball, contact: Contact) -> Event:
    ball.shot |= Shot.BANK
    return _off_wall(state, ball, contact)


def _off_wall(state: State, ball: Ball, contact: Contact) -> Event:
    ball.slope, ball.spin = -ball.slope, -ball.spin
    return Bounced(ball.x, ball.y - contact.normal_y * state.tuning.ball_radius)


def _off_solo_wall(state: State, ball: Ball, _: Contact) -> Event:
    tuning = state.tuning
    kick = state.dice.between(-tuning.solo_kick, tuning.solo_kick)
    _send(ball, -1, clamp(ball.slope + kick, -tuning.edge_slope, tuning.edge_slope))
    return Bounced(ball.x + tuning.ball_radius, ball.y)


def _off_shield(state: State, ball: Ball, _: Contact) -> Event:
    side = _half(ball)
    state.paddles[side].shields -= 1
    _send(ball, -ball.heading, ball.slope)
    ball.hitter, ball.boost, ball.shot = side, 1.0, Shot.PLAIN
    return Shielded(side, ball.y)


def _off_bumper(state: State, ball: Ball, contact: Contact) -> Event:
    _reflect(state.tuning, ball, contact)
    distance = state.tuning.bumper_radius + state.tuning.ball_radius
    return Bumped(ball.x - contact.normal_x * distance, ball.y - contact.normal_y * distance)


def _off_slider(state: State, ball: Ball, contact: Contact) -> Event:
    _reflect(state.tuning, ball, contact)
    return Blocked(ball.x, ball.y)


def _off_brick(state: State, ball: Ball, contact: Contact) -> Event:
    """Any ball breaks a brick, but only a smash goes on through."""
    brick = min(state.blocks, key=lambda block: abs(block.y - ball.y))
    state.blocks = tuple(block for block in state.blocks if block is not brick)
    if ball.boost != state.tuning.smash_boost:
        _reflect(state.tuning, ball, contact)
    return Shattered(brick.y)


def _reflect(tuning: Tuning, ball: Ball, contact: Contact) -> None:
    _, normal_x, normal_y = contact
    along = ball.heading * run(ball.slope)
    inwards = along * normal_x + ball.slope * normal_y
    heading = _sign(along - 2 * inwards * normal_x)
    slope = clamp(ball.slope - 2 * inwards * normal_y, -tuning.steepest, tuning.steepest)
    if heading * run(slope) * normal_x + slope * normal_y < 0:
        heading = -heading  # Holding the slope to its limit turned the ball back into the obstacle.
    if heading != ball.heading:
        ball.shot ^= Shot.REBOUND
    _send(ball, heading, slope)


def _off_paddle(state: State, ball: Ball, offset: float) -> Event:
    tuning, side = state.tuning, _half(ball)
    paddle = state.paddles[side]
    stroke = abs(paddle.speed) / tuning.paddle_speed
    bite = max(stroke - tuning.spin_grip, 0) / (1 - tuning.spin_grip)
    slope = aim(tuning, offset)
    ball.flats = ball.flats + 1 if abs(slope) < tuning.flat_slope and bite < CURVED else 0
    if ball.flats > tuning.most_flats:
        slope, ball.flats = tuning.nudge_slope * state.dice.toss(), 0
    _send(ball, -ball.heading, slope)
    ball.spin = -_sign(paddle.speed) * bite * tuning.spin

    counter = ball.boost == tuning.smash_boost
    ball.boost = tuning.block_boost if counter else 1.0
    ball.pace = min(ball.pace + tuning.hit_gain * tuning.tempo, tuning.top_speed * tuning.tempo)
    state.rally += 1
    state.returns += side == LEFT
    ball.shot = Shot.PLAIN
    for shot, played in (
        (Shot.WIDE, abs(slope) >= tuning.wide_slope),
        (Shot.CURVE, bite >= CURVED),
        (Shot.COUNTER, counter and ball.hitter != side),
        (Shot.LONG, state.rally >= tuning.long_rally),
    ):
        if played:
            ball.shot |= shot
    ball.hitter, ball.hit_at = side, state.steps
    state.longest_rally = max(state.longest_rally, state.rally)
    state.fastest_ball = max(state.fastest_ball, ball.speed)
    return Hit(side, ball.x, ball.y, state.rally, bite >= CURVED)


def _passed(state: State, ball: Ball) -> Event:
    paddle = state.paddles[_half(ball)]
    by = abs(ball.y - paddle.y) - reach(state.tuning, paddle)
    return Passed(_half(ball), ball.shot, ball.hitter is None, by, paddle.winded > 0)


def _slip_clear(state: State, ball: Ball) -> None:
    """Squeeze a ball out sideways from under a paddle that has slid or grown onto it."""
    tuning, side = state.tuning, _half(ball)
    if abs(ball.x) <= face_x(tuning) or side == len(state.paddles):
        return
    paddle = state.paddles[side]
    shape, centre = outline(tuning, paddle), OUTWARD[side] * tuning.paddle_x
    if gap(shape, ball.x - centre, ball.y - paddle.y) >= -SKIN:
        return
    beyond = max(abs(ball.y - paddle.y) - shape.half_height, 0)
    clearance = sqrt(shape.radius * shape.radius - beyond * beyond)
    passed = (ball.x - centre) * OUTWARD[side] > 0 and ball.heading == OUTWARD[side]
    ball.x = centre + OUTWARD[side] * (clearance if passed else -clearance)


def _send(ball: Ball, heading: int, slope: float) -> None:
    ball.heading, ball.slope, ball.spin = heading, slope, 0.0
    ball.flight += 1


def _half(ball: Ball) -> int:
    return LEFT if ball.x < 0 else RIGHT


def _sign(value: float) -> int:
    return -1 if value < 0 else 1
