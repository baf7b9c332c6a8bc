"""Splits a WebAssembly module into an early part that runs alone and a late part that joins it.

Both parts keep every function at its index, so no instruction has to be rewritten. Where a part
lacks a function that it calls, it has a stub that calls the other part through their shared table.
A stub in the early part first has the late part loaded, which fills in its slots and its data.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass

_HEADER = b"\0asm\x01\0\0\0"
_CUSTOM, _TYPE, _IMPORT, _FUNCTION, _TABLE, _MEMORY, _GLOBAL, _EXPORT = range(8)
_ELEMENT, _CODE, _DATA, _DATA_COUNT = range(9, 13)
_FUNCTION_KIND, _TABLE_KIND, _MEMORY_KIND, _GLOBAL_KIND = range(4)
_FUNCTION_NAMES = 1

_CALL, _CALL_INDIRECT, _LOCAL_GET, _I32_CONST, _END = b"\x10", b"\x11", b"\x20", b"\x41", b"\x0b"
_NO_LOCALS, _UNREACHABLE, _FUNCREF, _MUTABLE_I32 = b"\0", b"\0", b"\x70", b"\x7f\x01"

# What the early part exports to the late part: name, kind and type. Each is the first of its kind.
_SHARED = (
    (b"sharedTable", _TABLE_KIND, _FUNCREF + b"\0\0"),
    (b"sharedMemory", _MEMORY_KIND, b"\0\0"),
    (b"stackPointer", _GLOBAL_KIND, _MUTABLE_I32),
)
_LOADER = "need_late_code"
# Memory starts as zeros, so a longer run of them ends a data segment.
_DATA_RUN = re.compile(rb"[^\0](?:\0{0,1023}+[^\0]++)*+")


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.position = 0

    def number(self) -> int:
        value = shift = 0
        while True:
            byte = self.data[self.position]
            self.position += 1
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def blob(self) -> bytes:
        size = self.number()
        self.position += size
        return self.data[self.position - size : self.position]

    def items(self) -> range:
        return range(self.number())

    def tagged_blobs(self) -> Iterator[tuple[int, bytes]]:
        while self.position < len(self.data):
            yield self.number(), self.blob()

    def segment_offset(self) -> int:
        _flags, _opcode, offset, _end = (self.number() for _ in range(4))
        return offset


class Module:
    """A module as Emscripten links it: only functions imported, one table, one memory."""

    def __init__(self, binary: bytes) -> None:
        sections = list(_Reader(binary[len(_HEADER) :]).tagged_blobs())
        self.sections = {key: data for key, data in sections if _CUSTOM < key < _DATA_COUNT}
        self._custom = [_Reader(data) for key, data in sections if key == _CUSTOM]
        self.first_defined = self._section(_IMPORT).number()
        code = self._section(_CODE)
        self.bodies = {self.first_defined + index: code.blob() for index in code.items()}
        elements = self._section(_ELEMENT)
        elements.number()
        first_slot = elements.segment_offset()
        self.table = {first_slot + index: elements.number() for index in elements.items()}
        exports = self._section(_EXPORT)
        self.exports = [
            (exports.blob().decode(), exports.number(), exports.number()) for _ in exports.items()
        ]

    def _section(self, section: int) -> _Reader:
        return _Reader(self.sections[section])

    def exported_functions(self) -> dict[str, int]:
        return {name: index for name, kind, index in self.exports if kind == _FUNCTION_KIND}

    def memory(self) -> bytearray:
        """The memory as the module starts, up to its last byte of data."""
        image, data = bytearray(), self._section(_DATA)
        for _ in data.items():
            image += bytes(data.segment_offset() - len(image)) + data.blob()
        return image

    def names(self) -> dict[int, str]:
        """The functions' names, if the module has been linked with them."""
        custom = next(section for section in self._custom if section.blob() == b"name")
        names = _Reader(dict(custom.tagged_blobs())[_FUNCTION_NAMES])
        return {names.number(): names.blob().decode() for _ in names.items()}

    def without_names(self) -> bytes:
        return _assemble(self.sections)

    def signatures(self) -> dict[int, tuple[int, int]]:
        """Each function's type and its number of parameters."""
        types, parameters = self._section(_TYPE), []
        for _ in types.items():
            _form, inputs, _outputs = types.number(), types.blob(), types.blob()
            parameters.append(len(inputs))
        functions = self._section(_FUNCTION)
        indexes = [functions.number() for _ in functions.items()]
        return {f: (t, parameters[t]) for f, t in zip(self.bodies, indexes, strict=True)}


