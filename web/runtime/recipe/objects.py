"""Compiling C files. An object is kept under a key of all that went into it, headers included."""

import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from recipe import sealed
from recipe.compiler import Compiler
from recipe.package import Code

COMMON_FLAGS = "-DNDEBUG -fwrapv -w"
FAST_FLAGS = "-O2"
SMALL_FLAGS = "-Oz"

Trees = Mapping[str, Path]


@dataclass(frozen=True, kw_only=True)
class Unit:
    """One C file. Its folder and flags still hold the {NAME} of each tree."""

    folder: str
    file: str
    flags: tuple[str, ...]
    rare: bool


def matching(folder: Path, patterns: str) -> set[str]:
    found = (path for pattern in patterns.split() for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix() for path in found if path.is_file()}


def units_of(code: Code, trees: Trees) -> Iterator[Unit]:
    find = partial(matching, Path(code.folder.format_map(trees)))
    fast, rare = find(code.fast), find(code.rare)
    files = find(" ".join([code.files, *code.modules.values()])) - find(code.without)
    for file in sorted(files):
        flags = f"{COMMON_FLAGS} {FAST_FLAGS if file in fast else SMALL_FLAGS} {code.flags}"
        yield Unit(folder=code.folder, file=file, flags=tuple(flags.split()), rare=file in rare)


def obtain(unit: Unit, trees: Trees, compiler: Compiler) -> Path:
    """The unit's object, compiled unless it is kept whole. An interrupted compile leaves none."""
    store = compiler.work / "objects"
    key = sealed.digest(compiler.version, unit.folder, unit.file, *unit.flags)
    inputs = store / f"{key}.inputs"

    def record() -> Path:
        """A file that names the object by its digest, for the inputs as they are now."""
        names = inputs.read_text(encoding="utf-8").splitlines()
        contents = [_digest_of(Path(name.format_map(trees))) for name in names]
        return store / f"{sealed.digest(key, *names, *contents)}.record"

    try:
        kept = store / record().read_text(encoding="ascii")
        if kept.stem == sealed.digest(kept.read_bytes()):
            return kept
    except (OSError, ValueError, LookupError):
        pass  # Never made, or damaged.

    store.mkdir(parents=True, exist_ok=True)
    folder = Path(unit.folder.format_map(trees))
    with tempfile.TemporaryDirectory(dir=store) as scratch:
        made, listing = Path(scratch, "made"), Path(scratch, "listing")
        flags = [flag.format_map(trees) for flag in unit.flags]
        flags += [f"-ffile-prefix-map={tree}={name}" for name, tree in trees.items()]
        compiler.compile(
            [*flags, "-MMD", "-MTo", "-MF", listing, unit.file, "-o", made], cwd=folder
        )
        kept = made.replace(store / f"{sealed.digest(made.read_bytes())}.o")
        listing.write_text(_read_inputs(listing, folder, trees), encoding="utf-8")
        listing.replace(inputs)
        record().write_text(kept.name, encoding="ascii")
    return kept


def _read_inputs(listing: Path, folder: Path, trees: Trees) -> str:
    """From the compiler's rule for `make` to one name a line, starting with its tree's {NAME}."""
    rule = listing.read_text(encoding="utf-8").removeprefix("o:").replace("\\\n", "")
    names = []
    for word in re.findall(r"(?:\\ |\S)+", rule):
        path = Path(os.path.normpath(folder / re.sub(r"\\([ #])|\$(\$)", r"\1\2", word)))
        name, tree = next(item for item in trees.items() if path.is_relative_to(item[1]))
        names.append(f"{{{name}}}/{path.relative_to(tree).as_posix()}")
    return "\n".join(names)


@cache
def _digest_of(path: Path) -> str:
    return sealed.digest(path.read_bytes())
