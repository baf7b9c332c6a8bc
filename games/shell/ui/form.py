"""A set of widgets with one in focus, moved by direction and chosen by press, click or tap."""

from collections.abc import Callable, Sequence

import pygame

from games.shell import sounds
from games.shell.app import App
from games.shell.commands import BACK, CONFIRM, MENU, WASD, Command
from games.shell.draw.art import draw_panel
from games.shell.draw.palette import CREAM
from games.shell.draw.pen import Point
from games.shell.draw.viewport import px
from games.shell.input.controls import Controls
from games.shell.ui.widgets import Row, Widget

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
MOVES = *MENU.moves, *WASD.moves
REACH = 3
"""Units around a widget that still count as on it."""
RING_GAP, RING_WIDTH = 4.5, 2.7
RING_SPEED = 0.45
"""Part of the way to the focus that its ring moves in a step."""


class Form:
    def __init__(
        self,
        app: App,
        widgets: Sequence[Widget],
        *,
        focus: Widget | None = None,
        back: Callable[[], object] | None = None,
        keys: bool = True,
    ) -> None:
        """Without `keys` it takes only the pointer, for buttons beside a game in play."""
        self.widgets = widgets
        self.focus = focus or widgets[0]
        self._app = app
        self._back = back
        self._keys = keys
        self._ring = pygame.FRect(self.focus.area)
        self._choices = 0

    def at(self, point: Point | None) -> Widget | None:
        """Of two that overlap, the later: it is drawn on top."""
        for reach in (0, 2 * px(REACH)):
            for widget in reversed(self.widgets):
                if point and widget.area.inflate(reach, reach).collidepoint(point):
                    return widget
        return None

    def appearance(self) -> object:
        """For a scene's own `appearance`."""
        ring = self._keys and self._ring_area()
        return self, self._marked(), self._pressed(), self._choices, ring

    def step(self, controls: Controls) -> bool:
        """True if it chose something, after which its scene may be gone."""
        self._glide()
        pointed = [controls.mouse] if controls.mouse_moved else []
        for point in (*pointed, *(drag.start for drag in controls.began)):
            self._move_to(self.at(point), by_pointer=True)
        for drag in controls.ended:
            if (widget := self.at(drag.at)) and widget is self.at(drag.start):
                self._choose(widget, drag.at)
                return True
        if not self._keys:
            return False
        command = controls.take(*CONFIRM, BACK, *MOVES)
        command = command or next(iter(controls.typed(*MOVES, repeat=True)), None)
        return command is not None and self._obey(command)

    def draw(self, screen: pygame.Surface) -> None:
        controls = self._app.controls
        pressed, shown = self._pressed(), self._marked()
        for widget in self.widgets:
            widget.draw(screen, focused=widget is shown, pressed=widget in pressed)
        if self._keys and controls.device != "touch":
            radius = self.focus.radius + px(RING_GAP)
            draw_panel(screen, self._ring_area(), CREAM, radius, edge=px(RING_WIDTH))

    def _pressed(self) -> list[Widget]:
        drags = self._app.controls.drags.values()
        return [widget for drag in drags if (widget := self.at(drag.start))]

    def _marked(self) -> Widget | None:
        controls = self._app.controls
        if controls.device == "touch":
            return None
        return self.focus if self._keys else self.at(controls.mouse)

    def _ring_area(self) -> pygame.Rect:
        gap = 2 * px(RING_GAP)
        return pygame.Rect([round(side) for side in self._ring.inflate(gap, gap)])

    def _obey(self, command: Command) -> bool:
        if command in CONFIRM:
            self._choose(self.focus, None)
            return True
        if command == BACK:
            if self._back:
                self._app.audio.play(sounds.LEAVE)
                self._back()
            return self._back is not None
        x, y = DIRECTIONS[command.button]
        before = self.focus.describe()
        if x and self.focus.nudge(x):
            self._choices += 1
            self._app.audio.play(sounds.MOVE)
            if self.focus.describe() != before:
                self._app.say(self.focus.describe())
        else:
            self._move_to(self.neighbour(x, y))
        return False

    def _choose(self, widget: Widget, at: Point | None) -> None:
        self._app.audio.play(sounds.CHOOSE)
        self._choices += 1
        self._ring = pygame.FRect(widget.area)
        before = widget.describe()
        widget.choose(at)
        if widget.describe() != before:
            self._app.say(widget.describe())

    def _move_to(self, widget: Widget | None, *, by_pointer: bool = False) -> None:
        if widget and widget is not self.focus:
            self.focus = widget
            self._app.audio.play(sounds.MOVE, volume=0.5 if by_pointer else 1)
            if self._keys and self._app.controls.device != "touch":
                self._app.say(widget.describe())

    def neighbour(self, x: int, y: int) -> Widget | None:
        """The nearest widget that lies wholly that way, favouring those in line.

        One that lies on another is below it. Rows need left and right for themselves, so up and
        down lead from the end of one column of them to the start of the next.
        """
        here, at = self.focus.area, self.widgets.index(self.focus) + y
        if y and 0 <= at < len(self.widgets):
            there, is_row = self.widgets[at].area, isinstance(self.widgets[at], Row)
            nested = here.contains(there) if y > 0 else there.contains(here)
            if nested or (isinstance(self.focus, Row) and (is_row or there.size == here.size)):
                return self.widgets[at]

        def ahead(there: pygame.Rect) -> int:
            if x:
                return there.left - here.right if x > 0 else here.left - there.right
            return there.top - here.bottom if y > 0 else here.top - there.bottom

        def distance(widget: Widget) -> float:
            there = widget.area
            off = abs(there.centery - here.centery) if x else abs(there.centerx - here.centerx)
            overlap = (there.height + here.height if x else there.width + here.width) / 2
            return ahead(there) + (8 if x else 1) * max(0, off - overlap) + off / 20

        beyond = [widget for widget in self.widgets if ahead(widget.area) >= 0]
        return min(beyond, key=distance, default=None)

    def _glide(self) -> None:
        speed = 1 if self._app.settings.calm else RING_SPEED
        sides = zip(self._ring, self.focus.area, strict=True)
        self._ring = pygame.FRect([now + (goal - now) * speed for now, goal in sides])
