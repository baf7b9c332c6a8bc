"""One Python file, parsed as the runtime's Python would parse it."""

import ast
import warnings
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from canvas_arcade import runtime
from canvas_arcade.app.files import MAIN, MOST_FILES
from canvas_arcade.problems import BuildError


@dataclass(frozen=True, eq=False)
class Source:
    """A file's tree, with what each of its names is bound to, in any scope."""

    file: str
    tree: ast.Module
    values: dict[str, list[ast.expr | None]]  # None where the value is no plain expression
    imported: dict[str, str]  # a local name, and the dotted name that it stands for
    starred: list[str]  # the modules of `from ... import *`


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def import_base(file: str, node: ast.ImportFrom) -> str:
    """The absolute name of the module that a `from` statement in this file reads."""
    package = file.split("/")[: -node.level] if node.level else []
    return ".".join(filter(None, [*package, node.module]))


@lru_cache(maxsize=MOST_FILES)  # so that the edit loop parses only the file just saved
def parse(file: str, code: bytes) -> Source:
    source = Source(file, _checked_tree(file, code), defaultdict(list), {}, [])
    assigned: dict[ast.AST, ast.expr] = {}
    for node in ast.walk(source.tree):
        match node:
            case ast.Name(ctx=ast.Store()):
                source.values[node.id].append(assigned.get(node))
            case ast.arg():
                source.values[node.arg].append(None)
            case ast.Attribute(value=ast.Name(id="self"), ctx=ast.Store()):
                source.values[f"self.{node.attr}"].append(assigned.get(node))
            case ast.Assign():
                for target in node.targets:
                    assigned.update(_pair_up(target, node.value))
            case ast.AnnAssign(value=ast.expr() as value):
                assigned[node.target] = value
            case ast.Import() | ast.ImportFrom():
                _note_import(source, node)
    return source


def _checked_tree(file: str, code: bytes) -> ast.Module:
    if b"\0" in code:  # as in UTF-16; what `compile` raises for it depends on the Python version
        raise BuildError(f"{file} is not Python text. Save it again as UTF-8.")
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if file == MAIN else 0
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, file, "exec", flags, dont_inherit=True)  # finds more than parsing does
            return ast.parse(code, file, feature_version=runtime.PYTHON_VERSION)
    except SyntaxError as error:
        lines = code.decode(errors="replace").splitlines()
        line = error.lineno or 1
        quoted = "".join(f"\n    {text.strip()[:160]}" for text in lines[line - 1 : line])
        raise BuildError(f"{file}:{line}: {type(error).__name__}: {error.msg}{quoted}") from None
    except (RecursionError, MemoryError):
        raise BuildError(f"{file} is nested too deeply for Python to compile.") from None


def _pair_up(target: ast.expr, value: ast.expr) -> dict[ast.AST, ast.expr]:
    if isinstance(target, ast.Tuple):
        return {
            name: ast.Subscript(value, ast.Constant(index), ast.Load())
            for index, name in enumerate(target.elts)
        }
    return {target: value}


def _note_import(source: Source, node: ast.Import | ast.ImportFrom) -> None:
    for alias in node.names:
        if isinstance(node, ast.Import):
            top = alias.name.partition(".")[0]
            source.imported[alias.asname or top] = alias.name if alias.asname else top
        elif alias.name == "*":
            source.starred.append(import_base(source.file, node))
        else:
            base = import_base(source.file, node)
            source.imported[alias.asname or alias.name] = f"{base}.{alias.name}".lstrip(".")
