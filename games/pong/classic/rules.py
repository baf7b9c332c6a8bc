"""Classic Pong. Positions are top left corners, in field units; speeds are per second."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from games.pong.rules.sweep import Contact, Shape, sweep
from games.shell.steps import STEP, clamp

LEFT, RIGHT = 0, 1
MOST_BOUNCES = 4
"""In one step. Only a ball pinched between a paddle's end and a wall needs more."""


@dataclass(frozen=True, kw_only=True)
class Tuning:
    width: int
    height: int
    paddle_width: int = 15
    paddle_height: int
    paddle_xs: tuple[int, int]
    paddle_starts: tuple[int, int]
    paddle_speed: float
    ball_size: int
    ball_is_round: bool
    ball_start: tuple[int, int]
    ball_speed: float
    """Along each axis."""
    comeback_xs: tuple[int, int] | None
    """Where the ball comes back after a miss by each side. None: the first miss ends the game."""


SUDDEN_DEATH = Tuning(
    width=800,
    height=600,
    paddle_height=90,
    paddle_xs=(0, 785),
    paddle_starts=(255, 255),
    paddle_speed=8 / 0.015,
    ball_size=26,
    ball_is_round=True,
    ball_start=(387, 287),
    ball_speed=300,
    comeback_xs=None,
)
SCORED = Tuning(
    width=650,
    height=400,
    paddle_height=80,
    paddle_xs=(10, 625),
    paddle_starts=(200, 100),
    paddle_speed=240,
    ball_size=15,
    ball_is_round=False,
    ball_start=(325, 200),
    ball_speed=120,
    comeback_xs=(100, 500),
)


class Intent(NamedTuple):
    move: float = 0.0
    """From -1, full speed up, to 1, full speed down."""


class Returned(NamedTuple):
    side: int


class Bounced(NamedTuple):
    """Off the top, the bottom or the end of a paddle."""


class Scored(NamedTuple):
    side: int


Event = Returned | Bounced | Scored


@dataclass(slots=True)
class State:
    tuning: Tuning
    winning_score: int | None
    paddles: list[float]
    scores: list[int]
    x: float
    y: float
    speed_x: float
    speed_y: float
    winner: int | None = None

    def copy(self) -> "State":
        return State(
            self.tuning,
            self.winning_score,
            self.paddles.copy(),
            self.scores.copy(),
            self.x,
            self.y,
            self.speed_x,
            self.speed_y,
            self.winner,
        )


def sudden_death(seed: int) -> State:
    """A game that starts on one of the four diagonals."""
    random = Random(seed).random
    state = _start(SUDDEN_DEATH, winning_score=1)
    state.speed_x *= -1 if random() < 0.5 else 1
    state.speed_y *= -1 if random() < 0.5 else 1
    return state


def scored(winning_score: int | None = None) -> State:
    return _start(SCORED, winning_score=winning_score)


def step(state: State, intents: Sequence[Intent]) -> list[Event]:
    if state.winner is not None:
        return []
    for side, intent in enumerate(intents):
        _move_paddle(state, side, intent.move)
    events = _move_ball(state)
    tuning = state.tuning
    if state.x + tuning.ball_size < tuning.paddle_xs[LEFT]:
        events.append(_miss(state, LEFT))
    elif state.x > tuning.paddle_xs[RIGHT] + tuning.paddle_width:
        events.append(_miss(state, RIGHT))
    return events


def steer(state: State, side: int, y: float) -> Intent:
    """The intent that takes the middle of a paddle to `y`, at the speed of the keys."""
    distance = y - state.paddles[side] - state.tuning.paddle_height / 2
    return Intent(clamp(distance / (state.tuning.paddle_speed * STEP), -1, 1))


def _start(tuning: Tuning, *, winning_score: int | None) -> State:
    x, y = tuning.ball_start
    speed = tuning.ball_speed
    return State(tuning, winning_score, [*tuning.paddle_starts], [0, 0], x, y, speed, speed)


def _move_paddle(state: State, side: int, move: float) -> None:
    tuning, y = state.tuning, state.paddles[side]
    wanted = y + clamp(move, -1, 1) * tuning.paddle_speed * STEP
    distance = clamp(wanted, 0, tuning.height - tuning.paddle_height) - y
    blocked = _meet_paddle(state, side, 0, -distance)
    state.paddles[side] += distance * blocked.part if blocked else distance


def _move_ball(state: State) -> list[Event]:
    events: list[Event] = []
    side = LEFT if state.x < state.tuning.width / 2 else RIGHT
    seconds = STEP
    for _ in range(MOST_BOUNCES):
        move_x, move_y = state.speed_x * seconds, state.speed_y * seconds
        contacts = _meet_wall(state, move_y), _meet_paddle(state, side, move_x, move_y)
        contact = min(filter(None, contacts), default=None)
        part = contact.part if contact else 1
        state.x += move_x * part
        state.y += move_y * part
        if not contact:
            return events
        seconds *= 1 - part
        events.append(_mirror(state, side, contact))
    state.x += state.speed_x * seconds
    return [event for event in events if isinstance(event, Returned)]


def _meet_wall(state: State, move_y: float) -> Contact | None:
    room = state.y if move_y < 0 else state.tuning.height - state.tuning.ball_size - state.y
    if not move_y or room >= abs(move_y):
        return None
    return Contact(max(room, 0) / abs(move_y), 0, 1 if move_y < 0 else -1)


def _meet_paddle(state: State, side: int, move_x: float, move_y: float) -> Contact | None:
    tuning = state.tuning
    half_width, half_height = tuning.paddle_width / 2, tuning.paddle_height / 2
    half_ball = tuning.ball_size / 2
    if tuning.ball_is_round:
        shape = Shape(half_width, half_height, half_ball)
    else:
        shape = Shape(half_width + half_ball, half_height + half_ball, 0)
    x = state.x + half_ball - tuning.paddle_xs[side] - half_width
    y = state.y + half_ball - state.paddles[side] - half_height
    return sweep(shape, x, y, move_x, move_y)


def _mirror(state: State, side: int, contact: Contact) -> Event:
    if contact.normal_x * state.speed_x < 0:
        state.speed_x = -state.speed_x
        return Returned(side)
    state.speed_y = -state.speed_y
    return Bounced()


def _miss(state: State, side: int) -> Scored:
    scorer = 1 - side
    state.scores[scorer] += 1
    if state.scores[scorer] == state.winning_score:
        state.winner = scorer
    elif state.tuning.comeback_xs:
        state.x = state.tuning.comeback_xs[side]
        state.speed_x = -state.speed_x
    return Scored(scorer)
