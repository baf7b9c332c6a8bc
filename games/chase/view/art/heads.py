"""The animals' heads. Features sit on a ball, so one description serves every turn of the head."""

import math
from enum import Enum

from games.chase.rules.tuning import CAT
from games.chase.view.art.bodies import Sprite, is_mirrored, mirror_of
from games.chase.view.art.coats import OUTLINE, OUTLINE_WIDTH, PINK, THROAT, Coat
from games.shell.draw.cache import cached
from games.shell.draw.palette import CORAL, SKY, WHITE, Colour
from games.shell.draw.pen import Pen, Point
from games.shell.steps import clamp

TURNS = {3: 0, 2: 12, 1: 22, 0: 29, 11: 38, 10: 150, 9: 180}
"""Degrees from looking at the player, by facing: faces cheat towards the camera."""


class Mood(Enum):
    CALM = "calm"
    BLINK = "blink"
    KEEN = "keen"
    SCARED = "scared"
    MUNCH = "munch"
    HAPPY = "happy"
    DIZZY = "dizzy"
    SAD = "sad"


@cached
def head(
    kind: int, coat: Coat, mood: Mood, facing: int, zoom: float, ears_up: bool = False
) -> Sprite:
    if is_mirrored(facing):
        return head(kind, coat, mood, mirror_of(facing), zoom, ears_up).mirrored()
    face = _Cat if kind == CAT else _Dog
    pen = Pen(face.SIZE, zoom=zoom, centred=True)
    face(pen, coat, mood, TURNS[facing], ears_up).draw()
    picture = pen.finish()
    used = picture.get_bounding_rect()
    corner = used.left - picture.width // 2, used.top - picture.height // 2
    return Sprite(picture.subsurface(used).copy(), corner)


class _Face:
    SIZE: Point
    RADII: Point

    def __init__(self, pen: Pen, coat: Coat, mood: Mood, turn: float, ears_up: bool) -> None:
        self.pen = pen
        self.coat = coat
        self.mood = mood
        self.turn = turn
        self.ears_up = ears_up

    def at(self, east: float, north: float, out: float = 1.0) -> Point:
        """A point on the head, in degrees from the nose. One round the back lands on the rim."""
        across = math.radians(clamp((east + self.turn + 180) % 360 - 180, -90, 90))
        up = math.radians(north)
        width, height = self.RADII
        return width * out * math.sin(across) * math.cos(up), -height * math.sin(up)

    def width_at(self, east: float) -> float:
        """How much a feature is narrowed by the turn."""
        return 0.55 + 0.45 * math.cos(math.radians(east + self.turn))

    def ball(self, colour: Colour, shade: Colour) -> None:
        width, height = self.RADII
        self.pen.ellipse(OUTLINE, (0, 0), (width + OUTLINE_WIDTH, height + OUTLINE_WIDTH))
        self.pen.ellipse(shade, (0, 0), self.RADII)
        self.pen.ellipse(colour, (0, -1.8), (width - 1, height - 1.8))

    def eyes(self, apart: float, north: float) -> None:
        for side in (-1, 1):
            with self.pen.moved(*self.at(side * apart, north), flip=side < 0):
                self._eye(self.width_at(side * apart), side)

    def _eye(self, wide: float, side: int) -> None:
        """Drawn as the right-hand eye, with the nose to its left."""
        pen, mood = self.pen, self.mood
        if mood in (Mood.HAPPY, Mood.MUNCH):
            pen.line(OUTLINE, [(-4 * wide, 1.5), (0, -2.8), (4 * wide, 1.5)], 2.2, smooth=True)
        elif mood is Mood.BLINK:
            pen.line(OUTLINE, [(-4 * wide, 0.5), (0, 2.2), (4 * wide, 0.5)], 2, smooth=True)
        elif mood is Mood.DIZZY:
            pen.ellipse(WHITE, (0, 0), (6 * wide, 6.2))
            coil = [
                (math.cos(n * 0.8) * n * 0.4 * wide, math.sin(n * 0.8) * n * 0.4) for n in range(15)
            ]
            pen.line(OUTLINE, coil, 1.4)
        elif mood is Mood.SCARED:
            pen.ellipse(OUTLINE, (0, -1), (7.2 * wide, 8.4))
            pen.ellipse(WHITE, (0, -1), (7.2 * wide - 1.2, 7.2))
            pen.circle(OUTLINE, (side * self.turn / 30, -0.5), 2)
        else:
            gaze = side * self.turn / 45
            pen.ellipse(WHITE, (0, 0), (5.4 * wide, 6.2))
            pen.ellipse(OUTLINE, (gaze - 0.5, 0.3), (4 * wide, 5))
            pen.circle(WHITE, (gaze - 0.5 - side * 1.2 * wide, -1.2), 1.6)
            if mood is Mood.KEEN:
                pen.line(OUTLINE, [(-5 * wide, -4), (5 * wide, -7.4)], 2.8)
            elif mood is Mood.SAD:
                pen.line(OUTLINE, [(-4 * wide, -8.5), (5.5 * wide, -5)], 2)
                pen.ellipse(SKY, (3 * wide, 7.5), (2, 3))

    def mouth(self, x: float, y: float, wide: float) -> None:
        """Just under the nose."""
        pen, mood = self.pen, self.mood
        if mood in (Mood.HAPPY, Mood.SCARED, Mood.MUNCH):
            radii = {Mood.HAPPY: (0.85 * wide, 4.2), Mood.SCARED: (0.55 * wide, 4)}
            across, down = radii.get(mood, (0.6 * wide, 2.8))
            pen.ellipse(OUTLINE, (x, y + down + 1), (across + 1, down + 1))
            pen.ellipse(THROAT, (x, y + down + 1), (across, down))
            pen.ellipse(CORAL, (x, y + 1.5 * down + 1), (across * 0.7, down / 2))
        elif mood in (Mood.SAD, Mood.DIZZY):
            frown = [(x - wide * 0.7, y + 4.6), (x, y + 2.4), (x + wide * 0.7, y + 4.6)]
            pen.line(OUTLINE, frown, 1.5, smooth=True)
        else:
            for side in (-wide, wide):
                lip = [(x, y), (x + side * 0.45, y + 3), (x + side, y + 1.2)]
                pen.line(OUTLINE, lip, 1.5, smooth=True)


