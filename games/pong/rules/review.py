"""How the left player's points were won and lost: what medals and tips are drawn from."""

from collections import Counter
from enum import Enum, auto

from games.pong.rules.events import Event, Passed, Scored
from games.pong.rules.state import LEFT
from games.pong.rules.tuning import Shot

NEAR_MISS = 22
"""Beyond the paddle's reach."""


class Fault(Enum):
    """Why a point was lost. The first that fits is taken."""

    WHIFF = auto()
    REBOUND = auto()
    PORTAL = auto()
    SMASH = auto()
    CURVE = auto()
    SERVE = auto()
    BANK = auto()
    NEAR = auto()
    FAR = auto()


def fault(miss: Passed) -> Fault:
    causes = (
        (miss.winded, Fault.WHIFF),
        (Shot.REBOUND in miss.shot, Fault.REBOUND),
        (Shot.PORTAL in miss.shot, Fault.PORTAL),
        (Shot.SMASH in miss.shot, Fault.SMASH),
        (Shot.CURVE in miss.shot, Fault.CURVE),
        (miss.served, Fault.SERVE),
        (Shot.BANK in miss.shot, Fault.BANK),
        (miss.by < NEAR_MISS, Fault.NEAR),
    )
    return next((cause for fits, cause in causes if fits), Fault.FAR)


class Review:
    def __init__(self) -> None:
        self.faults: Counter[Fault] = Counter()
        self._winners: list[Shot] = []

    def follow(self, event: Event) -> None:
        if isinstance(event, Passed) and event.side == LEFT:
            self.faults[fault(event)] += 1
        elif isinstance(event, Scored) and event.side == LEFT and Shot.REBOUND not in event.shot:
            self._winners.append(event.shot)

    def won_with(self, shot: Shot) -> int:
        """Points won by a shot that was all that `shot` is."""
        return sum(shot in winner for winner in self._winners)
