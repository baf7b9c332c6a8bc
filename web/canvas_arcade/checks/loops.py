"""Finds the loop that never awaits, the commonest cause of a frozen, black page.

A page draws and takes input only between awaits. So a loop is reported when it has no await and
waits for the player, or never ends. A loop that counts its way to an end is left alone, unless it
is an animation, which nobody would see.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator

from canvas_arcade.checks.calls import CallGraph, Does, direct_deeds
from canvas_arcade.checks.module import Call, Place
from canvas_arcade.checks.program import Program
from canvas_arcade.checks.values import dotted_name
from canvas_arcade.problems import Problem

ADVICE = "Put `await asyncio.sleep(0)` in it, inside an `async def` run by `asyncio.run(main())`."
TAKES_EVENTS = ("pygame.event.get", "pygame.event.wait")  # long jobs pump them too, and do end
CHANGES_BETWEEN_FRAMES = ("get_busy", "get_pressed")
CLOCKS = ("get_ticks", "time", "monotonic", "perf_counter")
SHRINKS = ("pop", "popleft", "remove", "heappop")
ENDLESS = ("itertools.count", "itertools.cycle")
EXITS = ("exit", "quit", "_exit")


def frozen_loops(program: Program) -> Iterator[Problem]:
    graph = CallGraph(program)
    pausing = {
        loop for module in program.modules.values() for at in module.pauses for loop in at.loops
    }
    inside: dict[ast.AST, list[Call]] = defaultdict(list)
    for call in program.calls():
        for loop in call.place.loops:
            inside[loop].append(call)
    for module in program.modules.values():
        for loop, place in module.loops:
            if not graph.may_run(place):
                continue
            if loop in pausing:
                yield from _skipped_awaits(loop, place, inside[loop], graph)
            elif _is_open_ended(loop, place) and _freezes(loop, inside[loop], graph):
                text = f"this loop never awaits, so it would freeze the page. {ADVICE}"
                yield Problem(place.source.file, loop.lineno, text, fatal=graph.must_run(place))
            elif _animates(loop, inside[loop]):
                text = f"this loop never awaits, so the page shows none of its frames. {ADVICE}"
                yield Problem(place.source.file, loop.lineno, text)


def _freezes(loop: ast.While | ast.For, calls: list[Call], graph: CallGraph) -> bool:
    test = set(ast.walk(loop.test)) if isinstance(loop, ast.While) else set()
    for call in calls:
        if call.node in test and (
            call.name.endswith(CHANGES_BETWEEN_FRAMES) or call.name == "pygame.event.wait"
        ):
            return True
    body = [call for call in calls if call.node not in test]  # `while event.get():` only drains
    deeds = graph.deeds(body)
    if _has_no_way_out(loop):
        can_raise = any(isinstance(node, ast.Call | ast.Subscript) for node in ast.walk(loop))
        return bool(deeds) or not can_raise
    # Names can mislead, so what is seen only through other functions must be a whole frame.
    is_frame = Does.SHOWS in deeds and deeds != Does.SHOWS
    takes_events = any(call.name in TAKES_EVENTS for call in body)
    return takes_events or is_frame


def _animates(loop: ast.While | ast.For, calls: list[Call]) -> bool:
    """True if every turn shows a frame and then waits, as a fade does."""
    if Does.SHOWS not in direct_deeds(calls):
        return False
    plain = [step for step in loop.body if isinstance(step, ast.Expr | ast.Assign | ast.AugAssign)]
    nodes = {node for step in plain for node in ast.walk(step)}
    return Does.SHOWS | Does.WAITS in direct_deeds([call for call in calls if call.node in nodes])


def _is_open_ended(loop: ast.While | ast.For, place: Place) -> bool:
    """False for a loop that nears its end on every turn."""
    if isinstance(loop, ast.For):
        source = loop.iter.func if isinstance(loop.iter, ast.Call) else loop.iter
        if dotted_name(place.source, source) not in ENDLESS:
            return False
    stepped = {name for statement in loop.body for name in _stepped_by(statement)}
    tests = [loop.test] if isinstance(loop, ast.While) else []
    tests += [
        step.test
        for step in loop.body
        if isinstance(step, ast.If) and isinstance(step.test, ast.Compare) and _leaves(step.body)
    ]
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
    loop: ast.While | ast.For, place: Place, calls: list[Call], graph: CallGraph
) -> Iterator[Problem]:
    """`if paused: continue` above a frame loop's await freezes the page once it is true."""
    is_async = isinstance(place.function, ast.AsyncFunctionDef)
    if not (is_async and Does.POLLS in graph.deeds(calls) and _is_open_ended(loop, place)):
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
