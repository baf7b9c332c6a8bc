"""Takes a suite through runner.py, starting it again after a test that brings it down."""

import json
import os
import subprocess
import sys
import time
import tomllib
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from tools import harness
from tools.bench.upstream import runner
from tools.harness import Browser

HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
RUN_SECONDS = 1800
TEST_SECONDS = 180  # after which one test counts as hung
POLL_SECONDS = 0.5


class Outcome(NamedTuple):
    test: str
    outcome: str
    detail: str


Outcomes = dict[str, Outcome]


class Expected(NamedTuple):
    """A data file beside this one: each module or test by name, with the reason."""

    left_out: dict[str, str]
    failures: dict[str, str]

    @classmethod
    def read(cls, name: str) -> "Expected":
        tables = tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
        return cls(
            *(
                {item: reason for reason, items in tables[table].items() for item in items}
                for table in cls._fields
            )
        )


def write_app(
    folder: Path, files: Mapping[str, Path], imports: str = "", main: ModuleType = runner
) -> Path:
    """The tests travel in an archive, as a build leaves out any file that looks like a test."""
    script = Path(str(main.__file__)).read_text(encoding="utf-8") + imports
    settings = f'include = [".", "{runner.ARCHIVE}"]'  # It holds the tests' own private keys.
    harness.write_app(folder, {"main.py": script.encode(), "canvas-arcade.toml": settings})
    with zipfile.ZipFile(folder / runner.ARCHIVE, "w") as archive:
        for name, path in files.items():
            archive.write(path, name)
    return folder


def files_under(folder: Path, name: str) -> dict[str, Path]:
    found = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {f"{name}/{path.relative_to(folder).as_posix()}": path for path in found}


def on_desktop(app: Path, package: str, modules: Iterable[str]) -> Outcomes:
    return _outcomes(package, list(modules), partial(_run_on_desktop, app))


def in_browser(browser: Browser, url: str, package: str, modules: Iterable[str]) -> Outcomes:
    return _outcomes(package, list(modules), lambda link: _run_in_page(browser, f"{url}#{link}"))


def _outcomes(package: str, modules: list[str], run: Callable[[str], list[str]]) -> Outcomes:
    outcomes: Outcomes = {}
    done = 0
    while modules:
        lines = run(f"{package}/{','.join(modules)}/{done}")
        marked = (line.removeprefix(runner.MARK) for line in lines if line.startswith(runner.MARK))
        reports = [Outcome(*json.loads(text)) for text in marked]
        last_words = "\n".join(lines[-3:])
        if not reports:
            raise RuntimeError(f"the suite did not start:\n{last_words}")
        for test, outcome, _ in reports:
            if outcome == "loading" and test != modules[0]:
                modules, done = modules[modules.index(test) :], 0
            done += outcome == "started"
        outcomes |= {report.test: report for report in reports}
        if (last := reports[-1]).outcome == "ended":
            break
        culprit = last.test if last.outcome == "started" else modules[0]
        outcomes[culprit] = Outcome(culprit, "crashed", last_words)
        if last.outcome != "started":
            modules, done = modules[1:], 0
    return {
        name: each for name, each in outcomes.items() if each.outcome not in ("loaded", "ended")
    }


def _run_on_desktop(app: Path, link: str) -> list[str]:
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


def _run_in_page(browser: Browser, url: str) -> list[str]:
    lines: list[str] = []
    with browser.page() as page:
        page.allow("")
        page.preload("window.outcomes = []")
        page.goto(url)
        heard = time.monotonic()
        while not lines or '"ended"' not in lines[-1]:
            time.sleep(POLL_SECONDS)
            has_stopped = page.state == "error"
            if new := page.js("outcomes.splice(0)"):
                lines, heard = lines + new, time.monotonic()
            elif has_stopped or time.monotonic() - heard > TEST_SECONDS:
                return [*lines, *page.console[-1:], page.status if has_stopped else "It hung."]
    return lines


def without_skipped(outcomes: Outcomes) -> Outcomes:
    return {test: each for test, each in outcomes.items() if each.outcome != "skipped"}


def surprises(outcomes: Outcomes, expected: Expected) -> list[Outcome]:
    """The failures that the data file does not name, and the passes that it does."""
    return [
        o for test, o in outcomes.items() if (o.outcome == "passed") == (test in expected.failures)
    ]


def share(outcomes: Outcomes) -> float:
    return sum(each.outcome == "passed" for each in outcomes.values()) / len(outcomes)


def summary(outcomes: Outcomes, expected: Expected, what: str) -> Iterator[str]:
    passed = round(share(outcomes) * len(outcomes))
    yield f"Of the {len(outcomes):,} {what}, {passed:,} pass: **{share(outcomes):.1%}**."
    for test, outcome, detail in surprises(outcomes, expected):
        yield f"- Not as expected: `{test}` {outcome}. {detail.strip().rpartition(chr(10))[2]}"
