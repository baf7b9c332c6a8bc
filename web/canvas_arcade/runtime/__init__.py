"""The bundled runtime: CPython, SDL2 and pygame-ce as WebAssembly. See docs/runtime.md."""

from canvas_arcade.runtime.bundle import PYTHON_VERSION, BundleFile, Runtime
from canvas_arcade.runtime.store import SHIPPED_FOLDER, cache_key, needs_compiling, obtain

__all__ = [
    "PYTHON_VERSION",
    "SHIPPED_FOLDER",
    "BundleFile",
    "Runtime",
    "cache_key",
    "needs_compiling",
    "obtain",
]
