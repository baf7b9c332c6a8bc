"""The steps that compile one library for a runtime that is already built."""

import inspect
import pickle
import sys
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path

from canvas_arcade.runtime import manifest, sandbox
from canvas_arcade.runtime.libraries import linking
from canvas_arcade.runtime.libraries.compiled import Compiled
from canvas_arcade.runtime.libraries.linking import Addition
from canvas_arcade.runtime.manifest import ROOT, Manifest
from canvas_arcade.runtime.worker import Worker
from recipe import build as program
from recipe import licences, link, linked, objects, sealed, toolchain
from recipe.compiler import Compiler
from recipe.libraries import LIBRARIES
from recipe.libraries.description import Files, Library, Workshop
from recipe.library import bytecode
from recipe.linked import Linked
from recipe.optional import addition

_ADDITION = "addition.pickle"


class _Base:
    """The program as every library sees it. The runtime's own build has done the slow part."""

    def __init__(self, work: Path) -> None:
        self.compiler = Compiler(toolchain.install(work), work)
        self.trees = program.unpack(program.SOURCES, work, lambda *_: None)
        made = program.compile_objects(program.CODE, self.trees, self.compiler, lambda *_: None)
        self.objects = [*made.values()]
        self.trees["zig"] = self.compiler.zig.parent

    @cached_property
    def linked(self) -> Linked:
        return link.link(self.objects, program.BUILT_IN, self.compiler)


_base = cache(_Base)


def build(name: str, work: Path, runtime: Path, progress: program.Progress) -> Compiled:
    """`runtime` is the built runtime's folder. What can be reused is kept under `work`."""
    library = LIBRARIES[name]

    def report(step: str, done: int, total: int) -> None:
        progress(f"{step} ({name})", done, total)

    report("Preparing", 0, 1)
    base = _base(work)
    trees = base.trees | program.unpack(library.sources, work, report)
    if library.generate:
        report("Generating sources", 0, 1)
        trees["made"] = _generated(library, trees, work)
    files = {name: path for each in library.files for name, path in _found(each, trees).items()}
    return Compiled(
        addition=_addition(library, trees, base, report) if library.code else None,
        files=_for_the_page(files, runtime) if files else {},
        materials={
            path.name: path.read_bytes()
            for each in library.materials
            for path in _found(each, trees).values()
        },
        licences="\n\n".join(licences.section(each, trees[each.name]) for each in library.sources),
    )


def _generated(library: Library, trees: Mapping[str, Path], work: Path) -> Path:
    assert library.generate
    generate = library.generate
    recipes = (inspect.getsource(sys.modules[each.__module__]) for each in (generate, Workshop))
    tools = (toolchain.PINS / "tools-generators.txt").read_text(encoding="utf-8")
    inputs = [trees[source.name].name for source in library.sources or program.SOURCES]
    folder = work / "generated" / f"{library.name}-{sealed.digest(*recipes, tools, *inputs)}"
    return sealed.ensure(folder, lambda out: generate(Workshop(trees, out, work)))


def _addition(
    library: Library, trees: objects.Trees, base: _Base, progress: program.Progress
) -> Addition:
    own = program.compile_objects(library.code, trees, base.compiler, progress).values()
    inputs = [*own, *base.objects]
    modules = {name: link.init_function(name) for code in library.code for name in code.modules}

    def fill(folder: Path) -> None:
        progress("Linking", 0, 1)
        both = link.link(inputs, program.BUILT_IN, base.compiler, keep=modules.values())
        found = addition.difference(base.linked, both, modules, library.replaces.split())
        (folder / _ADDITION).write_bytes(pickle.dumps(found))

    steps = map(inspect.getsource, (link, linked, addition, linking))
    names = (path.name for path in inputs)  # which are digests
    key = sealed.digest(*steps, *names, *program.BUILT_IN, *modules, library.replaces)
    folder = sealed.ensure(base.compiler.work / "additions" / f"{library.name}-{key}", fill)
    made: Addition = pickle.loads((folder / _ADDITION).read_bytes())
    return made


def _found(files: Files, trees: objects.Trees) -> dict[str, Path]:
    folder = Path(files.folder.format_map(trees))
    names = objects.matching(folder, files.files) - objects.matching(folder, files.without)
    return {name: folder / name for name in sorted(names)}


def _for_the_page(files: Mapping[str, Path], runtime: Path) -> dict[str, bytes]:
    """Modules become bytecode, which the runtime compiles itself."""
    standard = Manifest.read(runtime).library_files(runtime)
    worker = Worker(sandbox.load((runtime / manifest.COVERED).read_bytes()), standard)
    return dict(
        (f"{ROOT}/{name}c", bytecode(name, path, worker))
        if name.endswith(".py")
        else (f"{ROOT}/{name}", path.read_bytes())
        for name, path in files.items()
    )
