"""The desktop's start and frames, and the time that space takes over a board."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from importlib import import_module
from statistics import mean, median, quantiles

from games.shell.steps import STEP
from tools.bench import GAMES
from tools.bench.figures import amount, table
from tools.bench.inpage.staging import MENU, stage
from tools.bench.lab import Lab, job
from tools.harness import ROOT
from tools.headless import Player, open_display

FRAMES = 1200
UNTIL_FIRST_FRAME = """
import os, runpy
from games.host import PlatformHost
present = PlatformHost.present
PlatformHost.present = lambda host: (present(host), os._exit(0))
runpy.run_path("main.py")
"""


def desktop(lab: Lab) -> Iterator[str]:
    """The desktop's start, and its frames."""
    seconds = median(_start(lab) for _ in range(lab.runs))
    yield from (f"`python main.py` draws its first frame after {amount(seconds, 's')}.", "")
    open_display()
    yield from table(
        ["A frame of", "Mean", "99th percentile", "Longest"], map(_row, (MENU, *GAMES))
    )


def _start(lab: Lab) -> float:
    places = {"SDL_VIDEODRIVER": "dummy", "XDG_DATA_HOME": str(lab.scratch / "saves")}
    started = time.perf_counter()
    command = [sys.executable, "-c", UNTIL_FIRST_FRAME]
    subprocess.run(command, cwd=ROOT, env=os.environ | places, check=True)
    return time.perf_counter() - started


def _row(scene: str) -> list[str]:
    loop = Player().loop
    stage(loop, scene)
    times = []
    for _ in range(FRAMES):
        started = time.thread_time()
        loop.frame(STEP)
        times.append((time.thread_time() - started) * 1000)
    figures = mean(times), quantiles(times, n=100)[-1], max(times)
    return [scene.title(), *(amount(figure, "ms") for figure in figures)]


def boards(lab: Lab) -> Iterator[str]:
    """Making and solving space's boards, on the desktop and in the browser."""
    on_desktop = _spread(import_module("tools.balance.space").timings())
    with lab.open("jobs") as page:
        in_browser = _spread(job(page, "boards"))
    heads = ["", "Desktop, median", "Longest", "Chromium, median", "Longest"]
    return table(heads, ([name, *on_desktop[name], *in_browser[name]] for name in on_desktop))


def _spread(timings: Iterable[tuple[str, float]]) -> dict[str, list[str]]:
    by_name: dict[str, list[float]] = {}
    for name, milliseconds in timings:
        by_name.setdefault(name, []).append(milliseconds)
    return {
        name: [amount(median(times), "ms"), amount(max(times), "ms")]
        for name, times in by_name.items()
    }
