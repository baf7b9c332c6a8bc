"""The bundled runtime: CPython, SDL2 and pygame-ce as WebAssembly. See docs/runtime.md."""

from canvas_arcade.places import cache_folder
from canvas_arcade.runtime.bundle import PYTHON_VERSION, BundleFile, Runtime
from canvas_arcade.runtime.recipe.tools import missing_tools
from canvas_arcade.runtime.store import (
    SHIPPED_FOLDER,
    Availability,
    availability,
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
    "availability",
    "cache_folder",
    "cache_key",
    "missing_tools",
    "obtain",
    "pygame_source",
]
