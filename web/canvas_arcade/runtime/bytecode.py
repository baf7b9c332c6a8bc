"""Compiles source to the runtime's .pyc files, which recipe/c/bytecode.c reads. Needs Python 3.11.

They hold CPython's own code objects, less the columns that draw `^^^` in tracebacks. Unlike
`marshal`, the format keeps each kind of data in a strand of its own, which compresses about a
third smaller, and gives the same bytes in any process.

As a script, it reads a JSON list of [source file, name in tracebacks, output file] from a file.
"""

import json
import marshal
import math
import struct
import sys
import warnings
from ast import PyCF_ALLOW_TOP_LEVEL_AWAIT
from enum import IntEnum
from itertools import accumulate, pairwise
from pathlib import Path
from types import CodeType

# 3.11's magic number; flags that say not to check the source, which may not have arrived yet; an
# unused hash; and the type code that makes our patched `marshal` call bytecode.c.
_PREFIX = b"\xa7\r\r\n" + b"\x01\0\0\0" + bytes(8) + b"~"
_STRAND_SIZES = struct.Struct("<7I")

_END, _NO_LINE, _NEW_LINE = 0, 254, 255
_HAVE_ARGUMENT = 90
_LOAD_GLOBAL = 116
_CONSTANT_OPCODES = (100, 172)
_NAME_OPCODES = (90, 91, 95, 96, 97, 98, 101, 106, 108, 109, _LOAD_GLOBAL, 160)


class _Tag(IntEnum):
    NONE = 0
    NAME = 1
    TEXT = 2
    REPEAT = 3
    INTEGER = 4
    FLOAT = 5
    TUPLE = 6
    CODE = 7
    MARSHALLED = 8


def compile_module(source: bytes, name: str, *, optimize: int) -> bytes:
    flags = PyCF_ALLOW_TOP_LEVEL_AWAIT if name == "/app/main.py" else 0
    with warnings.catch_warnings(action="ignore"):
        code = compile(source, name, "exec", flags, dont_inherit=True, optimize=optimize)
    writer = _Writer()
    writer.value(name)
    writer.value(code)
    return _PREFIX + _STRAND_SIZES.pack(*map(len, writer.strands)) + b"".join(writer.strands)


def strands(pyc: bytes) -> list[bytes]:
    """Cut a .pyc into its header and its strands. Any Python can do this."""
    sizes = _STRAND_SIZES.unpack_from(pyc, len(_PREFIX))
    edges = accumulate([0, len(_PREFIX) + _STRAND_SIZES.size, *sizes])
    return [pyc[start:end] for start, end in pairwise(edges)]


class _Writer:
    def __init__(self) -> None:
        self.strands = [bytearray() for _ in range(7)]
        self.tags, self.numbers, self.repeats, self.names, self.texts = self.strands[:5]
        self.opcodes, self.arguments = self.strands[5:]
        self.seen: dict[str, int] = {}

    def value(self, value: object) -> None:
        if value is None:
            self.tags.append(_Tag.NONE)
        elif isinstance(value, str):
            self._string(value)
        elif type(value) is int and 0 <= value < 1 << 31:
            self.tags.append(_Tag.INTEGER)
            _append_number(self.numbers, value)
        elif isinstance(value, float) and math.isfinite(value):
            self.tags.append(_Tag.FLOAT)
            self.texts += f"{value!r}\0".encode()
        elif isinstance(value, tuple):
            self.tags.append(_Tag.TUPLE)
            _append_number(self.tags, len(value))
            for item in value:
                self.value(item)
        elif isinstance(value, CodeType):
            self._code(value)
        else:
            self.tags.append(_Tag.MARSHALLED)
            # Later versions of the format depend on reference counts.
            self._blob(marshal.dumps(value, 2))  # type: ignore[arg-type]

    def _blob(self, data: bytes) -> None:
        _append_number(self.numbers, len(data))
        self.texts += data

    def _string(self, text: str) -> None:
        if text in self.seen:
            self.tags.append(_Tag.REPEAT)
            _append_number(self.repeats, len(self.seen) - self.seen[text])
            return
        self.seen[text] = len(self.seen)
        if text.isidentifier():
            self.tags.append(_Tag.NAME)
            self.names += f"{text}\0".encode()
        else:
            self.tags.append(_Tag.TEXT)
            self._blob(text.encode(errors="surrogatepass"))

    def _code(self, code: CodeType) -> None:
        self.tags.append(_Tag.CODE)
        counts = (code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount)
        for number in (*counts, code.co_stacksize, code.co_flags, code.co_firstlineno):
            _append_number(self.numbers, number)
        self._instructions(code)
        self._blob(code.co_exceptiontable)
        variables = (code.co_varnames, code.co_freevars, code.co_cellvars)
        scope = code.co_qualname.removesuffix(code.co_name)
        for field in (scope, code.co_name, code.co_names, *variables, code.co_consts):
            self.value(field)

    def _instructions(self, code: CodeType) -> None:
        """Without their caches. An index is written as its distance from the first unused one."""
        units, first_unused = code.co_code, [0, 0]
        line: int | None = code.co_firstlineno
        known_line = code.co_firstlineno
        for start, end, next_line in code.co_lines():
            if next_line is None and line is not None:
                self.opcodes.append(_NO_LINE)
            elif next_line is not None and next_line != line:
                self.opcodes.append(_NEW_LINE)
                step, known_line = next_line - known_line, next_line
                _append_number(self.repeats, -step << 1 | 1 if step < 0 else step << 1)
            line = next_line
            for position in range(start, end, 2):
                if opcode := units[position]:
                    self._instruction(opcode, units[position + 1], first_unused)
        self.opcodes.append(_END)

    def _instruction(self, opcode: int, argument: int, first_unused: list[int]) -> None:
        self.opcodes.append(opcode)
        if opcode in _CONSTANT_OPCODES or opcode in _NAME_OPCODES:
            table, shift = opcode in _NAME_OPCODES, opcode == _LOAD_GLOBAL
            argument = (argument - (first_unused[table] << shift)) & 0xFF
            first_unused[table] += argument >> shift == 0
        if opcode >= _HAVE_ARGUMENT:
            self.arguments.append(argument)


def _append_number(strand: bytearray, number: int) -> None:
    while number >= 0x80:
        strand.append(number & 0x7F | 0x80)
        number >>= 7
    strand.append(number)


if __name__ == "__main__":
    for source_file, traceback_name, output in json.loads(Path(sys.argv[1]).read_bytes()):
        pyc = compile_module(Path(source_file).read_bytes(), traceback_name, optimize=2)
        Path(output).write_bytes(pyc)
