"""Reduces one source file to the plain data that a build asks about.

This is the only code that parses an app. It runs inside the runtime's Python, so that the host's
version makes no difference, and so may import only the standard library.

An expression is kept as a term, which `values` works out later: None where nothing is known,
("is", constant), ("name", dotted name), or an operation and the terms that it works on.
"""

import ast
import warnings
from collections.abc import Sequence
from typing import Any, TypedDict

Term = tuple[Any, ...] | None

LONGEST_TEXT = 260  # characters; a longer one names no file
DEEPEST_TERM = 12
WIDEST_TERM = 16
CATCH_IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
LEAVES_BLOCK = (ast.Return, ast.Raise, ast.Break, ast.Continue)
ARGUMENTS_KEPT = {"set_mode", "set_caption", "set_icon", "append", "insert", "chdir"}
KEY_PREFIXES = ("K_", "KSCAN_", "KMOD_")
MAKE_PATHS = {"join", "Path", "joinpath"}


class Outline(TypedDict):
    """A place is an index into `places`, and 0 is the top of the file."""

    error: tuple[int, str] | None  # why the file does not compile, with the line
    # Each is the place around it, then "if" with its test, "maybe", "function" or "guarded".
    places: list[tuple[int, str, Term]]
    imports: list[tuple[str, tuple[str, ...], int, int]]  # module, `from`'s names, line, place
    calls: list[tuple[str, Term, int, int]]  # into what is imported: name, argument, line, place
    paths: list[tuple[Term, int, int]]  # whole texts, joins and f-strings, with line and place
    texts: set[str]
    names: set[str]  # of variables, attributes and imports
    keys: list[tuple[str, int]]  # what may name a key, or "#" and its number, with the line
    bound: dict[str, Term]  # what each name is given in any scope, if that happens only once
    imported: dict[str, str]  # a local name, and the dotted name that it stands for
    starred: list[str]  # the modules of `from ... import *`
    edits_path: bool  # it touches sys.path
    acts: bool  # run as a script, it would do more than define things


