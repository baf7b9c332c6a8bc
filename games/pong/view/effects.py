"""Which effect answers each event. None shakes the screen, which would repaint all of it."""

from collections.abc import Iterator, Sequence
from functools import partialmethod

from games.pong.rules.events import (
    Blocked,
    Bounced,
    Bumped,
    Collected,
    Event,
    Hit,
    Judged,
    Scored,
    Shattered,
    Shielded,
    Smashed,
    Warped,
    Whiffed,
)
from games.pong.rules.flight import run
from games.pong.rules.state import LEFT, OUTWARD, State
from games.pong.rules.step import heat
from games.pong.rules.tuning import Shot
from games.pong.view.art.fixtures import ICE, PORTAL_COLOURS
from games.pong.view.art.sprites import POWER_COLOURS
from games.pong.view.stage import Stage
from games.shell.draw.effects import Effects, Shape, particle_frames
from games.shell.draw.palette import CREAM, MINT, SUN, TANGERINE, Colour
from games.shell.draw.pen import Point
from games.shell.steps import STEP, clamp

SIZES: dict[Shape, int] = {"dot": 5, "star": 11}
"""Radii of particles."""
MILESTONE = 10
"""A rally is cheered at every so many hits."""
PRAISE = "Good!", "That's it!", "Lovely!"
REMINDERS: dict[Shot | None, str] = {
    Shot.BANK: "Use the lit end",
    Shot.CURVE: "Hit on the move",
    Shot.SMASH: "No smash",
}
INWARD = 0, 180
"""From each side, in degrees."""


class CourtEffects:
    def __init__(self, effects: Effects, stage: Stage, colours: Sequence[Colour]) -> None:
        self._effects = effects
        self._stage = stage
        self._colours = colours

    def prepare(self) -> Iterator[None]:
        for colour in (*self._colours, self._stage.court.spark, CREAM, SUN, TANGERINE):
            for shape, size in SIZES.items():
                particle_frames(shape, colour, max(1, round(size * self._stage.zoom)))
                yield

    def follow(self, state: State, events: Sequence[Event]) -> None:
        for event in events:
            self._answer(state, event)
        self._shed(state)

    def _answer(self, state: State, event: Event) -> None:
        tuning = state.tuning
        match event:
            case Hit():
                self._hit(state, event)
            case Smashed(side, x, y):
                self._stars((x, y), SUN, 14, 240, INWARD[side], 110)
                self._ring((x, y), CREAM, 110)
                self._effects.freeze(0.07)
            case Bounced(x, y):
                away = 180 if abs(y) < state.edge - 1 else -90 if y > 0 else 90
                self._dots((x, y), self._stage.court.spark, 7, 70, away, 170)
            case Whiffed(side):
                at = OUTWARD[side] * (tuning.paddle_x - 100), state.paddles[side].y
                self._label(state, at, _what_went_wrong(state, side), CREAM, 26)
            case Bumped(x, y) | Blocked(x, y):
                self._stars((x, y), SUN, 6, 100)
            case Shattered(y):
                self._stars((0, y), ICE, 16, 150)
            case Warped(_, from_y, y):
                for portal in (from_y, y):
                    self._ring((0, portal), PORTAL_COLOURS[portal > 0], 90)
            case Judged():
                self._verdict(state, event)
            case Shielded(side, y):
                x, colour = OUTWARD[side] * tuning.paddle_x, self._colours[side]
                self._stars((x, y), colour, 18, 230)
                self._label(state, (0.85 * x, y), "Saved!", colour, 34)
            case Collected(_, power, x, y):
                self._ring((x, y), POWER_COLOURS[power], 70)
                self._stars((x, y), CREAM, 10, 110)
                self._label(state, (x, y), power.value, POWER_COLOURS[power], 34)
            case Scored(side, y):
                at, heading = (-OUTWARD[side] * self._stage.end, y), INWARD[1 - side]
                self._stars(at, self._colours[side], 22, 430, heading, 160, seconds=0.9)
                self._dots(at, CREAM, 14, 300, heading, 170)

    def _hit(self, state: State, hit: Hit) -> None:
        at, colour, tension = (hit.x, hit.y), self._colours[hit.side], heat(state)
        self._dots(at, colour, round(7 + 8 * tension), 80 + 70 * tension, INWARD[hit.side], 150)
        self._ring(at, colour, 38 + 24 * tension)
        if hit.rally % MILESTONE == 0:
            self._label(state, (0, -190), f"{hit.rally} hits!", SUN, 44)

    def _verdict(self, state: State, ball: Judged) -> None:
        room = state.tuning.paddle_x - 140
        at = clamp(ball.x, -room, room), ball.y
        if ball.good:
            self._stars((ball.x, ball.y), MINT, 12, 160)
            self._label(state, at, PRAISE[state.scores[LEFT] % len(PRAISE)], MINT, 40)
        else:
            self._label(
                state, (-room, state.paddles[LEFT].y), REMINDERS[state.tuning.drill], CREAM, 28
            )

    def _shed(self, state: State) -> None:
        """Embers behind a smash, and stars that trace a curve."""
        for ball in state.balls:
            behind = ball.speed * STEP + 2 * state.tuning.ball_radius
            at = ball.x - ball.heading * run(ball.slope) * behind, ball.y - ball.slope * behind
            if abs(at[1]) > state.edge - SIZES["star"] or abs(at[0]) > state.tuning.paddle_x:
                continue
            if ball.boost == state.tuning.smash_boost:
                self._dots(at, TANGERINE, 1, 44)
            if abs(ball.spin) > state.tuning.spin / 3 and state.steps % 3 == 0:
                self._stars(at, CREAM, 1, 3, seconds=0.7)

    def _burst(
        self,
        at: Point,
        colour: Colour,
        count: int,
        reach: float,
        heading: float = 0,
        spread: float = 360,
        *,
        shape: Shape,
        seconds: float = 0.5,
    ) -> None:
        self._effects.burst(
            self._stage.turned(*at),
            colour,
            count=count,
            reach=reach,
            size=SIZES[shape],
            seconds=seconds,
            shape=shape,
            heading=heading + self._stage.turn,
            spread=spread,
        )

    _dots = partialmethod(_burst, shape="dot")
    _stars = partialmethod(_burst, shape="star")

    def _ring(self, at: Point, colour: Colour, radius: float) -> None:
        self._effects.ring(self._stage.turned(*at), colour, radius=radius)

    def _label(self, state: State, at: Point, words: str, colour: Colour, size: int) -> None:
        room = state.tuning.wall_y - (110 if self._stage.turn else 70)
        spot = self._stage.turned(at[0], clamp(at[1], -room, room))
        self._effects.label(spot, words, colour, size=size)


def _what_went_wrong(state: State, side: int) -> str:
    """Why a swing met nothing."""
    outward = OUTWARD[side]
    for ball in state.balls:
        if ball.heading == outward:
            return "Too early!" if ball.x * outward < state.tuning.paddle_x else "Missed!"
    return "Too late!"
