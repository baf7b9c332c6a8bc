"""Names the files of an app that cannot work, once each, with what to do instead.

Only what is sure to fail at the start is fatal.
"""

import posixpath
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from canvas_arcade.analysis.program import Program
from canvas_arcade.app.declared import pygbag_name, read_header
from canvas_arcade.app.files import Selection
from canvas_arcade.app.layout import Layout
from canvas_arcade.places import MAIN
from canvas_arcade.problems import Problem

UNREADABLE = {
    **dict.fromkeys((".tif", ".tiff", ".avif"), "PNG or JPEG"),
    **dict.fromkeys((".m4a", ".aac", ".wma"), "Ogg Vorbis"),
    **dict.fromkeys((".woff", ".woff2"), "TrueType"),
}
UNREADABLE_ON_CDN = dict.fromkeys((".wav", ".mp3", ".aiff"), "Ogg Vorbis")


def broken_files(program: Program, selection: Selection) -> Iterator[Problem]:
    for file, module in program.modules.items():
        if (error := module.outline["error"]) and (
            file in selection.files or file in program.needed
        ):
            yield Problem(file, *error, fatal=file in program.at_start)


def missing_files(program: Program, selection: Selection, layout: Layout) -> Iterator[Problem]:
    """What the game names, and the site lacks."""
    for file, line, path in _file_names(program, selection):
        meant = layout.name_of(path)
        why = selection.why_left_out(meant) or selection.why_left_out(path.removeprefix("./"))
        if why and meant not in selection.files:
            yield Problem(file, line, why)
    for file, line, name in layout.out_of_reach():
        advice = "Move it in, or build a folder that holds both, with --entry."
        yield Problem(
            file, line, f"{name} lies outside the project, so the site lacks it. {advice}"
        )


def cdn_problems(program: Program, selection: Selection) -> Iterator[Problem]:
    advice = "Leave out --runtime cdn, and it plays as it is."
    if program.entry != MAIN or any(name.startswith("../") for name in selection.files):
        text = f"pygbag's page starts only from a {MAIN} at the top of all the game's files."
        yield Problem(program.entry, 0, f"{text} {advice}", fatal=True)
    if not program.mentions({"sleep"}):
        text = "on pygbag's runtime, a loop with no `await asyncio.sleep(0)` freezes the page."
        yield Problem(program.entry, 0, f"{text} {advice}")
    with suppress(ValueError):
        code = selection.files[program.entry].path.read_bytes()
        for name in read_header(code.decode("utf-8-sig", errors="replace")):
            if (bare := pygbag_name(name)) != name:
                text = f'pygbag\'s loader takes no version, so "{name}" is packed as "{bare}".'
                yield Problem(program.entry, 0, text)
    endings = {name.split("/", cut)[-1] for name in selection.files for cut in range(9)}
    loosely = {_loose(ending): ending for ending in sorted(endings)}
    for file, line, path in _file_names(program, selection):
        if path.removeprefix("./") not in endings and (real := loosely.get(_loose(path))):
            advice = "On pygbag's runtime, letter case, accents and slashes must match."
            yield Problem(file, line, f"{path!r} is spelled {real!r} on disk. {advice}")
    yield from unreadable_files(selection, UNREADABLE_ON_CDN)


def unreadable_files(selection: Selection, formats: dict[str, str]) -> Iterator[Problem]:
    """One report for each kind of file, however many there are."""
    kinds: dict[str, list[str]] = {}
    for name in selection.files:
        stem, suffix = posixpath.splitext(name)
        if suffix.lower() in formats and f"{stem}.ogg" not in selection.files:
            kinds.setdefault(suffix.lower(), []).append(name)
    for suffix, (first, *others) in kinds.items():
        which = f"this and {len(others)} more" if others else "it"
        text = f"the runtime cannot read {suffix} files. Convert {which} to {formats[suffix]}."
        yield Problem(first, 0, text)


def _file_names(program: Program, selection: Selection) -> Iterator[tuple[str, int, str]]:
    for file in program.modules.keys() & selection.files.keys():
        for path, line in program.modules[file].paths:
            if "." in path.lstrip("./") or "/" in path.strip("./"):
                yield file, line, path


def _loose(path: str) -> str:
    return unicodedata.normalize("NFC", path).replace("\\", "/").removeprefix("./").casefold()
