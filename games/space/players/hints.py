"""A hint: the way on from the latest point of a flight that can still make par."""

from typing import NamedTuple

from games.space.players.solver import Route, solve
from games.space.players.work import Task
from games.space.rules.events import Beat, Turned
from games.space.rules.flight import Flight
from games.space.rules.state import State
from games.space.rules.step import beats_of

HINT_MOVES = 5


class Tip(NamedTuple):
    turns: int
    """How many of the flight's turns keep par in reach."""
    beats: tuple[Beat, ...]
    """The next few moves and bombs from there."""

    def follow(self, flight: Flight) -> tuple[int, tuple[Beat, ...]]:
        """How many undos lead back to the hint's route, and what is left of it from there."""
        on_route = [_standing(beat.before) for beat in self.beats]
        on_route.append(_standing(self.beats[-1].after))
        for turns in range(len(flight.turns), self.turns - 1, -1):
            if (standing := _standing(flight.state_after(turns))) in on_route:
                return len(flight.turns) - turns, self.beats[on_route.index(standing) :]
        return 0, ()


def find_tip(flight: Flight, best: Route) -> Task[Tip]:
    """By halving. Each search keeps to positions within par, as the one that found it did."""
    states = [flight.state_after(turns) for turns in range(len(flight.turns) + 1)]
    route, good, bad = best, 0, len(states)
    while bad - good > 1:
        middle = (good + bad) // 2
        state, spare = states[middle], best.cost - states[middle].score
        rest = None if state.ending else (yield from solve(flight.board, state, limit=spare))
        if isinstance(rest, Route):
            route, good = rest, middle
        else:
            bad = middle
    beats = beats_of(flight.board, states[good], route.moves)
    deeds = [beat for beat in beats if not isinstance(beat.event, Turned)]
    return Tip(good, tuple(deeds[:HINT_MOVES]))


def _standing(state: State) -> object:
    return state.cell, state.region, state.score
