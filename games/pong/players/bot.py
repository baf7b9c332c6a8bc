"""Bots: they notice a shot late, guess where it lands, and drive the paddle as a person does."""

from dataclasses import dataclass
from typing import NamedTuple

from games.pong.rules.flight import aim, curve, face_x, reach, run
from games.pong.rules.state import OUTWARD, Ball, Intent, State
from games.pong.rules.step import steer
from games.pong.rules.sweep import SKIN
from games.pong.rules.tuning import Rule, Shot, Tuning
from games.shell.dice import Dice
from games.shell.steps import STEP, Delay

STRIDE = 60
"""The length of a curved flight that a forecast takes at once."""
FULL_BEND = 0.7
"""The slope that full spin adds on its way down the court."""
PLAIN_PACE = 900
"""The pace at which a style's errors are stated. They grow with its square, so that even a weak
bot gets a rally going, and even a strong one cracks in the end."""
SERVE_EASE = 0.5
"""The part of the usual error that is left on a serve, whose line the cue has shown."""
SECOND_LOOK = 0.5
"""Seconds before the ball arrives at which a bot corrects its first guess."""
FIRST_GUESS = 1.8
"""How much worse that first guess is."""
STROKE_STEPS = 7
"""A curve starts this long before the hit, so that the paddle is at full speed."""
FLINCH = 1.7
"""How much worse a bot guesses at a shot that is its weakness."""
OFFSETS = (-1.0, -0.7, -0.4, 0.4, 0.7, 1.0)
"""The shots that a bot weighs, as parts of its `daring`."""


@dataclass(frozen=True, kw_only=True)
class Style:
    reaction: float
    """Seconds before a new shot is noticed."""
    error: float
    """Standard deviation, of the guess at a straight shot."""
    wall_error: float
    """Added for each wall on the way."""
    spin_error: float
    """Added for a shot with full spin."""
    haste: float = 1.0
    """The part of the paddle's full speed that it cares to use."""
    daring: float = 0.0
    """How far from the paddle's middle it tries to take the ball, as a part of its reach."""
    aims_away: bool = False
    recentres: bool = True
    curves: float = 0.0
    """The part of its shots that it tries to curve."""
    smashes: float = 0.0
    timing: float = 0.035
    """Standard deviation, in seconds, of the press for a smash."""
    weaknesses: tuple[Shot, ...] = ()


class Forecast(NamedTuple):
    y: float
    walls: int
    bend: float
    """The slope that spin, wind and whirlpool add on the way."""


class Plan(NamedTuple):
    landing: float
    error: float
    offset: float
    """How far from the paddle's middle to take the ball."""
    stroke: int
    """The direction in which to brush the ball, or 0."""
    smash_lead: float | None
    """Seconds before the hit at which to press."""


def forecast(state: State, ball: Ball) -> Forecast:
    """Where a ball will cross the face of the paddle that it is heading for, if it meets nothing
    on the way but the side walls."""
    tuning, probe, walls, bend = state.tuning, ball.copy(), 0, 0.0
    room = state.edge - tuning.ball_radius
    bends = ball.spin or tuning.rule in (Rule.WIND, Rule.WHIRLPOOL)
    while (ahead := face_x(tuning) - probe.x * probe.heading) > SKIN:
        slope = probe.slope
        if bends and ahead > STRIDE:
            curve(state, probe, STRIDE)
            bend += abs(probe.slope - slope)
            slope = (slope + probe.slope) / 2
            ahead = run(slope) * STRIDE
        probe.x += probe.heading * ahead
        probe.y += slope / run(slope) * ahead
        while abs(probe.y) > room:
            probe.y = (2 * room if probe.y > 0 else -2 * room) - probe.y
            probe.slope, probe.spin = -probe.slope, -probe.spin
            walls += 1
    return Forecast(probe.y, walls, bend)


def seconds_away(tuning: Tuning, ball: Ball) -> float:
    return (face_x(tuning) - ball.x * ball.heading) / (ball.speed * run(ball.slope))


