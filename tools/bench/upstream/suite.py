"""pygame-ce's test suite in the browser, held against the same suite on the headless desktop."""

import json
import os
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from tools import harness
from tools.bench.lab import Lab
from tools.bench.upstream import runner
from tools.bench.upstream.causes import CAUSES, LEFT_OUT
from tools.harness import Browser
from tools.trees import tree

HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
RUN_SECONDS = 1800


class Outcome(NamedTuple):
    test: str
    outcome: str
    detail: str


NOT_RUN = Outcome("", "not run", "")


class Result(NamedTuple):
    on_desktop: int  # how many tests pass there
    failures: list[Outcome]  # those of them that do not pass in the browser

    @property
    def share(self) -> float:
        return 1 - len(self.failures) / self.on_desktop


def cause_of(test: str) -> str | None:
    for cause, patterns in CAUSES.items():
        if any(fnmatchcase(test, pattern) for pattern in patterns):
            return cause
    return None


def modules() -> list[str]:
    found = (tree("pygame") / "test").glob("*_test.py")
    return sorted({path.stem for path in found} - {m for each in LEFT_OUT.values() for m in each})


def compare(browser: Browser, scratch: Path, names: list[str]) -> Result:
    app = _write_app(scratch / "app")
    desktop = _outcomes(names, lambda link: _on_desktop(app, link))
    with harness.serve(harness.build(app, scratch / "site")) as server:
        page = _outcomes(names, lambda link: _in_page(browser, f"{server.url}#{link}"))

    def in_page(test: str) -> Outcome:
        return (page.get(test) or page.get(test.partition(".")[0], NOT_RUN))._replace(test=test)

    outcomes = [in_page(test) for test, each in desktop.items() if each.outcome == "passed"]
    return Result(len(outcomes), [each for each in outcomes if each.outcome != "passed"])


def summary(lab: Lab) -> Iterator[str]:
    """pygame-ce's own tests, in the browser."""
    result = compare(lab.browser(), lab.scratch / "suite", modules())
    yield (
        f"Of the {result.on_desktop:,} tests in {len(modules())} modules that pass on the desktop, "
        f"{result.on_desktop - len(result.failures):,} pass in the browser: **{result.share:.1%}**."
    )
    yield from ("", "These modules are left out:", "")
    yield from (f"- {reason}: {_as_code(names)}." for reason, names in LEFT_OUT.items())
    yield from ("", "These tests fail:", "")
    by_cause: dict[str, list[str]] = {}
    for test, _, _ in result.failures:
        by_cause.setdefault(cause_of(test) or "The cause is not known", []).append(test)
    yield from (f"- **{cause}.** {_as_code(tests)}" for cause, tests in by_cause.items())


def _as_code(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _write_app(folder: Path) -> Path:
    """The tests travel in an archive, as a build leaves out any file that looks like a test."""
    harness.write_app(folder, {"main.py": Path(runner.__file__)})
    source = tree("pygame")
    with zipfile.ZipFile(folder / runner.ARCHIVE, "w") as archive:
        for origin, name in (("test", "tests"), ("examples", "examples")):
            for path in (source / origin).rglob("*"):
                archive.write(path, name / path.relative_to(source / origin))
    return folder


def _outcomes(names: list[str], run: Callable[[str], list[str]]) -> dict[str, Outcome]:
    """After a test that brings the program down, a new one goes on from the next test."""
    outcomes: dict[str, Outcome] = {}
    started = 0
    while True:
        lines = run(f"{','.join(names)}/{started}")
        marked = (line.removeprefix(runner.MARK) for line in lines if line.startswith(runner.MARK))
        reports = [Outcome(*json.loads(text)) for text in marked] or [NOT_RUN]
        outcomes |= {report.test: report for report in reports}
        started += sum(report.outcome == "started" for report in reports)
        last, last_words = reports[-1], "\n".join(lines[-3:])
        if last.outcome == "ended":
            return outcomes
        if last.outcome != "started":
            raise RuntimeError(f"the suite stopped between two tests:\n{last_words}")
        outcomes[last.test] = Outcome(last.test, "crashed", last_words)


def _on_desktop(app: Path, link: str) -> list[str]:
    return subprocess.run(
        [sys.executable, "main.py", link],
        cwd=app,
        env=os.environ | HEADLESS,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=RUN_SECONDS,
    ).stdout.splitlines()


def _in_page(browser: Browser, url: str) -> list[str]:
    with browser.page() as page:
        page.allow("^console error")
        page.goto(url)
        harness.wait_until(
            lambda: page.state == "error" or '"ended"' in "".join(page.console[-3:]),
            f"the end of {url}",
            seconds=RUN_SECONDS,
        )
        return page.console
