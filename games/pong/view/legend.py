"""Party's picture on the start card: what each power-up is."""

import math
from collections.abc import Mapping
from functools import partial

import pygame

from games.pong.rules.state import Power
from games.pong.view.art import sprites as art
from games.shell.draw.art import place
from games.shell.draw.palette import INK
from games.shell.draw.pen import Point
from games.shell.draw.text import SMALLEST, write
from games.shell.draw.viewport import px
from games.shell.game import Still

CELL = 126, 32
"""What a power-up needs, in the screen's units. With less, only its name is given."""


class Legend(Still):
    def __init__(self, meanings: Mapping[Power, str]) -> None:
        super().__init__(partial(_draw, meanings))

    def picks_at(self, at: Point) -> dict[str, str]:
        return {}


def _draw(meanings: Mapping[Power, str], screen: pygame.Surface) -> None:
    def growth(columns: int) -> float:
        rows = math.ceil(len(meanings) / columns)
        return min(room.width / columns / px(CELL[0]), room.height / rows / px(CELL[1]))

    screen.fill(INK)
    room = screen.get_rect().inflate(-px(16), -px(8))
    columns = max((1, 2, 3), key=growth)
    grow, rows = min(growth(columns), 1.4), math.ceil(len(meanings) / columns)
    size = max(px(SMALLEST), px(SMALLEST * grow))
    for number, (power, meaning) in enumerate(meanings.items()):
        row, column = divmod(number, columns)
        x = room.left + (column + 0.5) * room.width / columns - px(CELL[0] * grow / 2)
        y = room.top + (row + 0.5) * room.height / rows
        place(screen, art.pickup(power, px(32 * grow) / 72), (x + px(16 * grow), y))
        x, colour, lift = x + px(35 * grow), art.POWER_COLOURS[power], 0.58 * size * (grow > 0.95)
        write(screen, power.value, (x, y - lift), size, colour, anchor="midleft")
        if lift:
            write(screen, meaning, (x, y + lift), size, anchor="midleft")
