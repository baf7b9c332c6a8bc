"""A set of widgets with one in focus, moved by direction and chosen by press, click or tap."""

from collections.abc import Callable, Sequence

import pygame

from games.shell import sounds
from games.shell.app import App
from games.shell.draw.art import draw_panel
from games.shell.draw.palette import CREAM
from games.shell.draw.pen import Point
from games.shell.input.commands import BACK, CONFIRM, MENU, WASD, Command
from games.shell.input.controls import Controls
from games.shell.ui.widgets import Widget

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
MOVES = *MENU.moves, *WASD.moves
REACH = 5
"""Pixels around a widget that still count as on it."""
RING_GAP, RING_WIDTH = 7, 4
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

    def at(self, point: Point | None) -> Widget | None:
        for widget in self.widgets if point else ():
            if point and widget.area.inflate(2 * REACH, 2 * REACH).collidepoint(point):
                return widget
        return None

    def step(self, controls: Controls) -> bool:
        """True if it chose something, after which its scene may be gone."""
        self._glide()
        pointed = [controls.mouse] if controls.mouse_moved else []
        for point in (*pointed, *(drag.start for drag in controls.began)):
            self._move_to(self.at(point), quietly=True)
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
        pressed = [self.at(drag.start) for drag in controls.drags.values()]
        shown = self.focus if self._keys else self.at(controls.mouse)
        for widget in self.widgets:
            widget.draw(screen, focused=widget is shown, pressed=widget in pressed)
        if self._keys and controls.device != "touch":
            ring = pygame.Rect(
                [round(side) for side in self._ring.inflate(2 * RING_GAP, 2 * RING_GAP)]
            )
            draw_panel(screen, ring, CREAM, self.focus.radius + RING_GAP, edge=RING_WIDTH)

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
        if x and self.focus.nudge(x):
            self._app.audio.play(sounds.MOVE)
            self._app.say(self.focus.describe())
        else:
            self._move_to(self.neighbour(x, y))
        return False

    def _choose(self, widget: Widget, at: Point | None) -> None:
        self._app.audio.play(sounds.CHOOSE)
        before = widget.describe()
        widget.choose(at)
        if widget.describe() != before:
            self._app.say(widget.describe())

    def _move_to(self, widget: Widget | None, *, quietly: bool = False) -> None:
        if widget and widget is not self.focus:
            self.focus = widget
            self._app.audio.play(sounds.MOVE, volume=0.5 if quietly else 1)
            if not quietly:
                self._app.say(widget.describe())

    def neighbour(self, x: int, y: int) -> Widget | None:
        """The nearest widget that lies wholly that way, favouring those in line."""
        here = self.focus.area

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
