"""Chooses and arranges the on-screen keys that stand in for a keyboard on a touch screen."""

import difflib
import re
import string
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from canvas_arcade.analysis.program import Program


class Key(TypedDict):
    name: str
    code: str  # of a KeyboardEvent
    key: str  # likewise
    label: str  # empty for an arrow, which is drawn


class Board(TypedDict):
    """What web/page/keys.js shows."""

    pads: list[dict[str, Key]]
    buttons: list[Key]
    extras: list[Key]
    typing: bool  # whether a button brings up the phone's keyboard
    folded: bool


class Choice(NamedTuple):
    """One entry of the `keys` setting."""

    name: str
    label: str = ""


def _key(name: str, code: str, key: str = "", label: str | None = None) -> Key:
    shown = (key.upper() or code) if label is None else label
    return Key(name=name, code=code, key=key or code, label=shown)


WAYS = ("up", "left", "down", "right")
PADS = {"wasd": ("w", "a", "s", "d"), "arrows": WAYS}  # from the left hand to the right
TYPING = "keyboard"
# By pygame's names, without K_ and in lower case.
KEYS = {
    key["name"]: key
    for key in (
        *(_key(way, f"Arrow{way.title()}", label="") for way in WAYS),
        *(_key(letter, f"Key{letter.upper()}", letter) for letter in string.ascii_lowercase),
        *(_key(digit, f"Digit{digit}", digit) for digit in string.digits),
        *(_key(f"kp{digit}", f"Numpad{digit}", digit, f"Num{digit}") for digit in string.digits),
        *(_key(f"f{number}", f"F{number}") for number in range(1, 13)),
        *(_key(code.lower(), code) for code in ("Tab", "Home", "End", "Pause")),
        *(
            _key(f"{side[0].lower()}{label.lower()}", code + side, code, mark + label)
            for code, label in (("Shift", "Shift"), ("Control", "Ctrl"), ("Alt", "Alt"))
            for side, mark in (("Left", ""), ("Right", "R "))
        ),
        _key("space", "Space", " ", "Space"),
        _key("return", "Enter"),
        _key("escape", "Escape", label="Esc"),
        _key("backspace", "Backspace", label="\N{ERASE TO THE LEFT}"),
        _key("delete", "Delete", label="Del"),
        _key("insert", "Insert", label="Ins"),
        _key("pageup", "PageUp", label="PgUp"),
        _key("pagedown", "PageDown", label="PgDn"),
        _key("kp_enter", "NumpadEnter", "Enter", "Enter"),
        _key("kp_plus", "NumpadAdd", "+"),
        _key("kp_minus", "NumpadSubtract", "-"),
        _key("minus", "Minus", "-"),
        _key("equals", "Equal", "="),
        _key("leftbracket", "BracketLeft", "["),
        _key("rightbracket", "BracketRight", "]"),
        _key("backslash", "Backslash", "\\"),
        _key("semicolon", "Semicolon", ";"),
        _key("quote", "Quote", "'"),
        _key("backquote", "Backquote", "`"),
        _key("comma", "Comma", ","),
        _key("period", "Period", "."),
        _key("slash", "Slash", "/"),
    )
}
OTHER_NAMES = {
    "enter": "return",
    "esc": "escape",
    "grave": "backquote",
    "del": "delete",
    " ": "space",
    **{name: f"l{name}" for name in ("shift", "ctrl", "alt")},
    **{f"kp_{digit}": f"kp{digit}" for digit in string.digits},
    **{key["key"]: name for name, key in KEYS.items() if key["key"] in string.punctuation},
    # Key codes, as some games write them.
    **{f"#{ord(name)}": name for name in KEYS if len(name) == 1},
    **{f"#{1073741903 + i}": way for i, way in enumerate(("right", "left", "down", "up"))},
    "#13": "return",
    "#27": "escape",
    "#32": "space",
}
# The first is left out if the game reads the second wherever it reads the first.
STAND_INS = (
    *zip(PADS["wasd"], WAYS, strict=True),
    *zip(WAYS, PADS["wasd"], strict=True),
    *((f"r{name}", f"l{name}") for name in ("shift", "ctrl", "alt")),
    *((f"kp{digit}", digit) for digit in string.digits),
    *(("kp_enter", "return"), ("kp_plus", "equals"), ("kp_minus", "minus")),
)
# What games use in play, the likeliest first. These become large buttons.
ACTIONS = ("space", *WAYS, *"zxcjklwasdef", "lshift", "lctrl", "rshift", "rctrl", "lalt", *"vb")
FIRST_EXTRAS = ("escape", "return", "p", "r")
MOST_BUTTONS = 4
READS_TEXT = {"unicode", "TEXTINPUT", "start_text_input", "UITextEntryLine", "UITextEntryBox"}
NAME_KEYS_BY_TEXT = ("pygame.key.name", "pygame.key.key_code")
READS_TOUCH = {"FINGERDOWN", "FINGERMOTION"}


