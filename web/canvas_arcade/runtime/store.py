"""Where a compiled runtime comes from: the installed package, the cache, or the compiler."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path

from canvas_arcade.locks import locked
from canvas_arcade.places import cache_folder
from canvas_arcade.problems import BuildError
from canvas_arcade.runtime.bundle import Runtime
from canvas_arcade.runtime.manifest import MANIFEST
from canvas_arcade.runtime.recipe import sources
from canvas_arcade.runtime.recipe.build import Progress, build
from canvas_arcade.runtime.recipe.tools import RECIPE, digest, files_under, missing_tools

SHIPPED_FOLDER = Path(__file__).parent / "prebuilt"
# The modules beside this one that shape what the recipe writes.
_FORMATS = ("bytecode.py", "imports.py", "manifest.py", "packs.py", "wasm.py")


class Availability(Enum):
    SHIPPED = auto()
    CACHED = auto()
    COMPILABLE = auto()
    UNAVAILABLE = auto()


def cache_key() -> str:
    """Changes whenever the recipe does."""
    files = files_under(RECIPE)
    names = [path.relative_to(RECIPE).as_posix() for path in files]
    return digest(*names, *files, *(RECIPE.parent / name for name in _FORMATS))


def availability() -> Availability:
    if (SHIPPED_FOLDER / MANIFEST).exists():
        return Availability.SHIPPED
    if _cached_folder().exists():
        return Availability.CACHED
    return Availability.UNAVAILABLE if missing_tools() else Availability.COMPILABLE


def obtain(progress: Progress | None = None) -> Runtime:
    """The runtime, compiled first if need be. `progress(step, done, total)` follows that work."""
    match availability():
        case Availability.SHIPPED:
            return Runtime(SHIPPED_FOLDER)
        case Availability.UNAVAILABLE:
            missing = ", ".join(missing_tools())
            raise BuildError(f"The bundled runtime cannot be compiled without {missing}.")
        case Availability.COMPILABLE:
            _compile(_cached_folder(), progress or _no_progress)
    return Runtime(_cached_folder())


def pygame_source() -> Path:
    """pygame-ce's source archive, unpacked and unpatched, with its tests and examples."""
    folder = cache_folder() / f"pygame-ce-{sources.PYGAME_VERSION}"
    if not folder.exists():
        with _making(folder, _no_progress) as partial:
            if partial:
                downloads = cache_folder() / "work" / "downloads"
                sources.download((sources.PYGAME,), downloads)
                sources.unpack(sources.PYGAME, downloads, partial)
    return folder


def _cached_folder() -> Path:
    return cache_folder() / f"runtime-{cache_key()}"


def _no_progress(step: str, done: int, total: int) -> None:
    pass


def _compile(folder: Path, progress: Progress) -> None:
    with _making(folder, progress) as partial:
        if partial:
            build(cache_folder() / "work", partial, progress)


@contextmanager
def _making(folder: Path, progress: Progress) -> Iterator[Path | None]:
    """Gives an empty folder that becomes `folder` on success, or None if another build made it."""
    partial = cache_folder() / "partial"
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with locked(cache_folder() / "lock", lambda: progress("Waiting for another build", 0, 1)):
            if folder.exists():
                yield None
                return
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            yield partial
            partial.rename(folder)
    except OSError as error:
        raise BuildError(f"Could not build the runtime in its cache: {error}") from error
