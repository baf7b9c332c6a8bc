"""The player's settings, read from and written to the saves."""

from games.shell.commands import Command
from games.shell.draw.text import printable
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
        return tidy_name(self._saves.get(f"settings.name.{seat}", "")) or f"Player {seat + 1}"

    @property
    def names(self) -> tuple[str, str]:
        return self.name(0), self.name(1)

    def has_name(self, seat: int) -> bool:
        return bool(self._saves.get(f"settings.name.{seat}", ""))

    def set_name(self, seat: int, name: str) -> None:
        self._saves.put(f"settings.name.{seat}", tidy_name(name))

    def record(self, key: str) -> tuple[float, str]:
        """The record at the game speed that is set, or else at full speed, and words for which."""
        if best := self._saves.get(record_key(key, self.speed), 0.0):
            return best, at_speed(self.speed)
        return self._saves.get(key, 0.0), " at full speed" * (self.speed != SPEEDS[-1])

    def key(self, command: Command) -> int:
        if not command.name:
            return command.key
        return self._saves.get(f"keys.{command.name}", command.key)

    def bind(self, command: Command, key: int) -> None:
        self._saves.put(f"keys.{command.name}", key)


def record_key(key: str, speed: int) -> str:
    """Where a record is saved that was set at this game speed: apart from those at full speed."""
    return key if speed == SPEEDS[-1] else f"{key}@{speed}"


def at_speed(speed: int) -> str:
    """Words to follow a record: nothing at full speed."""
    return "" if speed == SPEEDS[-1] else f" at {speed}% speed"


def tidy_name(name: str) -> str:
    return " ".join(filter(None, map(printable, name.split())))[:LONGEST_NAME].strip()
