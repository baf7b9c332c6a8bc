"""What a site costs to download, as a table."""

from collections.abc import Collection

from canvas_arcade.site.contents import Entry, Stage


def table(entries: Collection[Entry]) -> str:
    stages = {stage: [entry for entry in entries if entry.stage is stage] for stage in Stage}
    rows = [(entry.name, [entry]) for entry in stages[Stage.START]]
    rows += [
        ("To the first frame", stages[Stage.START]),
        ("Later, in the background", stages[Stage.LATER]),
        ("Only if asked for", stages[Stage.ASKED]),
    ]
    width = max(len(label) for label, _ in rows)
    lines = [f"  {'':{width}} {'size':>11} {'download':>11}"]
    for label, group in rows:
        if group:
            size, transfer = sum(e.size for e in group), sum(e.transfer for e in group)
            lines.append(f"  {label:{width}} {kilobytes(size):>11} {kilobytes(transfer):>11}")
    return "\n".join(lines)


def kilobytes(size: int) -> str:
    return f"{-(-size // 1000):,} kB"
