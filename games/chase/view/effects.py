"""The dust, stars, words and shakes that go with each event."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from games.chase.rules.events import Deed, Did, Powered
from games.chase.rules.state import Animal, Pose, Power
from games.chase.rules.tuning import CAT
from games.chase.view.layout import Layout
from games.shell.draw.effects import Effects, Shape, particle_frames
from games.shell.draw.palette import ACCENTS, CORAL, CREAM, LILAC, MINT, SKY, SUN, Colour
from games.shell.draw.pen import Point
from games.shell.steps import clamp


class Burst(NamedTuple):
    colour: Colour
    shape: Shape
    size: int


class Flourish(NamedTuple):
    burst: Burst | None = None
    particles: int = 6
    word: str = ""
    colour: Colour = CREAM
    squash: float = 0
    shake: float = 0
    ring: float = 0
    freeze: float = 0


DUST, STARS = Burst(CREAM, "puff", 11), Burst(SUN, "star", 12)
CRUMBS, SPARKS = Burst(CREAM, "dot", 4), Burst(MINT, "star", 9)
WORD_HEIGHT = 78
CONFETTI_SIZE = 9
FLOURISHES = {
    Deed.LEAPT: Flourish(DUST, 5, squash=-0.25),
    Deed.LANDED: Flourish(DUST, 5, squash=0.3),
    Deed.CROUCHED: Flourish(squash=0.2),
    Deed.LUNGED: Flourish(DUST, 8, shake=2),
    Deed.SPRAWLED: Flourish(DUST, 10, "Oof!", squash=0.35, shake=4),
    Deed.SKIDDED: Flourish(),
    Deed.BONKED: Flourish(STARS, 3, squash=-0.25, shake=3),
    Deed.BOUNCED: Flourish(word="Boing!", colour=SKY, shake=3, ring=70),
    Deed.FLAPPED: Flourish(SPARKS, ring=50),
    Deed.SLIPPED: Flourish(STARS, 5, "Whoops!", SUN, shake=4),
    Deed.NIBBLED: Flourish(CRUMBS, 4),
    Deed.STOLE: Flourish(SPARKS, 9, "Yum!", MINT, squash=0.25, ring=70),
    Deed.CAUGHT: Flourish(STARS, 14, "Gotcha!", CORAL, shake=12, ring=110, freeze=0.1),
    Deed.BOWLED_OVER: Flourish(STARS, 10, "Pow!", SUN, shake=9, ring=90, freeze=0.06),
    Deed.LIFTED: Flourish(DUST, 6, "Heavy!", SUN, squash=0.35),
    Deed.DROPPED: Flourish(DUST, 6),
    Deed.HID: Flourish(DUST, 4),
    Deed.CREAKED: Flourish(word="Creak!", colour=SUN, shake=2, ring=130),
    Deed.NUDGED: Flourish(word="Oops...", colour=SKY),
    Deed.SMASHED: Flourish(STARS, 12, "Crash!", SKY, shake=7, ring=170),
    Deed.WONDERED: Flourish(squash=-0.25),
    Deed.SPOTTED: Flourish(squash=-0.35, shake=3, ring=90, colour=CORAL),
}
POWER_WORDS = {
    Power.GROW: ("Huge!", MINT),
    Power.SHRINK: ("Tiny!", LILAC),
    Power.ZOOM: ("Zoomies!", CORAL),
    Power.BANANA: ("Bananas!", SUN),
}


class RoomEffects(Effects):
    """The effects kit, for places in a room whose floor may be turned."""

    def __init__(self, layout: Layout, *, calm: bool = False) -> None:
        super().__init__(zoom=layout.zoom, calm=calm)
        self.origin = layout.origin
        self._layout = layout

    def rehearse(self) -> Iterator[None]:
        """Show everything once to nobody, so that its pictures are ready."""
        unseen = RoomEffects(self._layout)
        for deed in FLOURISHES:
            yield
            unseen.show_deed(Did(deed, CAT, (0, 0)))
        for colour in ACCENTS:
            yield
            particle_frames("confetti", colour, round(CONFETTI_SIZE * self.zoom))

    def show_deed(self, event: Did) -> None:
        flourish, at = FLOURISHES[event.deed], self._layout.turn(*event.at)
        if flourish.burst:
            colour, shape, size = flourish.burst
            reach = 30 + 6 * flourish.particles
            self.burst(at, colour, count=flourish.particles, reach=reach, size=size, shape=shape)
        if flourish.word:
            rise = -60 if event.deed is Deed.STOLE else WORD_HEIGHT  # Clear of a catch's word.
            self.say(event.at, flourish.word, flourish.colour, rise)
        if flourish.ring:
            self.ring(at, flourish.colour, radius=flourish.ring)
        self.shake(flourish.shake)
        self.freeze(flourish.freeze)

    def show_power(self, event: Powered, animal: Animal) -> None:
        word, colour = POWER_WORDS[event.power]
        self.ring(self._layout.turn(*event.at), colour)
        self.ring(self._layout.turn(animal.x, animal.y), colour, radius=90)
        self.say((animal.x, animal.y), word, colour)

    def cheer(self, animal: Animal) -> None:
        x, y = self._layout.turn(animal.x, animal.y)
        self.confetti((x, y - 60), reach=170)

    def kick_up_dust(self, animal: Animal) -> None:
        """Behind an animal that is skidding or going faster than it should."""
        speeding = animal.power is Power.ZOOM and (animal.vx or animal.vy)
        if animal.skidding or speeding or animal.pose is Pose.LUNGE:
            across, down = self._layout.way(-animal.aim_x, -animal.aim_y)
            heading = math.degrees(math.atan2(down, across))
            colour, shape, size = STARS if speeding else DUST
            x, y = self._layout.turn(animal.x, animal.y)
            self.burst(
                (x, y + 6),
                colour,
                count=1,
                reach=34,
                size=size,
                shape=shape,
                heading=heading,
                spread=70,
            )

    def say(self, at: Point, word: str, colour: Colour, rise: float = WORD_HEIGHT) -> None:
        """A word over an animal, kept clear of the room's edges and of the score."""
        (x, y), (width, height) = self._layout.turn(*at), self._layout.extent
        self.label((clamp(x, 60, width - 60), clamp(y - rise, 20, height)), word, colour)
