"""What a puzzle must stand up to: the pointer alone, and its own moves made out of turn."""

from games.space.players.autopilot import Course, chart
from games.space.players.solver import Route, Unsolved, solve
from games.space.players.work import Task
from games.space.rules.board import Board
from games.space.rules.events import Beat, Flew
from games.space.rules.moves import Move
from games.space.rules.region import exits
from games.space.rules.state import Ending, State, opening
from games.space.rules.step import beats_of, step
from games.space.rules.tuning import TWO_STAR_MARGIN

POINTER_TARGETS = 2
PRESSES_PER_TARGET = 3
"""Enough to fly up to a rock, bomb it and enter its dust."""


def point_twice(board: Board, limit: int) -> Task[int | None]:
    """The best of all flights that press on one cell or two, if it is within the limit."""
    charts: dict[State, dict[int, Course]] = {}

    def courses(state: State) -> dict[int, Course]:
        position = State(state.cell, state.region, ending=state.ending)
        if position not in charts:
            charts[position] = chart(board, position)
        return charts[position]

    reached = {opening(board)}
    for _ in range(POINTER_TARGETS):
        for start in [*reached]:
            for cell in courses(start):
                state = start
                for _ in range(PRESSES_PER_TARGET):
                    course = courses(state).get(cell)
                    if course is None or state.score + course.cost > limit:
                        break
                    state = course.flown(board, state)
                    reached.add(state)
                yield
    scores = [state.score for state in reached if state.ending is Ending.HOME]
    return min(scores, default=None)


def needs_order(board: Board, best: Route) -> Task[bool]:
    """Whether a push, bomb, switch or fetch of the best route can be made ahead of its turn, and
    then loses the second star whatever follows."""
    state, limit = opening(board), best.cost + TWO_STAR_MARGIN
    decisions = [beat for beat in beats_of(board, state, best.moves) if _is_decision(board, beat)]
    for done, due in enumerate(decisions):
        reach = yield from _reach(board, state)
        for before, event, after in decisions[done + 1 :]:
            if before.region != after.region and before.cell in reach:
                there = before._replace(region=state.region, score=state.score + reach[before.cell])
                move = event.way.heading if isinstance(event, Flew) else Move.BOMB
                early, _ = step(board, there, move)
                if early.region != state.region and not early.ending:
                    rest = yield from solve(board, early, limit=limit - early.score)
                    if rest is Unsolved.NO_WAY:
                        return True
        state = due.after
    return False


def _is_decision(board: Board, beat: Beat) -> bool:
    before, _, after = beat
    return before.region != after.region or board.distance(before.cell, after.cell) > 1


def _reach(board: Board, state: State) -> Task[dict[int, int]]:
    """What it costs to get to each cell without changing the board."""
    costs = {state.cell: 0}
    waiting = [state.cell]
    for cell in waiting:
        for way in exits(board.neighbours, state.region, cell):
            total = costs[cell] + way.cost
            is_open = way.after is state.region and not state.is_solid(way.landing)
            if is_open and total < costs.get(way.landing, total + 1):
                costs[way.landing] = total
                waiting.append(way.landing)
    yield
    return costs
