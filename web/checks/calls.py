"""Which of an app's functions run, and what they do to a frame."""

import ast
import enum
from collections import defaultdict

from web.checks.program import Call, Function, Place, Program


class Does(enum.Flag):
    NOTHING = 0
    POLLS = enum.auto()  # reads the player's input
    SHOWS = enum.auto()  # ends a frame
    WAITS = enum.auto()  # lets time pass


DEEDS = {
    "pygame.event.get": Does.POLLS,
    "pygame.event.wait": Does.POLLS,
    "pygame.event.pump": Does.POLLS,
    "pygame.display.flip": Does.SHOWS,
    "pygame.display.update": Does.SHOWS,
    "pygame.time.wait": Does.WAITS,
    "pygame.time.delay": Does.WAITS,
    "time.sleep": Does.WAITS,
    "asyncio.sleep": Does.WAITS,  # in a loop with no await, the await was forgotten
}


class CallGraph:
    """Who calls whom, judged by the last part of each name."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._named: dict[str, list[Function]] = defaultdict(list)
        self._calls: dict[Function | None, list[Call]] = defaultdict(list)
        self._mentions: dict[Function | None, set[str]] = defaultdict(set)
        for module in program.modules.values():
            for function in module.functions:
                self._named[function.name].append(function)
            for call in module.calls:
                self._calls[call.place.function].append(call)
            for name, place in module.mentions:
                self._mentions[place.function].add(name)
        self._possible = self._find_possible()
        self._certain = self._find_certain()
        self._deeds = self._find_deeds()

    def may_run(self, place: Place) -> bool:
        return place.function is None or place.function.name in self._possible

    def must_run(self, place: Place) -> bool:
        return self._program.runs_at_start(place) or (
            place.function in self._certain and not place.conditional
        )

    def deeds(self, calls: list[Call]) -> Does:
        """All that these calls may do, through any depth of the app's functions."""
        found = direct_deeds(calls)
        for call in calls:
            found |= self._deeds[self._callee(call)]
        return found

    def _callee(self, call: Call) -> str:
        if call.name.startswith(("pygame.", "asyncio.")):
            return ""
        if isinstance(call.node.func, ast.Attribute):
            return call.node.func.attr
        return call.name.rpartition(".")[2]

    def _find_possible(self) -> set[str]:
        queue = [*self._mentions[None], *(name for name in self._named if name.startswith("__"))]
        found = set(queue)
        for name in queue:
            for function in self._named.get(name, ()):
                queue += self._mentions[function] - found
                found |= self._mentions[function]
        return found

    def _find_certain(self) -> set[Function]:
        queue = [call for call in self._calls[None] if self._program.runs_at_start(call.place)]
        found: set[Function] = set()
        for call in queue:
            match self._named.get(self._callee(call)):
                case [function] if function not in found:
                    found.add(function)
                    queue += [call for call in self._calls[function] if not call.place.conditional]
        return found

    def _find_deeds(self) -> dict[str, Does]:
        deeds: dict[str, Does] = defaultdict(lambda: Does.NOTHING)
        callers: dict[str, set[str]] = defaultdict(set)
        for function, calls in self._calls.items():
            if function:
                deeds[function.name] |= direct_deeds(calls)
                for call in calls:
                    callers[self._callee(call)].add(function.name)
        queue = [name for name in deeds if deeds[name]]
        for name in queue:
            for caller in callers[name]:
                if deeds[name] not in deeds[caller]:
                    deeds[caller] |= deeds[name]
                    queue.append(caller)
        return deeds


def direct_deeds(calls: list[Call]) -> Does:
    found = Does.NOTHING
    for call in calls:
        if call.name in DEEDS:
            found |= DEEDS[call.name]
        elif call.name.lower().endswith("clock.tick"):
            found |= Does.WAITS
    return found
