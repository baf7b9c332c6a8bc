"""A month of daily boards, with their results."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

import pygame

from games.shell import daily
from games.shell.app import App
from games.shell.draw.art import Size, draw_panel, place
from games.shell.draw.cache import cached
from games.shell.draw.icons import icon
from games.shell.draw.palette import CREAM, DUSK, INK, MINT, MIST, SUN, Colour, fade, mix, tint
from games.shell.draw.pen import clear_surface
from games.shell.draw.text import write
from games.shell.draw.viewport import TARGET, px
from games.shell.ui.layout import cut
from games.shell.ui.widgets import Button, Widget
from games.space import saves
from games.space.boards import days
from games.space.pages.page import SkyPage
from games.space.rules.moves import Move
from games.space.view.art import craft
from games.space.view.panel import table

WEEKDAYS = "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"
LARGEST_DAY = 84, 76
"""Units."""
ON_TIME = mix(DUSK, MINT, 0.35)


def describe_day(app: App, day: date) -> str:
    outcome = saves.daily(app.saves, day)
    state = (
        "Half flown" if saves.is_under_way(app.saves, saves.daily_slot(day)) else "Not flown yet"
    )
    state = f"Flown: {outcome.against_par}" if outcome else state
    return f"{daily.spell(day)}, {days.grade_for(day).lower()}. {state}."


class Day(Widget):
    def __init__(self, area: pygame.Rect, app: App, day: date, fly: Callable[[date], None]) -> None:
        super().__init__(area, describe_day(app, day), partial(fly, day))
        outcome = saves.daily(app.saves, day)
        self._number, self._stars = day.day, outcome.stars if outcome else 0
        self._colour = ON_TIME if saves.was_on_time(app.saves, day) else DUSK
        self._is_today = day == daily.today()
        self._is_under_way = saves.is_under_way(app.saves, saves.daily_slot(day))

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        colour = tint(self._colour, 0.12) if focused else self._colour
        face = _face(self.area.size, self._number, colour, self._stars, self._is_under_way)
        screen.blit(face, self.area)
        if self._is_today:
            draw_panel(screen, self.area, SUN, self.radius, edge=px(2))


class Calendar(SkyPage):
    def __init__(
        self, app: App, day: date, *, fly: Callable[[date], None], back: Callable[[], object]
    ) -> None:
        super().__init__(app, "", back)
        self.first_focus = describe_day(app, day)
        self._first, self._fly = day.replace(day=1), fly

    def arrange_bar(self, bar: pygame.Rect) -> Sequence[Widget]:
        self.title = f"{daily.MONTHS[self._first.month - 1]} {self._first.year}"
        later, earlier = cut(bar, "right", px(TARGET)), cut(bar, "right", px(TARGET))
        return [
            Button(earlier, "Earlier month", partial(self._turn, -1), picture="left"),
            Button(later, "Later month", partial(self._turn, 1), picture="right"),
        ]

    def furnish(self, body: pygame.Rect) -> Sequence[Widget]:
        first, today = self._first, daily.today()
        ahead = (first + timedelta(count) for count in range(31))
        month = [day for day in ahead if day.month == first.month]
        weeks, head = (first.weekday() + len(month) + 6) // 7, px(20)
        width = min(body.width, 7 * px(LARGEST_DAY[0]))
        height = min(body.height - head, weeks * px(LARGEST_DAY[1]))
        sheet = pygame.Rect(0, 0, width, height).move_to(center=body.move(0, head // 2).center)
        cells = table(sheet, 7, weeks, px(3))
        for name, cell in zip(WEEKDAYS, cells, strict=False):
            self.put(write, name, (cell.centerx, sheet.top - head // 2), px(13), MIST)
        widgets: list[Widget] = []
        for day, cell in zip(month, cells[first.weekday() :], strict=False):
            is_begun = saves.is_under_way(self.app.saves, saves.daily_slot(day))
            if day <= today or is_begun or saves.daily(self.app.saves, day):
                widgets.append(Day(cell, self.app, day, self._fly))
            else:
                self.put(write, str(day.day), cell.center, px(15), mix(DUSK, MIST, 0.5))
        return widgets

    def _turn(self, months: int) -> None:
        year, month = divmod(12 * self._first.year + self._first.month - 1 + months, 12)
        if date.min.year <= year <= date.max.year:
            self._first = date(year, month + 1, 1)
            self.refresh()
            self.app.say(self.title)


@cached
def _face(size: Size, number: int, colour: Colour, stars: int, under_way: bool) -> pygame.Surface:
    face = clear_surface(size)
    area = face.get_rect()
    draw_panel(face, area, colour if stars or under_way else fade(colour, 0.7))
    marked = stars or under_way
    write(face, str(number), (area.centerx, area.height * (0.33 if marked else 0.5)), px(17), CREAM)
    foot, side = area.height * 0.72, min(px(17), area.width * 2 // 7)
    for star in range(3 if stars else 0):
        picture = icon("star", side, SUN if star < stars else INK)
        place(face, picture, (area.centerx + (star - 1) * side, foot))
    if under_way and not stars:
        place(face, craft.saucer(min(px(28), area.height // 2), Move.RIGHT), (area.centerx, foot))
    return face
