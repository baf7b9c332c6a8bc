"""The puzzle's rules: a move makes a new state, and an event that says what happened."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from games.space.rules.board import BREAKABLE, CRYSTALS, SOLID, Board, Exit
from games.space.rules.moves import BOMB_COST, Move

TWO_STAR_MARGIN = 10
"""Points over par that still earn two stars."""


class Ending(Enum):
    CRASHED = auto()
    HOME = auto()


class State(NamedTuple):
    cell: int
    facing: Move = Move.RIGHT
    score: int = 0
    dust: frozenset[int] = frozenset()
    ending: Ending | None = None


class Turned(NamedTuple):
    heading: Move


class Flew(NamedTuple):
    way: Exit


class Crashed(NamedTuple):
    rock: int


class Bombed(NamedTuple):
    broken: tuple[int, ...]
    """The cells that became dust, in the order that they go off."""


Event = Turned | Flew | Crashed | Bombed


def apply(board: Board, state: State, move: Move) -> tuple[State, Event | None]:
    """The next state, with no event if the move changed nothing."""
    if state.ending:
        return state, None
    if move is Move.BOMB:
        broken = blast(board, state)
        score = state.score + BOMB_COST
        return state._replace(score=score, dust=state.dust.union(broken)), Bombed(broken)
    way = board.exit(state.cell, move)
    if way is None or (is_solid(board, state, way.landing) and move is not state.facing):
        return state._replace(facing=move), None if move is state.facing else Turned(move)
    score = state.score + way.cost
    if is_solid(board, state, way.landing):
        return state._replace(score=score, ending=Ending.CRASHED), Crashed(way.landing)
    ending = Ending.HOME if way.landing == board.base else None
    return State(way.landing, way.facing, score, state.dust, ending), Flew(way)


def play(board: Board, state: State, moves: Iterable[Move]) -> State:
    for move in moves:
        state, _ = apply(board, state, move)
    return state


def is_solid(board: Board, state: State, cell: int) -> bool:
    return board.tiles[cell] in SOLID and cell not in state.dust


def blast(board: Board, state: State) -> tuple[int, ...]:
    """What a bomb would break now."""
    target = board.neighbours[state.cell].get(state.facing)
    if target is None or target in state.dust or board.tiles[target] not in BREAKABLE:
        return ()
    return chain(board, target)


def chain(board: Board, target: int) -> tuple[int, ...]:
    """A rock alone, or a crystal and then all others of its kind, nearest first."""
    order = [target]
    if board.tiles[target] in CRYSTALS:
        waiting = [cell for cell in board.cells_of(board.tiles[target]) if cell != target]
        order += sorted(waiting, key=lambda cell: board.distance(cell, target))
    return tuple(order)


def stars(score: int, par: int) -> int:
    return 3 if score <= par else 2 if score <= par + TWO_STAR_MARGIN else 1
