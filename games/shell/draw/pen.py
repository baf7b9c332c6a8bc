"""Anti-aliased drawing: shapes are drawn large, then averaged down once into a sprite."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import pairwise

import pygame

from games.shell.draw.palette import INK, Colour, Paint
from games.shell.draw.viewport import DENSE, density

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width, height."""

SMALL_SPRITE, LARGE_SPRITE = 200 * 200, 500 * 500
"""Pixels. A small sprite takes 16 samples a pixel, or 9 on a screen finer than PLAIN, and any
other 4. On a dense screen, whose pixels cannot be seen, a large one takes 1 and the rest 4."""
PLAIN = 1.25
CURVE_PIECES = 8
_SPLINE = [
    (-t * u * u / 2, u + t * u * (1 - 1.5 * t), t + t * u * (1 - 1.5 * u), -t * t * u / 2)
    for piece in range(CURVE_PIECES)
    for t, u in [(piece / CURVE_PIECES, 1 - piece / CURVE_PIECES)]
]
"""How much each of four knots counts, at each piece's start between the middle two."""


class Pen:
    """Draws one sprite. Lengths are in design units, which `zoom` turns into pixels.

    Angles are degrees, clockwise. `matte` is the colour that edges fade to as they turn clear:
    the default suits dark scenes and outlined shapes; on a light scene pass the shape's own.
    `rows` makes it draw only those rows of the sprite's pixels.
    """

    def __init__(
        self,
        size: Point,
        *,
        zoom: float = 1.0,
        centred: bool = False,
        matte: Colour = INK,
        rows: range | None = None,
    ) -> None:
        width, height = (
            max(1, math.ceil(size[0] * zoom)),
            max(1, math.ceil(size[1] * zoom)),
        )
        if density() >= DENSE:
            fine = 1 if width * height > LARGE_SPRITE else 2
        else:
            fine = 2 if width * height > SMALL_SPRITE else 3 if density() > PLAIN else 4
        rows = rows or range(height)
        self._size = width, len(rows)
        self._canvas = clear_surface((width * fine, len(rows) * fine), matte)
        # A point p lands at origin + axis * p, as complex numbers, mirrored first if `_flipped`.
        self._origin = (complex(width, height) / 2 * centred - 1j * rows.start) * fine
        self._axis = complex(zoom * fine)
        self._flipped = False

    @contextmanager
    def moved(
        self, x: float = 0, y: float = 0, *, turn: float = 0, scale: float = 1, flip: bool = False
    ) -> Iterator[None]:
        """Draw around a new origin, turned, scaled or mirrored left to right."""
        saved = self._origin, self._axis, self._flipped
        self._origin = complex(*self._place([(x, y)])[0])
        self._axis *= scale * complex(*_on_circle((0, 0), 1, -turn if self._flipped else turn))
        self._flipped ^= flip
        yield
        self._origin, self._axis, self._flipped = saved

    @contextmanager
    def inside(self) -> Iterator[None]:
        """Keep what is drawn within what is already there: for stripes, shading and shine."""
        under = self._canvas
        self._canvas = under.copy()
        yield
        under.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        self._canvas.blit(under, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)

    def circle(self, paint: Paint, centre: Point, radius: float) -> None:
        self._fill(paint, dots=self._place([centre]), radius=radius * abs(self._axis))

    def ellipse(self, paint: Paint, centre: Point, radii: Point, *, turn: float = 0) -> None:
        with self.moved(*centre, turn=turn):
            across, down = radii
            self.polygon(paint, [(x * across, y * down) for x, y in _rim(self._pieces(max(radii)))])

    def rect(self, paint: Paint, box: Box, radius: float = 0) -> None:
        left, top, width, height = box
        radius = min(radius, width / 2, height / 2)
        x0, x1 = left + radius, left + width - radius
        y0, y1 = top + radius, top + height - radius
        pieces = self._pieces(radius) // 4
        outline: list[Point] = []
        for quarter, corner in enumerate(((x1, y1), (x0, y1), (x0, y0), (x1, y0))):
            outline += arc_points(corner, radius, 90 * quarter, 90 * quarter + 90, pieces=pieces)
        self.polygon(paint, outline)

    def polygon(self, paint: Paint, points: Sequence[Point], *, rounding: float = 0) -> None:
        """`rounding` grows the shape by that much, with round corners."""
        placed = self._place(points)
        rim = [*placed, placed[0]] if rounding else []
        self._fill(paint, outline=placed, dots=rim, radius=rounding * abs(self._axis))

    def blob(self, paint: Paint, points: Sequence[Point], *, rounding: float = 0) -> None:
        """A smooth closed shape through the points."""
        self.polygon(paint, curve_points(points, closed=True), rounding=rounding)

    def line(
        self, paint: Paint, points: Sequence[Point], width: float, *, smooth: bool = False
    ) -> None:
        """A stroke with round ends and joins."""
        path = curve_points(points) if smooth else points
        self._fill(paint, dots=self._place(path), radius=width / 2 * abs(self._axis))

    def arc(
        self, paint: Paint, centre: Point, radius: float, width: float, span: Point = (0, 360)
    ) -> None:
        """A ring, or the part of it between two angles."""
        pieces = math.ceil(self._pieces(radius) * abs(span[1] - span[0]) / 360) or 1
        self.line(paint, arc_points(centre, radius, *span, pieces=pieces), width)

    def finish(self) -> pygame.Surface:
        if self._canvas.size == self._size:
            return self._canvas
        return pygame.transform.smoothscale(self._canvas, self._size)

    def _place(self, points: Sequence[Point]) -> list[Point]:
        left, top, cos, sin = self._origin.real, self._origin.imag, self._axis.real, self._axis.imag
        cos_x, sin_x = (-cos, -sin) if self._flipped else (cos, sin)
        return [(left + (cos_x * x - sin * y), top + (sin_x * x + cos * y)) for x, y in points]

    def _pieces(self, radius: float) -> int:
        return 12 + int(3 * math.sqrt(abs(radius * self._axis)))

    def _fill(
        self,
        paint: Paint,
        *,
        outline: Sequence[Point] = (),
        dots: Sequence[Point] = (),
        radius: float = 0,
    ) -> None:
        """An outline and a chain of joined dots. A paint with no alpha at all erases."""
        if len(paint) == 3 or paint[3] in (0, 255):
            _draw(self._canvas, paint, outline, dots, radius)
            return
        # pygame's drawing replaces pixels, so a see-through shape is blended from its own layer.
        xs, ys = zip(*outline, *dots, strict=True)
        left, top = max(0, int(min(xs) - radius) - 1), max(0, int(min(ys) - radius) - 1)
        right = min(self._canvas.width, int(max(xs) + radius) + 2)
        bottom = min(self._canvas.height, int(max(ys) + radius) + 2)
        layer = clear_surface((max(1, right - left), max(1, bottom - top)), paint[:3])
        outline, dots = ([(x - left, y - top) for x, y in part] for part in (outline, dots))
        _draw(layer, paint, outline, dots, radius)
        self._canvas.blit(layer, (left, top))


