"""The ladder's picture on the start card: a tour's rivals on their steps, with locks and medals."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from games.pong.players.ladder import RIVALS, RUNGS, Rung
from games.pong.view.art import sprites as art
from games.pong.view.art.courts import court_named
from games.pong.view.art.courts.easel import CourtEasel
from games.pong.view.art.faces import RIVAL_FACES, Mood, draw_face, portrait
from games.shell.draw.art import Size, draw_panel, glow, place
from games.shell.draw.icons import icon
from games.shell.draw.palette import CREAM, DUSK, INK, LILAC, MIST, SUN, fade, mix, shade
from games.shell.draw.pen import Point
from games.shell.draw.sprites import Sprites, paint
from games.shell.draw.text import SMALLEST, write
from games.shell.draw.viewport import TARGET, px
from games.shell.steps import STEP, clamp

STONE = mix(DUSK, LILAC, 0.3)
LOWEST_STEP, LINE = 36, 18
"""In the screen's units."""
BLINK_SECONDS, BLINK_GAP = 0.12, 3.1


class Standing(NamedTuple):
    chosen: Rung
    climbed: int
    medals: Sequence[Sequence[bool]]
    """For every rung."""
    deeds: Sequence[str]
    """What each of the chosen rung's medals is for."""


class Podium:
    def __init__(self, size: Size, standing: Standing, key: str) -> None:
        """A click on a rival sets the option `key`."""
        self._picture = pygame.Surface(size)
        self._standing = standing
        self._key = key
        self._seconds = 0.0
        (width, height), count = size, len(RIVALS)
        tour = standing.chosen.number // count
        self._rungs = RUNGS[tour * count :][:count]
        switches = standing.climbed >= count and height >= px(LOWEST_STEP + 2 * TARGET)
        self._other = RUNGS[0 if tour else count] if switches else None
        self._switch = pygame.Rect(width - px(76), 0, px(76), px(TARGET))
        pitch, spare = (width - px(8)) / count, height - px(LOWEST_STEP + 3 * LINE + 10)
        self._face = round(clamp(spare, px(34), min(pitch, px(64))))
        rise = clamp((spare - self._face) / 3.5, 0, px(14))
        self._steps = [
            pygame.Rect(
                px(6) + at * pitch, height - px(LOWEST_STEP) - at * rise, pitch - px(4), height
            )
            for at in range(count)
        ]

    def picks_at(self, at: Point) -> dict[str, str]:
        if self._other and self._switch.collidepoint(at):
            return {self._key: self._other.name}
        for rung, step in zip(self._rungs, self._steps, strict=True):
            if step.move(0, -self._face).inflate(px(4), px(8)).collidepoint(at):
                return {self._key: rung.name}
        return {}

    def prepare(self) -> Iterator[None]:
        picture, court = self._picture, court_named(self._standing.chosen.rival.court)
        yield from court.paint(CourtEasel(picture, court.band))
        draw_panel(picture, picture.get_rect(), fade(INK, 0.45), 1)
        for rung, step in zip(self._rungs, self._steps, strict=True):
            yield from self._paint_step(rung, step)
        self._paint_deeds()
        if self._other:
            draw_panel(picture, button := self._switch.inflate(-px(14), -px(16)), SUN, px(9))
            write(picture, f"Tour {1 + bool(self._other.number)}", button.center, px(14), INK)

    def step(self) -> None:
        self._seconds += STEP

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        sprites = Sprites()
        seconds, (chosen, climbed, *_) = self._seconds + blend * STEP, self._standing
        for rung, step in zip(self._rungs, self._steps, strict=True):
            if rung.number > climbed:
                break
            hop, gaze = 0.0, (math.copysign(0.8, chosen.number - rung.number), 0.0)
            if rung is chosen:
                hop, gaze = px(4) * abs(math.sin(3 * seconds)), (0, 0.2)
            blinking = (seconds + 1.3 * rung.number + 1) % BLINK_GAP < BLINK_SECONDS
            mood = Mood.BLINKING if blinking else Mood.CALM
            face, at = RIVAL_FACES[rung.rival.name], self._seat(step, hop)
            draw_face(sprites, face, at, self._face, mood, gaze)
        screen.blit(self._picture)
        paint(screen, sprites)

    def _seat(self, step: pygame.Rect, hop: float = 0) -> Point:
        return step.centerx, step.top - 0.41 * self._face - hop

    def _paint_step(self, rung: Rung, step: pygame.Rect) -> Iterator[None]:
        picture, face = self._picture, RIVAL_FACES[rung.rival.name]
        chosen, locked = rung is self._standing.chosen, rung.number > self._standing.climbed
        if chosen:
            place(picture, glow((2 * self._face,) * 2, face.colour, 0.7), self._seat(step))
        colour = face.colour if chosen else shade(STONE, 0.45 * locked)
        draw_panel(picture, step, colour, px(8))
        ink, at = INK if chosen else MIST if locked else CREAM, (step.centerx, step.top + px(10))
        write(picture, rung.rival.name, at, px(13), ink, width=step.width)
        for number, won in enumerate(self._standing.medals[rung.number]):
            at = step.centerx + (number - 1) * px(15), step.top + px(26)
            place(picture, art.medal(px(14), won=won), at)
        yield
        head = portrait(face, Mood.BLINKING, self._face)[0]
        if locked:
            shadow = head.copy()
            shadow.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
            shadow.fill(DUSK, special_flags=pygame.BLEND_RGB_ADD)
            place(picture, shadow, self._seat(step))
            place(picture, icon("lock", self._face * 2 // 5, MIST), self._seat(step, -px(3)))

    def _paint_deeds(self) -> None:
        """As many as there is room for above the rivals, the win being the first to go."""
        chosen, _, medals, deeds = self._standing
        room = self._steps[2].top - 0.85 * self._face - px(4)
        rows = list(zip(deeds, medals[chosen.number], strict=True))
        pitch = min(px(LINE + 3), max(room / len(rows), px(SMALLEST + 2)))
        size = max(px(SMALLEST), min(round(0.7 * pitch), self._picture.width // 25))
        for number, (deed, won) in enumerate(rows[max(0, len(rows) - int(room / pitch + 0.1)) :]):
            y = px(5) + (number + 0.5) * pitch
            place(self._picture, art.medal(size + px(2), won=won), (px(18), y))
            write(self._picture, deed, (px(32), y), size, SUN if won else CREAM, anchor="midleft")
