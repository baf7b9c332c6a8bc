"""Compiles source to the runtime's bytecode. Only Python 3.11 can run this.

As a script, it reads a JSON list of [source file, name in tracebacks, output file] from a file.
"""

import json
import marshal
import sys
import warnings
from ast import PyCF_ALLOW_TOP_LEVEL_AWAIT
from importlib.util import MAGIC_NUMBER
from itertools import groupby
from pathlib import Path
from types import CodeType

# A hash-based .pyc that is never checked against its source, which may not have arrived yet.
_HEADER = MAGIC_NUMBER + b"\x01\0\0\0" + bytes(8)
# Later formats share objects by their reference counts, which depend on the process's history.
_REPEATABLE_FORMAT = 2

# See Objects/locations.md in CPython.
_LINE_ONLY, _NO_LOCATION = 0x80 | 13 << 3, 0x80 | 15 << 3
_UNITS_PER_ENTRY = 8


def compile_app_module(source: bytes, name: str) -> bytes:
    """The .pyc for one of an app's files, with its docstrings and asserts."""
    flags = PyCF_ALLOW_TOP_LEVEL_AWAIT if name == "/app/main.py" else 0
    with warnings.catch_warnings(action="ignore"):
        code = compile(source, name, "exec", flags, dont_inherit=True, optimize=0)
    return _HEADER + marshal.dumps(_without_columns(code), _REPEATABLE_FORMAT)


def _compile_library_module(source: bytes, name: str) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return _HEADER + marshal.dumps(_without_columns(code))


def _without_columns(code: CodeType) -> CodeType:
    """Keep line numbers but drop the columns, a quarter of the download, that draw `^^^`."""
    table = bytearray()
    previous = code.co_firstlineno
    for line, ranges in groupby(code.co_lines(), key=lambda entry: entry[2]):
        units = sum(end - start for start, end, _ in ranges) // 2
        for done in range(0, units, _UNITS_PER_ENTRY):
            length = min(units - done, _UNITS_PER_ENTRY) - 1
            if line is None:
                table.append(_NO_LOCATION | length)
            else:
                table.append(_LINE_ONLY | length)
                table += _signed_varint(line - previous)
                previous = line
    constants = tuple(
        _without_columns(value) if isinstance(value, CodeType) else value
        for value in code.co_consts
    )
    return code.replace(co_linetable=bytes(table), co_consts=constants)


def _signed_varint(number: int) -> bytearray:
    value = -number << 1 | 1 if number < 0 else number << 1
    encoded = bytearray()
    while value >= 64:
        encoded.append(64 | value & 63)
        value >>= 6
    encoded.append(value)
    return encoded


if __name__ == "__main__":
    for source_file, traceback_name, output in json.loads(Path(sys.argv[1]).read_bytes()):
        pyc = _compile_library_module(Path(source_file).read_bytes(), traceback_name)
        Path(output).write_bytes(pyc)
