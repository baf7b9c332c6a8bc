"""Remembers the files and folders that a build has read, to tell when it is out of date."""

from pathlib import Path

from canvas_arcade.hashing import File


class Watch:
    """Polling works on network and container mounts too. A folder changes with its list."""

    def __init__(self) -> None:
        self._stamps: dict[Path, object] = {}

    def add(self, *paths: Path) -> None:
        """Call this before reading, so that a save during the build is not missed."""
        for path in paths:
            if path not in self._stamps:
                self._stamps[path] = _stamp(path)

    def has_changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self._stamps.items())


def _stamp(path: Path) -> object:
    try:
        return File.at(path)
    except OSError:
        return None
