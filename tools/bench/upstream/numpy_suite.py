"""A part of NumPy's tests in the browser: what games use, and needs none of its test extensions."""

from collections.abc import Iterator
from pathlib import Path

from tools import harness
from tools.bench.lab import Lab
from tools.bench.upstream import driver, pytest_runner, runner
from tools.bench.upstream.driver import Expected, Outcomes
from tools.harness import Browser
from tools.harness.sites import Files
from tools.trees import tree

EXPECTED = Expected.read("numpy.toml")
PARTS = {
    "_core": "einsum function_base indexerrors item_selection numerictypes records shape_base",
    "fft": "helper pocketfft",
    "lib": "arraysetops histograms index_tricks shape_base twodim_base",
    "linalg": "linalg regression",
    "random": "generator_mt19937 randomstate",
}
MODULES = [f"{part}.test_{name}" for part, names in PARTS.items() for name in names.split()]


def run(browser: Browser, scratch: Path) -> Outcomes:
    """How each test fares that NumPy does not itself skip on WebAssembly."""
    files: dict[str, Path] = {}
    for part in PARTS:
        files |= driver.files_under(tree("numpy") / "numpy" / part / "tests", part)
    app = driver.write_app(scratch / "app", files, "import numpy\n", main=pytest_runner)
    needs: Files = {
        "requirements.txt": "pytest",
        "tools/bench/upstream/runner.py": Path(runner.__file__),
    }
    harness.write_app(app, needs)
    with harness.serve(harness.build(app, scratch / "site")) as server:
        outcomes = driver.in_browser(browser, server.url, "numpy", MODULES)
    return driver.without_skipped(outcomes)


def summary(lab: Lab) -> Iterator[str]:
    """A part of NumPy's own tests, in the browser."""
    outcomes = run(lab.browser(), lab.scratch / "numpy-suite")
    return driver.summary(outcomes, EXPECTED, f"tests in {len(MODULES)} of NumPy's modules")
