"""A screen of widgets that lays itself out, and is drawn only when it changes."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec

import pygame

from games.shell.app import App
from games.shell.draw.viewport import Viewport, px
from games.shell.input.controls import Controls
from games.shell.scene import Scene
from games.shell.ui.form import Form
from games.shell.ui.layout import inset
from games.shell.ui.widgets import Widget

Arguments = ParamSpec("Arguments")


class Screen(Scene):
    """Subclasses give `arrange`. It runs again when the screen or the device in use changes, and
    after any dialog, so what it shows is never stale."""

    form: Form

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.first_focus = ""
        """The label of the widget that starts in focus, if that is not the first one."""
        self._paints: list[Callable[[pygame.Surface], object]] = []
        self._arranged_for: object = None

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        """Make the widgets for this area, and `put` what is drawn behind them."""
        raise NotImplementedError

    def frame(self, area: pygame.Rect) -> Sequence[Widget]:
        """The same for all of the safe area, less a margin. Pages and dialogs add to it."""
        return self.arrange(area)

    def put(
        self,
        paint: Callable[Concatenate[pygame.Surface, Arguments], object],
        *values: Arguments.args,
        **named: Arguments.kwargs,
    ) -> None:
        """Have `paint(screen, ...)` called whenever the screen is drawn."""
        self._paints.append(lambda screen: paint(screen, *values, **named))

    def refresh(self, focus: str = "") -> None:
        """Arrange it again. The focus stays with its label, or goes to this one."""
        safe = self.app.viewport.safe
        old: Form | None = vars(self).get("form")
        self._paints, self._arranged_for = [], self._circumstances()
        widgets = self.frame(inset(safe, px(8 if min(safe.size) < px(440) else 16)))
        wanted = [focus, old.focus.label if old else self.first_focus]
        kept = (widget for label in wanted for widget in widgets if widget.label == label)
        self.form = Form(self.app, widgets, focus=next(kept, None), back=self.escape)

    def lay_out(self, viewport: Viewport) -> None:
        self.refresh()

    def enter(self) -> None:
        self._catch_up()

    def back(self) -> None:
        self.app.pop()

    def escape(self) -> None:
        """Escape, or a gamepad's B."""
        self.back()

    def step(self, controls: Controls) -> None:
        self._catch_up()
        self.form.step(controls)

    def appearance(self) -> object:
        return self.form.appearance()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        for paint in self._paints:
            paint(screen)
        self.form.draw(screen)

    def _catch_up(self) -> None:
        if self._arranged_for != self._circumstances():
            self.refresh()

    def _circumstances(self) -> object:
        controls = self.app.controls
        return controls.device, controls.has_mouse, self.app.saves.revision
