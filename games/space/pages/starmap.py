"""The star map: a planet for each sector of a voyage, with its boards in orbit."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame

from games.shell.app import App
from games.shell.draw.art import glow, place, shine
from games.shell.draw.cache import cached
from games.shell.draw.icons import icon
from games.shell.draw.palette import (
    CREAM,
    DUSK,
    INK,
    MIST,
    NIGHT,
    SUN,
    TANGERINE,
    Colour,
    mix,
    shade,
)
from games.shell.draw.pen import Pen, Point
from games.shell.draw.text import write
from games.shell.draw.viewport import TARGET, px, scale
from games.shell.input.controls import Controls
from games.shell.screens.dialog import Action
from games.shell.steps import clamp, lerp
from games.shell.ui.layout import cut
from games.shell.ui.widgets import Button, Widget
from games.space import saves
from games.space.boards.level import PER_SECTOR, Voyage
from games.space.pages.orbits import orbits
from games.space.pages.page import SkyPage
from games.space.rules.moves import Move
from games.space.view.art import craft
from games.space.view.art.sky import SECTOR_COLOURS, bake_globe

STOP_RADIUS = 19
"""Units, as it is drawn. It can be pressed a little beyond."""
DOTS = 6
"""From one board to the next."""


class BoardStop(Widget):
    """A board on the map. Left and right go to the board before and the one after."""

    def __init__(
        self, at: Point, label: str, action: Callable[[], object], hop: Callable[[int], None]
    ) -> None:
        super().__init__(pygame.Rect(at, (0, 0)).inflate(px(TARGET), px(TARGET)), label, action)
        self.turn = hop

    @property
    def radius(self) -> int:
        return self.area.width // 2


class StarMap(SkyPage):
    def __init__(
        self,
        app: App,
        voyage: Voyage,
        focus: int,
        *,
        fly: Callable[[int], None],
        back: Callable[[], object],
        other: Action,
    ) -> None:
        """`other` leads to the map of the other voyage."""
        super().__init__(app, voyage.title, back)
        self._voyage, self._fly, self._other = voyage, fly, other
        self._done = saves.campaign(app.saves)
        self.first_focus = self._describe(focus)

    def arrange_bar(self, bar: pygame.Rect) -> Sequence[Widget]:
        return [Button(cut(bar, "right", px(124)), *self._other)]

    def furnish(self, body: pygame.Rect) -> Sequence[Widget]:
        self._orbits = orbits(body, len(self._voyage.sectors))
        self._stops = [
            BoardStop(
                self._orbits[number // PER_SECTOR].at(number % PER_SECTOR / (PER_SECTOR - 1)),
                self._describe(number),
                partial(self._choose, number),
                partial(self._hop, number),
            )
            for number in range(len(self._voyage.levels))
        ]
        self._saucer: Point | None = None
        return self._stops

    def bake(self, backdrop: pygame.Surface) -> Iterator[None]:
        for sector, name in enumerate(self._voyage.sectors):
            yield from self._bake_sector(backdrop, sector, name)
        for number, stop in enumerate(self._stops):
            self._bake_stop(backdrop, number, stop.area.center)
            yield

    def caption(self) -> str:
        return super().caption() or saves.star_count(self.app.saves, self._voyage)

    def step(self, controls: Controls) -> None:
        super().step(controls)
        if isinstance(self.form.focus, BoardStop):
            goal = self.form.focus.area.center
            x, y = self._saucer or goal
            part = 1 if self.app.settings.calm or math.dist((x, y), goal) < 1 else 0.18
            self._saucer = lerp(x, goal[0], part), lerp(y, goal[1], part)

    def appearance(self) -> object:
        return super().appearance(), self._saucer

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        super().draw(screen, blend)
        if self._saucer:
            (x, y), focus = self._saucer, self.form.focus
            lean = (focus.area.centerx - x) / px(7) if isinstance(focus, BoardStop) else 0
            saucer = craft.saucer(px(32), Move.DOWN, round(clamp(lean, -5, 5)))
            place(screen, saucer, (x, y - px(STOP_RADIUS + 11)))

    def _describe(self, number: int) -> str:
        level = self._voyage.levels[number]
        name = f"{number + 1}. {level.name}"
        if not self._voyage.is_open(number, self._done):
            return f"{name}: locked until more boards are flown"
        if best := self._done.get(level.name):
            hint = ", with a hint" if best.hinted else ""
            return f"{name}: par {level.par}, your best {best.score}{hint}"
        return f"{name}: par {level.par}"

    def _choose(self, number: int) -> None:
        if self._voyage.is_open(number, self._done):
            self._fly(number)
        else:
            self.app.notify("That board is locked until more are flown.")

    def _hop(self, number: int, direction: int) -> None:
        self.form.focus = self._stops[(number + direction) % len(self._stops)]

    def _bake_sector(self, picture: pygame.Surface, sector: int, name: str) -> Iterator[None]:
        orbit, first, hue = self._orbits[sector], sector * PER_SECTOR, SECTOR_COLOURS[sector]
        reached, radius = self._voyage.is_open(first, self._done), orbit.planet_radius
        colour = hue if reached else mix(hue, NIGHT, 0.6)
        yield from shine(picture, orbit.planet, (5 * radius, 5 * radius), colour, 0.35)
        yield from bake_globe(picture, orbit.planet, radius, colour, ringed=sector % 2 == 1)
        write(picture, name, orbit.name, px(16), CREAM if reached else MIST)
        for dot in range(DOTS * (PER_SECTOR - 1)):
            travelled = self._voyage.is_open(first + dot // DOTS + 1, self._done)
            at = orbit.at(dot / DOTS / (PER_SECTOR - 1))
            pygame.draw.aacircle(picture, hue if travelled else DUSK, at, 1.7 * scale())

    def _bake_stop(self, picture: pygame.Surface, number: int, at: Point) -> None:
        (x, y), best = at, self._done.get(self._voyage.levels[number].name)
        if not self._voyage.is_open(number, self._done):
            place(picture, _disc(DUSK), at)
            place(picture, icon("lock", px(16), mix(DUSK, MIST, 0.6)), (x, y - px(1)))
            return
        if best is None:
            place(picture, glow((px(88), px(88)), CREAM, 0.45), at)
        place(picture, _disc(SECTOR_COLOURS[number // PER_SECTOR] if best else CREAM), at)
        write(picture, str(number + 1), (x, y - px(2)), px(18), INK)
        for star in range(3 if best else 0):
            spot = x + px(13.5) * (star - 1), y + px(STOP_RADIUS + (2 if star == 1 else -1))
            place(picture, icon("star", px(19), INK), spot)
            place(picture, icon("star", px(14), SUN if best and star < best.stars else DUSK), spot)
        if best and best.hinted:
            corner = x + px(16), y - px(14)
            pygame.draw.aacircle(picture, INK, corner, px(8))
            place(picture, icon("bulb", px(12), TANGERINE), corner)


@cached
def _disc(colour: Colour) -> pygame.Surface:
    pen = Pen((2 * STOP_RADIUS, 2 * STOP_RADIUS), zoom=scale(), centred=True)
    pen.circle(shade(colour, 0.4), (0, 0), STOP_RADIUS)
    pen.circle(colour, (0, -1.4), STOP_RADIUS - 1.4)
    return pen.finish()
