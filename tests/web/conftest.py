"""Small apps, and the command line run in this process."""

from dataclasses import dataclass
from textwrap import dedent

import pytest

from canvas_arcade import runtime
from canvas_arcade.app.reading import read_app
from canvas_arcade.cli import main

GAME = """\
import asyncio
import pygame

async def main():
    screen = pygame.display.set_mode((320, 200))
    while True:
        pygame.display.flip()
        await asyncio.sleep(0)

asyncio.run(main())
"""


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def make_app(tmp_path):
    """make_app(files) writes an app, with a working main.py unless one is given."""

    def make_app(files=None, name="app"):
        for file, content in ({"main.py": GAME} | (files or {})).items():
            path = tmp_path / name / file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return tmp_path / name

    return make_app


@pytest.fixture
def read(make_app):
    """read(files) checks that app for the bundled runtime."""
    return lambda files=None: read_app(make_app(files), runtime.obtain(), say=print)


@pytest.fixture
def command(capsys):
    def command(*words):
        try:
            code = main([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
        return Outcome(code, *capsys.readouterr())

    return command