def clear_surface(size: tuple[int, int], matte: Colour = INK) -> pygame.Surface:
    """A see-through surface in the display's pixel order, which the fast blitters need."""
    surface = pygame.Surface(size, pygame.SRCALPHA, 32, _masks())
    surface.fill((*matte, 0))
    return surface


def trimmed(sprite: pygame.Surface) -> pygame.Surface:
    """With less clear margin to keep and to repaint, and the same centre."""
    used, whole = sprite.get_bounding_rect(), sprite.get_rect()
    across = min(used.left, whole.right - used.right)
    down = min(used.top, whole.bottom - used.bottom)
    return sprite.subsurface(whole.inflate(-2 * across, -2 * down)).copy()


def arc_points(
    centre: Point, radius: float, start: float, end: float, *, pieces: int = 24
) -> list[Point]:
    sweep = (end - start) / pieces
    return [_on_circle(centre, radius, start + sweep * piece) for piece in range(pieces + 1)]


def star_points(centre: Point, outer: float, inner: float, tips: int = 5) -> list[Point]:
    return [
        _on_circle(centre, inner if corner % 2 else outer, 180 * corner / tips - 90)
        for corner in range(2 * tips)
    ]


def curve_points(points: Sequence[Point], *, closed: bool = False) -> list[Point]:
    """A Catmull-Rom curve through the points."""
    knots = [complex(*point) for point in points]
    knots = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]
    curve = [
        (a * p + b * q + c * r + d * s)
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False)
        for p, q, r, s in _SPLINE
    ]
    spots = [(spot.real, spot.imag) for spot in curve]
    return spots if closed else [*spots, points[-1]]


@cache
def _masks() -> tuple[int, int, int, int]:
    return pygame.Surface((1, 1), pygame.SRCALPHA).convert_alpha().get_masks()


@cache
def _rim(pieces: int) -> list[Point]:
    return arc_points((0, 0), 1, 0, 360, pieces=pieces)


def _on_circle(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def _draw(
    surface: pygame.Surface,
    paint: Paint,
    outline: Sequence[Point],
    dots: Sequence[Point],
    radius: float,
) -> None:
    if outline:
        pygame.draw.polygon(surface, paint, outline)
    for dot in dots:
        pygame.draw.circle(surface, paint, dot, round(radius))
    close = math.sqrt(2 * radius)  # Between such dots, the notch is under a quarter of a sample.
    for (x0, y0), (x1, y1) in pairwise(dots):
        if (length := math.hypot(x1 - x0, y1 - y0)) > close:
            reach = (radius - 0.5) / length
            dx, dy = (y0 - y1) * reach, (x1 - x0) * reach
            x0, y0, x1, y1 = x0 - 0.5, y0 - 0.5, x1 - 0.5, y1 - 0.5
            band = (x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)
            pygame.draw.polygon(surface, paint, band)
