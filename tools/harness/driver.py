"""The little that a browser must do for a page, whichever protocol it speaks."""

import shutil
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

Json = dict[str, Any]

PATIENCE_SECONDS = 300  # only what has hung takes this long, however loaded the machine


class BrowserError(Exception):
    """A browser is missing or refused a command, or a script in the page threw."""


class Screen(NamedTuple):
    """A viewport in CSS pixels, the device pixels in each, and whether it is a touch screen."""

    width: int
    height: int
    ratio: float = 1
    touch: bool = False


DESKTOP = Screen(1280, 720)
PHONE = Screen(844, 390, ratio=3, touch=True)
PHONE_UPRIGHT = Screen(390, 844, ratio=3, touch=True)


@dataclass
class Record:
    """What a page has said and asked for, oldest first."""

    console: list[str] = field(default_factory=list)
    requests: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def log(self, level: str, text: str) -> None:
        self.console.append(text)
        if level == "error":
            self.faults.append(f"console error: {text}")

    def fail(self, url: str, reason: object) -> None:
        self.faults.append(f"failed request: {url} ({reason})")


class Tab(Protocol):
    """One tab with storage and a cache of its own."""

    record: Record

    def preload(self, script: str) -> None:
        """Run the script in every later document and frame, before their own scripts."""

    def set_screen(self, screen: Screen) -> None: ...

    def navigate(self, url: str) -> None:
        """Go there and wait until the document can be used."""

    def reload(self) -> None: ...

    def evaluate(self, expression: str) -> str:
        """Await an expression that gives a string, and bring the record up to date."""

    def perform(self, sources: list[Json]) -> None:
        """Send WebDriver input actions. Keys and buttons stay down from call to call."""

    def enter_frame(self, index: int | None) -> None:
        """Aim scripts and input at that frame of the top document, or at the top for None."""

    def screenshot(self) -> bytes: ...

    def cdp(self, method: str, params: Json) -> Json:
        """Send a DevTools command, which only Chromium takes."""

    def close(self) -> None: ...


def find_program(*names: str) -> str:
    """The first of these programs on the PATH."""
    for name in names:
        if path := shutil.which(name):
            return path
    raise BrowserError(f"{names[0]} is not on the PATH; ./build.sh test installs it")
