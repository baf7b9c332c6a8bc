"""Free flight: one generated board after another, at the grade that the player picks."""

from collections.abc import Sequence

from games.shell.app import App
from games.shell.game import Choice, Setup
from games.shell.scene import Scene
from games.shell.screens.dialog import Action
from games.space.boards.generator import GRADES
from games.space.mission import Mission
from games.space.missions.orders import order
from games.space.players.solver import Work
from games.space.rules.board import Board
from games.space.saves import Outcome
from games.space.scene import Puzzle

GRADE = Choice("grade", "Grade", [grade.name for grade in GRADES])


class FreeFlight(Mission):
    """A grade keeps its board until that is flown or given up. The next has the next seed."""

    heading = "Free flight"

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup)
        self._grade = next(grade for grade in GRADES if grade.name == setup.picks[GRADE.key])
        self._key = f"space.seed.{self._grade.name.lower()}"
        self._seed = app.saves.get(self._key, app.seed())
        self.title = self._grade.name

    def load(self) -> Work[Board]:
        self.app.saves.put(self._key, self._seed)
        board = yield from order(self._seed, self._grade).fill()
        self.app.jobs.start(order(self._seed + 1, self._grade).fill())
        return board

    def side_action(self, board: Board) -> Action:
        return Action("New board", self._deal)

    def record(self, outcome: Outcome) -> None:
        self.app.saves.put(self._key, self._seed + 1)

    def next_actions(self, board: Board) -> Sequence[Action]:
        return self.side_action(board), super().side_action(board)

    def _deal(self) -> None:
        self.app.saves.put(self._key, self._seed + 1)
        self.app.show(start(self.app, self.setup))


def start(app: App, setup: Setup) -> Scene:
    return Puzzle(FreeFlight(app, setup))
