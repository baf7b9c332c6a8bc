"""The daily board, its streak, and a result to pass on."""

from collections.abc import Sequence
from datetime import date

from games.shell.app import App
from games.shell.game import LinkError, Setup
from games.shell.scene import Scene
from games.shell.screens.dialog import Action
from games.shell.screens.entry import share
from games.space import saves as progress
from games.space.boards import days
from games.space.mission import Mission
from games.space.missions.orders import order
from games.space.players.solver import Work
from games.space.rules.board import Board
from games.space.saves import Outcome
from games.space.scene import Puzzle


class Daily(Mission):
    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup)
        self._day: date = setup.argument or days.today()
        self._on_time = self._day >= days.today()
        self._is_practice = False
        self.heading = f"Daily: {days.grade_for(self._day).name}"
        self.title = days.spell(self._day)

    def load(self) -> Work[Board]:
        self._is_practice = progress.daily(self.app.saves, self._day) is not None
        self.tip = "Your first landing is the day's result. Undo as much as you like before it."
        if self._is_practice:
            self.tip = "This is practice: your first landing stands as the day's result."
        return _board_for(self._day)

    def side_action(self, board: Board) -> Action:
        if progress.daily(self.app.saves, self._day):
            return Action("Copy result", self._copy_result)
        return super().side_action(board)

    def record(self, outcome: Outcome) -> None:
        progress.record_daily(self.app.saves, self._day, outcome, on_time=self._on_time)

    def remark(self) -> str:
        return "Your first landing stands." if self._is_practice else _streak_sentence(self.app)

    def next_actions(self, board: Board) -> Sequence[Action]:
        return (Action("Copy result", self._copy_result),)

    def _copy_result(self) -> None:
        """It tells nothing of the route: not even whether a bomb was used."""
        app, day = self.app, self._day
        outcome = progress.daily(app.saves, day)
        assert outcome
        stars = "\u2605" * outcome.stars + "\u2606" * (3 - outcome.stars)
        facts = [outcome.against_par, f"{outcome.undos} undo{'' if outcome.undos == 1 else 's'}"]
        facts += ["with a hint"] if outcome.hinted else []
        facts += [f"streak {_streak(app)}"] if self._on_time and _streak(app) else []
        address = app.host.address(f"space/daily/{day}") or ""
        result = f"Canvas Arcade Space {day} {stars} {', '.join(facts)} {address}"
        share(app, result.strip(), "Result")


def start(app: App, setup: Setup) -> Scene:
    return Puzzle(Daily(app, setup))


def parse(tail: str) -> date | None:
    """None stands for today, whenever play starts."""
    try:
        return days.parse_day(tail) if tail else None
    except ValueError:
        raise LinkError("A daily board needs a real date, written like 2027-01-02.") from None


def note(app: App, setup: Setup) -> str:
    """Also starts on the day's board, while the player reads the start card."""
    day = setup.argument or days.today()
    app.jobs.start(_board_for(day))
    outcome = progress.daily(app.saves, day)
    state = f"Flown: {outcome.against_par}." if outcome else "Not flown yet."
    return f"{days.spell(day)}, {days.grade_for(day).name.lower()}. {state} {_streak_sentence(app)}"


def _board_for(day: date) -> Work[Board]:
    return order(days.seed_for(day), days.grade_for(day)).fill()


def _streak(app: App) -> int:
    return days.streak(progress.days_on_time(app.saves), days.today())


def _streak_sentence(app: App) -> str:
    streak = _streak(app)
    return f"Streak: {streak} day{'s' if streak > 1 else ''}." if streak else ""