class _Cat(_Face):
    SIZE = (68, 68)
    RADII = (21, 17.5)

    def draw(self) -> None:
        pen, front = self.pen, self.turn < 90
        for side in (-1, 1):
            pen.polygon(OUTLINE, self._ear(side), rounding=2 + OUTLINE_WIDTH)
            pen.polygon(OUTLINE, self._tuft(side), rounding=0.6 + OUTLINE_WIDTH)
        self.ball(self.coat.fur, self.coat.shade)
        for side in (-1, 1):
            ear = self._ear(side)
            pen.polygon(self.coat.fur, ear, rounding=2)
            pen.polygon(self.coat.fur, self._tuft(side), rounding=0.6)
            x, y = (sum(values) / 3 for values in zip(*ear, strict=True))
            inner = [(x + (a - x) * 0.5, y - 1 + (b - y) * 0.55) for a, b in ear]
            pen.polygon(PINK if front else self.coat.shade, inner, rounding=0.8)
        middle = 0 if front else 180
        for east, low in ((-22, 42), (0, 34), (22, 42)):
            stripe = [self.at(middle + 1.5 * east, 60), self.at(middle + east, low if front else 0)]
            pen.line(self.coat.marks, stripe, 3)
        if front:
            self._features()

    def _ear(self, side: int) -> list[Point]:
        flat = self.mood in (Mood.SCARED, Mood.SAD, Mood.DIZZY)
        spread = 0.6 + 0.4 * abs(math.cos(math.radians(self.turn)))
        back = -5 * math.sin(math.radians(self.turn))
        tip = (side * 25 * spread + back, -20) if flat else (side * 17 * spread + back, -27)
        return [(side * 4 + back / 2, -14), tip, (side * 18 * spread + back / 3, -6)]

    def _tuft(self, side: int) -> list[Point]:
        return [(side * 18, -1), (side * 24.5, 5.5), (side * 16, 9)]

    def _features(self) -> None:
        pen = self.pen
        bib = [
            (-52, -28),
            (-24, -18),
            (0, -4),
            (24, -18),
            (52, -28),
            (55, -56),
            (0, -80),
            (-55, -56),
        ]
        pen.blob(self.coat.pale, [self.at(east, north, 0.97) for east, north in bib])
        for side in (-1, 1):
            if abs(side * 54 + self.turn) < 75:
                pen.ellipse(PINK, self.at(side * 50, -22), (3.4, 2.2))
        self.eyes(27, 2)
        x, y = self.at(0, -17, 1.06)
        self.mouth(x, y + 1.5, 4.6)
        pen.polygon(CORAL, [(x - 1.6, y - 0.8), (x + 1.6, y - 0.8), (x, y + 0.8)], rounding=1)
        for side in (-1, 1):
            root_x, root_y = self.at(side * 66, -22)
            for droop in (-2.5, 2.5):
                tip = root_x + side * 10 * self.width_at(side * 66), root_y + 1 + droop * 1.5
                pen.line(self.coat.pale, [(root_x, root_y + 1 + droop / 2), tip], 1.1)


