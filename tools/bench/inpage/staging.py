"""Puts the scene that is to be timed on the screen."""

from importlib import import_module
from math import inf

from games.shell.loop import Loop
from games.shell.steps import STEP
from tools.bench import GAMES

PACKAGES = [f"games.{game}" for game in GAMES]
MENU = "menu"


def stage(loop: Loop, scene: str) -> None:
    """Show the menu or a game at its busiest, with its art and effects made. Music is streamed."""
    app = loop.app
    if scene == MENU:
        app.go("")
    else:
        app.show(import_module(f"tools.balance.{scene}").busiest(app))
    loop.settle(inf)
    loop.frame(STEP)
    app.jobs.run_until(inf)
