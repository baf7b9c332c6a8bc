"""The base of every scene in which a game is played: pause, speed, touch controls, results."""

import math
from collections.abc import Callable, Sequence

import pygame

from games.shell.app import App
from games.shell.commands import ESCAPE, PAUSE
from games.shell.draw.sprites import Blit, Cover, centred
from games.shell.draw.viewport import TARGET, Viewport, px
from games.shell.game import Setup
from games.shell.input.bindings import Bindings
from games.shell.input.controls import MOUSE, Controls
from games.shell.input.touch import TouchControl
from games.shell.jobs import Work
from games.shell.scene import Scene
from games.shell.screens.challenge import with_challenge
from games.shell.screens.dialog import Action
from games.shell.screens.pause import PauseDialog
from games.shell.screens.results import Results, ResultsDialog
from games.shell.settings import SPEEDS, record_key
from games.shell.sound.synth import Sound, Tune
from games.shell.steps import STEP, STEP_RATE
from games.shell.ui.pictures import countdown, pause_button

READY_SECONDS = 1.5
BEAT_STEPS = 30
"""For each number of the countdown."""
RESUME_SECONDS = 0.4
"""The picture holds this long after a pause, for players to find their places."""


def pause_area(viewport: Viewport) -> pygame.Rect:
    """The corner that the pause button takes."""
    side = px(TARGET + 4)
    return pygame.Rect(0, 0, side, side).move_to(topright=viewport.safe.topright)


