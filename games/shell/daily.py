"""What the daily games share: the date, the first finish of each day, and one streak.

A game's finishes are saved under `GAME.daily`, as `{"2027-01-02": {..., "on_time": true}}`.
"""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any, NamedTuple

from games.shell.app import App
from games.shell.game import LinkError, Setup, all_games
from games.shell.saves import Saves
from games.shell.status import counted

MONTHS = "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"

_EMPTY: dict[str, Any] = {}


class Daily(NamedTuple):
    """One game's daily, as it was when play started: a finish after midnight is still on time."""

    game: str
    day: date
    on_time: bool

    @classmethod
    def of(cls, setup: Setup) -> "Daily":
        """For a mode that has `parse=daily.parse`."""
        day: date = setup.argument or today()
        return cls(setup.game.name, day, day >= today())

    @property
    def link(self) -> str:
        return f"{self.game}/daily/{self.day}"

    def result(self, saves: Saves) -> dict[str, Any] | None:
        return finishes(saves, self.game).get(self.day.isoformat())

    def record(self, saves: Saves, result: Mapping[str, object]) -> bool:
        """Only the first finish counts. True if this is it."""
        day, entry = self.day.isoformat(), {**result, "on_time": self.on_time}
        saves.refresh()
        is_first = self.result(saves) is None
        saves.update(
            f"{self.game}.daily",
            _EMPTY,
            lambda days: days if isinstance(days.get(day), dict) else days | {day: entry},
        )
        return is_first


def today() -> date:
    """By the player's own clock and time zone."""
    return date.today()


def parse(tail: str) -> date | None:
    """A date, with or without leading zeros. None stands for today, whenever play starts."""
    if not tail:
        return None
    try:
        year, month, day = tail.split("-")
        if len(year) == 4 and len(tail) <= len("2027-01-02") and (year + month + day).isdecimal():
            return date(int(year), int(month), int(day))
    except ValueError:
        pass
    raise LinkError("A daily needs a real date, written like 2027-01-02.")


def spell(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def finishes(saves: Saves, game: str) -> dict[str, dict[str, Any]]:
    """By ISO date."""
    days = saves.get(f"{game}.daily", _EMPTY)
    return {day: result for day, result in days.items() if isinstance(result, dict)}


def streak(app: App) -> int:
    """Days in a row with any game's daily done on time. It is still alive while today's wait."""
    done = {
        day
        for game in all_games(app)
        for day, result in finishes(app.saves, game.name).items()
        if result.get("on_time")
    }
    last = today() - timedelta(today().isoformat() not in done)
    count = 0
    while (last - timedelta(count)).isoformat() in done:
        count += 1
    return count


def streak_sentence(app: App) -> str:
    days = streak(app)
    return f"Streak: {counted(days, 'day')}." if days else ""
