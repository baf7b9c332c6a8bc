"""Runs a pygbag app in the page. c/interpreter.c calls the four functions in `__all__`."""

import sys

from _runtime import app, tasks
from _runtime.reports import report, report_frozen

__all__ = ["callback", "frame", "report_frozen", "start"]


def start() -> None:
    """Run main.py, up to the point where it hands its coroutine to `asyncio.run`."""
    try:
        app.run_main()
    except BaseException as error:
        report(error)


def frame() -> bool:
    """Give every task one turn, and say whether there is more to do."""
    try:
        running = tasks.step()
        sys.stdout.flush()
        sys.stderr.flush()
    except BaseException as error:
        report(error)
    if not running:
        report(SystemExit())
    return running


def callback() -> None:
    """Run the Python callable that JavaScript is calling."""
    from _runtime.proxy import run_callback

    try:
        run_callback()
    except BaseException as error:
        report(error)
