"""Takes the linked program apart, by the relocations that the linker has left in it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from pathlib import Path

from canvas_arcade.problems import BuildError
from canvas_arcade.runtime import wasm
from canvas_arcade.runtime.program import Datum, Function, Program
from canvas_arcade.runtime.wasm import Reader

# From "Linking" in WebAssembly's tool conventions.
_CALL = 0
_SIGNED = (1, 4, 11, 12)
_ADDRESSES = (3, 4, 5, 11, 21)  # These have an addend too.
_PADDED_BYTES = 5
_SYMBOL_TABLE, _DATA_SYMBOL, _SECTION_SYMBOL = 8, 1, 3
_UNDEFINED, _EXPLICIT_NAME, _ABSOLUTE = 0x10, 0x40, 0x200
_FUNCTION_NAMES = 1
_CONSTRUCTORS = "__wasm_call_ctors"
# A line of the linker's map: an address (or "-" for code), an offset, a size and an object.
_MAP_LINE = re.compile(r"^ *(\w+|-) +(\w+) +(\w+) +(.+):\((.*)\)$", re.MULTILINE)


@dataclass(frozen=True, order=True)
class _Relocation:
    offset: int
    kind: int
    symbol: int


def survey(folder: Path, rare_objects: AbstractSet[str]) -> Program:
    """`folder` holds what link.py wrote. Objects are named by their files' names."""
    return _Linked(folder).program(rare_objects)


