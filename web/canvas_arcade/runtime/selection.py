"""Chooses the library files and the compiled code that an app downloads before its first frame.

The choice affects only speed. Whatever it leaves out is loaded when the app first reaches it.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath

from canvas_arcade.runtime import hints, imports
from canvas_arcade.runtime.manifest import Manifest
from canvas_arcade.runtime.wasm import Split

_CACHED_FILES = 4096


@dataclass(frozen=True, kw_only=True)
class Needs:
    files: list[str]
    code: Split


def needs_of(manifest: Manifest, sources: Mapping[str, bytes], data_files: Iterable[str]) -> Needs:
    """What an app needs, given its Python sources and its other files by their paths within it."""
    wanted = {*hints.ALWAYS.split()}
    for suffix in {PurePosixPath(file).suffix.lower() for file in data_files}:
        wanted.update(hints.FILE_TYPES.get(suffix, "").split())
    names = {*hints.CALLED_FROM_C.split()}
    for path in _reachable(sources):
        wanted |= _imports_and_signs(path, sources[path])
        names |= _words(sources[path])

    used = _with_imports(wanted, manifest)
    modules = [manifest.modules[name] for name in used & manifest.modules.keys()]
    names.update(*(module.c_names for module in modules))
    files = {module.path for module in modules} | (wanted & manifest.files.keys())
    return Needs(files=sorted(files), code=_plan_code(manifest, used, names))


def _reachable(sources: Mapping[str, bytes]) -> list[str]:
    """main.py, and the app's modules that its imports lead to, or that a string may name."""
    found, unseen = ["main.py"], set(sources) - {"main.py"}
    for path in found:
        # A module's own name is enough, since its package may be computed or put on sys.path.
        names = _imports_and_signs(path, sources[path]) | _quoted_names(sources[path])
        parts = {part for name in names for part in name.split(".")}
        new = {other for other in unseen if _own_name(other) in parts}
        unseen -= new
        found += sorted(new)
    return found


def _own_name(path: str) -> str:
    return PurePosixPath(path.removesuffix("/__init__.py")).stem


@lru_cache(_CACHED_FILES)
def _quoted_names(source: bytes) -> frozenset[str]:
    return frozenset(name.decode() for name in re.findall(rb"[\"'}]([\w.]+)(?=[\"'])", source))


@lru_cache(_CACHED_FILES)
def _imports_and_signs(path: str, source: bytes) -> frozenset[str]:
    package = path.rpartition("/")[0].replace("/", ".")
    try:
        names = imports.imported_names(imports.parse(source), package, in_functions=True)
    except (SyntaxError, ValueError):
        return frozenset()
    signs = (needs.split() for sign, needs in hints.SIGNS.items() if re.search(sign, source))
    return frozenset(names.union(*signs))


@lru_cache(_CACHED_FILES)
def _words(source: bytes) -> frozenset[str]:
    return frozenset(word.decode() for word in set(re.findall(rb"\w+", source)))


def _with_imports(wanted: set[str], manifest: Manifest) -> set[str]:
    found: set[str] = set()
    pending = _with_packages(wanted)
    while pending:
        name = pending.pop()
        found.add(name)
        needs = manifest.modules[name].imports if name in manifest.modules else []
        pending |= _with_packages([*needs, *hints.ALSO_IMPORTS.get(name, "").split()]) - found
    return found


def _with_packages(names: Iterable[str]) -> set[str]:
    return {name.rsplit(".", cut)[0] for name in names for cut in range(name.count(".") + 1)}


def _plan_code(manifest: Manifest, used: set[str], names: set[str]) -> Split:
    """Follow direct calls from whatever the used parts expose, stopping at unused features."""
    pending: set[int] = set()
    closed: set[int] = set()
    late_data = []
    for name, part in manifest.parts.items():
        if name in used:
            pending.update(part.roots, *(part.named[n] for n in names & part.named.keys()))
        else:
            closed.update(part.gated)
            late_data += part.data
    early: set[int] = set()
    while pending:
        early |= pending
        pending = {f for caller in pending for f in manifest.calls.get(caller, ())} - early - closed
    return Split(early=early, calls=manifest.calls, late_data=late_data)
