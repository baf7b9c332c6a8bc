"""The steps of a build, in order. Each keeps its results, so an interrupted build carries on."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from canvas_arcade.runtime import manifest, wasm
from canvas_arcade.runtime.recipe import (
    code_map,
    licences,
    link,
    objects,
    script,
    sources,
    standard_library,
    tree,
)
from canvas_arcade.runtime.recipe.extensions import BUILT_IN_MODULES
from canvas_arcade.runtime.recipe.objects import Unit

Progress = Callable[[str, int, int], None]


def build(work: Path, out: Path, progress: Progress) -> None:
    """Compile the runtime into the folder `out`, keeping what can be reused under `work`."""
    downloads, work_tree = work / "downloads", work / "tree"
    progress("Downloading sources", 0, 1)
    sources.download(sources.SOURCES, downloads)
    for done, source in enumerate(sources.SOURCES):
        progress("Unpacking sources", done, len(sources.SOURCES))
        tree.prepare(source, downloads, work_tree)
    tree.copy_glue(work_tree)

    units = objects.plan(work_tree, work / "objects")
    _compile(units, work_tree, progress)

    progress("Linking", 0, 2)
    linked = link.link(units, work)
    progress("Linking", 1, 2)
    program = wasm.Module((linked / "program.wasm").read_bytes())
    (out / manifest.WASM).write_bytes(program.without_names())
    parts, calls = code_map.survey(program, linked, units, work_tree)
    c_names = {name for part in parts.values() for name in part.named}
    modules, files = standard_library.pack(work_tree, work, out, c_names)
    script.write(linked, out)
    licences.write(work_tree, out)
    manifest.Manifest(
        built_in=BUILT_IN_MODULES, modules=modules, files=files, parts=parts, calls=calls
    ).write(out)
    progress("Linking", 2, 2)


def _compile(units: list[Unit], work_tree: Path, progress: Progress) -> None:
    """CPython's configure uses one core for minutes, so the libraries compile beside it."""
    todo = [unit for unit in units if not unit.output.exists()]
    todo.sort(key=lambda unit: unit.needs_configure)
    pool = ThreadPoolExecutor(os.cpu_count())
    configured = pool.submit(tree.configure_cpython, work_tree)

    def compile_when_ready(unit: Unit) -> None:
        if unit.needs_configure:
            configured.result()
        objects.compile_unit(unit, work_tree)

    try:
        jobs = [configured, *(pool.submit(compile_when_ready, unit) for unit in todo)]
        for done, job in enumerate(as_completed(jobs), start=1):
            job.result()
            step = "Compiling" if configured.done() else "Configuring CPython (a few minutes)"
            progress(step, done, len(jobs))
    finally:
        pool.shutdown(cancel_futures=True)
