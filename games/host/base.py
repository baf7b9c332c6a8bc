"""What the shell asks of the place it runs in."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import pygame

PAD_BUTTONS = ("a", "b", "x", "y", "lb", "rb", "back", "start", "up", "down", "left", "right")
"""Named by their place on an Xbox pad: `a` is the bottom face button."""
NO_GLYPH = "\ufff0"
"""An unassigned character, which every font draws as its "missing" box."""
BACK = pygame.event.custom_type()
"""The event of the browser's Back button."""
FILE = pygame.event.custom_type()
"""The event of a file that the player has picked or dropped. It has the file's `text`."""
LONGEST_FILE = 4_000_000
"""Bytes that are read of it."""

Insets = tuple[float, float, float, float]
"""Left, top, right, bottom."""


class Window(NamedTuple):
    """The space there is to fill, in CSS pixels or the desktop's points."""

    width: int
    height: int
    ratio: float = 1.0
    """The display's own pixels in one of those."""
    insets: Insets = (0, 0, 0, 0)
    """What notches and the home bar cover."""


class PadState(NamedTuple):
    """A gamepad's left stick, -1 to 1 on each axis, and the buttons that are down."""

    x: float
    y: float
    buttons: frozenset[str]


class StorageError(Exception):
    """Storage is refused or full."""


class Storage(Protocol):
    def read(self, name: str) -> str | None:
        """The stored text, or None if there is none. Raises StorageError."""

    def write(self, name: str, text: str) -> None:
        """Store all of the text or none of it. Raises StorageError."""


class Field(Protocol):
    """One line of text that the player is typing."""

    text: str

    def place(self, area: pygame.Rect) -> None: ...

    def close(self) -> None: ...


class Host(Storage, Protocol):
    screen: pygame.Surface
    can_quit: bool
    can_fullscreen: bool

    def window(self) -> Window: ...

    def resize(self, size: tuple[int, int]) -> None:
        """Replace `screen` by one of this many pixels, stretched over the window."""

    def events(self) -> list[pygame.Event]:
        """What happened since the last frame, with positions in the screen's own pixels."""

    def pads(self) -> dict[int, PadState]:
        """Every connected gamepad, by an id that lasts while it stays plugged in."""

    def on_gesture(self, answer: Callable[[], None]) -> None:
        """Call this inside each key press, click and tap, if the system allows copying, sharing
        and opening the keyboard only there."""

    def present(self, areas: Sequence[pygame.Rect] | None = None) -> None:
        """Show these parts of the screen, which may reach past its edge, or all of it."""

    def rest(self) -> None:
        """End the frame, whether or not anything was shown."""

    def link(self) -> str:
        """What follows `#` in the address, as the player typed it."""

    def set_link(self, link: str) -> None: ...

    def set_depth(self, depth: int) -> None:
        """Turn this many presses of the browser's Back button into `BACK` events."""

    def address(self, link: str) -> str | None:
        """A web address that opens the link for someone else, if there is one."""

    def say(self, sentence: str) -> None:
        """Tell a screen reader the latest thing that matters."""

    def prefers_calm(self) -> bool:
        """Whether the system asks for reduced motion."""

    def prefers_touch(self) -> bool:
        """Whether the main pointing device is a finger."""

    def is_fullscreen(self) -> bool: ...

    def toggle_fullscreen(self) -> bool:
        """False if it is not allowed here and now."""

    def copy(self, text: str) -> bool:
        """Put text on the clipboard. False if that is not allowed."""

    def share(self, text: str) -> bool:
        """Offer text on a phone's share sheet. False where there is none."""

    def open_field(self, label: str, text: str, limit: int) -> Field:
        """Start taking typed and pasted text, with all of `text` selected."""

    def keep_storage(self) -> None:
        """Ask the browser not to erase what is stored."""

    def export(self, name: str, text: str) -> str:
        """Hand the player a file, and say where it went. Raises StorageError."""

    def pick_file(self) -> str:
        """Ask for a file, and say how to give it. Its text comes in a `FILE` event."""


def has_glyphs(font: pygame.Font, string: str) -> bool:
    metrics = font.metrics(string)
    return None not in metrics and font.metrics(NO_GLYPH)[0] not in metrics
