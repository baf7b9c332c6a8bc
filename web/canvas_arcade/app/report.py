"""Tells an author what a build publishes, and what it leaves out."""

from collections.abc import Iterable

from canvas_arcade.app.files import IGNORED, OUTSIDE, SECRET, STATIC, UNNAMED
from canvas_arcade.app.private import UNLOADED
from canvas_arcade.app.reading import App
from canvas_arcade.places import MAIN

TOLD = (SECRET, OUTSIDE, IGNORED, UNNAMED, *UNLOADED)  # by name; the rest would surprise nobody
MAY_BE_NEEDED = (IGNORED, OUTSIDE, UNNAMED)
MOST_NAMES = 3  # for each reason


def summary(app: App) -> str:
    selection, left_out = app.selection, dict(sorted(app.selection.left_out.items()))
    count = len(selection.files) + len(selection.static)
    published = f"Publishing {count:,} file{'s' * (count > 1)}"
    published += f", starting from {app.entry}" * (app.entry != MAIN)
    above = {name for name in selection.files if name.startswith("../")}
    if tops := sorted({"/".join(n.split("/")[: n.count("../") + 1]) for n in above}):
        published += f", with what the game opens in {_few(tops)}"
    published += "; `build --list` names them."
    groups = [
        f"{_few(names)} ({reason})"
        for reason in TOLD
        if (names := [name for name, why in left_out.items() if why == reason])
    ]
    if others := [name for name, why in left_out.items() if why not in TOLD]:
        groups.append(f"{_few(others)} (hidden, excluded, tests or tools' files)")
    if doubtful := next((name for name, why in left_out.items() if why in MAY_BE_NEEDED), None):
        published += f" Does the game need {doubtful}? {selection.how_to_include(doubtful)}"
    return f"Left out: {'; '.join(groups)}.\n{published}" if groups else published


def listing(app: App) -> str:
    selection = app.selection
    named = {"the icon": app.icon, "the preview": app.preview, "the page": app.template}
    published = [
        *selection.files,
        *(STATIC + name for name in selection.static),
        *(f"{path.name} ({role})" for role, path in named.items() if path),
        *(f"{font.target} (a font from {font.package})" for font in app.settings.fonts),
        *(f"{p.distribution.name} {p.distribution.version} (a dependency)" for p in app.packages),
    ]
    left_out = [f"{name} ({why})" for name, why in sorted(selection.left_out.items())]
    sections = _section("Published", published) + _section("Left out", left_out)
    return f'{sections}Players\' saved files are kept under the id "{app.id}".'


def _few(names: list[str]) -> str:
    more = f" and {len(names) - MOST_NAMES:,} more" if len(names) > MOST_NAMES else ""
    return ", ".join(names[:MOST_NAMES]) + more


def _section(heading: str, lines: Iterable[str]) -> str:
    body = "".join(f"  {line}\n" for line in lines)
    return f"{heading}:\n{body}" if body else ""
