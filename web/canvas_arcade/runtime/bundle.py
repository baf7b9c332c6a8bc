"""Turns an app and a compiled runtime into the files that a site serves."""

import re
import shutil
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

from canvas_arcade.analysis.program import SCRIPT_ENDINGS, Start
from canvas_arcade.runtime import manifest, packs, sandbox, split, support
from canvas_arcade.runtime.inside import compiler
from canvas_arcade.runtime.libraries.compiled import Compiled
from canvas_arcade.runtime.libraries.linking import link
from canvas_arcade.runtime.libraries.shelf import DEFAULT_FONT, AppFiles, Extras, Shelf
from canvas_arcade.runtime.manifest import Manifest
from canvas_arcade.runtime.program import Program
from canvas_arcade.runtime.rehearsal import Needs, rehearse
from canvas_arcade.runtime.sandbox import APP, START, Files, held, read_from
from canvas_arcade.runtime.worker import Worker

PYTHON_VERSION = (3, 13)
# The first pack is unpacked whole, so what a game opens beyond this comes in parts of its own.
FIRST_PACK_BYTES = 8 << 20
# A part is fetched whole for any file in it. There are few enough for itch.io's 1,000 files.
SMALLEST_PART_BYTES = 1 << 20
MOST_PARTS = 200
_CACHED_FILES = 4096
_READS_DOCSTRINGS = re.compile(rb"__doc__|\b(getdoc|doctest|pydoc|Cmd)\b")

NO_EXTRAS = Extras()


@dataclass(frozen=True)
class BundleFile:
    """`role` is its key in `startRuntime`'s options. The first frame needs no `late` file."""

    role: str
    path: Path
    late: bool

    @property
    def only_if_asked(self) -> bool:
        return self.role.startswith("seldom")


class Runtime:
    """A compiled runtime."""

    unavailable = staticmethod(support.unavailable)

    def __init__(self, folder: Path, obtain_library: Callable[[str], Compiled]) -> None:
        self.folder = folder
        self._obtain_library = obtain_library
        self._compile = lru_cache(_CACHED_FILES)(self._compile_afresh)
        self._written: dict[Path, tuple[object, Any]] = {}

    @cached_property
    def _manifest(self) -> Manifest:
        return Manifest.read(self.folder)

    @cached_property
    def _library(self) -> Files:
        return self._manifest.library_files(self.folder)

    @cached_property
    def _loaded(self) -> sandbox.Loaded:
        return sandbox.load((self.folder / manifest.COVERED).read_bytes())

    @cached_property
    def _worker(self) -> Worker:
        return Worker(self._loaded, self._library)

    @cached_property
    def modules(self) -> frozenset[str]:
        """Every module that can be imported, at once or late."""
        optional = (name for entry in self._manifest.optional for name in entry.modules.split())
        return frozenset([*self._manifest.modules, *optional, "collections.abc", "os.path"])

    @cached_property
    def libraries(self) -> Shelf:
        """The optional ones."""
        return Shelf(self._manifest.optional, self._obtain_library, self._library[DEFAULT_FONT][1])

    def call(self, function: Callable[..., Any], *values: Any) -> Any:
        """Run a function in the runtime's own Python. See worker.py."""
        return self._worker.run(function, *values)

    def licences(self) -> str:
        """The licences of all that is compiled in, and how to rebuild it."""
        return (self.folder / manifest.LICENCES).read_text(encoding="utf-8")

    def bundle(
        self,
        app: AppFiles,
        start: Start,
        out: Path,
        *,
        extras: Extras = NO_EXTRAS,
        borrowed: Collection[str] = (),
        quick: bool = False,
        failed: Callable[[str], None] = lambda traceback: None,
    ) -> tuple[BundleFile, ...]:
        """Write into `out` all that a page needs to run the app.

        `borrowed` names the files that came with packages. A large one that the game does not open
        at its start, as pygame_gui's Chinese fonts, is fetched only if it ever does.

        `quick` is for a site that is played locally: nothing is rehearsed, and a file in `out`
        that would not change is left alone. `failed` is told of an error before the first frame.
        """
        out.mkdir(parents=True, exist_ok=True)
        own = {f"{APP}/{name}": app[name] for name in sorted(app)}
        files = {p: held(c) if isinstance(c, bytes) else read_from(c) for p, c in own.items()}
        bytecode = self._bytecode(files, f"{APP}/{start.entry}")
        starter = {START: sandbox.start_file(start.entry, start.cwd, start.path, start.package)}
        added = {path: held(contents) for path, contents in extras.files.items()}
        files = {**self._library, **added, **starter, **bytecode, **files}

        if quick:
            usual = dict.fromkeys([START, *self._manifest.usual_files, *added, *bytecode])
            needs = Needs(frozenset(), [*usual], [])
        else:
            needs = rehearse(self._loaded_with(extras), files)
            if needs.ending.startswith("Traceback") and not needs.has_drawn:
                failed(needs.ending.rstrip())
        seldom = {f"{APP}/{name}" for name in borrowed}
        first, groups = _lay_out(files, needs, own, bytecode, added, seldom)

        bundle = [self._copy("script", manifest.SCRIPT, out, late=False)]
        bundle += self._write_code(None if quick else needs.functions, extras, out)
        listings = {}
        for role, paths in groups.items():
            file, group = out / f"{role}.pack", {path: files[path] for path in paths}
            listings[role] = self._unless_unchanged(
                file,
                [_stamp(own[path]) for path in paths] if quick else object(),
                partial(packs.write_part, file, group, compress=not quick),
            )
            bundle.append(BundleFile(role, file, late=not role.startswith("early")))
        placed = dict.fromkeys([*first, *(path for paths in groups.values() for path in paths)])
        for role, listing in self._manifest.library.items():
            listings[role] = listing.without(placed)
            bundle.append(self._copy(role, f"{role}.pack", out, late=True))

        bundle.sort(key=_urgency)
        sizes = {f.role: f.path.stat().st_size for f in bundle if f.role not in ("script", "wasm")}
        early = {path: files[path] for path in first}
        packs.write_first(out / "first.pack", early, listings, sizes, level=1 if quick else 9)
        return BundleFile("pack", out / "first.pack", late=False), *bundle

    def _program(self, extras: Extras) -> Program:
        return link(Program.read(self.folder / manifest.PROGRAM), extras.additions)

    def _loaded_with(self, extras: Extras) -> sandbox.Loaded:
        if not extras.additions:
            return self._loaded
        return sandbox.load(split.whole(self._program(extras), covered=True))

    def _bytecode(self, files: Files, entry: str) -> Files:
        sources = {
            path: contents()
            for path, (_, contents) in files.items()
            if path.endswith(SCRIPT_ENDINGS)
        }
        keep_docstrings = any(_READS_DOCSTRINGS.search(source) for source in sources.values())
        bytecode = {}
        for path, source in sources.items():
            # The compiler's option that drops docstrings drops asserts too.
            keep_all = keep_docstrings or b"assert" in source or b"__debug__" in source
            if code := self._compile(source, path, 0 if keep_all else 2, path == entry):
                bytecode[f"/bytecode{path.rpartition('.')[0]}.cpython-313.pyc"] = held(code)
        return bytecode

    def _compile_afresh(self, *arguments: object) -> bytes | None:
        code: bytes | None = self.call(compiler.compile_module, *arguments)
        return code

    def _write_code(
        self, needed: frozenset[int] | None, extras: Extras, out: Path
    ) -> list[BundleFile]:
        def write() -> list[BundleFile]:
            program = self._program(extras)
            early, *late = (
                [split.whole(program)]
                if needed is None
                else split.split(program, needed.union(self._manifest.usual_functions))
            )
            names = ["late", *(f"late-{number}" for number in range(2, len(late))), "rare"]
            bundle = [BundleFile("wasm", out / "python.wasm", late=False)]
            for name in names[: len(late)]:
                role = re.sub("^late|^rare", r"\g<0>Code", name)
                bundle.append(BundleFile(role, out / f"{name}.wasm", late=True))
            for file, module in zip(bundle, [early, *late], strict=True):
                file.path.write_bytes(module)
            return bundle

        return [*self._unless_unchanged(out / "python.wasm", (needed, extras.names), write)]

    def _copy(self, role: str, name: str, out: Path, *, late: bool) -> BundleFile:
        self._unless_unchanged(
            out / name, None, lambda: shutil.copyfile(self.folder / name, out / name)
        )
        return BundleFile(role, out / name, late)

    def _unless_unchanged(self, file: Path, inputs: object, write: Callable[[], Any]) -> Any:
        if file not in self._written or self._written[file][0] != inputs or not file.exists():
            self._written.pop(file, None)
            self._written[file] = inputs, write()
        return self._written[file][1]