@dataclass(frozen=True, kw_only=True)
class Split:
    """Which functions are early, who calls whom, and which [start, end) of memory are late."""

    early: AbstractSet[int]
    calls: Mapping[int, Sequence[int]]
    late_data: Sequence[Sequence[int]]


def split(module: Module, plan: Split) -> tuple[bytes, bytes]:
    """The early part and the late part."""
    early, late = plan.early, module.bodies.keys() - plan.early
    called_by_early = {callee for caller in early for callee in plan.calls.get(caller, ())}
    called_by_late = {callee for caller in late for callee in plan.calls.get(caller, ())}
    early_stubs = late & {*called_by_early, *module.table.values()}
    late_stubs = early & called_by_late

    table = dict(module.table)
    unlisted = sorted({*early_stubs, *late_stubs} - {*table.values()})
    table |= enumerate(unlisted, start=max(table) + 1)
    slots = {function: slot for slot, function in table.items()}
    signatures = module.signatures()

    def code(own: AbstractSet[int], stubs: AbstractSet[int], prologue: bytes) -> bytes:
        def body(function: int) -> bytes:
            if function in stubs:
                return _stub(prologue, slots[function], *signatures[function])
            return module.bodies[function] if function in own else _NO_LOCALS + _UNREACHABLE + _END

        return _vector(_blob(body(function)) for function in module.bodies)

    early_memory = module.memory()
    late_segments = []
    for start, end in plan.late_data:
        late_segments += _data_segments(early_memory[start:end], start)
        early_memory[start:end] = bytes(len(early_memory[start:end]))

    early_part = module.sections | {
        _TABLE: _vector([_FUNCREF + b"\0" + _number(max(table) + 1)]),
        _EXPORT: _extend(
            module.sections[_EXPORT],
            [_blob(name) + bytes([kind, 0]) for name, kind, _ in _SHARED],
        ),
        _ELEMENT: _elements(table),
        _CODE: code(early, early_stubs, _CALL + _number(module.exported_functions()[_LOADER])),
        _DATA: _vector(_data_segments(early_memory, 0)),
    }
    late_part = {
        _TYPE: module.sections[_TYPE],
        _IMPORT: _extend(
            module.sections[_IMPORT],
            [_blob(b"early") + _blob(name) + bytes([kind]) + of for name, kind, of in _SHARED],
        ),
        _FUNCTION: module.sections[_FUNCTION],
        _ELEMENT: _elements({slot: f for slot, f in table.items() if f in early_stubs}),
        _CODE: code(late, late_stubs, b""),
        _DATA: _vector(late_segments),
    }
    return _assemble(early_part), _assemble(late_part)


def _stub(prologue: bytes, slot: int, type_index: int, parameters: int) -> bytes:
    arguments = b"".join(_LOCAL_GET + _number(index) for index in range(parameters))
    call = _constant(slot) + _CALL_INDIRECT + _number(type_index) + b"\0"
    return _NO_LOCALS + prologue + arguments + call + _END


def _elements(table: Mapping[int, int]) -> bytes:
    runs: dict[int, list[int]] = {}
    start = 0
    for slot, function in table.items():
        start = start if slot - 1 in table else slot
        runs.setdefault(start, []).append(function)
    return _vector(_segment(slot, _vector(map(_number, run))) for slot, run in runs.items())


def _data_segments(memory: bytearray, address: int) -> list[bytes]:
    return [_segment(address + run.start(), _blob(run[0])) for run in _DATA_RUN.finditer(memory)]


def _segment(offset: int, contents: bytes) -> bytes:
    return b"\0" + _constant(offset) + _END + contents


def _assemble(sections: Mapping[int, bytes]) -> bytes:
    return _HEADER + b"".join(bytes([key]) + _blob(sections[key]) for key in sorted(sections))


def _extend(vector: bytes, items: Sequence[bytes]) -> bytes:
    reader = _Reader(vector)
    return _number(reader.number() + len(items)) + vector[reader.position :] + b"".join(items)


def _vector(items: Iterable[bytes]) -> bytes:
    return _extend(b"\0", list(items))


def _blob(data: bytes) -> bytes:
    return _number(len(data)) + data


def _constant(value: int) -> bytes:
    # The operand is signed, so its last byte must leave the sign bit clear.
    return _I32_CONST + _number(value, last_byte_limit=0x40)


def _number(value: int, *, last_byte_limit: int = 0x80) -> bytes:
    encoded = bytearray()
    while value >= last_byte_limit:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    encoded.append(value)
    return bytes(encoded)
