"""Uses an installed wheel as an author would, on any system, with nothing but Python."""

import re
import subprocess
import sys
import tempfile
import urllib.request
import zipfile
from pathlib import Path

COMMAND = [sys.executable, "-I", "-m", "canvas_arcade"]
GAME = """\
import pygame

screen = pygame.display.set_mode((320, 180))
while not pygame.event.peek(pygame.QUIT):
    screen.fill(open("../colours/é.txt").read())
    pygame.display.flip()
"""


def build(folder: Path, *arguments: str) -> None:
    subprocess.run([*COMMAND, "build", *arguments], cwd=folder, check=True)
    with zipfile.ZipFile(folder / "build/web.zip") as site:
        assert site.testzip() is None
        assert any(name.endswith(".wasm") for name in site.namelist())


def serve(folder: Path, app: str) -> None:
    command = [*COMMAND, "serve", app, "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as server:
        try:
            [address] = next(
                filter(None, map(re.compile(rb"http://\S+").findall, server.stdout or ()))
            )
            with urllib.request.urlopen(address.decode()) as page:
                assert b'id="canvas"' in page.read()
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        for file, text in ("my game/code/game.py", GAME), ("my game/colours/é.txt", "gold"):
            (folder / file).parent.mkdir(parents=True)
            (folder / file).write_text(text, encoding="utf-8")
        build(folder)
        build(folder, "my game/code/game.py", "--list")
        serve(folder, "my game")
    print("The wheel works.")


if __name__ == "__main__":
    main()
