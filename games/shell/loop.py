"""The one frame loop: events in, fixed steps, one picture out, and spare time for jobs."""

import asyncio
import gc
from collections.abc import Sequence
from itertools import count
from math import inf
from time import perf_counter

import pygame

from games.host import PlatformHost
from games.host.base import BACK, FILE, Host
from games.shell.app import App
from games.shell.commands import FULLSCREEN, MUTE, SWAP_PADS
from games.shell.display import Load
from games.shell.draw.cache import ART
from games.shell.painter import Painter
from games.shell.screens.router import open_link
from games.shell.steps import STEP

TITLE = "Canvas Arcade"
WINDOW_SIZE = 1280, 720
"""On a desktop, at first."""
LONGEST_FRAME = 0.1
"""Seconds. Time beyond this is dropped, so that play never jumps after a stall."""
JOB_SHARE = 0.45
"""Jobs run until this part of a frame's time is used."""
OVERTIME_SHARE = 0.06
"""Of all the time, what jobs get on a device that has none to spare."""
BAKING_SECONDS = 0.001
"""Of a frame, for art that is missing, before the rest waits for the next if it can."""
ARRIVAL_SECONDS = 0.013
"""Of a frame, for a scene that the player is waiting for. Nothing but the blind moves then."""
PATIENCE = 1.5
"""Times as long that a frame may take where nobody is racing the clock."""
LOOK_EVERY = 6
"""Frames between looks at the window's size on a slow device, since a page is slow to tell it."""
AWAY = pygame.WINDOWFOCUSLOST, pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED
GESTURES = pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERUP, pygame.JOYBUTTONDOWN


async def run(packages: Sequence[str]) -> None:
    """Play the games in these packages until the window closes."""
    gc.freeze()  # What has been imported stays, so no collection need look through it.
    host = PlatformHost(WINDOW_SIZE, TITLE)
    loop = Loop(host, packages)
    host.on_gesture(loop.answer)
    before = perf_counter()
    while loop.app.running:
        now = perf_counter()
        loop.timed_frame(now - before)
        before = now
        await asyncio.sleep(0)
    loop.app.drop_scenes()
    pygame.quit()


class Loop:
    def __init__(self, host: Host, packages: Sequence[str]) -> None:
        self.app = app = App(host, packages, open_link)
        self._painter = Painter(app)
        self._started = False
        self._overtime_at = 0.0
        self._frames = count()
        self._backlog = 0.0
        self._pads: set[int] = set()
        app.follow_window()
        app.go(host.link())
        self.settle(inf)

    @property
    def blend(self) -> float:
        """How far time has moved on from the last step, 0 to 1."""
        return self._backlog / STEP

    def timed_frame(self, seconds: float) -> None:
        """A frame whose cost counts towards how many pixels the scene gets."""
        ART.allowance = BAKING_SECONDS
        if load := self.frame(seconds):
            self.app.display.time_frame(load)

    def frame(self, seconds: float) -> Load | None:
        """One display frame, `seconds` after the last. Returns what it took to step, draw and show
        the scene, unless that says nothing of the scene's usual cost."""
        app, began = self.app, perf_counter()
        seconds, ART.baking = min(seconds, LONGEST_FRAME), 0
        self.update(seconds)
        stepping = perf_counter() - began - ART.baking
        steady = not (app.busy or app.blind.drop) and len(app.scenes) == 1
        self.settle(began + ARRIVAL_SECONDS)
        drew = self._painter.paint(seconds, self.blend)
        drawing = perf_counter() - began - ART.baking - stepping
        if self._started and not app.busy:
            self._work(began + JOB_SHARE * min(seconds, STEP))
        app.host.rest()
        self._started = True
        if not (drew and steady):
            return None
        stepping /= max(1, seconds / STEP)  # A late frame takes more steps than a timely one would.
        time = STEP if app.scene.real_time else PATIENCE * STEP
        # Working out what to draw takes each of the games about as long as its step.
        return Load((stepping + drawing) / time, (stepping + min(stepping, drawing)) / time)

    def update(self, seconds: float) -> None:
        """Take in what the player did, and run the steps that are due."""
        app = self.app
        app.controls.echoes.advance(seconds)
        if not app.display.strained or next(self._frames) % LOOK_EVERY == 0:
            app.follow_window()
        self._listen()
        if not app.busy:
            self._backlog += app.scene.elapse(seconds)
        while self._backlog >= STEP:
            self._backlog -= STEP
            if not (app.busy or app.scene.held):
                self._step()
        app.audio.update(seconds)

    def settle(self, deadline: float) -> None:
        """Bring on the next scene, if there is time, and say what there is to say."""
        app = self.app
        if app.busy:
            self._painter.forget()
            app.arrive(deadline)
        if not app.busy:
            app.status.flush()

    def answer(self) -> None:
        """Inside a gesture: take the next step now, so that what it chooses is allowed to copy,
        share or open the keyboard."""
        app = self.app
        if app.running and not (app.busy or app.scene.real_time):
            self._listen()
            if app.controls.has_news and not (app.busy or app.scene.held):
                self._step()

    def _work(self, deadline: float) -> None:
        jobs, began = self.app.jobs, perf_counter()
        if began < deadline or jobs.has_urgent:
            jobs.run_until(deadline)
        elif began >= self._overtime_at:
            jobs.run_until(deadline)
            self._overtime_at = began + (perf_counter() - began) / OVERTIME_SHARE

    def _listen(self) -> None:
        app = self.app
        for event in app.host.events():
            app.controls.feed(event)
            if event.type == pygame.QUIT:
                app.running = False
            elif event.type in AWAY:
                app.audio.asleep = True
                app.controls.release_all()
                app.interrupt()
            elif event.type == pygame.WINDOWFOCUSGAINED:
                app.audio.asleep = False
                app.saves.refresh()
            elif event.type in GESTURES:
                app.audio.asleep = False
                app.audio.wake()
            elif event.type == BACK:
                self._go_back()
            elif event.type == FILE:
                from games.shell.transfer import open_file

                open_file(app, event.text)
        self._listen_to_pads()
        if (link := app.host.link()) != app.link:
            app.go(link)

    def _go_back(self) -> None:
        if self.app.busy:
            self.app.interrupt()
        else:
            self.app.scene.back()

    def _listen_to_pads(self) -> None:
        app, pads = self.app, self.app.host.pads()
        app.controls.feed_pads(pads)
        if self._pads - pads.keys():
            app.notify("Gamepad disconnected")
            app.interrupt()
        elif pads.keys() - self._pads:
            app.notify("Gamepad connected. Its Back button swaps seats.")
        self._pads = set(pads)

    def _step(self) -> None:
        app, controls = self.app, self.app.controls
        controls.step()
        if controls.presses and not app.scene.takes_all_keys:
            if controls.pressed(MUTE):
                app.toggle_mute()
            if controls.pressed(FULLSCREEN):
                app.toggle_fullscreen()
            if controls.pressed(SWAP_PADS):
                controls.swap_pads()
                app.notify("Gamepads swapped seats")
        app.scene.step(controls)