class Bot:
    def __init__(self, side: int, style: Style, seed: int) -> None:
        self.side = side
        self.style = style
        self._dice = Dice(seed)
        self._notice: Delay[tuple[int, int] | None] = Delay(style.reaction)
        self._shot: tuple[int, int] | None = None
        self._plan: Plan | None = None

    def __call__(self, state: State) -> Intent:
        ball = self._threat(state)
        shot = (ball.number, ball.flight) if ball else None
        if self._notice(shot) == shot != self._shot:
            self._shot = shot
            self._plan = self._make_plan(state, ball) if ball else None
        if ball and self._plan and shot == self._shot:
            return self._play(state, ball, self._plan)
        if self._shot is None and self.style.recentres:
            return Intent(self._towards(state, 0) / 2)
        return Intent()

    def _threat(self, state: State) -> Ball | None:
        """The ball that will arrive first, of those that can still be saved."""
        tuning, outward, first = state.tuning, OUTWARD[self.side], None
        if state.wait > tuning.cue_steps:
            return None
        for ball in state.balls:
            coming = ball.heading == outward and ball.x * outward < tuning.paddle_x
            if coming and not (first and seconds_away(tuning, first) < seconds_away(tuning, ball)):
                first = ball
        return first

    def _make_plan(self, state: State, ball: Ball) -> Plan:
        tuning, style = state.tuning, self.style
        landing, walls, bend = forecast(state, ball)
        doubt = style.error + style.wall_error * walls + style.spin_error * bend / FULL_BEND
        shot = ball.shot | Shot.BANK if walls else ball.shot
        if any(weakness in shot for weakness in style.weaknesses):
            doubt *= FLINCH
        hurry = ball.pace / PLAIN_PACE
        doubt *= hurry * hurry * (SERVE_EASE if ball.hitter is None else ball.boost)
        error = self._dice.normal() * doubt
        offset = self._choose_offset(state, ball, landing)
        offset *= reach(tuning, state.paddles[self.side])
        stroke = 0
        if self._dice.chance(style.curves) and abs(landing) < state.edge - tuning.paddle_length:
            stroke = 1 if offset > 0 else -1
        lead = None
        if self._dice.chance(style.smashes):
            lead = max(tuning.swing_steps * STEP / 2 + self._dice.normal() * style.timing, STEP)
        return Plan(landing, error, offset, stroke, lead)

    def _choose_offset(self, state: State, ball: Ball, landing: float) -> float:
        tuning, style = state.tuning, self.style
        if not style.aims_away or tuning.seats == 1:
            return style.daring * self._dice.pick(OFFSETS)
        rival = state.paddles[1 - self.side]

        def distance_from_rival(part: float) -> float:
            slope = aim(tuning, part * style.daring)
            shot = Ball(0, ball.heading * face_x(tuning), landing, -ball.heading, slope, ball.pace)
            shot.hitter = self.side
            return abs(forecast(state, shot).y - rival.y)

        return style.daring * max(OFFSETS, key=distance_from_rival)

    def _play(self, state: State, ball: Ball, plan: Plan) -> Intent:
        tuning = state.tuning
        seconds = seconds_away(tuning, ball)
        smash = plan.smash_lead is not None and 0 < seconds <= plan.smash_lead
        y = plan.landing - plan.offset + plan.error * (FIRST_GUESS if seconds > SECOND_LOOK else 1)
        if plan.stroke:
            if seconds <= STROKE_STEPS * STEP:
                return Intent(plan.stroke, smash)
            y -= plan.stroke * _run_up(tuning)
        return Intent(self._towards(state, y), smash)

    def _towards(self, state: State, y: float) -> float:
        return steer(state.tuning, state.paddles[self.side], y) * self.style.haste


def _run_up(tuning: Tuning) -> float:
    """How far a paddle travels from rest during a stroke."""
    rising = tuning.paddle_speed / tuning.paddle_push
    return (STROKE_STEPS - rising / 2) * tuning.paddle_speed * STEP
