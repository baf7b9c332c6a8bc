"""`python level.py` as a game starts it. A page has no processes, so it runs in this one."""

import os
import re
import runpy
import shlex
import sys
import traceback
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from typing import Any

from _runtime.reports import APP_PREFIX

PYTHON = re.compile(r"(.*[/\\])?(py|python[\d.]*w?)(\.exe)?|", re.IGNORECASE)


def script_in(command: Any) -> list[str]:
    """The script and its arguments, or nothing if the command starts another program."""
    words = shlex.split(command.replace("\\", "/")) if isinstance(command, str) else command
    words = [str(word or "") for word in words]
    words = words[1:] if words and PYTHON.fullmatch(words[0]) else words
    return words if words and words[0].endswith((".py", ".pyw")) else []


def run(words: list[str], folder: Any = None) -> int:
    """To its end. Returns its exit code."""
    with chdir(folder or "."), _fresh_modules(words), _borrowed_window():
        try:
            runpy.run_path(words[0], run_name="__main__")
        except SystemExit as end:
            return end.code if isinstance(end.code, int) else int(end.code is not None)
        except Exception:
            traceback.print_exc()
            return 1
    return 0


@contextmanager
def _fresh_modules(words: list[str]) -> Iterator[None]:
    def take_the_apps() -> dict[str, Any]:
        files = {name: vars(module).get("__file__") for name, module in _modules()}
        names = [name for name, file in files.items() if str(file).startswith(APP_PREFIX)]
        return {name: sys.modules.pop(name) for name in names if name != "__main__"}

    kept, argv, path = take_the_apps(), sys.argv, sys.path
    sys.argv, sys.path = words, [os.path.dirname(os.path.abspath(words[0])), *path]  # noqa: PTH100, PTH120
    try:
        yield
    finally:
        take_the_apps()
        sys.modules.update(kept)
        sys.argv, sys.path = argv, path


def _modules() -> list[tuple[str, Any]]:
    return [pair for pair in sys.modules.items() if isinstance(pair[1], type(sys))]


@contextmanager
def _borrowed_window() -> Iterator[None]:
    """If the caller has a window, the script may not close it, and it gets its size back."""
    pygame: Any = sys.modules.get("pygame")
    if not (pygame and (surface := pygame.display.get_surface())):
        yield
        return
    size, close = surface.size, pygame.quit
    pygame.quit = lambda: None
    try:
        yield
    finally:
        pygame.quit = close
        pygame.display.set_mode(size)
