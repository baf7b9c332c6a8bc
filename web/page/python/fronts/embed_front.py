"""pygbag's `embed`: its ways to run JavaScript and to write to the console."""

import json
import sys

from _runtime.page import window

run_script = eval = window.eval
log, warn, error = window.console.log, window.console.warn, window.console.error


def js(code: str) -> object:
    text = run_script(f"JSON.stringify({code})")
    return text and json.loads(text)


def flush() -> None:
    sys.stdout.flush()
    sys.stderr.flush()
