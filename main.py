# /// script
# dependencies = ["pygame-ce"]
# ///
"""Canvas Arcade. On the desktop: `python main.py [LINK]`."""

import asyncio

from games.shell.loop import run

GAMES = ("games.chase", "games.pong", "games.space")

asyncio.run(run(GAMES))
