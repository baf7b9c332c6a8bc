"""What it takes to get to the arcade's first frame: bytes, time and memory."""

import time
from collections.abc import Iterator
from contextlib import ExitStack

from tools.bench.figures import Comparison
from tools.bench.hosting import host, sent_size
from tools.bench.lab import MEGABYTE, AppName, Lab, Side, medians, visit
from tools.harness.hosts import BROADBAND, LOOPBACK, Line, Server

SIDES: list[Side] = ["ours", "peer"]
FIRST_VISIT_SECONDS = 6  # for the service worker to install and the browser to cache compiled code
REST_SECONDS = 1  # before a timed visit, while the browser clears away the last tab
MEMORY = "(window.wasmBytes?.() ?? startRuntime.memory.buffer.byteLength)"


def first_frame(lab: Lab) -> Iterator[Comparison]:
    """Bytes and time to the arcade's first frame."""

    def row(name: str, unit: str, figures: dict[Side, float], target: float | None) -> Comparison:
        return Comparison(name, unit, figures["ours"], figures["peer"], target)

    def cold(
        browser: str, line: Line, app: AppName = "arcade"
    ) -> tuple[dict[Side, float], dict[Side, float]]:
        found = medians(lambda side: first_visit(lab, app, side, browser, line), SIDES, lab.runs)
        return {s: found[s]["ms"] for s in SIDES}, {s: found[s]["MB"] for s in SIDES}

    times, sizes = cold("chromium", LOOPBACK)
    yield row("Download to first frame", "MB", sizes, 6)
    yield row("Every file of the site", "MB", {s: _whole_size(lab, s) for s in SIDES}, None)
    yield row("First frame, loopback", "ms", times, 10)
    times, sizes = cold("chromium", LOOPBACK, "bare")
    yield row("A small game: download", "MB", sizes, None)
    yield row("A small game: first frame, loopback", "ms", times, 10)
    yield row("First frame, 10 Mbit/s", "ms", cold("chromium", BROADBAND)[0], None)
    yield row("Return visit, 10 Mbit/s", "ms", _return_visits(lab), 10)
    lab.close_browsers()
    yield row("First frame, loopback, Firefox", "ms", cold("firefox", LOOPBACK)[0], None)


def first_visit(
    lab: Lab, app: AppName, side: Side = "ours", browser: str = "chromium", line: Line = LOOPBACK
) -> dict[str, float]:
    with host(lab.site(app, side), line) as served, lab.browser(browser).page() as page:
        time.sleep(REST_SECONDS)
        frame = visit(page, served.url)
    before = [sent for sent in served.transfers if sent.asked * 1000 <= frame["date"]]
    return {"ms": frame["at"], "MB": sum(sent.size for sent in before) / MEGABYTE}


def _whole_size(lab: Lab, side: Side) -> float:
    return sent_size(lab.site("arcade", side)) / MEGABYTE


def _return_visits(lab: Lab) -> dict[Side, float]:
    """Each is in a new tab, with the caches that one earlier visit left on disk."""

    def again(served: Server, stay: float = 0) -> dict[str, float]:
        with lab.browser().page(private=False) as page:
            time.sleep(REST_SECONDS)
            frame = visit(page, served.url)
            time.sleep(stay)
        return frame

    with ExitStack() as stack:
        hosts = {s: stack.enter_context(host(lab.site("arcade", s), BROADBAND)) for s in SIDES}
        for served in hosts.values():
            again(served, stay=FIRST_VISIT_SECONDS)
        found = medians(lambda side: again(hosts[side]), SIDES, lab.runs)
    return {side: found[side]["at"] for side in SIDES}


def memory(lab: Lab) -> Iterator[Comparison]:
    """Memory after start, with a bare scene."""

    def measure(side: Side) -> dict[str, float]:
        with lab.open("bare", side) as page:
            page.js("bench.watch(), bench.intervals(500)")
            page.cdp("HeapProfiler.collectGarbage")
            heap = page.cdp("Runtime.getHeapUsage")
            wasm = page.js(MEMORY)
        total = wasm + heap["usedSize"] + heap["backingStorageSize"]
        return {"wasm": wasm / MEGABYTE, "total": total / MEGABYTE}

    ours, peer = map(measure, SIDES)
    yield Comparison("WebAssembly memory", "MB", ours["wasm"], peer["wasm"], 2.9)
    yield Comparison("With JavaScript's heap and buffers", "MB", ours["total"], peer["total"])
