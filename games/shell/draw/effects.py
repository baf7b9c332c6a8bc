"""The effects kit. Views feed it from rule events; nothing here ever reaches the rules."""

import math
import random
from collections import defaultdict, deque
from typing import Literal, NamedTuple

import pygame

from games.shell.draw.art import glow, place
from games.shell.draw.cache import cached
from games.shell.draw.ease import ease_out, overshoot
from games.shell.draw.palette import ACCENTS, CREAM, INK, Colour, fade
from games.shell.draw.pen import Pen, Point, star_points
from games.shell.draw.text import SMALLEST, text
from games.shell.draw.viewport import px
from games.shell.steps import STEP

Shape = Literal["dot", "star", "puff", "glow", "confetti"]

MOST_PARTICLES = 160
FLOCK = 160
"""The side of a square. Particles born in the same one share an area to repaint."""
FRAMES = 6
"""Pictures that a particle goes through in its life."""
SHAKE_DECAY = 0.84
"""Part of the shake that is left after each step."""
RING_SECONDS = 0.35
LABEL_SECONDS = 0.9
LABEL_RISE = 46


class Particle(NamedTuple):
    """Its place is a function of its age, so a step costs nothing."""

    born: float
    life: float
    x: float
    y: float
    reach_x: float
    reach_y: float
    fall: float
    frames: tuple[pygame.Surface, ...]
    flock: int


class Ring(NamedTuple):
    born: float
    at: Point
    radius: float
    colour: Colour


class Label(NamedTuple):
    born: float
    at: Point
    picture: pygame.Surface


