"""Names what an app uses that cannot work, once each, with what to do instead.

Only what is sure to fail at the start is fatal.
"""

import posixpath
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import PurePosixPath

from canvas_arcade.analysis.module import Doubt, Import, Module
from canvas_arcade.analysis.program import Program
from canvas_arcade.app.declared import pygbag_name, read_header
from canvas_arcade.app.dependencies import Dependencies, is_like
from canvas_arcade.app.files import MAIN, Selection
from canvas_arcade.app.layout import Layout
from canvas_arcade.app.undeclared import what_to_add
from canvas_arcade.problems import Problem
from canvas_arcade.runtime import Runtime
from canvas_arcade.runtime.support import SIDELINES

UNREADABLE = {
    **dict.fromkeys((".tif", ".tiff", ".avif"), "PNG or JPEG"),
    **dict.fromkeys((".m4a", ".aac", ".wma"), "Ogg Vorbis"),
    **dict.fromkeys((".woff", ".woff2"), "TrueType"),
}
UNREADABLE_ON_CDN = dict.fromkeys((".wav", ".mp3", ".aiff"), "Ogg Vorbis")
# With what later versions have dropped, so that every host Python gives the same site.
STANDARD = sys.stdlib_module_names | {
    *("aifc", "asynchat", "asyncore", "audioop", "cgi", "cgitb", "chunk", "crypt", "distutils"),
    *("imghdr", "imp", "lib2to3", "mailcap", "msilib", "nis", "nntplib", "ossaudiodev", "pipes"),
    *("smtpd", "sndhdr", "spwd", "sunau", "telnetlib", "uu", "xdrlib"),
}
ONLY_ON_DESKTOP = 'only if sys.platform != "emscripten"'
STAND_IN = b'''"""A module that a browser cannot have. Using it fails, not importing it."""


def __getattr__(name):
    def fail(*arguments, **options):
        raise NotImplementedError(f"{__name__}.{name} cannot work in a browser")

    if name.startswith("__"):
        raise AttributeError(name)
    return type(name, (), {"__new__": fail})
'''


def once_each(problems: list[Problem]) -> list[Problem]:
    """Of those that say the same, the gravest and then the first."""
    ranked = sorted(problems, key=lambda problem: (not problem.fatal, problem))
    return sorted({problem.text: problem for problem in reversed(ranked)}.values())


def broken_files(program: Program, selection: Selection) -> Iterator[Problem]:
    for file, module in program.modules.items():
        if (error := module.outline["error"]) and (
            file in selection.files or file in program.needed
        ):
            yield Problem(file, *error, fatal=file in program.at_start)


def missing_files(program: Program, selection: Selection, layout: Layout) -> Iterator[Problem]:
    """What the game names, and the site lacks."""
    for file, line, path in _file_names(program, selection):
        meant = layout.name_of(path)
        for name in (*_outward(meant), *_outward(path.removeprefix("./"))):
            if (reason := selection.left_out.get(name)) and meant not in selection.files:
                advice = selection.how_to_include(name)
                yield Problem(
                    file, line, f"{name} is left out of the site: it is {reason}. {advice}"
                )
                break
    for file, line, name in layout.out_of_reach():
        advice = "Move it in, or build a folder that holds both, with --entry."
        yield Problem(
            file, line, f"{name} lies outside the project, so the site lacks it. {advice}"
        )


