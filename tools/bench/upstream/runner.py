"""Runs modules of an upstream suite, on the desktop or in a page, and reports each outcome.

Its argument, or the page's link, is PACKAGE/MODULE,MODULE,.../N. It passes over the first N tests.
"""

import io
import json
import os
import platform
import sys
import tempfile
import unittest
import zipfile
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from itertools import islice
from types import ModuleType
from typing import Self

import pygame

ARCHIVE = "upstream.zip"
MARK = "outcome "
IN_PAGE = sys.platform == "emscripten"
NEEDS_A_PERSON = {"interactive", "ignore"}  # the tags that pygame-ce's own runner leaves out
# A page has no ctypes. With stand-ins for these, only the tests that use them fail.
NEED_CTYPES = ("ctypes", "pygame.tests.test_utils.arrinter", "pygame.tests.test_utils.buftools")
DETAIL_CHARACTERS = 1500


class Absent(ModuleType):
    """A module that a test's module can use as it loads, but that no test can."""

    is_loading = False

    class Unusable:
        def __new__(cls, *_args: object, **_options: object) -> Self:
            if Absent.is_loading:
                return super().__new__(cls)
            raise ModuleNotFoundError("there is no ctypes")

    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return self.Unusable


def report(test: str, outcome: str, detail: str = "") -> None:
    line = MARK + json.dumps([test, outcome, detail[-DETAIL_CHARACTERS:]])
    if IN_PAGE:
        vars(platform)["window"].outcomes.push(line)
    else:
        print(line, file=sys.__stdout__, flush=True)


def flatten(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for item in suite:
        if isinstance(item, unittest.TestSuite):
            yield from flatten(item)
        elif not NEEDS_A_PERSON & set(getattr(item, "__tags__", ())):
            yield item


class Reporter(unittest.TestResult):
    """Names a test after the module that it was loaded from, where it is a borrowed one."""

    def __init__(self, package: str, module: str) -> None:
        super().__init__()
        self.package, self.module = package, module

    def name_of(self, test: unittest.TestCase) -> str:
        name = test.id().removeprefix(f"{self.package}.")
        return name if name.startswith(f"{self.module}.") else f"{self.module}:{name}"

    def startTest(self, test: unittest.TestCase) -> None:  # noqa: N802
        self.report_fixtures()
        report(self.name_of(test), "started")

    def stopTest(self, test: unittest.TestCase) -> None:  # noqa: N802
        if problems := self.errors + self.failures:
            report(self.name_of(test), "failed", problems[0][1])
        elif any(skipped is test for skipped, _ in self.skipped):
            report(self.name_of(test), "skipped", self.skipped[-1][1])
        else:
            report(self.name_of(test), "passed")
        self.errors, self.failures, self.skipped = [], [], []

    def report_fixtures(self) -> None:
        for fixture, problem in self.errors:
            report(self.name_of(fixture), "failed", problem)
        self.errors, self.skipped = [], []


def run(package: str, module: str, done: int) -> None:
    report(module, "loading")
    Absent.is_loading = True
    try:
        loaded = unittest.TestLoader().loadTestsFromModule(import_module(f"{package}.{module}"))
    except unittest.SkipTest as reason:
        report(module, "skipped", str(reason))
    except Exception as error:
        report(module, "failed", repr(error))
    else:
        Absent.is_loading = False
        report(module, "loaded")
        reporter = Reporter(package, module)
        unittest.TestSuite(islice(flatten(loaded), done, None)).run(reporter)
        reporter.report_fixtures()


def main() -> None:
    link = vars(platform)["window"].location.hash[1:] if IN_PAGE else sys.argv[1]
    package, modules, done = link.split("/")
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(ARCHIVE) as archive:
        archive.extractall(folder)
        if package == "test":
            sys.path.append(folder)
            vars(import_module("test.support")).update(use_resources=[], verbose=0)
        else:
            vars(pygame)["__path__"].insert(0, folder)
            sys.modules.update({name: Absent(name) for name in NEED_CTYPES if IN_PAGE})
        for number, module in enumerate(modules.split(",")):
            os.chdir(tempfile.mkdtemp(dir=folder))
            with redirect_stdout(quiet()), redirect_stderr(quiet()):
                run(package, module, 0 if number else int(done))
        report("", "ended")


def quiet() -> io.TextIOWrapper:
    return open(os.devnull, "w", encoding="utf-8", errors="backslashreplace")  # noqa: PTH123


if __name__ == "__main__":
    main()
