"""What scenes share: the services, and the stack of scenes of which the top one runs."""

import gc
import random
from collections.abc import Callable, Sequence

from games.host.base import Host
from games.shell.game import Game
from games.shell.input.controls import Controls
from games.shell.jobs import Job, Jobs
from games.shell.saves import Saves
from games.shell.scene import Scene
from games.shell.settings import Settings
from games.shell.sound.audio import Audio
from games.shell.ui.overlay import Notices, Wipe


class App:
    def __init__(
        self, host: Host, games: Sequence[Game], open_link: Callable[["App", str], None]
    ) -> None:
        self.host = host
        self.games = games
        self.running = True
        self.random = random.Random()
        """Where seeds come from. Tests replace it."""
        self.notices = Notices()
        self.wipe = Wipe()
        self.jobs = Jobs()
        self.saves = Saves(host, self.notify)
        self.settings = Settings(self.saves, prefers_calm=host.prefers_calm())
        self.controls = Controls(self.settings, "touch" if host.prefers_touch() else "keys")
        self.audio = Audio(self.settings, self.jobs)
        self.scenes: list[Scene] = []
        self.arriving: tuple[Scene, Job] | None = None
        """The next scene, while it prepares."""
        self.frozen = 0.0
        """Seconds for which time stands still."""
        self.link = ""
        self._open_link = open_link

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def seed(self) -> int:
        return self.random.getrandbits(32)

    def say(self, sentence: str) -> None:
        """Set the status line that screen readers announce."""
        self.host.say(sentence)

    def notify(self, sentence: str) -> None:
        """Show a short notice over any scene, and say it."""
        self.notices.add(sentence)
        self.say(sentence)

    def go(self, link: str) -> None:
        """Open a link's start card, or for "" the menu."""
        self._open_link(self, link)

    def set_link(self, link: str) -> None:
        """Put a link in the address bar, without opening it."""
        self.host.set_link(link)
        self.link = self.host.link()

    def show(self, scene: Scene) -> None:
        """Replace every scene with this one, as soon as it has prepared."""
        self.arriving = scene, Job(scene.prepare())

    def arrive(self, deadline: float) -> None:
        """Let the next scene prepare until the deadline, and show it if it is done."""
        if self.arriving is None:
            return
        scene, preparing = self.arriving
        preparing.run_until(deadline)
        if preparing.done:
            self.arriving = None
            if self.scenes and not self.settings.calm:
                self.wipe.start(self.host.screen)
            self._drop_scenes()
            self.push(scene)

    def push(self, scene: Scene) -> None:
        """Put a dialog on top at once. The scenes below it stand still."""
        self.scenes.append(scene)
        self._enter()

    def pop(self) -> None:
        self.scenes.pop().leave()
        self._enter()

    def toggle_mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.notify("Sound off" if self.settings.muted else "Sound on")

    def toggle_fullscreen(self) -> None:
        if not self.host.toggle_fullscreen():
            self.notify("Fullscreen is not allowed here, or needs a key, click or tap.")

    def _drop_scenes(self) -> None:
        """Scenes hold large surfaces in reference cycles. Collecting them here, where a slow frame
        cannot be seen, also puts off the collector's next full run in the middle of play."""
        if self.scenes:
            while self.scenes:
                self.scenes.pop().leave()
            gc.collect()

    def _enter(self) -> None:
        self.frozen = 0.0
        self.controls.start_scene()
        self.scene.enter()
