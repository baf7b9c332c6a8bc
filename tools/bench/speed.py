"""What drawing, whole frames and plain Python cost once the page is running."""

import time
from collections.abc import Callable, Iterable, Iterator
from statistics import geometric_mean, median

from tools.bench import GAMES
from tools.bench.figures import Comparison, amount, table
from tools.bench.inpage import calls as pygame_calls
from tools.bench.inpage import workloads
from tools.bench.inpage.drawing import BLENDS, FILLS, OPAQUE
from tools.bench.lab import AppName, Lab, Side, compare, job, medians, wake_sound
from tools.harness import Page

STILL_FLIP = "`display.flip`, still background"
FLIP_FRAMES = 90
WARM_SECONDS = 0.3
TIMED_SECONDS = 0.3
WARM_FRAMES = 120
TIMED_FRAMES = 180
LOOP_SECONDS = 8  # The frames from the fifth second on are timed.

Measure = Callable[[Page], dict[str, float]]


def drawing(lab: Lab) -> Iterator[Comparison]:
    """Blending, fills, smoothscale and display.flip."""

    def flip(page: Page, *, scrolls: bool) -> float:
        job(page, "scene", FLIP_FRAMES // 3, scrolls, True)
        flipping, idle = (_cost(page, "scene", FLIP_FRAMES, scrolls, f) for f in (True, False))
        return flipping - idle

    def measure(page: Page) -> dict[str, float]:
        return _each_once_warm(page, [*BLENDS, *FILLS, OPAQUE]) | {
            STILL_FLIP: flip(page, scrolls=False),
            "`display.flip`, all of it changed": flip(page, scrolls=True),
        }

    return _in_both_browsers(lab, "plain", measure, dict.fromkeys(BLENDS, 15.0) | {STILL_FLIP: 4})


def calls(lab: Lab) -> Iterator[Comparison]:
    """Ordinary pygame calls."""
    return _with_means(lab, pygame_calls.TUNED, pygame_calls.HELD_BACK, 3.5, lambda page: None)


def python(lab: Lab) -> Iterator[Comparison]:
    """Plain Python, once warm."""

    def check(page: Page) -> None:
        for name, work in (workloads.TUNED | workloads.HELD_BACK).items():
            if job(page, "digest", name) != work():
                raise RuntimeError(f"{name} did not do the same work as on the desktop")

    return _with_means(lab, workloads.TUNED, workloads.HELD_BACK, 1.25, check)


def frames(lab: Lab) -> Iterator[Comparison]:
    """A whole frame of each game at its busiest."""
    names = {f"A frame of {game}": game for game in GAMES}

    def one_game(page: Page, game: str) -> float:
        wake_sound(page)
        job(page, "stage", game)
        job(page, "play", WARM_FRAMES)
        return _cost(page, "play", TIMED_FRAMES)

    return _in_both_browsers(
        lab,
        "jobs",
        lambda page: {name: one_game(page, game) for name, game in names.items()},
        dict.fromkeys(names, 3.0),
    )


def loops(lab: Lab) -> Iterator[str]:
    """The same game with a blocking loop and with an async one."""

    def measure(link: str) -> dict[str, float]:
        with lab.open("looping", link=link) as page:
            time.sleep(LOOP_SECONDS / 2)
            page.js("work.length = 0")
            time.sleep(LOOP_SECONDS / 2)
            work = page.js("work")
        return {"ms": median(work) * 1000, "rate": len(work) / (LOOP_SECONDS / 2)}

    found = medians(measure, ["blocking", "async"], lab.runs)
    rows = ([kind, amount(f["ms"], "ms"), f"{f['rate']:.0f}"] for kind, f in found.items())
    return table(["Loop", "A frame's work", "Frames a second"], rows)


def _with_means(
    lab: Lab,
    tuned: Iterable[str],
    held_back: Iterable[str],
    target: float,
    check: Callable[[Page], None],
) -> Iterator[Comparison]:
    groups = {"tuned to": [*tuned], "held back": [*held_back], "all": [*tuned, *held_back]}

    def measure(page: Page) -> dict[str, float]:
        check(page)
        costs = _each_once_warm(page, groups["all"])
        means = {
            f"Geometric mean, {group}": geometric_mean(costs[name] for name in names)
            for group, names in groups.items()
        }
        return (costs if page.browser == "chromium" else {}) | means

    return _in_both_browsers(lab, "plain", measure, {"Geometric mean, all": target})


def _each_once_warm(page: Page, names: list[str]) -> dict[str, float]:
    for name in names:  # until the browser has optimised each one's code
        job(page, "repeat", name, WARM_SECONDS)
    return {name: _cost(page, "repeat", name, TIMED_SECONDS) for name in names}


def _in_both_browsers(
    lab: Lab, app: AppName, measure: Measure, targets: dict[str, float]
) -> Iterator[Comparison]:
    def in_browser(name: str) -> Callable[[Side], dict[str, float]]:
        def on_side(side: Side) -> dict[str, float]:
            with lab.open(app, side, browser=name) as page:
                return measure(page)

        return on_side

    yield from compare(lab.on_both(in_browser("chromium")), "ms", targets)
    lab.close_browsers()
    yield from compare(lab.on_both(in_browser("firefox"), runs=1), "ms", {}, ", Firefox")


def _cost(page: Page, name: str, *arguments: object) -> float:
    """Milliseconds for each round of a job.

    Chromium tells the processor time of the page's main thread, which counts its own painting
    too. In Firefox there is only the page's clock, around the calls.
    """
    if page.browser != "chromium":
        rounds, seconds = job(page, name, *arguments)
        return float(seconds * 1000 / rounds)
    page.cdp("Performance.enable")
    before = _thread_seconds(page)
    rounds, _ = job(page, name, *arguments)
    return float((_thread_seconds(page) - before) * 1000 / rounds)


def _thread_seconds(page: Page) -> float:
    metrics = page.cdp("Performance.getMetrics")["metrics"]
    return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))
