"""Which gamepad has which seat, and what its stick amounts to."""

import math
from collections.abc import Iterator

from games.host.base import PadState
from games.shell.draw.pen import Point

DEAD_ZONE, FULL_LEAN = 0.22, 0.95
STICK_PRESS, STICK_RELEASE = 0.6, 0.4
"""How far a stick leans to count as a direction button, and to stop counting."""
AT_REST = PadState(0, 0, frozenset())


class Pads:
    """A gamepad takes the first free seat, and keeps it while others come and go."""

    def __init__(self) -> None:
        self.seated: list[PadState] = []
        self._ids: list[int | None] = []
        self._flicks: dict[int | None, str] = {}
        """By id, the direction button that the stick stands for, if any."""

    def feed(self, pads: dict[int, PadState]) -> None:
        ids = [number if number in pads else None for number in self._ids]
        for number in sorted(pads.keys() - set(ids)):
            ids += [None]
            ids[ids.index(None)] = number
        while ids and ids[-1] is None:
            ids.pop()
        self._ids = ids
        self.seated = [AT_REST if number is None else pads[number] for number in ids]
        self._flicks = {id_: _flick(pad, self._flicks.get(id_, "")) for id_, pad in pads.items()}

    def buttons(self) -> Iterator[tuple[int, str]]:
        """Those that are down, each after its seat."""
        for seat, (number, pad) in enumerate(zip(self._ids, self.seated, strict=False)):
            for button in filter(None, (*pad.buttons, self._flicks.get(number))):
                yield seat, button

    def swap(self) -> None:
        """Exchange the first two seats' gamepads, which also moves a lone one across."""
        first, second, *rest = *self._ids, None, None
        self._ids = [second, first, *rest]


def lean(pad: PadState) -> Point:
    """Of the cross, or else of the stick."""
    x = ("right" in pad.buttons) - ("left" in pad.buttons)
    y = ("down" in pad.buttons) - ("up" in pad.buttons)
    length = math.hypot(pad.x, pad.y)
    if x or y or length <= DEAD_ZONE:
        return x, y
    gain = min(1, (length - DEAD_ZONE) / (FULL_LEAN - DEAD_ZONE)) / length
    return pad.x * gain, pad.y * gain


def _flick(pad: PadState, before: str) -> str:
    leans = {"left": -pad.x, "right": pad.x, "up": -pad.y, "down": pad.y}
    if leans.get(before, 0) > STICK_RELEASE:
        return before
    button = max(leans, key=leans.__getitem__)
    return button if leans[button] > STICK_PRESS else ""
