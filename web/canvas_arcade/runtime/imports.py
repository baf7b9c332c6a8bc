"""Reads from a module's source which modules, and which of their names, it may use in a page.

The answer only decides what is downloaded before the first frame. Whatever it misses loads late.
"""

import ast
import warnings
from collections.abc import Iterator

_KNOWN_CONDITIONS = {
    "TYPE_CHECKING": False,
    "typing.TYPE_CHECKING": False,
    "sys.platform == 'emscripten'": True,
    "sys.platform != 'emscripten'": False,
    "sys.platform == 'win32'": False,
    "os.name == 'nt'": False,
    "'posix' in _names": True,
}
_RUN_AS_SCRIPT = "__name__ == '__main__'"


def parse(source: bytes) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source)


def imported_names(tree: ast.Module, package: str, *, in_functions: bool) -> set[str]:
    """Dotted names from import statements: `from a import b` gives `a` and `a.b`."""
    names: set[str] = set()
    for node in _statements(tree.body, in_functions=in_functions):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parents = (
                package.split(".")[: package.count(".") + 2 - node.level] if node.level else []
            )
            base = ".".join(filter(None, [*parents, node.module]))
            names.update([base], (f"{base}.{alias.name}" for alias in node.names))
    return names


def mentioned_names(tree: ast.Module) -> set[str]:
    """Every variable, attribute and imported name, and each string that `getattr` could take."""
    names = set()
    for node in ast.walk(tree):
        match node:
            case (
                ast.Name(name)
                | ast.Attribute(attr=name)
                | ast.alias(name)
                | ast.Constant(str(name))
            ):
                names.add(name)
    return names


def _statements(body: list[ast.stmt], *, in_functions: bool) -> Iterator[ast.AST]:
    pending: list[ast.AST] = [*body]
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, ast.If):
            condition = ast.unparse(node.test)
            known = _KNOWN_CONDITIONS.get(condition)
            if condition == _RUN_AS_SCRIPT and not in_functions:
                known = False
            pending += node.body if known is not False else []
            pending += node.orelse if known is not True else []
        elif in_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            for block in ("body", "handlers", "orelse", "finalbody", "cases"):
                pending += getattr(node, block, [])
