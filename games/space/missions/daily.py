"""The daily board, and a result to pass on."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache, partial

from games.shell import daily
from games.shell.app import App
from games.shell.game import Setup
from games.shell.scene import Scene
from games.shell.screens.dialog import Action
from games.shell.screens.sharing import share
from games.shell.status import counted, sentences
from games.space import saves
from games.space.boards import days
from games.space.mission import Mission
from games.space.pages.calendar import Calendar, describe_day
from games.space.players.work import Order, Task
from games.space.rules.board import Board
from games.space.saves import Outcome
from games.space.scene import Puzzle


class DailyFlight(Mission):
    def __init__(self, app: App, setup: Setup, day: date) -> None:
        super().__init__(app, setup)
        self._day = day
        self.heading = f"Daily: {days.grade_for(day)}"
        self.title = daily.spell(day)
        self.tune = day.toordinal()

    def load(self) -> Task[Board]:
        """The address takes the date, so that a reload after midnight finds the same board."""
        app, day = self.app, self._day
        self.tip = "This is practice: your first landing stands as the day's result."
        if not saves.daily(app.saves, day):
            self.tip = "Your first landing is the day's result. Undo as much as you like before it."
            if day >= daily.today():
                saves.open_daily(app.saves, day)
            if not self.setup.challenge:
                app.set_link(self._link)
        return _order(day).fill()

    def slot(self, board: Board) -> str:
        return saves.daily_slot(self._day)

    def link(self, board: Board) -> str:
        return self._link

    def side_action(self, board: Board) -> Action:
        if saves.daily(self.app.saves, self._day):
            return Action("Copy result", self._copy_result)
        return super().side_action(board)

    def pause_actions(self, board: Board) -> Sequence[Action]:
        calendar = partial(show_calendar, self.app, self.setup, self._day)
        return self.side_action(board), Action("Calendar", calendar)

    def record(self, outcome: Outcome) -> None:
        self.is_practice = not saves.record_daily(self.app.saves, self._day, outcome)
        if not self.setup.challenge:
            self.app.set_link(self.setup.link)

    def remark(self) -> str:
        first = saves.daily(self.app.saves, self._day)
        if self.is_practice and first:
            return f"Your first landing stands: {first.against_par}."
        return daily.streak_sentence(self.app)

    @property
    def _link(self) -> str:
        return f"space/daily/{self._day}"

    def _copy_result(self) -> None:
        """It tells nothing of the route: not even whether a bomb was used."""
        app, day = self.app, self._day
        outcome = saves.daily(app.saves, day)
        assert outcome
        stars = "\u2605" * outcome.stars + "\u2606" * (3 - outcome.stars)
        streak = daily.streak(app) if saves.was_on_time(app.saves, day) else 0
        facts = [outcome.against_par, counted(outcome.undos, "undo")]
        facts += ["with a hint"] if outcome.hinted else []
        facts += [f"streak {streak}"] if streak else []
        address = app.host.address(self._link) or ""
        result = f"Canvas Arcade Space {day} {stars} {', '.join(facts)} {address}"
        share(app, result.strip(), "Result")


def start(app: App, setup: Setup) -> Scene:
    return Puzzle(DailyFlight(app, setup, setup.argument or daily.today()))


def note(app: App, setup: Setup) -> str:
    """Also starts on the day's board, while the player reads the start card."""
    day = setup.argument or daily.today()
    app.jobs.start(_order(day).fill())
    return sentences(describe_day(app, day), daily.streak_sentence(app))


def show_calendar(app: App, setup: Setup, day: date | None = None) -> None:
    plain = setup._replace(tail="", argument=None, challenge=None)

    def fly(chosen: date) -> None:
        app.show(Puzzle(DailyFlight(app, plain, chosen)))

    day = day or setup.argument or daily.today()
    app.show(Calendar(app, day, fly=fly, back=partial(app.go, plain.link)))


@lru_cache(maxsize=4)
def _order(day: date) -> Order[Board]:
    return Order(days.board_for(day))
