# /// script
# dependencies = ["pygame-ce"]
# ///
"""Runs modules of pygame-ce's tests, on the desktop or in a page, printing each outcome.

Its argument, or the page's link, is MODULE,MODULE,.../N. It passes over the first N tests.
"""

import asyncio
import json
import platform
import sys
import tempfile
import time
import unittest
import zipfile
from collections.abc import Iterator
from importlib import import_module
from itertools import islice
from types import ModuleType
from typing import Self

import pygame

ARCHIVE = "upstream.zip"
MARK = "outcome "
NEEDS_A_PERSON = {"interactive", "ignore"}  # the tags that pygame-ce's own runner leaves out
BREATH_SECONDS = 0.1
# A page has no ctypes. With stand-ins for these, only the tests that use them fail.
NEED_CTYPES = ("ctypes", "pygame.tests.test_utils.arrinter", "pygame.tests.test_utils.buftools")


class Absent(ModuleType):
    """A module that can be imported, and whose classes can be subclassed, but not used."""

    class Unusable:
        def __new__(cls, *_args: object, **_options: object) -> Self:
            raise ModuleNotFoundError("there is no ctypes")

    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return self.Unusable


def report(test: str, outcome: str, detail: str = "") -> None:
    print(MARK + json.dumps([test, outcome, detail]), flush=True)


def flatten(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for item in suite:
        if isinstance(item, unittest.TestSuite):
            yield from flatten(item)
        elif not NEEDS_A_PERSON & set(getattr(item, "__tags__", ())):
            yield item


def load(modules: list[str]) -> Iterator[unittest.TestCase]:
    for module in modules:
        try:
            tests = import_module(f"pygame.tests.{module}")
        except Exception as error:
            report(module, "not imported", repr(error))
        else:
            yield from flatten(unittest.TestLoader().loadTestsFromModule(tests))


def run(test: unittest.TestCase) -> None:
    name = test.id().removeprefix("pygame.tests.")
    report(name, "started")
    result = unittest.TestSuite([test]).run(unittest.TestResult())
    if problems := result.errors + result.failures:
        report(name, "failed", problems[0][1])
    elif result.skipped:
        report(name, "skipped", result.skipped[0][1])
    else:
        report(name, "passed")


async def main() -> None:
    in_page = sys.platform == "emscripten"
    link = vars(platform)["window"].location.hash[1:] if in_page else sys.argv[1]
    modules, done = link.split("/")
    if in_page:
        sys.modules.update({name: Absent(name) for name in NEED_CTYPES})
        vars(pygame)["quit"] = pygame.base.quit  # the runtime's does nothing in a coroutine
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(ARCHIVE) as archive:
        archive.extractall(folder)
        vars(pygame)["__path__"].insert(0, folder)
        breathed = time.monotonic()
        for test in islice(load(modules.split(",")), int(done), None):
            run(test)
            if time.monotonic() - breathed > BREATH_SECONDS:
                await asyncio.sleep(0)
                breathed = time.monotonic()
    report("", "ended")
    while in_page:  # an app that ends before it draws is shown as an error
        await asyncio.sleep(0)


if __name__ == "__main__":
    asyncio.run(main())
