"""CPython's regression tests in the browser. One that skips itself there does not apply."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tools import harness
from tools.bench.lab import Lab
from tools.bench.upstream import driver
from tools.bench.upstream.driver import Expected, Outcomes
from tools.harness import Browser
from tools.trees import tree

EXPECTED = Expected.read("python.toml")
MODULES_A_PAGE = 25  # They leave things behind, which CPython's own runner also bounds.
# The runtime leaves these out, and the tests hold the C modules against them.
PYTHON_TWINS = ("_pydatetime.py", "_pydecimal.py", "_pyio.py")


def modules() -> list[str]:
    folder = tree("cpython") / "Lib/test"
    found = {path.stem for path in folder.glob("test_*") if path.suffix in ("", ".py")}
    return sorted(found - EXPECTED.left_out.keys())


def run(browser: Browser, scratch: Path, names: Sequence[str]) -> Outcomes:
    library = tree("cpython") / "Lib"
    files = driver.files_under(library / "test", "test")
    app = driver.write_app(scratch / "app", files | {name: library / name for name in PYTHON_TWINS})
    outcomes: Outcomes = {}
    with harness.serve(harness.build(app, scratch / "site")) as server:
        for first in range(0, len(names), MODULES_A_PAGE):
            some = names[first : first + MODULES_A_PAGE]
            outcomes |= driver.in_browser(browser, server.url, "test", some)
    return driver.without_skipped(outcomes)


def summary(lab: Lab) -> Iterator[str]:
    """CPython's own tests, in the browser."""
    outcomes = run(lab.browser(), lab.scratch / "python-suite", modules())
    return driver.summary(outcomes, EXPECTED, f"tests that apply, from {len(modules())} modules")
