"""Surveys the linked program: who calls whom, and which part each function and datum is in.

From this, selection.py works out the code that a given app can reach.
"""

import re
import struct
from collections import Counter, defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from canvas_arcade.runtime.manifest import CORE, Part
from canvas_arcade.runtime.recipe.extensions import CPYTHON_EXTENSIONS, PYGAME_EXTENSIONS
from canvas_arcade.runtime.recipe.objects import Unit
from canvas_arcade.runtime.recipe.tools import TOOLCHAIN_ENV, run
from canvas_arcade.runtime.wasm import Module

# Code that the core calls, but only for some apps: patterns of C files or of function names.
# The first match counts. selection.py says what in an app calls for each feature.
FEATURES = {
    CORE: "*_get_interface *_get_service cff_driver_* bdf_driver_requester "
    "ps_hinter_init ps_hinter_done "
    "ps_hints_done ps_dimension_done ps_mask_table_done ft_raster1_init ft_black_*",
    "svg": "sdl_image/IMG_svg.c",
    "webp": "webp/*",
    "saving": "IMG_Save* tjei_* tdefl_* SaveTGA* SDL_SaveBMP*",
    "images": "sdl_image/* sdl/src/video/SDL_bmp.c",
    "ogg": "*/music_ogg_stb.c",
    "mp3": "*/music_drmp3.c */mp3utils.c",
    "flac": "*/music_drflac.c",
    "wav": "*/codecs/* */SDL_wave.c SDL_ResampleAudio",
    "opentype": "freetype/src/cff/* freetype/src/psaux/* freetype/src/pshinter/*",
    "bdf": "freetype/src/bdf/*",
    "pygame._freetype": "freetype/src/cache/*",
    "pygame._render": "sdl/src/render/*",
    "shutdown and options": "Py_FinalizeEx finalize_* *_Fini *_Fini2 *_FiniTypes "
    "config_parse_cmdline config_usage "
    "config_read_env_vars _Py_FatalError_DumpTracebacks _PyObject_DebugMallocStats",
    "_ast": "ast2obj_* obj2ast_* PyAST_* _PyAST_Validate validate_expr* validate_stmt* "
    "validate_pattern* astmodule_* init_types",
}
# Large tables that only one gated function reads.
FEATURE_DATA = {".rodata.ResamplerFilter": "wav", ".rodata.ResamplerFilterDifference": "wav"}
# The linker merges equal functions whatever their part, and small ones are often equal.
SMALLEST_GATED_BYTES = 80

_EXTENSIONS = {
    name: [f"{folder}/{pattern}" for pattern in patterns.split()]
    for folder, table in {
        "cpython/Modules": CPYTHON_EXTENSIONS,
        "pygame/src_c": PYGAME_EXTENSIONS,
    }.items()
    for name, patterns in table.items()
}
# A line of the linker's map: an address (or "-" for code), a size, an object and a symbol.
_MAP_LINE = re.compile(r"^ *(\w+|-) +\w+ +(\w+) +(?:\S*/)?(\S+):\((.+)\)$", re.MULTILINE)
_CALL_LINE = re.compile(r'^ *"(.+)" -> "(.+)"; // call$', re.MULTILINE)
_DEFINITIONS = re.compile(r"methods|functions|getset", re.IGNORECASE)
_PUBLIC_NAME = re.compile(rb"(?!__)\w+(?=\0)")
_LOOKUP = re.compile(rb'(?:Method|GetAttr|LookupAttr)\w*\([^;]*?(?:"|_Py_ID\(|PyId_)(\w+)')
_WORD = struct.Struct("<I")


class _Datum(NamedTuple):
    file: str
    symbol: str
    start: int
    end: int


def survey(
    program: Module, linked: Path, units: list[Unit], tree: Path
) -> tuple[dict[str, Part], dict[int, list[int]]]:
    """The parts of the program, and the functions that each function calls directly."""
    names = program.names()
    files_of, data = _read_map(program, names, linked, units)
    parts: dict[str, Part] = defaultdict(lambda: Part(roots=[], named={}, gated=[], data=[]))
    parts[CORE].roots.extend(program.exported_functions().values())

    calls = _calls(program, names, linked)
    slot_counts = Counter(program.table.values())
    python_names = _python_names(program, files_of, data)
    called_from_c = _names_called_from_c(units, tree)
    python_names = {f: known for f, known in python_names.items() if not known & called_from_c}
    for function, files in files_of.items():
        features = {_feature_of(file, names[function]) for file in files}
        owners = {_feature_of(file, names[function]) or _extension_of(file) for file in files}
        is_large = len(program.bodies[function]) >= SMALLEST_GATED_BYTES
        is_trivial = not is_large and function not in calls
        may_be_merged = slot_counts[function] > 1 or is_trivial
        for owner in [CORE] if may_be_merged else sorted(owners):
            if function in python_names and not may_be_merged:
                for name in sorted(python_names[function]):
                    parts[owner].named.setdefault(name, []).append(function)
            elif function in slot_counts:
                parts[owner].roots.append(function)
        if is_large and len(features) == 1 and not features & {None, CORE}:
            parts[owners.pop()].gated.append(function)

    private = _self_contained_extensions(units, tree)
    for extension, neighbours in groupby(data, key=lambda datum: _extension_of(datum.file)):
        if extension in private:
            stretch = list(neighbours)
            parts[extension].data.append([stretch[0].start, stretch[-1].end])
    for datum in data:
        if feature := FEATURE_DATA.get(datum.symbol):
            parts[feature].data.append([datum.start, datum.end])
    return dict(parts), calls


