"""Which of an app's functions run, and what they do to a frame."""

import ast
import enum
from collections import defaultdict

from canvas_arcade.checks.module import Call, Function, Place
from canvas_arcade.checks.program import Program
from canvas_arcade.checks.values import dotted_name

BUILT_IN_METHODS = {name for kind in (dict, list, set, str) for name in dir(kind)}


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
    """Who calls whom, as far as names alone can tell."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._named: dict[str, list[Function]] = defaultdict(list)
        self._calls: dict[Function | None, list[Call]] = defaultdict(list)
        self._mentions: dict[Function | None, set[str]] = defaultdict(set)
        self._methods: dict[tuple[str | None, str], list[Function]] = defaultdict(list)
        self._classes: dict[Function, str] = {}
        for module in program.modules.values():
            self._classes |= module.classes
            for function in module.functions:
                self._named[function.name].append(function)
                self._methods[module.classes.get(function, ""), function.name].append(function)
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

    def _callee(self, call: Call) -> Function | None:
        """The one function of the app that a call can mean; None where there is any doubt."""
        if call.name.startswith(("pygame.", "asyncio.")):
            return None
        match call.node.func:
            case ast.Attribute(value=receiver, attr=name):
                owner = self._class_of(receiver, call.place) or None
            case _:
                name, owner = call.name.rpartition(".")[2], ""
        if methods := self._methods.get((name, "__init__")) or self._methods.get((owner, name)):
            found = methods
        elif name in BUILT_IN_METHODS and isinstance(call.node.func, ast.Attribute):
            found = []
        else:
            found = self._named.get(name, [])
        return found[0] if len(found) == 1 else None

    def _class_of(self, receiver: ast.expr, place: Place) -> str:
        """The class of `self`, of `Game()`, or of a name that is only ever given `Game()`."""
        name = dotted_name(place.source, receiver)
        if name == "self" and place.function:
            return self._classes.get(place.function, "")
        match place.source.values.get(name, [receiver]):
            case [ast.Call(func=maker)]:
                return dotted_name(place.source, maker).rpartition(".")[2]
        return ""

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
            if (function := self._callee(call)) and function not in found:
                found.add(function)
                queue += [call for call in self._calls[function] if not call.place.conditional]
        return found

    def _find_deeds(self) -> dict[Function | None, Does]:
        deeds: dict[Function | None, Does] = defaultdict(lambda: Does.NOTHING)
        callers: dict[Function | None, set[Function]] = defaultdict(set)
        for function, calls in self._calls.items():
            if function:
                deeds[function] = direct_deeds(calls)
                for call in calls:
                    callers[self._callee(call)].add(function)
        queue = [function for function in deeds if deeds[function]]
        for function in queue:
            for caller in callers[function]:
                if deeds[function] not in deeds[caller]:
                    deeds[caller] |= deeds[function]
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
