"""The daily board: the same for everybody on a date, and harder as the week goes on."""

from collections.abc import Container
from datetime import date, timedelta

from games.space.board import Board
from games.space.generator import EASY, HARD, MEDIUM, Grade, generate
from games.space.solver import Work

GRADE_BY_WEEKDAY = (EASY, EASY, MEDIUM, MEDIUM, MEDIUM, HARD, HARD)
"""From Monday."""


def grade_for(day: date) -> Grade:
    return GRADE_BY_WEEKDAY[day.weekday()]


def board_for(day: date) -> Work[Board]:
    return generate(day.toordinal(), grade_for(day))


def streak(days_done: Container[date], today: date) -> int:
    """Days in a row up to today. A streak is still alive while today's board waits."""
    last = today if today in days_done else today - timedelta(1)
    count = 0
    while last - timedelta(count) in days_done:
        count += 1
    return count
