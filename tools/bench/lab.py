"""The sites and browsers that the sections share, each made when it is first needed."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import Any, Literal, TypeVar

from canvas_arcade.app.settings import SETTINGS_FILE, read_settings
from tools import harness
from tools.bench import peer
from tools.bench.figures import Comparison
from tools.bench.hosting import host
from tools.bench.inpage.calls import SOUND
from tools.harness import DESKTOP, ROOT, Browser, Page, Screen
from tools.trees import tree

Side = Literal["ours", "peer"]
AppName = Literal["arcade", "arrays", "bare", "jobs", "looping", "plain"]
T = TypeVar("T")

HERE = Path(__file__).parent
PROBE = (HERE / "probe.js").read_text(encoding="utf-8")
MEGABYTE = 1e6


@dataclass
class Lab:
    scratch: Path
    stack: ExitStack
    wheel: Path | None  # the peer's pygame-ce
    runs: int
    count: int  # matches or boards in a balance run
    versions: dict[str, str] = field(default_factory=dict)  # of the browsers used so far
    _sites: dict[tuple[AppName, Side], Path] = field(default_factory=dict)
    _browsers: dict[str, Browser] = field(default_factory=dict)

    def browser(self, name: str = "chromium") -> Browser:
        if name not in self._browsers:
            self._browsers[name] = self.stack.enter_context(harness.launch(name))
            self.versions[name] = f"{name.title()} {self._browsers[name].version}"
        return self._browsers[name]

    def site(self, app: AppName, side: Side = "ours") -> Path:
        if (app, side) not in self._sites:
            folder, out = self._app(app), self.scratch / f"{app}-{side}"
            self._sites[app, side] = (
                harness.build(folder, out)
                if side == "ours"
                else peer.build(folder, out, self.wheel)
            )
        return self._sites[app, side]

    def _app(self, app: AppName) -> Path:
        """One copy serves both sides, even if the checkout is edited meanwhile."""
        folder = self.scratch / app
        return folder if folder.exists() else harness.write_app(folder, files_of(app))

    @contextmanager
    def open(
        self,
        app: AppName,
        side: Side = "ours",
        *,
        browser: str = "chromium",
        link: str = "",
        screen: Screen = DESKTOP,
    ) -> Iterator[Page]:
        """The app after its first frame, on loopback."""
        with host(self.site(app, side)) as served, self.browser(browser).page(screen) as page:
            visit(page, f"{served.url}#{link}")
            yield page

    def on_both(
        self, measure: Callable[[Side], dict[str, float]], *, runs: int = 0
    ) -> dict[Side, dict[str, float]]:
        """The median of each figure on each side. The sides take turns, to share any drift."""
        sides: list[Side] = ["ours", "peer"] if self.wheel else ["ours"]
        return medians(measure, sides, runs or self.runs)

    def close_browsers(self) -> None:
        self.stack.close()
        self._browsers.clear()


def medians(
    measure: Callable[[T], dict[str, float]], sides: list[T], runs: int
) -> dict[T, dict[str, float]]:
    rounds = [{side: measure(side) for side in sides} for _ in range(runs)]
    return {
        side: {name: median(each[side][name] for each in rounds) for name in rounds[0][side]}
        for side in sides
    }


def compare(
    figures: dict[Side, dict[str, float]], unit: str, targets: dict[str, float], suffix: str = ""
) -> Iterable[Comparison]:
    for name, ours in figures["ours"].items():
        theirs = figures.get("peer", {}).get(name)
        yield Comparison(name + suffix, unit, ours, theirs, targets.get(name))


def visit(page: Page, url: str) -> dict[str, float]:
    """Load a page, and give its first frame's time: `at` since the request, and as a `date`."""
    page.preload(PROBE)
    page.goto(url)
    first_frame: dict[str, float] = page.js("bench.firstFrame")
    return first_frame


def job(page: Page, *call: object) -> Any:
    """Call a method of inpage/jobs.py, given its name and its arguments."""
    return page.js(f"bench.run(...{json.dumps(call)})")


def wake_sound(page: Page) -> None:
    """A player's frames include the sound, which browsers allow only after a key or a click."""
    page.press("Digit0")


def files_of(app: AppName) -> dict[str, Path | str]:
    if app == "arcade":
        settings = read_settings(ROOT)
        names = [*settings.include, settings.icon, settings.preview, SETTINGS_FILE]
        return {name: ROOT / name for name in names if name}
    files: dict[str, Path | str] = {"main.py": HERE / "inpage" / f"{app}.py"}
    if app != "bare":
        files |= {name: ROOT / name for name in ("tools/bench/__init__.py", "tools/bench/inpage")}
    if app == "plain":
        files[SOUND] = tree("pygame") / "examples/data/house_lo.ogg"
    if app == "jobs":
        names = ["games", "tools/balance"]
        files |= {name: ROOT / name for name in names}
        text = (ROOT / SETTINGS_FILE).read_text(encoding="utf-8")
        files[SETTINGS_FILE] = text[text.index("[[fonts]]") :]
    return files