class _Dog(_Face):
    SIZE = (100, 76)
    RADII = (23, 21)

    def draw(self) -> None:
        front = self.turn < 90
        if 20 < self.turn < 90:
            self._ear(1)
        if 90 < self.turn < 170:
            self.pen.ellipse(OUTLINE, (19, 5), (10 + OUTLINE_WIDTH, 8 + OUTLINE_WIDTH))
            self.pen.ellipse(self.coat.pale, (19, 5), (10, 8))
            self.pen.circle(OUTLINE, (28, 0), 3.6)
        self.ball(self.coat.fur, self.coat.shade)
        if front:
            blaze = [(-10, 80), (-7, 30), (-12, -5), (-50, -32), (-50, -60), (0, -82)]
            blaze += [(-east, north) for east, north in reversed(blaze[:-1])]
            self.pen.blob(self.coat.pale, [self.at(east, north, 0.98) for east, north in blaze])
            self.eyes(27, 15)
            self._snout()
        else:
            self.pen.line(self.coat.pale, [self.at(180, 62), self.at(180, 36)], 4.5)
        self._ear(-1)
        if not 20 < self.turn < 90:
            self._ear(1)

    def _ear(self, side: int) -> None:
        turn = math.radians(self.turn)
        x = side * 18 * abs(math.cos(turn)) ** 0.7 - (3 if side < 0 else -1) * math.sin(turn)
        lift = 4 if self.mood is Mood.SAD else 68 if self.ears_up else 18
        if self.mood is Mood.SCARED:
            lift = 112
        with self.pen.moved(x, -14, flip=side < 0), self.pen.moved(turn=-lift):
            flap = [(0, -2), (5.5, 3), (7.5, 16), (2, 25), (-4.5, 18), (-4, 4)]
            self.pen.blob(OUTLINE, flap, rounding=OUTLINE_WIDTH)
            self.pen.blob(self.coat.marks, flap)
            self.pen.line(self.coat.shade, [(1, 2), (3.5, 7), (4, 13)], 2, smooth=True)

    def _snout(self) -> None:
        pen = self.pen
        x, y = self.at(0, -24, 1.15)
        radii = 13, 9.5
        pen.ellipse(OUTLINE, (x + self.turn / 60, y + 1.2), (radii[0] + 1.2, radii[1] + 1.2))
        pen.ellipse(self.coat.pale_shade, (x, y), radii)
        pen.ellipse(self.coat.pale, (x - 0.6, y - 1.6), (radii[0] - 0.2, radii[1] - 0.8))
        nose = x + self.turn / 9
        if self.mood in (Mood.CALM, Mood.BLINK, Mood.DIZZY) or (
            self.ears_up and self.mood is Mood.KEEN
        ):
            tongue = [(nose - self.turn / 14, y + 5), (nose - self.turn / 7, y + 11.5)]
            pen.line(OUTLINE, tongue, 7 + 2.6)
            pen.line(CORAL, tongue, 7)
            pen.ellipse(self.coat.pale, (nose - self.turn / 14, y + 0.5), (7, 2.8))
        self.mouth(nose - self.turn / 14, y + 0.5, 7.5)
        pen.ellipse(OUTLINE, (nose, y - 4), (5.6, 4))
        pen.ellipse(self.coat.pale_shade, (nose - 1.5, y - 5.5), (2, 1))