def cdn_problems(program: Program, selection: Selection) -> Iterator[Problem]:
    advice = "Leave out --runtime cdn, and it plays as it is."
    if program.entry != MAIN or any(name.startswith("../") for name in selection.files):
        text = f"pygbag's page starts only from a {MAIN} at the top of all the game's files."
        yield Problem(program.entry, 0, f"{text} {advice}", fatal=True)
    if not any("sleep" in module.outline["names"] for module in program.modules.values()):
        text = "on pygbag's runtime, a loop with no `await asyncio.sleep(0)` freezes the page."
        yield Problem(program.entry, 0, f"{text} {advice}")
    with suppress(ValueError):
        code = selection.files[program.entry].path.read_bytes()
        for name in read_header(code.decode("utf-8-sig", errors="replace")):
            if (bare := pygbag_name(name)) != name:
                text = f'pygbag\'s loader takes no version, so "{name}" is packed as "{bare}".'
                yield Problem(program.entry, 0, text)
    endings = {name.split("/", cut)[-1] for name in selection.files for cut in range(9)}
    loosely = {_loose(ending): ending for ending in sorted(endings)}
    for file, line, path in _file_names(program, selection):
        if path.removeprefix("./") not in endings and (real := loosely.get(_loose(path))):
            advice = "On pygbag's runtime, letter case, accents and slashes must match."
            yield Problem(file, line, f"{path!r} is spelled {real!r} on disk. {advice}")
    yield from unreadable_files(selection, UNREADABLE_ON_CDN)


def unreadable_files(selection: Selection, formats: dict[str, str]) -> Iterator[Problem]:
    """One report for each kind of file, however many there are."""
    kinds: dict[str, list[str]] = {}
    for name in selection.files:
        stem, suffix = posixpath.splitext(name)
        if suffix.lower() in formats and f"{stem}.ogg" not in selection.files:
            kinds.setdefault(suffix.lower(), []).append(name)
    for suffix, (first, *others) in kinds.items():
        which = f"this and {len(others)} more" if others else "it"
        text = f"the runtime cannot read {suffix} files. Convert {which} to {formats[suffix]}."
        yield Problem(first, 0, text)


