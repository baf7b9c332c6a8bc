"""The arcade without a window, played through the same events that SDL would send."""

import os
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import iter_modules
from typing import Any

import pygame

import games
from games.host.base import BACK, PadState, StorageError, Window
from games.shell import saves
from games.shell.draw.cache import ART
from games.shell.draw.pen import Point
from games.shell.game import all_games
from games.shell.input.controls import POINTER, Press
from games.shell.loop import Loop
from games.shell.steps import STEP
from games.shell.ui.form import Form

GAMES = [
    f"games.{module.name}"
    for module in iter_modules(games.__path__)
    if module.ispkg and module.name not in ("host", "shell")
]
FOR_EVER = float("inf")
LAPTOP = Window(1280, 720)
UPRIGHT = Window(390, 844, 2, (0, 47, 0, 34))
SIDEWAYS = Window(844, 390, 2, (47, 0, 47, 21))
"""A phone, with its notch and home bar."""
WINDOWS = {
    "laptop": LAPTOP,
    "upright": UPRIGHT,
    "sideways": SIDEWAYS,
    "small upright": Window(360, 560),
    "small sideways": Window(640, 320),
    "tablet": Window(768, 1024),
    "ultrawide": Window(1680, 720),
}
"""Shapes that every screen must suit."""


def open_display(*, sound: bool = False) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ["SDL_AUDIODRIVER"] = "dummy" if sound else "none"
    pygame.display.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((1, 1))


def saved(values: Mapping[str, object]) -> dict[str, str]:
    """Storage that holds these values."""
    return {saves.NAME: saves.to_document(dict(values))}


@dataclass
class MemoryField:
    text: str
    open: bool = True

    def place(self, area: pygame.Rect) -> None:
        """The shell draws it."""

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
    can_fullscreen: bool = True
    touch: bool = False
    shape: Window = LAPTOP
    depth: int = 0
    sheet: list[str] | None = None
    """What was offered on the share sheet, if there is one."""
    files: dict[str, str] = field(default_factory=dict)
    lasting: bool = False
    shown: list[pygame.Rect] = field(default_factory=list)
    """The areas that were last presented."""
    clipboard: str | None = ""
    """None refuses copying."""
    typing: MemoryField | None = None
    said: list[str] = field(default_factory=list)
    queue: list[pygame.Event] = field(default_factory=list)
    gamepads: dict[int, PadState] = field(default_factory=dict)
    screen: pygame.Surface = field(default_factory=lambda: pygame.Surface((1, 1)))

    def window(self) -> Window:
        return self.shape

    def resize(self, size: tuple[int, int]) -> None:
        self.screen = pygame.Surface(size)

    def on_gesture(self, answer: Callable[[], None]) -> None:
        """Nothing here waits for one."""

    def events(self) -> list[pygame.Event]:
        events, self.queue = self.queue, []
        return events

    def pads(self) -> dict[int, PadState]:
        return self.gamepads

    def present(self, areas: Sequence[pygame.Rect] | None = None) -> None:
        self.shown = list(areas or [self.screen.get_rect()])

    def rest(self) -> None:
        """There is no display to wait for."""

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

    def set_depth(self, depth: int) -> None:
        self.depth = depth

    def address(self, link: str) -> str | None:
        return None if self.framed else f"https://example.org/arcade/#{link}"

    def say(self, sentence: str) -> None:
        self.said.append(sentence)

    def prefers_calm(self) -> bool:
        return self.calm

    def prefers_touch(self) -> bool:
        return self.touch

    def is_fullscreen(self) -> bool:
        return self.fullscreen

    def toggle_fullscreen(self) -> bool:
        self.fullscreen = not self.fullscreen
        return True

    def copy(self, text: str) -> bool:
        if self.clipboard is not None:
            self.clipboard = text
        return self.clipboard is not None

    def share(self, text: str) -> bool:
        if self.sheet is not None:
            self.sheet.append(text)
        return self.sheet is not None

    def open_field(self, label: str, text: str, limit: int) -> MemoryField:
        self.typing = MemoryField(text)
        return self.typing

    def keep_storage(self) -> None:
        self.lasting = True

    def export(self, name: str, text: str) -> str:
        self.files[name] = text
        return f"Saved as {name}"

    def pick_file(self) -> str:
        return "Choose the file."


