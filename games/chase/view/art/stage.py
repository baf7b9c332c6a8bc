"""What a room is painted with: the backdrop, and the shapes that every look shares."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from games.chase.rules.room import CELL
from games.chase.view.art.coats import PLAIN
from games.chase.view.art.heads import Mood, head
from games.chase.view.layout import WALL, Layout
from games.shell.draw import art
from games.shell.draw.easel import Easel
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    DUSK,
    INK,
    LILAC,
    SUN,
    Colour,
    fade,
    mix,
    shade,
    tint,
)
from games.shell.draw.pen import Box, Pen, Point, star_points
from games.shell.draw.sheets import sheet

SPAN, TOP = 1280, WALL
"""The back wall is painted this wide around the room's middle, and down to this line."""
EDGE = 2
"""The width of furniture's outline."""
LEAF: Colour = (0x3F, 0xB8, 0x86)
WOOD: Colour = (0xC2, 0x86, 0x5E)

Painter = Callable[[Pen, float, float], None]
"""Draws a piece of furniture of some width and depth, from the top left of its footprint."""


class Stage(Easel):
    """A backdrop being painted, in the room's pixels."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(sheet(layout.size), layout.zoom)
        self.layout = layout
        self.width, self.height = layout.extent
        self.left, self.right = (SPAN - self.width) // 2, (SPAN + self.width) // 2
        self.bottom = TOP + self.height
        self.middle = SPAN // 2, TOP + self.height // 2
        self.ceiling = min(math.floor(TOP - layout.origin[1] / self.zoom), 0)
        """The top of the screen, which may be above the wall's own."""

    def spot(self, at: Point) -> Point:
        (x, y), (left, top) = at, self.layout.origin
        return left + (x - self.left) * self.zoom, top + (y - TOP) * self.zoom

    def on_floor(self, x: float, y: float) -> Point:
        """Where a point of the room is painted."""
        x, y = self.layout.turn(x, y)
        return self.left + x, TOP + y

    def panel(self, colour: Colour, box: Box, radius: float, opacity: float = 1) -> None:
        paint = colour if opacity == 1 else fade(colour, opacity)
        art.draw_panel(self.picture, self.area(box), paint, max(1, round(radius * self.zoom)))

    def light(self, colour: Colour, centre: Point, size: Point, opacity: float) -> None:
        area = self.area((centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size))
        self.picture.blit(art.glow(area.size, colour, opacity), area)

    @contextmanager
    def sketch(self, box: Box) -> Iterator[Pen]:
        """A pen whose origin is the box's top left corner."""
        pen = Pen((box[2] + 2 * EDGE, box[3] + 2 * EDGE), zoom=self.zoom)
        with pen.moved(EDGE, EDGE):
            yield pen
        self.picture.blit(pen.finish(), self.area((box[0] - EDGE, box[1] - EDGE, 0, 0)))


@dataclass(frozen=True)
class Look:
    """How one kind of room is drawn. The painters of wall and floor yield to share their work."""

    floor: Callable[[Stage], Iterator[None]]
    wall: Callable[[Stage], Iterator[None]]
    furniture: Mapping[str, Painter]
    """By map sign."""
    frame: Colour
    """The walls at the sides and the front, seen from above."""


def scatter(index: int) -> float:
    """A number from 0 to 1 that looks random and is always the same."""
    return math.sin(index * 12.9898 + 4.1) * 43758.5453 % 1


