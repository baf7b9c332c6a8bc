"""The page around the canvas, reached through pygbag's `platform.window`."""

import platform
from typing import Any

window: Any = vars(platform)["window"]


def canvas() -> Any:
    return window.document.getElementById("canvas")


def add(tag: str, style: str) -> Any:
    element = window.document.createElement(tag)
    element.style.cssText = style
    window.document.body.appendChild(element)
    return element


def same(one: object, other: object) -> bool:
    return bool(getattr(window.Object, "is")(one, other))


def ignore_refusal(promise: Any) -> None:
    """An unhandled rejection would be reported as the game's crash."""
    promise.catch(window.Boolean)
