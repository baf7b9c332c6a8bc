"""Tells the page how the app ended. None of these calls returns: the page stops the program."""

import atexit
import sys
from io import IOBase, StringIO

from _browser import apply, can_wait

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import FrameType, TracebackType
    from typing import NoReturn

APP_PREFIX = "/app/"
OUR_PREFIX = __file__.rpartition("/")[0]
BROWSERS = "Chrome 137, Firefox 153, Safari 27"  # the first with JSPI


def report(error: BaseException) -> "NoReturn":
    if isinstance(error, SystemExit):
        _exit(error.code)
    places, link = [], error.__traceback__
    while link:
        places.append((link.tb_frame, link.tb_lasti, link.tb_lineno))
        link = link.tb_next
    name = f"{type(error).__module__}.{type(error).__name__}"
    name = name.removeprefix("builtins.").removeprefix("__main__.")
    text = _format(error, _traceback(places))
    atexit._run_exitfuncs()
    _stop("fail", "python", f"The game stopped with an error ({name}).", text)


def report_frozen(what: str = "the loop") -> "NoReturn":
    """Called from inside code that has run too long and cannot wait, so the stack shows where."""
    traceback, place = _here()
    if apply("canSuspend"):
        error = TimeoutError("a function that JavaScript calls cannot wait")
        _stop("fail", "frozen", f"The game froze{place}.", _format(error, traceback))
    error = TimeoutError(f"{what}{place} never awaits, and this browser cannot suspend it")
    message = f"This game needs a newer browser: {BROWSERS} or later."
    _stop("fail", "frozen", message, _format(error, traceback))


def report_overflow() -> "NoReturn":
    traceback, place = _here()
    error = RecursionError("the browser's stack ran out")
    _stop("fail", "crash", f"The game's calls went too deep{place}.", _format(error, traceback))


def _here() -> "tuple[TracebackType | None, str]":
    places, place = [], ""
    frame: FrameType | None = sys._getframe()
    while frame:
        places.append((frame, frame.f_lasti, frame.f_lineno))
        if not place and (file := frame.f_code.co_filename).startswith(APP_PREFIX):
            place = f" at {file.removeprefix(APP_PREFIX)}, line {frame.f_lineno}"
        frame = frame.f_back
    return _traceback(reversed(places)), place


def _traceback(places: "Iterable[tuple[FrameType, int, int]]") -> "TracebackType | None":
    """From the app's first frame on, without ours."""
    from types import TracebackType

    link = from_app = None
    for frame, instruction, line in reversed(list(places)):
        if not (file := frame.f_code.co_filename).startswith(OUR_PREFIX):
            link = TracebackType(link, frame, instruction, line)
            from_app = link if file.startswith(APP_PREFIX) else from_app
    return from_app


def _format(error: BaseException, traceback: "TracebackType | None") -> str:
    stderr, text = sys.stderr, StringIO()
    sys.stderr = text
    sys.__excepthook__(type(error), error.with_traceback(traceback), traceback)
    sys.stderr = stderr
    return text.getvalue().replace(f'File "{APP_PREFIX}', 'File "')


def _exit(code: object) -> "NoReturn":
    if can_wait() and (threading := sys.modules.get("threading")):
        threading._shutdown()
    atexit._run_exitfuncs()
    if code is not None and not isinstance(code, int):
        _stop("fail", "python", f"The game stopped: {code}", "")
    _stop("exit", int(code or 0))


def _flush_files() -> None:
    """The interpreter is never finalised, which on the desktop writes out what was left open."""
    import gc

    gc.unfreeze()
    for file in [each for each in gc.get_objects() if IOBase.__base__ in type(each).__mro__]:
        try:
            file.flush()
        except (OSError, ValueError):
            continue


def _stop(operation: str, *values: str | int) -> "NoReturn":
    _flush_files()
    printable = [v.encode(errors="replace").decode() if isinstance(v, str) else v for v in values]
    apply(operation, *printable)
    raise AssertionError("the page did not stop the program")
