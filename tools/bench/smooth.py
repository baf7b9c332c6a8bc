"""Whether frames come on time in the browser: on a slow processor, and as scenes change."""

from collections.abc import Iterator
from importlib import import_module

from tools.bench import GAMES
from tools.bench.figures import amount, table
from tools.bench.inpage.staging import MENU, PACKAGES
from tools.bench.lab import Lab, job, wake_sound
from tools.harness import Page

SLOWDOWN = 4
FRAME_MS = 1000 / 60
ON_TIME_TARGET = 0.99
WARM_SECONDS = 3
TIMED_SECONDS = 10
LOOK_MS = 1000  # how long a player stays on a screen before going on


def dropped(intervals: list[float]) -> int:
    """How many of the display's frames passed with no new picture."""
    return sum(max(0, round(interval / FRAME_MS) - 1) for interval in intervals)


def slowed(lab: Lab) -> Iterator[str]:
    """The menu and each game, with the processor slowed 4x."""

    def timed(page: Page, name: str, *call: object) -> list[str]:
        page.cdp("Emulation.setCPUThrottlingRate", rate=SLOWDOWN)
        page.js("bench.watch()")
        frames, seconds = job(page, *call)
        intervals = page.js("bench.intervals(0)")
        page.cdp("Emulation.setCPUThrottlingRate", rate=1)
        on_time = sum(not dropped([interval]) for interval in intervals) / len(intervals)
        return [
            name,
            amount(seconds * 1000 / frames, "ms"),
            f"{len(intervals) * 1000 / sum(intervals):.1f}",
            f"{on_time:.1%}",
            f"{ON_TIME_TARGET:.0%}, " + ("met" if on_time >= ON_TIME_TARGET else "**missed**"),
        ]

    def rows(page: Page) -> Iterator[list[str]]:
        wake_sound(page)
        for scene in (MENU, *GAMES):
            job(page, "stage", scene)
            job(page, "live", WARM_SECONDS)
            yield timed(page, scene.title(), "live", TIMED_SECONDS)

    with lab.open("jobs") as page:
        yield from table(["", "Mean work", "Frames a second", "On time", "Target"], rows(page))


def scenes(lab: Lab) -> Iterator[str]:
    """The first opening of each mode's start card, and of its play."""

    def outcome(page: Page) -> list[str]:
        waited = page.js("bench.changed")
        return [amount(waited, "ms"), str(dropped(page.js(f"bench.intervals({LOOK_MS})")))]

    def row(link: str) -> list[str]:
        with lab.open("arcade") as page:
            wake_sound(page)
            page.js(f"bench.watch(), bench.intervals({LOOK_MS})")
            page.js(f"bench.watch(), bench.timeChange(), location.hash = {link!r}")
            card = outcome(page)
            page.js("bench.watch(), bench.timeKey()")
            page.press("Enter")
            return [f"`{link}`", *card, *outcome(page)]

    games = [import_module(package).GAME for package in PACKAGES]
    links = [f"{game.name}/{mode.link}" for game in games for mode in game.modes() if mode.listed]
    heads = ["Link", "Card shows after", "Frames dropped", "Play starts after", "Frames dropped"]
    return table(heads, map(row, links))
