"""What the shell asks of the place it runs in."""

from typing import NamedTuple, Protocol

import pygame

PAD_BUTTONS = ("a", "b", "x", "y", "lb", "rb", "back", "start", "up", "down", "left", "right")
"""Named by their place on an Xbox pad: `a` is the bottom face button."""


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

    def close(self) -> None: ...


class Host(Storage, Protocol):
    screen: pygame.Surface
    can_quit: bool

    def events(self) -> list[pygame.Event]:
        """What happened since the last frame, with positions in the screen's own pixels."""

    def pads(self) -> dict[int, PadState]:
        """Every connected gamepad, by an id that lasts while it stays plugged in."""

    def present(self) -> None:
        """Show the screen."""

    def link(self) -> str:
        """What follows `#` in the address, as the player typed it."""

    def set_link(self, link: str) -> None: ...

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

    def open_field(self, area: pygame.Rect, label: str, text: str, limit: int) -> Field:
        """Start taking typed and pasted text, with all of `text` selected."""