class Imports:
    """Judges imports and calls against the bundled runtime."""

    def __init__(
        self,
        program: Program,
        selection: Selection,
        dependencies: Dependencies,
        runtime: Runtime,
        provided: set[str],
    ) -> None:
        self._program = program
        self._selection = selection
        self._dependencies = dependencies
        self._runtime = runtime
        self._provided = provided
        self._known = cache(self._known_fault)
        self._explained: set[str] = set()
        self.stand_ins = self._find_stand_ins()

    def problems(self) -> Iterator[Problem]:
        """Of a package, only what is sure to run counts: it guards its extras in its own ways."""
        program = self._program
        for module in (program.modules[file] for file in sorted(program.needed)):
            is_own = module.file in self._selection.files
            for found in module.imports:
                is_sure = not found.doubt and module.file in program.at_start
                is_judged = Doubt.GUARDED not in found.doubt and (is_own or is_sure)
                if found.module in self.stand_ins and not (is_own and self._is_called(found)):
                    continue
                if is_judged and (text := self._fault(module, found)):
                    fatal = is_sure and found.module not in self.stand_ins
                    yield Problem(module.file, found.line, text, fatal=fatal)
            if is_own:
                yield from self._calls_that_fail(module)
        failures = self._dependencies.failures
        yield from (
            failures[key]
            for key in failures.keys() & self._dependencies.in_header - self._explained
        )

    def _calls_that_fail(self, module: Module) -> Iterator[Problem]:
        for call in module.calls:
            top = call.name.partition(".")[0]
            is_judged = top in self._provided and not self._program.has(module.file, top)
            if is_judged and (text := self._known(call.name)):
                yield Problem(module.file, call.line, text)
            if call.name == "pygame.display.set_mode" and "OPENGL" in module.outline["names"]:
                text = f"this asks for pygame.OPENGL, and {self._known('OpenGL')}"
                yield Problem(module.file, call.line, text)

    def _is_called(self, found: Import, *, at_start: bool = False) -> bool:
        return any(
            call.name.partition(".")[0] == found.module.partition(".")[0]
            and not (at_start and (call.doubt or file not in self._program.at_start))
            for file, module in self._program.modules.items()
            for call in module.calls
        )

    def _find_stand_ins(self) -> set[str]:
        """Modules that the runtime lacks, and that the game may never get to use."""
        lacking: dict[str, list[Import]] = {}
        for module, found in self._program.unmet_imports():
            top = found.module.partition(".")[0]
            is_sideline = top in SIDELINES and module.file in self._selection.files
            if is_sideline or (top in STANDARD and top not in self._provided):
                lacking.setdefault(top, []).append(found)
        return {
            found.module.rsplit(".", cut)[0]
            for imports in lacking.values()
            if not any(Doubt.GUARDED in found.doubt or "*" in found.names for found in imports)
            and any(not found.doubt for found in imports)
            and not self._is_called(imports[0], at_start=True)
            for found in imports
            for cut in range(found.module.count(".") + 1)
        }

    def _fault(self, module: Module, found: Import) -> str | None:
        program, name = self._program, found.module
        top = name.partition(".")[0]
        file = program.find(module.file, name)
        if file in self._selection.files:
            return None
        if file or program.has(module.file, name):
            return self._known(name) if module.file in self._selection.files else None
        if top in self._provided and not program.has(module.file, top):
            parts = (f"{name}.{part}" for part in found.names if name == "pygame")
            missing = [part for part in (name, *parts) if part not in self._runtime.modules]
            return next(filter(None, map(self._known, missing)), None)
        return self._why_absent(module, name) or self._known(name) or self._advice(module, name)

    def _why_absent(self, module: Module, name: str) -> str | None:
        """What lies where the module should be."""
        selection, home = self._selection, self._program.path[0]
        places = self._program.places_for(module.file, name)
        for path in (step for place in places for step in (f"{place}.py", *_outward(place))):
            if reason := selection.left_out.get(path):
                advice = selection.how_to_include(path)
                return f"{path} is left out of the site: it is {reason}. {advice}"
        on_disk = {file.lower(): file for file in self._program.tree.files}
        for place in places:
            for file in (f"{place}.py", f"{place}/__init__.py"):
                if twin := on_disk.get(file.lower()):
                    return f"{name} is spelled {twin} on disk, and letter case must match."
        for key, package in self._dependencies.packages.items():
            if any(self._program.tree.join(home, path) in places for path in package.compiled):
                return (
                    f"{key} needs its compiled part, which cannot run in a browser. Use a "
                    f"pure-Python package, or import it {ONLY_ON_DESKTOP}."
                )
        return None

    def _advice(self, module: Module, name: str) -> str | None:
        top = name.partition(".")[0]
        if not top or self._program.has(module.file, top):
            # A package may make up submodules as it runs, as six does.
            is_own = self._program.find(module.file, top) in (None, *self._selection.files)
            return f"the game has no module {name}." if top and is_own else None
        if top.startswith("_") and module.file not in self._selection.files:
            return None  # such as cffi's, beside the package's own compiled part
        if top in STANDARD:
            return f"{top} is not in the browser's Python. Import it {ONLY_ON_DESKTOP}."
        for key, failure in self._dependencies.failures.items():
            if is_like(key, top):
                self._explained.add(key)
                return f"{top} is missing: {failure.text}"
        return (
            f"{top} is not in the game's folder, the standard library or a declared package. "
            f"Add {what_to_add(top)} to {self._dependencies.where}."
        )

    def _known_fault(self, name: str) -> str | None:
        """Told of the shortest part of the name that has the fault, so that it is told once."""
        for part in reversed([name.rsplit(".", cut)[0] for cut in range(name.count(".") + 1)]):
            if advice := self._runtime.unavailable(part):
                return f"{part} cannot work in the browser. {advice}"
        return None


def _file_names(program: Program, selection: Selection) -> Iterator[tuple[str, int, str]]:
    for file in program.modules.keys() & selection.files.keys():
        for path, line in program.modules[file].paths:
            if "." in path.lstrip("./") or "/" in path.strip("./"):
                yield file, line, path


def _outward(name: str) -> list[str]:
    """A path, and the folders that hold it."""
    return [name, *map(str, PurePosixPath(name).parents[:-1])]


def _loose(path: str) -> str:
    return unicodedata.normalize("NFC", path).replace("\\", "/").removeprefix("./").casefold()
