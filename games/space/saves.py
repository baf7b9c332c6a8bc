"""What the space game saves. docs/space.md gives the shapes, which must last."""

from datetime import date
from typing import NamedTuple

from games.shell.saves import Saves
from games.space.boards import codes
from games.space.flight import Flight
from games.space.rules.board import Board
from games.space.rules.step import stars

FLIGHTS, CAMPAIGN, DAILY = "space.flights", "space.campaign", "space.daily"
MOST_FLIGHTS = 60
"""Boards in progress that are kept. The one left alone for longest goes first."""

_EMPTY: dict[str, object] = {}


class Outcome(NamedTuple):
    """How a board was finished. Of two on one board, the lesser is the better."""

    score: int
    hinted: bool
    undos: int
    par: int

    @property
    def stars(self) -> int:
        return stars(self.score, self.par)

    @property
    def against_par(self) -> str:
        return "on par" if self.score <= self.par else f"{self.score - self.par} over par"


def load_flight(saves: Saves, board: Board) -> Flight:
    return Flight.restored(board, saves.get(FLIGHTS, _EMPTY).get(codes.encode(board)))


def save_flight(saves: Saves, flight: Flight) -> None:
    code, saved = codes.encode(flight.board), flight.saved()
    saves.update(FLIGHTS, _EMPTY, lambda flights: _without(flights, code) | {code: saved})


def forget_flight(saves: Saves, board: Board) -> None:
    code = codes.encode(board)
    saves.update(FLIGHTS, _EMPTY, lambda flights: _without(flights, code))


def campaign(saves: Saves) -> dict[str, Outcome]:
    """The best outcome on each finished level, by name."""
    saved = saves.get(CAMPAIGN, _EMPTY)
    return {name: outcome for name in saved if (outcome := _outcome(saved[name]))}


def record_level(saves: Saves, name: str, outcome: Outcome) -> None:
    def keep_best(levels: dict[str, object]) -> dict[str, object]:
        best = min(outcome, _outcome(levels.get(name)) or outcome)
        return levels | {name: best._asdict()}

    saves.update(CAMPAIGN, _EMPTY, keep_best)


def daily(saves: Saves, day: date) -> Outcome | None:
    return _outcome(saves.get(DAILY, _EMPTY).get(day.isoformat()))


def record_daily(saves: Saves, day: date, outcome: Outcome, *, on_time: bool) -> None:
    """Only the first finish counts, since the ghost then shows the way."""

    def keep_first(days: dict[str, object]) -> dict[str, object]:
        if _outcome(days.get(day.isoformat())):
            return days
        return days | {day.isoformat(): outcome._asdict() | {"on_time": on_time}}

    saves.update(DAILY, _EMPTY, keep_first)


def days_on_time(saves: Saves) -> set[str]:
    days = saves.get(DAILY, _EMPTY)
    return {day for day, saved in days.items() if isinstance(saved, dict) and saved.get("on_time")}


def _outcome(saved: object) -> Outcome | None:
    match saved:
        case {"score": int(score), "hinted": bool(hinted), "undos": int(undos), "par": int(par)}:
            return Outcome(score, hinted, undos, par)
    return None


def _without(flights: dict[str, object], code: str) -> dict[str, object]:
    others = [(other, saved) for other, saved in flights.items() if other != code]
    return dict(others[1 - MOST_FLIGHTS :])