class Effects:
    """Particles, rings, floating text, shake and freeze, in the game's own units.

    A point lands on the screen at `origin + zoom * point`. With `calm` (reduced motion) nothing
    shakes or freezes, and bursts are smaller.
    """

    def __init__(self, *, zoom: float = 1.0, calm: bool = False) -> None:
        self.zoom = zoom
        self.calm = calm
        self.shakes = True
        """Off on a slow device, since a shaken screen is painted and shown whole."""
        self.origin: Point = (0, 0)
        self._random = random.Random(0)
        self._now = 0.0
        self._shake = 0.0
        self._freeze = 0.0
        self._particles: deque[Particle] = deque(maxlen=MOST_PARTICLES)
        self._rings: deque[Ring] = deque()
        self._labels: deque[Label] = deque()

    @property
    def busy(self) -> bool:
        """Something is still moving."""
        return bool(self._particles or self._rings or self._labels or self._shake)

    @property
    def shaking(self) -> bool:
        return bool(self._shake)

    def burst(
        self,
        at: Point,
        colour: Colour,
        *,
        count: int = 10,
        reach: float = 70,
        size: float = 6,
        seconds: float = 0.5,
        shape: Shape = "dot",
        heading: float = 0,
        spread: float = 360,
        fall: float = 0,
    ) -> None:
        """Particles of radius `size` fly up to `reach` away, within `spread` degrees around
        `heading`, and sink by `fall`."""
        frames = particle_frames(shape, colour, max(1, round(size * self.zoom)))
        between, flock = self._random.uniform, hash((at[0] // FLOCK, at[1] // FLOCK))
        for _ in range(math.ceil(count / 3) if self.calm else count):
            angle = math.radians(heading + between(-spread, spread) / 2)
            far = reach * between(0.3, 1)
            life = seconds * between(0.6, 1)
            reach_x, reach_y = far * math.cos(angle), far * math.sin(angle)
            particle = Particle(self._now, life, *at, reach_x, reach_y, fall, frames, flock)
            self._particles.append(particle)

    def confetti(self, at: Point, *, reach: float = 320) -> None:
        for colour in ACCENTS:
            self.burst(
                at, colour, count=9, reach=reach, size=9, seconds=1.8, shape="confetti", fall=reach
            )

    def ring(self, at: Point, colour: Colour = CREAM, *, radius: float = 60) -> None:
        self._rings.append(Ring(self._now, at, radius, colour))

    def label(self, at: Point, string: str, colour: Colour = CREAM, *, size: int = 34) -> None:
        """A number or a word that floats up."""
        picture = text(string, max(px(SMALLEST), round(size * self.zoom)), colour, outline=INK)
        self._labels.append(Label(self._now, at, picture))

    def shake(self, distance: float) -> None:
        if self.shakes and not self.calm:
            self._shake = max(self._shake, distance * self.zoom)

    def freeze(self, seconds: float = 0.06) -> None:
        """Ask the scene to hold the picture for a moment, to give an impact weight."""
        if not self.calm:
            self._freeze = max(self._freeze, seconds)

    def take_freeze(self) -> float:
        seconds, self._freeze = self._freeze, 0.0
        return seconds

    def clear(self) -> None:
        self._shake = self._freeze = 0.0
        for group in (self._particles, self._rings, self._labels):
            group.clear()

    def step(self) -> None:
        self._now = now = self._now + STEP
        self._shake = self._shake * SHAKE_DECAY if self._shake > 0.5 else 0.0
        while self._particles and self._particles[0].born + self._particles[0].life < now - STEP:
            self._particles.popleft()
        while self._rings and self._rings[0].born + RING_SECONDS < now:
            self._rings.popleft()
        while self._labels and self._labels[0].born + LABEL_SECONDS < now:
            self._labels.popleft()

    def draw(self, screen: pygame.Surface, blend: float) -> list[pygame.Rect]:
        """Draw the effects, then shake all that is on the screen. Draw the score after this.
        Returns the areas that it drew on, the shake aside."""
        now = self._now + blend * STEP
        areas = self._draw_particles(screen, now)
        for born, at, radius, colour in self._rings:
            part = (now - born) / RING_SECONDS
            size = radius * self.zoom
            if (width := round(size / 7 * (1 - part))) > 0:
                radius = size * ease_out(part)
                ring = pygame.draw.aacircle(screen, colour, self.spot(at), radius, width)
                areas.append(ring.inflate(2, 2))
        for born, (x, y), picture in self._labels:
            part = (now - born) / LABEL_SECONDS
            scale = min(overshoot(part * 5), ease_out((1 - part) * 6))
            spot = self.spot((x, y - LABEL_RISE * ease_out(part)))
            areas.append(place(screen, scaled(picture, scale, scale), spot))
        if self._shake:
            wobble_x, wobble_y = math.cos(now * 83), math.sin(now * 107)
            screen.scroll(round(self._shake * wobble_x), round(self._shake * wobble_y))
        return areas

    def _draw_particles(self, screen: pygame.Surface, now: float) -> list[pygame.Rect]:
        zoom, (left, top) = self.zoom, self.origin
        flocks: defaultdict[int, list[pygame.Rect]] = defaultdict(list)
        for born, life, x, y, reach_x, reach_y, fall, frames, flock in self._particles:
            part = (now - born) / life
            if part < 1:
                out = part * (2 - part)
                picture = frames[int(part * len(frames))]
                half = picture.width / 2
                spot_x = left + (x + reach_x * out) * zoom - half
                spot_y = top + (y + reach_y * out + fall * part * part) * zoom - half
                if area := screen.blit(picture, (spot_x, spot_y)):
                    flocks[flock].append(area)
        return [areas[0].unionall(areas) for areas in flocks.values()]

    def spot(self, at: Point) -> Point:
        """Where a point in the game's units lies on the screen."""
        return self.origin[0] + at[0] * self.zoom, self.origin[1] + at[1] * self.zoom


def scaled(sprite: pygame.Surface, across: float, down: float) -> pygame.Surface:
    """The sprite itself when that would change nothing."""
    size = _size_of(sprite, across, down)
    return sprite if size == sprite.size else pygame.transform.smoothscale(sprite, size)


def sized(sprite: pygame.Surface, across: float, down: float) -> pygame.Surface:
    """The same, but kept: for a small sprite that comes back to its sizes, or stays at one."""
    size = _size_of(sprite, across, down)
    return sprite if size == sprite.size else _resized(sprite, size)


_resized = cached(pygame.transform.smoothscale)


def _size_of(sprite: pygame.Surface, across: float, down: float) -> tuple[int, int]:
    if across == down == 1:
        return sprite.size
    return max(1, round(sprite.width * across)), max(1, round(sprite.height * down))


def squashed(sprite: pygame.Surface, amount: float) -> pygame.Surface:
    """Wider and flatter, or for a negative amount taller and thinner. Drive it with a Spring."""
    return scaled(sprite, 1 + amount, 1 - amount)


@cached
def particle_frames(shape: Shape, colour: Colour, radius: int) -> tuple[pygame.Surface, ...]:
    """A particle's pictures, from birth to death."""
    if shape == "confetti":
        turns = [_particle(shape, colour, radius, frame / FRAMES) for frame in range(FRAMES)]
        return (*turns * 4, _particle("dot", colour, radius, 0.8))
    return tuple(_particle(shape, colour, radius, frame / FRAMES) for frame in range(FRAMES))


def _particle(shape: Shape, colour: Colour, radius: int, age: float) -> pygame.Surface:
    if shape == "glow":
        return glow((4 * radius, 4 * radius), colour, 0.9 * (1 - age))
    pen = Pen((2, 2), zoom=radius + 1, centred=True, matte=colour)
    if shape == "dot":
        pen.circle(colour, (0, 0), 0.9 * (1 - age * age))
    elif shape == "puff":
        pen.circle(fade(colour, 0.7 * (1 - age)), (0, 0), 0.55 + 0.45 * age)
    elif shape == "star":
        with pen.moved(turn=70 * age, scale=1 - age * age):
            pen.polygon(colour, star_points((0, 0), 0.9, 0.3, 4), rounding=0.08)
    else:
        with pen.moved(turn=180 * age):
            height = 0.25 + 0.6 * abs(math.cos(math.pi * age))
            pen.rect(colour, (-0.75, -height / 2, 1.5, height), 0.15)
    return pen.finish()
