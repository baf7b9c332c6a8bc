"""WebDriver's input actions, from physical key codes and points in the viewport."""

import string
from collections.abc import Iterable, Mapping

from selenium.webdriver.common.keys import Keys

from tools.harness.driver import Json

Point = tuple[float, float]

# WebDriver names a key by what it types on a US keyboard.
KEYS = {
    **{f"Key{letter.upper()}": letter for letter in string.ascii_lowercase},
    **{f"Digit{digit}": digit for digit in string.digits},
    **{f"Numpad{digit}": getattr(Keys, f"NUMPAD{digit}") for digit in string.digits},
    **{f"F{number}": getattr(Keys, f"F{number}") for number in range(1, 13)},
    "ArrowLeft": Keys.LEFT,
    "ArrowRight": Keys.RIGHT,
    "ArrowUp": Keys.UP,
    "ArrowDown": Keys.DOWN,
    "Enter": Keys.RETURN,
    "NumpadEnter": Keys.ENTER,
    "Escape": Keys.ESCAPE,
    "Space": " ",
    "Tab": Keys.TAB,
    "Backspace": Keys.BACKSPACE,
    "Delete": Keys.DELETE,
    "Home": Keys.HOME,
    "End": Keys.END,
    "PageUp": Keys.PAGE_UP,
    "PageDown": Keys.PAGE_DOWN,
    "ShiftLeft": Keys.SHIFT,
    "ShiftRight": "\ue050",
    "ControlLeft": Keys.CONTROL,
    "ControlRight": "\ue051",
    "AltLeft": Keys.ALT,
    "MetaLeft": Keys.META,
    "Backquote": "`",
    "Minus": "-",
    "Equal": "=",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "Semicolon": ";",
    "Quote": "'",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
}


def keyboard(strokes: Iterable[tuple[str, str]]) -> Json:
    """Strokes are pairs of "keyDown" or "keyUp" and a code, such as "KeyW"."""
    actions = [{"type": kind, "value": KEYS[code]} for kind, code in strokes]
    return {"type": "key", "id": "keyboard", "actions": actions}


def move(point: Point) -> Json:
    return {"type": "pointerMove", "x": round(point[0]), "y": round(point[1]), "duration": 0}


def down(button: int = 0) -> Json:
    return {"type": "pointerDown", "button": button}


def up(button: int = 0) -> Json:
    return {"type": "pointerUp", "button": button}


def mouse(*actions: Json) -> Json:
    return _pointer("mouse", "mouse", actions)


def fingers(actions: Mapping[int, Iterable[Json]]) -> list[Json]:
    return [_pointer("touch", f"finger {finger}", steps) for finger, steps in actions.items()]


def wheel(point: Point, pixels: int) -> Json:
    scroll = move(point) | {"type": "scroll", "deltaX": 0, "deltaY": pixels}
    return {"type": "wheel", "id": "wheel", "actions": [scroll]}


def _pointer(kind: str, name: str, actions: Iterable[Json]) -> Json:
    return {
        "type": "pointer",
        "id": name,
        "parameters": {"pointerType": kind},
        "actions": list(actions),
    }
