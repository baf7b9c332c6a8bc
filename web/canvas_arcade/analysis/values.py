"""Works out what a term will be in the browser, where the source alone can tell."""

import operator
import posixpath
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from canvas_arcade.analysis.outline import Outline, Term

UNKNOWN: Any = object()
GAP = "*"  # in a path, what only the running game knows
MOST_STEPS = 200  # for one term, so that names defined by each other come to an end
LARGEST_NUMBER = 10**9


@dataclass(frozen=True, eq=False)
class Source:
    file: str
    outline: Outline

    def spell_out(self, name: str) -> str:
        """`pg.display.flip` as "pygame.display.flip"."""
        head, dot, rest = name.partition(".")
        return self.outline["imported"].get(head, head) + dot + rest


def _above(path: str, steps: int = 1) -> str:
    return posixpath.normpath(path + "/.." * steps)


def _same(path: str) -> str:
    return path + ""  # or a TypeError


def _calculate(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """Numbers of a sensible size, and the joining of paths; never a huge repeated list."""

    def calculate(left: Any, right: Any) -> Any:
        if isinstance(left, str) and isinstance(right, str):
            joins = operation is operator.truediv
            return posixpath.join(left, right) if joins else operation(left, right)
        small = abs(left) < LARGEST_NUMBER and abs(right) < LARGEST_NUMBER
        return operation(left, right) if small else UNKNOWN

    return calculate


IN_THE_BROWSER = {
    "sys.platform": "emscripten",
    "os.name": "posix",
    "os.pardir": "..",
    "os.sep": "/",
    "typing.TYPE_CHECKING": False,
    "typing_extensions.TYPE_CHECKING": False,
}
OPERATIONS: dict[str, Callable[..., Any]] = {
    "tuple": lambda *items: items,
    "text": lambda *parts: "".join(map(str, parts)),
    "not": operator.not_,
    "item": operator.getitem,
    "Add": _calculate(operator.add),
    "Sub": _calculate(operator.sub),
    "Mult": _calculate(operator.mul),
    "Div": _calculate(operator.truediv),
    "FloorDiv": _calculate(operator.floordiv),
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "In": lambda item, items: item in items,
    "NotIn": lambda item, items: item not in items,
    ".parent": _above,
    ".parents": lambda path: [_above(path, steps) for steps in range(1, 6)],
    ".startswith()": str.startswith,
    ".lower()": str.lower,
    ".joinpath()": posixpath.join,
    ".resolve()": _same,
    ".absolute()": _same,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "platform.system": lambda: "Emscripten",
    "int": int,
    "str": _same,
    "pygame.Vector2": lambda *parts: parts,
    "os.getcwd": lambda: ".",
    "pathlib.Path.cwd": lambda: ".",
    "pathlib.Path": posixpath.join,
    "os.path.join": posixpath.join,
    "os.path.dirname": _above,
    "os.path.split": lambda path: (_above(path), posixpath.basename(path)),
    **dict.fromkeys(("os.path.abspath", "os.path.realpath", "os.path.normpath"), _same),
}
TAKE_GAPS = (OPERATIONS["text"], OPERATIONS["Add"], OPERATIONS["Div"], posixpath.join)


class Values:
    """Follows names that are bound once, across modules."""

    def __init__(
        self, find: Callable[[Source, str], Source | None], *, entry: str = "", top: str = "/"
    ) -> None:
        """`find` gives the module that an import in a file means. All files lie under `top`."""
        self._find = find
        self._entry = entry
        self._top = top
        self._steps = 0
        self._with_gaps = False

    def of(self, source: Source, term: Term, *, with_gaps: bool = False) -> Any:
        self._steps, self._with_gaps = 0, with_gaps
        return self._value(source, term)

    def _value(self, source: Source, term: Term) -> Any:
        self._steps += 1
        if term is None or self._steps > MOST_STEPS:
            return UNKNOWN
        operation, *parts = term
        if operation == "is":
            return parts[0]
        if operation == "name":
            return self._named(source, source.spell_out(parts[0]))
        if operation in ("And", "Or"):
            return self._logic([self._value(source, part) for part in parts], operation == "Or")
        if operation == "Mod":  # a format stands for all that it could give
            return self._apply(source, _same, parts[:1]) if self._with_gaps else UNKNOWN
        if operation.endswith("()"):
            if function := FUNCTIONS.get(source.spell_out(operation.removesuffix("()"))):
                return self._apply(source, function, parts[1:])
            operation = "." + operation.rpartition(".")[2]
        function = OPERATIONS.get(operation)
        return self._apply(source, function, parts) if function else UNKNOWN

    def _apply(self, source: Source, function: Callable[..., Any], terms: list[Term]) -> Any:
        arguments = [self._value(source, term) for term in terms]
        if self._with_gaps and function in TAKE_GAPS:
            arguments = [argument if isinstance(argument, str) else GAP for argument in arguments]
        if any(argument is UNKNOWN for argument in arguments):
            return UNKNOWN
        try:
            return function(*arguments)
        except (TypeError, ValueError, LookupError, ArithmeticError):
            return UNKNOWN

    def _logic(self, values: list[Any], decisive: bool) -> Any:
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
            return "__main__" if source.file == self._entry else source.file
        if name == "__file__":
            return posixpath.normpath(posixpath.join(self._top, source.file))
        if name in source.outline["bound"]:
            return self._value(source, source.outline["bound"][name])
        if name == "TYPE_CHECKING":
            return False
        module, dot, last = name.rpartition(".")
        for holder in [module or dot] if dot else source.outline["starred"]:
            if other := self._find(source, holder):
                value = self._named(other, other.spell_out(last))
                # A plain True or False is often a switch that some other module flips.
                is_switch = other.outline["bound"].get(last) in (("is", True), ("is", False))
                if value is not UNKNOWN and not (isinstance(value, bool) and is_switch):
                    return value
        return UNKNOWN
