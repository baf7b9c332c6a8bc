"""The steps of a build, in order. The slow ones keep their results for the next build."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from pathlib import Path
from typing import TypeVar

from canvas_arcade.problems import BuildError
from canvas_arcade.runtime import manifest, packs, sandbox, split
from canvas_arcade.runtime.program import Program
from canvas_arcade.runtime.rehearsal import Needs, rehearse
from recipe import library, licences, link, objects, script, sources, survey, toolchain
from recipe.compiler import Compiler
from recipe.libraries import LIBRARIES
from recipe.package import Code
from recipe.packages import PACKAGES

Progress = Callable[[str, int, int], None]
T = TypeVar("T")

RUNTIME = Path(__file__).resolve().parent.parent
SOURCES = [source for package in PACKAGES for source in package.sources]
CODE = [code for package in PACKAGES for code in package.code]
_BEYOND = re.compile("_?Py|SDL_(AudioStream|Log|UpperBlit|Convert)")  # left to the rehearsals
BUILT_IN = sorted({*link.INIT_FUNCTIONS, *(name for code in CODE for name in code.modules)})


def build(work: Path, out: Path, progress: Progress) -> None:
    """Compile the runtime into the folder `out`, keeping what can be reused under `work`."""
    progress("Installing the compiler", 0, 1)
    compiler = Compiler(toolchain.install(work), work)
    trees = unpack(SOURCES, work, progress)

    made = compile_objects(CODE, trees, compiler, progress)
    progress("Linking", 0, 1)
    rare = {path.name for unit, path in made.items() if unit.rare}
    program = survey.survey(link.link([*made.values()], BUILT_IN, compiler), rare)
    program.write(out / manifest.PROGRAM)

    progress("Compiling Python's library", 0, 1)
    (out / manifest.COVERED).write_bytes(split.whole(program, covered=True))
    loaded = sandbox.load((out / manifest.COVERED).read_bytes())
    files = library.compile_all(loaded, trees, work)
    usual = _rehearse_the_usual(loaded, files)

    (out / manifest.SCRIPT).write_bytes(script.bundle())
    (out / manifest.LICENCES).write_bytes(licences.text(SOURCES, trees, compiler.zig).encode())
    manifest.Manifest(
        modules=sorted([*BUILT_IN, *map(library.module_name, library.sources(trees))]),
        library={
            name: packs.write_part(out / f"{name}.pack", part, compress=True)
            for name, part in library.in_parts(files).items()
        },
        optional=[each.entry() for each in LIBRARIES.values()],
        usual_functions=sorted(usual.functions | _always_early(program)),
        usual_files=[path for path in usual.first_files if path in files],
    ).write(out)


def unpack(wanted: Sequence[sources.Source], work: Path, progress: Progress) -> dict[str, Path]:
    jobs = [partial(sources.unpack, source, work) for source in wanted]
    unpacked = _side_by_side("Fetching sources", jobs, progress)
    return {each.name: tree for each, tree in zip(wanted, unpacked, strict=True)} | {
        "runtime": RUNTIME
    }


def compile_objects(
    code: Iterable[Code], trees: objects.Trees, compiler: Compiler, progress: Progress
) -> dict[objects.Unit, Path]:
    units = [unit for each in code for unit in objects.units_of(each, trees)]
    jobs: list[Callable[[], Path]] = [lambda: compiler.system_libraries()[0]]
    jobs += [partial(objects.obtain, unit, trees, compiler) for unit in units]
    _, *made = _side_by_side("Compiling", jobs, progress)
    return dict(zip(units, made, strict=True))


def _rehearse_the_usual(loaded: sandbox.Loaded, files: sandbox.Files) -> Needs:
    app = {
        sandbox.START: sandbox.start_file("main.py"),
        "/app/main.py": sandbox.read_from(RUNTIME / "usual.py"),
    }
    needs = rehearse(loaded, {**files, **app})
    if needs.ending:
        raise BuildError(f"The runtime does not play usual.py:\n{needs.ending}")
    return needs


def _always_early(program: Program) -> set[int]:
    """What the page calls for input, saves and late parts, which no rehearsal needs."""
    places = {function.name: index for index, function in enumerate(program.functions)}
    found: set[int] = set()
    pending = {*program.exports.values(), places["uncompress"]}
    while pending:
        found |= pending
        callees = {callee for caller in pending for callee in program.functions[caller].callees}
        pending = {f for f in callees - found if not _BEYOND.match(program.functions[f].name)}
    return found


def _side_by_side(step: str, jobs: Iterable[Callable[[], T]], progress: Progress) -> Sequence[T]:
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        futures = [pool.submit(job) for job in jobs]
        for done, future in enumerate(as_completed(futures), start=1):
            future.result()
            progress(step, done, len(futures))
    finally:
        pool.shutdown(cancel_futures=True)
    return [future.result() for future in futures]
