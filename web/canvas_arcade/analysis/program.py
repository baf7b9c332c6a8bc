"""The code that runs in a browser: every module that the entry script leads to."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from canvas_arcade.analysis.module import Call, Doubt, Import, Module, dotted_names, lineage
from canvas_arcade.analysis.outline import Outline
from canvas_arcade.analysis.values import Source, Values

SCRIPT_ENDINGS = (".py", ".pyw")
IMPORT_BY_TEXT = {"import_module", "__import__"}
MOST_ABOVE = 3  # how many folders above its own an app may reach


@dataclass(frozen=True)
class Start:
    """How the page runs the app. These are names among its files, and "" is their top."""

    entry: str
    cwd: str
    path: tuple[str, ...]  # the front of sys.path
    package: str  # the entry's __package__


class Tree:
    """An app's Python files, by names that are relative to its folder and may start with "../"."""

    def __init__(self, files: Iterable[str], read: Callable[[str], Outline], folder: str) -> None:
        self.files = set(files)
        self.read = read
        self.top = f"/\0/{folder.strip('/')}"  # which no path in the code can be taken for
        self.folders = {folder for file in self.files for folder in self.above(file)}

    def join(self, folder: str, path: str) -> str:
        return _joined(self.top, folder, path)

    def above(self, name: str) -> list[str]:
        """The folders that hold a file or folder, nearest first."""
        found = [self.join(name, "..")]
        while found[-1].split("/").count("..") < MOST_ABOVE and self._last_part(found[-1]) != "\0":
            found.append(self.join(found[-1], ".."))
        return found

    def _last_part(self, folder: str) -> str:
        return posixpath.basename(posixpath.normpath(f"{self.top}/{folder}"))

    def module_in(self, folder: str, name: str) -> str | None:
        path = self.join(folder, name.replace(".", "/"))
        files = (posixpath.join(path, "__init__.py"), f"{path}.py")
        return next((file for file in files if file in self.files), None)

    def package_name(self, folder: str, home: str) -> str:
        whole, start = (posixpath.normpath(f"{self.top}/{name}") for name in (folder, home))
        return whole.removeprefix(start).strip("/").replace("/", ".")


@lru_cache(maxsize=100_000)
def _joined(top: str, folder: str, path: str) -> str:
    start = top.split("/")
    whole = posixpath.normpath(posixpath.join(top, folder, path)).split("/")
    shared = len(posixpath.commonprefix([start, whole]))
    return "/".join([".."] * (len(start) - shared) + whole[shared:])


