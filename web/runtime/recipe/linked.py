"""Reads what the linker wrote: each function and datum, its origin and what it refers to."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from canvas_arcade.problems import BuildError
from canvas_arcade.runtime import wasm
from canvas_arcade.runtime.libraries import linking
from canvas_arcade.runtime.wasm import Reader

# The kinds of relocation, from "Linking" in WebAssembly's tool conventions.
CALL, TYPE = 0, 6
SLOTS = (1, 2)
ADDRESSES = (3, 4, 5, 11, 21)  # These have an addend too.
_FORMS = dict.fromkeys((1, 4, 11, 12), linking.SIGNED) | dict.fromkeys((2, 5), linking.WORD)
_SYMBOL_TABLE, _DATA_SYMBOL, _SECTION_SYMBOL = 8, 1, 3
_LOCAL, _UNDEFINED, _EXPLICIT_NAME = 0x02, 0x10, 0x40
_CONSTRUCTORS = "__wasm_call_ctors"
# A line of the linker's map: an address (or "-" for code), a size, an object and a name.
_MAP_LINE = re.compile(
    r"^ *(\w+|-) +\w+ +(\w+) +(?:.*[\\/])?(.+):\((?:\.(?:rodata|data|bss)\.)?(.*)\)$", re.MULTILINE
)


class Relocation(NamedTuple):
    offset: int  # within its part
    kind: int
    value: int
    end: int
    addend: int

    @property
    def form(self) -> int:
        return _FORMS.get(self.kind, linking.UNSIGNED)


class Part(NamedTuple):
    """A function, which has a type, or a datum, which has an address."""

    origin: str  # the object's file name
    name: str
    contents: bytes
    relocations: list[Relocation]
    type: int = 0
    address: int = 0


class Linked:
    """`folder` holds what link.py wrote."""

    def __init__(self, folder: Path) -> None:
        binary = (folder / "program.wasm").read_bytes()
        self._sections: dict[int | str, bytes] = {}
        for key, data in Reader(binary, len(wasm.HEADER)).tagged_blobs():
            reader = Reader(data)
            name = key or reader.blob().decode()
            self._sections[name] = data[reader.position :]
        self._map = _MAP_LINE.findall((folder / "program.map").read_text(encoding="utf-8"))
        types, table, exports, memory, variables = map(
            self._section, (wasm.TYPE, wasm.ELEMENT, wasm.EXPORT, wasm.MEMORY, wasm.GLOBAL)
        )
        self.types = [(types.number(), types.blob(), types.blob())[1:] for _ in types.items()]
        table.number(), table.number(), table.constant()
        self.table = [table.number() for _ in table.items()]
        listed = [(exports.blob(), exports.number(), exports.number()) for _ in exports.items()]
        self.exports = {name.decode(): f for name, kind, f in listed if kind == wasm.FUNCTION_KIND}
        self.functions = [*self._imports(), *self._functions()]
        if len(self.functions[self.exports.pop(_CONSTRUCTORS)].contents) > len(b"\0" + wasm.END):
            raise BuildError("The runtime has a constructor, which nothing would call.")
        if variables.number() != 1:
            raise BuildError("The runtime has a global besides its stack pointer.")
        variables.number(), variables.number(), memory.number(), memory.number()
        self.stack_top, self.pages = variables.constant(), memory.number()
        segments = [*self._segments()]
        self.data = [*self._data(segments)]
        self._starts = [datum.address for datum in self.data]
        # How many data have a segment. The rest are zeros, as memory is at first.
        self.initialised = bisect_left(self._starts, segments[-1][-1])

    def datum_of(self, relocation: Relocation) -> int | None:
        """The datum whose address it gives, if any."""
        address = relocation.value - relocation.addend
        index = bisect_right(self._starts, address) - 1
        is_inside = index >= 0 and address < self._starts[index] + len(self.data[index].contents)
        return index if relocation.kind in ADDRESSES and is_inside else None

    def public_names(self) -> Iterator[str]:
        section = self._section("linking")
        section.number()
        symbols = Reader(dict(section.tagged_blobs())[_SYMBOL_TABLE])
        for _ in symbols.items():
            kind, flags, name = symbols.number(), symbols.number(), b""
            if kind != _DATA_SYMBOL:
                symbols.number()
            is_named = kind == _DATA_SYMBOL or flags & (_UNDEFINED | _EXPLICIT_NAME) != _UNDEFINED
            if is_named and kind != _SECTION_SYMBOL:
                name = symbols.blob()
            if kind == _DATA_SYMBOL and not flags & _UNDEFINED:
                symbols.number(), symbols.number(), symbols.number()
            if not flags & (_LOCAL | _UNDEFINED):
                yield name.decode()

    def _section(self, key: int | str) -> Reader:
        return Reader(self._sections[key])

    def _imports(self) -> Iterator[Part]:
        imports = self._section(wasm.IMPORT)
        for _ in imports.items():
            module, name, _kind = imports.blob().decode(), imports.blob().decode(), imports.number()
            if module != "host":
                raise BuildError(f"The runtime uses {name} of {module}. Add it to c/system.")
            yield Part(module, name, b"", [], type=imports.number())

    def _functions(self) -> Iterator[Part]:
        kinds, code = self._section(wasm.FUNCTION), self._section(wasm.CODE)
        lines = [(origin, name) for at, _, origin, name in self._map if at == "-"]
        relocations = self._relocations("reloc.CODE")
        kinds.number()
        for _, (origin, name) in zip(code.items(), lines, strict=True):
            body = code.blob()
            own = _within(body, code.position - len(body), relocations)
            yield Part(origin, name, body, own, type=kinds.number())

    def _segments(self) -> Iterator[tuple[int, int, int]]:
        """Each one's address, its position in its section, and the address of its end."""
        section = self._section(wasm.DATA)
        for _ in section.items():
            _flags, address, size = section.number(), section.constant(), len(section.blob())
            yield address, section.position - size, address + size

    def _data(self, segments: list[tuple[int, int, int]]) -> Iterator[Part]:
        section, relocations = self._section(wasm.DATA), self._relocations("reloc.DATA")
        lines = [(int(at, 16), int(n, 16), o, name) for at, n, o, name in self._map if at != "-"]
        for at, size, origin, name in sorted(line for line in lines if line[1]):
            address, position, end = next(s for s in reversed(segments) if s[0] <= at)
            start = position + at - address
            contents = section.data[start : start + size] if at < end else bytes(size)
            own = _within(contents, start, relocations) if at < end else []
            yield Part(origin, name, contents, own, address=at)

    def _relocations(self, name: str) -> list[tuple[int, int, int]]:
        """Each one's position in its section, its kind and its addend."""
        reader, found = self._section(name), []
        reader.number()
        for _ in reader.items():
            kind, position, _symbol = reader.number(), reader.number(), reader.number()
            found.append((position, kind, reader.number(signed=True) if kind in ADDRESSES else 0))
        return sorted(found)


def _within(
    contents: bytes, start: int, relocations: list[tuple[int, int, int]]
) -> list[Relocation]:
    first, last = (bisect_left(relocations, (at,)) for at in (start, start + len(contents)))
    found = []
    for position, kind, addend in relocations[first:last]:
        offset, form = position - start, _FORMS.get(kind)
        if form == linking.WORD:
            end = offset + linking.WORD_BYTES
            value = int.from_bytes(contents[offset:end], "little")
        else:
            reader = Reader(contents, offset)
            value, end = reader.number(signed=form == linking.SIGNED), reader.position
        found.append(Relocation(offset, kind, value, end, addend))
    return found
