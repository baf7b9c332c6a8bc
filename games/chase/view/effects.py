"""The dust, stars, words and shakes that go with each event."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from games.chase.rules.events import Deed, Did, Powered
from games.chase.rules.room import HEIGHT, WIDTH
from games.chase.rules.state import Animal, Pose, Power, State
from games.chase.rules.tuning import CAT
from games.shell.draw.effects import Effects, Shape, particle_frames
from games.shell.draw.palette import ACCENTS, CORAL, CREAM, LILAC, MINT, SKY, SUN, Colour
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
}
POWER_WORDS = {
    Power.GROW: ("Huge!", MINT),
    Power.SHRINK: ("Tiny!", LILAC),
    Power.ZOOM: ("Zoomies!", CORAL),
    Power.BANANA: ("Bananas!", SUN),
}


def rehearse(zoom: float) -> Iterator[None]:
    """Show everything once to nobody, so that its pictures are ready."""
    unseen = Effects(zoom=zoom)
    for deed in FLOURISHES:
        yield
        show_deed(unseen, Did(deed, CAT, (0, 0)))
    for word, colour in POWER_WORDS.values():
        yield
        say(unseen, 0, 0, word, colour)
    for colour in ACCENTS:
        yield
        particle_frames("confetti", colour, round(CONFETTI_SIZE * zoom))


def show_deed(effects: Effects, event: Did) -> None:
    flourish, (x, y) = FLOURISHES[event.deed], event.at
    if flourish.burst:
        colour, shape, size = flourish.burst
        reach = 30 + 6 * flourish.particles
        effects.burst(
            event.at, colour, count=flourish.particles, reach=reach, size=size, shape=shape
        )
    if flourish.word:
        y += WORD_HEIGHT + 60 if event.deed is Deed.STOLE else 0  # Clear of a catch's word.
        say(effects, x, y, flourish.word, flourish.colour)
    if flourish.ring:
        effects.ring(event.at, flourish.colour, radius=flourish.ring)
    effects.shake(flourish.shake)
    effects.freeze(flourish.freeze)


def show_power(effects: Effects, event: Powered, state: State) -> None:
    word, colour = POWER_WORDS[event.power]
    animal = state.animals[event.who]
    effects.ring(event.at, colour)
    effects.ring((animal.x, animal.y), colour, radius=90)
    say(effects, animal.x, animal.y, word, colour)


def kick_up_dust(effects: Effects, animal: Animal) -> None:
    """Behind an animal that is skidding or going faster than it should."""
    speeding = animal.power is Power.ZOOM and (animal.vx or animal.vy)
    if animal.skidding or speeding or animal.pose is Pose.LUNGE:
        heading = math.degrees(math.atan2(-animal.aim_y, -animal.aim_x))
        colour, shape, size = STARS if speeding else DUST
        at = animal.x, animal.y + (4 if animal.kind == CAT else 8)
        effects.burst(
            at, colour, count=1, reach=34, size=size, shape=shape, heading=heading, spread=70
        )


def say(effects: Effects, x: float, y: float, word: str, colour: Colour) -> None:
    """A word over an animal, kept clear of the room's edges and of the score."""
    effects.label((clamp(x, 60, WIDTH - 60), clamp(y - WORD_HEIGHT, 0, HEIGHT)), word, colour)
