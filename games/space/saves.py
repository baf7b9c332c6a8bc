"""What the space game saves. docs/space.md gives the shapes, which must last."""

from datetime import date
from typing import NamedTuple

from games.shell.daily import Daily, finishes
from games.shell.saves import Saves
from games.space.boards import codes
from games.space.boards.archive import ARCHIVE
from games.space.boards.campaign import CAMPAIGN
from games.space.boards.level import Voyage
from games.space.rules.board import Board
from games.space.rules.flight import Flight
from games.space.rules.step import stars

FLIGHTS, LEVELS, LAST_LEVEL = "space.flights", "space.campaign", "space.level"
OPENED, DRAFT, SHELF = "space.opened", "space.draft", "space.shelf"
CLASSIC_BEST = "space.classic.best"
FREE, MAZE_SEED = "space.free.", "space.seed."
"""A grade's name follows."""
MOST_FLIGHTS = 60
"""Boards in progress that are kept. The one left alone for longest goes first."""

_EMPTY: dict[str, object] = {}
_NONE: list[object] = []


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

    @property
    def verdict(self) -> str:
        return self.against_par + ", with a hint" * self.hinted


def load_flight(saves: Saves, slot: str, board: Board) -> Flight:
    """Each mode has slots of its own. The first release had one a board, named by its code."""
    flights, code = saves.get(FLIGHTS, _EMPTY), codes.encode(board)
    if slot not in flights and code in flights:
        saves.update(FLIGHTS, _EMPTY, lambda now: _without(now, code) | {slot: flights[code]})
    return Flight.restored(board, saves.get(FLIGHTS, _EMPTY).get(slot))


def save_flight(saves: Saves, slot: str, flight: Flight) -> None:
    saved = flight.saved()
    saves.update(FLIGHTS, _EMPTY, lambda flights: _without(flights, slot) | {slot: saved})


def forget_flight(saves: Saves, slot: str) -> None:
    saves.update(FLIGHTS, _EMPTY, lambda flights: _without(flights, slot))


def is_under_way(saves: Saves, slot: str) -> bool:
    saved = saves.get(FLIGHTS, _EMPTY).get(slot)
    return isinstance(saved, dict) and bool(saved.get("turns"))


def campaign(saves: Saves) -> dict[str, Outcome]:
    """The best outcome on each finished level, by name."""
    saved = saves.get(LEVELS, _EMPTY)
    return {name: outcome for name in saved if (outcome := read_outcome(saved[name]))}


def record_level(saves: Saves, name: str, outcome: Outcome) -> None:
    def keep_best(levels: dict[str, object]) -> dict[str, object]:
        best = min(outcome, read_outcome(levels.get(name)) or outcome)
        return levels | {name: best._asdict()}

    saves.update(LEVELS, _EMPTY, keep_best)


def stars_earned(saves: Saves, voyage: Voyage) -> int:
    done = campaign(saves)
    return sum(done[level.name].stars for level in voyage.levels if level.name in done)


def star_count(saves: Saves, voyage: Voyage) -> str:
    return f"{stars_earned(saves, voyage)} of {3 * len(voyage.levels)} stars"


def next_level(saves: Saves) -> tuple[Voyage, int] | None:
    """The board that is under way, or else the campaign's first that is not yet flown."""
    last = saves.get(LAST_LEVEL, "")
    for voyage in (CAMPAIGN, ARCHIVE):
        for number, level in enumerate(voyage.levels):
            if level.name == last:
                code = codes.encode(level.board)
                if is_under_way(saves, f"campaign/{code}") or is_under_way(saves, code):
                    return voyage, number
    waiting = CAMPAIGN.waiting(campaign(saves))
    return None if waiting is None else (CAMPAIGN, waiting)


def daily_slot(day: date) -> str:
    return f"daily/{day}"


def daily(saves: Saves, day: date) -> Outcome | None:
    return read_outcome(finishes(saves, "space").get(day.isoformat()))


def was_on_time(saves: Saves, day: date) -> bool:
    return bool(finishes(saves, "space").get(day.isoformat(), _EMPTY).get("on_time"))


def open_daily(saves: Saves, day: date) -> None:
    """Note that a day's board was opened in time for a streak, whenever it is landed."""
    if day.isoformat() not in saves.get(OPENED, _NONE):
        saves.update(OPENED, _NONE, lambda days: [*days, day.isoformat()])


def record_daily(saves: Saves, day: date, outcome: Outcome) -> bool:
    """Only the first landing counts, in any tab, since the ghost then shows the way. True if this
    is it."""
    saves.refresh()
    name = day.isoformat()
    is_first = Daily("space", day, name in saves.get(OPENED, _NONE)).record(
        saves, outcome._asdict()
    )
    saves.update(OPENED, _NONE, lambda days: [other for other in days if other != name])
    return is_first


def shelf(saves: Saves) -> list[str]:
    """The editor's other drawings, the latest first."""
    return [picture for picture in saves.get(SHELF, _NONE) if isinstance(picture, str)]


def shelve(saves: Saves, picture: str) -> None:
    saves.update(SHELF, _NONE, lambda kept: [picture, *(old for old in kept if old != picture)])


def unshelve(saves: Saves, picture: str) -> None:
    saves.update(SHELF, _NONE, lambda kept: [old for old in kept if old != picture])


def read_outcome(saved: object) -> Outcome | None:
    match saved:
        case {"score": int(score), "hinted": bool(hinted), "undos": int(undos), "par": int(par)}:
            return Outcome(score, hinted, undos, par)
    return None


def _without(flights: dict[str, object], slot: str) -> dict[str, object]:
    others = [(other, saved) for other, saved in flights.items() if other != slot]
    return dict(others[1 - MOST_FLIGHTS :])
