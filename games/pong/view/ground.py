"""What moves on a court besides balls and paddles: its rule, its power-ups, its motes."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from games.pong.rules import step as rules
from games.pong.rules.events import Bumped, Event
from games.pong.rules.state import OUTWARD, Power, State
from games.pong.rules.tuning import Rule, Shot, Tuning
from games.pong.view.art import fixtures
from games.pong.view.art import sprites as art
from games.pong.view.stage import Stage
from games.shell.draw.art import glow
from games.shell.draw.ease import Spring, overshoot
from games.shell.draw.effects import scaled, sized
from games.shell.draw.palette import CORAL, CREAM, MINT, SUN, Colour, mix, shade
from games.shell.draw.pen import Point
from games.shell.draw.sprites import Sprites, centred
from games.shell.steps import STEP, lerp

MOTES = 9
MOTE_STEPS = 3
"""They drift so slowly that they need to move only this often."""
GUST_SPEED = 170
WHIRL_SPEED = 1.5
"""Radians a second."""


class Ground:
    def __init__(self, colours: Sequence[Colour]) -> None:
        self._colours = colours
        self._heat = 0.0
        self._bump = Spring()
        self._bumped: Point = (0, 0)
        self._drifting: tuple[object, Sprites] = None, Sprites()
        """For when and where the motes were last placed, and their sprites."""
        between = Random(1).uniform
        self._motes = [(between(0, 1), between(0, 1), between(0.6, 1.4)) for _ in range(MOTES)]

    def prepare(self, stage: Stage, tuning: Tuning) -> Iterator[None]:
        if tuning.party:
            art.bumper(tuning.bumper_radius, stage.zoom)
            for power in Power:
                yield
                art.pickup(power, stage.zoom)

    def follow(self, state: State, events: Sequence[Event]) -> None:
        self._heat = lerp(self._heat, 0 if state.wait else rules.heat(state), 0.12)
        self._bump.step()
        for event in events:
            if isinstance(event, Bumped):
                self._bumped = event.x, event.y
                self._bump.kick(0.3)

    def draw(
        self, sprites: Sprites, stage: Stage, before: State, now: State, blend: float, *, calm: bool
    ) -> None:
        """Wind and whirlpool move even when all is `calm`, since that shows their direction."""
        seconds, rule = (now.steps + blend) * STEP, now.tuning.rule
        if rule is Rule.WIND:
            self._draw_wind(sprites, stage, now, seconds)
        else:
            moment = 0 if calm else now.steps // MOTE_STEPS * MOTE_STEPS * STEP
            if self._drifting[0] != (moment, stage.field):
                self._drifting = (moment, stage.field), self._motes_at(stage, moment)
            sprites += self._drifting[1]
        if now.edge < now.tuning.wall_y:
            _draw_tide(sprites, stage, now.tuning, lerp(before.edge, now.edge, blend))
        if rule is Rule.WHIRLPOOL:
            _draw_whirlpool(sprites, stage, now, seconds)
        _draw_net(sprites, stage, before, now, blend)
        if now.tuning.drill is Shot.BANK:
            _draw_target(sprites, stage, now)
        elif self._heat > 0.02:
            self._draw_fuses(sprites, stage)
        if now.tuning.party:
            self._draw_party(sprites, stage, now, 0 if calm else seconds)

    def _motes_at(self, stage: Stage, seconds: float) -> Sprites:
        sprites = Sprites()
        mote, (drift_x, drift_y) = art.mote(stage.court, stage.zoom), stage.court.drift
        left, top, width, height = stage.field.inflate(-mote.width, -mote.height)
        for x, y, haste in self._motes:
            sway = drift_x * haste * seconds + 14 * math.sin(seconds * haste + 9 * y)
            x, y = (
                x * width + sway * stage.zoom,
                y * height + drift_y * haste * seconds * stage.zoom,
            )
            sprites.put(mote, (left + x % width, top + y % height))
        return sprites

    def _draw_wind(self, sprites: Sprites, stage: Stage, state: State, seconds: float) -> None:
        gust = fixtures.gust(90 * state.flow + stage.turn, stage.zoom)
        reach, speed = state.edge - 30, state.flow * GUST_SPEED * state.tuning.strength
        for number, (_, y, haste) in enumerate(self._motes):
            x = ((number + 0.5) / MOTES - 0.5) * 1.8 * state.tuning.paddle_x
            y = (2 * reach * y + speed * haste * seconds) % (2 * reach) - reach
            size = min(1, round((reach - abs(y)) / 40, 1))
            sprites.put(sized(gust, size, size), stage.spot(x, y))

    def _draw_fuses(self, sprites: Sprites, stage: Stage) -> None:
        """The rails burn outwards from the net as the rally speeds up."""
        colour, length = mix(SUN, CORAL, round(self._heat**2, 1)), 2 * stage.end * self._heat
        halo, spark = glow(stage.size(70, 30), SUN, 0.7), glow(stage.size(40, 14), CREAM, 1)
        for end in (-1, 1):
            sprites.fill(colour, rail := stage.rail(end, length))
            tips = (rail.midtop, rail.midbottom) if stage.turn else (rail.midleft, rail.midright)
            sprites += [centred(light, tip) for tip in tips for light in (halo, spark)]

    def _draw_party(self, sprites: Sprites, stage: Stage, state: State, seconds: float) -> None:
        tuning = state.tuning
        for power, x, y, born in state.pickups:
            at = stage.spot(x, y + 4 * math.sin(3 * seconds + x))
            size = overshoot((state.steps - born) / 14)
            sprites.put(glow(stage.size(112, 112), art.POWER_COLOURS[power], 0.4), at)
            sprites.put(scaled(art.pickup(power, stage.zoom), size, size), at)
        rise = overshoot(min(state.bumper_steps, tuning.power_steps - state.bumper_steps) / 10)
        for bumper in state.bumpers:
            size = rise + self._bump.value * (math.dist(bumper, self._bumped) < 1)
            sprite = art.bumper(tuning.bumper_radius, stage.zoom)
            sprites.put(scaled(sprite, size, size), stage.spot(*bumper))
        for side, paddle in enumerate(state.paddles):
            for layer in range(paddle.shields):
                fence = art.shield(self._colours[side], 2 * tuning.wall_y, stage.zoom, stage.turn)
                sprites.put(
                    fence, stage.spot(OUTWARD[side] * (tuning.paddle_x + 20 + 10 * layer), 0)
                )


def _draw_tide(sprites: Sprites, stage: Stage, tuning: Tuning, edge: float) -> None:
    """The water is the side wall now, so its edge is where the ball will bounce."""
    depth, water = tuning.wall_y - edge, shade(stage.court.rail, 0.38)
    foam = fixtures.surf(2 * stage.end, stage.zoom, stage.turn)
    for end in (-1, 1):
        sprites.fill(water, stage.area(0, end * (edge + depth / 2), 2 * stage.end, depth + 2))
        sprites.put(foam, stage.spot(0, end * (edge + 5)))


def _draw_whirlpool(sprites: Sprites, stage: Stage, state: State, seconds: float) -> None:
    turn = WHIRL_SPEED * state.tuning.strength * seconds
    for x, y, size in fixtures.whirl_specks(state.tuning.whirl_radius, turn, state.flow):
        sprites.put(fixtures.foam(max(1, round(size * stage.zoom))), stage.spot(x, y))


def _draw_net(sprites: Sprites, stage: Stage, before: State, now: State, blend: float) -> None:
    """Bricks and portals pop up for each serve."""
    tuning, zoom, turn = now.tuning, stage.zoom, stage.turn
    size = overshoot((tuning.rest_steps + tuning.cue_steps - now.wait) / 12)
    for y, length in now.blocks:
        if tuning.rule is Rule.SLIDER:
            at = stage.spot(0, lerp(before.blocks[0].y, y, blend))
            sprites.put(fixtures.slider(length, zoom, turn), at)
        else:
            sprites.put(scaled(fixtures.brick(length, zoom, turn), size, size), stage.spot(0, y))
    if now.portal:
        for end, colour in zip((-1, 1), fixtures.PORTAL_COLOURS, strict=True):
            hoop = fixtures.portal(tuning.portal_radius * tuning.strength, colour, zoom, turn)
            sprites.put(scaled(hoop, size, size), stage.spot(0, end * now.portal))


def _draw_target(sprites: Sprites, stage: Stage, state: State) -> None:
    """The lit wall, with arrows towards it, and the end of the paddle that sends a ball there."""
    sprites.fill(MINT, stage.rail(state.flow, 2 * stage.end))
    arrow = art.chevron(90 * state.flow + stage.turn, stage.zoom, MINT)
    for x in range(-300, 301, 150):
        sprites.put(arrow, stage.spot(x, state.flow * (state.edge - 26)))
    paddle = state.paddles[0]
    tip = stage.spot(-state.tuning.paddle_x, paddle.y + state.flow * paddle.length * 0.4)
    sprites.put(glow(stage.size(90, 90), MINT, 1), tip)
