"""What is drawn over every scene, in real time: notices, and the wipe between scenes."""

from collections import deque

import pygame

from games.shell.draw.art import HEIGHT, WIDTH, draw_panel
from games.shell.draw.ease import ease_in_out, ease_out
from games.shell.draw.palette import CREAM, INK
from games.shell.draw.text import LINE_HEIGHT, measure, wrap, write_lines

WIPE_SECONDS = 0.28
WIPE_EDGE = 14
NOTICE_SLIDE = 0.25
"""Seconds."""
READING_SPEED = 16
"""Characters a second."""
NOTICE_SIZE, NOTICE_WIDTH = 24, 1040


class Notices:
    """One at a time, each for long enough to read it."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=3)
        self._age = 0.0

    def add(self, sentence: str) -> None:
        """A notice that has had time to be noticed gives way to the new one."""
        if self._age > NOTICE_SLIDE:
            self.waiting.popleft()
            self._age = 0.0
        if sentence not in self.waiting:
            self.waiting.append(sentence)

    def draw(self, screen: pygame.Surface, seconds: float) -> None:
        if not self.waiting:
            return
        sentence = self.waiting[0]
        self._age += seconds
        left = 1.2 + len(sentence) / READING_SPEED - self._age
        lines = wrap(sentence, NOTICE_SIZE, NOTICE_WIDTH)
        width = min(measure(sentence, NOTICE_SIZE), NOTICE_WIDTH) + 56
        area = pygame.Rect(0, 0, width, len(lines) * NOTICE_SIZE * LINE_HEIGHT + 22)
        shown = ease_out(min(self._age, left) / NOTICE_SLIDE)
        area.midbottom = WIDTH // 2, round((area.height + 18) * shown)
        draw_panel(screen, area.inflate(6, 6), INK, 29)
        draw_panel(screen, area, CREAM, 26)
        top = area.centerx, area.top + 11
        write_lines(screen, sentence, top, NOTICE_SIZE, INK, width=NOTICE_WIDTH, anchor="midtop")
        if left <= 0:
            self.waiting.popleft()
            self._age = 0.0


class Wipe:
    """The old picture rolls up like a blind. Opaque copies only, so it costs next to nothing."""

    def __init__(self) -> None:
        self._old: pygame.Surface | None = None
        self._age = 0.0

    @property
    def active(self) -> bool:
        return self._old is not None

    def start(self, screen: pygame.Surface) -> None:
        self._old, self._age = screen.copy(), 0.0

    def draw(self, screen: pygame.Surface, seconds: float) -> None:
        if self._old is None:
            return
        self._age += seconds
        lift = round((HEIGHT + WIPE_EDGE) * ease_in_out(self._age / WIPE_SECONDS))
        screen.fill(INK, pygame.Rect(0, HEIGHT - lift, WIDTH, WIPE_EDGE).clip(screen.get_rect()))
        screen.blit(self._old, (0, -lift))
        if self._age >= WIPE_SECONDS:
            self._old = None
