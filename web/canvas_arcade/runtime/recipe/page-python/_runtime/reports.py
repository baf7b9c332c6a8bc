"""Tells the page how the app ended. None of these calls returns: the page stops the program."""

import atexit
import sys
from io import StringIO

from _browser import apply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import NoReturn

APP_PREFIX = "/app/"


def report(error: BaseException) -> "NoReturn":
    if isinstance(error, SystemExit):
        _exit(error.code)
    traceback = error.__traceback__
    while traceback and not _is_app(traceback):
        traceback = traceback.tb_next
    name = f"{type(error).__module__}.{type(error).__name__}"
    name = name.removeprefix("builtins.").removeprefix("__main__.")
    _stop("fail", "python", f"The game stopped with an error ({name}).", _format(error, traceback))


def report_frozen() -> "NoReturn":
    """Called from inside the step that has run too long, so the stack shows where it is."""
    from types import TracebackType

    link, traceback, place = None, None, ""
    frame = sys._getframe().f_back
    while frame:
        link = TracebackType(link, frame, frame.f_lasti, frame.f_lineno)
        if _is_app(link):
            traceback = link
            file = frame.f_code.co_filename.removeprefix(APP_PREFIX)
            place = place or f" at {file}, line {frame.f_lineno}"
        frame = frame.f_back
    advice = TimeoutError("this loop never awaits. Put `await asyncio.sleep(0)` in it.")
    message = f"The game froze{place}, in a loop that never awaits."
    _stop("fail", "frozen", message, _format(advice, traceback))


def _is_app(traceback: "TracebackType") -> bool:
    return traceback.tb_frame.f_code.co_filename.startswith(APP_PREFIX)


def _format(error: BaseException, traceback: "TracebackType | None") -> str:
    stderr, text = sys.stderr, StringIO()
    sys.stderr = text
    sys.__excepthook__(type(error), error.with_traceback(traceback), traceback)
    sys.stderr = stderr
    return text.getvalue().replace(f'File "{APP_PREFIX}', 'File "')


def _exit(code: object) -> "NoReturn":
    if code is not None and not isinstance(code, int):
        _stop("fail", "python", f"The game stopped: {code}", "")
    atexit._run_exitfuncs()
    _stop("exit", int(code or 0))


def _stop(operation: str, *values: str | int) -> "NoReturn":
    for stream in (sys.__stdout__, sys.__stderr__):
        if stream and not stream.closed:
            stream.flush()
    printable = [v.encode(errors="replace").decode() if isinstance(v, str) else v for v in values]
    apply(operation, *printable)
    raise AssertionError("the page did not stop the program")
