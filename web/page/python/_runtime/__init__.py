"""Runs a pygame app in the page. c/python/interpreter.c calls the functions in `__all__`."""

from _runtime import app
from _runtime.reports import report, report_frozen, report_overflow

__all__ = ["callback", "report_frozen", "report_overflow", "step"]

_steps = app.steps()


def step() -> None:
    """Run the app until it awaits the next frame."""
    try:
        next(_steps)
    except BaseException as error:
        report(error)


def callback() -> None:
    """Run the Python callable that JavaScript is calling."""
    from _runtime.proxy import run_callback

    try:
        run_callback()
    except BaseException as error:
        report(error)
