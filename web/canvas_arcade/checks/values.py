"""Works out what an expression will be in the browser, where the source alone can tell."""

import ast
import operator
import posixpath
from collections.abc import Callable
from typing import Any

from canvas_arcade.app.files import MAIN
from canvas_arcade.checks.source import Source

UNKNOWN: Any = object()
MOST_STEPS = 200  # for one expression, so that names defined by each other come to an end
LARGEST_NUMBER = 10**9

IN_THE_BROWSER = {
    "sys.platform": "emscripten",
    "os.name": "posix",
    "typing.TYPE_CHECKING": False,
    "typing_extensions.TYPE_CHECKING": False,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "platform.system": lambda: "Emscripten",
    "os.path.join": posixpath.join,
    "pathlib.Path": posixpath.join,
    "int": int,
    "pygame.Vector2": lambda *parts: parts,
}
OPERATORS: dict[type[ast.AST], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}


def dotted_name(source: Source, node: ast.expr) -> str:
    """`pg.display.flip` as "pygame.display.flip"; empty for anything but a chain of names."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    match node:
        case ast.Name(id=name):
            return ".".join([source.imported.get(name, name), *reversed(parts)])
        case ast.Call(func=ast.Name(id="__import__"), args=[ast.Constant(value=str(name))]):
            return ".".join([name, *reversed(parts)])
    return ""


class Values:
    """Follows names that are bound once, across the app's modules."""

    def __init__(self, find: Callable[[str], Source | None]) -> None:
        self._find = find
        self._steps = 0

    def of(self, source: Source, node: ast.expr) -> Any:
        self._steps = 0
        return self._value(source, node)

    def truth(self, source: Source, node: ast.expr) -> bool | None:
        value = self.of(source, node)
        return None if value is UNKNOWN else bool(value)

    def _value(self, source: Source, node: ast.expr) -> Any:
        self._steps += 1
        if self._steps > MOST_STEPS:
            return UNKNOWN
        match node:
            case ast.Constant():
                return node.value
            case ast.Name() | ast.Attribute():
                return self._named(source, dotted_name(source, node))
            case ast.BoolOp():
                return self._logic(source, node)
            case ast.Tuple() | ast.List() | ast.Set():
                return self._apply(source, lambda *items: items, *node.elts)
            case ast.UnaryOp(op=ast.Not()):
                return self._apply(source, operator.not_, node.operand)
            case ast.Subscript():
                return self._apply(source, operator.getitem, node.value, node.slice)
            case ast.BinOp() if type(node.op) in OPERATORS:
                return self._apply(source, _arithmetic(node.op), node.left, node.right)
            case ast.Compare(ops=[op], comparators=[right]) if type(op) in OPERATORS:
                return self._apply(source, OPERATORS[type(op)], node.left, right)
            case ast.Call(func=ast.Attribute(value=text, attr="startswith" | "lower" as method)):
                return self._apply(source, getattr(str, method), text, *node.args)
            case ast.Call() if function := FUNCTIONS.get(dotted_name(source, node.func)):
                return self._apply(source, function, *node.args)
        return UNKNOWN

    def _apply(self, source: Source, function: Callable[..., Any], *nodes: ast.expr) -> Any:
        arguments = [self._value(source, node) for node in nodes]
        if any(argument is UNKNOWN for argument in arguments):
            return UNKNOWN
        try:
            return function(*arguments)
        except (TypeError, ValueError, LookupError, ArithmeticError):
            return UNKNOWN

    def _logic(self, source: Source, node: ast.BoolOp) -> Any:
        values = [self._value(source, part) for part in node.values]
        decisive = isinstance(node.op, ast.Or)
        for value in values:
            if value is not UNKNOWN and bool(value) == decisive:
                return value
        return UNKNOWN if any(value is UNKNOWN for value in values) else values[-1]

    def _named(self, source: Source, name: str) -> Any:
        self._steps += 1
        if self._steps > MOST_STEPS:
            return UNKNOWN
        if name in IN_THE_BROWSER:
            return IN_THE_BROWSER[name]
        if name == "__name__":
            return "__main__" if source.file == MAIN else source.file
        if name in source.values:
            first, *others = source.values[name]
            return UNKNOWN if first is None or others else self._value(source, first)
        module, _, last = name.rpartition(".")
        for other in filter(None, map(self._find, [module] if module else source.starred)):
            value = self._named(other, other.imported.get(last, last))
            # A plain True or False is often a switch that some other module flips.
            is_switch = isinstance(value, bool) and _is_literal(other, last)
            if value is not UNKNOWN and not is_switch:
                return value
        return UNKNOWN


def _is_literal(source: Source, name: str) -> bool:
    return any(isinstance(value, ast.Constant) for value in source.values.get(name, ()))


def _arithmetic(op: ast.operator) -> Callable[[Any, Any], Any]:
    """Numbers of a sensible size, and the joining of paths; never a huge repeated list."""

    def calculate(left: Any, right: Any) -> Any:
        if isinstance(left, str) and isinstance(right, str):
            return (
                f"{left}/{right}" if isinstance(op, ast.Div) else OPERATORS[type(op)](left, right)
            )
        small = abs(left) < LARGEST_NUMBER and abs(right) < LARGEST_NUMBER
        return OPERATORS[type(op)](left, right) if small else UNKNOWN

    return calculate
