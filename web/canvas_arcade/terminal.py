"""What the command prints."""

import re
import shutil
import sys
from collections.abc import Collection, Iterable

from canvas_arcade.site.contents import Entry, Stage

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


def size_table(entries: Collection[Entry]) -> str:
    stages = {stage: [entry for entry in entries if entry.stage is stage] for stage in Stage}
    rows = [(entry.name, [entry]) for entry in stages[Stage.START]]
    rows += [
        ("To the first frame", stages[Stage.START]),
        ("Later, in the background", stages[Stage.LATER]),
        ("Only if asked for", stages[Stage.ASKED]),
    ]
    width = max(len(label) for label, _ in rows)
    lines = [f"  {'':{width}} {'size':>11} {'download':>11}"]
    for label, group in rows:
        if group:
            size, transfer = sum(e.size for e in group), sum(e.transfer for e in group)
            lines.append(f"  {label:{width}} {kilobytes(size):>11} {kilobytes(transfer):>11}")
    return "\n".join(lines)


def kilobytes(size: int) -> str:
    return f"{-(-size // 1000):,} kB"


def _printable(text: str) -> str:
    """Names and quoted source must not steer the terminal, nor fail in its encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    return CONTROL_CHARACTERS.sub("?", text).encode(encoding, "backslashreplace").decode(encoding)
