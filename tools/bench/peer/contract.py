"""pygbag's app contract on Pyodide, at the least cost: each frame resumes the one coroutine.

Importing this starts main.py. Pyodide's own event loop would add a message to every frame.
"""

import asyncio
import platform
import sys
from collections.abc import Coroutine
from importlib import import_module
from pathlib import Path

import pygame

window = import_module("js")
running: list[Coroutine[None, None, None]] = []
flip, update = pygame.display.flip, pygame.display.update


def first_flip(*areas: object) -> None:
    flip()
    pygame.display.flip, pygame.display.update = flip, update
    window.document.documentElement.dataset.state = "running"


def frame() -> None:
    running[0].send(None)


vars(platform)["window"] = window
vars(asyncio)["run"] = running.append
vars(pygame.display).update(flip=first_flip, update=first_flip)
sys.argv = ["main.py"]
main = Path("main.py").resolve()
exec(compile(main.read_bytes(), main, "exec"), {"__name__": "__main__", "__file__": str(main)})
