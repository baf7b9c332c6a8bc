"""Names what an app uses that its runtime does not have, with what to do instead."""

import sys
import unicodedata
from collections.abc import Iterator
from pathlib import PurePosixPath

from canvas_arcade.app.files import MAIN, Selection
from canvas_arcade.checks.module import Import
from canvas_arcade.checks.program import Program, lineage
from canvas_arcade.problems import Problem
from canvas_arcade.runtime import Runtime

UNREADABLE = {
    **dict.fromkeys((".tif", ".tiff", ".avif"), "PNG or JPEG"),
    **dict.fromkeys((".opus", ".m4a", ".aac", ".wma", ".mid", ".midi"), "Ogg Vorbis"),
    **dict.fromkeys((".mod", ".xm", ".it", ".s3m"), "Ogg Vorbis"),
    **dict.fromkeys((".woff", ".woff2"), "TrueType"),
}
UNREADABLE_ON_CDN = dict.fromkeys((".wav", ".mp3", ".aiff"), "Ogg Vorbis")
LONGEST_PATH = 260  # characters; a longer text is no file name


def bundled_problems(program: Program, selection: Selection, runtime: Runtime) -> Iterator[Problem]:
    """Only the app's own code is judged by line: a package guards its extras in its own ways."""
    for file in program.needed:
        for found in program.modules[file].imports:
            fatal = program.runs_at_start(found.place)
            if found.place.guarded or not (fatal or file in selection.files):
                continue
            if text := _import_fault(found, program, selection, runtime):
                yield Problem(file, found.line, text, fatal=fatal)
    for call in program.calls():
        file = call.place.source.file
        is_own = call.name.partition(".")[0] in program.packages
        is_judged = file in selection.files and not is_own and _imports_work(call.name, runtime)
        if is_judged and (text := _known_fault(call.name, runtime)):
            yield Problem(file, call.node.lineno, text)
    yield from _unreadable_files(selection, UNREADABLE)


def cdn_problems(program: Program, selection: Selection, header: list[str]) -> Iterator[Problem]:
    for name in header:
        if name.lower().startswith("pygame-ce") and name.lower() != "pygame-ce":
            text = f'pygbag\'s loader fails on "{name}". Write "pygame-ce", with no version.'
            yield Problem(MAIN, 0, text, fatal=True)
        elif name.lower() == "pygame":
            yield Problem(MAIN, 0, 'pygbag needs "pygame-ce" in the header, not "pygame".', True)
    yield from _misspelled_files(program, selection)
    yield from _unreadable_files(selection, UNREADABLE_ON_CDN)


def left_out_files(program: Program, selection: Selection) -> Iterator[Problem]:
    for file, line, path in _possible_paths(program, selection):
        if reason := selection.left_out.get(path):
            advice = selection.how_to_include(path)
            yield Problem(file, line, f"{path!r} is left out of the site: it is {reason}. {advice}")


def _misspelled_files(program: Program, selection: Selection) -> Iterator[Problem]:
    """Paths that open on Windows or macOS, and on the bundled runtime, but not on pygbag's."""
    endings = {ending for name in selection.files for ending in _endings(name)}
    loosely = {_loose(ending): ending for ending in sorted(endings)}
    for file, line, path in _possible_paths(program, selection):
        if path not in endings and (real := loosely.get(_loose(path))):
            advice = "On pygbag's runtime, letter case, accents and slashes must match."
            yield Problem(file, line, f"{path!r} is spelled {real!r} on disk. {advice}")


def _possible_paths(program: Program, selection: Selection) -> Iterator[tuple[str, int, str]]:
    for file in program.modules.keys() & selection.files.keys():
        for text, line in program.modules[file].texts:
            if len(text) <= LONGEST_PATH and "." in text.lstrip("."):
                yield file, line, text.removeprefix("./")


def _import_fault(
    found: Import, program: Program, selection: Selection, runtime: Runtime
) -> str | None:
    module = found.module
    if not module:
        return "a relative import works only inside a package. Import the module by its name."
    if module in program.packages:
        return None
    if module in runtime.modules:
        parts = (f"{module}.{name}" for name in found.names)
        missing = (part for part in parts if module == "pygame" and part not in runtime.modules)
        return next(filter(None, (_known_fault(part, runtime) for part in missing)), None)
    for name in lineage(module):
        path = name.replace(".", "/")
        path = path if path in selection.left_out else f"{path}.py"
        if reason := selection.left_out.get(path):
            advice = selection.how_to_include(path)
            return f"{module} is left out of the site: it is {reason}. {advice}"
    if twins := [name for name in program.packages if name.lower() == module.lower()]:
        return f"{module} is spelled {min(twins)} on disk, and letter case must match."
    top = module.partition(".")[0]
    if top in program.packages:
        # A package may make up submodules as it runs, as six does.
        return f"the game has no module {module}." if found.place.source.file == MAIN else None
    if text := _known_fault(module, runtime):
        return text
    if top in sys.stdlib_module_names or top == "pygame":
        return f"{module} is not part of Python in the browser. Do without it there."
    return (
        f"{top} is not in the game's folder or the standard library. If it is a pure-Python "
        f"package, add it to the dependencies in {MAIN}'s `# /// script` header. "
        "A C extension cannot run here."
    )


def _known_fault(name: str, runtime: Runtime) -> str | None:
    advice = runtime.unavailable(name)
    return advice and f"{name} cannot work in the browser. {advice}"


def _imports_work(name: str, runtime: Runtime) -> bool:
    """A call into a missing module adds nothing to the report on its import."""
    return name.partition(".")[0] in runtime.modules


def _unreadable_files(selection: Selection, formats: dict[str, str]) -> Iterator[Problem]:
    """One report for each kind of file, however many there are."""
    kinds: dict[str, list[str]] = {}
    for name in selection.files:
        path = PurePosixPath(name)
        if path.suffix.lower() in formats and str(path.with_suffix(".ogg")) not in selection.files:
            kinds.setdefault(path.suffix.lower(), []).append(name)
    for suffix, (first, *others) in kinds.items():
        which = f"this and {len(others)} more" if others else "it"
        text = f"the runtime cannot read {suffix} files. Convert {which} to {formats[suffix]}."
        yield Problem(first, 0, text)


def _endings(name: str) -> list[str]:
    parts = name.split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _loose(path: str) -> str:
    return unicodedata.normalize("NFC", path).replace("\\", "/").removeprefix("./").casefold()
