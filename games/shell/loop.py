"""The one frame loop: events in, fixed steps, one picture out, and spare time for jobs."""

import asyncio
from collections.abc import Sequence
from importlib import import_module
from time import perf_counter

import pygame

from games.host import PlatformHost
from games.host.base import Host
from games.shell.app import App
from games.shell.draw.art import SCREEN_SIZE
from games.shell.input.commands import FULLSCREEN, MUTE, SWAP_PADS
from games.shell.screens.router import open_link
from games.shell.steps import STEP

TITLE = "Canvas Arcade"
LONGEST_FRAME = 0.1
"""Seconds. Time beyond this is dropped, so that play never jumps after a stall."""
JOB_SHARE = 0.45
"""Jobs run until this part of a frame's time is used."""
ARRIVAL_SHARE = 0.75
"""The same for a scene that the player is waiting for."""
AWAY = pygame.WINDOWFOCUSLOST, pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED
GESTURES = pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERUP, pygame.JOYBUTTONDOWN


async def run(packages: Sequence[str]) -> None:
    """Play the games in these packages until the window closes."""
    loop = Loop(PlatformHost(SCREEN_SIZE, TITLE), packages)
    before = perf_counter()
    while loop.app.running:
        now = perf_counter()
        loop.frame(now - before)
        before = now
        await asyncio.sleep(0)
    pygame.quit()


class Loop:
    def __init__(self, host: Host, packages: Sequence[str]) -> None:
        self.app = app = App(host, [import_module(name).GAME for name in packages], open_link)
        self._started = False
        self._backlog = 0.0
        self._pads: set[int] = set()
        app.go(host.link())
        app.arrive(float("inf"))
        if app.notices.waiting:
            app.say(app.notices.waiting[0])

    def frame(self, seconds: float) -> None:
        """One display frame, `seconds` after the last."""
        app, began = self.app, perf_counter()
        seconds = min(seconds, LONGEST_FRAME)
        budget = min(seconds, STEP)
        self.update(seconds)
        app.arrive(began + ARRIVAL_SHARE * budget)
        screen = app.host.screen
        app.scene.draw(screen, self._backlog / STEP)
        app.wipe.draw(screen, seconds)
        app.notices.draw(screen, seconds)
        if self._started and not app.arriving:
            app.jobs.run_until(began + JOB_SHARE * budget)
        app.host.present()
        self._started = True

    def update(self, seconds: float) -> None:
        """Take in what the player did, and run the steps that are due."""
        self._listen()
        self._advance(seconds)
        self.app.audio.update(seconds)

    def _listen(self) -> None:
        app = self.app
        for event in app.host.events():
            app.controls.feed(event)
            if event.type == pygame.QUIT:
                app.running = False
            elif event.type in AWAY:
                app.audio.asleep = True
                app.controls.release_all()
                self._interrupt()
            elif event.type == pygame.WINDOWFOCUSGAINED:
                app.audio.asleep = False
                app.saves.refresh()
            elif event.type in GESTURES:
                app.audio.asleep = False
                app.audio.wake()
        self._listen_to_pads()
        if (link := app.host.link()) != app.link:
            app.go(link)

    def _listen_to_pads(self) -> None:
        app, pads = self.app, self.app.host.pads()
        app.controls.feed_pads(pads)
        if self._pads - pads.keys():
            app.notify("Gamepad disconnected")
            self._interrupt()
        elif pads.keys() - self._pads:
            app.notify("Gamepad connected. Its Back button swaps seats.")
        self._pads = set(pads)

    def _interrupt(self) -> None:
        self.app.arrive(float("inf"))
        self.app.scene.interrupt()

    def _advance(self, seconds: float) -> None:
        """Presses wait in the controls while time is frozen or a scene prepares."""
        app = self.app
        held = min(seconds, app.frozen)
        app.frozen -= held
        if app.arriving:
            return
        self._backlog += (seconds - held) * app.scene.pace
        while self._backlog >= STEP:
            self._backlog -= STEP
            if not (app.arriving or app.frozen):
                self._step()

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
