"""A court laid out on a surface of any size: its backdrop, its rails, and its drifting motes."""

import math
from random import Random

import pygame

from games.pong.rules.state import Tuning
from games.pong.view.art import sprites as art
from games.pong.view.art.courts.court import CENTRE, Court, Easel, Work
from games.shell.draw.art import HEIGHT, WIDTH, Size, draw_panel, glow, place
from games.shell.draw.palette import CORAL, CREAM, INK, SUN, fade, mix, shade, tint
from games.shell.draw.pen import Point

RAIL = 10
"""Thickness."""
DASHES = 15
MOTES = 12
BRICK = 46, 37


def paint_scenery(court: Court, picture: pygame.Surface) -> Work:
    """Cover a picture with the middle of a court's backdrop."""
    easel = Easel(max(picture.width / WIDTH, picture.height / HEIGHT))
    yield
    yield from court.paint(easel)
    place(picture, easel.picture, picture.get_rect().center)
    yield


class Stage:
    def __init__(self, court: Court, tuning: Tuning, size: Size) -> None:
        self.court = court
        self.zoom = size[1] / HEIGHT
        self.origin = size[0] / 2, CENTRE[1] * self.zoom
        self.half_width = size[0] / 2 / self.zoom
        self._tuning = tuning
        self._picture = pygame.Surface(size)
        between = Random(1).uniform
        self._motes = [
            (between(0, WIDTH), between(0, HEIGHT), between(0.6, 1.4)) for _ in range(MOTES)
        ]

    def spot(self, x: float, y: float) -> Point:
        """Where a point of the court is on the surface."""
        return self.origin[0] + x * self.zoom, self.origin[1] + y * self.zoom

    def area(self, x: float, y: float, width: float, height: float) -> pygame.Rect:
        """The pixels of a box, given by its centre."""
        left, top = map(round, self.spot(x - width / 2, y - height / 2))
        return pygame.Rect(left, top, round(width * self.zoom), round(height * self.zoom))

    def prepare(self) -> Work:
        yield from paint_scenery(self.court, self._picture)
        if self._tuning.solo:
            yield from self._paint_wall()
        else:
            self._paint_net()
        yield
        self._paint_rails()

    def draw(self, screen: pygame.Surface, seconds: float, heat: float) -> None:
        screen.blit(self._picture)
        self._draw_motes(screen, seconds)
        if heat > 0.02:  # The rails burn outwards from the net, like fuses.
            colour = mix(SUN, CORAL, round(heat * heat, 1))
            for rail in self._rails(2 * self.half_width * heat):
                screen.fill(colour, rail)
                screen.fill(tint(colour, 0.6), (rail.topleft, (rail.width, rail.height // 3)))
                for end in (rail.midleft, rail.midright):
                    place(screen, glow((7 * rail.height, 3 * rail.height), SUN, 0.7), end)
                    place(screen, glow((4 * rail.height, rail.height + 4), CREAM, 1), end)

    def _draw_motes(self, screen: pygame.Surface, seconds: float) -> None:
        mote, (drift_x, drift_y) = art.mote(self.court, self.zoom), self.court.drift
        width, height = 2 * self.half_width + 40, 2 * self._tuning.wall_y
        top = self.spot(0, -self._tuning.wall_y - RAIL)[1]
        batch = []
        for x, y, haste in self._motes:
            x += drift_x * haste * seconds + 14 * math.sin(seconds * haste + y)
            y += drift_y * haste * seconds
            batch.append((mote, ((x % width - 20) * self.zoom, top + y % height * self.zoom)))
        screen.fblits(batch)

    def _rails(self, length: float) -> list[pygame.Rect]:
        middle = self._tuning.wall_y + RAIL / 2
        return [self.area(0, y, length, RAIL) for y in (-middle, middle)]

    def _paint_rails(self) -> None:
        picture, colour = self._picture, self.court.rail
        top, bottom = self._rails(2 * self.half_width)
        draw_panel(picture, pygame.Rect(0, 0, top.width, top.top), fade(INK, 0.45), 1)
        draw_panel(picture, top.move(0, top.height - 2), fade(INK, 0.2), 1)
        picture.fill(INK, (bottom.bottomleft, picture.size))
        for rail in (top, bottom):
            third = rail.height // 3
            picture.fill(shade(colour, 0.3), rail)
            picture.fill(colour, (rail.topleft, (rail.width, rail.height - third)))
            picture.fill(tint(colour, 0.25), (rail.topleft, (rail.width, third)))

    def _paint_net(self) -> None:
        pitch = 2 * self._tuning.wall_y / DASHES
        for dash in range(-(DASHES // 2), DASHES // 2 + 1):
            if abs(dash) > 1:
                draw_panel(self._picture, self.area(0, dash * pitch, 6, 20), fade(CREAM, 0.28))

    def _paint_wall(self) -> Work:
        tuning, (width, height) = self._tuning, BRICK
        face, between = tuning.paddle_x - tuning.paddle_radius, Random(2).uniform
        wall = self.area(face + 2 * width, 0, 4 * width, 2 * tuning.wall_y)
        self._picture.set_clip(wall)
        self._picture.fill(INK)
        for row in range(math.ceil(2 * tuning.wall_y / height)):
            for column in range(4):
                x, y = face + (column + row % 2 / 2) * width, (row + 0.5) * height - tuning.wall_y
                colour = shade(self.court.rail, between(0, 0.2) + 0.14 * column)
                brick = self.area(x, y, width - 3, height - 3)
                draw_panel(self._picture, brick, shade(colour), 5)
                draw_panel(self._picture, brick.inflate(0, -4).move(0, -2), colour, 5)
            yield
        self._picture.set_clip(None)
