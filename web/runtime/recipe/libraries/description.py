"""How a file in this folder describes something that only some games need."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from pathlib import Path

from canvas_arcade.runtime.catalogue import Entry
from recipe import toolchain
from recipe.package import Code
from recipe.sources import Source

# C++ with its library's headers, and without exceptions or the library's compiled part.
CXX = (
    "-std=c++17 -fno-exceptions -fno-rtti -fno-threadsafe-statics -I{zig}/lib/libcxx/include "
    "-include {runtime}/libraries/cxx/config.h"
)


@dataclass(frozen=True)
class Workshop:
    """Where a library makes the files that its own build would. `out` is the tree {made}."""

    trees: Mapping[str, Path]
    out: Path
    work: Path

    def write(self, name: str, text: str) -> None:
        (self.out / name).parent.mkdir(parents=True, exist_ok=True)
        (self.out / name).write_text(text, encoding="utf-8", newline="\n")

    def python(self, *arguments: str | Path, cwd: Path | None = None) -> None:
        """Run Python, with the packages of tools-generators.txt."""
        tools = toolchain.require("tools-generators", self.work)
        variables = {"PYTHONPATH": str(tools), "PYTHONHASHSEED": "0"}
        failure = "A step that generates source files failed"
        toolchain.run_python(["-B", *arguments], variables, failure, cwd or self.out)

    def cython(self, file: str, *, cwd: Path) -> None:
        """Translate FILE.pyx, which is below `cwd` as below its package, into FILE.c in `out`."""
        target = (self.out / file).with_suffix(".c")
        target.parent.mkdir(parents=True, exist_ok=True)
        self.python("-m", "cython", "-3", "--no-docstrings", "-I.", file, "-o", target, cwd=cwd)


@dataclass(frozen=True, kw_only=True)
class Files:
    """Patterns as in `Code`. A file keeps its path below `folder`."""

    folder: str
    files: str
    without: str = ""


@dataclass(frozen=True, kw_only=True)
class Library(Entry):
    sources: tuple[Source, ...] = ()
    generate: Callable[[Workshop], None] | None = None
    code: tuple[Code, ...] = ()
    replaces: str = ""  # patterns of the program's public names that the code defines anew
    files: tuple[Files, ...] = ()  # Python modules and their data
    materials: tuple[Files, ...] = ()  # for a site's build, by their bare names

    def entry(self) -> Entry:
        return Entry(**{field.name: getattr(self, field.name) for field in fields(Entry)})
