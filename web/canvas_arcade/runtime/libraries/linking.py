"""Joins optional libraries to the program, since an author's machine may have no linker.

The recipe links each library with the program, and keeps what that adds: the library's own code
and data, and whatever of Python, SDL and the C library only it uses. An added part is known by a
key, so two libraries share what both add. A part of the program is known by its index.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from canvas_arcade.runtime import wasm
from canvas_arcade.runtime.program import Datum, Function, Program, Signature

CALL, SLOT, ADDRESS, TYPE = range(4)  # what belongs in a gap
UNSIGNED, SIGNED, WORD = range(3)  # and how it is written
WORD_BYTES = 4
ALIGNMENT = 16  # the most that any datum needs

Key = int | str
# The bytes before a gap, what belongs in it, how, of what, and an offset to add to that.
Gap = tuple[bytes, int, int, Key | Signature, int]
Template = tuple[list[Gap], bytes]  # with the bytes after the last gap


@dataclass(frozen=True, kw_only=True)
class Addition:
    """A part whose key is an index takes the place of the program's."""

    functions: dict[Key, tuple[str, Signature, Template]]
    data: dict[Key, tuple[int, int, Template]]  # each one's alignment and size
    modules: dict[str, Key]  # Python's built-in modules, and the function that makes each
    heap_end: int  # the program's datum that says where free memory starts
    module_table: int  # and the one that points to its table of built-in modules


def link(program: Program, additions: Sequence[Addition]) -> Program:
    return _Linker(program, additions).linked() if additions else program


def encoded(value: int, form: int) -> bytes:
    if form == WORD:
        return (value % 2**32).to_bytes(WORD_BYTES, "little")
    return wasm.signed(value) if form == SIGNED else wasm.number(value % 2**32)


class _Linker:
    def __init__(self, program: Program, additions: Sequence[Addition]) -> None:
        self.program, self.first = program, additions[0]
        self.modules = {name: key for each in additions for name, key in each.modules.items()}
        self.added_functions = {key: f for each in additions for key, f in each.functions.items()}
        self.added_data = {key: datum for each in additions for key, datum in each.data.items()}
        self.types = {signature: index for index, signature in enumerate(program.types)}
        self.table = list(program.table)
        self.slots = {function: slot for slot, function in enumerate(self.table, start=1)}
        self.data = list(program.data)
        self.free = int.from_bytes(self.data[self.first.heap_end].contents, "little")
        keys = [key for key in self.added_functions if isinstance(key, str)]
        self.function_at: dict[object, int] = {
            key: index for index, key in enumerate(keys, start=len(program.functions))
        }
        self.datum_at: dict[object, int] = {
            key: self._allocate(bytes(size), alignment)
            for key, (alignment, size, _) in self.added_data.items()
            if isinstance(key, str)
        }

    def linked(self) -> Program:
        functions = dict(enumerate(self.program.functions))
        for key, (name, signature, template) in self.added_functions.items():
            function = Function(name, self._type(signature), *self._fill(template), rare=False)
            functions[self._index(key, self.function_at)] = function
        for key, (_, _, template) in self.added_data.items():
            index = self._index(key, self.datum_at)
            (contents,), _, targets = self._fill(template)
            self.data[index] = Datum(self.data[index].address, contents, targets)
        self._list_modules()
        self.free += -self.free % ALIGNMENT
        self._point(self.first.heap_end, self.free, ())
        return replace(
            self.program,
            types=list(self.types),
            functions=list(functions.values()),
            table=self.table,
            data=self.data,
            pages=self.free // wasm.PAGE_BYTES + 1,
        )

    def _list_modules(self) -> None:
        """Make a longer table. An entry is the address of a name and the slot of a function."""
        (old,) = self.data[self.first.module_table].data
        entries, names = b"", []
        for name, key in self.modules.items():
            names.append(self._allocate(f"{name}\0".encode(), 1))
            slot = self._slot(self._index(key, self.function_at))
            entries += encoded(self.data[-1].address, WORD) + encoded(slot, WORD)
        new = self._allocate(entries + self.data[old].contents, WORD_BYTES)
        self.data[new] = self.data[new]._replace(data=(*names, *self.data[old].data))
        self._point(self.first.module_table, self.data[new].address, (new,))

    def _fill(
        self, template: Template
    ) -> tuple[tuple[bytes, ...], tuple[int, ...], tuple[int, ...]]:
        """The pieces between its calls, the callees, and the data that it refers to."""
        gaps, tail = template
        pieces, callees, data, piece = [], [], set(), bytearray()
        for before, what, form, target, offset in gaps:
            piece += before
            if isinstance(target, tuple):
                piece += encoded(self._type(target), form)
            elif what == ADDRESS:
                data.add(index := self._index(target, self.datum_at))
                piece += encoded(self.data[index].address + offset, form)
            elif what == SLOT:
                piece += encoded(self._slot(self._index(target, self.function_at)), form)
            else:
                callees.append(self._index(target, self.function_at))
                pieces.append(bytes(piece.removesuffix(wasm.CALL)))
                piece.clear()
        return (*pieces, bytes(piece + tail)), tuple(callees), tuple(sorted(data))

    def _allocate(self, contents: bytes, alignment: int) -> int:
        self.free += -self.free % alignment
        self.data.append(Datum(self.free, contents, ()))
        self.free += len(contents)
        return len(self.data) - 1

    def _point(self, pointer: int, address: int, targets: tuple[int, ...]) -> None:
        self.data[pointer] = Datum(self.data[pointer].address, encoded(address, WORD), targets)

    def _slot(self, function: int) -> int:
        if function not in self.slots:
            self.table.append(function)
            self.slots[function] = len(self.table)
        return self.slots[function]

    def _type(self, signature: Signature) -> int:
        return self.types.setdefault(signature, len(self.types))

    @staticmethod
    def _index(key: Key, added: dict[object, int]) -> int:
        return key if isinstance(key, int) else added[key]
