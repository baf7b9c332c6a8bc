"""Compiling C files. Each object is kept under a key of its inputs, so no work is done twice."""

import re
from dataclasses import dataclass
from pathlib import Path

from canvas_arcade.runtime.recipe.libraries import (
    COMMON_FLAGS,
    FAST_FLAGS,
    LIBRARIES,
    SMALL_FLAGS,
    Library,
)
from canvas_arcade.runtime.recipe.sources import SOURCES
from canvas_arcade.runtime.recipe.tools import TOOLCHAIN_ENV, digest, files_under, run
from canvas_arcade.runtime.recipe.tree import CONFIGURE_OPTIONS, patched_files


@dataclass(frozen=True, kw_only=True)
class Unit:
    """One C file, named relative to the work tree, and the object that it compiles to."""

    file: str
    flags: tuple[str, ...]
    output: Path

    @property
    def needs_configure(self) -> bool:
        return "-Iconfigured" in self.flags


def plan(tree: Path, objects: Path) -> list[Unit]:
    """Every unit of every library."""
    objects.mkdir(exist_ok=True)
    return [unit for library in LIBRARIES for unit in _units_of(library, tree, objects)]


def compile_unit(unit: Unit, tree: Path) -> None:
    """Compile one file. An interrupted compile leaves no object behind."""
    partial = unit.output.with_suffix(".partial")
    run(["emcc", *unit.flags, "-c", unit.file, "-o", partial], cwd=tree, env=TOOLCHAIN_ENV)
    partial.replace(unit.output)


def _units_of(library: Library, tree: Path, objects: Path) -> list[Unit]:
    def matching(patterns: str) -> set[Path]:
        folder = tree / library.folder
        return {path for pattern in patterns.split() for path in folder.glob(pattern)}

    files = sorted(matching(library.files) - matching(library.without))
    fast = matching(library.fast)
    shared = _shared_inputs(library, files, tree)
    units = []
    for path in files:
        level = FAST_FLAGS if path in fast else SMALL_FLAGS
        flags = tuple(f"{COMMON_FLAGS} {level} {library.flags}".split())
        name = path.relative_to(tree).as_posix()
        output = objects / f"{path.stem}-{digest(shared, name, path, *flags)}.o"
        units.append(Unit(file=name, flags=flags, output=output))
    return units


def _shared_inputs(library: Library, files: list[Path], tree: Path) -> str:
    """A key for all that the library's files may include: archives, patches and our headers."""
    own = library.folder.partition("/")[0]
    visible = {own, *re.findall(r"-I(\w+)", library.flags)}
    inputs: list[str | Path] = [*CONFIGURE_OPTIONS] if "configured" in visible else []
    for source in SOURCES:
        if source.name in visible:
            patched = [tree / name for name in patched_files(source)]
            suffixes = (".h", ".c") if source.name == own else (".h",)
            inputs.append(source.sha256)
            inputs += [path for path in patched if path.suffix in suffixes and path not in files]
    inputs += [
        path
        for path in files_under(tree / "glue")
        if path.suffix == ".h" and (own == "glue" or path.name in library.flags)
    ]
    return digest(*inputs)
