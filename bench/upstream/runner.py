# /// script
# dependencies = ["pygame-ce"]
# ///
"""Runs one module of pygame-ce's tests, on the desktop or in a page, printing each outcome.

Its argument, or the page's link, is MODULE/N, where N is the number of tests to pass over.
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

import pygame

ARCHIVE = "upstream.zip"
MARK = "outcome "
NEEDS_A_PERSON = {"interactive", "ignore"}  # the tags that pygame-ce's own runner leaves out
BREATH_SECONDS = 0.1


def report(test: str, outcome: str, detail: str = "") -> None:
    print(MARK + json.dumps([test, outcome, detail]), flush=True)


def flatten(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for item in suite:
        if isinstance(item, unittest.TestSuite):
            yield from flatten(item)
        elif not NEEDS_A_PERSON & set(getattr(item, "__tags__", ())):
            yield item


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
    module, done = link.split("/")
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(ARCHIVE) as archive:
        archive.extractall(folder)
        vars(pygame)["__path__"].insert(0, folder)
        tests = unittest.TestLoader().loadTestsFromModule(import_module(f"pygame.tests.{module}"))
        breathed = time.monotonic()
        for test in list(flatten(tests))[int(done) :]:
            run(test)
            if time.monotonic() - breathed > BREATH_SECONDS:
                await asyncio.sleep(0)
                breathed = time.monotonic()
    report(module, "ended")
    while in_page:  # an app that ends before it draws is shown as an error
        await asyncio.sleep(0)


if __name__ == "__main__":
    asyncio.run(main())
