"""Waiting for frames.

Whatever lasts for frames is a generator, which yields at the end of each. `wait_for` runs one to
its end by suspending the stack or, where that cannot be done, puts it off until after the script.
"""

import sys
from _thread import _get_main_thread_ident, get_ident  # type: ignore[attr-defined]

from _browser import can_wait, set_stepping, wait_for_frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import Any

    Steps = Generator[None, None, Any]

postponed: "list[Steps]" = []
stepping = False  # whether a coroutine is having its turn
_quit_pygame: "Callable[[], None] | None" = None


def is_main_thread() -> bool:
    return bool(get_ident() == _get_main_thread_ident())


def take_turn(turn: "Callable[..., Any]", *values: object) -> "Any":
    global stepping
    set_stepping(stepping := True)
    try:
        return turn(*values)
    finally:
        set_stepping(stepping := False)


def wait_for(steps: "Steps") -> "Any":
    if not can_wait():
        return _postpone(steps)
    try:
        while True:
            next(steps)
            wait_for_frame()
    except StopIteration as end:
        return end.value


def _postpone(steps: "Steps") -> None:
    """The lines that end a desktop game now run before it, so they must do nothing."""
    global _quit_pygame
    if not postponed and (pygame := sys.modules.get("pygame")):
        _quit_pygame = pygame.quit
        vars(pygame)["quit"] = lambda: None
    postponed.append(steps)


def run_postponed() -> "Iterator[None]":
    if _quit_pygame:
        vars(sys.modules["pygame"])["quit"] = _quit_pygame
    while postponed:
        yield from postponed.pop(0)
