"""Takes the linked program apart, by the relocations that the linker has left in it."""

from collections.abc import Set as AbstractSet

from canvas_arcade.runtime import wasm
from canvas_arcade.runtime.libraries import linking
from canvas_arcade.runtime.program import Datum, Function, Program
from recipe.linked import CALL, Linked, Part


def survey(linked: Linked, rare_objects: AbstractSet[str]) -> Program:
    """Objects are named by their files' names."""

    def data_of(part: Part) -> tuple[int, ...]:
        found = {*map(linked.datum_of, part.relocations)}
        return tuple(sorted(i for i in found if i is not None and i < linked.initialised))

    return Program(
        types=linked.types,
        functions=[
            Function(f.name, f.type, *_cut(f), data_of(f), rare=f.origin in rare_objects)
            for f in linked.functions
        ],
        table=linked.table,
        exports=linked.exports,
        data=[Datum(d.address, d.contents, data_of(d)) for d in linked.data[: linked.initialised]],
        stack_top=linked.stack_top,
        pages=linked.pages,
    )


def _cut(function: Part) -> tuple[tuple[bytes, ...], tuple[int, ...]]:
    """Cut a body at its calls, and shorten the numbers that the linker padded."""
    pieces, callees, piece, start = [], [], bytearray(), 0
    for relocation in function.relocations:
        piece += function.contents[start : relocation.offset]
        start = relocation.end
        if relocation.kind == CALL:
            pieces.append(bytes(piece.removesuffix(wasm.CALL)))
            callees.append(relocation.value)
            piece.clear()
        else:
            piece += linking.encoded(relocation.value, relocation.form)
    if function.contents:  # An import has none.
        pieces.append(bytes(piece + function.contents[start:]))
    return tuple(pieces), tuple(callees)
