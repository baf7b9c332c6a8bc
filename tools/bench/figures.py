"""Measured figures, and the Markdown tables that show them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple


class Comparison(NamedTuple):
    """One cost on both runtimes. Less is better."""

    name: str
    unit: str
    ours: float
    peer: float | None
    target: float | None = None  # the least ratio that we aim for

    @property
    def ratio(self) -> float | None:
        return None if self.peer is None else self.peer / self.ours


def amount(value: float | None, unit: str) -> str:
    """A value to three significant digits, or to the unit if it has more."""
    if value is None:
        return ""
    return f"{value:,.0f} {unit}" if value >= 99.95 else f"{value:#.3g} {unit}"


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    """A table's lines, each as soon as its row is known."""
    yield _line(heads)
    yield _line(["---", *["---:"] * (len(heads) - 1)])
    yield from map(_line, rows)


def comparison_table(comparisons: Iterable[Comparison]) -> Iterator[str]:
    return table(["", "Ours", "Peer", "Ratio", "Target"], map(_cells, comparisons))


def _cells(row: Comparison) -> list[str]:
    ratio = "" if row.ratio is None else f"{row.ratio:.2f}x"
    target = f"{row.target:g}x" if row.target else ""
    if row.target and row.ratio is not None:
        target += ", met" if row.ratio >= row.target else ", **missed**"
    return [row.name, amount(row.ours, row.unit), amount(row.peer, row.unit), ratio, target]


def _line(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"
