"""Where a compiled runtime comes from: the installed package, the cache, or the compiler."""

import hashlib
import importlib
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from canvas_arcade.locks import locked
from canvas_arcade.places import IS_WHEEL, PACKAGE, PAGE_SOURCES, cache_folder
from canvas_arcade.problems import BuildError
from canvas_arcade.runtime.bundle import Runtime
from canvas_arcade.runtime.libraries import compiled
from canvas_arcade.runtime.manifest import is_intact

Progress = Callable[[str, int, int], None]

SHIPPED_FOLDER = Path(__file__).parent / "prebuilt"
RECIPE_FOLDER = PACKAGE.parent / "runtime"  # only in a checkout
# All that shapes a compiled runtime.
_INPUTS = (RECIPE_FOLDER, PAGE_SOURCES / "runtime", PAGE_SOURCES / "python", Path(__file__).parent)
_NOT_INPUTS = (
    *("__init__.py", "bundle.py", "store.py", "support.py"),
    *(f"libraries/{name}.py" for name in ("faces", "families", "shelf", "wording")),
)
_KEPT_SECONDS = 30 * 24 * 3600  # An older runtime goes when a new one is made.
_DAMAGED = f"The runtime in {SHIPPED_FOLDER} is damaged. Install the wheel again."


def cache_key() -> str:
    """Changes whenever the recipe does."""
    total = hashlib.sha256()
    for folder in _INPUTS:
        files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("[!.]*")}
        for name, path in sorted(files.items()):
            if path.is_file() and "__pycache__" not in name and name not in _NOT_INPUTS:
                total.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()[:16]


def needs_compiling() -> bool:
    return not IS_WHEEL and not is_intact(_cached_folder())


def obtain(progress: Progress = lambda step, done, total: None) -> Runtime:
    """The runtime, compiled first if it is missing or damaged. `progress` follows that work."""
    if IS_WHEEL:
        if not is_intact(SHIPPED_FOLDER):
            raise BuildError(_DAMAGED)
        return Runtime(SHIPPED_FOLDER, _shipped_library)
    folder = _cached_folder()
    try:
        if not is_intact(folder):
            _compile(folder, progress)
    except OSError as error:
        raise BuildError(f"Could not build the runtime in {cache_folder()}: {error}") from error
    return Runtime(folder, lambda name: _library(name, folder, progress))


def _cached_folder() -> Path:
    return cache_folder() / f"runtime-{cache_key()}"


def _compile(folder: Path, progress: Progress) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with locked(folder.with_suffix(".lock"), lambda: progress("Waiting for another build", 0, 1)):
        if is_intact(folder):
            return
        shutil.rmtree(folder, ignore_errors=True)
        folder.unlink(missing_ok=True)
        folder.mkdir()
        _recipe("build").build(cache_folder() / "work", folder, progress)
    for other in [*folder.parent.glob("runtime-*/"), *folder.parent.glob("native/*/")]:
        if other.stat().st_mtime < time.time() - _KEPT_SECONDS:
            shutil.rmtree(other, ignore_errors=True)


def _shipped_library(name: str) -> compiled.Compiled:
    if not (library := compiled.read(SHIPPED_FOLDER / compiled.FOLDER / name)):
        raise BuildError(_DAMAGED)
    return library


def _library(name: str, folder: Path, progress: Progress) -> compiled.Compiled:
    """An optional library, compiled first if it is missing or damaged."""
    file = folder / compiled.FOLDER / name
    if library := compiled.read(file):
        return library
    lock = folder.with_name(f"{folder.name}-{name}.lock")
    try:
        with locked(lock, lambda: progress("Waiting for another build", 0, 1)):
            if not (library := compiled.read(file)):
                work = cache_folder() / "work"
                library = _recipe("optional.build").build(name, work, folder, progress)
                library.write(file)
    except OSError as error:
        raise BuildError(f"Could not build {name} in {cache_folder()}: {error}") from error
    return library


def _recipe(module: str) -> ModuleType:
    if str(RECIPE_FOLDER) not in sys.path:
        sys.path.append(str(RECIPE_FOLDER))
    return importlib.import_module(f"recipe.{module}")
