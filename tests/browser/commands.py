"""Runs `canvas-arcade serve` for a test."""

import re
import signal
import subprocess
import threading
from contextlib import contextmanager

from canvas_arcade import runtime
from tools.harness.driver import PATIENCE_SECONDS


class Serving:
    def __init__(self, process):
        self.process = process
        self.url = re.search(r"http://\S+", self.read_until("http://"))[0]

    def read_until(self, text):
        lines = []
        for line in self.process.stdout:
            lines.append(line)
            if text in line:
                return line
        raise AssertionError(f"the server ended without printing {text!r}:\n{''.join(lines)}")


@contextmanager
def serving(command, **options):
    runtime.obtain()  # On an empty cache, that takes longer than the watchdog waits.
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    # A shell's background job ignores Ctrl+C, and so would the server.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*command, "--port", "0"], **output, **options) as process:
        watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
        watchdog.start()
        try:
            yield Serving(process)
        finally:
            watchdog.cancel()
            process.terminate()
