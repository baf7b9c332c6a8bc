"""Compiles source to ordinary .pyc files."""

import ast
import marshal
import warnings
from importlib.util import MAGIC_NUMBER
from types import CodeType

SHIPPED_DATE = 10**9  # of every file in a site: see c/system/tree.c
# Entries of a code object's table of lines. See Objects/locations.md in CPython.
_LINE_ENTRY, _NO_LINE_ENTRY, _UNITS_PER_ENTRY = 0x80 | 13 << 3, 0x80 | 15 << 3, 8
_RUNNERS = ("run", "run_until_complete", "run_forever")


def compile_module(source: bytes, name: str, optimize: int, is_script: bool) -> bytes | None:
    """None leaves the page to compile the source, and to report the error in it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            code = _compile_script(source, name) if is_script else None
            code = code or compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return header(len(source)) + marshal.dumps(_without_columns(code))


def header(source_size: int) -> bytes:
    """With the source's date and size, `import` notices when the app has rewritten a module."""
    return MAGIC_NUMBER + b"".join(n.to_bytes(4, "little") for n in (0, SHIPPED_DATE, source_size))


def _compile_script(source: bytes, name: str) -> CodeType | None:
    """As a coroutine, if it awaits at its top level or calls `asyncio.run` there."""
    if b"asyncio" not in source and b"await" not in source:
        return None

    def compiled(tree: ast.Module) -> CodeType:
        code: CodeType = compile(tree, name, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, True)
        return code

    tree = ast.parse(source, name)
    if (code := compiled(tree)).co_flags:
        return code
    _AwaitRuns().visit(tree)
    return compiled(ast.fix_missing_locations(tree))


class _AwaitRuns(ast.NodeTransformer):
    """See web/page/python/_runtime/tasks.py. A call of any other `run` does what it did."""

    def visit(self, node: ast.AST) -> ast.AST:
        scopes = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda
        if isinstance(node, scopes | ast.GeneratorExp):
            return node
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in _RUNNERS:
                node.func = _call("__defer__", node.func)
                return ast.copy_location(ast.Await(_call("__settle__", node)), node)
        return node


def _call(name: str, value: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), [value], []), value)


def _without_columns(code: CodeType) -> CodeType:
    """They draw `^^^` in tracebacks, and are a third of the download."""
    table, known_line = bytearray(), code.co_firstlineno
    for start, end, line in code.co_lines():
        for units in range((end - start) // 2, 0, -_UNITS_PER_ENTRY):
            entry = _NO_LINE_ENTRY if line is None else _LINE_ENTRY
            table.append(entry | min(units, _UNITS_PER_ENTRY) - 1)
            if line is not None:
                step, known_line = line - known_line, line
                step = -step << 1 | 1 if step < 0 else step << 1
                while step >= 64:
                    table.append(64 | step & 63)
                    step >>= 6
                table.append(step)
    constants = (_without_columns(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_consts=tuple(constants), co_linetable=bytes(table))
