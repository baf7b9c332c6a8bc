"""Judges a game's imports and calls against the bundled runtime."""

from collections.abc import Collection, Iterator
from functools import cache

from canvas_arcade.analysis.module import Doubt, Import, Module, lineage
from canvas_arcade.analysis.program import Program
from canvas_arcade.app import stand_ins
from canvas_arcade.app.declared import PACKAGE_NAMES
from canvas_arcade.app.dependencies import Dependencies, is_like
from canvas_arcade.app.files import Selection
from canvas_arcade.problems import Problem
from canvas_arcade.runtime import Runtime

ONLY_ON_DESKTOP = 'only if sys.platform != "emscripten"'


class ImportChecks:
    def __init__(
        self,
        program: Program,
        selection: Selection,
        dependencies: Dependencies,
        runtime: Runtime,
        standing_in: Collection[str],
    ) -> None:
        self._program = program
        self._selection = selection
        self._dependencies = dependencies
        self._runtime = runtime
        self._standing_in = standing_in
        self._known = cache(self._known_fault)
        self._explained: set[str] = set()

    def problems(self) -> Iterator[Problem]:
        """Of a package, only what is sure to run counts: it guards its extras in its own ways."""
        program = self._program
        for module in (program.modules[file] for file in sorted(program.needed)):
            is_own = module.file in self._selection.files
            for found in module.imports:
                is_sure = not found.doubt and module.file in program.at_start
                is_judged = Doubt.GUARDED not in found.doubt and (is_own or is_sure)
                stands_in = found.module in self._standing_in
                if stands_in and not (is_own and any(stand_ins.failing(program, found.module))):
                    continue
                if is_judged and (text := self._fault(module, found)):
                    yield Problem(module.file, found.line, text, fatal=is_sure and not stands_in)
            if is_own:
                yield from self._calls_that_fail(module)
        failures = self._dependencies.failures
        yield from (
            failures[key]
            for key in failures.keys() & self._dependencies.in_header - self._explained
        )

    def _calls_that_fail(self, module: Module) -> Iterator[Problem]:
        names_a_script = any(".py" in text for text in module.outline["texts"])
        for call in module.calls:
            top = call.name.partition(".")[0]
            if names_a_script and (top == "subprocess" or call.name == "os.system"):
                continue
            is_judged = self._program.is_provided(top) and not self._program.has(module.file, top)
            if is_judged and (text := self._known(call.name)):
                yield Problem(module.file, call.line, text)
            if call.name == "pygame.display.set_mode" and "OPENGL" in module.outline["names"]:
                text = f"this asks for pygame.OPENGL, and {self._known('OpenGL')}"
                yield Problem(module.file, call.line, text)

    def _fault(self, module: Module, found: Import) -> str | None:
        program, name = self._program, found.module
        top = name.partition(".")[0]
        file = program.find(module.file, name)
        if file in self._selection.files:
            return None
        if file or program.has(module.file, name):
            return self._known(name) if module.file in self._selection.files else None
        if program.is_provided(top) and not program.has(module.file, top):
            parts = (f"{name}.{part}" for part in found.names if name == "pygame")
            missing = [part for part in (name, *parts) if part not in self._runtime.modules]
            return next(filter(None, map(self._known, missing)), None)
        return self._why_absent(module, name) or self._known(name) or self._advice(module, name)

    def _why_absent(self, module: Module, name: str) -> str | None:
        """What lies where the module should be."""
        selection, home = self._selection, self._program.path[0]
        places = self._program.places_for(module.file, name)
        for place in places:
            if why := selection.why_left_out(f"{place}.py") or selection.why_left_out(place):
                return why
        on_disk = {file.lower(): file for file in self._program.tree.files}
        for place in places:
            for file in (f"{place}.py", f"{place}/__init__.py"):
                if twin := on_disk.get(file.lower()):
                    return f"{name} is spelled {twin} on disk, and letter case must match."
        for key, package in self._dependencies.packages.items():
            parts = {self._program.tree.join(home, path) for path in package.compiled}
            if parts and (name in package.modules or parts.intersection(places)):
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
        if top in stand_ins.STANDARD:
            return f"{top} is not in the browser's Python. Import it {ONLY_ON_DESKTOP}."
        for key, failure in self._dependencies.failures.items():
            if is_like(key, top):
                self._explained.add(key)
                return f"{top} is missing: {failure.text}"
        package = PACKAGE_NAMES.get(top, f"the package that holds it (perhaps {top})")
        return (
            f"{top} is not in the game's folder, the standard library, or a package that is "
            f"installed or declared. Add {package} to {self._dependencies.where}."
        )

    def _known_fault(self, name: str) -> str | None:
        """Told of the shortest part of the name that has the fault, so that it is told once."""
        for part in lineage(name):
            if advice := self._runtime.unavailable(part):
                return f"{part} cannot work in the browser. {advice}"
        return None
