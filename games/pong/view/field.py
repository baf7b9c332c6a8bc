"""Draws a match. It reads states and listens to events, and changes neither."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pygame

from games.pong.rules import step as rules
from games.pong.rules.events import Bumped, Cued, Event, Hit, MatchPoint, Scored, Smashed
from games.pong.rules.flight import run
from games.pong.rules.state import LEFT, OUTWARD, RIGHT, Ball, Paddle, Power, State, Tuning
from games.pong.view.art import sprites as art
from games.pong.view.art.courts.court import Court
from games.pong.view.cast import Contestant
from games.pong.view.effects import Sparks
from games.pong.view.score import Scoreboard
from games.pong.view.stage import Stage
from games.shell.draw.art import SCREEN_SIZE, Size, glow, place
from games.shell.draw.ease import Spring, overshoot
from games.shell.draw.effects import scaled
from games.shell.draw.palette import CORAL, CREAM, INK, SUN, TANGERINE, Colour, mix, shade
from games.shell.draw.pen import Point
from games.shell.draw.text import text
from games.shell.draw.trail import Trail, prepare_trail
from games.shell.match import View
from games.shell.steps import STEP, lerp

FIRE = mix(TANGERINE, CORAL, 0.35)
TRAIL_WIDTH = 38
LUNGE = 16
"""Pixels that a swing takes the paddle towards the net."""
CHEVRONS = 3
BANNER_STEPS = 66
GOAL_STEPS, GOAL_LIGHT = 36, (440, 520)
REPLAY_LIFT = 40
"""Pixels that a replay raises the court, clear of its caption."""


@dataclass(slots=True)
class Comet:
    """What a ball looks like, beyond where it is."""

    trail: Trail
    turn: float = 0.0
    """How far it has rolled, in pictures."""


class PongView(View[State, Event]):
    def __init__(
        self, court: Court, tuning: Tuning, cast: Sequence[Contestant], size: Size = SCREEN_SIZE
    ) -> None:
        self._stage = stage = Stage(court, tuning, size)
        super().__init__(zoom=stage.zoom)
        self.effects.origin = stage.origin
        self.replaying = False
        self.scoreboard = Scoreboard(stage, cast, detailed=size == SCREEN_SIZE)
        self._cast = cast
        self._tuning = tuning
        self._colours = [contestant.face.colour for contestant in cast] + [CREAM] * tuning.solo
        self._sparks = Sparks(self.effects, stage, self._colours)
        self._ball_zoom = stage.zoom * tuning.ball_radius / art.BALL_RADIUS
        self._trail_width = round(TRAIL_WIDTH * self._ball_zoom)
        self._paddle_zoom = stage.zoom * tuning.paddle_radius / art.PADDLE_RADIUS
        self._steps = 0
        self._heat = 0.0
        self._comets: dict[int, Comet] = {}
        self._recoils = [Spring(), Spring()]
        self._bump = Spring()
        self._bumped: Point = (0, 0)
        self._goal: tuple[Scored, int] | None = None
        self._banner = "", CREAM, 0

    def prepare(self) -> Iterator[None]:
        yield from self._stage.prepare()
        yield from self.scoreboard.prepare()
        for turn in range(art.BALL_TURNS):
            art.ball(self._stage.court, turn, self._ball_zoom)
            yield
        for side, colour in enumerate(self._colours):
            art.paddle(self._stage.court, colour, self._paddle_zoom)
            yield
            art.swoosh(self._paddle_zoom, flip=side == RIGHT)
            yield
            self._goal_light(side)
            yield
        for colour in (*self._colours, CREAM, FIRE):
            yield from prepare_trail(colour, self._trail_width, bold=colour is FIRE)
        yield from self._sparks.prepare()
        if self._tuning.party:
            art.bumper(self._tuning.bumper_radius, self._stage.zoom)
            for power in Power:
                yield
                art.pickup(power, self._stage.zoom)

    def cut(self) -> None:
        super().cut()
        self._comets.clear()
        self._goal = None
        self._banner = "", CREAM, 0

    def follow(self, state: State, events: Sequence[Event]) -> None:
        self._steps += 1
        self._heat = lerp(self._heat, 0 if state.wait else rules.heat(state), 0.12)
        for spring in (*self._recoils, self._bump):
            spring.step()
        self._follow_balls(state)
        self._sparks.follow(state, events)
        self.scoreboard.follow(state, events)
        for event in events:
            match event:
                case Hit(side):
                    self._recoils[side].kick(1)
                case Smashed(side):
                    self._recoils[side].kick(-1.4)
                case Scored():
                    self._goal = event, self._steps
                case Bumped(x, y):
                    self._bumped = x, y
                    self._bump.kick(0.3)
                case Cued() if words := _call(state):
                    self._banner = words, CREAM, self._steps
                case MatchPoint(side):
                    self._banner = f"Match point, {self._cast[side].name}", SUN, self._steps

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        seconds = 0 if self.effects.calm else (self._steps + blend) * STEP
        self._stage.draw(screen, seconds, self._heat)
        if now.tuning.party:
            self._draw_party(screen, now, seconds)
        self._draw_banner(screen, blend)
        self._draw_goal_light(screen, blend)
        # The effects shake what is under them. What the player must follow stays steady, on top.
        self.effects.draw(screen, blend)
        if now.wait:
            self._draw_cue(screen, now, blend)
        else:
            self._draw_balls(screen, before, now, blend)
        for side, paddle in enumerate(now.paddles):
            y = lerp(before.paddles[side].y, paddle.y, blend)
            self._draw_paddle(screen, now.tuning, side, paddle, y)
        if self.replaying:
            screen.scroll(0, -REPLAY_LIFT)
        else:
            self.scoreboard.draw(screen, now)

    def _follow_balls(self, state: State) -> None:
        flying = () if state.wait else state.balls
        self._comets = {ball.number: self._comet(ball) for ball in flying}
        for ball, comet in zip(flying, self._comets.values(), strict=True):
            comet.trail.add(self._stage.spot(ball.x, ball.y))
            comet.turn += ball.heading * (0.2 + 2.4 * ball.spin)

    def _draw_balls(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        earlier = {ball.number: ball for ball in before.balls}
        for ball in now.balls:
            was, comet = earlier.get(ball.number, ball), self._comet(ball)
            at = self._stage.spot(lerp(was.x, ball.x, blend), lerp(was.y, ball.y, blend))
            blazing = ball.boost == now.tuning.smash_boost
            colour = (
                FIRE if blazing else CREAM if ball.hitter is None else self._colours[ball.hitter]
            )
            comet.trail.draw(screen, colour, blend, bold=blazing, short=len(now.balls) > 1)
            self._draw_ball(screen, at, colour, round(comet.turn))

    def _comet(self, ball: Ball) -> Comet:
        return self._comets.get(ball.number) or Comet(Trail(self._trail_width))

    def _draw_ball(
        self, screen: pygame.Surface, at: Point, light: Colour, turn: int, size: float = 1
    ) -> None:
        place(screen, glow((round(88 * self._ball_zoom),) * 2, light, 0.55), at)
        ball = art.ball(self._stage.court, turn % art.BALL_TURNS, self._ball_zoom)
        place(screen, scaled(ball, size, size), at)

    def _draw_cue(self, screen: pygame.Surface, state: State, blend: float) -> None:
        """The ball pops up, and arrows count down along the line that it will take."""
        part = 1 - (state.wait - blend) / state.tuning.cue_steps
        if part <= 0:
            return
        stage, ball = self._stage, state.balls[0]
        x, y = ball.heading * run(ball.slope), ball.slope
        chevron = art.chevron(round(math.degrees(math.atan2(y, x))), self._ball_zoom)
        for index in range(CHEVRONS):
            if size := overshoot((part - index / (CHEVRONS + 1)) * 6):
                distance = (4.4 + 2.6 * index) * state.tuning.ball_radius
                place(screen, scaled(chevron, size, size), stage.spot(x * distance, y * distance))
        self._draw_ball(screen, stage.origin, CREAM, 0, overshoot(part * 4))

    def _draw_paddle(
        self, screen: pygame.Surface, tuning: Tuning, side: int, paddle: Paddle, y: float
    ) -> None:
        stage, zoom, colour = self._stage, self._paddle_zoom, self._colours[side]
        recoil, outward = self._recoils[side].value, OUTWARD[side]
        lunge = LUNGE * math.sin(paddle.swing / tuning.swing_steps * math.pi)
        x = outward * (tuning.paddle_x + 9 * recoil - lunge)
        at = stage.spot(x, y)
        if paddle.winded:
            colour = shade(colour, 0.4)
        else:
            halo = round(96 * zoom), round((paddle.length + 110) / 20) * round(20 * stage.zoom)
            place(screen, glow(halo, colour, 0.42), at)
        if paddle.swing:
            place(screen, art.swoosh(zoom, flip=side == RIGHT), stage.spot(x - outward * 20, y))
        stretch = paddle.length * stage.zoom / (art.PADDLE_LENGTH * zoom)
        sprite = art.paddle(stage.court, colour, zoom)
        place(screen, scaled(sprite, 1 - 0.2 * recoil, stretch * (1 + 0.08 * recoil)), at)

    def _draw_party(self, screen: pygame.Surface, state: State, seconds: float) -> None:
        stage, tuning = self._stage, state.tuning
        for power, x, y, born in state.pickups:
            at, size = (
                stage.spot(x, y + 4 * math.sin(3 * seconds + x)),
                overshoot((state.steps - born) / 14),
            )
            place(screen, glow((round(112 * stage.zoom),) * 2, art.POWER_COLOURS[power], 0.4), at)
            place(screen, scaled(art.pickup(power, stage.zoom), size, size), at)
        rise = overshoot(min(state.bumper_steps, tuning.power_steps - state.bumper_steps) / 10)
        for bumper in state.bumpers:
            size = rise + self._bump.value * (math.dist(bumper, self._bumped) < 1)
            sprite = art.bumper(tuning.bumper_radius, stage.zoom)
            place(screen, scaled(sprite, size, size), stage.spot(*bumper))
        for side, paddle in enumerate(state.paddles):
            if paddle.shield:
                fence = art.shield(self._colours[side], 2 * tuning.wall_y, stage.zoom)
                x = OUTWARD[side] * (tuning.paddle_x + tuning.ball_radius + 10)
                place(screen, fence, stage.spot(x, 0))

    def _draw_goal_light(self, screen: pygame.Surface, blend: float) -> None:
        """A light at the edge where the ball left, which sinks out of sight."""
        if self._goal and (part := (self._steps + blend - self._goal[1]) / GOAL_STEPS) < 1:
            side, y, _ = self._goal[0]
            x = -OUTWARD[side] * (self._stage.half_width + GOAL_LIGHT[0] / 2 * part * part)
            place(screen, self._goal_light(side), self._stage.spot(x, y))

    def _goal_light(self, side: int) -> pygame.Surface:
        width, height = (round(length * self._stage.zoom) for length in GOAL_LIGHT)
        return glow((width, height), self._colours[side], 0.85)

    def _draw_banner(self, screen: pygame.Surface, blend: float) -> None:
        words, colour, since = self._banner
        age = self._steps + blend - since
        if words and age < BANNER_STEPS and self.scoreboard.detailed:
            size = overshoot(min(age, BANNER_STEPS - age) / 9)
            line = text(words, 60, colour, outline=INK, width=1000)
            place(screen, scaled(line, size, size), self._stage.spot(0, -140))


def _call(state: State) -> str:
    """What an umpire would say before this serve."""
    tuning, score = state.tuning, state.scores[LEFT]
    if tuning.solo:
        return "Keep it up!"
    if score != state.scores[RIGHT]:
        return ""
    if not score:
        return f"First to {tuning.winning_score}"
    return f"Win by {tuning.winning_lead}" if score >= tuning.winning_score - 1 else ""
