"""A seeded monkey that works the whole arcade.

It fails on any exception, and on any screen from which it cannot get back to the menu. It prints
memory as it goes.
"""

import argparse
import gc
import random
import resource
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame

from games.host.base import BACK, FILE, PAD_BUTTONS, Window
from games.shell.challenges import encode
from games.shell.draw.pen import Point
from games.shell.game import Challenge, Score
from games.shell.screens.menu import Menu
from games.space.boards import codes
from games.space.boards.campaign import CAMPAIGN
from tools import harness
from tools.fuzz import BOARD, SAVE, all_links, fuzz
from tools.headless import FOR_EVER, WINDOWS, Player, open_display, saved

KEYS = {
    **{letter: f"Key{letter}" for letter in "WASDZYHRPMQE"},
    **{name: f"Arrow{name.title()}" for name in ("UP", "DOWN", "LEFT", "RIGHT")},
    "RETURN": "Enter",
    "SPACE": "Space",
    "BACKSPACE": "Backspace",
}
"""By pygame's names and the browser's."""
ZOE = Score("Zoë", 3, 100)
SHORT_GAMES = (
    BOARD,
    "pong/solo",
    encode(Challenge("pong/solo", {}, 7, ZOE, ZOE, bytes(range(255)))),
    encode(Challenge(BOARD, {}, 0, ZOE, None, bytes(range(20)))),
)
ODD_LINKS = (
    "",
    "today",
    "originals",
    "nonsense",
    "PONG/",
    "space/daily/2027-02-30",
    "space/daily/2031-05-17",
    "%ff%",
    "chase/campaign/18",
    "space/daily/2027-03-06",
    codes.link_to(CAMPAIGN.levels[20].board),
    encode(Challenge("chase/survival", {}, 7, ZOE, None, bytes(range(255)))),
    *SHORT_GAMES,
)
ODD_TEXT = "", "Zoë", "<b>&\"'", "Иван 😀", "W" * 12, "space/board/1"
WAYS_OUT = "Leave", "Back", "Cancel"
MOST_SCREENS = 12
"""Between any screen and the menu."""
REPORTS = 10
BACK_WITHIN_THE_PAGE = """history.state > 0 && new Promise((done) => {
  history.go = () => {}; // With this the menu would leave the page.
  addEventListener("popstate", () => done(), { once: true });
  setTimeout(done, 500);
  history.back();
})"""


class Monkey:
    """Chooses what to do. A subclass does it, to the arcade in one place or another."""

    def __init__(self, seed: int, *, reloads: bool = True) -> None:
        self.chance = random.Random(seed)
        self._links = [*all_links(), *ODD_LINKS]
        self._reloads = reloads
        self._keys: set[str] = set()
        self._fingers: set[int] = set()

    def act(self) -> int:
        """Do one thing, and return the frames that it took."""
        chance, roll = self.chance, self.chance.random()
        if roll < 0.03:
            self.press_twice()
        elif roll < 0.45:
            name = chance.choice([*KEYS, "RETURN", "RETURN"])
            self._keys ^= {name}
            self.key(name, down=name in self._keys)
        elif roll < 0.62:
            self.mouse(self.spot(), click=chance.random() < 0.6)
        elif roll < 0.82:
            finger = chance.randrange(3)
            lift = finger in self._fingers and chance.random() < 0.5
            self.touch(finger, self.spot(), was_down=finger in self._fingers, lift=lift)
            self._fingers = self._fingers - {finger} if lift else self._fingers | {finger}
        elif roll < 0.828:
            self.press("ESCAPE")
        elif roll < 0.832:
            self.go(chance.choice(self._links))
        elif roll < 0.835:
            self.blur()
        elif roll < 0.837:
            self.back()
        elif roll < 0.84:
            self.turn()
        elif roll < 0.841 and self._reloads:
            self.reload()
        elif roll < 0.843:
            self.play_to_the_end()
        else:
            self.fiddle()
        frames = chance.choice((0, 1, 1, 2, 3, 8, 30)) if chance.random() < 0.998 else 2500
        self.wait(frames)
        return frames

    def press(self, name: str) -> None:
        """Even if it was being held."""
        for down in (False, True, False):
            self.key(name, down=down)
        self._keys.discard(name)

    def play_to_the_end(self) -> None:
        """By chance alone it would pause or leave long before any results."""
        self.go(self.chance.choice(SHORT_GAMES))
        for key in ("RETURN", "RIGHT", "RIGHT"):
            self.wait(40)
            self.press(key)
        self.wait(500)

    def press_twice(self) -> None:
        """With the second press on its way while the first is still changing the screen."""
        at, key = self.spot(), self.chance.choice(("", "", "", "RETURN", "ESCAPE"))
        for gap in (self.chance.choice((0, 2, 9)), 0):
            if key:
                self.press(key)
            else:
                self.mouse(at, click=True)
            self.wait(gap)

    def spot(self) -> Point:
        width, height = self.size()
        return self.chance.randrange(width), self.chance.randrange(height)

    def size(self) -> tuple[int, int]:
        """Of the canvas, as it is now."""
        raise NotImplementedError

    def key(self, name: str, *, down: bool) -> None:
        raise NotImplementedError

    def mouse(self, at: Point, *, click: bool) -> None:
        raise NotImplementedError

    def touch(self, finger: int, at: Point, *, was_down: bool, lift: bool) -> None:
        raise NotImplementedError

    def go(self, link: str) -> None:
        raise NotImplementedError

    def blur(self) -> None:
        raise NotImplementedError

    def back(self) -> None:
        raise NotImplementedError

    def turn(self) -> None:
        raise NotImplementedError

    def reload(self) -> None:
        raise NotImplementedError

    def fiddle(self) -> None:
        """Whatever else this place allows, such as gamepads and typing."""
        raise NotImplementedError

    def wait(self, frames: int) -> None:
        raise NotImplementedError


