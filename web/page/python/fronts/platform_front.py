"""`platform`, with pygbag's names. All but the commonest are loaded when they are first used."""

from _browser import JsError as JsError
from _runtime.page import window as window

document = window.document
is_browser = True

_OF_THE_WINDOW = (
    *("Audio", "File", "Object", "alert", "confirm"),
    *("console", "fetch", "navigator", "prompt"),
)
_HOMES = {
    **dict.fromkeys(("ffi", "fopen", "jsiter", "jsprom", "new"), "_runtime.pygbag_platform"),
    **dict.fromkeys(("eval", "run_script"), "embed"),
    "EventTarget": "_runtime.pygbag_page",
}


def system() -> str:
    return "Emscripten"


def __getattr__(name: str) -> object:
    if name.startswith("__") and name != "__version__":
        raise AttributeError(f"module 'platform' has no attribute {name!r}")
    if name in _OF_THE_WINDOW:
        return window[name]
    return getattr(__import__(_HOMES.get(name, "_platform"), fromlist=[name]), name)
