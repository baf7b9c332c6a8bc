"""A court laid out on a surface of any shape, and all of it that stands still."""

import math
from collections.abc import Iterator, Sequence
from random import Random

import pygame

from games.pong.rules.state import OUTWARD
from games.pong.rules.tuning import Tuning
from games.pong.view.art.courts.court import Court
from games.pong.view.art.courts.easel import CourtEasel
from games.pong.view.projection import UPRIGHT, Projection
from games.shell.draw.art import draw_panel
from games.shell.draw.palette import CREAM, INK, Colour, Paint, fade, mix, shade, tint
from games.shell.draw.sheets import sheet
from games.shell.draw.viewport import Viewport, px

RAIL = 10
"""Thickness."""
BACK_COURT = 48
"""Behind a paddle."""
STRIP_SHARE = 0.136
"""Of a sideways screen's height, for the score."""
LEAST_STRIP, UPRIGHT_STRIP, THUMB_PAD = 48, 72, 70
"""In the screen's units."""
DASHES = 15
BRICK = 46, 37


class Stage(Projection):
    def __init__(self, court: Court, tuning: Tuning, viewport: Viewport, *, card: bool) -> None:
        """A `card` is never turned, and has no pause button to make room for."""
        self.court = court
        self.card = card
        self.turn = UPRIGHT if viewport.upright and not card else 0
        self.end = tuning.paddle_x + BACK_COURT
        self._tuning = tuning
        self._size = viewport.size
        safe, length, width = viewport.safe, 2 * self.end, 2 * (tuning.wall_y + RAIL)
        if self.turn:
            strip, pad, length, width = px(UPRIGHT_STRIP), px(THUMB_PAD), width, length
        else:
            strip, pad = max(round(STRIP_SHARE * safe.height), px(LEAST_STRIP) * (not card)), 0
        room = safe.height - strip - pad
        self.zoom = min(safe.width / length, room / width)
        self.origin = safe.centerx, safe.top + strip + room / 2
        self.field = self.area(0, 0, 2 * self.end, 2 * (tuning.wall_y + RAIL))
        self.strip = pygame.Rect(safe.left, self.field.top - strip, safe.width, strip)
        self.pad = pygame.Rect(self.field.left, self.field.bottom, self.field.width, pad)
        """Where a thumb can steer without covering its paddle."""

    def rail(self, end: int, length: float) -> pygame.Rect:
        return self.area(0, end * (self._tuning.wall_y + RAIL / 2), length, RAIL)

    def prepare(self, colours: Sequence[Colour]) -> Iterator[None]:
        """`colours` are those of the two ends."""
        picture = self.picture = sheet(self._size)
        picture.fill(INK)
        scene = picture.get_rect().clip(0, 0, picture.width, self.field.bottom)
        yield
        yield from self.court.paint(CourtEasel(picture.subsurface(scene), self.court.band))
        yield from self._shade_surrounds(scene)
        if self.court.chalk:
            self._paint_lines(self.court.chalk)
        for outward, colour in zip(OUTWARD, colours, strict=True):
            line = self.area(outward * self.end, 0, 4, 2 * self._tuning.wall_y)
            picture.fill(shade(colour, 0.4), line.clip(scene))
        if self._tuning.solo:
            yield from self._paint_wall()
        else:
            self._paint_net()
        self._paint_rails()
        if self.pad:
            track = self.pad.inflate(-px(16), px(30) - self.pad.height)
            draw_panel(picture, track, mix(INK, self.court.rail, 0.22), track.height)

    def _shade_surrounds(self, scene: pygame.Rect) -> Iterator[None]:
        field = self.field
        for box in (
            (0, 0, scene.width, field.top),
            (0, field.top, field.left, field.height),
            (field.right, field.top, scene.width - field.right, field.height),
        ):
            self._cover(scene.clip(box), fade(INK, 0.6))
            yield

    def _cover(self, area: pygame.Rect, paint: Paint) -> None:
        if min(area.size) > 1:
            draw_panel(self.picture, area, paint, 1)

    def _paint_lines(self, chalk: Colour) -> None:
        for along, across in ((1000, 500), (1000, 380), (540, 380)):
            if along < 2 * self._tuning.paddle_x:
                box = self.area(0, 0, along, across)
                pygame.draw.rect(self.picture, chalk, box, max(1, round(4 * self.zoom)))
        rim = max(1, round(4 * self.zoom))
        pygame.draw.aacircle(self.picture, chalk, self.origin, 74 * self.zoom, rim)

    def _paint_rails(self) -> None:
        picture, colour = self.picture, self.court.rail
        for end in (-1, 1):
            rail = self.rail(end, 2 * self.end if self.turn else 2 * picture.width / self.zoom)
            third = min(rail.size) // 3
            lit = rail.move(-third, 0) if self.turn else rail.move(0, -third)
            shine = lit.move(-third, 0) if self.turn else lit.move(0, -third)
            for paint, area in ((shade(colour, 0.3), rail), (colour, lit), (tint(colour), shine)):
                picture.fill(paint, area.clip(rail).clip(picture.get_rect()))

    def _paint_net(self) -> None:
        pitch = 2 * self._tuning.wall_y / DASHES
        for dash in range(-(DASHES // 2), DASHES // 2 + 1):
            if abs(dash) > 1:
                draw_panel(self.picture, self.area(0, dash * pitch, 6, 20), fade(CREAM, 0.28))

    def _paint_wall(self) -> Iterator[None]:
        tuning, (width, height), picture = self._tuning, BRICK, self.picture
        face, between = tuning.paddle_x - tuning.paddle_radius, Random(2).uniform
        depth, corner = self.end + 2 - face, max(1, round(5 * self.zoom))
        picture.set_clip(self.area(face + depth / 2, 0, depth, 2 * tuning.wall_y))
        picture.fill(INK)
        for row in range(math.ceil(2 * tuning.wall_y / height)):
            for column in range(3):
                x, y = face + (column + row % 2 / 2) * width, (row + 0.5) * height - tuning.wall_y
                colour = shade(self.court.rail, between(0, 0.2) + 0.14 * column)
                brick = self.area(x, y, width - 3, height - 3)
                draw_panel(picture, brick, shade(colour), corner)
                draw_panel(picture, brick.move_to(height=brick.height - corner), colour, corner)
            yield
        picture.set_clip(None)
