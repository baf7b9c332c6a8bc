"""The player's settings, read from and written to the saves."""

from collections.abc import Iterable

from games.shell.draw.text import printable
from games.shell.input.commands import Command
from games.shell.saves import Saves

VOLUME_STEPS = 10
SPEEDS = 50, 75, 100
"""Percent."""
LONGEST_NAME = 12
DEFAULT_VOLUMES = {"music": 6, "effects": 8}


class Settings:
    def __init__(self, saves: Saves, *, prefers_calm: bool) -> None:
        self._saves = saves
        self._prefers_calm = prefers_calm

    def volume(self, kind: str) -> int:
        """Of "music" or "effects", from 0 to VOLUME_STEPS."""
        saved = self._saves.get(f"settings.{kind}", DEFAULT_VOLUMES[kind])
        return min(max(saved, 0), VOLUME_STEPS)

    def set_volume(self, kind: str, volume: int) -> None:
        self._saves.put(f"settings.{kind}", volume)

    @property
    def muted(self) -> bool:
        return self._saves.get("settings.muted", False)

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._saves.put("settings.muted", muted)

    @property
    def speed(self) -> int:
        saved = self._saves.get("settings.speed", SPEEDS[-1])
        return saved if saved in SPEEDS else SPEEDS[-1]

    @speed.setter
    def speed(self, percent: int) -> None:
        self._saves.put("settings.speed", percent)

    @property
    def calm(self) -> bool:
        """Reduced motion."""
        return self._saves.get("settings.calm", self._prefers_calm)

    @calm.setter
    def calm(self, calm: bool) -> None:
        self._saves.put("settings.calm", calm)

    def name(self, seat: int) -> str:
        return _tidy(self._saves.get(f"settings.name.{seat}", "")) or f"Player {seat + 1}"

    def set_name(self, seat: int, name: str) -> None:
        self._saves.put(f"settings.name.{seat}", _tidy(name))

    def key(self, command: Command) -> int:
        if not command.name:
            return command.key
        return self._saves.get(f"keys.{command.name}", command.key)

    def bind(self, command: Command, key: int, rivals: Iterable[Command] = ()) -> None:
        """A rival that had the key gets the command's old one."""
        freed = self.key(command)
        for rival in rivals:
            if self.key(rival) == key:
                self._saves.put(f"keys.{rival.name}", freed)
        self._saves.put(f"keys.{command.name}", key)


def _tidy(name: str) -> str:
    return printable(" ".join(name.split()))[:LONGEST_NAME].strip()
