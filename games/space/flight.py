"""One attempt at a board: its states so far, with undo, redo and hints."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple, Self

from games.space.players.solver import Route, Work, moves_for, solve
from games.space.rules.board import Board, Exit
from games.space.rules.moves import Move
from games.space.rules.step import Event, State, apply

HINT_MOVES = 5


class Beat(NamedTuple):
    """One move, for the picture to catch up with."""

    before: State
    event: Event
    after: State


class Hint(NamedTuple):
    turns: int
    """How many of the flight's turns keep par in reach."""
    state: State
    """Where those turns lead."""
    ways: tuple[Exit, ...]
    """The next few moves from there."""


class Flight:
    """A turn is what one undo takes back: one press, or a whole route flown by pointer."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.turns: list[str] = []
        self._beats: list[list[Beat]] = []
        self.undone: list[str] = []
        self.undos = 0
        self.hinted = False

    @property
    def state(self) -> State:
        return self._state_after(len(self.turns))

    def beats(self) -> Iterator[Beat]:
        """The whole flight so far."""
        return chain.from_iterable(self._beats)

    def take(self, moves: Sequence[Move]) -> list[Beat]:
        beats = self._push("".join(moves))
        if beats:
            self.undone.clear()
        return beats

    def undo(self) -> bool:
        if not self.turns:
            return False
        self._beats.pop()
        self.undone.append(self.turns.pop())
        self.undos += 1
        return True

    def redo(self) -> list[Beat]:
        return self._push(self.undone.pop()) if self.undone else []

    def rewind(self) -> bool:
        """Back to the start, as one undo. Redo can still walk forward again."""
        if not self.turns:
            return False
        self.undone += reversed(self.turns)
        self.turns.clear()
        self._beats.clear()
        self.undos += 1
        return True

    def hint(self, best: Route) -> Work[Hint]:
        """The way on from the latest state that can still make par, found by halving."""
        states = [self._state_after(turns) for turns in range(len(self.turns) + 1)]
        route, good, bad = best, 0, len(states)
        while bad - good > 1:
            middle = (good + bad) // 2
            state = states[middle]
            rest = None if state.ending else (yield from solve(self.board, state))
            if rest and state.score + rest.cost == best.cost:
                route, good = rest, middle
            else:
                bad = middle
        return Hint(good, states[good], route.ways[:HINT_MOVES])

    def undos_to(self, hint: Hint) -> int:
        """How many turns must be taken back to be on a hint's route again."""
        start = hint.state
        route = moves_for(self.board, start, Route(0, hint.ways))
        on_route = {
            state._replace(facing=start.facing)
            for state in (start, *(beat.after for beat in beats_of(self.board, start, route)))
        }
        for undos in range(len(self.turns) - hint.turns + 1):
            state = self._state_after(len(self.turns) - undos)
            if state._replace(facing=start.facing) in on_route:
                return undos
        return 0

    def saved(self) -> dict[str, str | int | bool]:
        return {
            "turns": " ".join(self.turns),
            "undone": " ".join(self.undone),
            "undos": self.undos,
            "hinted": self.hinted,
        }

    @classmethod
    def restored(cls, board: Board, saved: object) -> Self:
        """The flight that `saved` describes, or a fresh one if it describes none."""
        flight = cls(board)
        match saved:
            case {
                "turns": str(turns),
                "undone": str(undone),
                "undos": int(undos),
                "hinted": bool(hinted),
            } if set(turns + undone) <= {" ", *Move}:
                for turn in turns.split():
                    flight._push(turn)
                flight.undone, flight.undos, flight.hinted = undone.split(), undos, hinted
        return flight

    def _state_after(self, turns: int) -> State:
        return self._beats[turns - 1][-1].after if turns else State(self.board.start)

    def _push(self, turn: str) -> list[Beat]:
        beats = beats_of(self.board, self.state, [Move(letter) for letter in turn])
        if beats:
            self.turns.append(turn)
            self._beats.append(beats)
        return beats


def beats_of(board: Board, state: State, moves: Sequence[Move]) -> list[Beat]:
    beats = []
    for move in moves:
        after, event = apply(board, state, move)
        if event is not None:
            beats.append(Beat(state, event, after))
        state = after
    return beats


def best_beats(board: Board, best: Route) -> list[Beat]:
    start = State(board.start)
    return beats_of(board, start, moves_for(board, start, best))
