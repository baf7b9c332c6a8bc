"""Reads the title, size and icon that an app gives its window, for the page to use too."""

import posixpath
from collections.abc import Collection, Iterator

from canvas_arcade.analysis.outline import Term
from canvas_arcade.analysis.program import Program

LARGEST_SIDE = 16384  # pixels; no browser makes a larger canvas everywhere
NOTICES_SIZE = {"VIDEORESIZE", "WINDOWRESIZED", "WINDOWSIZECHANGED", "get_window_size", "get_size"}


def adapts_to_size(program: Program) -> bool:
    """If not, a resizable window had better keep its size, and be scaled like any other."""
    return program.mentions(NOTICES_SIZE)


def window_title(program: Program) -> str | None:
    for title in _given(program, "set_caption", ("name", "TITLE")):
        if isinstance(title, str) and title.strip():
            return " ".join(title.encode(errors="replace").decode().split())
    return None


def window_size(program: Program) -> tuple[int, int] | None:
    for size in _given(program, "set_mode", ("tuple", ("name", "WIDTH"), ("name", "HEIGHT"))):
        match size:
            case (int() | float() as width, int() | float() as height):
                if min(width, height) > 1 and max(width, height) <= LARGEST_SIDE:
                    return int(width), int(height)
    return None


def window_icon(program: Program, files: Collection[str]) -> str | None:
    """The one file of the app that set_icon's argument names, directly or through a variable."""
    for module, call in program.calls("pygame.display.set_icon"):
        term = call.argument
        if term and term[0] == "name":
            term = module.outline["bound"].get(term[1])
        for part in _parts(term):
            path = program.values.of(module.source, part)
            if isinstance(path, str):
                path = posixpath.normpath(path.removeprefix(program.tree.top).replace("\\", "/"))
                ending = "/" + path.lstrip("./")
                if matches := [name for name in files if f"/{name}".endswith(ending)]:
                    return min(matches, key=len)
    return None


def _given(program: Program, function: str, in_pygame_zero: Term) -> Iterator[object]:
    entry = program.modules[program.entry]
    if "pgzrun" in entry.outline["imported"]:
        yield program.values.of(entry.source, in_pygame_zero)
    for module, call in program.calls(f"pygame.display.{function}"):
        yield program.values.of(module.source, call.argument)


def _parts(term: Term) -> Iterator[Term]:
    yield term
    if term and term[0] not in ("is", "name"):
        for part in term[1:]:
            yield from _parts(part)
