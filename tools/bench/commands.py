"""Each command's wall time, as a person at the terminal meets it."""

import random
import re
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from tools import harness
from tools.bench.figures import amount, table
from tools.bench.lab import HERE, MEGABYTE, Lab, files_of
from tools.harness import COMMAND, ENVIRONMENT

FILE_BYTES = 100_000
FILE_COUNTS = (100, 1000)
RSS_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes in each of ru_maxrss
# A process starts with its parent's peak memory as its own, so a small one stands between.
METER = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def commands(lab: Lab) -> Iterator[str]:
    """Each command, and the build of a very large app."""
    return table(["Command", "Time", "Peak memory"], _rows(lab))


def _rows(lab: Lab) -> Iterator[list[str]]:
    def timed(name: str, *arguments: str | Path) -> list[str]:
        seconds, peaks = zip(*(_run(*arguments) for _ in range(lab.runs)), strict=True)
        return [name, amount(median(seconds), "s"), amount(max(peaks) / MEGABYTE, "MB")]

    lab.site("arcade")  # the runtime is compiled by now
    out = lab.scratch / "commands"
    yield timed("`--help`", "--help")
    yield timed("`build`", "build", "--out", out / "site")
    yield timed("`build --single-file`", "build", "--single-file", "--out", out / "game.html")
    for count in FILE_COUNTS:
        name = f"`build` of {count:,} files, {count * FILE_BYTES / MEGABYTE:.0f} MB"
        yield timed(name, "build", _large_app(out / f"app{count}", count), "--out", out / "large")
    yield from _serve_rows(lab, out / "arcade")


def _run(*arguments: str | Path) -> tuple[float, int]:
    """The seconds that a command takes, and the most bytes that one of its processes holds."""
    command = [sys.executable, "-c", METER, *COMMAND, *map(str, arguments)]
    result = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True)
    if result.returncode:
        raise RuntimeError(f"{arguments[0]} failed:\n{result.stderr}")
    seconds, peak = result.stdout.split()
    return float(seconds), int(peak) * RSS_UNIT


def _large_app(folder: Path, count: int) -> Path:
    """Half of the files cannot be compressed, like sounds, and half are text, like levels."""
    dice = random.Random(count)
    harness.write_app(folder, {"main.py": HERE / "inpage" / "bare.py"})
    for number in range(count // 2):
        files: dict[str, str | bytes] = {
            f"sounds/{number}.ogg": dice.randbytes(FILE_BYTES),
            f"levels/{number}.txt": dice.randbytes(FILE_BYTES // 2).hex(),
        }
        harness.write_app(folder, files)
    return folder


def _serve_rows(lab: Lab, folder: Path) -> Iterator[list[str]]:
    app = harness.write_app(folder, files_of("arcade"))
    started = time.perf_counter()
    with _serving(app) as url:
        _fetch(url)
        yield ["`serve`, until the page is served", amount(time.perf_counter() - started, "s"), ""]
        seconds = median(_edit(app, url, number) for number in range(lab.runs))
        yield ["`serve`, from a saved file to the new page", amount(seconds, "s"), ""]


def _edit(app: Path, url: str, number: int) -> float:
    page = _fetch(url)
    started = time.perf_counter()
    with (app / "main.py").open("a") as main:
        main.write(f"EDIT = {number}\n")
    harness.wait_until(lambda: _fetch(url) != page, "the rebuilt page")
    return time.perf_counter() - started


@contextmanager
def _serving(app: Path) -> Iterator[str]:
    with subprocess.Popen(
        [*COMMAND, "serve", str(app), "--port", "0"],
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            assert process.stdout
            yield next(
                found[0] for line in process.stdout if (found := re.search(r"http\S+", line))
            )
        finally:
            process.terminate()


def _fetch(url: str) -> bytes:
    with urllib.request.urlopen(url) as response:
        return bytes(response.read())
