"""Free flight: one generated board after another, at the grade that the player picks."""

from collections.abc import Sequence
from functools import lru_cache

from games.shell.app import App
from games.shell.game import Choice, Setup
from games.shell.scene import Scene
from games.shell.screens.dialog import Action
from games.space.boards import mazes, puzzles
from games.space.mission import Mission
from games.space.players.work import Order, Task
from games.space.rules.board import Board
from games.space.saves import FREE, MAZE_SEED, Outcome
from games.space.scene import Puzzle

GRADE = Choice("grade", "Grade", [grade.name for grade in puzzles.GRADES])


class FreeFlight(Mission):
    """A grade keeps its board until that is flown or given up. The next has the next seed.

    The first release dealt mazes. The one that it left in a save comes first.
    """

    heading = "Free flight"

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup)
        self.title = name = setup.picks[GRADE.key]
        self._rank = [grade.name for grade in puzzles.GRADES].index(name)
        self._key, maze_key = FREE + name.lower(), MAZE_SEED + name.lower()
        self._maze_seed = app.saves.get(maze_key, -1)
        first = self._maze_seed if self._maze_seed >= 0 else app.seed()
        self._seed = self.tune = app.saves.get(self._key, first)
        self._left_key = f"{self._key}.left"
        self._left = app.saves.get(self._left_key, -1)
        if 0 <= self._left < self._seed:
            self.take_back = lambda: self._deal(self._seed - 1, left=self._left)

    def load(self) -> Task[Board]:
        self.app.saves.put(self._key, self._seed)
        if self._seed == self._maze_seed:
            board = yield from mazes.generate(self._seed, mazes.GRADES[self._rank])
        else:
            board = yield from _order(self._seed, self._rank).fill()
        self.app.jobs.start(_order(self._seed + 1, self._rank).fill())
        return board

    def side_action(self, board: Board) -> Action:
        left = self._left if self.take_back else self._seed
        return Action("New board", lambda: self._deal(self._seed + 1, left=left))

    def pause_actions(self, board: Board) -> Sequence[Action]:
        last = [Action("Last board", self.take_back)] if self.take_back else []
        return self.side_action(board), *last

    def record(self, outcome: Outcome) -> None:
        self.app.saves.put_all({self._key: self._seed + 1, self._left_key: -1})

    def next_actions(self, board: Board) -> Sequence[Action]:
        onward = Action("New board", lambda: self._deal(self._seed + 1, left=-1))
        return onward, super().side_action(board)

    def _deal(self, seed: int, *, left: int) -> None:
        """`left` is the first seed of those just before it that were left unfinished, or -1."""
        self.app.saves.put_all({self._key: seed, self._left_key: left})
        self.app.show(start(self.app, self.setup))


def start(app: App, setup: Setup) -> Scene:
    return Puzzle(FreeFlight(app, setup))


@lru_cache(maxsize=4)
def _order(seed: int, rank: int) -> Order[Board]:
    return Order(puzzles.generate(seed, puzzles.GRADES[rank]))
