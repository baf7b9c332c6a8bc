"""Finds the loop that never awaits, the commonest cause of a frozen, black page.

A page draws and takes input only between awaits. So a loop is reported when it has no await and
waits for the player, or never ends. A loop that counts its way to an end is left alone.
"""

import ast
import enum
from collections import defaultdict
from collections.abc import Iterator

from web.checks.program import Call, Function, Place, Program
from web.checks.values import dotted_name
from web.problems import Problem

ADVICE = "Put `await asyncio.sleep(0)` in it, inside an `async def` run by `asyncio.run(main())`."


class Does(enum.Flag):
    NOTHING = 0
    POLLS = enum.auto()  # reads the player's input
    SHOWS = enum.auto()  # ends a frame
    WAITS = enum.auto()  # lets time pass


DEEDS = {
    "pygame.event.get": Does.POLLS,
    "pygame.event.wait": Does.POLLS,
    "pygame.event.pump": Does.WAITS,
    "pygame.display.flip": Does.SHOWS,
    "pygame.display.update": Does.SHOWS,
    "pygame.time.wait": Does.WAITS,
    "pygame.time.delay": Does.WAITS,
    "time.sleep": Does.WAITS,
    "asyncio.sleep": Does.WAITS,  # in a loop with no await, the await was forgotten
}
CHANGES_BETWEEN_FRAMES = ("get_busy", "get_pressed")
CLOCKS = ("get_ticks", "time", "monotonic", "perf_counter")
SHRINKS = ("pop", "popleft", "remove", "heappop")
ENDLESS = ("itertools.count", "itertools.cycle")
EXITS = ("exit", "quit", "_exit")


def frozen_loops(program: Program) -> Iterator[Problem]:
    graph = _CallGraph(program)
    pausing = {
        loop for module in program.modules.values() for at in module.pauses for loop in at.loops
    }
    inside: dict[ast.AST, list[Call]] = defaultdict(list)
    for call in program.calls():
        for loop in call.place.loops:
            inside[loop].append(call)
    for module in program.modules.values():
        for loop, place in module.loops:
            if not graph.may_run(place) or not _is_open_ended(loop, place):
                continue
            if loop in pausing:
                yield from _skipped_awaits(loop, place, inside[loop], graph)
            elif _freezes(loop, inside[loop], graph):
                text = f"this loop never awaits, so it would freeze the page. {ADVICE}"
                yield Problem(place.source.file, loop.lineno, text, fatal=graph.must_run(place))


class _CallGraph:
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
        found = _direct_deeds(calls)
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
                deeds[function.name] |= _direct_deeds(calls)
                for call in calls:
                    callers[self._callee(call)].add(function.name)
        queue = [name for name in deeds if deeds[name]]
        for name in queue:
            for caller in callers[name]:
                if deeds[name] not in deeds[caller]:
                    deeds[caller] |= deeds[name]
                    queue.append(caller)
        return deeds


def _direct_deeds(calls: list[Call]) -> Does:
    found = Does.NOTHING
    for call in calls:
        if call.name in DEEDS:
            found |= DEEDS[call.name]
        elif call.name.lower().endswith("clock.tick"):
            found |= Does.WAITS
    return found


def _freezes(loop: ast.While | ast.For, calls: list[Call], graph: _CallGraph) -> bool:
    test = set(ast.walk(loop.test)) if isinstance(loop, ast.While) else set()
    for call in calls:
        if call.node in test and (
            call.name.endswith(CHANGES_BETWEEN_FRAMES) or call.name == "pygame.event.wait"
        ):
            return True
    body = [call for call in calls if call.node not in test]  # `while event.get():` only drains
    direct, deeds = _direct_deeds(body), graph.deeds(body)
    if _has_no_way_out(loop):
        can_raise = any(isinstance(node, ast.Call | ast.Subscript) for node in ast.walk(loop))
        return bool(deeds) or not can_raise
    # Names can mislead, so what is seen only through other functions must be a whole frame.
    is_frame = Does.SHOWS in deeds and deeds != Does.SHOWS
    return Does.POLLS in direct or is_frame


def _is_open_ended(loop: ast.While | ast.For, place: Place) -> bool:
    """False for a loop that nears its end on every turn."""
    if isinstance(loop, ast.For):
        source = loop.iter.func if isinstance(loop.iter, ast.Call) else loop.iter
        if dotted_name(place.source, source) not in ENDLESS:
            return False
    stepped = {name for statement in loop.body for name in _stepped_by(statement)}
    tests = [loop.test] if isinstance(loop, ast.While) else []
    tests += [step.test for step in loop.body if isinstance(step, ast.If) and _leaves(step.body)]
    if _leaves(loop.body):
        return False
    return not any(
        ast.unparse(node) in stepped or _reads_clock(node)
        for test in tests
        for node in ast.walk(test)
        if isinstance(node, ast.Name | ast.Attribute | ast.Call)
    )


def _stepped_by(statement: ast.stmt) -> Iterator[str]:
    match statement:
        case ast.AugAssign():
            yield ast.unparse(statement.target)
        case ast.Assign(targets=[target]) if _steps(target, statement.value):
            yield ast.unparse(target)
    if isinstance(statement, ast.Assign | ast.Expr):
        for node in ast.walk(statement.value):
            match node:
                case ast.Call(func=ast.Attribute(value=owner, attr=name)) if name in SHRINKS:
                    yield from map(ast.unparse, [owner, *node.args])


def _steps(target: ast.expr, value: ast.expr) -> bool:
    """True of `left = max(0, left - 1)` and of `now = time.time()`."""
    return any(
        _reads_clock(node)
        or (isinstance(node, ast.BinOp) and ast.unparse(node.left) == ast.unparse(target))
        for node in ast.walk(value)
    )


def _reads_clock(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in CLOCKS


def _leaves(block: list[ast.stmt]) -> bool:
    return isinstance(block[-1], ast.Break | ast.Return | ast.Raise)


def _has_no_way_out(loop: ast.While | ast.For) -> bool:
    if isinstance(loop, ast.While) and ast.unparse(loop.test) not in ("True", "1"):
        return False
    return not any(
        isinstance(node, ast.Break | ast.Return | ast.Raise)
        or (isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in EXITS)
        for node in ast.walk(loop)
    )


def _skipped_awaits(
    loop: ast.While | ast.For, place: Place, calls: list[Call], graph: _CallGraph
) -> Iterator[Problem]:
    """`if paused: continue` above a frame loop's await freezes the page once it is true."""
    if not isinstance(place.function, ast.AsyncFunctionDef) or Does.POLLS not in graph.deeds(calls):
        return
    for statement in loop.body:
        nodes = list(ast.walk(statement))
        if any(isinstance(node, ast.Await | ast.AsyncFor | ast.AsyncWith) for node in nodes):
            return
        match statement:
            case ast.If(body=[*_, ast.Continue() as skip]) if not any(
                isinstance(node, ast.Assign | ast.AugAssign | ast.NamedExpr) for node in nodes
            ):
                text = (
                    "this `continue` skips the loop's await, so the page freezes while its "
                    "condition holds. Put `await asyncio.sleep(0)` before it."
                )
                yield Problem(place.source.file, skip.lineno, text)
