"""NumPy in the page, beside the desktop's."""

import subprocess
import sys
import time
from collections.abc import Iterator

from tools.bench.figures import amount, table
from tools.bench.inpage.arrays import workloads
from tools.bench.inpage.protocol import repeatedly
from tools.bench.lab import Lab, job, medians
from tools.bench.start import first_visit

START = "Start, beyond a game without NumPy"
SECONDS = 0.4


def arrays(lab: Lab) -> Iterator[str]:
    """NumPy's start and speed, beside the desktop's."""

    def on_desktop() -> dict[str, float]:
        start = _import_ms("pygame, numpy") - _import_ms("pygame")
        timings = {name: repeatedly(work, SECONDS) for name, work in workloads().items()}
        return {START: start} | {name: 1000 * spent / n for name, (n, spent) in timings.items()}

    def in_page() -> dict[str, float]:
        start = first_visit(lab, "arrays")["ms"] - first_visit(lab, "bare")["ms"]
        with lab.open("arrays") as page:
            for _ in ("to warm up", "to time"):
                timings = {name: job(page, "repeat", name, SECONDS) for name in workloads()}
        return {START: start} | {name: 1000 * spent / n for name, (n, spent) in timings.items()}

    page, desktop = medians(lambda side: side(), [in_page, on_desktop], lab.runs).values()
    rows = ([name, amount(page[name], "ms"), amount(desktop[name], "ms")] for name in page)
    yield from table(["", "Chromium", "Desktop"], rows)
    added = first_visit(lab, "arrays")["MB"] - first_visit(lab, "bare")["MB"]
    yield from ("", f"NumPy adds {amount(added, 'MB')} to the download before the first frame.")


def _import_ms(modules: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", f"import {modules}"], check=True, capture_output=True)
    return (time.perf_counter() - started) * 1000