def _read_map(
    program: Module, names: dict[int, str], linked: Path, units: list[Unit]
) -> tuple[dict[int, set[str]], list[_Datum]]:
    """The files that define a function of each one's name, and every initialised datum."""
    file_of = {unit.output.name: unit.file for unit in units}
    defined_in, data = defaultdict(set), []
    link_map = (linked / "program.map").read_text(encoding="utf-8")
    for address, size, object_name, symbol in _MAP_LINE.findall(link_map):
        file = file_of.get(object_name, object_name)
        if address == "-":
            defined_in[symbol].add(file)
        elif not symbol.startswith(".bss"):
            data.append(_Datum(file, symbol, int(address, 16), int(address, 16) + int(size, 16)))

    def files(name: str) -> set[str]:
        # Static functions may share a name, and then all but the first are given a number.
        return defined_in.get(name) or defined_in.get(re.sub(r"[._]\d+$", "", name)) or {""}

    return {function: files(names[function]) for function in program.bodies}, data


def _python_names(
    program: Module, files_of: dict[int, set[str]], data: list[_Datum]
) -> dict[int, set[str]]:
    """The names of functions that only a table of methods or attributes points to.

    An entry of such a table is four or five words: a pointer to the name, then the functions.
    """
    memory = program.memory()
    names: dict[int, set[str]] = defaultdict(set)
    used_otherwise: set[int] = set()

    def own_functions(datum: _Datum) -> Iterator[tuple[int, int]]:
        for address in range(datum.start, min(datum.end, len(memory)) - 3, _WORD.size):
            function = program.table.get(_WORD.unpack_from(memory, address)[0])
            if function in files_of and datum.file in files_of[function]:
                yield address, function

    for datum in data:
        for address, function in own_functions(datum):
            before = (_WORD.unpack_from(memory, address - back)[0] for back in (4, 8))
            pointer = next((word for word in before if word > len(program.table)), 0)
            name = _PUBLIC_NAME.match(memory, pointer)
            if name and _DEFINITIONS.search(datum.symbol):
                names[function].add(name[0].decode())
            else:
                used_otherwise.add(function)
    return {function: names[function] for function in names.keys() - used_otherwise}


def _names_called_from_c(units: list[Unit], tree: Path) -> set[str]:
    """Attributes that C code looks up by name, as `date.today` does `fromtimestamp`."""
    sources = ((tree / unit.file).read_bytes() for unit in units if unit.needs_configure)
    return {name.decode() for source in sources for name in _LOOKUP.findall(source)}


def _feature_of(file: str, function: str) -> str | None:
    for feature, patterns in FEATURES.items():
        if any(fnmatchcase(file if "/" in p else function, p) for p in patterns.split()):
            return feature
    return None


@cache
def _extension_of(file: str) -> str:
    for extension, patterns in _EXTENSIONS.items():
        if any(fnmatchcase(file, pattern) for pattern in patterns):
            return extension
    return CORE


def _self_contained_extensions(units: list[Unit], tree: Path) -> set[str]:
    """Those that are entered only by their init function, so their data can arrive with it."""
    owner_of = {str(unit.output): _extension_of(unit.file) for unit in units}
    listing = run(["llvm-nm-14", "-A", "-P", "-g", *owner_of], cwd=tree, env=TOOLCHAIN_ENV)
    definer, uses = {}, set()
    for path, symbol, kind in re.findall(r"^(.+): (\S+) (\w)", listing, re.MULTILINE):
        if kind != "U":
            definer[symbol] = owner_of[path]
        elif not symbol.startswith("PyInit_"):
            uses.add((symbol, owner_of[path]))
    shared = {definer[symbol] for symbol, user in uses if definer.get(symbol, user) != user}
    return _EXTENSIONS.keys() - shared


def _calls(program: Module, names: dict[int, str], linked: Path) -> dict[int, list[int]]:
    command = ["wasm-opt", "--all-features", "--print-call-graph", "program.wasm"]
    graph = run(command, cwd=linked, env=TOOLCHAIN_ENV)
    index_of = {name: function for function, name in names.items()}
    calls = defaultdict(list)
    for caller, callee in _CALL_LINE.findall(graph):
        if index_of[callee] in program.bodies:
            calls[index_of[caller]].append(index_of[callee])
    return dict(calls)