def read_choice(text: str) -> Choice:
    """From "space" or "space: Jump"."""
    written, _, label = (part.strip() for part in text.partition(":"))
    name, known = _plain_name(written), [*PADS, TYPING, *KEYS]
    if name not in known:
        close = difflib.get_close_matches(name, known, n=1)
        hint = f"Did you mean {close[0]}?" if close else 'Write "arrows", "wasd", "space", "z"...'
        raise ValueError(f"there is no key called {written!r}. {hint}")
    if label and name not in KEYS:
        raise ValueError(f"only a single key takes a label, and {name} is not one")
    return Choice(name, label)


def board_for(program: Program, chosen: tuple[Choice, ...] | None) -> Board | None:
    """The keys that the author chose or, without a setting, those that the program reads."""
    board = _found_in(program) if chosen is None else _as_chosen(chosen)
    return board if any(board[part] for part in ("pads", "buttons", "extras", "typing")) else None


def _as_chosen(chosen: tuple[Choice, ...]) -> Board:
    labels = {name: choice.label for choice in chosen for name in PADS.get(choice.name, choice[:1])}
    keys = {
        name: KEYS[name] | {"label": label or KEYS[name]["label"]}
        for name, label in labels.items()
        if name != TYPING
    }
    actions = [name for name in keys if name != "escape"]
    return _arranged(keys, actions, typing=TYPING in labels, folded=False)


def _found_in(program: Program) -> Board:
    lines: dict[str, set[tuple[str, int]]] = defaultdict(set)
    for module in program.modules.values():
        for written, line in module.outline["keys"]:
            if (name := _plain_name(written)) in KEYS:
                lines[name].add((module.file, line))
    for name, stand_in in STAND_INS:
        if name in lines and lines[name] <= lines.get(stand_in, set()):
            del lines[name]
    typing = program.mentions(READS_TEXT) or any(program.calls(*NAME_KEYS_BY_TEXT))
    if not lines and program.mentions({"KEYDOWN"}):  # "Press any key"
        lines["space"] = set()
    names = dict.fromkeys(name for name in (*FIRST_EXTRAS, *KEYS) if name in lines)
    actions = [name for name in ACTIONS if name in names]
    return _arranged(
        {name: KEYS[name] for name in names},
        actions + ["return"] * ("return" in names),
        typing=typing,
        folded=program.mentions(READS_TOUCH),
    )


def _arranged(keys: Mapping[str, Key], actions: list[str], *, typing: bool, folded: bool) -> Board:
    rest, pads = dict(keys), []
    for up, left, down, right in PADS.values():
        if {up, down} <= rest.keys() or {left, right} <= rest.keys():
            ways = zip(WAYS, (up, left, down, right), strict=True)
            pads.append({way: rest.pop(name) for way, name in ways if name in rest})
    large = [name for name in actions if name in rest][:MOST_BUTTONS]
    buttons = [rest.pop(name) for name in large]
    return Board(pads=pads, buttons=buttons, extras=[*rest.values()], typing=typing, folded=folded)


def _plain_name(written: str) -> str:
    name = re.sub("^k(scan|mod)?_", "", written.lower())
    return OTHER_NAMES.get(name, name)
