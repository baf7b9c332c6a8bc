"""The star map: a planet for each sector of the campaign, with its boards in orbit."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial

import pygame

from games.shell.app import App
from games.shell.draw.art import SCREEN_SIZE, WIDTH, glow, place
from games.shell.draw.icons import icon
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    DUSK,
    INK,
    LILAC,
    MINT,
    MIST,
    NIGHT,
    SKY,
    SUN,
    TANGERINE,
    Colour,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import Pen, Point, clear_surface
from games.shell.draw.text import text, write
from games.shell.game import Setup
from games.shell.input.controls import Controls
from games.shell.scene import Scene
from games.shell.screens import chrome
from games.shell.steps import STEP, clamp, lerp
from games.shell.ui.form import Form
from games.shell.ui.widgets import Widget
from games.space import saves as progress
from games.space import sounds
from games.space.missions.levels import LEVELS, SECTORS
from games.space.rules.moves import Move
from games.space.saves import Outcome
from games.space.view.art import craft
from games.space.view.art.sky import Sky, planet

OPEN_AHEAD = 2
"""Unfinished boards that are open at once, so that one hard board never bars the way."""
COLUMNS = 3
PITCH = (410, 294)
FIRST_PLANET = (230, 260)
ORBIT = (158, 122)
PLANET_RADIUS, STOP_RADIUS = 56, 27
BADGE = (72, 92)
COLOURS = CORAL, LILAC, SKY, SUN, MINT, tint(SKY, 0.55)
PER_SECTOR = len(LEVELS) // len(SECTORS)


def is_open(number: int, done: Mapping[str, Outcome]) -> bool:
    skipped = sum(level.name not in done for level in LEVELS[:number])
    return skipped < OPEN_AHEAD or LEVELS[number].name in done


class Stop(Widget):
    """A board on the map. Left and right go to the board before and the one after."""

    radius = STOP_RADIUS

    def __init__(
        self, number: int, label: str, action: Callable[[], object], hop: Callable[[int], None]
    ) -> None:
        area = pygame.Rect(0, 0, 2 * STOP_RADIUS, 2 * STOP_RADIUS)
        area.center = _in_orbit(*divmod(number, PER_SECTOR))
        super().__init__(area, label, action)
        self._number, self._hop = number, hop

    def nudge(self, direction: int) -> bool:
        self._hop(self._number + direction)
        return True


class StarMap(Scene):
    def __init__(self, app: App, setup: Setup, focus: int, fly: Callable[[int], None]) -> None:
        super().__init__(app)
        self._done = progress.campaign(app.saves)
        self._fly = fly
        self._sky = Sky(SCREEN_SIZE)
        self._now = 0.0
        self._front: list[tuple[pygame.Surface, pygame.Rect]] = []
        """What the stars drift behind."""
        self._stops = [
            Stop(number, self._describe(number), partial(self._choose, number), self._hop)
            for number in range(len(LEVELS))
        ]
        back = partial(app.go, setup.link)
        widgets = [*self._stops, chrome.back_button(back)]
        self.form = Form(app, widgets, focus=self._stops[focus], back=back)
        self._saucer: Point = self.form.focus.area.center

    def prepare(self) -> Iterator[None]:
        self._picture = picture = yield from self._sky.backdrop()
        write(picture, "Star map", (130, 55), 46, anchor="midleft")
        earned = sum(self._done[level.name].stars for level in LEVELS if level.name in self._done)
        corner = WIDTH - chrome.MARGIN, 55
        total = write(picture, f"{earned} / {3 * len(LEVELS)}", corner, 32, anchor="midright")
        place(picture, icon("star", 40, SUN), (total.left - 28, 53))
        for sector, name in enumerate(SECTORS):
            yield from self._bake_sector(sector, name)
        for number, stop in enumerate(self._stops):
            self._add(self._badge(number), stop.area.center)
            yield

    def enter(self) -> None:
        self.app.audio.music(sounds.TUNE)
        self.app.say(f"Star map. {self.form.focus.label}")

    def step(self, controls: Controls) -> None:
        calm = self.app.settings.calm
        self._now += 0 if calm else STEP
        self.form.step(controls)
        if isinstance(self.form.focus, Stop):
            (x, y), goal, part = self._saucer, self.form.focus.area.center, 1 if calm else 0.18
            self._saucer = lerp(x, goal[0], part), lerp(y, goal[1], part)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        screen.blit(self._picture)
        self._sky.draw_stars(screen, self._now, self._saucer)
        screen.fblits(self._front)
        self.form.draw(screen)
        x, y = self._saucer
        focus = self.form.focus
        tilt = round(clamp((focus.area.centerx - x) / 10, -5, 5)) if focus in self._stops else 0
        bob = 3 * math.sin(3 * self._now)
        place(screen, craft.saucer(52, Move.DOWN, tilt), (x, y - 50 + bob))
        if focus in self._stops:
            write(screen, focus.label, (WIDTH / 2, 688), 26, outline=INK)

    def _describe(self, number: int) -> str:
        level = LEVELS[number]
        name = f"{number + 1}. {level.name}"
        if not is_open(number, self._done):
            return f"{name}: locked until more boards are flown"
        if best := self._done.get(level.name):
            hint = ", with a hint" if best.hinted else ""
            return f"{name}: par {level.par}, your best {best.score}{hint}"
        return f"{name}: par {level.par}"

    def _choose(self, number: int) -> None:
        if is_open(number, self._done):
            self._fly(number)
        else:
            self.app.notify("That board is locked until more are flown.")

    def _hop(self, number: int) -> None:
        self.form.focus = self._stops[number % len(LEVELS)]

    def _bake_sector(self, sector: int, name: str) -> Iterator[None]:
        picture, (x, y) = self._picture, _planet_centre(sector)
        reached = is_open(sector * PER_SECTOR, self._done)
        colour = COLOURS[sector] if reached else mix(COLOURS[sector], NIGHT, 0.6)
        place(picture, glow((280, 280), colour, 0.35), (x, y))
        yield
        self._add((yield from planet(PLANET_RADIUS, colour, ringed=sector % 2 == 1)), (x, y))
        yield
        self._add(text(name, 26, CREAM if reached else MIST), (x, y + PLANET_RADIUS + 22))
        for dot in range(7 * (PER_SECTOR - 1)):
            travelled = is_open(sector * PER_SECTOR + dot // 7 + 1, self._done)
            at = _in_orbit(sector, dot / 7)
            pygame.draw.aacircle(picture, COLOURS[sector] if travelled else DUSK, at, 2.5)

    def _add(self, sprite: pygame.Surface, at: Point) -> None:
        self._front.append((sprite, sprite.get_rect(center=at)))

    def _badge(self, number: int) -> pygame.Surface:
        picture = clear_surface(BADGE)
        x, y = picture.get_rect().center
        best = self._done.get(LEVELS[number].name)
        if not is_open(number, self._done):
            place(picture, _disc(DUSK), (x, y))
            place(picture, icon("lock", 24, mix(DUSK, MIST, 0.6)), (x, y - 2))
            return picture
        if best is None:
            place(self._picture, glow((130, 130), CREAM, 0.45), self._stops[number].area.center)
        place(picture, _disc(COLOURS[number // PER_SECTOR] if best else CREAM), (x, y))
        write(picture, str(number + 1), (x, y - 3), 26, INK)
        for star in range(3 if best else 0):
            at = x + 20 * (star - 1), y + STOP_RADIUS + (4 if star == 1 else -1)
            place(picture, icon("star", 28, INK), at)
            place(picture, icon("star", 21, SUN if best and star < best.stars else DUSK), at)
        if best and best.hinted:
            pygame.draw.aacircle(picture, INK, (x + 23, y - 21), 12)
            place(picture, icon("bulb", 17, TANGERINE), (x + 23, y - 21))
        return picture


def _planet_centre(sector: int) -> Point:
    row, column = divmod(sector, COLUMNS)
    return FIRST_PLANET[0] + column * PITCH[0], FIRST_PLANET[1] + row * PITCH[1]


def _in_orbit(sector: int, along: float) -> Point:
    """`along` counts boards from the sector's first."""
    x, y = _planet_centre(sector)
    angle = math.radians(lerp(168, 372, along / (PER_SECTOR - 1)))
    return round(x + ORBIT[0] * math.cos(angle)), round(y + ORBIT[1] * math.sin(angle))


@lru_cache(maxsize=8)
def _disc(colour: Colour) -> pygame.Surface:
    pen = Pen((2 * STOP_RADIUS, 2 * STOP_RADIUS), centred=True)
    pen.circle(shade(colour, 0.4), (0, 0), STOP_RADIUS)
    pen.circle(colour, (0, -2), STOP_RADIUS - 2)
    return pen.finish()
