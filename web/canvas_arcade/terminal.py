"""What the command prints."""

import re
import shutil
import sys
from collections.abc import Iterable

BAR_WIDTH = 20  # characters
MOST_WARNINGS = 20
CONTROL_CHARACTERS = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str) -> None:
    print(_printable(text), flush=True)


def warn(warnings: Iterable[object]) -> None:
    lines = [f"warning: {warning}" for warning in warnings]
    if len(lines) > MOST_WARNINGS:
        lines[MOST_WARNINGS:] = [f"warning: and {len(lines) - MOST_WARNINGS} more"]
    for line in lines:
        print(_printable(line), file=sys.stderr, flush=True)


def complain(error: str) -> None:
    print(_printable(f"error: {error}"), file=sys.stderr, flush=True)


def show_progress(step: str, done: int, total: int) -> None:
    """One line that redraws itself in a terminal; a line for each tenth in a log."""
    if sys.stdout.isatty():
        filled = BAR_WIDTH * done // max(total, 1)
        line = f"[{'#' * filled:{BAR_WIDTH}}] {done}/{total} {step}"
        width = shutil.get_terminal_size().columns - 1
        print(f"\r{line[:width]:{width}}", end="\n" if done >= total else "", flush=True)
    elif done % max(total // 10, 1) == 0 or done == total:
        say(f"[{done}/{total}] {step}")


def _printable(text: str) -> str:
    """Names and quoted source must not steer the terminal, nor fail in its encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    return CONTROL_CHARACTERS.sub("?", text).encode(encoding, "backslashreplace").decode(encoding)
