"""A page as a player meets it: open it, press and point, look and wait."""

import base64
import io
import json
import re
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import pygame

from tools.harness import inputs
from tools.harness.driver import PATIENCE_SECONDS, BrowserError, Json, Screen, Tab
from tools.harness.inputs import Point

CLOCK = Path(__file__).with_name("clock.js").read_text(encoding="utf-8")
STATE = "document.documentElement?.dataset.state ?? ''"
STATUS = "document.getElementById('status')?.textContent ?? ''"
CANVAS = "document.getElementById('canvas')"
# Firefox may never answer a command that meets a real dialog.
NO_DIALOGS = "alert = confirm = prompt = (message) => console.error(`dialog: ${message}`);"
POLL_SHARE = 0.05  # of the time waited so far, so that a long wait costs little processor time
LONGEST_POLL_SECONDS = 0.25
PATIENCE_FRAMES = 3600

T = TypeVar("T")


def wait_until(condition: Callable[[], T], what: str) -> T:
    """The condition's first true value."""
    started = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - started
        if waited > PATIENCE_SECONDS:
            raise AssertionError(f"waited {PATIENCE_SECONDS} s for {what}")
        time.sleep(min(waited * POLL_SHARE, LONGEST_POLL_SECONDS))
    return value


class Page:
    """Points are in the canvas's own pixels, wherever and however large the page shows it."""

    def __init__(self, browser: str, tab: Tab, screen: Screen) -> None:
        self.browser = browser
        self.hz: float = 60  # the display rate while frames are held
        self.hosts: set[str] = set()  # each as "address:port"; asking any other is a fault
        self._tab = tab
        self._allowed: list[str] = []
        self._held = False
        self._has_clock = False
        self.preload = tab.preload
        self.enter_frame = tab.enter_frame
        tab.set_screen(screen)
        tab.preload(NO_DIALOGS)

    # Opening

    def open(
        self, url: str, *, held: bool = False, date: datetime | None = None, wait: bool = True
    ) -> "Page":
        """Load the address afresh, with a clock that can be held, and wait for a first frame."""
        if not self._has_clock:
            self.preload(CLOCK)
            self._has_clock = True
        if held:
            self.preload("window.harness.hold({ fromStart: true });")
            self._held = True
        if date:
            self.preload(f"window.harness.setDate({date.timestamp() * 1000});")
        self._tab.navigate("about:blank")  # or a link would only change the hash
        self.goto(url)
        if wait:
            self.wait_state("running")
        return self

    def goto(self, url: str) -> None:
        """Go to an address as a player would, adding nothing to the page."""
        self.hosts.add(urlsplit(url).netloc)
        self._tab.navigate(url)

    def reload(self, *, wait: bool = True) -> None:
        self._tab.reload()
        if wait:
            self.wait_state("running")

    def set_screen(self, screen: Screen) -> None:
        """An open page has had its resize events when this returns."""
        self._tab.set_screen(screen)
        if self.state:
            shape = "[innerWidth, innerHeight, devicePixelRatio]"
            wait_until(lambda: self.js(shape) == [*screen[:3]], f"a viewport of {screen}")
            self.js("window.harness?.settle()")

    def js(self, expression: str) -> Any:
        """The awaited value of a JavaScript expression, by way of JSON."""
        wrapped = f"(async () => JSON.stringify(await ({expression}\n)) ?? 'null')()"
        return json.loads(self._tab.evaluate(wrapped))

    def cdp(self, method: str, **params: object) -> Json:
        return self._tab.cdp(method, params)

    # Time

    def hold(self) -> None:
        """Stop frames and the clock: from now on, only `advance` moves them."""
        self.js("harness.hold()")
        self._held = True

    def release(self) -> None:
        self.js("harness.release()")
        self._held = False

    def advance(self, frames: int = 1) -> None:
        """Run exactly this many frames if they are held, or else wait for as many."""
        self.js(f"harness.advance({frames}, {self.hz})")

    # Input

    def key_down(self, *codes: str) -> None:
        self._send(inputs.keyboard(("keyDown", code) for code in codes))

    def key_up(self, *codes: str) -> None:
        self._send(inputs.keyboard(("keyUp", code) for code in codes))

    def press(self, *codes: str, frames: int = 1) -> None:
        """Press each key in turn for that many frames, with one frame after it."""
        for code in codes:
            self.key_down(code)
            self._pass(frames)
            self.key_up(code)
            self._pass(1)

    def mouse_move(self, x: float, y: float) -> None:
        self._send(inputs.mouse(inputs.move(self.to_viewport(x, y))))

    def mouse_up(self, button: int = 0) -> None:
        self._send(inputs.mouse(inputs.up(button)))

    def click(self, x: float, y: float, *, button: int = 0) -> None:
        self._send(inputs.mouse(inputs.move(self.to_viewport(x, y)), inputs.down(button)))
        self._pass(1)
        self.mouse_up(button)
        self._pass(1)

    def click_element(self, selector: str) -> None:
        box = self._box(f"document.querySelector({json.dumps(selector)})")
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._tab.perform([inputs.mouse(inputs.move(middle), inputs.down(), inputs.up())])

    def wheel(self, x: float, y: float, pixels: int) -> None:
        self._send(inputs.wheel(self.to_viewport(x, y), pixels))

    def touch_down(self, x: float, y: float, *, finger: int = 0) -> None:
        self._send(*inputs.fingers({finger: [inputs.move(self.to_viewport(x, y)), inputs.down()]}))

    def touch_move(self, x: float, y: float, *, finger: int = 0) -> None:
        self._send(*inputs.fingers({finger: [inputs.move(self.to_viewport(x, y))]}))

    def touch_up(self, *, finger: int = 0) -> None:
        self._send(*inputs.fingers({finger: [inputs.up()]}))

    def tap(self, x: float, y: float) -> None:
        self.touch_down(x, y)
        self._pass(1)
        self.touch_up()
        self._pass(1)

    def to_viewport(self, x: float, y: float) -> Point:
        box = self._box(CANVAS)
        return box["x"] + x * box["width"] / box["w"], box["y"] + y * box["height"] / box["h"]

    def _box(self, element: str) -> dict[str, float]:
        measure = "(e) => ({ ...e.getBoundingClientRect().toJSON(), w: e.width, h: e.height })"
        box: dict[str, float] = self.js(f"({measure})({element})")
        return box

    def _send(self, *sources: Json) -> None:
        self._tab.perform(list(sources))
        if sources[0]["type"] != "key":
            self.js("window.harness?.settle()")

    def _pass(self, frames: int) -> None:
        self.js(f"window.harness?.advance({frames}, {self.hz})")

    # Looking

    @property
    def state(self) -> str:
        return str(self.js(STATE))

    @property
    def status(self) -> str:
        return str(self.js(STATUS))

    @property
    def console(self) -> list[str]:
        self.js("0")
        return list(self._tab.record.console)

    @property
    def requests(self) -> list[str]:
        self.js("0")
        return [url for url in self._tab.record.requests if url.startswith(("http", "ws"))]

    def canvas(self) -> pygame.Surface:
        """The canvas's own pixels."""
        encoded = self.js(f"{CANVAS}.toDataURL()").partition(",")[2]
        return pygame.image.load(io.BytesIO(base64.b64decode(encoded)))

    def pixel(self, x: int, y: int) -> pygame.Color:
        return self.canvas().get_at((x, y))

    def screenshot(self, path: Path | str | None = None) -> pygame.Surface:
        """The whole viewport in device pixels, also saved as a PNG if given a path."""
        png = self._tab.screenshot()
        if path:
            Path(path).write_bytes(png)
        return pygame.image.load(io.BytesIO(png))

    # Waiting

    def wait_for(self, expression: str) -> Any:
        """The first true value of a JavaScript expression. Held frames run meanwhile."""
        return self._wait(lambda: self.js(expression), expression)

    def wait_state(self, state: str) -> None:
        self._wait(lambda: self.state == state, f"the state {state!r}")

    def wait_console(self, pattern: str) -> str:
        """The first console line, so far or to come, in which the pattern is found."""

        def line() -> str:
            return next(filter(re.compile(pattern).search, self.console), "")

        return self._wait(line, f"a console line like {pattern!r}")

    def wait_status(self, pattern: str, *, frames: int = PATIENCE_FRAMES) -> str:
        """Go on, for at most this many frames, until the pattern is found in #status."""
        found = f"() => new RegExp({json.dumps(pattern)}).test({STATUS}) || ({STATE}) == 'error'"
        self.js(f"harness.advance({frames}, {self.hz}, {found})")
        if not re.search(pattern, status := self.status):
            raise AssertionError(f"no status like {pattern!r} in {frames} frames{self._account()}")
        return status

    def _wait(self, condition: Callable[[], T], what: str) -> T:
        def attempt() -> T | None:
            try:
                state = self.state
                if value := condition():
                    return value
                if self._held:
                    self.js(f"harness.serve({self.hz})")
            except BrowserError:
                return None  # between two documents
            if state == "error" and not self._allowed:
                raise AssertionError(f"the page failed before {what}")
            return None

        try:
            value = wait_until(attempt, what)
        except AssertionError as error:
            raise AssertionError(f"{error}{self._account()}") from None
        assert value
        return value

    def _account(self) -> str:
        lines = [*self.console[-20:], *self.faults]
        return "\n  ".join([f"\nstate {self.state!r}, status {self.status!r}", *lines])

    # Faults

    @property
    def faults(self) -> list[str]:
        """Console errors, dialogs, failed requests and requests to other hosts, allowed or not."""
        foreign = [url for url in self.requests if urlsplit(url).netloc not in self.hosts]
        return [*self._tab.record.faults, *(f"another host: {url}" for url in foreign)]

    def allow(self, *patterns: str) -> None:
        """Expect the faults in which one of these patterns is found."""
        self._allowed += patterns

    def check(self) -> None:
        unexpected = [
            fault
            for fault in self.faults
            if not any(re.search(pattern, fault) for pattern in self._allowed)
        ]
        if unexpected:
            raise AssertionError("\n  ".join([f"in {self.browser}:", *unexpected]))
