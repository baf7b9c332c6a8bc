"""One cache for all art, with one budget in bytes. What was drawn longest ago goes first."""

from collections.abc import Callable, Generator, Hashable
from functools import wraps
from math import inf
from time import perf_counter
from typing import Any, ParamSpec, TypeVar

import pygame

BUDGET, DENSE_BUDGET = 32 * 2**20, 9 * 2**20
"""Bytes. A dense phone gets less: its screen alone takes 12 MB, three times over."""
OVERHEAD = 256
"""Bytes that any entry counts for."""

Arguments = ParamSpec("Arguments")
Art = TypeVar("Art")


class Cache:
    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.bytes = 0
        self.frame = 0
        self.entries: dict[Hashable, list[Any]] = {}
        """The art, the frame that last used it, and its bytes."""
        self.baking = 0.0
        """Seconds that this frame has spent on art that was missing."""
        self.allowance = inf

    @property
    def hurried(self) -> bool:
        """This frame has baked enough. What can keep its last picture for one more should."""
        return self.baking > self.allowance

    def keep(self, key: Hashable, art: Art) -> Art:
        if key not in self.entries:
            size = OVERHEAD + weigh(art)
            self.entries[key] = [art, self.frame, size]
            self.bytes += size
        return art

    def end_frame(self) -> None:
        """Get back within the budget. What this frame drew stays, or each frame would bake it."""
        if self.bytes > self.budget:
            for key, (_, used, size) in sorted(self.entries.items(), key=lambda item: item[1][1]):
                if used == self.frame or self.bytes <= self.budget * 7 // 8:
                    break
                del self.entries[key]
                self.bytes -= size
        self.frame += 1

    def clear(self) -> None:
        self.entries.clear()
        self.bytes = 0


ART = Cache(BUDGET)


def cached(bake: Callable[Arguments, Art]) -> Callable[Arguments, Art]:
    """Like `functools.cache`, within the budget. What it returns must not be drawn on."""
    entries = ART.entries

    @wraps(bake)
    def fetch(*values: Arguments.args, **named: Arguments.kwargs) -> Art:
        key = (bake, values, *named.items()) if named else (bake, values)
        entry = entries.get(key)
        if entry is None:
            began = perf_counter() - ART.baking
            baked = ART.keep(key, bake(*values, **named))
            ART.baking = perf_counter() - began
            return baked
        entry[1] = ART.frame
        art: Art = entry[0]
        return art

    return fetch


def cached_work(
    bake: Callable[Arguments, Generator[None, None, Art]],
) -> Callable[Arguments, Generator[None, None, Art]]:
    """The same for art that a generator bakes in slices: `art = yield from bake(...)`."""

    @wraps(bake)
    def fetch(*values: Arguments.args, **named: Arguments.kwargs) -> Generator[None, None, Art]:
        key = bake, values, *named.items()
        entry = ART.entries.get(key)
        if entry is None:
            return ART.keep(key, (yield from bake(*values, **named)))
        entry[1] = ART.frame
        art: Art = entry[0]
        return art

    return fetch


def weigh(art: object) -> int:
    """The bytes of the surfaces in it, through tuples, lists, dictionaries and attributes."""
    total, seen, parts = 0, set(), [art]
    while parts:
        part = parts.pop()
        if id(part) in seen:
            continue
        seen.add(id(part))
        if isinstance(part, pygame.Surface):
            total += part.height * part.get_pitch()
        elif isinstance(part, tuple | list):
            parts += part
        elif isinstance(part, dict):
            parts += part.values()
        elif not callable(part):
            parts += getattr(part, "__dict__", {}).values()
    return total
