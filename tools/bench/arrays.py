"""NumPy in the page, beside the desktop's."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator

from tools.bench.figures import amount, table
from tools.bench.inpage.arrays import workloads
from tools.bench.inpage.protocol import Timing, repeatedly
from tools.bench.lab import Lab, job, medians
from tools.bench.start import first_visit

START = "Start, beyond a game without NumPy"
SECONDS = 0.4


def arrays(lab: Lab) -> Iterator[str]:
    """NumPy's start and speed, beside the desktop's."""

    def on_desktop() -> dict[str, float]:
        start = _import_ms("pygame, numpy") - _import_ms("pygame")
        return {START: start} | _costs(lambda name: repeatedly(workloads()[name], SECONDS))

    def in_page() -> dict[str, float]:
        heavy, bare = first_visit(lab, "arrays"), first_visit(lab, "bare")
        with lab.open("arrays") as page:
            for _ in ("to warm up", "to time"):
                costs = _costs(lambda name: job(page, "repeat", name, SECONDS))
        return {START: heavy["ms"] - bare["ms"], "MB": heavy["MB"] - bare["MB"]} | costs

    page, desktop = medians(lambda side: side(), [in_page, on_desktop], lab.runs).values()
    rows = ([name, amount(page[name], "ms"), amount(desktop[name], "ms")] for name in desktop)
    yield from table(["", "Chromium", "Desktop"], rows)
    yield ""
    yield f"NumPy adds {amount(page['MB'], 'MB')} to the download before the first frame."


def _costs(repeat: Callable[[str], Timing]) -> dict[str, float]:
    """Milliseconds for a round of each workload."""
    timings = {name: repeat(name) for name in workloads()}
    return {name: 1000 * spent / rounds for name, (rounds, spent) in timings.items()}


def _import_ms(modules: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", f"import {modules}"], check=True, capture_output=True)
    return (time.perf_counter() - started) * 1000
