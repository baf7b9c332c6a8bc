"""What drawing, whole frames and plain Python cost once the page is running."""

from collections.abc import Callable, Iterator

from tools.bench import GAMES
from tools.bench.figures import Comparison
from tools.bench.inpage.drawing import BLENDS, FILLS, OPAQUE
from tools.bench.lab import Lab, Side, compare, job, wake_sound
from tools.harness import Page

FLIP = "display.flip"
FLIP_FRAMES = 60
DRAW_SECONDS = 0.2
WARM_FRAMES = 120
TIMED_FRAMES = 180


def drawing(lab: Lab) -> Iterator[Comparison]:
    """Blending, fills, smoothscale and display.flip."""

    def measure(page: Page) -> dict[str, float]:
        names = [*BLENDS, *FILLS, OPAQUE]
        for name in names:  # until the browser has optimised each one's code
            job(page, "draw", name, DRAW_SECONDS)
        figures = {name: _cost(page, "draw", name, DRAW_SECONDS) for name in names}
        job(page, "flip", FLIP_FRAMES // 2)
        flipping, idle = (_cost(page, kind, FLIP_FRAMES) for kind in ("flip", "idle"))
        return figures | {FLIP: flipping - idle, "A frame that only flips": flipping}

    targets = dict.fromkeys(BLENDS, 7.0) | dict.fromkeys([*FILLS, FLIP], 2.0)
    return _in_both_browsers(lab, measure, targets)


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
        lambda page: {name: one_game(page, game) for name, game in names.items()},
        dict.fromkeys(names, 2.0),
    )


def python(lab: Lab) -> Iterator[Comparison]:
    """Plain Python once warm: bot matches and the solver."""
    names = {f"Bots or solver of {game}": game for game in GAMES}
    digests: dict[str, str] = {}

    def one_game(page: Page, game: str) -> float:
        digest = job(page, "digest", game)  # which also warms the interpreter up
        if digests.setdefault(game, digest) != digest:
            raise RuntimeError(f"two runs of {game} did not do the same work")
        return _cost(page, "think", game)

    return _in_both_browsers(
        lab,
        lambda page: {name: one_game(page, game) for name, game in names.items()},
        dict.fromkeys(names, 1.0),
    )


def _in_both_browsers(
    lab: Lab, measure: Callable[[Page], dict[str, float]], targets: dict[str, float]
) -> Iterator[Comparison]:
    def in_browser(name: str) -> Callable[[Side], dict[str, float]]:
        def on_side(side: Side) -> dict[str, float]:
            with lab.open("jobs", side, browser=name) as page:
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