class _Linked:
    def __init__(self, folder: Path) -> None:
        binary = (folder / "program.wasm").read_bytes()
        self.sections: dict[int | str, bytes] = {}
        for key, data in Reader(binary, len(wasm.HEADER)).tagged_blobs():
            reader = Reader(data)
            name = key or reader.blob().decode()
            self.sections[name] = data[reader.position :]
        self.map = _MAP_LINE.findall((folder / "program.map").read_text(encoding="utf-8"))
        self.segments = list(self._segments())
        # Zeros that nothing initialises have no segment, and need no part.
        end = max(address + len(contents) for _, address, contents in self.segments)
        spans = [(int(at, 16), int(size, 16)) for at, _, size, _, _ in self.map if at != "-"]
        self.spans = sorted((at, size) for at, size in spans if size and at < end)
        self.starts = [at for at, _ in self.spans]
        self.datum_of_symbol = [self._datum_at(address) for address in self._symbol_addresses()]

    def section(self, key: int | str) -> Reader:
        return Reader(self.sections[key])

    def program(self, rare_objects: AbstractSet[str]) -> Program:
        types, table, exports, memory, variables = map(
            self.section, (wasm.TYPE, wasm.ELEMENT, wasm.EXPORT, wasm.MEMORY, wasm.GLOBAL)
        )
        table.number(), table.number(), table.constant()
        listed = [(exports.blob(), exports.number(), exports.number()) for _ in exports.items()]
        exported = {name.decode(): f for name, kind, f in listed if kind == wasm.FUNCTION_KIND}
        functions = [*self._imports()]
        functions += self._functions(len(functions), rare_objects)
        if len(functions[exported.pop(_CONSTRUCTORS)].pieces[0]) > len(b"\0" + wasm.END):
            raise BuildError("The runtime has a constructor, which nothing would call.")
        if variables.number() != 1:
            raise BuildError("The runtime has a global besides its stack pointer.")
        variables.number(), variables.number(), memory.number(), memory.number()
        return Program(
            types=[(types.number(), types.blob(), types.blob())[1:] for _ in types.items()],
            functions=functions,
            table=[table.number() for _ in table.items()],
            exports=exported,
            data=self._data(),
            stack_top=variables.constant(),
            pages=memory.number(),
        )

    def _imports(self) -> Iterator[Function]:
        imports = self.section(wasm.IMPORT)
        for _ in imports.items():
            module, name, _kind = imports.blob(), imports.blob().decode(), imports.number()
            if module != b"host":
                raise BuildError(
                    f"The runtime uses {name} of {module.decode()}. Add it to c/system."
                )
            yield Function(name, imports.number(), (), (), (), rare=False)

    def _functions(self, first: int, rare_objects: AbstractSet[str]) -> Iterator[Function]:
        kinds, code = self.section(wasm.FUNCTION), self.section(wasm.CODE)
        listing = Reader(dict(self.section("name").tagged_blobs())[_FUNCTION_NAMES])
        names = {listing.number(): listing.blob().decode() for _ in listing.items()}
        objects = [re.split(r"[\\/]", line[3])[-1] for line in self.map if line[0] == "-"]
        relocations = self._relocations("reloc.CODE")
        offsets = [each.offset for each in relocations]
        kinds.number()
        for index, origin in zip(code.items(), objects, strict=True):
            start = -len(code.blob()) + code.position
            own = relocations[bisect_left(offsets, start) : bisect_left(offsets, code.position)]
            pieces, callees = _cut(code.data, start, code.position, own)
            name, rare = names[first + index], origin in rare_objects
            yield Function(name, kinds.number(), pieces, callees, self._data_of(own), rare)

    def _data(self) -> list[Datum]:
        image = bytearray()
        for _, address, contents in self.segments:
            image += bytes(address - len(image)) + contents
        positions = [position for position, _, _ in self.segments]
        pointers: list[list[_Relocation]] = [[] for _ in self.spans]
        for relocation in self._relocations("reloc.DATA"):
            position, address, _ = self.segments[bisect_right(positions, relocation.offset) - 1]
            pointers[bisect_right(self.starts, address + relocation.offset - position) - 1].append(
                relocation
            )
        return [
            Datum(at, bytes(image[at : at + size]), self._data_of(own))
            for (at, size), own in zip(self.spans, pointers, strict=True)
        ]

    def _segments(self) -> Iterator[tuple[int, int, bytes]]:
        """Each one's position in its section, its address and its contents."""
        data = self.section(wasm.DATA)
        for _ in data.items():
            _flags, address, contents = data.number(), data.constant(), data.blob()
            yield data.position - len(contents), address, contents

    def _datum_at(self, address: int | None) -> int | None:
        index = -1 if address is None else bisect_right(self.starts, address) - 1
        return index if address and index >= 0 and address < sum(self.spans[index]) else None

    def _data_of(self, relocations: list[_Relocation]) -> tuple[int, ...]:
        found = {self.datum_of_symbol[r.symbol] for r in relocations if r.kind in _ADDRESSES}
        return tuple(sorted(datum for datum in found if datum is not None))

    def _symbol_addresses(self) -> Iterator[int | None]:
        linking = self.section("linking")
        linking.number()
        symbols = Reader(dict(linking.tagged_blobs())[_SYMBOL_TABLE])
        for _ in symbols.items():
            kind, flags, address = symbols.number(), symbols.number(), None
            if kind != _DATA_SYMBOL:
                symbols.number()
            if kind == _DATA_SYMBOL or flags & (_UNDEFINED | _EXPLICIT_NAME) != _UNDEFINED:
                symbols.blob() if kind != _SECTION_SYMBOL else None
            if kind == _DATA_SYMBOL and not flags & _UNDEFINED:
                index, offset, _size = (symbols.number() for _ in range(3))
                if index < len(self.segments) and not flags & _ABSOLUTE:
                    address = self.segments[index][1] + offset
            yield address

    def _relocations(self, name: str) -> list[_Relocation]:
        reader, found = self.section(name), []
        reader.number()
        for _ in reader.items():
            kind, offset, symbol = reader.number(), reader.number(), reader.number()
            if kind in _ADDRESSES:
                reader.number()
            found.append(_Relocation(offset, kind, symbol))
        return sorted(found)


def _cut(
    code: bytes, start: int, end: int, relocations: list[_Relocation]
) -> tuple[tuple[bytes, ...], tuple[int, ...]]:
    """Cut a body at its calls, and shorten the numbers that the linker padded."""
    pieces, callees, piece = [], [], bytearray()
    for relocation in relocations:
        is_signed = relocation.kind in _SIGNED
        value = Reader(code, relocation.offset).number(signed=is_signed)
        piece += code[start : relocation.offset]
        start = relocation.offset + _PADDED_BYTES
        if relocation.kind == _CALL:
            pieces.append(bytes(piece.removesuffix(wasm.CALL)))
            callees.append(value)
            piece.clear()
        else:
            piece += wasm.signed(value) if is_signed else wasm.number(value)
    return (*pieces, bytes(piece + code[start:end])), tuple(callees)
