"""The campaign: boards in order, each sector with one new idea."""

from collections.abc import Sequence

from games.shell.app import App
from games.shell.game import Setup
from games.shell.scene import Scene
from games.shell.screens.dialog import Action
from games.space import saves as progress
from games.space.mission import Mission
from games.space.missions.levels import LEVELS, SECTOR_OF, SECTORS
from games.space.missions.starmap import COLOURS, PER_SECTOR, StarMap, is_open
from games.space.players.solver import Work
from games.space.rules.board import Board
from games.space.saves import Outcome
from games.space.scene import Puzzle

LAST_LEVEL = "space.level"


class Level(Mission):
    def __init__(self, app: App, setup: Setup, number: int) -> None:
        super().__init__(app, setup)
        self._number = number
        self._level = level = LEVELS[number]
        self.heading = SECTOR_OF[level.name]
        self.title = f"{number + 1}. {level.name}"
        self.tip = level.tip
        self.colour = COLOURS[number // PER_SECTOR]

    def load(self) -> Work[Board]:
        self.app.saves.put(LAST_LEVEL, self._level.name)
        yield
        return Board.parse(self._level.picture)

    def side_action(self, board: Board) -> Action:
        return Action(
            "Star map", lambda: self.app.show(star_map(self.app, self.setup, self._number))
        )

    def record(self, outcome: Outcome) -> None:
        progress.record_level(self.app.saves, self._level.name, outcome)

    def remark(self) -> str:
        done = progress.campaign(self.app.saves)
        if all(level.name in done for level in LEVELS):
            return f"Every board is flown, with {_stars(self.app)}."
        is_clear = all(level.name in done for level in SECTORS[self.heading])
        return f"{self.heading} is clear!" if is_clear else ""

    def next_actions(self, board: Board) -> Sequence[Action]:
        app, following = self.app, self._number + 1
        if following == len(LEVELS) or not is_open(following, progress.campaign(app.saves)):
            return (self.side_action(board),)
        onward = Action("Next", lambda: app.show(Puzzle(Level(app, self.setup, following))))
        return onward, self.side_action(board)


def start(app: App, setup: Setup) -> Scene:
    """Straight into a board that is under way, or the very first. Otherwise, the star map."""
    done, last = progress.campaign(app.saves), app.saves.get(LAST_LEVEL, "")
    for number, level in enumerate(LEVELS):
        if level.name == last and progress.load_flight(app.saves, Board.parse(level.picture)).turns:
            return Puzzle(Level(app, setup, number))
    if not done:
        return Puzzle(Level(app, setup, 0))
    waiting = (number for number, level in enumerate(LEVELS) if level.name not in done)
    return star_map(app, setup, next(waiting, len(LEVELS) - 1))


def star_map(app: App, setup: Setup, focus: int) -> Scene:
    return StarMap(app, setup, focus, lambda number: app.show(Puzzle(Level(app, setup, number))))


def note(app: App, setup: Setup) -> str:
    done = progress.campaign(app.saves)
    flown = sum(level.name in done for level in LEVELS)
    if not flown:
        return f"{len(LEVELS)} boards across {len(SECTORS)} sectors, one new idea at a time."
    return f"{flown} of {len(LEVELS)} boards flown, with {_stars(app)}."


def _stars(app: App) -> str:
    done = progress.campaign(app.saves)
    earned = sum(done[level.name].stars for level in LEVELS if level.name in done)
    return f"{earned} of {3 * len(LEVELS)} stars"
