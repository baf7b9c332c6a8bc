"""Which effect answers each event."""

from collections.abc import Iterator, Sequence

from games.pong.rules.events import (
    Bounced,
    Bumped,
    Collected,
    Event,
    Hit,
    Scored,
    Shielded,
    Smashed,
    Whiffed,
)
from games.pong.rules.flight import run
from games.pong.rules.state import OUTWARD, State
from games.pong.rules.step import heat
from games.pong.view.art.sprites import POWER_COLOURS
from games.pong.view.stage import Stage
from games.shell.draw.effects import Effects, Shape, particle_frames
from games.shell.draw.palette import CREAM, SUN, TANGERINE, Colour
from games.shell.steps import STEP, clamp

DOT, STAR = 5, 11
"""Radii of particles."""
SHAKY = 0.6
"""The heat from which plain hits shake the court."""
MILESTONE = 10
"""A rally is cheered at every so many hits."""
INWARD = 0, 180
"""From each side, in degrees."""


class Sparks:
    def __init__(self, effects: Effects, stage: Stage, colours: Sequence[Colour]) -> None:
        self._effects = effects
        self._stage = stage
        self._colours = colours

    def prepare(self) -> Iterator[None]:
        kinds: tuple[tuple[Shape, int], ...] = ("dot", DOT), ("star", STAR)
        for colour in (*self._colours, self._stage.court.spark, CREAM, SUN, TANGERINE):
            for shape, size in kinds:
                particle_frames(shape, colour, max(1, round(size * self._stage.zoom)))
                yield

    def follow(self, state: State, events: Sequence[Event]) -> None:
        for event in events:
            self._answer(state, event)
        self._shed(state)

    def _answer(self, state: State, event: Event) -> None:
        effects, tuning = self._effects, state.tuning
        match event:
            case Hit():
                self._hit(event, heat(state))
            case Smashed():
                self._smash(event)
            case Bounced(x, y):
                away = 180 if abs(y) < tuning.wall_y - 1 else -90 if y > 0 else 90
                spark = self._stage.court.spark
                effects.burst((x, y), spark, count=7, size=DOT, heading=away, spread=170)
            case Whiffed(side):
                x = OUTWARD[side] * (tuning.paddle_x - 100)
                self._label(
                    state, x, state.paddles[side].y, _what_went_wrong(state, side), CREAM, 26
                )
            case Bumped(x, y):
                effects.burst((x, y), SUN, count=6, reach=100, size=STAR, shape="star")
            case Shielded(side, y):
                at, colour = (OUTWARD[side] * tuning.paddle_x, y), self._colours[side]
                effects.burst(at, colour, count=18, reach=230, size=STAR, shape="star")
                self._label(state, at[0] * 0.85, y, "Saved!", colour, 34)
            case Collected(_, power, x, y):
                effects.ring((x, y), POWER_COLOURS[power], radius=70)
                effects.burst((x, y), CREAM, reach=110, size=STAR, shape="star")
                self._label(state, x, y, power.value, POWER_COLOURS[power], 34)
            case Scored():
                self._goal(event)

    def _hit(self, hit: Hit, tension: float) -> None:
        effects, at, heading = self._effects, (hit.x, hit.y), INWARD[hit.side]
        colour, count, reach = self._colours[hit.side], round(7 + 8 * tension), 80 + 70 * tension
        effects.burst(at, colour, count=count, reach=reach, size=DOT, heading=heading, spread=150)
        effects.ring(at, colour, radius=38 + 24 * tension)
        if tension > SHAKY:
            effects.shake(3 * tension)
        if hit.rally % MILESTONE == 0:
            effects.label((0, -190), f"{hit.rally} hits!", SUN, size=44)

    def _smash(self, smash: Smashed) -> None:
        effects, at, heading = self._effects, (smash.x, smash.y), INWARD[smash.side]
        effects.burst(
            at, SUN, count=14, reach=240, size=STAR, shape="star", heading=heading, spread=110
        )
        effects.ring(at, CREAM, radius=110)
        effects.shake(9)
        effects.freeze(0.07)

    def _goal(self, point: Scored) -> None:
        effects, loser = self._effects, 1 - point.side
        at, heading = (OUTWARD[loser] * self._stage.half_width, point.y), INWARD[loser]
        colour = self._colours[point.side]
        effects.burst(
            at,
            colour,
            count=22,
            reach=430,
            size=STAR,
            seconds=0.9,
            shape="star",
            heading=heading,
            spread=160,
        )
        effects.burst(at, CREAM, count=14, reach=300, size=DOT, heading=heading, spread=170)
        effects.shake(12)

    def _shed(self, state: State) -> None:
        """Embers behind a smash, and stars that trace a curve."""
        for ball in state.balls:
            behind = ball.speed * STEP + 2 * state.tuning.ball_radius
            at = ball.x - ball.heading * run(ball.slope) * behind, ball.y - ball.slope * behind
            if abs(at[1]) > state.tuning.wall_y - STAR or abs(at[0]) > state.tuning.paddle_x:
                continue
            if ball.boost == state.tuning.smash_boost:
                self._effects.burst(at, TANGERINE, count=1, reach=44, size=DOT)
            if abs(ball.spin) > state.tuning.spin / 3 and state.steps % 3 == 0:
                self._effects.burst(
                    at, CREAM, count=1, reach=3, size=STAR, seconds=0.7, shape="star"
                )

    def _label(
        self, state: State, x: float, y: float, words: str, colour: Colour, size: int
    ) -> None:
        room = state.tuning.wall_y - 70
        self._effects.label((x, clamp(y, -room, room)), words, colour, size=size)


def _what_went_wrong(state: State, side: int) -> str:
    """Why a swing met nothing."""
    outward = OUTWARD[side]
    for ball in state.balls:
        if ball.heading == outward:
            return "Too early!" if ball.x * outward < state.tuning.paddle_x else "Missed!"
    return "Too late!"