def _lay_out(
    files: Files,
    needs: Needs,
    own: AppFiles,
    bytecode: Files,
    added: Files,
    borrowed: Collection[str],
) -> tuple[list[str], dict[str, Sequence[str]]]:
    """The files of the first pack, and those of each other part by its role."""
    first: list[str] = []
    overflow: list[str] = []
    room = FIRST_PACK_BYTES
    for path in sorted(needs.first_files):
        fits = path not in own or files[path][0] <= room
        (first if fits else overflow).append(path)
        room -= files[path][0] if fits and path in own else 0
    taken = {*needs.first_files}
    soon = [p for p in dict.fromkeys([*needs.next_files, *bytecode]) if p not in taken]
    taken.update(soon)
    large = (path for path in own if path in borrowed and files[path][0] > SMALLEST_PART_BYTES)
    seldom = [path for path in large if path not in taken]
    taken.update(seldom)
    sources = [path for path in own if path not in taken and path.endswith(SCRIPT_ENDINGS)]
    assets = [path for path in own if path not in taken and not path.endswith(SCRIPT_ENDINGS)]

    part_bytes = max(SMALLEST_PART_BYTES, sum(files[path][0] for path in own) // MOST_PARTS)
    kinds = {"early": overflow, "soon": soon, "files": assets, "source": sources}
    kinds |= {"extras": [path for path in added if path not in taken], "seldom": seldom}
    return first, {
        f"{kind}-{number}": group
        for kind, paths in kinds.items()
        for number, group in enumerate(packs.in_groups(paths, files, part_bytes), start=1)
    }


def _urgency(file: BundleFile) -> int:
    """The order in which the page fetches what is late."""
    order = ["early", "soon", "lateCode", "files-1", "library", "extras", "files", "source"]
    order += [manifest.RARE_LIBRARY, "rareCode"]
    kinds = file.role, file.role.partition("-")[0]
    return next((order.index(kind) for kind in kinds if kind in order), -1)


def _stamp(contents: Path | bytes) -> object:
    if isinstance(contents, bytes):
        return contents
    status = contents.stat()
    return contents, status.st_size, status.st_mtime_ns