class Play(Scene):
    """Subclasses give `play` and `paint`, and leave `step`, `draw`, `appearance` and `animate`
    to this class."""

    depth = 4
    tune: Tune | None = None
    sounds: Sequence[Sound] = ()
    """Made ahead of their first use."""
    opening = ""
    """What the status line says when play starts or resumes."""
    counts_in = False
    """Count down before the first step, for rules that give no time to get ready."""
    restart_label = "Restart"
    """On the pause dialog. Empty leaves that button out."""

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self.setup = setup
        """Its names follow the settings. Read them in `enter`, which follows every pause."""
        self.touch_controls: list[TouchControl] = []
        """A touch goes to the first that covers it, so list buttons before sticks."""
        self.slowest = app.settings.speed
        """The lowest game speed at which any of this run was played."""
        self.real_time |= self.counts_in
        self._hold = 0.0
        self._countdown = round(READY_SECONDS * STEP_RATE) * self.counts_in
        self._ending: tuple[float, Callable[[], object]] | None = None
        self._viewport: Viewport | None = None
        self._paused = False
        self._cover = Cover()
        self._pause_area = pygame.Rect(0, 0, 0, 0)

    def play(self, controls: Controls) -> None:
        """One step of the game."""
        raise NotImplementedError

    def paint(self, screen: pygame.Surface, blend: float) -> None:
        raise NotImplementedError

    def look(self) -> object:
        """A value that stays equal for as long as `paint` would draw the same, apart from what
        `repaint` sees to. None has everything painted in every frame."""
        return None

    def repaint(self, screen: pygame.Surface, blend: float) -> Sequence[pygame.Rect]:
        """While `look` stays equal: paint afresh the areas that have changed, and return them."""
        return ()

    def save_progress(self) -> None:
        """Save what must count even if the page is closed now. Called at a pause and on leaving."""

    def restart(self) -> None:
        self.app.show(self.setup.mode.start(self.app, self.setup))

    def quit(self) -> None:
        self.app.go(self.setup.came_from or self.setup.link)

    def pause_actions(self) -> Sequence[Action]:
        """More buttons for the pause dialog."""
        return ()

    def announce(self, sentence: str) -> None:
        """Say how things stand, now and again after a pause."""
        self.opening = sentence
        self.app.say(sentence)

    def hold(self, seconds: float) -> None:
        """Let time stand still. Presses wait for it."""
        self._hold = seconds

    def after(self, seconds: float, then: Callable[[], object]) -> None:
        """Play on for this long, so that the end is seen, and then call `then`, once."""
        self._ending = self._ending or (seconds, then)

    def record_key(self, key: str) -> str:
        """Where this run's record belongs: those of slowed runs are kept apart."""
        return record_key(key, self.slowest)

    def finish(self, results: Results) -> None:
        actions = results.actions or (Action("Rematch", self.restart),)
        speed = self.slowest if self.real_time else SPEEDS[-1]  # It is no help in a puzzle.
        results = with_challenge(self.app, self.setup, results._replace(actions=actions), speed)
        actions = *results.actions, Action("Leave", self.quit)
        self.app.host.keep_storage()
        self.app.push(ResultsDialog(self.app, self.setup, results._replace(actions=actions)))

    def fit(self, viewport: Viewport) -> Work:
        if self._viewport and self.real_time:
            self.hold(RESUME_SECONDS)
            if viewport.upright != self._viewport.upright and not self._ending:
                self._countdown = round(READY_SECONDS * STEP_RATE)
        self._viewport, self._pause_area = viewport, pause_area(viewport)
        return super().fit(viewport)

    def enter(self) -> None:
        app = self.app
        self.setup = self.setup._replace(names=app.settings.names)
        if Bindings(app.settings, [self.setup.game.commands()]).untangle():
            app.notify("Two commands had one key, so one has moved. See Settings, Change keys.")
        if self._paused and self.real_time:
            self.hold(RESUME_SECONDS)
        self._paused = False
        app.audio.music(self.tune)
        app.audio.learn(self.sounds)
        app.say(self.opening or f"Playing {self.setup.game.title}")

    def leave(self) -> None:
        self.save_progress()

    def interrupt(self) -> None:
        self._paused = True
        self.save_progress()
        restart = [Action(self.restart_label, self.restart)] if self.restart_label else []
        actions = *self.pause_actions(), *restart
        self.app.push(PauseDialog(self.app, self.setup, actions, self.quit))

    def back(self) -> None:
        self.interrupt()

    def elapse(self, seconds: float) -> float:
        held = min(seconds, self._hold)
        self._hold -= held
        return (seconds - held) * self.app.settings.speed / 100

    @property
    def held(self) -> bool:
        return self._hold > 0

    def step(self, controls: Controls) -> None:
        if controls.pressed(PAUSE, ESCAPE) or any(
            self._pause_area.collidepoint(drag.start) for drag in controls.began
        ):
            self.interrupt()
            return
        self._share_out_fingers(controls)
        if self._countdown:
            self._countdown -= 1
            return
        self.slowest = min(self.slowest, self.app.settings.speed)
        self.play(controls)
        if self._ending and self.app.scene is self and math.isfinite(self._ending[0]):
            left, then = self._ending[0] - STEP, self._ending[1]
            self._ending = left if left > STEP / 2 else math.inf, then
            if left <= STEP / 2:
                then()

    def appearance(self) -> object:
        return self.look()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self.paint(screen, self._steady(blend))
        if self.app.scene is self:
            self._cover.lay(screen, self._covering())

    def animate(self, screen: pygame.Surface, blend: float) -> Sequence[pygame.Rect]:
        self._cover.lift(screen)
        areas = self.repaint(screen, self._steady(blend))
        return [*areas, *self._cover.lay(screen, self._covering())]

    def _steady(self, blend: float) -> float:
        return 1.0 if self.held or self._countdown else blend

    def _covering(self) -> list[Blit]:
        blits = [centred(pause_button(), self._pause_area.center)]
        if self.app.controls.device == "touch":
            for control in self.touch_controls:
                blits += control.sprites()
        if self._countdown:
            safe, beat = self.app.viewport.safe, math.ceil(self._countdown / BEAT_STEPS)
            blits.append(centred(countdown(beat), (safe.centerx, safe.top + safe.height * 0.3)))
        return blits

    def _share_out_fingers(self, controls: Controls) -> None:
        fingers = controls.fingers
        began = [drag for drag in controls.began if drag.id != MOUSE]
        for control in self.touch_controls:
            own = [drag for drag in fingers if control.covers(drag.start)]
            fingers = [drag for drag in fingers if drag not in own]
            ids = {drag.id for drag in own}
            control.step(own, [drag for drag in began if drag.id in ids])
