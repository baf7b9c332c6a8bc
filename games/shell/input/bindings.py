"""Rebinding, such that commands that are in use at the same time never share a key."""

from collections.abc import Sequence

import pygame

from games.shell.commands import ARROWS, CONFIRM, ESCAPE, EVERYWHERE, MENU, WASD, Command
from games.shell.settings import Settings

KEY_NAMES = {
    **dict(enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890", pygame.KSCAN_A)),
    **dict(enumerate(("Enter", "Esc", "Bksp", "Tab", "Space", *"-=[]\\#;'`,./"), 40)),
    **dict(enumerate(("Ins", "Home", "PgUp", "Del", "End", "PgDn"), pygame.KSCAN_INSERT)),
    **dict(enumerate(("Right", "Left", "Down", "Up"), pygame.KSCAN_RIGHT)),
    **dict(enumerate((f"Num {key}" for key in (*"/*-+", "Enter", *"1234567890.")), 84)),
    pygame.KSCAN_NONUSBACKSLASH: "<",
    pygame.KSCAN_LSHIFT: "L Shift",
    pygame.KSCAN_RSHIFT: "R Shift",
}
"""By USB scancode, as on a US keyboard."""
BINDABLE = [key for key in KEY_NAMES if key not in (ESCAPE.key, pygame.KSCAN_TAB)]
MENU_KEYS = {command.key for command in (*MENU, *CONFIRM)}


def in_use(listed: Sequence[Command]) -> list[Command]:
    """All that a game reads. The players' keys count too, unless its own start out on them."""
    players = *WASD, *ARROWS
    taken = {command.key for command in listed if command not in players}
    shared = players if taken.isdisjoint(command.key for command in players) else ()
    return list(dict.fromkeys((*EVERYWHERE, *shared, *listed)))


class Bindings:
    def __init__(self, settings: Settings, games: Sequence[Sequence[Command]]) -> None:
        """`games` holds the commands that each game lists."""
        self._settings = settings
        self._groups = [in_use(group) for group in ((), *games)]
        self._commands = list(dict.fromkeys(each for group in self._groups for each in group))

    def refusal(self, command: Command, key: int) -> str:
        """Keys that work everywhere are never swapped onto, or off, the menus' own."""
        if command in EVERYWHERE:
            return "The menus need that key." if key in MENU_KEYS else ""
        holders = (other for other in EVERYWHERE if self._settings.key(other) == key)
        return next((f"That key is for {each.label}. Change that first." for each in holders), "")

    def bind(self, command: Command, key: int) -> list[Command]:
        """Returns the commands that had to move: to the freed key, unless that is taken too."""
        freed = self._settings.key(command)
        self._settings.bind(command, key)
        moved = [rival for rival in self._rivals(command) if self._settings.key(rival) == key]
        for rival in moved:
            self._move(rival, freed)
        return moved

    def untangle(self) -> list[Command]:
        """Move the commands that a save leaves without a key of their own, and return them.
        Those that still have their first key give way to the player's choices."""
        key, moved = self._settings.key, []
        for command in sorted(self._commands, key=lambda command: key(command) != command.key):
            holders = [rival for rival in self._rivals(command) if key(rival) == key(command)]
            if holders or key(command) not in BINDABLE:
                self._move(command, *(holder.key for holder in holders))
                moved.append(command)
        return moved

    def reset(self) -> None:
        for command in self._commands:
            self._settings.bind(command, command.key)

    def _rivals(self, command: Command) -> list[Command]:
        near = {rival for group in self._groups if command in group for rival in group}
        return [rival for rival in self._commands if rival in near and rival != command]

    def _move(self, command: Command, *wishes: int) -> None:
        taken = {self._settings.key(rival) for rival in self._rivals(command)}
        keys = (key for key in (*wishes, command.key, *BINDABLE) if key in BINDABLE)
        free = (key for key in keys if key not in taken and not self.refusal(command, key))
        self._settings.bind(command, next(free))
