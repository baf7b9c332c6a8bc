"""How the arcade runs in the browser: on a slow processor, as scenes change, and over a tour."""

from collections.abc import Iterator
from importlib import import_module
from itertools import count, cycle

from tools.bench import GAMES
from tools.bench.figures import amount, table
from tools.bench.inpage.staging import MENU, PACKAGES
from tools.bench.lab import MEGABYTE, Lab, job, wake_sound
from tools.bench.start import MEMORY
from tools.harness import PHONE, PHONE_UPRIGHT, Page

SLOWDOWN = 4
FRAME_MS = 1000 / 60
ON_TIME_TARGET = 0.99
WARM_SECONDS = 3
TIMED_SECONDS = 10
CANVAS_SIZE = "(({ width, height }) => `${width}x${height}`)(document.querySelector('canvas'))"
TOURS = 5
TURN_EVERY = 4  # modes
LOOK_MS = 1000  # how long a player stays on a screen before going on


def dropped(intervals: list[float]) -> int:
    """How many of the display's frames passed with no new picture."""
    return sum(max(0, round(interval / FRAME_MS) - 1) for interval in intervals)


def slowed(lab: Lab) -> Iterator[str]:
    """The menu and each game at phone size, with the processor slowed 4x."""

    def timed(page: Page, scene: str) -> list[str]:
        job(page, "stage", scene)
        page.cdp("Emulation.setCPUThrottlingRate", rate=SLOWDOWN)
        job(page, "live", WARM_SECONDS)  # in which the arcade steps its pixels down
        page.js("bench.watch()")
        frames, seconds = job(page, "live", TIMED_SECONDS)
        intervals = page.js("bench.intervals(0)")
        page.cdp("Emulation.setCPUThrottlingRate", rate=1)
        on_time = sum(not dropped([interval]) for interval in intervals) / len(intervals)
        return [
            scene.title(),
            page.js(CANVAS_SIZE),
            amount(seconds * 1000 / frames, "ms"),
            f"{len(intervals) * 1000 / sum(intervals):.1f}",
            f"{on_time:.1%}",
            f"{ON_TIME_TARGET:.0%}, " + ("met" if on_time >= ON_TIME_TARGET else "**missed**"),
        ]

    heads = ["", "Pixels", "Mean work", "Frames a second", "On time", "Target"]
    with lab.open("jobs", screen=PHONE_UPRIGHT) as page:
        wake_sound(page)
        yield from table(heads, (timed(page, scene) for scene in (MENU, *GAMES)))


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

    heads = ["Link", "Card shows after", "Frames dropped", "Play starts after", "Frames dropped"]
    return table(heads, map(row, _links()))


def tour(lab: Lab) -> Iterator[str]:
    """Memory at phone size, after playing each mode in turn, with the phone turned now and then."""

    def rows(page: Page) -> Iterator[list[str]]:
        yield ["The first frame", amount(page.js(MEMORY) / MEGABYTE, "MB")]
        wake_sound(page)
        screens, modes = cycle([PHONE, PHONE_UPRIGHT]), count(1)
        for number in range(1, TOURS + 1):
            for link in _links():
                page.js(f"location.hash = {link!r}, bench.watch(), bench.intervals({LOOK_MS / 2})")
                page.press("Enter")
                page.js(f"bench.watch(), bench.intervals({LOOK_MS})")
                if next(modes) % TURN_EVERY == 0:
                    page.set_screen(next(screens))
                    page.js(f"bench.watch(), bench.intervals({LOOK_MS})")
            yield [f"Tour {number}", amount(page.js(MEMORY) / MEGABYTE, "MB")]

    with lab.open("arcade", screen=PHONE_UPRIGHT) as page:
        yield from table(["After", "WebAssembly memory"], rows(page))


def _links() -> list[str]:
    games = [import_module(package).GAME for package in PACKAGES]
    return [f"{game.name}/{mode.link}" for game in games for mode in game.modes() if mode.listed]
