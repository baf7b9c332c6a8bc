"""The ladder's picture on the start card: six rivals on six steps, with the chosen one talking."""

import math
from collections.abc import Iterator

import pygame

from games.pong.players.ladder import RIVALS, Rival
from games.pong.view.art import sprites as art
from games.pong.view.art.courts.court import Court
from games.pong.view.art.faces import RIVAL_FACES, Mood, draw_face, portrait
from games.pong.view.stage import paint_scenery
from games.shell.draw.art import Size, draw_panel, glow, place
from games.shell.draw.palette import CREAM, DUSK, INK, LILAC, fade, mix, shade
from games.shell.draw.text import write
from games.shell.steps import STEP

STONE = mix(DUSK, LILAC, 0.3)
SMALL, LARGE = 78, 140
"""Sizes of faces."""
MARGIN, GAP = 12, 6
LOWEST_STEP, RISE = 50, 17
BLINK_SECONDS, BLINK_GAP = 0.12, 3.1


class Podium:
    def __init__(self, size: Size, court: Court, chosen: Rival) -> None:
        self._picture = pygame.Surface(size)
        self._court = court
        self._chosen = chosen
        self._seconds = 0.0
        self._steps: list[pygame.Rect] = []
        unit = (size[0] - 2 * MARGIN) / (len(RIVALS) + 0.6)
        left = MARGIN + GAP / 2
        for rung, rival in enumerate(RIVALS):
            width, height = unit * (1.6 if rival is chosen else 1), LOWEST_STEP + RISE * rung
            self._steps.append(pygame.Rect(left, size[1] - height, width - GAP, height + 20))
            left += width

    def prepare(self) -> Iterator[None]:
        picture = self._picture
        yield from paint_scenery(self._court, picture)
        draw_panel(picture, picture.get_rect(), fade(INK, 0.25), 1)
        for rival, step in zip(RIVALS, self._steps, strict=True):
            face, chosen = RIVAL_FACES[rival.name], rival is self._chosen
            if chosen:
                place(picture, glow((280, 280), face.colour, 0.5), (step.centerx, step.top - 66))
            colour = face.colour if chosen else STONE
            draw_panel(picture, step, shade(colour, 0.3), 12)
            draw_panel(picture, step.move_to(height=44), colour, 12)
            at = step.centerx, step.top + 22
            write(picture, rival.name, at, 28 if chosen else 21, INK if chosen else CREAM)
            for mood in (Mood.CALM, Mood.BLINKING):
                yield
                portrait(face, mood, LARGE if chosen else SMALL)
        self._paint_greeting()

    def step(self) -> None:
        self._seconds += STEP

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        screen.blit(self._picture)
        seconds, spotlight = self._seconds + blend * STEP, RIVALS.index(self._chosen)
        for rung, (rival, step) in enumerate(zip(RIVALS, self._steps, strict=True)):
            size, hop, gaze = SMALL, 0.0, (math.copysign(0.8, spotlight - rung), 0.0)
            if rung == spotlight:
                size, hop, gaze = LARGE, 6 * abs(math.sin(3 * seconds)), (0, 0.2)
            blinking = (seconds + 1.3 * rung + 1) % BLINK_GAP < BLINK_SECONDS
            mood = Mood.BLINKING if blinking else Mood.CALM
            at = step.centerx, step.top - 0.41 * size - hop
            draw_face(screen, RIVAL_FACES[rival.name], at, size, mood, gaze)

    def _paint_greeting(self) -> None:
        rung = RIVALS.index(self._chosen)
        step = self._steps[rung]
        bubble = art.bubble(self._chosen.greeting, 22, rung / (len(RIVALS) - 1), below=True)
        area = bubble.get_rect(bottom=step.top - LARGE + 4)
        area.left = round(step.centerx - 26 - (area.width - 52) * rung / (len(RIVALS) - 1))
        self._picture.blit(bubble, area.clamp(self._picture.get_rect()))
