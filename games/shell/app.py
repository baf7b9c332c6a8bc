"""What scenes share: the services, and the stack of scenes of which the top one runs."""

import gc
import random
from collections.abc import Callable, Iterator, Sequence
from math import inf

from games.host.base import Host
from games.shell.commands import ESCAPE, PAUSE
from games.shell.display import Display
from games.shell.draw.cache import ART
from games.shell.draw.viewport import Viewport
from games.shell.input.controls import Controls
from games.shell.jobs import Job, Jobs
from games.shell.layer import Layer
from games.shell.overlay import Blind, Notices
from games.shell.saves import Saves
from games.shell.settings import Settings
from games.shell.sound.audio import Audio
from games.shell.status import Status


class App:
    def __init__(
        self, host: Host, packages: Sequence[str], open_link: Callable[["App", str], None]
    ) -> None:
        self.host = host
        self.packages = packages
        """One for each game."""
        self.running = True
        self.random = random.Random()
        """Where seeds come from. Tests replace it."""
        self.display = Display(host)
        self.status = Status(host.say)
        self.notices = Notices()
        self.blind = Blind()
        self.jobs = Jobs()
        self.saves = Saves(host, self.notify)
        self.settings = Settings(self.saves, prefers_calm=host.prefers_calm())
        self.controls = Controls(self.settings, "touch" if host.prefers_touch() else "keys")
        self.audio = Audio(self.settings, self.jobs)
        self.scenes: list[Layer] = []
        self.link = ""
        self._open_link = open_link
        self._next: Layer | None = None
        self._loading: Job | None = None
        self._fitting: Job | None = None
        self._interrupted = False

    @property
    def scene(self) -> Layer:
        return self.scenes[-1]

    @property
    def viewport(self) -> Viewport:
        return self.display.viewport

    @property
    def busy(self) -> bool:
        """Scenes are loading or being laid out, and can be neither stepped nor drawn."""
        return bool(self._next or self._loading or self._fitting)

    def seed(self) -> int:
        return self.random.getrandbits(32)

    def say(self, sentence: str) -> None:
        """Set the status line that screen readers announce."""
        self.status.set(sentence)

    def notify(self, sentence: str) -> None:
        """Show a short notice over any scene, and say it."""
        self.notices.add(sentence)
        self.status.add_notice(sentence)

    def go(self, link: str) -> None:
        """Open a link's start card, or for "" the menu."""
        self._open_link(self, link)

    def set_link(self, link: str) -> None:
        """Put a link in the address bar, without opening it."""
        self.host.set_link(link)
        self.link = self.host.link()

    def show(self, scene: Layer) -> None:
        """Replace every scene with this one, as soon as it has loaded and prepared."""
        self._next = scene
        if self.scenes:
            self.blind.lower(calm=self.settings.calm)

    def push(self, scene: Layer) -> None:
        """Put a dialog on top at once. The scenes below it stand still."""
        self.scenes.append(scene)
        Job(scene.fit(self.viewport)).run_until(inf)
        self._enter()

    def pop(self) -> None:
        self.scenes.pop().leave()
        self._enter()

    def interrupt(self) -> None:
        if self.busy:
            self._interrupted = True
        else:
            self.scene.interrupt()

    def follow_window(self) -> None:
        if self.display.fit():
            ART.clear()
            self.controls.resize(self.viewport.size)
            self._fitting = Job(self._fit())

    def arrive(self, deadline: float) -> None:
        """Load and lay out until the deadline, and show the scene if that is done."""
        if self._next:
            if self.scenes and type(self.scenes[0]) is not type(self._next):
                ART.clear()  # leaves room, in one piece, for the baking that follows
            self.drop_scenes()
            self.scenes, self._next = [self._next], None
            self.display.start(type(self.scene))
            self.follow_window()
            self._loading, self._fitting = Job(self.scene.load()), Job(self._fit())
        for job in filter(None, (self._loading, self._fitting)):
            job.run_until(deadline)
            if not job.done:
                return
        if self._next or not self.busy or (self.blind.falling and deadline != inf):
            return
        is_new, self._loading, self._fitting = self._loading is not None, None, None
        self.blind.lift()
        if is_new:
            self._interrupted |= self.controls.is_waiting(ESCAPE, PAUSE)
            self._enter()
        if self._interrupted:
            self._interrupted = False
            self.interrupt()

    def toggle_mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.notify("Sound off" if self.settings.muted else "Sound on")

    def toggle_fullscreen(self) -> None:
        if not self.host.toggle_fullscreen():
            self.notify("Fullscreen is not allowed here, or needs a key, click or tap.")

    def drop_scenes(self) -> None:
        """Scenes hold large surfaces in reference cycles. Collecting them here, where a slow frame
        cannot be seen, also puts off the collector's next full run in the middle of play."""
        if self._loading:  # it never entered, and has nothing to leave
            self.scenes.clear()
        self._loading = self._fitting = None
        if self.scenes:
            while self.scenes:
                self.scenes.pop().leave()
            gc.collect()

    def _fit(self) -> Iterator[object]:
        for scene in self.scenes:
            preparing = scene.fit(self.viewport)
            if not self._loading:
                gc.collect()  # the pictures of its last size, before those of this one are made
            yield from preparing

    def _enter(self) -> None:
        self.controls.start_scene(wary=self.scene.wary)
        self.host.set_depth(sum(scene.depth for scene in self.scenes))
        self.scene.enter()
