"""One file's imports, calls and paths, less the branches that a browser rules out."""

import enum
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from canvas_arcade.analysis.outline import Outline, Term, within
from canvas_arcade.analysis.values import UNKNOWN, Source, Values


class Doubt(enum.Flag):
    """What may keep a line from running, or from failing, when its module is imported."""

    NONE = 0
    MAYBE = enum.auto()
    FUNCTION = enum.auto()
    GUARDED = enum.auto()  # a try statement would catch its ImportError


class Import(NamedTuple):
    module: str  # with its leading dots
    names: tuple[str, ...]  # what `from` takes out of it
    line: int
    doubt: Doubt


class Call(NamedTuple):
    name: str  # dotted, with imports undone
    argument: Term
    line: int
    doubt: Doubt


class Module:
    def __init__(self, file: str, outline: Outline, values: Values | None = None) -> None:
        """Without `values`, only this file's own names are followed."""
        self.file = file
        self.outline = outline
        self.source = Source(file, outline)
        self._values = values or Values(lambda source, name: None)
        self._doubts: dict[int, Doubt | None] = {0: Doubt.NONE}

    @cached_property
    def imports(self) -> list[Import]:
        return [
            Import(module, names, line, doubt)
            for module, names, line, place in self.outline["imports"]
            if (doubt := self._doubt(place)) is not None
        ]

    @cached_property
    def calls(self) -> list[Call]:
        return [
            Call(self.source.spell_out(name), argument, line, doubt)
            for name, argument, line, place in self.outline["calls"]
            if (doubt := self._doubt(place)) is not None
        ]

    @cached_property
    def paths(self) -> list[tuple[str, int]]:
        """Each text that may name a file, with a `*` for what is left open, and its line."""
        return [
            (path, line)
            for term, line, place in self.outline["paths"]
            if isinstance(path := self._values.of(self.source, term, with_gaps=True), str)
            and self._doubt(place) is not None
        ]

    def _doubt(self, place: int) -> Doubt | None:
        """None for a place that a browser never reaches."""
        places, chain = self.outline["places"], []
        while place not in self._doubts:
            chain.append(place)
            place = places[place][0]
        doubt = self._doubts[place]
        for place in reversed(chain):
            if doubt is not None:
                doubt = self._within(doubt, *places[place][1:])
            self._doubts[place] = doubt
        return doubt

    def _within(self, around: Doubt, kind: str, test: Term) -> Doubt | None:
        if kind == "function":  # called from outside whatever try statement defines it
            return Doubt.FUNCTION
        if kind != "if":
            return around | Doubt[kind.upper()]
        truth = self._values.of(self.source, test)
        return around | Doubt.MAYBE if truth is UNKNOWN else around if truth else None


def dotted_names(found: Import) -> Iterator[str]:
    yield found.module
    yield from (within(found.module, name) for name in found.names if name != "*")


def lineage(name: str, mark: str = ".") -> list[str]:
    """For "a.b": "a" and "a.b". For ".a": "." and ".a". Paths are parted by another `mark`."""
    rest = name.lstrip(mark)
    start = name.removesuffix(rest)
    names = accumulate(rest.split(mark), lambda around, part: around + mark + part)
    return [start + each for each in ([""] if start else []) + list(names)]
