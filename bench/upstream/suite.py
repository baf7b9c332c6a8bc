"""pygame-ce's test suite in the browser, held against the same suite on the headless desktop."""

import json
import os
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

import harness
from bench.lab import Lab
from bench.upstream import runner
from bench.upstream.causes import CAUSES, LEFT_OUT
from harness import Browser
from web import runtime

HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
MODULE_SECONDS = 600


class Outcome(NamedTuple):
    test: str
    outcome: str
    detail: str


class ModuleResult(NamedTuple):
    module: str
    on_desktop: int  # how many tests pass there
    failures: list[Outcome]  # those of them that do not pass in the browser


def cause_of(test: str) -> str | None:
    for cause, patterns in CAUSES.items():
        if any(fnmatchcase(test, pattern) for pattern in patterns):
            return cause
    return None


def modules() -> list[str]:
    found = (runtime.pygame_source() / "test").glob("*_test.py")
    return sorted({path.stem for path in found} - {m for each in LEFT_OUT.values() for m in each})


def compare(browser: Browser, scratch: Path, names: Iterable[str]) -> Iterator[ModuleResult]:
    app = _write_app(scratch / "app")
    with harness.serve(harness.build(app, scratch / "site")) as server:
        for module in names:
            desktop = _outcomes(module, lambda link: _on_desktop(app, link))
            page = _outcomes(module, lambda link: _in_page(browser, f"{server.url}#{link}"))
            passing = [test for test, each in desktop.items() if each.outcome == "passed"]
            reason = page[module].detail if module in page else ""
            results = (page.get(test, Outcome(test, "not run", reason)) for test in passing)
            yield ModuleResult(module, len(passing), [r for r in results if r.outcome != "passed"])


def summary(lab: Lab) -> Iterator[str]:
    """pygame-ce's own tests, in the browser."""
    results = list(compare(lab.browser(), lab.scratch / "suite", modules()))
    total = sum(result.on_desktop for result in results)
    failures = [failure.test for result in results for failure in result.failures]
    passed = total - len(failures)
    yield (
        f"Of the {total:,} tests in {len(results)} modules that pass on the desktop, "
        f"{passed:,} pass in the browser: **{passed / total:.1%}**."
    )
    yield from ("", "These modules are left out:", "")
    yield from (f"- {reason}: {_as_code(names)}." for reason, names in LEFT_OUT.items())
    yield from ("", "These tests fail:", "")
    by_cause: dict[str, list[str]] = {}
    for test in failures:
        by_cause.setdefault(cause_of(test) or "The cause is not known", []).append(test)
    yield from (f"- **{cause}.** {_as_code(tests)}" for cause, tests in by_cause.items())


def _as_code(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _write_app(folder: Path) -> Path:
    """The tests travel in an archive, as a build leaves out any file that looks like a test."""
    harness.write_app(folder, {"main.py": Path(runner.__file__)})
    source = runtime.pygame_source()
    with zipfile.ZipFile(folder / runner.ARCHIVE, "w") as archive:
        for origin, name in (("test", "tests"), ("examples", "examples")):
            for path in (source / origin).rglob("*"):
                archive.write(path, name / path.relative_to(source / origin))
    return folder


def _outcomes(module: str, run: Callable[[str], list[str]]) -> dict[str, Outcome]:
    """After a test that brings the program down, a new one goes on from the next test."""
    outcomes: dict[str, Outcome] = {}
    while True:
        lines = run(f"{module}/{len(outcomes)}")
        marked = (line.removeprefix(runner.MARK) for line in lines if line.startswith(runner.MARK))
        reports = [Outcome(*json.loads(text)) for text in marked]
        last_words = "\n".join(lines[-3:])
        if not reports:
            return outcomes | {module: Outcome(module, "not imported", last_words)}
        outcomes |= {report.test: report for report in reports}
        if reports[-1].outcome == "ended":
            return outcomes
        if reports[-1].outcome == "started":
            outcomes[reports[-1].test] = Outcome(reports[-1].test, "crashed", last_words)


def _on_desktop(app: Path, link: str) -> list[str]:
    return subprocess.run(
        [sys.executable, "main.py", link],
        cwd=app,
        env=os.environ | HEADLESS,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=MODULE_SECONDS,
    ).stdout.splitlines()


def _in_page(browser: Browser, url: str) -> list[str]:
    with browser.page() as page:
        page.allow("^console error")
        page.goto(url)
        harness.wait_until(
            lambda: page.state == "error" or any('"ended"' in line for line in page.console),
            f"the end of {url}",
            seconds=MODULE_SECONDS,
        )
        return page.console
