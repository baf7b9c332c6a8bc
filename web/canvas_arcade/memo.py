"""Keeps what a slow function gave, for the next build too."""

import inspect
import marshal
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from canvas_arcade.hashing import digest_of
from canvas_arcade.places import cache_folder

IN_MEMORY = 128  # results of each function
SLOT_DIGITS = 3  # A result takes the file of any other whose key starts alike, which bounds them.
PLAIN_MARSHAL = 2  # the last version that writes equal values alike

Function = TypeVar("Function", bound=Callable[..., object])


def recall(file: Path) -> Any:
    """None if it is missing. zlib's checksum shows up a damaged or half-written file."""
    with suppress(OSError, zlib.error, ValueError):
        return marshal.loads(zlib.decompress(file.read_bytes()))
    return None


def keep(file: Path, value: Any) -> None:
    with suppress(OSError):  # a cache that cannot be written is no reason to stop
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(zlib.compress(marshal.dumps(value), 1))


def kept(version: str) -> Callable[[Function], Function]:
    """For a function of plain values that depends only on its own file and on this version."""

    def decorate(function: Function) -> Function:
        maker = digest_of(Path(inspect.getfile(function))), function.__name__, version

        def call(*values: Any) -> object:
            key = digest_of(marshal.dumps((maker, values), PLAIN_MARSHAL)).hex()
            file = cache_folder() / "results" / key[:SLOT_DIGITS]
            if key not in (found := recall(file) or {}):
                keep(file, found := {key: function(*values)})
            return found[key]

        return cast(Function, lru_cache(IN_MEMORY)(call))

    return decorate
