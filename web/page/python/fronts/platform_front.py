"""`platform`, with pygbag's `window` and `document`. Other names load the standard module."""

from _browser import JsError as JsError
from _runtime.proxy import window as window

document = window.document


def system() -> str:
    return "Emscripten"


def __getattr__(name: str) -> object:
    if name.startswith("__") and name != "__version__":
        raise AttributeError(f"module 'platform' has no attribute {name!r}")
    return getattr(__import__("_platform"), name)
