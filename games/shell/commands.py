"""What a key or a gamepad button can mean. Keys are scancodes: places, not letters."""

from typing import NamedTuple

import pygame


class Command(NamedTuple):
    name: str
    """Under which a rebinding is saved. Empty for the fixed menu keys."""
    label: str
    key: int
    button: str = ""
    """One of `PAD_BUTTONS`."""


class KeySet(NamedTuple):
    """One player's half of the keyboard."""

    up: Command
    left: Command
    down: Command
    right: Command
    action: Command

    @property
    def moves(self) -> tuple[Command, ...]:
        return self.up, self.left, self.down, self.right


def _key_set(prefix: str, *keys: int) -> KeySet:
    buttons = "up", "left", "down", "right", "a"
    return KeySet._make(
        Command(prefix and f"{prefix}.{field}", field.title(), key, button)
        for field, key, button in zip(KeySet._fields, keys, buttons, strict=True)
    )


_ARROWS = pygame.KSCAN_UP, pygame.KSCAN_LEFT, pygame.KSCAN_DOWN, pygame.KSCAN_RIGHT
WASD = _key_set(
    "one", pygame.KSCAN_W, pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D, pygame.KSCAN_SPACE
)
ARROWS = _key_set("two", *_ARROWS, pygame.KSCAN_RETURN)
KEY_SETS = WASD, ARROWS
"""By seat."""

PAUSE = Command("pause", "Pause", pygame.KSCAN_P, "start")
MUTE = Command("mute", "Mute", pygame.KSCAN_M)
FULLSCREEN = Command("fullscreen", "Fullscreen", pygame.KSCAN_F)
EVERYWHERE = PAUSE, MUTE, FULLSCREEN

# Fixed, so that no rebinding can lock a player out of the menus.
MENU = _key_set("", *_ARROWS, pygame.KSCAN_RETURN)
CONFIRM = (
    MENU.action,
    Command("", "Choose", pygame.KSCAN_SPACE),
    Command("", "Choose", pygame.KSCAN_KP_ENTER),
)
ESCAPE = Command("", "Back", pygame.KSCAN_ESCAPE)
BACK = ESCAPE._replace(button="b")
SWAP_PADS = Command("", "Swap gamepads", 0, "back")