def outline(code: bytes) -> Outline:
    """A relative import keeps its leading dots, and `await` may stand outside any function."""
    reader = _Reader()
    if b"\0" in code:  # as in UTF-16; what `compile` raises for it depends on the Python version
        reader.found["error"] = (0, "this is not Python text. Save it again as UTF-8.")
        return reader.found
    try:
        with warnings.catch_warnings(action="ignore"):
            # Compiling finds more faults than parsing does.
            compile(code, "", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
            reader.read(ast.parse(code))
    except SyntaxError as error:
        line = error.lineno or 1
        lines = code.decode(errors="replace").splitlines()
        quoted = "".join(f"\n    {text.strip()[:160]}" for text in lines[line - 1 : line])
        reader.found["error"] = (line, f"{type(error).__name__}: {error.msg}{quoted}")
    except (RecursionError, MemoryError):
        reader.found["error"] = (0, "this is nested too deeply for Python to compile.")
    return reader.found


class _Reader:
    """Fills an outline in one pass, on a stack of its own, since long elif chains nest deeply."""

    def __init__(self) -> None:
        self.found = Outline(
            error=None,
            places=[(0, "", None)],
            imports=[],
            calls=[],
            paths=[],
            texts=set(),
            names=set(),
            keys=[],
            bound={},
            imported={},
            starred=[],
            edits_path=False,
            acts=False,
        )
        self._stack: list[tuple[ast.AST, int]] = []
        self._given: dict[ast.AST, Term] = {}  # by the target of an assignment
        self._path_parts: set[ast.AST] = set()
        self._in_function = {0: False}

    def read(self, tree: ast.Module) -> None:
        self._block(tree.body, 0)
        while self._stack:
            node, place = self._stack.pop()
            reader = getattr(self, f"_read_{type(node).__name__.lower()}", self._children)
            reader(node, place)
        imported = self.found["imported"]
        calls = (c for c in self.found["calls"] if c[0].partition(".")[0] in imported or c[1])
        self.found["calls"] = sorted(calls, key=lambda call: call[2])
        self.found["imports"].sort(key=lambda found: found[2])
        self.found["edits_path"] |= "sys.path" in imported.values()

    def _place(self, around: int, kind: str, test: Term = None) -> int:
        place = len(self.found["places"])
        self.found["places"].append((around, kind, test))
        self._in_function[place] = kind == "function" or self._in_function[around]
        return place

    def _push(self, nodes: Sequence[ast.AST], place: int) -> None:
        self._stack += [(node, place) for node in nodes]

    def _children(self, node: ast.AST, place: int) -> None:
        self._stack += [(child, place) for child in ast.iter_child_nodes(node)]

    def _maybe(self, node: ast.AST, place: int) -> None:
        self._children(node, self._place(place, "maybe"))

    _read_ifexp = _read_boolop = _read_match_case = _read_excepthandler = _read_for = _maybe

    def _block(self, body: list[ast.stmt], place: int) -> None:
        for statement in body:
            self._stack.append((statement, place))
            if isinstance(statement, ast.If) and isinstance(statement.body[-1], LEAVES_BLOCK):
                place = self._place(place, "if", ("not", _term(statement.test)))

    def _read_if(self, node: ast.If, place: int) -> None:
        test = _term(node.test)
        self._stack.append((node.test, place))
        self._block(node.body, self._place(place, "if", test))
        if node.orelse:
            self._block(node.orelse, self._place(place, "if", ("not", test)))

    def _read_while(self, node: ast.While, place: int) -> None:
        self.found["acts"] |= not self._in_function[place]
        self._maybe(node, place)

    def _read_try(self, node: ast.Try, place: int) -> None:
        guards = any(map(_catches_import_errors, node.handlers))
        self._block(node.body, self._place(place, "guarded") if guards else place)
        self._push([*node.handlers, *node.orelse], self._place(place, "maybe"))
        self._block(node.finalbody, place)

    def _read_with(self, node: ast.With, place: int) -> None:
        guards = any("suppress" in ast.unparse(item) for item in node.items)
        self._children(node, self._place(place, "guarded") if guards else place)

    def _read_functiondef(self, node: ast.FunctionDef | ast.AsyncFunctionDef, place: int) -> None:
        self._push([*node.decorator_list, node.args], place)
        self._block(node.body, self._place(place, "function"))

    _read_asyncfunctiondef = _read_functiondef

    def _read_lambda(self, node: ast.Lambda, place: int) -> None:
        self._children(node, self._place(place, "function"))

    def _read_expr(self, node: ast.Expr, place: int) -> None:
        if not isinstance(node.value, ast.Constant):  # not a docstring
            self.found["acts"] |= not self._in_function[place]
            self._stack.append((node.value, place))

    def _read_import(self, node: ast.Import, place: int) -> None:
        for alias in node.names:
            top = alias.name.partition(".")[0]
            self.found["imports"].append((alias.name, (), node.lineno, place))
            self.found["imported"][alias.asname or top] = alias.name if alias.asname else top
            self.found["names"].add(alias.name)

    def _read_importfrom(self, node: ast.ImportFrom, place: int) -> None:
        module = "." * node.level + (node.module or "")
        names = tuple(alias.name for alias in node.names)
        self.found["imports"].append((module, names, node.lineno, place))
        self.found["names"].update(names)
        for alias in node.names:
            if alias.name == "*":
                self.found["starred"].append(module)
            else:
                self.found["imported"][alias.asname or alias.name] = within(module, alias.name)

    def _read_assign(self, node: ast.Assign | ast.AnnAssign, place: int) -> None:
        value = _term(node.value) if node.value else None
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            self._given[target] = value
            if isinstance(target, ast.Tuple):
                self._given |= {n: ("item", value, ("is", i)) for i, n in enumerate(target.elts)}
        self._children(node, place)

    _read_annassign = _read_assign

    def _bind(self, name: str, node: ast.AST) -> None:
        bound = self.found["bound"]
        bound[name] = None if name in bound else self._given.get(node)

    def _read_arg(self, node: ast.arg, place: int) -> None:
        self._bind(node.arg, node)

    def _read_name(self, node: ast.Name, place: int) -> None:
        self.found["names"].add(node.id)
        if node.id.startswith(KEY_PREFIXES):
            self.found["keys"].append((node.id, node.lineno))
        if isinstance(node.ctx, ast.Store):
            self._bind(node.id, node)

    def _read_attribute(self, node: ast.Attribute, place: int) -> None:
        self.found["names"].add(node.attr)
        owner = _dotted(node.value).rpartition(".")[2]
        in_pygame_zero = owner == "keyboard" or (owner == "keys" and node.attr.isupper())
        if in_pygame_zero or node.attr.startswith(KEY_PREFIXES):
            self.found["keys"].append((node.attr, node.lineno))
        if isinstance(node.ctx, ast.Store) and _dotted(node.value) == "self":
            self._bind(f"self.{node.attr}", node)
        if node.attr == "addsitedir" or (node.attr == "path" and _dotted(node.value) == "sys"):
            self.found["edits_path"] = True
        self._stack.append((node.value, place))

    def _read_call(self, node: ast.Call, place: int) -> None:
        name = _dotted(node.func)
        last = name.rpartition(".")[2]
        if name:
            arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
            arguments = arguments[last == "insert" :]
            is_kept = arguments and last in ARGUMENTS_KEPT
            argument = _term(arguments[0]) if is_kept else None
            self.found["calls"].append((name, argument, node.lineno, place))
        if last in MAKE_PATHS:
            self._note_path(node, node.args, place)
        self._children(node, place)

    def _read_compare(self, node: ast.Compare, place: int) -> None:
        match node.left, node.comparators:
            case ast.Attribute(attr="key" | "unicode"), [
                ast.Call(ast.Name("ord"), [ast.Constant(str(text))]) | ast.Constant(str(text))
            ]:
                self.found["keys"].append((text, node.lineno))
            case ast.Attribute(attr="key"), [ast.Constant(int(number))] if number < 2**31:
                self.found["keys"].append((f"#{number}", node.lineno))
        self._children(node, place)

    def _read_binop(self, node: ast.BinOp, place: int) -> None:
        parts = (node.left, node.right)
        if node in self._path_parts or any(map(_is_text, parts)):
            self._note_path(node, parts, place)
        self._push(parts, place)

    def _read_joinedstr(self, node: ast.JoinedStr, place: int) -> None:
        self._note_path(node, node.values, place)
        self._push(node.values, place)

    def _read_constant(self, node: ast.Constant, place: int) -> None:
        if isinstance(node.value, str) and 0 < len(node.value) <= LONGEST_TEXT:
            self.found["texts"].add(node.value)
            self._note_path(node, (), place)

    def _note_path(self, node: ast.expr, parts: Sequence[ast.expr], place: int) -> None:
        if node not in self._path_parts:
            self.found["paths"].append((_term(node), node.lineno, place))
        self._path_parts.update(parts)


def within(module: str, name: str) -> str:
    """The dotted name of what `from module import name` takes."""
    return module + name if module.endswith(".") else f"{module}.{name}"


def _is_text(node: ast.expr) -> bool:
    while isinstance(node, ast.BinOp):
        node = node.right
    return isinstance(node, ast.JoinedStr) or (
        isinstance(node, ast.Constant) and isinstance(node.value, str)
    )


def _dotted(node: ast.expr) -> str:
    """Empty for anything but a chain of names."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    match node:
        case ast.Name(name) | ast.Call(ast.Name("__import__"), [ast.Constant(str(name))]):
            return ".".join([name, *reversed(parts)])
    return ""


def _term(node: ast.expr, depth: int = 0) -> Term:
    def of(operation: str, *nodes: ast.expr) -> Term:
        if depth >= DEEPEST_TERM or len(nodes) > WIDEST_TERM:
            return None
        return (operation, *[_term(part, depth + 1) for part in nodes])

    match node:
        case ast.Constant(value):
            is_long = isinstance(value, str | bytes) and len(value) > LONGEST_TEXT
            return None if is_long else ("is", value)
        case ast.Attribute(value, "parent" | "parents" as part):
            return of(f".{part}", value)
        case ast.Name() | ast.Attribute():
            return ("name", _dotted(node))
        case ast.Call(ast.Attribute(value, method), arguments):
            # A function of a module, or else a method of a value.
            return of(f"{_dotted(node.func) or f'.{method}'}()", value, *arguments)
        case ast.Call(ast.Name(name), arguments):
            return of(f"{name}()", node.func, *arguments)
        case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
            return of("tuple", *parts)
        case ast.JoinedStr(parts):
            return of("text", *parts)
        case ast.FormattedValue(value, -1, None):
            return _term(value, depth)
        case ast.UnaryOp(ast.Not(), operand):
            return of("not", operand)
        case ast.Subscript(value, index):
            return of("item", value, index)
        case ast.BoolOp(logic, parts):
            return of(type(logic).__name__, *parts)
        case ast.BinOp(left, arithmetic, right):
            return of(type(arithmetic).__name__, left, right)
        case ast.Compare(left, [comparison], [right]):
            return of(type(comparison).__name__, left, right)
    return None


def _catches_import_errors(handler: ast.ExceptHandler) -> bool:
    return handler.type is None or any(
        isinstance(node, ast.Name) and node.id in CATCH_IMPORT_ERRORS
        for node in ast.walk(handler.type)
    )
