"""Reads one file for its imports, calls and loops, less the branches ruled out in a browser."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field

from canvas_arcade.checks.source import Source, import_base
from canvas_arcade.checks.values import Values, dotted_name

Function = ast.FunctionDef | ast.AsyncFunctionDef
CATCH_IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
LEAVES_BLOCK = (ast.Return, ast.Raise, ast.Break, ast.Continue)


@dataclass(frozen=True)
class Place:
    """Where a node stands."""

    source: Source
    function: Function | None = None
    loops: tuple[ast.While | ast.For, ...] = ()  # those around it, within its function
    conditional: bool = False  # its function, or module, may run without it
    guarded: bool = False  # a try statement would catch its ImportError

    def maybe(self) -> "Place":
        return Place(self.source, self.function, self.loops, True, self.guarded)


@dataclass(frozen=True)
class Import:
    module: str
    names: tuple[str, ...]  # what `from` takes out of it
    line: int
    place: Place


@dataclass(frozen=True)
class Call:
    name: str  # dotted, with imports undone
    node: ast.Call
    place: Place


@dataclass
class Module:
    """The parts of one file that the checks ask about."""

    source: Source
    imports: list[Import] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    classes: dict[Function, str] = field(default_factory=dict)  # each method's class
    loops: list[tuple[ast.While | ast.For, Place]] = field(default_factory=list)
    pauses: list[Place] = field(default_factory=list)  # await and yield, in any form
    texts: list[tuple[str, int]] = field(default_factory=list)  # with their lines
    mentions: list[tuple[str, Place]] = field(default_factory=list)  # names and attributes read
    truths: dict[ast.expr, bool | None] = field(default_factory=dict)  # of each `if`, where known


_last_read: dict[str, Module] = {}  # by file, so that the edit loop reads only what has changed


def read_module(source: Source, values: Values) -> Module:
    last = _last_read.get(source.file)
    # A change in another file can turn one of this file's conditions.
    if not (
        last
        and last.source is source
        and all(values.truth(source, test) == truth for test, truth in last.truths.items())
    ):
        _last_read[source.file] = _Reader(source, values).module
    return _last_read[source.file]


class _Reader:
    """Fills a Module in one pass, on a stack of its own, since long elif chains nest deeply."""

    def __init__(self, source: Source, values: Values) -> None:
        self.module = Module(source)
        self._values = values
        self._stack: list[tuple[ast.AST, Place]] = []
        self._block(source.tree.body, Place(source))
        while self._stack:
            self._read(*self._stack.pop())
        self.module.calls.sort(key=lambda call: call.node.lineno)

    def _truth(self, test: ast.expr) -> bool | None:
        if test not in self.module.truths:
            self.module.truths[test] = self._values.truth(self.module.source, test)
        return self.module.truths[test]

    def _push(self, nodes: Sequence[ast.AST], place: Place) -> None:
        self._stack += [(node, place) for node in nodes]

    def _block(self, body: list[ast.stmt], place: Place) -> None:
        for statement in body:
            self._stack.append((statement, place))
            if isinstance(statement, ast.If):
                truth = self._truth(statement.test)
                if isinstance(statement.body[-1], LEAVES_BLOCK):
                    if truth:
                        return
                    place = place.maybe() if truth is None else place

    def _read(self, node: ast.AST, place: Place) -> None:
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name):
                self.module.mentions.append((name, place))
                if isinstance(node, ast.Attribute):
                    self._stack.append((node.value, place))
            case ast.Constant():
                if isinstance(node.value, str):
                    self.module.texts.append((node.value, node.lineno))
            case ast.If():
                self._read_if(node, place)
            case ast.While() | ast.For():
                self._read_loop(node, place)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self.module.functions.append(node)
                self._push([*node.decorator_list, *node.args.defaults], place)
                self._block(node.body, Place(place.source, node))
            case ast.Try():
                self._read_try(node, place)
            case ast.Import() | ast.ImportFrom():
                self._read_import(node, place)
            case _:
                self._push(list(ast.iter_child_nodes(node)), self._note(node, place))

    def _note(self, node: ast.AST, place: Place) -> Place:
        """Record a node, and return the place of its children."""
        match node:
            case ast.Call():
                self.module.calls.append(Call(dotted_name(place.source, node.func), node, place))
            case ast.Await() | ast.Yield() | ast.YieldFrom() | ast.AsyncFor() | ast.AsyncWith():
                self.module.pauses.append(place)
            case ast.comprehension(is_async=1):
                self.module.pauses.append(place)
            case ast.JoinedStr():
                parts = (p.value if isinstance(p, ast.Constant) else "*" for p in node.values)
                self.module.texts.append(("".join(map(str, parts)), node.lineno))
            case ast.ClassDef():
                methods = (child for child in node.body if isinstance(child, Function))
                self.module.classes |= dict.fromkeys(methods, node.name)
            case ast.Lambda():
                return Place(place.source, place.function, (), True)
            case ast.With() if any("suppress" in ast.unparse(item) for item in node.items):
                return Place(place.source, place.function, place.loops, place.conditional, True)
            case ast.IfExp() | ast.BoolOp() | ast.match_case() | ast.ExceptHandler():
                return place.maybe()
        return place

    def _read_if(self, node: ast.If, place: Place) -> None:
        truth = self._truth(node.test)
        self._push([node.test], place)
        if truth is None:
            self._block(node.body, place.maybe())
            self._block(node.orelse, place.maybe())
        else:
            self._block(node.body if truth else node.orelse, place)

    def _read_loop(self, node: ast.While | ast.For, place: Place) -> None:
        self.module.loops.append((node, place))
        loops = (*place.loops, node)
        inside = Place(place.source, place.function, loops, place.conditional, place.guarded)
        if isinstance(node, ast.While):
            self._push([node.test], inside)
        else:
            self._push([node.iter], place)
        self._block(node.body, inside)
        self._block(node.orelse, place.maybe())

    def _read_try(self, node: ast.Try, place: Place) -> None:
        guarded = place.guarded or any(map(_catches_import_errors, node.handlers))
        self._block(
            node.body, Place(place.source, place.function, place.loops, place.conditional, guarded)
        )
        self._push([*node.handlers, *node.orelse], place.maybe())
        self._block(node.finalbody, place)

    def _read_import(self, node: ast.Import | ast.ImportFrom, place: Place) -> None:
        names = tuple(alias.name for alias in node.names)
        if isinstance(node, ast.Import):
            self.module.imports += [Import(name, (), node.lineno, place) for name in names]
        else:
            base = import_base(place.source.file, node)
            self.module.imports.append(Import(base, names, node.lineno, place))
            self.module.mentions += [(alias.name, place) for alias in node.names if alias.asname]


def _catches_import_errors(handler: ast.ExceptHandler) -> bool:
    return handler.type is None or any(
        isinstance(node, ast.Name) and node.id in CATCH_IMPORT_ERRORS
        for node in ast.walk(handler.type)
    )
