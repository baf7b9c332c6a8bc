"""A board in play: its terrain, the saucer and the ghost, their trails, and the effects."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

import pygame

from games.shell.draw.art import glow
from games.shell.draw.effects import scaled
from games.shell.draw.palette import CREAM, SKY, SUN, TANGERINE, WHITE
from games.shell.draw.pen import Point
from games.shell.draw.sprites import Blit, Repainter, centred
from games.shell.draw.viewport import px
from games.shell.steps import STEP, lerp
from games.space.rules.events import Beat, Flew
from games.space.rules.moves import HEADINGS
from games.space.rules.state import Ending, State, opening
from games.space.rules.step import blast
from games.space.rules.tiles import CARGO
from games.space.view import guides
from games.space.view.animation import TRAVELS, Act, Flyer, Kind
from games.space.view.art import craft, marks, sky, tiles
from games.space.view.effects import ActEffects
from games.space.view.grid import Grid
from games.space.view.terrain import Terrain

MOST_TILT, WRECK_TILT = 5, -38
"""Steps of `craft.TILT_STEP`."""
GHOST_PACE = 1.25
BASE_GLOW = 0.58
FRAME_RATE = 12
"""Pictures a second, of all that moves by itself: currents, wormholes, stars, the saucer's bob."""
SPARKS_PER_CELL = 5
"""Of the bolt between two crystals."""


