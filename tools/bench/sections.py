"""The benchmark's sections, and how a run goes through them."""

from collections.abc import Callable, Iterator
from importlib import import_module

from tools.bench import GAMES, arrays, commands, desktop, peer, report, smooth, speed, start
from tools.bench.figures import Comparison, comparison_table
from tools.bench.lab import Lab
from tools.bench.upstream import numpy_suite, pygame_suite, python_suite


def balance(lab: Lab) -> Iterator[str]:
    """How matches between bots end, and how hard the boards are."""
    for game in GAMES:
        yield from (f"### {game.title()}", "")
        yield from import_module(f"tools.balance.{game}").balance(lab.count)
        yield ""


COMPARISONS: dict[str, Callable[[Lab], Iterator[Comparison]]] = {
    "start": start.first_frame,
    "memory": start.memory,
    "drawing": speed.drawing,
    "calls": speed.calls,
    "frames": speed.frames,
    "python": speed.python,
}
TABLES: dict[str, Callable[[Lab], Iterator[str]]] = {
    "loops": speed.loops,
    "arrays": arrays.arrays,
    "slowed": smooth.slowed,
    "scenes": smooth.scenes,
    "tour": smooth.tour,
    "desktop": desktop.desktop,
    "boards": desktop.boards,
    "commands": commands.commands,
    "suite": pygame_suite.summary,
    "cpython": python_suite.summary,
    "numpy": numpy_suite.summary,
    "balance": balance,
}
SECTIONS: dict[str, Callable[[Lab], object]] = {**COMPARISONS, **TABLES}
LONG = ("cpython", "numpy", "balance")  # `all` leaves these out


def listing() -> str:
    lines = (f"  {name:<10}{(run.__doc__ or '').splitlines()[0]}" for name, run in SECTIONS.items())
    return "\n".join(["sections:", *lines])


def choose(words: list[str]) -> list[str]:
    names = [word.strip().lower() for word in words]
    if unknown := set(names) - {*SECTIONS, "all"}:
        raise ValueError(f"no section is called {min(unknown)}. There are: {', '.join(SECTIONS)}")
    if "all" in names:
        names += [name for name in SECTIONS if name not in LONG]
    return [name for name in SECTIONS if name in (names or COMPARISONS)]


def run(lab: Lab, names: list[str], *, write: bool) -> None:
    """Print each row as it is measured and, if asked, write each section when it is whole."""
    compared: list[Comparison] = []

    def remember(rows: Iterator[Comparison]) -> Iterator[Comparison]:
        for row in rows:
            compared.append(row)
            yield row if lab.wheel else row._replace(target=None)  # a lower bound misses nothing

    for name in names:
        print(f"\n## {name.title()}\n", flush=True)
        is_comparison = name in COMPARISONS
        lines = []
        for line in (
            comparison_table(remember(COMPARISONS[name](lab)))
            if is_comparison
            else TABLES[name](lab)
        ):
            print(line, flush=True)
            lines.append(line)
        lab.close_browsers()
        if write:
            report.write_blocks({name: lines})

    parts = [report.machine(), *lab.versions.values()]
    if compared:
        parts.append(f"the peer is {peer.describe(lab.wheel)}; runs in each median: {lab.runs}")
    setting = f"Measured on {'; '.join(parts)}."
    print(f"\n{setting}")
    if write and set(COMPARISONS) <= set(names):
        report.write_blocks({"setting": [setting]})
        report.write_chart(compared)