def cells_of(width: float, depth: float) -> list[tuple[int, int]]:
    """The middle of each cell of a footprint."""
    across, down = range(CELL // 2, int(width), CELL), range(CELL // 2, int(depth), CELL)
    return [(x, y) for y in down for x in across]


def slab(pen: Pen, colour: Colour, box: Box, radius: float = 4) -> None:
    """An outlined rounded rectangle."""
    x, y, width, height = box
    pen.rect(INK, (x - EDGE, y - EDGE, width + 2 * EDGE, height + 2 * EDGE), radius + EDGE)
    pen.rect(colour, box, radius)


def outlined(pen: Pen, colour: Colour, points: Sequence[Point], rounding: float = 1.5) -> None:
    pen.polygon(INK, points, rounding=rounding + EDGE)
    pen.polygon(colour, points, rounding=rounding)


def block(pen: Pen, colour: Colour, footprint: Box, rise: float, radius: float = 6) -> None:
    """A box standing on its footprint: a lit top and a shaded front."""
    x, y, width, depth = footprint
    slab(pen, shade(colour, 0.3), (x, y - rise, width, depth + rise), radius)
    pen.rect(tint(colour, 0.25), (x, y - rise, width, depth), radius)
    pen.rect(colour, (x + 1.5, y - rise + 2, width - 1.5, depth - 2), radius)


def bead(pen: Pen, colour: Colour, centre: Point, radius: float) -> None:
    """An outlined ball, lit from the upper left."""
    x, y = centre
    pen.circle(INK, centre, radius + EDGE)
    pen.circle(shade(colour), centre, radius)
    pen.circle(colour, (x - radius * 0.1, y - radius * 0.13), radius * 0.83)


def flower(pen: Pen, colour: Colour, centre: Point, radius: float) -> None:
    for x, y in star_points(centre, radius * 0.6, 0)[::2]:
        pen.circle(colour, (x, y), radius * 0.45)
    pen.circle(CREAM if colour == SUN else SUN, centre, radius * 0.32)


def paw_print(pen: Pen, colour: Colour, centre: Point, scale: float) -> None:
    with pen.moved(*centre, scale=scale):
        pen.blob(colour, [(0, -1), (5.5, 4), (3, 7), (0, 6.4), (-3, 7), (-5.5, 4)])
        for x, y in ((-7, -1.5), (-2.7, -6), (2.7, -6), (7, -1.5)):
            pen.ellipse(colour, (x, y), (2.1, 2.7))


def potted_plant(pen: Pen, width: float, depth: float) -> None:
    with pen.moved(width / 2, depth - 30):
        pot = [(-20, -2), (20, -2), (15, 24), (-15, 24)]
        pen.polygon(INK, pot, rounding=3 + EDGE)
        pen.polygon(shade(CORAL), pot, rounding=3)
        pen.polygon(CORAL, [(-20, -2), (10, -2), (7, 24), (-15, 24)], rounding=3)
        slab(pen, tint(CORAL, 0.2), (-25, -8, 50, 11))
        for turn, length, dark in (
            (-62, 33, 0.3),
            (62, 33, 0.4),
            (-32, 46, 0.1),
            (32, 46, 0.25),
            (0, 54, 0),
        ):
            with pen.moved(0, -7, turn=turn):
                leaf = [(0, 0), (-9, -length * 0.55), (0, -length), (9, -length * 0.55)]
                pen.blob(INK, leaf, rounding=EDGE)
                pen.blob(shade(LEAF, dark), leaf)
                pen.line(tint(shade(LEAF, dark)), [(0, -6), (0, -length * 0.75)], 1.6)


def wallpaper(stage: Stage, paper: Colour, skirting: Colour) -> None:
    """Striped paper over a skirting board."""
    stage.fill(paper, (0, stage.ceiling, SPAN, TOP - stage.ceiling))
    for x in range(0, SPAN, 44):
        stage.fill(tint(paper, 0.06), (x, stage.ceiling, 22, TOP - stage.ceiling))
    stage.fill(INK, (0, TOP - 18, SPAN, 18))
    stage.fill(shade(skirting, 0.2), (0, TOP - 16, SPAN, 14))
    stage.fill(skirting, (0, TOP - 16, SPAN, 5))


def window(stage: Stage, x: float, curtain: Colour, *, moon: bool = False) -> None:
    """The evening outside, and the light that it throws on the floor."""
    stage.light(mix(SUN, CORAL, 0.3), (x + 40, TOP + 90), (330, 220), 0.2)
    with stage.sketch((x - 82, 8, 164, 104)) as pen:
        slab(pen, CREAM, (22, 8, 120, 86))
        for band in range(8):
            sky = mix(mix(DUSK, LILAC, 0.3), mix(CORAL, SUN, 0.45), (band / 7) ** 1.5)
            pen.rect(sky, (28, 14 + band * 9.25, 108, 9.6))
        roofs = [(28, 88), (28, 76), (44, 66), (60, 76), (60, 82), (92, 82), (92, 72), (112, 60)]
        pen.polygon(DUSK, [*roofs, (136, 74), (136, 88)])
        pen.rect(SUN, (108, 72, 7, 8), 1)
        pen.circle(CREAM, (62, 30), 8 if moon else 1.4)
        for star in ((98, 24), (118, 36), (46, 40)):
            pen.circle(CREAM, star, 1.3)
        pen.rect(CREAM, (80, 12, 4, 78))
        pen.rect(CREAM, (26, 48, 112, 4))
        slab(pen, CREAM, (14, 92, 136, 7), 3)
        for side in (False, True):
            with pen.moved(82, 0, flip=side):
                drape = [(42, 5), (78, 5), (77, 98), (60, 98), (66, 64), (50, 38)]
                pen.polygon(INK, drape, rounding=1.5 + EDGE)
                pen.polygon(curtain, drape, rounding=1.5)
                pen.line(shade(curtain), [(60, 8), (64, 36), (72, 62), (69, 95)], 3, smooth=True)
                pen.line(SUN, [(65, 65), (78, 63)], 4)
        slab(pen, WOOD, (0, 1, 164, 4), 2)


def portrait(stage: Stage, centre: Point, ground: Colour, kind: int, mood: Mood) -> None:
    with stage.sketch((centre[0] - 27, centre[1] - 23, 54, 46)) as pen:
        slab(pen, SUN, (0, 0, 54, 46))
        pen.rect(ground, (5, 5, 44, 36), 2)
    stage.stamp(head(kind, PLAIN.coat_of(kind), mood, 3, stage.zoom * 0.58).picture, centre)


def boards(stage: Stage, wood: Colour, *, length: int = 190, width: int = 35) -> Iterator[None]:
    """Floorboards, each a little different."""
    stage.fill(shade(wood, 0.22), (stage.left, TOP, stage.width, stage.height))
    for row, y in enumerate(range(TOP, stage.bottom, width)):
        for x in range(stage.left - round(scatter(row) * length), stage.right, length):
            luck = scatter(row * 31 + x)
            board = shade(wood, 0.11 * luck)
            stage.fill(board, (x, y, length - 2, width - 2))
            stage.fill(tint(board, 0.04), (x, y, length - 2, 3))
            stage.fill(shade(board, 0.07), (x + 14 + 90 * luck, y + 9 + 14 * scatter(x), 52, 2))
        yield
