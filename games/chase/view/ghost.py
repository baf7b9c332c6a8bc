"""A challenger's ghost, which runs the path that they ran."""

import math

import pygame

from games.chase.rules.room import HEIGHT, WIDTH
from games.chase.view.animation import STRIDE_LENGTHS, facing_for
from games.chase.view.art.bodies import STRIDE_FRAMES
from games.chase.view.art.coats import Outfit
from games.chase.view.art.figures import WAIST, figure
from games.chase.view.art.heads import Mood
from games.chase.view.layout import Layout
from games.shell.draw.cache import cached
from games.shell.draw.palette import INK, SKY
from games.shell.draw.pen import trimmed
from games.shell.draw.sprites import Sprites
from games.shell.draw.text import SMALLEST, text
from games.shell.draw.viewport import px
from games.shell.ghost import Ghost
from games.shell.steps import STEP

OPACITY = 130
GLANCE = 4
"""Steps ahead on its path at which it looks."""
RUNNING_SPEED = 320


class GhostRunner:
    def __init__(self, name: str, packed: bytes, kind: int) -> None:
        self._name = name
        self._path = Ghost(packed)
        self._kind = kind
        self._facing = 0

    def draw(self, sprites: Sprites, layout: Layout, step: float) -> None:
        here = self._path.at(step)
        if here is None:
            return
        ahead = self._path.at(step + GLANCE) or here
        across, down = layout.way((ahead[0] - here[0]) * WIDTH, (ahead[1] - here[1]) * HEIGHT)
        stance, frame = "stand", 0
        if math.hypot(across, down) > GLANCE:
            strides = step * STEP * RUNNING_SPEED / STRIDE_LENGTHS[self._kind]
            stance, frame = "run", int(strides * STRIDE_FRAMES) % STRIDE_FRAMES
            self._facing = facing_for(math.atan2(down, across))
        x, y = here[0] * WIDTH, here[1] * HEIGHT
        picture = _faint(self._kind, stance, frame, self._facing, layout.zoom)
        label = text(self._name, px(SMALLEST), SKY, outline=INK, width=px(110))
        sprites.put(picture, layout.spot(x, y, WAIST - 9))
        sprites.put(label, layout.spot(x, y, -30))


@cached
def _faint(kind: int, stance: str, frame: int, facing: int, zoom: float) -> pygame.Surface:
    picture = figure(kind, Outfit("Ghost"), stance, frame, facing, Mood.CALM, zoom)
    picture.fill((255, 255, 255, OPACITY), special_flags=pygame.BLEND_RGBA_MULT)
    return trimmed(picture)
