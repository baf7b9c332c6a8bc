"""What is drawn over every scene, in real time: notices, and the blind between scenes."""

import math
from collections import deque

import pygame

from games.shell.draw.art import draw_panel
from games.shell.draw.cache import cached
from games.shell.draw.ease import ease_in_out, ease_out
from games.shell.draw.palette import CORAL, CREAM, DUSK, INK, MINT, MIST, SUN
from games.shell.draw.pen import clear_surface
from games.shell.draw.sprites import Blit
from games.shell.draw.text import LINE_HEIGHT, measure, wrap, write, write_lines
from games.shell.draw.viewport import Viewport, px

FALL_SECONDS, LIFT_SECONDS = 0.045, 0.18
SIGN_SECONDS = 0.3
"""A wait that is longer than this shows a sign."""
NOTICE_SLIDE = 0.25
"""Seconds."""
READING_SPEED = 16
"""Characters a second."""


class Notices:
    """One at a time, each for long enough to read it."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=3)
        self._age = 0.0
        self._shown = 0.0

    def add(self, sentence: str) -> None:
        """A notice that has had time to be noticed gives way to the new one."""
        if self._age > NOTICE_SLIDE:
            self._drop()
        if sentence not in self.waiting:
            self.waiting.append(sentence)

    def advance(self, seconds: float) -> None:
        if self.waiting:
            self._age += seconds
            left = 1.2 + len(self.waiting[0]) / READING_SPEED - self._age
            self._shown = ease_out(min(self._age, left) / NOTICE_SLIDE)
            if left <= 0:
                self._drop()

    def sprites(self, viewport: Viewport) -> list[Blit]:
        if not self.waiting:
            return []
        safe = viewport.safe
        picture = _notice(self.waiting[0], min(px(700), safe.width - px(56)))
        bottom = round((safe.top + picture.height + px(10)) * self._shown)
        return [(picture, picture.get_rect(midbottom=(safe.centerx, bottom)).topleft)]

    def _drop(self) -> None:
        self.waiting.popleft()
        self._age = self._shown = 0.0


@cached
def _notice(sentence: str, room: int) -> pygame.Surface:
    size, rim = px(16), px(2)
    lines = wrap(sentence, size, room)
    width = min(max((measure(line, size) for line in lines), default=0), room) + px(36)
    area = pygame.Rect(rim, rim, width, len(lines) * size * LINE_HEIGHT + px(15))
    picture = clear_surface(area.inflate(2 * rim, 2 * rim).size)
    draw_panel(picture, picture.get_rect(), INK, px(19))
    draw_panel(picture, area, CREAM, px(17))
    top = area.centerx, area.top + px(7)
    write_lines(picture, sentence, top, size, INK, width=room, anchor="midtop")
    return picture


class Blind:
    """Falls over the old scene, shows that work goes on, and lifts off the new one.

    It is only fills, so it needs no copy of either picture.
    """

    def __init__(self) -> None:
        self.drop = 0.0
        """The part of the screen that it covers."""
        self._lowered = False
        self._calm = False
        self._waited = 0.0

    @property
    def falling(self) -> bool:
        return self._lowered and not self._calm and self.drop < 1

    @property
    def appearance(self) -> object:
        return self.drop, max(self._waited, SIGN_SECONDS)

    def lower(self, *, calm: bool) -> None:
        """With reduced motion, the old picture stays until there is a new one or a sign."""
        self._lowered, self._calm = True, calm

    def lift(self) -> None:
        self._lowered, self._waited = False, 0.0
        if self._calm:
            self.drop = 0.0

    def advance(self, seconds: float, *, busy: bool) -> None:
        self._waited += seconds * busy
        if self._waited > SIGN_SECONDS:
            self.drop = 1.0
        elif self.falling:
            self.drop = min(1, self.drop + seconds / FALL_SECONDS)
        elif not busy:
            self.drop = max(0, self.drop - seconds / LIFT_SECONDS)

    def draw(self, screen: pygame.Surface, sign: str) -> None:
        bottom = round(screen.height * ease_in_out(self.drop))
        screen.fill(INK, (0, 0, screen.width, bottom))
        if self.drop < 1:
            screen.fill(DUSK, (0, max(0, bottom - px(6)), screen.width, min(bottom, px(6))))
        elif self._waited > SIGN_SECONDS:
            x, y = screen.get_rect().center
            for at, colour in enumerate((SUN, CORAL, MINT)):
                hop = max(0, math.sin(7 * self._waited - at))
                rise = 0 if self._calm else px(14) * hop
                spot = x + px(28) * (at - 1), y - px(16) - rise
                pygame.draw.aacircle(screen, colour, spot, px(9 if hop else 8))
            write(screen, sign, (x, y + px(22)), px(18), MIST, width=screen.width - px(24))
