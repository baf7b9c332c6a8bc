"""Puts the program together as an early module that runs alone, and late ones that join it.

The modules share one memory and one table, and a call from one to another goes through the table.
Until a late module has joined, its slots hold stubs, which have it loaded and then call the slot
again. Each datum travels with the first module whose code can reach it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from collections.abc import Set as AbstractSet

from canvas_arcade.runtime import wasm
from canvas_arcade.runtime.program import Program, Signature
from canvas_arcade.runtime.wasm import blob, constant, number, segment, vector

LOADER = "need_code"  # in c/system/turns.c
COVERAGE = "coverage"
# Chrome will not join a module of over 8 MB at once. Calls and data add to this much code.
LATE_CODE_BYTES = 3 << 20
# What the early module shares with the others: name, kind and type. Each is the first of its kind.
_SHARED = (
    (b"table", wasm.TABLE_KIND, wasm.FUNCREF + b"\0\0"),
    (b"memory", wasm.MEMORY_KIND, b"\0\0"),
    (b"stack", wasm.GLOBAL_KIND, wasm.I32 + b"\x01"),
)
_NO_LOCALS = b"\0"
_STORE_BYTE_IN_SECOND_MEMORY = b"\x3a\x40\x01"
# Memory starts as zeros, so a longer run of them ends a data segment.
_DATA_RUN = re.compile(rb"[^\0](?:\0{0,255}+[^\0]++)*+")


def whole(program: Program, *, covered: bool = False) -> bytes:
    """One module. If `covered`, each function that runs sets its byte of a second memory."""
    return _Splitter(program, [range(len(program.functions))], covered=covered).modules()[0]


def split(program: Program, early: AbstractSet[int]) -> list[bytes]:
    """The early module, with these functions; one late one or more; and that of rare functions."""
    parts: list[list[int]] = [[], []]
    rare, size = [], 0
    for index, function in enumerate(program.functions):
        if index in early or not function.pieces or index == program.exports[LOADER]:
            parts[0].append(index)
        elif function.rare:
            rare.append(index)
        else:
            size += sum(map(len, function.pieces))
            if size > len(parts[1:]) * LATE_CODE_BYTES:
                parts.append([])
            parts[-1].append(index)
    return _Splitter(program, [*parts, rare]).modules()


class _Splitter:
    """A part may call on the parts before it directly, since those are always loaded first."""

    def __init__(
        self, program: Program, parts: Sequence[Sequence[int]], *, covered: bool = False
    ) -> None:
        self.program, self.parts, self.covered = program, parts, covered
        self.types = list(program.types)
        self.part_of = {function: part for part, own in enumerate(parts) for function in own}
        self.table = list(program.table)
        self.slots = {function: slot for slot, function in enumerate(self.table, start=1)}
        # The late functions that can be reached before their part has joined.
        self.stubbed = {f for f in (*self.table, *program.exports.values()) if self.part_of[f]}
        for part, own in enumerate(parts):
            for caller in own:
                for callee in program.functions[caller].callees:
                    if self.part_of[callee] != part:
                        self._give_slot(callee)
                    if self.part_of[callee] > part:
                        self.stubbed.add(callee)
        for function in sorted(self.stubbed):
            self._give_slot(function)

    def _give_slot(self, function: int) -> None:
        if function not in self.slots:
            self.table.append(function)
            self.slots[function] = len(self.table)

    def modules(self) -> list[bytes]:
        sections = [self._early(), *map(self._late, range(1, len(self.parts)))]
        types = vector(wasm.FUNCTION_TYPE + blob(ins) + blob(outs) for ins, outs in self.types)
        return [
            wasm.module(own | {wasm.TYPE: types, wasm.DATA: data})
            for own, data in zip(sections, self._data(), strict=True)
        ]

    def _early(self) -> dict[int, bytes]:
        program, functions = self.program, self.program.functions
        imported = [f for f in self.parts[0] if not functions[f].pieces]
        defined = [f for f in self.parts[0] if functions[f].pieces]
        stubbed = sorted(self.stubbed, key=self.slots.__getitem__)
        places = {f: place for place, f in enumerate([*imported, *defined, *stubbed])}
        code = self._bodies(defined, [*imported, *defined])

        relays: dict[tuple[int, int], int] = {}  # one for each type and part
        for function in stubbed:
            kind = functions[function].type
            relay = relays.setdefault((kind, self.part_of[function]), len(places) + len(relays))
            call = constant(self.slots[function]) + wasm.CALL + number(relay)
            code.append((kind, _NO_LOCALS + self._arguments(kind) + call + wasm.END))
        for kind, part in relays:
            ins, outs = self.types[kind]
            relay_type = self._type_of((ins + wasm.I32, outs))
            load = constant(part - 1) + wasm.CALL + number(places[program.exports[LOADER]])
            call = self._arguments(relay_type) + wasm.CALL_INDIRECT + number(kind) + b"\0"
            code.append((relay_type, _NO_LOCALS + load + call + wasm.END))

        exports = [blob(name) + bytes([kind, 0]) for name, kind, _ in _SHARED]
        exports += [
            blob(n.encode()) + b"\0" + number(places[f]) for n, f in program.exports.items()
        ]
        memories = [b"\0" + number(program.pages)]
        if self.covered:
            memories.append(b"\0" + number(len(functions) // wasm.PAGE_BYTES + 1))
            exports.append(blob(COVERAGE.encode()) + bytes([wasm.MEMORY_KIND, 1]))
        size = number(len(self.table) + 1)
        return _code_sections(code) | {
            wasm.IMPORT: vector(
                blob(b"host") + blob(functions[f].name.encode()) + b"\0" + number(functions[f].type)
                for f in imported
            ),
            wasm.TABLE: vector([wasm.FUNCREF + b"\x01" + size + size]),
            wasm.MEMORY: vector(memories),
            wasm.GLOBAL: vector([wasm.I32 + b"\x01" + constant(program.stack_top) + wasm.END]),
            wasm.EXPORT: vector(exports),
            wasm.ELEMENT: self._elements(places),
        }

    def _late(self, part: int) -> dict[int, bytes]:
        own = self.parts[part]
        return _code_sections(self._bodies(own, own)) | {
            wasm.IMPORT: vector(
                blob(b"early") + blob(name) + bytes([kind]) + of for name, kind, of in _SHARED
            ),
            wasm.ELEMENT: self._elements({f: place for place, f in enumerate(own)}),
        }

    def _bodies(self, defined: Iterable[int], local: Sequence[int]) -> list[tuple[int, bytes]]:
        functions = self.program.functions
        calls = {
            f: constant(slot) + wasm.CALL_INDIRECT + number(functions[f].type) + b"\0"
            for f, slot in self.slots.items()
        }
        calls |= {f: wasm.CALL + number(place) for place, f in enumerate(local)}
        code = []
        for index in defined:
            function = functions[index]
            body = [b""] * (2 * len(function.pieces) - 1)
            body[::2] = function.pieces
            body[1::2] = map(calls.__getitem__, function.callees)
            if self.covered:
                body[0] = _marked(body[0], index)
            code.append((function.type, b"".join(body)))
        return code

    def _arguments(self, kind: int) -> bytes:
        return b"".join(wasm.LOCAL_GET + number(n) for n in range(len(self.types[kind][0])))

    def _type_of(self, signature: Signature) -> int:
        if signature not in self.types:
            self.types.append(signature)
        return self.types.index(signature)

    def _elements(self, places: dict[int, int]) -> bytes:
        runs: dict[int, list[bytes]] = {}
        start = None
        for slot, function in enumerate(self.table, start=1):
            start = (start or slot) if function in places else None
            if start:
                runs.setdefault(start, []).append(number(places[function]))
        return vector(segment(slot, vector(run)) for slot, run in runs.items())

    def _data(self) -> Iterator[bytes]:
        data, placed = self.program.data, set[int]()
        for part, own in enumerate(self.parts):
            reached: set[int] = set()
            pending = {datum for f in own for datum in self.program.functions[f].data}
            while pending := pending - reached - placed:
                reached |= pending
                pending = {target for datum in pending for target in data[datum].data}
            yield vector(self._segments(sorted(reached), may_span=part == 0))
            placed |= reached

    def _segments(self, own: list[int], *, may_span: bool) -> Iterator[bytes]:
        """Only the early module may write the zeros between its data: no other has written yet."""
        data, runs = self.program.data, dict[int, bytearray]()
        start = 0
        for index, previous in zip(own, [-2, *own], strict=False):
            address, contents, _ = data[index]
            if not runs or not (may_span or index == previous + 1):
                runs[start := address] = bytearray()
            runs[start] += bytes(address - start - len(runs[start])) + contents
        for start, image in runs.items():
            for run in _DATA_RUN.finditer(image):
                yield segment(start + run.start(), blob(run[0]))


def _code_sections(code: list[tuple[int, bytes]]) -> dict[int, bytes]:
    return {
        wasm.FUNCTION: vector(number(kind) for kind, _ in code),
        wasm.CODE: vector(blob(body) for _, body in code),
    }


def _marked(first_piece: bytes, index: int) -> bytes:
    reader = wasm.Reader(first_piece)
    for _ in reader.items():  # the locals
        reader.number(), reader.number()
    mark = constant(0) + constant(1) + _STORE_BYTE_IN_SECOND_MEMORY + number(index)
    return first_piece[: reader.position] + mark + first_piece[reader.position :]
