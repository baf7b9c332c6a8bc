"""Tells an author what a build publishes, and what it leaves out."""

from canvas_arcade.app.files import IGNORED, OUTSIDE, SECRET, STATIC, Selection
from canvas_arcade.app.private import UNLOADED

TOLD = (SECRET, OUTSIDE, IGNORED, *UNLOADED)  # by name; the rest would surprise nobody
MOST_NAMES = 3  # for each reason


def summary(selection: Selection) -> str:
    count = len(selection.files) + len(selection.static)
    published = f"Publishing {count:,} of the game's files; `build --list` names them."
    groups, others = [], len(selection.left_out)
    for reason in TOLD:
        if names := sorted(name for name, why in selection.left_out.items() if why == reason):
            more = f" and {len(names) - MOST_NAMES:,} more" if len(names) > MOST_NAMES else ""
            groups.append(f"{', '.join(names[:MOST_NAMES])}{more} ({reason})")
            others -= len(names)
    doubtful = [
        name for name, why in sorted(selection.left_out.items()) if why in (IGNORED, OUTSIDE)
    ]
    if others:
        groups.append(f"{others:,} hidden, excluded, tests' or tools' files")
    if not groups:
        return published
    advice = (
        f" Does the game need {doubtful[0]}? {selection.how_to_include(doubtful[0])}"
        if doubtful
        else ""
    )
    return f"Left out: {'; '.join(groups)}.\n{published}{advice}"


def listing(selection: Selection, others: list[str]) -> str:
    """Every file, with `others` for what the build adds of its own accord."""
    published = [*selection.files, *(STATIC + name for name in selection.static), *others]
    lines = ["Published:", *(f"  {name}" for name in published)]
    if selection.left_out:
        lines += ["Left out:", *(f"  {n} ({why})" for n, why in sorted(selection.left_out.items()))]
    return "\n".join(lines)
