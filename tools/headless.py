"""The arcade without a window, played through the same events that SDL would send."""

import os
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pkgutil import iter_modules

import pygame

import games
from games.host.base import PadState, StorageError
from games.shell.draw.art import HEIGHT, SCREEN_SIZE, WIDTH
from games.shell.draw.pen import Point
from games.shell.loop import Loop
from games.shell.steps import STEP
from games.shell.ui.form import Form

GAMES = [
    f"games.{module.name}"
    for module in iter_modules(games.__path__)
    if module.ispkg and module.name not in ("host", "shell")
]
FOR_EVER = float("inf")


def open_display(*, sound: bool = False) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ["SDL_AUDIODRIVER"] = "dummy" if sound else "none"
    pygame.display.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((1, 1))


@dataclass
class MemoryField:
    text: str
    open: bool = True

    def close(self) -> None:
        self.open = False


@dataclass
class MemoryHost:
    """A host whose storage, clipboard, address and devices are plain attributes."""

    address_bar: str = ""
    storage: dict[str, str] = field(default_factory=dict)
    readable: bool = True
    writable: bool = True
    framed: bool = False
    calm: bool = False
    fullscreen: bool = False
    can_quit: bool = False
    clipboard: str | None = ""
    """None refuses copying."""
    typing: MemoryField | None = None
    said: list[str] = field(default_factory=list)
    queue: list[pygame.Event] = field(default_factory=list)
    gamepads: dict[int, PadState] = field(default_factory=dict)
    screen: pygame.Surface = field(default_factory=lambda: pygame.Surface(SCREEN_SIZE))

    def events(self) -> list[pygame.Event]:
        events, self.queue = self.queue, []
        return events

    def pads(self) -> dict[int, PadState]:
        return self.gamepads

    def present(self) -> None:
        """There is nothing to show it on."""

    def read(self, name: str) -> str | None:
        if not self.readable:
            raise StorageError("refused")
        return self.storage.get(name)

    def write(self, name: str, text: str) -> None:
        if not self.writable:
            raise StorageError("full")
        self.storage[name] = text

    def link(self) -> str:
        return self.address_bar

    def set_link(self, link: str) -> None:
        self.address_bar = link

    def address(self, link: str) -> str | None:
        return None if self.framed else f"https://example.org/arcade/#{link}"

    def say(self, sentence: str) -> None:
        self.said.append(sentence)

    def prefers_calm(self) -> bool:
        return self.calm

    def prefers_touch(self) -> bool:
        return False

    def is_fullscreen(self) -> bool:
        return self.fullscreen

    def toggle_fullscreen(self) -> bool:
        self.fullscreen = not self.fullscreen
        return True

    def copy(self, text: str) -> bool:
        if self.clipboard is not None:
            self.clipboard = text
        return self.clipboard is not None

    def open_field(self, area: pygame.Rect, label: str, text: str, limit: int) -> MemoryField:
        self.typing = MemoryField(text)
        return self.typing


class Player:
    """Plays frame by frame. Jobs and scene changes finish within a frame, so runs repeat exactly.

    Keys are named as in pygame's `KSCAN_` constants: "W", "UP", "RETURN".
    """

    def __init__(
        self,
        link: str = "",
        *,
        seed: int = 1,
        storage: dict[str, str] | None = None,
        host: MemoryHost | None = None,
        games: Sequence[str] = GAMES,
    ) -> None:
        self.host = host or MemoryHost(link, {} if storage is None else storage)
        self.loop = Loop(self.host, games)
        self.app = self.loop.app
        self.app.random = random.Random(seed)
        self.wait()

    @property
    def status(self) -> str:
        return self.host.said[-1]

    def wait(self, frames: int = 1, *, hz: float = 1 / STEP) -> None:
        """Nothing is drawn until `look`."""
        for _ in range(frames):
            self.loop.update(1 / hz)
            self.app.arrive(FOR_EVER)
            self.app.jobs.run_until(FOR_EVER)

    def until(self, done: Callable[[], object], *, frames: int = 36_000) -> None:
        for _ in range(frames):
            if done():
                return
            self.wait()
        raise AssertionError(f"Still waiting after {frames} frames. Status: {self.status}")

    def look(self) -> pygame.Surface:
        """The scene as it stands, without notices or the wipe."""
        self.app.scene.draw(self.host.screen, 0.0)
        return self.host.screen

    def send(self, kind: int, **details: object) -> None:
        self.host.queue.append(pygame.Event(kind, details))

    def key_down(self, *names: str) -> None:
        for name in names:
            self.send(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{name}"), key=0, mod=0)

    def key_up(self, *names: str) -> None:
        for name in names:
            self.send(pygame.KEYUP, scancode=getattr(pygame, f"KSCAN_{name}"), key=0, mod=0)

    def press(self, *names: str) -> None:
        for name in names:
            self.key_down(name)
            self.key_up(name)
            self.wait(2)

    def point(self, at: Point) -> None:
        self.send(pygame.MOUSEMOTION, pos=at)

    def click(self, at: Point) -> None:
        self.send(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)
        self.send(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT)
        self.wait(2)

    def finger(self, kind: int, at: Point, finger: int = 0) -> None:
        """`kind` is FINGERDOWN, FINGERMOTION or FINGERUP."""
        self.send(kind, x=at[0] / WIDTH, y=at[1] / HEIGHT, finger_id=finger)

    def tap(self, at: Point) -> None:
        self.finger(pygame.FINGERDOWN, at)
        self.finger(pygame.FINGERUP, at)
        self.wait(2)

    def pad(self, *buttons: str, lean: Point = (0, 0), number: int = 0) -> None:
        """Plug in a gamepad, or set what is held on it."""
        self.host.gamepads[number] = PadState(*lean, frozenset(buttons))

    def pad_press(self, *buttons: str, number: int = 0) -> None:
        for button in buttons:
            for held in ((button,), ()):
                self.pad(*held, number=number)
                self.wait(2)

    def find(self, label: str) -> Point:
        """The centre of the widget whose label starts so, in the scene's `form`."""
        form: Form = vars(self.app.scene)["form"]
        for widget in form.widgets:
            if widget.label.startswith(label):
                return widget.area.center
        raise AssertionError(f"No {label!r} among {[widget.label for widget in form.widgets]}")

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.click(self.find(label))
