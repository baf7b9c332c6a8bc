"""Reads the title, size and icon that an app gives its window, for the page to use too."""

import ast
import posixpath
from collections.abc import Collection, Iterator

from canvas_arcade.app.settings import LARGEST_SIDE
from canvas_arcade.checks.program import Program
from canvas_arcade.checks.source import Source


def window_title(program: Program) -> str | None:
    for source, argument in _first_arguments(program, "pygame.display.set_caption"):
        match program.values.of(source, argument):
            case str(title) if title.strip():
                return " ".join(title.encode(errors="replace").decode().split())
    return None


def window_size(program: Program) -> tuple[int, int] | None:
    for source, argument in _first_arguments(program, "pygame.display.set_mode"):
        match program.values.of(source, argument):
            case (int() | float() as width, int() | float() as height):
                if min(width, height) > 1 and max(width, height) <= LARGEST_SIDE:
                    return int(width), int(height)
    return None


def window_icon(program: Program, files: Collection[str]) -> str | None:
    """The one file of the app that set_icon's argument names, directly or through a variable."""
    for source, argument in _first_arguments(program, "pygame.display.set_icon"):
        bound = source.values.get(ast.unparse(argument), [])
        for expression in filter(None, [argument, *bound]):
            for node in ast.walk(expression):
                path = program.values.of(source, node) if isinstance(node, ast.expr) else None
                if isinstance(path, str):
                    ending = "/" + posixpath.normpath(path).lstrip("/")
                    matches = [name for name in files if f"/{name}".endswith(ending)]
                    if matches:
                        return min(matches, key=len)
    return None


def _first_arguments(program: Program, function: str) -> Iterator[tuple[Source, ast.expr]]:
    for call in program.calls():
        arguments = [*call.node.args, *(keyword.value for keyword in call.node.keywords)]
        if call.name == function and arguments:
            yield call.place.source, arguments[0]
