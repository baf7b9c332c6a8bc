"""A real-time game: a simulation and a view, as a play scene or as a demo on a card."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import count
from typing import Generic

import pygame

from games.shell.app import App
from games.shell.draw.art import Size
from games.shell.draw.effects import Effects
from games.shell.draw.viewport import Viewport
from games.shell.game import Setup
from games.shell.input.controls import Controls
from games.shell.jobs import Work
from games.shell.play import Play
from games.shell.screens.replay import Replay
from games.shell.steps import STEP_RATE, Event, Intent, Simulation, State

REEL_STEPS = 4 * STEP_RATE


class View(Generic[State, Event]):
    """Draws states, and keeps its own animation. It never changes a state."""

    def __init__(self, *, zoom: float = 1.0) -> None:
        self.effects = Effects(zoom=zoom)

    def lay_out(self, viewport: Viewport) -> None:
        """Fit itself to a surface. Called before `prepare`, and again when the screen changes."""

    def prepare(self) -> Work:
        """Bake the art for the size that it has just been given."""
        return ()

    def follow(self, state: State, events: Sequence[Event]) -> None:
        """Called after every step, to start effects and move animation on."""

    def cut(self) -> None:
        """Time has jumped, or the screen has changed: forget trails and the like."""
        self.effects.clear()

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        raise NotImplementedError

    def look(self, now: State) -> object:
        """For a view that is mostly still: this and `repaint` are as in `Play`."""
        return None

    def repaint(
        self, screen: pygame.Surface, before: State, now: State, blend: float
    ) -> Sequence[pygame.Rect]:
        return ()

    def step(self, state: State, events: Sequence[Event]) -> None:
        self.effects.step()
        self.follow(state, events)


class Match(Play, Generic[State, Intent, Event]):
    """Subclasses give `react`."""

    real_time = True

    def __init__(
        self,
        app: App,
        setup: Setup,
        simulation: Simulation[State, Intent, Event],
        view: View[State, Event],
    ) -> None:
        super().__init__(app, setup)
        self.simulation = simulation
        self.view = view
        self._reel: deque[tuple[State, list[Event]]] = deque(maxlen=REEL_STEPS)
        """Each step's state before it, and its events."""

    def react(self, event: Event) -> None:
        """Play its sound, say it, save it, or finish the match."""
        raise NotImplementedError

    def replay(
        self, caption: str, then: Callable[[], object] | None = None, *, seconds: float = 1.5
    ) -> None:
        """Show the last moments again in slow motion, then call `then` or play on."""
        reel = list(self._reel)[-round(seconds * STEP_RATE) :]
        states = [before for before, _ in reel] + [self.simulation.state]
        at = 0

        def advance() -> bool:
            nonlocal at
            if at + 1 >= len(reel):
                return False
            at += 1
            self.view.step(states[at + 1], reel[at][1])
            return True

        def paint(screen: pygame.Surface, blend: float) -> None:
            self.view.draw(screen, states[at], states[at + 1], blend)

        def end() -> None:
            self.view.cut()
            self.view.step(self.simulation.state, ())
            if then:
                then()

        self.view.cut()
        self.app.push(Replay(self.app, caption, advance, paint, end))

    def fit(self, viewport: Viewport) -> Work:
        self.view.lay_out(viewport)
        if self._reel:
            self.view.cut()
        return super().fit(viewport)

    def prepare(self) -> Work:
        return self.view.prepare()

    def enter(self) -> None:
        super().enter()
        self.view.effects.calm = self.app.settings.calm

    def play(self, controls: Controls) -> None:
        self.view.effects.shakes = not self.app.display.strained
        events = self.simulation.step()
        self._reel.append((self.simulation.before, events))
        self.view.step(self.simulation.state, events)
        self.hold(self.view.effects.take_freeze())
        for event in events:
            self.react(event)

    def paint(self, screen: pygame.Surface, blend: float) -> None:
        self.view.draw(screen, self.simulation.before, self.simulation.state, blend)

    def look(self) -> object:
        return self.view.look(self.simulation.state)

    def repaint(self, screen: pygame.Surface, blend: float) -> Sequence[pygame.Rect]:
        return self.view.repaint(screen, self.simulation.before, self.simulation.state, blend)


class MatchDemo(Generic[State, Intent, Event]):
    """Bots play one seeded match after another."""

    def __init__(
        self,
        deal: Callable[[int], Simulation[State, Intent, Event]],
        view: View[State, Event],
        is_over: Callable[[State], bool],
        size: Size | None = None,
    ) -> None:
        """The view is laid out for `size`, if that is given."""
        if size:
            view.lay_out(Viewport(size))
        self._matches = map(deal, count(1))
        self._view = view
        view.effects.calm = True
        self._is_over = is_over
        self._simulation = next(self._matches)

    def prepare(self) -> Work:
        return self._view.prepare()

    def step(self) -> None:
        if self._is_over(self._simulation.state):
            self._simulation = next(self._matches)
            self._view.cut()
        events = self._simulation.step()
        self._view.step(self._simulation.state, events)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._view.draw(screen, self._simulation.before, self._simulation.state, blend)