class HeadlessMonkey(Monkey):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.player = Player(seed=seed)
        self.visits: Counter[str] = Counter()

    def run(self, steps: int) -> None:
        while steps > 0:
            steps -= self.act()
            if self.chance.random() < 0.002:
                self.find_the_way_out()

    def find_the_way_out(self) -> None:
        player, trail = self.player, []
        for _ in range(MOST_SCREENS):
            self.wait(30)
            if isinstance(player.app.scene, Menu):
                return
            trail.append(type(player.app.scene).__name__)
            ways = [label for label in self.player.labels if label in WAYS_OUT]
            if ways:
                player.choose(ways[0])
            else:
                player.press("ESCAPE")
        raise AssertionError(f"No way out: {trail}")

    def spot(self) -> Point:
        labels = self.player.labels
        if labels and self.chance.random() < 0.6:
            return self.player.find(self.chance.choice([*labels, *labels[:1] * 4]))
        return super().spot()

    def size(self) -> tuple[int, int]:
        return self.player.host.screen.size

    def key(self, name: str, *, down: bool) -> None:
        (self.player.key_down if down else self.player.key_up)(name)

    def mouse(self, at: Point, *, click: bool) -> None:
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) if click else (pygame.MOUSEMOTION,)
        for kind in kinds:
            self.player.send(kind, pos=at, button=pygame.BUTTON_LEFT)

    def touch(self, finger: int, at: Point, *, was_down: bool, lift: bool) -> None:
        moved = pygame.FINGERUP if lift else pygame.FINGERMOTION
        self.player.finger(moved if was_down else pygame.FINGERDOWN, at, finger)

    def go(self, link: str) -> None:
        self.player.host.address_bar = link

    def blur(self) -> None:
        self.player.send(pygame.WINDOWFOCUSLOST)
        self.player.send(pygame.WINDOWFOCUSGAINED)

    def back(self) -> None:
        self.player.send(BACK)

    def turn(self) -> None:
        chance = self.chance
        odd = Window(chance.randrange(900), chance.randrange(900), chance.choice((1, 1.3)))
        self.player.host.shape = chance.choice([*WINDOWS.values(), odd, odd])

    def reload(self) -> None:
        """The old page gets no word of it."""
        host = replace(self.player.host, typing=None, queue=[])
        self.player = Player(host=host, seed=self.chance.getrandbits(32))

    def fiddle(self) -> None:
        """What was last copied, be it a challenge, a board or progress, is also brought back."""
        chance, host = self.chance, self.player.host
        if host.typing and host.typing.open:
            host.typing.text = chance.choice([*ODD_TEXT, host.clipboard or ""])
        elif host.clipboard and chance.random() < 0.02:
            self.go(host.clipboard)
            host.clipboard = ""
        elif chance.random() < 0.005:
            files = [*host.files.values(), *saved(SAVE).values()]
            self.player.send(FILE, text=chance.choice(files))
        elif chance.random() < 0.02:
            host.gamepads.pop(chance.randrange(3), None)
            host.writable, host.framed = chance.random() < 0.9, chance.random() < 0.5
        else:
            held = chance.sample(PAD_BUTTONS, 1) if chance.random() < 0.3 else []
            lean = chance.uniform(-1, 1), chance.uniform(-1, 1)
            self.player.pad(*held, lean=lean, number=chance.randrange(3))

    def wait(self, frames: int) -> None:
        if frames:
            self.player.wait(frames - 1)
            self.player.loop.frame(self.chance.choice((1 / 30, 1 / 60, 1 / 144)))
            self.player.loop.settle(FOR_EVER)
            self.visits[type(self.player.app.scene).__qualname__] += frames
            del self.player.host.said[:-1]


