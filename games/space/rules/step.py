"""A move makes a new state, and an event that says what happened."""

from collections.abc import Iterable

from games.space.rules.board import Board
from games.space.rules.events import Beat, Bombed, Crashed, Event, Flew, Turned
from games.space.rules.moves import Move
from games.space.rules.region import exits
from games.space.rules.state import Ending, State
from games.space.rules.tiles import BREAKABLE, CRYSTALS
from games.space.rules.tuning import BOMB_COST, TWO_STAR_MARGIN


def step(board: Board, state: State, move: Move) -> tuple[State, Event | None]:
    """The next state, with no event if the move changed nothing."""
    if state.ending:
        return state, None
    if move is Move.BOMB:
        broken = blast(board, state)
        region = state.region.without(broken)
        return state._replace(score=state.score + BOMB_COST, region=region), Bombed(broken)
    ways = exits(board.neighbours, state.region, state.cell)
    way = next((way for way in ways if way.heading is move), None)
    if way is None or (state.is_solid(way.landing) and move is not state.facing):
        return state._replace(facing=move), None if move is state.facing else Turned(move)
    score = state.score + way.cost
    if state.is_solid(way.landing):
        return state._replace(score=score, ending=Ending.CRASHED), Crashed(way.landing)
    ending = Ending.HOME if way.after.is_home(way.landing) else None
    return State(way.landing, way.after, way.facing, score, ending), Flew(way)


def play(board: Board, state: State, moves: Iterable[Move]) -> State:
    for move in moves:
        state, _ = step(board, state, move)
    return state


def crashes(board: Board, state: State, move: Move) -> bool:
    return isinstance(step(board, state, move)[1], Crashed)


def beats_of(board: Board, state: State, moves: Iterable[Move]) -> list[Beat]:
    beats = []
    for move in moves:
        after, event = step(board, state, move)
        if event is not None:
            beats.append(Beat(state, event, after))
        state = after
    return beats


def blast(board: Board, state: State) -> tuple[int, ...]:
    """What a bomb would break now."""
    target = board.neighbours[state.cell].get(state.facing)
    if target is None or state.region.tiles[target] not in BREAKABLE:
        return ()
    return chain(board, target)


def chain(board: Board, target: int) -> tuple[int, ...]:
    """A rock alone, or a crystal and then all others of its kind, nearest first."""
    order = [target]
    if board.tiles[target] in CRYSTALS:
        waiting = [cell for cell in board.cells_of(board.tiles[target]) if cell != target]
        order += sorted(waiting, key=lambda cell: board.distance(cell, target))
    return tuple(order)


def bombing(state: State, heading: Move) -> list[Move]:
    """The presses that bomb the solid cell on a heading."""
    return [Move.BOMB] if state.facing is heading else [heading, Move.BOMB]


def stars(score: int, par: int) -> int:
    return 3 if score <= par else 2 if score <= par + TWO_STAR_MARGIN else 1
