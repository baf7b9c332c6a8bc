"""`webbrowser`, for the one browser that there is."""

import sys as _sys

from _browser import JsError as _JsError
from _browser import apply as _apply

__all__ = ["Error", "get", "open", "open_new", "open_new_tab", "register"]


class Error(Exception):
    pass


def open(url: str, new: int = 0, autoraise: bool = True) -> bool:
    """Opens a tab or, if the browser blocks that, offers the player the link."""
    try:
        _apply("openTab", url)
    except _JsError:
        return False
    return True


open_new = open_new_tab = open


def get(using: str | None = None) -> object:
    return _sys.modules[__name__]


def register(name: str, klass: object, instance: object = None, *, preferred: bool = False) -> None:
    """A page cannot start another browser."""
