"""Chooses the parts of the library that an app downloads before its first frame."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from web.runtime import imports
from web.runtime.manifest import Manifest

_PYGAME = "/lib/python3.11/pygame"
_CACHED_FILES = 4096

# What the interpreter and the runtime import as they start, or to report an error.
_ALWAYS = (
    "importlib._bootstrap importlib._bootstrap_external encodings.aliases encodings.utf_8 "
    "io os posixpath types _runtime"
)
# What a module imports from C, by a computed name, or in a function that nearly every user calls.
_ALSO_IMPORTS = {
    "pygame": "pygame.version pygame.colordict",
    "pygame.system": "pygame._data_classes",
    "re": "copyreg",
    "_runtime.event_loop": "asyncio.locks asyncio.queues asyncio.timeouts asyncio.taskgroups",
    "_decimal": "numbers collections.abc",
    "array": "collections.abc",
    "_pickle": "copyreg _compat_pickle functools",
    "zipfile": "encodings.cp437",
}
# A pattern in the app's source, and the modules or files that it makes likely.
_SIGNS = {
    rb"\bsprite\b": "pygame.sprite",
    rb"\b[cC]ursors?\b|[gs]et_cursor": "pygame.cursors",
    rb"pygame\.typing": "pygame.typing",
    rb"pygame\.system": "pygame.system",
    rb"SysFont|match_font|get_fonts": "pygame.sysfont",
    rb"SysFont|match_font|Font\(\s*(None|\)|size)|get_default_font|freesansbold": (
        f"pygame.pkgdata {_PYGAME}/freesansbold.ttf"
    ),
    rb"from pygame import \*": "pygame.cursors pygame.sprite pygame.sysfont pygame.system "
    "pygame.typing pygame._debug pygame.pkgdata",
    rb"\basyncio\.(?!(run|sleep)\b)\w|from asyncio import (?!(run|sleep|[ ,])+\r?\n)": (
        "_runtime.event_loop"
    ),
    rb"\bplatform\.(python_|machine|platform|processor|release|uname|version)": "_platform",
    rb"strptime": "_strptime",
    rb"\b(asdict|astuple)\(": "copy",
    rb"(?i)utf.8.sig": "encodings.utf_8_sig",
    rb"(?i)['\"]ascii['\"]": "encodings.ascii",
    rb"(?i)['\"](latin.?1|iso.8859.1)['\"]": "encodings.latin_1",
}


def early_files(manifest: Manifest, sources: Mapping[str, bytes]) -> list[str]:
    """The library files for an app, given its Python sources by their paths within it."""
    wanted = {*_ALWAYS.split(), *_names_used(sources)}
    names = _closure(wanted, manifest)
    paths = {manifest.modules[name].path for name in names if name in manifest.modules}
    return sorted(paths | (wanted & manifest.files.keys()))


def _names_used(sources: Mapping[str, bytes]) -> set[str]:
    """What main.py uses, and what the app's modules that it leads to use."""
    used: set[str] = set()
    pending, unseen = ["main.py"], set(sources) - {"main.py"}
    while pending:
        path = pending.pop()
        names = _scan(path, sources[path])
        used |= names
        stems = {name.replace(".", "/") for name in _with_packages(names)}
        found = unseen & {stem + ending for stem in stems for ending in (".py", "/__init__.py")}
        unseen -= found
        pending += found
    return used


@lru_cache(_CACHED_FILES)
def _scan(path: str, source: bytes) -> frozenset[str]:
    package = path.rpartition("/")[0].replace("/", ".")
    try:
        names = imports.imported_names(imports.parse(source), package, in_functions=True)
    except (SyntaxError, ValueError):
        return frozenset()
    signs = (needs.split() for sign, needs in _SIGNS.items() if re.search(sign, source))
    return frozenset(names.union(*signs))


def _closure(wanted: set[str], manifest: Manifest) -> set[str]:
    found: set[str] = set()
    pending = _with_packages(wanted)
    while pending:
        name = pending.pop()
        found.add(name)
        needs = manifest.modules[name].imports if name in manifest.modules else []
        pending |= _with_packages([*needs, *_ALSO_IMPORTS.get(name, "").split()]) - found
    return found


def _with_packages(names: Iterable[str]) -> set[str]:
    return {name.rsplit(".", cut)[0] for name in names for cut in range(name.count(".") + 1)}