class Player:
    """Plays frame by frame. Jobs and scene changes finish within a frame, so runs repeat exactly.

    Keys are named as in pygame's `KSCAN_` constants: "W", "UP", "RETURN". Places are in pixels.
    `press`, `click`, `tap` and `pad_press` first wait, as a person does, until a new screen has
    been seen; `key_down`, `finger` and `send` do not.
    """

    def __init__(
        self,
        link: str = "",
        *,
        seed: int = 1,
        storage: dict[str, str] | None = None,
        host: MemoryHost | None = None,
        games: Sequence[str] = GAMES,
        window: Window = LAPTOP,
        touch: bool = False,
    ) -> None:
        """With `touch` it is a phone, which has no mouse."""
        storage = {} if storage is None else storage
        self.host = host or MemoryHost(link, storage, shape=window, touch=touch)
        self.loop = Loop(self.host, games)
        self.app = self.loop.app
        self.app.random = random.Random(seed)
        self.games = all_games(self.app)
        self.wait()

    @property
    def status(self) -> str:
        return self.host.said[-1]

    @property
    def values(self) -> Any:
        """As they are in storage."""
        return saves.parse(self.host.storage[saves.NAME])[1]

    @property
    def labels(self) -> list[str]:
        """Of the widgets on the screen."""
        form: Form | None = vars(self.app.scene).get("form")
        return [widget.label for widget in form.widgets] if form else []

    def wait(self, frames: int = 1, *, hz: float = 1 / STEP) -> None:
        """Nothing is drawn until `look`."""
        for _ in range(frames):
            self.loop.update(1 / hz)
            self.loop.settle(FOR_EVER)
            self.app.blind.drop = 0
            self.app.jobs.run_until(FOR_EVER)
            self.app.status.flush()

    def until(self, done: Callable[[], object], *, frames: int = 36_000) -> None:
        for _ in range(frames):
            if done():
                return
            self.wait()
        raise AssertionError(f"Still waiting after {frames} frames. Status: {self.status}")

    def look(self) -> pygame.Surface:
        """The scene as it stands, without notices or the blind."""
        self.app.display.fit()
        self.app.scene.draw(self.host.screen, 0.0)
        ART.end_frame()
        return self.host.screen

    def turn(self, window: Window) -> None:
        """Turn the phone, or resize the window."""
        self.host.shape = window
        self.wait()

    def back(self) -> None:
        """The browser's Back button."""
        self.send(BACK)
        self.wait(2)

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
            self._see(Press(getattr(pygame, f"KSCAN_{name}")))
            self.key_down(name)
            self.key_up(name)
            self.wait(2)

    def point(self, at: Point) -> None:
        self.send(pygame.MOUSEMOTION, pos=at)

    def click(self, at: Point) -> None:
        self._see(POINTER)
        self.send(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)
        self.send(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT)
        self.wait(2)

    def finger(self, kind: int, at: Point, finger: int = 0) -> None:
        """`kind` is FINGERDOWN, FINGERMOTION or FINGERUP."""
        width, height = self.host.screen.size
        self.send(kind, x=at[0] / width, y=at[1] / height, finger_id=finger)

    def tap(self, at: Point) -> None:
        self._see(POINTER)
        self.finger(pygame.FINGERDOWN, at)
        self.finger(pygame.FINGERUP, at)
        self.wait(2)

    def pad(self, *buttons: str, lean: Point = (0, 0), number: int = 0) -> None:
        """Plug in a gamepad, or set what is held on it."""
        self.host.gamepads[number] = PadState(*lean, frozenset(buttons))

    def pad_press(self, *buttons: str, number: int = 0) -> None:
        for button in buttons:
            self._see(Press(button=button, seat=number))
            for held in ((button,), ()):
                self.pad(*held, number=number)
                self.wait(2)

    def find(self, label: str) -> Point:
        """The centre of the widget whose label starts so, in the scene's `form`."""
        form: Form = vars(self.app.scene)["form"]
        for widget in sorted(form.widgets, key=lambda widget: widget.label != label):
            if widget.label.startswith(label):
                return widget.area.center
        raise AssertionError(f"No {label!r} among {self.labels}")

    def choose(self, *labels: str) -> None:
        for label in labels:
            self._see(POINTER)
            (self.tap if self.host.touch else self.click)(self.find(label))

    def challenge(self) -> str:
        """On a results card: the link that its Challenge or Answer button copies."""
        self.choose("Answer" if "Answer" in self.labels else "Challenge")
        if self.host.typing and self.host.typing.open:
            self.choose("OK")
        return (self.host.clipboard or "").rpartition("#")[2]

    def _see(self, press: Press | str) -> None:
        repeatable = isinstance(press, Press) and not press.chooses
        self.until(lambda: not self.app.controls.echoes.would_echo(press, repeatable=repeatable))
