"""Turns an app and a compiled runtime into the files that a site serves."""

import re
import shutil
import sys
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from canvas_arcade.problems import BuildError
from canvas_arcade.runtime import bytecode, manifest, packs, selection, support, wasm
from canvas_arcade.runtime.manifest import Manifest

PYTHON_VERSION = (3, 11)
_CACHED_FILES = 4096
_READS_DOCSTRINGS = re.compile(rb"__doc__|\b(getdoc|doctest|pydoc|Cmd)\b")


@dataclass(frozen=True)
class BundleFile:
    """`role` is its key in `startRuntime`'s options. The first frame needs no `late` file."""

    role: str
    path: Path
    late: bool


class Runtime:
    """A compiled runtime."""

    unavailable = staticmethod(support.unavailable)

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._last_split: tuple[wasm.Split, tuple[bytes, bytes]] | None = None

    @cached_property
    def _manifest(self) -> Manifest:
        return Manifest.read(self.folder)

    @cached_property
    def modules(self) -> frozenset[str]:
        """Every module that can be imported, at once or late."""
        return frozenset([*self._manifest.built_in, *self._manifest.modules, "os.path"])

    def licences(self) -> str:
        """The licences of all that is compiled in, and how to rebuild it."""
        return (self.folder / manifest.LICENCES).read_text(encoding="utf-8")

    def bundle(self, app: Path, out: Path, *, quick: bool = False) -> tuple[BundleFile, ...]:
        """Write into `out` all that a page needs to run the app in the folder `app`.

        `quick` spends less time on compression, for a site that is only played locally.
        """
        found = {path.relative_to(app).as_posix(): path for path in app.rglob("*")}
        files = {name: found[name] for name in sorted(found) if found[name].is_file()}
        if "main.py" not in files:
            raise BuildError(f"{app} has no main.py.")
        sources = {name: files.pop(name).read_bytes() for name in [*files] if name.endswith(".py")}

        out.mkdir(parents=True, exist_ok=True)
        bundle = {
            "script": out / manifest.SCRIPT,
            "wasm": out / manifest.WASM,
            "library": out / "library.pack",
            "app": out / "app.pack",
            "lateWasm": out / "late.wasm",
            "lateLibrary": out / manifest.LIBRARY,
            "lateSource": out / "late-source.pack",
        }
        for role in ("script", "lateLibrary"):
            shutil.copyfile(self.folder / bundle[role].name, bundle[role])
        needs = selection.needs_of(self._manifest, sources, files)
        self._write_library(needs.files, bundle["library"], quick=quick)
        self._write_code(needs.code, bundle["wasm"], bundle["lateWasm"])
        _write_app(sources, files, bundle["app"], bundle["lateSource"], quick=quick)
        return tuple(
            BundleFile(role, path, role.startswith("late")) for role, path in bundle.items()
        )

    def _write_code(self, plan: wasm.Split, early: Path, late: Path) -> None:
        """Most edits of an app leave its plan as it was, so the last result is kept."""
        if self._last_split is None or self._last_split[0] != plan:
            whole = wasm.Module((self.folder / manifest.WASM).read_bytes())
            self._last_split = plan, wasm.split(whole, plan)
        for path, part in zip((early, late), self._last_split[1], strict=True):
            path.write_bytes(part)

    def _write_library(self, early: list[str], pack: Path, *, quick: bool) -> None:
        whole = (self.folder / manifest.LIBRARY).read_bytes()
        late = dict(self._manifest.files)
        files = {path: packs.read_late(whole, late.pop(path)) for path in early}
        strands = {
            path: bytecode.strands(data) if path.endswith(".pyc") else [data]
            for path, data in files.items()
        }
        packs.write_early(pack, strands, late, quick=quick)


def _write_app(
    sources: dict[str, bytes], data: dict[str, Path], pack: Path, late: Path, *, quick: bool
) -> None:
    """A module goes early as bytecode if it can. Its source, for tracebacks, then comes late."""
    early: dict[str, packs.Strands] = {}
    late_sources = {}
    keep_docstrings = any(_READS_DOCSTRINGS.search(source) for source in sources.values())
    for name, source in sources.items():
        path = f"/app/{name}"
        if compiled := _compile(path, source, keep_docstrings=keep_docstrings):
            early[f"/bytecode{path.removesuffix('.py')}.cpython-311.pyc"] = bytecode.strands(
                compiled
            )
            late_sources[path] = source
        else:
            early[path] = [source]
    early |= {f"/app/{name}": [path] for name, path in data.items()}
    packs.write_early(pack, early, packs.write_late(late, "lateSource", late_sources), quick=quick)


@lru_cache(_CACHED_FILES)
def _compile(path: str, source: bytes, *, keep_docstrings: bool) -> bytes | None:
    """None leaves the page to compile the source, and to report any error in it."""
    if sys.implementation.cache_tag != "cpython-311":
        return None
    # The compiler's option that drops docstrings drops asserts too.
    keep_all = keep_docstrings or b"assert" in source or b"__debug__" in source
    try:
        return bytecode.compile_module(source, path, optimize=0 if keep_all else 2)
    except (SyntaxError, ValueError):
        return None
