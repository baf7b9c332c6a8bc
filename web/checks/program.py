"""The code that runs in a browser: what main.py reaches, less the branches ruled out there."""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from web.app.files import MAIN, File
from web.checks.source import Source, import_base, module_name, parse
from web.checks.values import Values, dotted_name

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
    loops: list[tuple[ast.While | ast.For, Place]] = field(default_factory=list)
    pauses: list[Place] = field(default_factory=list)  # await and yield, in any form
    texts: list[tuple[str, int]] = field(default_factory=list)  # with their lines
    mentions: list[tuple[str, Place]] = field(default_factory=list)  # names and attributes read


class Program:
    """Every module that main.py can import by name, main.py first."""

    def __init__(self, files: Mapping[str, File]) -> None:
        self._paths = {name: file.path for name, file in files.items() if name.endswith(".py")}
        self._files = {module_name(name): name for name in self._paths}
        self._sources: dict[str, Source] = {}
        self.packages = {parent for name in self._files for parent in lineage(name)}
        self.values = Values(self._find)
        self.modules: dict[str, Module] = {}
        self._reach(lambda place: True)
        self.needed = self._reach(lambda place: not place.guarded)  # no ImportError is caught
        self.at_start = self._reach(
            lambda place: not (place.function or place.conditional or place.guarded)
        )

    def source(self, file: str) -> Source:
        if file not in self._sources:
            self._sources[file] = parse(file, self._paths[file].read_bytes())
        return self._sources[file]

    def calls(self) -> Iterator[Call]:
        return (call for module in self.modules.values() for call in module.calls)

    def runs_at_start(self, place: Place) -> bool:
        return not (place.function or place.conditional) and place.source.file in self.at_start

    def _find(self, module: str) -> Source | None:
        return self.source(self._files[module]) if module in self._files else None

    def _reach(self, follows: Callable[[Place], bool]) -> set[str]:
        queue, reached = [MAIN], {MAIN}
        for file in queue:
            if file not in self.modules:
                self.modules[file] = _Reader(self.source(file), self.values).module
            for found in self.modules[file].imports:
                if follows(found.place):
                    names = [*lineage(found.module), *(f"{found.module}.{n}" for n in found.names)]
                    fresh = {self._files[name] for name in names if name in self._files} - reached
                    reached |= fresh
                    queue += sorted(fresh)
        return reached


def lineage(module: str) -> list[str]:
    """For "a.b.c": "a", "a.b" and "a.b.c"."""
    parts = module.split(".")
    return [".".join(parts[: depth + 1]) for depth in range(len(parts))]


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

    def _push(self, nodes: Sequence[ast.AST], place: Place) -> None:
        self._stack += [(node, place) for node in nodes]

    def _block(self, body: list[ast.stmt], place: Place) -> None:
        for statement in body:
            self._stack.append((statement, place))
            if isinstance(statement, ast.If):
                truth = self._values.truth(place.source, statement.test)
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
            case ast.Lambda():
                return Place(place.source, place.function, (), True)
            case ast.With() if any("suppress" in ast.unparse(item) for item in node.items):
                return Place(place.source, place.function, place.loops, place.conditional, True)
            case ast.IfExp() | ast.BoolOp() | ast.match_case() | ast.ExceptHandler():
                return place.maybe()
        return place

    def _read_if(self, node: ast.If, place: Place) -> None:
        truth = self._values.truth(place.source, node.test)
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
