"""The daily board: the same for everybody on a date, and harder as the week goes on."""

from collections.abc import Container
from datetime import date, timedelta

from games.space.boards.generator import EASY, HARD, MEDIUM, Grade

GRADE_BY_WEEKDAY = (EASY, EASY, MEDIUM, MEDIUM, MEDIUM, HARD, HARD)
"""From Monday."""
MONTHS = "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"


def grade_for(day: date) -> Grade:
    return GRADE_BY_WEEKDAY[day.weekday()]


def seed_for(day: date) -> int:
    return day.toordinal()


def streak(days_done: Container[str], today: date) -> int:
    """Days in a row, of ISO dates. A streak is still alive while today's board waits."""
    last = today if today.isoformat() in days_done else today - timedelta(1)
    count = 0
    while (last - timedelta(count)).isoformat() in days_done:
        count += 1
    return count


def parse_day(text: str) -> date:
    """Year, month and day, with or without leading zeros. Raises ValueError."""
    year, month, day = text.split("-")
    if len(year) != 4 or len(text) > len("2027-01-02") or not (year + month + day).isdecimal():
        raise ValueError(text)
    return date(int(year), int(month), int(day))


def spell(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def today() -> date:
    """By the player's own clock and time zone."""
    return date.today()
