"""The code that runs in a browser: every module that main.py leads to."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from canvas_arcade.app.files import MAIN, File
from canvas_arcade.checks.module import Call, Module, Place, read_module
from canvas_arcade.checks.source import Source, module_name, parse
from canvas_arcade.checks.values import Values


class Program:
    """Every module that main.py can import by name, main.py first."""

    def __init__(self, files: Mapping[str, File]) -> None:
        self._paths = {name: file.path for name, file in files.items() if name.endswith(".py")}
        self._files = {module_name(name): name for name in self._paths}
        self._named_by = _spellings(self._files)
        self._sources: dict[str, Source] = {}
        self.packages = {parent for name in self._files for parent in lineage(name)}
        self.values = Values(self._find)
        self.modules: dict[str, Module] = {}
        self._reach(lambda place: True)
        self.needed = self._reach(lambda place: not place.guarded)  # no ImportError is caught
        self.at_start = self._reach(
            lambda place: not (place.function or place.conditional or place.guarded)
        )

    def source(self, file: str) -> Source:
        if file not in self._sources:
            self._sources[file] = parse(file, self._paths[file].read_bytes())
        return self._sources[file]

    def calls(self) -> Iterator[Call]:
        return (call for module in self.modules.values() for call in module.calls)

    def mentions(self, files: Iterable[str]) -> Iterator[str]:
        """Each text in these files, and the files that their imports could mean."""
        for module in (self.modules[file] for file in files if file in self.modules):
            yield from (text for text, _ in module.texts)
            for found in module.imports:
                for name in found.names or ("",):
                    for part in lineage(f"{found.module}.{name}".strip(".")):
                        path = part.replace(".", "/")
                        yield from (f"{path}.py", f"{path}/__init__.py")

    def runs_at_start(self, place: Place) -> bool:
        return not (place.function or place.conditional) and place.source.file in self.at_start

    def _find(self, module: str) -> Source | None:
        return self.source(self._files[module]) if module in self._files else None

    def _reach(self, follows: Callable[[Place], bool]) -> set[str]:
        queue, reached = [MAIN], {MAIN}
        by_text: list[str] = []  # modules named in strings, which count once the app imports so
        imports_by_text = False
        for file in queue:
            if file not in self.modules:
                self.modules[file] = read_module(self.source(file), self.values)
            module = self.modules[file]
            names = [
                f"{found.module}.{name}"
                for found in module.imports
                if follows(found.place)
                for name in found.names or ("",)
            ]
            by_text += [name for text, _ in module.texts for name in self._named_by.get(text, ())]
            imports_by_text = imports_by_text or any(
                call.name == "importlib.import_module" and follows(call.place.maybe())
                for call in module.calls
            )
            if imports_by_text:
                names, by_text = names + by_text, []
            parts = {part for name in names for part in lineage(name)}
            fresh = {self._files[part] for part in parts if part in self._files} - reached
            reached |= fresh
            queue += sorted(fresh)
        return reached


def _spellings(modules: Iterable[str]) -> dict[str, list[str]]:
    """The strings that may stand for each module: "a.b" whole, or "a." or ".b" of an f-string."""
    named: dict[str, list[str]] = defaultdict(list)
    for module in modules:
        package, dot, last = module.rpartition(".")
        for text in (module, f"{package}.", f".{last}") if dot else (module,):
            named[text].append(module)
    return named


def lineage(module: str) -> list[str]:
    """For "a.b.c": "a", "a.b" and "a.b.c"."""
    parts = module.split(".")
    return [".".join(parts[: depth + 1]) for depth in range(len(parts))]
