"""Stand-ins for the hosts that a site is published on, and a small game to publish there."""

import gzip
from pathlib import Path

from tools import harness

GREEN, BLUE, RED = (0, 200, 0), (0, 0, 200), (200, 0, 0)
GZIPPED_ON_THE_FLY = (".html", ".js", ".css", ".svg", ".json", ".wasm")


def small_game(colour=GREEN):
    """Fills the canvas, and prints each key and press. E raises, L imports late, Q quits."""
    return {
        "main.py": f"""
            import asyncio
            import importlib
            import pygame

            def on_key(name):
                print("key", name)
                if name == "e":
                    raise ValueError("<b>no lives</b> left")
                if name == "l":
                    print("late", importlib.import_module("colors" + "ys").rgb_to_hsv(1, 0, 0))

            async def main():
                pygame.init()
                pygame.display.set_caption("Moles")
                screen = pygame.display.set_mode((640, 360))
                while True:
                    for event in pygame.event.get():
                        if event.type == pygame.KEYDOWN and event.key == pygame.K_q:
                            return
                        if event.type == pygame.KEYDOWN:
                            on_key(pygame.key.name(event.key))
                        if event.type == pygame.MOUSEBUTTONDOWN:
                            print("press", *event.pos)
                    screen.fill({colour})
                    pygame.display.flip()
                    await asyncio.sleep(0)

            asyncio.run(main())
        """
    }


def shown(page):
    """The colour that the player sees in the middle of the window."""
    picture = page.screenshot()
    return tuple(picture.get_at(picture.get_rect().center))[:3]


class Host(harness.SiteHandler):
    """Serves the folder under a sub-path, compressing as it goes."""

    prefix = "/"
    missing = 404
    cache_control = "max-age=600"

    def do_GET(self):  # noqa: N802
        path = self.path.partition("?")[0]
        file = Path(self.directory, path.removeprefix(self.prefix) or "index.html")
        if path.startswith(self.prefix) and file.is_file():
            self.send_file(file.name, file.read_bytes())
        else:
            self.send_error(self.missing)

    def send_file(self, name, body):
        if name.endswith(GZIPPED_ON_THE_FLY):
            self.send_body(name, gzip.compress(body, 1), {"Content-Encoding": "gzip"})
        else:
            self.send_body(name, body)

    def send_body(self, name, body, headers=None):
        usual = {"Content-Type": self.guess_type(name), "Content-Length": len(body)}
        self.send_response(200)
        for key, value in (usual | {"Cache-Control": self.cache_control} | (headers or {})).items():
            self.send_header(key, value)
        self.end_headers()
        self.wfile.write(body)


class GitHubPages(Host):
    prefix = "/REPO/"


class Itch(Host):
    prefix = "/html/1234567/"
    missing = 403

    def send_file(self, name, body):
        if body.startswith(b"\x1f\x8b"):  # whatever its name
            self.send_body(name, body, {"Content-Encoding": "gzip"})
        else:
            super().send_file(name, body)


ITCH_PAGE = """<!doctype html><link rel="icon" href="data:,"><body style="margin:0;height:4000px">
<p id="outside" style="height:100px;margin:0">About this game</p>
<iframe src="{game}" width="960" height="540" frameborder="0" scrolling="no"
  allow="autoplay; fullscreen *; gamepad"></iframe>"""
STORAGE_THAT_THROWS = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("No", "SecurityError"); } });
}"""
