"""A board in play: its terrain, the saucer and the ghost, their trails, and the effects."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

import pygame

from games.shell.draw.art import glow, place
from games.shell.draw.effects import Effects, particle_frames, scaled
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    LILAC,
    MINT,
    SKY,
    SUN,
    TANGERINE,
    WHITE,
    Colour,
    tint,
)
from games.shell.draw.pen import Point
from games.shell.steps import STEP, lerp
from games.space.flight import Beat
from games.space.rules.board import NEBULA_COST, Exit
from games.space.rules.moves import BOMB_COST, HEADINGS, Move
from games.space.rules.step import Ending, Flew, State, blast
from games.space.view.animation import TRAVELS, Act, Flyer, Kind
from games.space.view.art import craft, marks, tiles
from games.space.view.terrain import Blits, Terrain

MOST_TILT, WRECK_TILT = 5, -38
"""Steps of `craft.TILT_STEP`."""
GHOST_PACE = 1.25
SMOKE_SIZE, EXHAUST_SIZE = 0.3, 0.08
"""A puff's radius, in cells."""


class View:
    def __init__(self, terrain: Terrain, *, calm: bool = False, pace: float | None = None) -> None:
        self.terrain = terrain
        self.ship = Flyer(terrain, State(terrain.board.start), pace=pace)
        self.ghost: Flyer | None = None
        self.effects = Effects(calm=calm)
        self.guides: Blits = []
        """Marks over the board and under the saucer, such as a route."""
        self._trail: dict[Point, pygame.Surface] = {}
        self._last_act: Act | None = None
        self.now = 0.0
        self._steps = 0

    def prepare(self) -> Iterator[None]:
        yield from self.terrain.prepare()
        size = self.terrain.size
        for heading in HEADINGS:
            craft.saucer(size, heading, 0, ghost=False)
            yield
            for flicker in range(2):
                craft.flame(size, heading, flicker)
            marks.arrow(size, heading, CREAM)
            yield
        for variant in range(tiles.VARIANTS):
            tiles.dust(size, variant)
            yield
        for colour, share in ((MINT, SMOKE_SIZE), (SUN, EXHAUST_SIZE)):
            particle_frames("puff", colour, round(size * share))
            yield
        craft.bomb(size)
        marks.brackets(size, CREAM)
        yield
        craft.rays(size)

    def jump(self, state: State, beats: Iterable[Beat]) -> None:
        """Show a state at once, with the trail of the moves that led to it."""
        self.ship.jump(state)
        self._last_act = None
        legs = {
            leg
            for before, event, _ in beats
            if isinstance(event, Flew)
            for leg in pairwise((before.cell, *event.way.path))
        }
        self._trail.clear()
        for source, target in legs:
            self._leave_trail(source, target)

    def send_ghost(self, beats: Iterable[Beat]) -> None:
        self.ghost = Flyer(self.terrain, State(self.terrain.board.start), pace=GHOST_PACE)
        self.ghost.follow(beats)

    def step(self) -> list[Act]:
        """Returns the acts that began, for sound."""
        self._steps += 1
        self.now += 0 if self.effects.calm else STEP
        self.effects.step()
        flyer = self.ghost or self.ship
        acts = flyer.step()
        for act in acts:
            if self._last_act and self._last_act.kind in TRAVELS:
                self._leave_trail(self._last_act.source, self._last_act.target)
            self._last_act = act
            self._react(act)
        return acts

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        terrain, flyer = self.terrain, self.ghost or self.ship
        now = self.now + (0 if self.effects.calm else blend * STEP)
        look = (0, 0) if self.effects.calm else self.ship.spot(blend)
        terrain.draw(screen, now, flyer.state.dust, look)
        screen.fblits(zip(self._trail.values(), self._trail, strict=True))
        screen.fblits(self.guides)
        terrain.draw_base(screen, now, lit=self.ship.state.ending is Ending.HOME)
        self._draw_saucer(screen, flyer, flyer.spot(blend), now)
        if flyer.act:
            self._draw_bombing(screen, flyer.act, flyer.part)
        self.effects.draw(screen, blend)

    def dots(self, start: int, ways: Iterable[Exit], colour: Colour) -> Blits:
        """A route, as dots with an arrow where each move begins."""
        terrain, size = self.terrain, self.terrain.size
        blits = []
        for way in ways:
            for count, (source, target) in enumerate(pairwise((start, *way.path))):
                if terrain.board.distance(source, target) == 1:
                    dot = marks.dot(size, colour, 3.4)
                    between = dot if count else marks.arrow(size, way.heading, colour)
                    (_, (x0, y0)), (_, (x1, y1)) = (
                        terrain.blit_for(between, cell) for cell in (source, target)
                    )
                    blits.append((between, ((x0 + x1) // 2, (y0 + y1) // 2)))
                    blits.append(terrain.blit_for(dot, target))
            start = way.landing
        return blits

    def _leave_trail(self, source: int, target: int) -> None:
        terrain = self.terrain
        if terrain.board.distance(source, target) == 1:
            dot = marks.dot(terrain.size, *((WHITE, 3.2) if self.ghost else (TANGERINE, 2.4)))
            _, (x0, y0) = terrain.blit_for(dot, source)
            _, (x1, y1) = terrain.blit_for(dot, target)
            for third in range(3):
                self._trail[x0 + (x1 - x0) * third // 3, y0 + (y1 - y0) * third // 3] = dot

    def _draw_saucer(self, screen: pygame.Surface, flyer: Flyer, spot: Point, now: float) -> None:
        if not (scale := flyer.scale):
            return
        size, facing, is_ghost = self.terrain.size, flyer.state.facing, flyer is self.ghost
        x, y = spot[0], spot[1] + size * 0.03 * math.sin(3.2 * now)
        place(screen, glow((2 * size, 2 * size), SKY if is_ghost else SUN, 0.36), spot)
        if flyer.act and flyer.act.kind in (Kind.THRUST, Kind.WADE) and not is_ghost:
            place(screen, craft.flame(size, facing, self._steps // 3 % 2), (x, y + size * 0.06))
        is_wreck = flyer.state.ending is Ending.CRASHED
        tilt = WRECK_TILT if is_wreck else round(flyer.lean * MOST_TILT)
        saucer = craft.saucer(size, facing, tilt, ghost=is_ghost)
        place(screen, scaled(saucer, scale, scale), (x, y))
        if not (flyer.busy or is_wreck):
            self._draw_aim(screen, flyer.state, spot)

    def _draw_aim(self, screen: pygame.Surface, state: State, spot: Point) -> None:
        terrain, size = self.terrain, self.terrain.size
        for cell in blast(terrain.board, state):
            place(screen, marks.brackets(size, CREAM), terrain.centre(cell))
        across, down = HEADINGS[state.facing]
        ahead = spot[0] + 0.66 * size * across, spot[1] + 0.6 * size * down
        if not self.guides:
            place(screen, marks.arrow(size, state.facing, CREAM), ahead)

    def _draw_bombing(self, screen: pygame.Surface, act: Act, part: float) -> None:
        size = self.terrain.size
        (x0, y0), (x1, y1) = self.terrain.centre(act.source), self.terrain.centre(act.target)
        if act.kind is Kind.LOB:
            lift = 1.8 * size * part * (1 - part)
            place(screen, craft.bomb(size), (lerp(x0, x1, part), lerp(y0, y1, part) - lift))
        elif act.kind is Kind.BLAST and act.source != act.target:
            kinks = max(3, round(math.hypot(x1 - x0, y1 - y0) / size * 1.6))
            bolt = [(lerp(x0, x1, at / kinks), lerp(y0, y1, at / kinks)) for at in range(kinks + 1)]
            for at in range(1, kinks):
                swing = size * 0.2 * math.sin(2.6 * at + self._steps // 3)
                bolt[at] = bolt[at][0] + swing, bolt[at][1] + swing * (-1 if at % 3 else 1)
            colour = tiles.COLOURS[self.terrain.board.tiles[act.target]]
            pygame.draw.lines(screen, colour, False, bolt, max(3, round(size / 7 * (1 - part))))
            pygame.draw.aalines(screen, WHITE, False, bolt)

    def _react(self, act: Act) -> None:
        effects, size, kind = self.effects, self.terrain.size, act.kind
        source, at = self.terrain.centre(act.source), self.terrain.centre(act.target)
        colour = tiles.COLOURS.get(self.terrain.board.tiles[act.target])
        letters = round(min(size * 0.55, 36))
        if kind in TRAVELS:
            self._exhaust(source, act.state.facing, kind)
        if kind is Kind.WADE:
            effects.label((at[0], at[1] - size / 2), f"+{NEBULA_COST}", tint(LILAC), size=letters)
        elif kind in (Kind.SINK, Kind.RISE):
            effects.ring(at, colour or CREAM, radius=size)
        elif kind is Kind.LOB:
            effects.label((source[0], source[1] - size / 2), f"+{BOMB_COST}", CORAL, size=letters)
        elif kind is Kind.BLAST:
            self._explode(at, MINT, colour or tiles.CLAYS[0])
        elif kind is Kind.DUD:
            effects.burst(at, SUN, count=6, reach=size / 2, size=size * EXHAUST_SIZE, shape="puff")
        elif kind is Kind.CRASH:
            self._explode(((source[0] + at[0]) / 2, (source[1] + at[1]) / 2), CORAL, TANGERINE)
        elif kind is Kind.DOCK:
            effects.ring(at, SUN, radius=1.8 * size)
            for spark in (SUN, CREAM):
                effects.burst(at, spark, reach=2.2 * size, size=size / 7, seconds=1, shape="star")

    def _exhaust(self, at: Point, heading: Move, kind: Kind) -> None:
        size = self.terrain.size
        colour = {Kind.DRIFT: SKY, Kind.SLIDE: WHITE, Kind.WADE: LILAC}.get(kind, SUN)
        self.effects.burst(
            at,
            WHITE if self.ghost else colour,
            count=3,
            reach=size * 0.5,
            size=size * EXHAUST_SIZE,
            shape="puff",
            heading=tiles.TURNS[heading] + 180,
            spread=110,
        )

    def _explode(self, at: Point, smoke: Colour, shards: Colour) -> None:
        effects, size = self.effects, self.terrain.size
        effects.burst(
            at, smoke, count=9, reach=size, size=size * SMOKE_SIZE, seconds=0.8, shape="puff"
        )
        effects.burst(at, shards, count=7, reach=1.4 * size, size=size * 0.09)
        effects.burst(at, smoke, count=10, reach=1.7 * size, size=size * 0.06, seconds=0.9)
        effects.ring(at, tint(smoke), radius=0.85 * size)
        effects.burst(at, CREAM, count=1, reach=0, size=size * 0.5, seconds=0.3, shape="glow")
        effects.shake(size / 11)
