"""Draws a match. It reads states and listens to events, and changes neither."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from games.pong.players.bot import forecast
from games.pong.rules.events import Event, Hit, Scored, Smashed, Warped
from games.pong.rules.flight import run
from games.pong.rules.state import LEFT, OUTWARD, Ball, Paddle, State
from games.pong.rules.tuning import Tuning
from games.pong.view.art import sprites as art
from games.pong.view.art.courts.court import Court
from games.pong.view.captions import Captions
from games.pong.view.cast import Contestant
from games.pong.view.effects import CourtEffects
from games.pong.view.ground import Ground
from games.pong.view.score import Scoreboard
from games.pong.view.stage import Stage
from games.shell.draw.art import glow, place
from games.shell.draw.ease import Spring, overshoot
from games.shell.draw.effects import scaled, sized
from games.shell.draw.palette import CORAL, CREAM, MINT, TANGERINE, Colour, mix, shade
from games.shell.draw.sprites import Repainter, Sprites
from games.shell.draw.trail import Trail, prepare_trail
from games.shell.draw.viewport import Viewport, px, scale
from games.shell.ghost import Ghost, Place
from games.shell.match import View
from games.shell.steps import lerp

FIRE = mix(TANGERINE, CORAL, 0.35)
TRAIL_WIDTH = 38
LUNGE = 16
"""How far a swing takes the paddle towards the net."""
CHEVRONS = 3
GOAL_STEPS, GOAL_LIGHT = 36, (300, 380)
GHOST_BACK = 30
"""How far behind the player's paddle the ghost's is."""
REPLAY_LIFT = 28
"""Units that a replay raises a sideways court, clear of its caption."""


@dataclass(slots=True)
class Comet:
    """What a ball looks like, beyond where it is."""

    trail: Trail
    roll: float = 0.0
    """In pictures."""


def ghost_place(state: State) -> Place:
    """What a run leaves for its ghost: where its paddle was, from wall to wall."""
    return 0, 0.5 + state.paddles[LEFT].y / state.tuning.wall_y / 2


class PongView(View[State, Event]):
    def __init__(
        self, court: Court, tuning: Tuning, cast: Sequence[Contestant], *, card: bool = False
    ) -> None:
        super().__init__()
        self.replaying = False
        self.ghost: Ghost | None = None
        self.scoreboard = Scoreboard(cast)
        self.captions = Captions()
        self._court = court
        self._tuning = tuning
        self._card = card
        self._colours = [*(contestant.face.colour for contestant in cast), CREAM][:2]
        self._ground = Ground(self._colours)
        self._steps = 0
        self._comets: dict[int, Comet] = {}
        self._recoils = [Spring(), Spring()]
        self._goal: tuple[Scored, int] | None = None
        self._landing: float | None = None

    def lay_out(self, viewport: Viewport) -> None:
        tuning = self._tuning
        self.stage = stage = Stage(self._court, tuning, viewport, card=self._card)
        self._repainter: Repainter | None = None
        self.effects.zoom, self.effects.origin = stage.zoom, stage.origin
        self.scoreboard.lay_out(stage)
        self._answers = CourtEffects(self.effects, stage, self._colours)
        self._ball_zoom = stage.zoom * tuning.ball_radius / art.BALL_RADIUS
        self._trail_width = max(4, round(TRAIL_WIDTH * self._ball_zoom))
        self._paddle_zoom = stage.zoom * tuning.paddle_radius / art.PADDLE_RADIUS

    def prepare(self) -> Iterator[None]:
        stage = self.stage
        yield from stage.prepare(self._colours)
        yield from self.scoreboard.prepare()
        for roll in range(art.BALL_TURNS):
            art.ball(stage.court, roll, self._ball_zoom)
            yield
        for side, colour in enumerate(self._colours):
            art.paddle(stage.court, colour, self._paddle_zoom, stage.turn)
            yield
            self._swoosh(side)
            yield
            self._goal_light(side)
            yield
        for colour in (*self._colours, CREAM, FIRE):
            yield from prepare_trail(colour, self._trail_width, bold=colour is FIRE)
        yield from self._answers.prepare()
        yield from self._ground.prepare(stage, self._tuning)

    def cut(self) -> None:
        super().cut()
        self._comets.clear()
        self._goal = None

    def follow(self, state: State, events: Sequence[Event]) -> None:
        self._steps += 1
        for spring in self._recoils:
            spring.step()
        for event in events:
            match event:
                case Hit(side):
                    self._recoils[side].kick(1)
                case Smashed(side):
                    self._recoils[side].kick(-1.4)
                case Scored():
                    self._goal = event, self._steps
                case Warped(number):
                    self._comets.pop(number, None)
        self._follow_balls(state)
        for part in (self._answers, self._ground, self.scoreboard):
            part.follow(state, events)
        self.captions.follow(state, events, self.scoreboard.cast)

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        flight = partial(self._draw_flight, before=before, now=now, blend=blend)
        self._repainter = Repainter(self.stage.picture)
        self._repainter.draw(screen, self._compose(before, now, blend), on_top=flight)
        if self.replaying and not self.stage.turn:
            screen.scroll(0, -px(REPLAY_LIFT))

    def look(self, now: State) -> object:
        """Always the same, since `repaint` sees to everything."""
        return True

    def repaint(
        self, screen: pygame.Surface, before: State, now: State, blend: float
    ) -> Sequence[pygame.Rect]:
        flight = partial(self._draw_flight, before=before, now=now, blend=blend)
        assert self._repainter
        return self._repainter.repaint(screen, self._compose(before, now, blend), on_top=flight)

    def _compose(self, before: State, now: State, blend: float) -> Sprites:
        """All that may well be as it was in the last frame."""
        sprites, stage = Sprites(), self.stage
        self._ground.draw(sprites, stage, before, now, blend, calm=self.effects.calm)
        self._draw_goal_light(sprites, blend)
        self._draw_guides(sprites, now, blend)
        if now.wait:
            self._draw_cue(sprites, now, blend)
        for side, paddle in enumerate(now.paddles):
            self._draw_paddle(sprites, side, paddle, lerp(before.paddles[side].y, paddle.y, blend))
        if not (self.replaying or self._card):
            self.captions.draw(sprites, stage, blend)
        if not self.replaying:
            self.scoreboard.draw(sprites, now)
        return sprites

    def _follow_balls(self, state: State) -> None:
        flying = () if state.wait else state.balls
        self._comets = {ball.number: self._comet(ball) for ball in flying}
        for ball, comet in zip(flying, self._comets.values(), strict=True):
            comet.trail.add(self.stage.spot(ball.x, ball.y))
            comet.roll += ball.heading * (0.2 + 2.4 * ball.spin)
        if state.tuning.help_size > 1:
            coming = [ball for ball in flying if ball.heading < 0 < ball.x + state.tuning.paddle_x]
            self._landing = forecast(state, coming[0]).y if coming else None

    def _draw_guides(self, sprites: Sprites, state: State, blend: float) -> None:
        stage, tuning, zoom = self.stage, state.tuning, self._paddle_zoom
        if self.ghost and (was := self.ghost.at(state.steps - 2 + blend)):
            at = stage.spot(-tuning.paddle_x - GHOST_BACK, (2 * was[1] - 1) * tuning.wall_y)
            sprites.put(art.outline(round(tuning.paddle_length), CREAM, zoom, stage.turn), at)
        if self._landing is not None:
            at = stage.spot(-tuning.paddle_x, self._landing)
            sprites.put(glow(stage.size(110, 130), MINT, 0.7), at)
            sprites.put(art.outline(44, MINT, zoom, stage.turn), at)

    def _draw_flight(
        self, screen: pygame.Surface, before: State, now: State, blend: float
    ) -> list[pygame.Rect]:
        """Effects, trails and balls, which go on top. Returns where they are."""
        areas = self.effects.draw(screen, blend)
        earlier = {ball.number: ball for ball in before.balls}
        for ball in () if now.wait else now.balls:
            was, comet = earlier.get(ball.number, ball), self._comet(ball)
            if abs(ball.y - was.y) > now.portal > 0:
                was = ball  # It has just come out of a portal.
            at = self.stage.spot(lerp(was.x, ball.x, blend), lerp(was.y, ball.y, blend))
            blazing = ball.boost == now.tuning.smash_boost
            colour = (
                FIRE if blazing else CREAM if ball.hitter is None else self._colours[ball.hitter]
            )
            trail = comet.trail.draw(screen, colour, blend, bold=blazing, short=len(now.balls) > 1)
            areas += trail, *(place(screen, part, at) for part in self._ball(colour, comet.roll))
        return areas

    def _comet(self, ball: Ball) -> Comet:
        return self._comets.get(ball.number) or Comet(Trail(self._trail_width))

    def _ball(self, light: Colour, roll: float) -> tuple[pygame.Surface, pygame.Surface]:
        """Its glow, and itself."""
        ball = art.ball(self._court, round(roll) % art.BALL_TURNS, self._ball_zoom)
        return glow((round(88 * self._ball_zoom),) * 2, light, 0.55), ball

    def _draw_cue(self, sprites: Sprites, state: State, blend: float) -> None:
        """The ball pops up, and arrows count down along the line that it will take."""
        part = 1 - (state.wait - blend) / state.tuning.cue_steps
        if part <= 0:
            return
        stage, ball = self.stage, state.balls[0]
        x, y = ball.heading * run(ball.slope), ball.slope
        degrees = round(math.degrees(math.atan2(y, x))) + stage.turn
        chevron = art.chevron(degrees, self._paddle_zoom)
        for index in range(CHEVRONS):
            if size := overshoot((part - index / (CHEVRONS + 1)) * 6):
                distance = (
                    state.tuning.ball_radius + (3.7 + 2.8 * index) * state.tuning.paddle_radius
                )
                sprites.put(scaled(chevron, size, size), stage.spot(x * distance, y * distance))
        size = overshoot(part * 4)
        for sprite in self._ball(CREAM, 0):
            sprites.put(scaled(sprite, size, size), stage.origin)

    def _draw_paddle(self, sprites: Sprites, side: int, paddle: Paddle, y: float) -> None:
        stage, tuning, zoom = self.stage, self._tuning, self._paddle_zoom
        recoil, outward, colour = self._recoils[side].value, OUTWARD[side], self._colours[side]
        lunge = LUNGE * math.sin(paddle.swing / tuning.swing_steps * math.pi)
        x = outward * (tuning.paddle_x + 9 * recoil - lunge)
        at = stage.spot(x, y)
        if side == LEFT and stage.pad:
            knob = art.outline(64, colour, scale(), stage.turn)
            sprites.put(knob, (at[0], stage.pad.centery))
        if paddle.winded:
            colour = shade(colour, 0.4)
        else:
            halo = stage.size(8 * tuning.paddle_radius, round(paddle.length / 20) * 20 + 110)
            sprites.put(glow(halo, colour, 0.42), at)
        if paddle.swing:
            sprites.put(self._swoosh(side), stage.spot(x - outward * 20, y))
        stretch = paddle.length * stage.zoom / (art.PADDLE_LENGTH * zoom) * (1 + 0.08 * recoil)
        sizes = (stretch, 1 - 0.2 * recoil) if stage.turn else (1 - 0.2 * recoil, stretch)
        sprites.put(sized(art.paddle(stage.court, colour, zoom, stage.turn), *sizes), at)

    def _swoosh(self, side: int) -> pygame.Surface:
        return art.swoosh(self._paddle_zoom, self.stage.turn + 180 * side)

    def _draw_goal_light(self, sprites: Sprites, blend: float) -> None:
        """A light at the end where the ball left, which sinks out of sight."""
        if self._goal and (part := (self._steps + blend - self._goal[1]) / GOAL_STEPS) < 1:
            point = self._goal[0]
            x = -OUTWARD[point.side] * (self.stage.end + GOAL_LIGHT[0] / 2 * part * part)
            light = self._goal_light(point.side)
            area = light.get_rect(center=self.stage.spot(x, point.y))
            if seen := area.clip(self.stage.field):
                middle = seen.x + seen.width / 2, seen.y + seen.height / 2
                sprites.put(light.subsurface(seen.move(-area.x, -area.y)), middle)

    def _goal_light(self, side: int) -> pygame.Surface:
        return glow(self.stage.size(*GOAL_LIGHT), self._colours[side], 0.85)
