"""The daily board: the same for everybody on a date, and harder as the week goes on."""

from datetime import date

from games.space.boards import mazes, puzzles
from games.space.players.work import Task
from games.space.rules.board import Board

FIRST_PUZZLE = date(2027, 3, 1)
"""Earlier days have mazes."""
RANK_BY_WEEKDAY = (0, 0, 1, 1, 1, 2, 2)
"""From Monday, which of a generator's grades a day has."""


def grade_for(day: date) -> str:
    return puzzles.GRADES[RANK_BY_WEEKDAY[day.weekday()]].name


def board_for(day: date) -> Task[Board]:
    rank = RANK_BY_WEEKDAY[day.weekday()]
    if day < FIRST_PUZZLE:
        return mazes.generate(day.toordinal(), mazes.GRADES[rank])
    return puzzles.generate(day.toordinal(), puzzles.GRADES[rank])
