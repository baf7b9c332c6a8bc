"""The space puzzle's workloads: its busiest scene, its solver, and its generator's record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from time import perf_counter
from zlib import crc32

from games.shell.app import App
from games.shell.game import Setup
from games.shell.input.controls import Controls
from games.shell.scene import Scene
from games.space import GAME
from games.space.boards import codes, mazes, puzzles
from games.space.boards.campaign import CAMPAIGN
from games.space.boards.trials import needs_order, point_twice
from games.space.missions.shared import SharedFlight
from games.space.players import plans
from games.space.players.solver import Route, solve
from games.space.players.survey import Bombs, cheapest, moves_for
from games.space.players.work import finish
from games.space.rules.board import Board
from games.space.rules.moves import Move
from games.space.rules.state import Ending, opening
from games.space.rules.step import play
from games.space.rules.tiles import BASE, BOULDER, CRYSTALS, IRON, SPACE, START
from games.space.rules.tuning import LARGEST, TWO_STAR_MARGIN
from games.space.scene import Puzzle

LARGEST_GRADE = replace(mazes.HARD, name="Largest", size=LARGEST)
BUSY_SEED = 4
STEPS_PER_PRESS = 7
BOARDS_TIMED = 7


class _Flying(Puzzle):
    """Flies the best route as fast as a quick typist, and starts again short of the base."""

    _steps = 0
    _moves: Sequence[Move] = ()

    def play(self, controls: Controls) -> None:
        self._steps += 1
        if self._steps % STEPS_PER_PRESS == 0:
            self._moves = moves = self._moves or _best_moves(self.board)
            flown = len(self.flight.turns)
            if flown < len(moves) - 1:
                self._advance(self.flight.take([moves[flown]]))
            else:
                self._rewind()
        super().play(controls)


def busiest(app: App) -> Scene:
    board = finish(mazes.generate(BUSY_SEED, LARGEST_GRADE))
    mode = next(mode for mode in GAME.modes() if mode.link == "board")
    return _Flying(SharedFlight(app, Setup(GAME, mode, {}, ("", ""), codes.encode(board), board)))


def think() -> str:
    """Generates and solves boards of every grade."""
    digest = 0
    boards = [finish(mazes.generate(seed, grade)) for grade in mazes.GRADES for seed in range(2)]
    boards += [finish(puzzles.generate(0, grade)) for grade in puzzles.GRADES]
    for board in boards:
        digest = crc32((codes.encode(board) + "".join(_best_moves(board))).encode(), digest)
    return f"{digest:08x}"


def worst_board() -> Board:
    """The most work for the survey: the largest size, with every kind of crystal at hand, rings
    of currents that make each ride as long as it can be, and a base that is walled in."""
    width, height = LARGEST
    ring = [">" * (width - 1) + "v", "^" + "<" * (width - 1), SPACE * width]
    rows = [(START + CRYSTALS).ljust(width, SPACE), *ring * height][:height]
    rows[-2] = rows[-2][:-1] + IRON
    rows[-1] = (IRON + BASE).rjust(width, SPACE)
    return Board(width, "".join(rows))


def endless_board() -> Board:
    """More than the solver will take on: boulders in the open, and a base that is walled in."""
    width, height = LARGEST
    rows = [(START + (BOULDER + SPACE) * 4).ljust(width, SPACE), *[SPACE * width] * (height - 1)]
    rows[2] = (SPACE + BOULDER) * (width // 2)
    rows[-2:] = IRON.rjust(width, SPACE), (IRON + BASE).rjust(width, SPACE)
    return Board(width, "".join(rows))


def timings() -> Iterator[tuple[str, float]]:
    """Milliseconds for one board at a time."""
    for seed in range(100, 100 + BOARDS_TIMED):
        orders = {
            f"{grade.name.lower()} puzzle": puzzles.generate(seed, grade)
            for grade in puzzles.GRADES
        }
        for label, work in (orders | {"hard maze": mazes.generate(seed, mazes.HARD)}).items():
            began = perf_counter()
            board = finish(work)
            yield f"Generate, {label}", 1000 * (perf_counter() - began)
            yield f"Solve, {label}", _time_solving(board)
        yield "Solve, worst maze", _time_solving(worst_board())
        yield "Give up on a board that is too large", _time_solving(endless_board())


def qualities(board: Board) -> set[str]:
    """Which of the balance table's columns a board counts in. Its route is flown by the rules."""
    best = finish(solve(board))
    if not isinstance(best, Route):
        return set()
    end = play(board, opening(board), best.moves)
    checks = {
        "Fly home at par": end.ending is Ending.HOME and end.score == best.cost,
        "Beat the pointer": finish(point_twice(board, best.cost + TWO_STAR_MARGIN)) is None,
        "Need an order": finish(needs_order(board, best)),
        "Two bombs or more": best.moves.count(Move.BOMB) > 1,
    }
    return {quality for quality, is_met in checks.items() if is_met}


def maze_faults(board: Board, grade: mazes.Grade) -> list[str]:
    """How a maze falls short of its grade, checked afresh, with its route flown by the rules."""
    best, around, through = (
        finish(cheapest(board, bombs=bombs)) for bombs in (Bombs.ANY, Bombs.NONE, Bombs.SOME)
    )
    if not (best and around and through):
        return ["has no route of one sort"]
    start = opening(board)
    end = play(board, start, moves_for(board, start, best.ways))
    winner, rival = sorted((around, through), key=lambda route: route.cost)
    checks = {
        "does not fly home at par": end.ending is Ending.HOME and end.score == best.cost,
        "has the wrong size": board.size == grade.size,
        "has too low a par": best.cost >= grade.least_par,
        "is no close call": 1 <= rival.cost - best.cost <= grade.margin,
        "has too few twists": len(mazes.twists(board, winner, rival)) >= grade.twists,
        "falls to a simple plan": all(score > best.cost for score in finish(plans.scores(board))),
    }
    return [fault for fault, passed in checks.items() if not passed]


def balance(count: int) -> Iterator[str]:
    columns = "Fly home at par", "Beat the pointer", "Need an order", "Two bombs or more"
    yield f"| Boards | Count | {' | '.join(columns)} | Par: least, median, most |"
    yield "|---" * (len(columns) + 3) + "|"
    sets = {CAMPAIGN.title: [level.board for level in CAMPAIGN.levels]} | {
        grade.name: [finish(puzzles.generate(seed, grade)) for seed in range(count)]
        for grade in puzzles.GRADES
    }
    for name, boards in sets.items():
        tally = Counter(quality for board in boards for quality in qualities(board))
        pars = sorted(play(board, opening(board), _best_moves(board)).score for board in boards)
        spread = f"{pars[0]}, {pars[len(pars) // 2]}, {pars[-1]}"
        cells = name, len(boards), *(tally[column] for column in columns), spread
        yield f"| {' | '.join(map(str, cells))} |"


def _best_moves(board: Board) -> Sequence[Move]:
    best = finish(solve(board))
    return best.moves if isinstance(best, Route) else ()


def _time_solving(board: Board) -> float:
    """On a fresh copy, since a board remembers where its moves lead."""
    began = perf_counter()
    finish(solve(Board(board.width, board.tiles)))
    return 1000 * (perf_counter() - began)
