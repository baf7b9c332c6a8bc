"""What a library adds to the program: the difference between the two links."""

from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase

from canvas_arcade.runtime.libraries import linking
from canvas_arcade.runtime.libraries.linking import Addition, Gap, Key, Template
from recipe import linked
from recipe.linked import Linked, Relocation


def difference(
    program: Linked, both: Linked, modules: Mapping[str, str], replaces: Iterable[str]
) -> Addition:
    """`modules` names each one's init function, and `replaces` has patterns of symbols."""
    replaced = {
        name for name in program.public_names() if any(fnmatchcase(name, each) for each in replaces)
    }

    def keys(old: Iterable[linked.Part], new: Iterable[linked.Part]) -> list[Key]:
        def key(part: linked.Part) -> str:
            return part.name if part.name in replaced else f"{part.origin} {part.name}"

        places = {key(part): index for index, part in enumerate(old)}
        return [places.get(key(part), key(part)) for part in new]

    function_keys = keys(program.functions, both.functions)
    datum_keys = keys(program.data, both.data)

    def gap(before: bytes, relocation: Relocation) -> Gap | bytes:
        """Or the bytes themselves, if the value is the same in every site."""
        kind, value, form = relocation.kind, relocation.value, relocation.form
        if kind == linked.CALL:
            return before, linking.CALL, form, function_keys[value], 0
        if kind in linked.SLOTS and value:
            return before, linking.SLOT, form, function_keys[both.table[value - 1]], 0
        if kind == linked.TYPE:
            return before, linking.TYPE, form, both.types[value], 0
        if (index := both.datum_of(relocation)) is not None:
            key, offset = datum_keys[index], value - both.data[index].address
            if isinstance(key, str) or key < program.initialised:
                return before, linking.ADDRESS, form, key, offset
            value = program.data[key].address + offset
        return before + linking.encoded(value, form)

    def template(part: linked.Part) -> Template:
        gaps, tail, start = [], b"", 0
        for relocation in part.relocations:
            made = gap(tail + part.contents[start : relocation.offset], relocation)
            start, tail = relocation.end, made if isinstance(made, bytes) else b""
            if not isinstance(made, bytes):
                gaps.append(made)
        return gaps, tail + part.contents[start:]

    def is_added(key: Key, part: linked.Part) -> bool:
        return isinstance(key, str) or part.name in replaced

    functions = {
        key: (part.name, both.types[part.type], template(part))
        for key, part in zip(function_keys, both.functions, strict=True)
        if is_added(key, part)
    }
    by_name = {name: key for key, (name, _, _) in functions.items()}
    pointers = {part.name: index for index, part in enumerate(program.data)}
    return Addition(
        functions=functions,
        data={
            key: (
                min(part.address & -part.address, linking.ALIGNMENT),
                len(part.contents),
                template(part),
            )
            for key, part in zip(datum_keys, both.data, strict=True)
            if is_added(key, part)
        },
        modules={module: by_name[function] for module, function in modules.items()},
        heap_end=pointers["heap_end"],
        module_table=pointers["PyImport_Inittab"],
    )
