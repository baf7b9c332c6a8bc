"""The puffs, rings and labels that go with each act."""

from collections.abc import Iterator

from games.shell.draw.effects import Effects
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
from games.shell.draw.viewport import px
from games.shell.steps import clamp
from games.space.rules.state import opening
from games.space.rules.tiles import BREAKABLE, CARGO, ICEBERG
from games.space.rules.tuning import BOMB_COST, NEBULA_COST
from games.space.view.animation import TRAVELS, Act, Kind
from games.space.view.art import pieces, tiles
from games.space.view.grid import Grid

SMOKE_SIZE, EXHAUST_SIZE = 0.3, 0.08
"""A puff's radius, in cells."""
_EXHAUSTS = {Kind.DRIFT: SKY, Kind.SLIDE: WHITE, Kind.WADE: LILAC}


class ActEffects(Effects):
    def __init__(self, grid: Grid, *, calm: bool) -> None:
        super().__init__(calm=calm)
        self._grid = grid

    def prepare(self) -> Iterator[None]:
        """Rehearse each act, so that its particles are drawn before they are needed."""
        board = self._grid.board
        blasts = [board.tiles.index(tile) for tile in BREAKABLE if tile in board.tiles]
        acts = [(kind, board.start) for kind in Kind if kind not in (Kind.BLAST, Kind.CRASH)]
        for kind, cell in (*acts, *((Kind.BLAST, cell) for cell in blasts)):
            ActEffects(self._grid, calm=True).follow(Act(kind, opening(board), cell, cell))
            yield

    def follow(self, act: Act, *, ghost: bool = False) -> None:
        grid, kind = self._grid, act.kind
        source, at = grid.centre(act.source), grid.centre(act.target)
        tile = grid.board.tiles[act.target]
        colour = tiles.COLOURS.get(tile)
        if kind in TRAVELS:
            astern = tiles.TURNS[grid.shown(act.state.facing)] + 180
            self._puff(source, WHITE if ghost else _EXHAUSTS.get(kind, SUN), astern, 110)
        if kind is Kind.WADE:
            self._label(at, f"+{NEBULA_COST}", tint(LILAC))
        elif kind in (Kind.SINK, Kind.RISE, Kind.POST):
            self._ring(at, colour or CREAM, 1)
        elif kind in (Kind.ROLL, Kind.DUD):
            self._puff(source if act.boulder else at, pieces.STONE, 0, 360)
        elif kind is Kind.FLIP:
            self._ring(at, CORAL, 1.4)
        elif kind is Kind.FETCH:
            self._sparkle(at, 1)
            if CARGO not in act.state.region.tiles:
                self._ring(grid.centre(grid.board.base), SKY, 1.5)
        elif kind is Kind.LOB:
            self._label(source, f"+{BOMB_COST}", CORAL)
        elif kind is Kind.BLAST and tile == ICEBERG:
            self._explode(at, tint(SKY, 0.6), WHITE)
        elif kind is Kind.BLAST:
            self._explode(at, MINT, colour or tiles.CLAYS[0])
        elif kind is Kind.CRASH:
            self._explode(((source[0] + at[0]) / 2, (source[1] + at[1]) / 2), CORAL, TANGERINE)
        elif kind is Kind.DOCK:
            self._sparkle(at, 2.2)

    def _puff(self, at: Point, colour: Colour, heading: float, spread: float) -> None:
        size = self._grid.size
        self.burst(
            at,
            colour,
            count=3,
            reach=size * 0.5,
            size=size * EXHAUST_SIZE,
            shape="puff",
            heading=heading,
            spread=spread,
        )

    def _ring(self, at: Point, colour: Colour, cells: float) -> None:
        self.ring(at, colour, radius=cells * self._grid.size)

    def _label(self, at: Point, words: str, colour: Colour) -> None:
        size = self._grid.size
        letters, above = round(clamp(size * 0.55, px(12), px(24))), (at[0], at[1] - size / 2)
        self.label(above, words, colour, size=letters)

    def _sparkle(self, at: Point, cells: float) -> None:
        size = self._grid.size
        self._ring(at, SUN, 0.8 * cells)
        for spark in (SUN, CREAM):
            self.burst(at, spark, reach=cells * size, size=size / 7, seconds=1, shape="star")

    def _explode(self, at: Point, smoke: Colour, shards: Colour) -> None:
        size = self._grid.size
        self.burst(
            at, smoke, count=9, reach=size, size=size * SMOKE_SIZE, seconds=0.8, shape="puff"
        )
        self.burst(at, shards, count=7, reach=1.4 * size, size=size * 0.09)
        self.burst(at, smoke, count=10, reach=1.7 * size, size=size * 0.06, seconds=0.9)
        self.ring(at, tint(smoke), radius=0.85 * size)
        self.burst(at, CREAM, count=1, reach=0, size=size * 0.35, seconds=0.3, shape="glow")