class Program:
    """Every module that the entry can import, the entry first."""

    def __init__(self, tree: Tree, entry: str, provided: Collection[str] = ()) -> None:
        """`provided` are the top-level modules that come with the runtime."""
        self.tree = tree
        self.entry = entry
        self.values = Values(self._source_of, entry=entry, top=tree.top)
        self.modules: dict[str, Module] = {}
        self._provided = provided
        self._found: dict[str, str | None] = {}
        self.package, self.path = self._as_run()
        self.added_path: list[str] = []  # what the app puts on sys.path itself
        self._searched = [*self.path]
        while True:
            self.modules, self._found = {}, {}
            self._reach(~Doubt.NONE)
            if not self._widen_search():
                break

    @cached_property
    def needed(self) -> set[str]:
        """The files whose ImportError nothing would catch."""
        return self._reach(~Doubt.GUARDED)

    @cached_property
    def at_start(self) -> set[str]:
        """The files that are sure to be imported."""
        return self._reach(Doubt.NONE)

    def calls(self, *names: str) -> Iterator[tuple[Module, Call]]:
        for module in self.modules.values():
            yield from ((module, call) for call in module.calls if call.name in names)

    def mentions(self, names: set[str]) -> bool:
        """Whether any module has a variable, attribute or import of one of these names."""
        return any(names & module.outline["names"] for module in self.modules.values())

    def is_provided(self, name: str) -> bool:
        return name.partition(".")[0] in self._provided

    def folders_given_to(self, *functions: str) -> Iterator[str]:
        """The paths that these functions are called with, as far as they are known."""
        for module, call in self.calls(*functions):
            path = self.values.of(module.source, call.argument)
            if isinstance(path, str):
                yield path.replace("\\", "/")

    def unmet_imports(self) -> Iterator[tuple[Module, Import]]:
        """Those of a module that is not among the app's files."""
        for module in self.modules.values():
            for found in module.imports:
                if not self.has(module.file, found.module):
                    yield module, found

    def has(self, file: str, name: str) -> bool:
        """Whether the app has this module, or a folder that would pass for it."""
        return bool(self.find(file, name)) or (
            not self.is_provided(name)
            and any(path in self.tree.folders for path in self.places_for(file, name))
        )

    def places_for(self, file: str, name: str, *, guess: bool = True) -> list[str]:
        """Where an import in `file` looks for this module, without the `.py`.

        With `guess`, that is any folder at all once the app edits sys.path.
        """
        rest = name.lstrip(".")
        searched = self._searched if guess else self.path + self.added_path
        folders = searched if rest == name else [self._package_of(file, name)]
        return [self.tree.join(folder, rest.replace(".", "/")) for folder in folders]

    def find(self, file: str, name: str) -> str | None:
        """The file that an import in `file` means."""
        if name.startswith("."):
            return self.tree.module_in(self._package_of(file, name), name.lstrip("."))
        if name not in self._found:
            folders = self.path + self.added_path if self.is_provided(name) else self._searched
            files = (self.tree.module_in(folder, name) for folder in folders)
            self._found[name] = next(filter(None, files), None)
        return self._found[name]

    def _package_of(self, file: str, name: str) -> str:
        return self.tree.join(file, "../" * (len(name) - len(name.lstrip("."))))

    def _source_of(self, source: Source, name: str) -> Source | None:
        file = self.find(source.file, name)
        return Source(file, self.tree.read(file)) if file else None

    def _as_run(self) -> tuple[str, list[str]]:
        """The entry's package and sys.path: as by `python -m`, if nothing else could run it."""
        folder, *above = self.tree.above(self.entry)
        imports = Module(self.entry, self.tree.read(self.entry)).imports
        depth = max(
            (len(i.module) - len(i.module.lstrip(".")) for i in imports if not i.doubt), default=0
        )
        is_main = posixpath.basename(self.entry) == "__main__.py"
        if not (depth or (is_main and self.tree.module_in(folder, ""))):
            return "", [folder]
        homes = above[min(max(depth, 1), len(above)) - 1 :]
        home = next((home for home in homes if not self.tree.module_in(home, "")), homes[-1])
        return self.tree.package_name(folder, home), [home, folder]

    def _widen_search(self) -> bool:
        """Add the folders that imports turn out to need. Returns whether there were any."""
        around = self.tree.above(self.entry)
        for path in self.folders_given_to("sys.path.append", "sys.path.insert"):
            for start in around[:1] if path.startswith("/") else (around[0], ""):
                if (folder := self.tree.join(start, path)) not in self.added_path:
                    self.added_path.append(folder)
        # As an editor that runs a script with the whole project on sys.path.
        for _, found in self.unmet_imports():
            if found.module.partition(".")[0] not in ("", *self._provided):
                for folder in around:
                    is_home = any(self.tree.module_in(folder, name) for name in dotted_names(found))
                    if is_home and folder not in (*self.path, *self.added_path):
                        self.path.append(folder)
                        break
        is_edited = any(module.outline["edits_path"] for module in self.modules.values())
        anywhere = sorted(self.tree.folders) if is_edited else []
        searched = list(dict.fromkeys([*self.path, *self.added_path, *anywhere]))
        is_wider, self._searched = searched != self._searched, searched
        return is_wider

    def _reach(self, despite: Doubt) -> set[str]:
        packages = lineage(self.package) if self.package else []
        queue = [self.entry, *filter(None, (self.find("", name) for name in packages))]
        reached = set(queue)
        by_text: set[str] = set()  # modules named in texts, which count once the app imports so
        imports_by_text = False
        for file in queue:
            if file not in self.modules:
                self.modules[file] = Module(file, self.tree.read(file), self.values)
            module = self.modules[file]
            names = {
                part
                for found in module.imports
                if found.doubt in despite
                for name in dotted_names(found)
                for part in lineage(name)
            }
            fresh = {found for name in names if (found := self.find(file, name))}
            if Doubt.MAYBE in despite:
                for text in module.outline["texts"] & self._spellings.keys():
                    by_text.update(self._spellings[text])
                imports_by_text |= not IMPORT_BY_TEXT.isdisjoint(module.outline["names"])
            if imports_by_text:
                fresh, by_text = fresh | by_text, set()
            queue += sorted(fresh - reached)
            reached |= fresh
        return reached

    @cached_property
    def _spellings(self) -> dict[str, set[str]]:
        """The files that a text may import: "a.b" whole, or "a." or ".b" of an f-string."""
        named: dict[str, set[str]] = defaultdict(set)
        for file in (file for file in self.tree.files if not file.endswith("__main__.py")):
            parts = file.removesuffix(".py").removesuffix("/__init__").split("/")
            packages = (self.tree.module_in(folder, "") for folder in self.tree.above(file))
            files = {file, *filter(None, packages)}
            for start in range(len(parts)):
                named[".".join(parts[start:])] |= files
                if start:
                    named[".".join(parts[start - 1 : -1]) + "."] |= files
                    named[f".{parts[-1]}"] |= files
        return named
