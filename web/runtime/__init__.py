"""The bundled runtime: CPython, SDL2 and pygame-ce as WebAssembly. See docs/runtime.md."""

from web.runtime.bundle import PYTHON_VERSION, BundleFile, Runtime
from web.runtime.errors import RuntimeBuildError
from web.runtime.recipe.tools import missing_tools
from web.runtime.store import (
    SHIPPED_FOLDER,
    Availability,
    availability,
    cache_folder,
    cache_key,
    obtain,
    pygame_source,
)

__all__ = [
    "PYTHON_VERSION",
    "SHIPPED_FOLDER",
    "Availability",
    "BundleFile",
    "Runtime",
    "RuntimeBuildError",
    "availability",
    "cache_folder",
    "cache_key",
    "missing_tools",
    "obtain",
    "pygame_source",
]
