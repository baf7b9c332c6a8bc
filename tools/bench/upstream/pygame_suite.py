"""pygame-ce's tests in the browser, held against the same tests on the headless desktop."""

from collections.abc import Iterator
from pathlib import Path

from tools import harness
from tools.bench.lab import Lab
from tools.bench.upstream import driver
from tools.bench.upstream.driver import Expected, Outcome, Outcomes
from tools.harness import Browser
from tools.trees import tree

EXPECTED = Expected.read("pygame.toml")
PACKAGE = "pygame.tests"
# These time their waits to a few milliseconds, so one that fails is tried again.
TIMED = {"event_test", "mixer_music_test", "mixer_test", "time_test"}
RETRIES = 3
# The build cannot see into the archive, so this and three empty files call for the libraries.
LIBRARIES = """
def never_called():
    from pygame._sdl2 import video
    pygame.surfarray, pygame.font.SysFont("Arial", 9).set_script
"""


def modules() -> list[str]:
    found = {path.stem for path in (tree("pygame") / "test").glob("*_test.py")}
    return sorted(found - EXPECTED.left_out.keys())


def run(browser: Browser, scratch: Path) -> Outcomes:
    """How each test that passes on the desktop fares in the browser."""
    source = tree("pygame")
    files = driver.files_under(source / "test", "tests")
    files |= driver.files_under(source / "examples", "examples")
    app = driver.write_app(scratch / "app", files, LIBRARIES)
    harness.write_app(app, dict.fromkeys(("empty.opus", "empty.xm", "empty.mid"), b""))
    desktop = driver.on_desktop(app, PACKAGE, modules())
    with harness.serve(harness.build(app, scratch / "site")) as server:
        page = driver.in_browser(browser, server.url, PACKAGE, modules())
        wanted = {test for test, each in desktop.items() if each.outcome == "passed"}
        for _ in range(RETRIES):
            failed = {t for t in wanted & page.keys() if page[t].outcome != "passed"}
            timed = {test.partition(".")[0] for test in failed - EXPECTED.failures.keys()} & TIMED
            again = driver.in_browser(browser, server.url, PACKAGE, sorted(timed))
            page |= {test: again[test] for test in failed & again.keys()}
    return {
        test: page.get(test) or Outcome(test, "not run", str(page.get(test.partition(".")[0])))
        for test in sorted(wanted)
    }


def summary(lab: Lab) -> Iterator[str]:
    """pygame-ce's own tests, in the browser."""
    outcomes = run(lab.browser(), lab.scratch / "pygame-suite")
    what = f"tests in {len(modules())} modules that pass on the desktop"
    return driver.summary(outcomes, EXPECTED, what)
