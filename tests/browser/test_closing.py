"""A game that saves only as it quits keeps its save when the page closes."""

import pytest

from tests.browser.hosts import NOTE_DOWNLOADED

GAME = """
    import asyncio, os, pygame

    async def main():
        visits = int(open("visits").read()) if os.path.exists("visits") else 0
        pygame.display.set_mode((64, 64))
        print("visit", visits)
        clock, running = pygame.time.Clock(), True
        while running:
            running = not pygame.event.get(pygame.QUIT)
            pygame.display.flip()
            {}
        with open("visits", "w") as file:
            file.write(str(visits + 1))

    asyncio.run(main())
"""


@pytest.mark.parametrize(
    "pace", ["await asyncio.sleep(0)", "clock.tick(30)", "pygame.time.wait(9)"]
)
def test_closing_the_page_sends_quit(page, app_url, pace):
    page.preload(NOTE_DOWNLOADED)  # A closing page cannot wait for late code.
    page.open(app_url({"main.py": GAME.format(pace)}), held=True).wait_for("window.hasDownloaded")
    page.js("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
    page.advance(8)
    assert page.js("document.getElementById('again').hidden")
    page.reload()
    assert page.console == ["visit 0", "visit 1"]