class View:
    def __init__(
        self, grid: Grid, area: pygame.Rect, *, calm: bool = False, pace: float | None = None
    ) -> None:
        """It keeps within `area`."""
        self.grid, self.area = grid, area
        self.terrain = Terrain(grid)
        self.ship = Flyer(grid, opening(grid.board), pace=pace)
        self.ghost: Flyer | None = None
        self.effects = ActEffects(grid, calm=calm)
        self.guides: Sequence[Blit] = ()
        """Marks over the board and under the saucer, such as a route."""
        self.labels: Sequence[Blit] = ()
        """Words over everything."""
        self.now = 0.0
        self._stars = sky.near_stars(
            area, grid.area.inflate(px(24), px(24)).union(grid.area.move(0, px(50)))
        )
        self._trail: list[Blit] = []
        self._legs: dict[tuple[int, int], list[Blit]] = {}
        """Of the trail, by the cells at their ends."""
        self._last_act: Act | None = None
        self._steps = 0
        self._resting: object = None

    def prepare(self, backdrop: pygame.Surface) -> Iterator[None]:
        """Bake the board onto a backdrop that lies at the screen's corner, which it then keeps."""
        self._repainter = Repainter(backdrop, self.area)
        yield from self.terrain.bake(backdrop)
        yield
        self._layers()

    def warm_up(self) -> Iterator[None]:
        """Draw ahead what flying will need."""
        size = self.grid.size
        for heading in HEADINGS:
            craft.saucer(size, heading, 0, ghost=False)
            yield
            for flicker in range(2):
                craft.flame(size, heading, flicker)
            marks.arrow(size, heading, CREAM)
            yield
        yield from self.effects.prepare()
        craft.bomb(size)
        marks.brackets(size, CREAM)
        yield
        for lit in (False, True):
            craft.base(size, lit=lit, shut=False)
            yield
            glow((2 * size, 2 * size), SUN if lit else SKY, BASE_GLOW)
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
        self._legs.clear()
        self._leave_trail(legs)

    def send_ghost(self, beats: Iterable[Beat]) -> None:
        self.ghost = Flyer(self.grid, opening(self.grid.board), pace=GHOST_PACE)
        self.ghost.follow(beats)

    def step(self) -> list[Act]:
        """Returns the acts that began, for sound."""
        self._steps += 1
        self.now += 0 if self.effects.calm else STEP
        self.effects.step()
        acts = (self.ghost or self.ship).step()
        for act in acts:
            if self._last_act and self._last_act.kind in TRAVELS:
                self._leave_trail([(self._last_act.source, self._last_act.target)])
            self._last_act = act
            self.effects.follow(act, ghost=self.ghost is not None)
        return acts

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._resting = None
        effects = partial(self.effects.draw, blend=blend)
        self._repainter.draw(screen, *self._layers(blend), on_top=effects)

    def repaint(self, screen: pygame.Surface, blend: float) -> list[pygame.Rect]:
        """Draw what has changed since the last frame."""
        flyer = self.ghost or self.ship
        is_still = flyer.is_still and not self.effects.busy and not self._repainter.spoiled
        resting = int(self.now * FRAME_RATE), flyer.state, self.guides, self.labels
        if is_still and resting == self._resting:
            return []
        self._resting = resting if is_still else None
        effects = partial(self.effects.draw, blend=blend)
        return self._repainter.repaint(screen, *self._layers(blend), on_top=effects)

    def _layers(self, blend: float = 0) -> list[list[Blit]]:
        flyer, frame = self.ghost or self.ship, int(self.now * FRAME_RATE)
        now, region = frame / FRAME_RATE, flyer.state.region
        return [
            sky.twinkles(self._stars, now),
            self._trail,
            self.terrain.moving(region, frame),
            self.terrain.standing(region),
            [*self._base(flyer.state), *self.guides],
            [
                *self._saucer(flyer, flyer.spot(blend), now),
                *(self._thrown(flyer.act, flyer.part) if flyer.act else ()),
                *self.labels,
            ],
        ]

    def _leave_trail(self, legs: Iterable[tuple[int, int]]) -> None:
        dot = marks.dot(self.grid.size, *((WHITE, 3.2) if self.ghost else (TANGERINE, 2.4)))
        self._legs.update((leg, guides.trail(self.grid, *leg, dot)) for leg in legs)
        self._trail = [blit for dots in self._legs.values() for blit in dots]

    def _base(self, state: State) -> Iterator[Blit]:
        grid, size, base = self.grid, self.grid.size, self.grid.board.base
        lit, shut = state.ending is Ending.HOME, CARGO in state.region.tiles
        if lit:
            yield grid.blit(craft.rays(size), base)
        if not shut:
            yield grid.blit(glow((2 * size, 2 * size), SUN if lit else SKY, BASE_GLOW), base)
        yield grid.blit(craft.base(size, lit=lit, shut=shut), base)

    def _saucer(self, flyer: Flyer, spot: Point, now: float) -> Iterator[Blit]:
        if not (scale := flyer.scale):
            return
        grid, size, is_ghost = self.grid, self.grid.size, flyer is self.ghost
        facing = grid.shown(flyer.state.facing)
        x, y = spot[0], spot[1] + size * 0.03 * math.sin(3.2 * now)
        yield centred(glow((2 * size, 2 * size), SKY if is_ghost else SUN, 0.36), spot)
        if flyer.act and flyer.act.kind in (Kind.THRUST, Kind.WADE, Kind.PUSH) and not is_ghost:
            yield centred(craft.flame(size, facing, self._steps // 3 % 2), (x, y + size * 0.06))
        is_wreck = flyer.state.ending is Ending.CRASHED
        tilt = WRECK_TILT if is_wreck else round(flyer.lean * MOST_TILT)
        saucer = craft.saucer(size, facing, tilt, ghost=is_ghost)
        yield centred(scaled(saucer, scale, scale), (x, y))
        if not (flyer.busy or is_wreck):
            yield from guides.framed(grid, blast(grid.board, flyer.state), CREAM)
            if not self.guides:
                across, down = HEADINGS[facing]
                ahead = spot[0] + 0.66 * size * across, spot[1] + 0.6 * size * down
                yield centred(marks.arrow(size, facing, CREAM), ahead)

    def _thrown(self, act: Act, part: float) -> Iterator[Blit]:
        """The boulder, bomb or bolt that is on its way."""
        grid, size = self.grid, self.grid.size
        source, target = act.boulder or (act.source, act.target)
        (x0, y0), (x1, y1) = grid.centre(source), grid.centre(target)
        x, y = lerp(x0, x1, part), lerp(y0, y1, part)
        if act.kind is Kind.POST:
            cell, scale = source if part < 0.5 else target, abs(1 - 2 * part)
            yield grid.blit(scaled(self.terrain.boulder(cell), scale, scale), cell)
        elif act.boulder:
            yield centred(self.terrain.boulder(source, part if x1 >= x0 else -part), (x, y))
        elif act.kind is Kind.LOB:
            yield centred(craft.bomb(size), (x, y - 1.8 * size * part * (1 - part)))
        elif act.kind is Kind.BLAST and source != target:
            spark = marks.dot(size, tiles.COLOURS[grid.board.tiles[target]], 5 - round(3 * part))
            count = SPARKS_PER_CELL * grid.board.distance(source, target)
            for at in range(count):
                swing = size * 0.12 * math.sin(1.3 * at + self._steps // 3)
                along = at / count
                yield centred(spark, (lerp(x0, x1, along) + swing, lerp(y0, y1, along) - swing))
