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
from games.space.boards import codes
from games.space.boards.generator import GRADES, HARD, MEDIUM, Grade, generate, twists
from games.space.missions.shared import Shared
from games.space.players import plans
from games.space.players.solver import Bombs, finish, moves_for, solve
from games.space.rules.board import BASE, CRYSTALS, IRON, LARGEST, SPACE, START, Board
from games.space.rules.moves import Move
from games.space.rules.step import Ending, State, play
from games.space.scene import Puzzle

LARGEST_GRADE = replace(HARD, name="Largest", size=LARGEST)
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
                self._take([moves[flown]])
            else:
                self._rewind()
        super().play(controls)


def busiest(app: App) -> Scene:
    board = finish(generate(BUSY_SEED, LARGEST_GRADE))
    mode = next(mode for mode in GAME.modes() if mode.link == "board")
    return _Flying(Shared(app, Setup(GAME, mode, {}, ("", ""), codes.encode(board), board)))


def think() -> str:
    """Generates and solves boards of every grade."""
    digest = 0
    for grade in GRADES:
        for seed in range(2):
            board = finish(generate(seed, grade))
            moves = _best_moves(board)
            digest = crc32((codes.encode(board) + "".join(moves)).encode(), digest)
    return f"{digest:08x}"


def worst_board() -> Board:
    """The most work for the solver: the largest size, with every kind of crystal at hand, rings
    of currents that make each ride as long as it can be, and a base that is walled in."""
    width, height = LARGEST
    ring = [">" * (width - 1) + "v", "^" + "<" * (width - 1), SPACE * width]
    rows = [(START + CRYSTALS).ljust(width, SPACE), *ring * height][:height]
    rows[-2] = rows[-2][:-1] + IRON
    rows[-1] = (IRON + BASE).rjust(width, SPACE)
    return Board(width, "".join(rows))


def timings() -> Iterator[tuple[str, float]]:
    """Milliseconds for one board at a time."""
    for size, grade in (("usual", MEDIUM), ("weekend", HARD), ("largest", LARGEST_GRADE)):
        label = f"{size} size ({grade.size[0]}x{grade.size[1]})"
        for seed in range(100, 100 + BOARDS_TIMED):
            began = perf_counter()
            board = finish(generate(seed, grade))
            yield f"Generate, {label}", 1000 * (perf_counter() - began)
            yield f"Solve, {label}", _time_solving(board)
    for _ in range(BOARDS_TIMED):
        yield f"Solve, worst board ({LARGEST[0]}x{LARGEST[1]})", _time_solving(worst_board())


def faults(board: Board, grade: Grade) -> list[str]:
    """How a board falls short of its grade, checked afresh, with its route flown by the rules."""
    best, around, through = (
        finish(solve(board, bombs=bombs)) for bombs in (Bombs.ANY, Bombs.NONE, Bombs.SOME)
    )
    if not (best and around and through):
        return ["has no route of one sort"]
    start = State(board.start)
    end = play(board, start, moves_for(board, start, best))
    winner, rival = sorted((around, through), key=lambda route: route.cost)
    checks = {
        "does not fly home at par": end.ending is Ending.HOME and end.score == best.cost,
        "has the wrong size": board.size == grade.size,
        "has too low a par": best.cost >= grade.least_par,
        "is no close call": 1 <= rival.cost - best.cost <= grade.margin,
        "has too few twists": len(twists(board, winner, rival)) >= grade.twists,
        "falls to a simple plan": all(score > best.cost for score in finish(plans.scores(board))),
    }
    return [fault for fault, passed in checks.items() if not passed]


def balance(count: int) -> Iterator[str]:
    yield "| Grade | Boards | Solvable | Meet the grade | A bomb pays | The long way wins | Par: least, median, most |"  # noqa: E501
    yield "|---|---|---|---|---|---|---|"
    for grade in GRADES:
        tally: Counter[str] = Counter()
        pars = []
        for seed in range(count):
            board = finish(generate(seed, grade))
            if best := finish(solve(board)):
                bombed = Move.BOMB in moves_for(board, State(board.start), best)
                tally["bomb" if bombed else "long way"] += 1
                tally["meets"] += not faults(board, grade)
                pars.append(best.cost)
        pars.sort()
        spread = f"{pars[0]}, {pars[len(pars) // 2]}, {pars[-1]}"
        cells = grade.name, count, len(pars), tally["meets"], tally["bomb"], tally["long way"]
        yield f"| {' | '.join(map(str, cells))} | {spread} |"


def _best_moves(board: Board) -> list[Move]:
    best = finish(solve(board))
    return moves_for(board, State(board.start), best) if best else []


def _time_solving(board: Board) -> float:
    """On a fresh copy, since a board remembers where its moves lead."""
    began = perf_counter()
    finish(solve(Board(board.width, board.tiles)))
    return 1000 * (perf_counter() - began)
