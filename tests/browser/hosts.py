"""A small game to publish, and the page that itch.io would put around it."""

GREEN, BLUE, RED = (0, 200, 0), (0, 0, 200), (200, 0, 0)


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


ITCH_PAGE = """<!doctype html><link rel="icon" href="data:,"><body style="margin:0;height:4000px">
<p id="outside" style="height:100px;margin:0">About this game</p>
<iframe src="{game}" width="960" height="540" frameborder="0" scrolling="no"
  allow="autoplay; fullscreen *; gamepad"></iframe>"""
# A page offers itself for offline play once its last late file has arrived.
NOTE_DOWNLOADED = """{
  const workers = navigator.serviceWorker ?? {}, register = workers.register?.bind(workers);
  workers.register = (url) => ((window.hasDownloaded = true), register(url));
}"""
WITHOUT_WORKER = "delete Navigator.prototype.serviceWorker"
STORAGE_THAT_THROWS = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("No", "SecurityError"); } });
}"""


def play_and_pause_pong(page):
    """From the start card of the classic that keeps a score."""
    page.press("Enter")
    page.wait_status(r"Left \d")
    page.press("Escape")
    page.wait_status("Paused")