class BrowserMonkey(Monkey):
    def __init__(self, seed: int, page: harness.Page, *, reloads: bool) -> None:
        open_display()
        super().__init__(seed, reloads=reloads)
        self.page = page

    def size(self) -> tuple[int, int]:
        width, height = self.page.js("[canvas.width, canvas.height]")
        return width, height

    def key(self, name: str, *, down: bool) -> None:
        (self.page.key_down if down else self.page.key_up)(KEYS.get(name, "Escape"))

    def mouse(self, at: Point, *, click: bool) -> None:
        (self.page.click if click else self.page.mouse_move)(*at)

    def touch(self, finger: int, at: Point, *, was_down: bool, lift: bool) -> None:
        if lift:
            self.page.touch_up(finger=finger)
        else:
            (self.page.touch_move if was_down else self.page.touch_down)(*at, finger=finger)

    def go(self, link: str) -> None:
        self.page.js(f"location.hash = {link!r}")

    def blur(self) -> None:
        self.page.js("['blur', 'focus'].map((kind) => dispatchEvent(new FocusEvent(kind)))")

    def back(self) -> None:
        self.page.js(BACK_WITHIN_THE_PAGE)

    def turn(self) -> None:
        self.page.set_screen(self.chance.choice((harness.PHONE, harness.PHONE_UPRIGHT)))

    def reload(self) -> None:
        self.page.reload()

    def fiddle(self) -> None:
        """Moves are slower here, so the rare ones are made more often."""
        if self.chance.random() < 0.1:
            self.go(self.chance.choice(self._links))
            self.wait(40)
            self.press("RETURN")
        elif self.chance.random() < 0.1:
            self.chance.choice((self.back, self.turn, *[self.reload] * self._reloads))()

    def wait(self, frames: int) -> None:
        self.page.advance(frames)
        if self.page.state != "running" or self.page.faults:
            raise AssertionError(f"{self.page.status} {self.page.faults}")


def headless(steps: int, seed: int) -> Iterator[str]:
    open_display(sound=True)
    monkey = HeadlessMonkey(seed)
    for report in range(1, REPORTS + 1):
        monkey.run(steps // REPORTS)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
        gc.collect()
        blocks = f"{sys.getallocatedblocks():,} live blocks"
        yield f"{report * steps // REPORTS:>9,} steps: peak memory {peak:.0f} MB, {blocks}"
    yield ", ".join(f"{scene} {frames:,}" for scene, frames in monkey.visits.most_common())


def in_browser(minutes: float, seed: int, *, reloads: bool) -> Iterator[str]:
    with (
        tempfile.TemporaryDirectory() as folder,
        harness.serve(harness.build(harness.ROOT, Path(folder, "site"))) as server,
        harness.launch("chromium") as browser,
        browser.page(harness.PHONE_UPRIGHT) as page,
    ):
        page.open(server.url, held=True)
        monkey, frames, start = BrowserMonkey(seed, page, reloads=reloads), 0, time.monotonic()
        for report in range(1, REPORTS + 1):
            while time.monotonic() - start < 60 * minutes * report / REPORTS:
                frames += monkey.act()
            page.cdp("HeapProfiler.collectGarbage")
            wasm = page.js("startRuntime.memory.buffer.byteLength") / 1e6
            script = page.cdp("Runtime.getHeapUsage")["usedSize"] / 1e6
            yield f"{frames:>9,} frames: WebAssembly {wasm:.0f} MB, JavaScript {script:.1f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh monkey", description=__doc__)
    parser.add_argument("--steps", type=int, default=1_000_000, help="without a browser")
    parser.add_argument("--browser", type=float, metavar="MINUTES", help="in Chromium instead")
    parser.add_argument("--one-page", action="store_true", help="no reloads, which reset memory")
    parser.add_argument("--fuzz", type=int, metavar="COUNT", help="damaged input instead")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.fuzz:
        report = fuzz(options.fuzz, options.seed)
    elif options.browser:
        report = in_browser(options.browser, options.seed, reloads=not options.one_page)
    else:
        report = headless(options.steps, options.seed)
    for line in report:
        print(line, flush=True)


if __name__ == "__main__":
    main()
