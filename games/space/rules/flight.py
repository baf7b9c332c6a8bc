"""One attempt at a board: its states so far, with undo and redo."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Self

from games.space.rules.board import Board
from games.space.rules.events import Beat
from games.space.rules.moves import Move
from games.space.rules.state import State, opening
from games.space.rules.step import beats_of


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
        return self.state_after(len(self.turns))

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

    def state_after(self, turns: int) -> State:
        return self._beats[turns - 1][-1].after if turns else opening(self.board)

    def _push(self, turn: str) -> list[Beat]:
        beats = beats_of(self.board, self.state, [Move(letter) for letter in turn])
        if beats:
            self.turns.append(turn)
            self._beats.append(beats)
        return beats
