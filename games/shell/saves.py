"""Settings, records and progress: one JSON document, written whenever a value changes.

The format is `{"version": 1, "values": {KEY: VALUE}}`. Keys that this release does not know
are kept.
"""

import json
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from games.host.base import Storage, StorageError

VERSION = 1
NAME = "save"
BESIDE_NEWER = f"save-v{VERSION}"
"""Where this release saves while a newer one's save holds the usual place."""
LONGEST = 2_000_000
"""Characters. A longer save counts as damaged."""

UNAVAILABLE = "Progress can't be saved here, but you can play on."
DAMAGED = "Your save was damaged. It is kept aside, and a new one is started."
NEWER = "Your save is from a newer version. It is kept as it is, and a separate one is used."

Value = TypeVar("Value")
Change = Callable[[Any], Any]


class Saves:
    """Every change is applied to what is in storage at that moment, so that two tabs add up."""

    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self._storage = storage
        self._notify = notify
        self._told: set[str] = set()
        self._name = NAME
        self.revision = 0
        """Goes up whenever a value may have changed."""
        self._values: dict[str, Any] = {}
        self._unsaved: dict[str, list[Change]] = {}
        self.refresh()

    def get(self, key: str, default: Value) -> Value:
        """The saved value if it has the default's type. What a list or dict holds is unchecked."""
        return _like(default, self._values.get(key))

    def put(self, key: str, value: object) -> None:
        self.put_all({key: value})

    def put_all(self, values: dict[str, Any]) -> None:
        """In one write."""
        for key in values:
            self._unsaved.pop(key, None)
        self._change({key: partial(_replace_with, value) for key, value in values.items()})

    def everything(self) -> dict[str, Any]:
        self.refresh()
        return dict(self._values)

    def update(self, key: str, default: Value, change: Callable[[Value], Value]) -> Value:
        """Save `change(value)`, which returns a new value and may be called again later."""
        self._change({key: lambda saved: change(_like(default, saved))})
        return self.get(key, default)

    def record(self, key: str, score: float, *, lowest: bool = False) -> bool:
        """Keep the best score. True if this one is it."""
        self.refresh()
        better = min if lowest else max
        before = self._values.get(key)

        def best(saved: Any) -> Any:
            return better(saved, score) if type(saved) in (int, float) else score

        self._change({key: best})
        return bool(self._values[key] != before)

    def refresh(self) -> bool:
        """Take in what other tabs have saved. False if storage is out of reach."""
        try:
            values = self._load()
        except StorageError:
            self._tell(UNAVAILABLE)
            return False
        for key, changes in self._unsaved.items():
            for change in changes:
                values[key] = change(values.get(key))
        self.revision += values != self._values
        self._values = values
        return True

    def _change(self, changes: dict[str, Change]) -> None:
        readable = self.refresh()
        for key, change in changes.items():
            self._values[key] = change(self._values.get(key))
            self._unsaved.setdefault(key, []).append(change)
        self.revision += 1
        if readable:
            try:
                self._storage.write(self._name, to_document(self._values))
            except StorageError:
                self._tell(UNAVAILABLE)
            else:
                self._unsaved.clear()

    def _load(self) -> dict[str, Any]:
        text = self._storage.read(self._name)
        if text is None:
            return {}
        version, values = parse(text)
        if version == VERSION and isinstance(values, dict):
            return values
        if version > VERSION and self._name == NAME:
            self._name = BESIDE_NEWER
            self._tell(NEWER)
            return self._load()
        # The copy comes first: if it fails, the original is never written over.
        self._storage.write(f"{NAME}-damaged-{zlib.crc32(ascii(text).encode()):08x}", text)
        self._storage.write(self._name, to_document({}))
        self._tell(DAMAGED)
        return {}

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notify(notice)


def to_document(values: dict[str, Any]) -> str:
    return json.dumps({"version": VERSION, "values": values}, separators=(",", ":"))


def parse(text: str) -> tuple[int, object]:
    """The version and values, or version 0 for anything unreadable."""
    try:
        document = json.loads(text[:LONGEST], parse_float=_finite, parse_constant=_finite)
        return _like(0, document["version"]), document.get("values")
    except (ValueError, TypeError, KeyError, RecursionError):
        return 0, None


def _replace_with(value: object, saved: object) -> object:
    return value


def _finite(number: str) -> float:
    value = float(number)
    if value - value != 0:
        raise ValueError(number)
    return value


def _like(default: Value, saved: Any) -> Value:
    fits = type(saved) is type(default) or (type(saved), type(default)) == (int, float)
    value: Value = saved if fits else default
    return value
