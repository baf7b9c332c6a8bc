"""Gathers all that a build needs to know of an app."""

import posixpath
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from canvas_arcade.analysis import window
from canvas_arcade.analysis.program import Program, Start
from canvas_arcade.app import checks, identity
from canvas_arcade.app.files import Selection, select_files
from canvas_arcade.app.keys import Board, board_for
from canvas_arcade.app.layout import Layout, evident_entry
from canvas_arcade.app.outlines import Outlines
from canvas_arcade.app.packages import Package
from canvas_arcade.app.settings import SETTINGS_FILE, Settings, read_settings
from canvas_arcade.app.supplies import Files, Supplied, supply
from canvas_arcade.app.watch import Watch
from canvas_arcade.hashing import File
from canvas_arcade.problems import BuildError, Problem
from canvas_arcade.runtime import Runtime

DEFAULT_SIZE = (1280, 720)
PYGBAG_ICON = "favicon.png"
PAGE_CALLS = ("platform.window.", "js.")


@dataclass(frozen=True)
class App:
    settings: Settings
    entry: str  # in APP
    id: str
    title: str
    size: tuple[int, int]
    adapts_to_size: bool
    keys: Board | None
    icon: Path | None
    preview: Path | None
    template: Path | None
    selection: Selection  # the author's files, by their names in APP
    packages: list[Package]
    libraries: dict[str, str]  # those of the runtime's that it imports, and the versions asked for
    names: set[str]  # of variables, attributes and imports, in all the code that it can reach
    warnings: list[Problem]
    # The rest name files as the page does, where APP lies in a folder if it reaches above itself.
    folder: str
    files: dict[str, File | bytes]
    start: Start


def read_app(
    folder: Path,
    runtime: Runtime | None,
    *,
    overrides: Mapping[str, str] | None = None,
    outputs: Collection[Path] = (),
    watch: Watch | None = None,
    say: Callable[[str], None],
) -> App:
    """Read and check an app for the bundled runtime or, given none, for pygbag's CDN.

    `overrides` are settings from the command line.
    """
    watch = watch or Watch()
    watch.add(folder / SETTINGS_FILE)
    settings = replace(read_settings(folder), **overrides or {})  # type: ignore[arg-type]
    selection = select_files(folder, settings, outputs=outputs, watch=watch)
    outlines = Outlines(folder, runtime)
    entry = selection.entry or evident_entry(outlines.tree(selection.files), selection)
    provided = {name.partition(".")[0] for name in runtime.modules} if runtime else {"pygame"}

    def analyse(files: Files) -> Program:
        return Program(outlines.tree(files, entry), entry, provided)

    program, layout = _take_what_is_named(selection, analyse)
    if runtime:
        whole = supply(program, selection, runtime, analyse, watch, say)
    else:  # pygbag's own loader fetches the dependencies when the game is played
        whole = Supplied(program, selection.files, [*checks.cdn_problems(program, selection)])
    outlines.keep()
    warnings = _warnings(
        *checks.missing_files(program, selection, layout),
        *checks.unreadable_files(selection, checks.UNREADABLE if runtime else {}),
        *checks.broken_files(whole.program, selection),
        *whole.problems,
    )
    inner = layout.folder_in_page([*whole.files, *whole.program.path])
    moved = partial(_moved_into, inner)
    own_page = _page_called_into(program, selection)
    title = settings.title or window.window_title(program)
    return App(
        settings=settings,
        entry=entry,
        id=settings.id or identity.default_id(title or "", folder / entry),
        title=title or folder.name.encode(errors="replace").decode() or "Game",
        size=settings.size or window.window_size(program) or DEFAULT_SIZE,
        adapts_to_size=window.adapts_to_size(program),
        keys=board_for(program, settings.keys),
        icon=_named_file(folder, "icon", settings.icon, watch) or _own_icon(program, selection),
        preview=_named_file(folder, "preview", settings.preview, watch),
        template=_named_file(folder, "template", settings.template or own_page, watch),
        selection=selection,
        packages=whole.packages,
        libraries=whole.libraries,
        names=_names(whole.program),
        warnings=warnings,
        folder=inner,
        files={moved(name): whole.files[name] for name in sorted(whole.files)},
        start=Start(
            moved(entry), moved(layout.cwd), tuple(map(moved, whole.program.path)), program.package
        ),
    )


def _take_what_is_named(
    selection: Selection, analyse: Callable[[Files], Program]
) -> tuple[Program, Layout]:
    """Add the files that the game names, and then those that they name."""
    while True:
        program = analyse(selection.files)
        layout = Layout(program, selection)
        has_grown = selection.take_named(layout.mentions())
        if not (selection.take_from_above(layout.named_above()) or has_grown):
            return program, layout


def _warnings(*problems: Problem) -> list[Problem]:
    """Of those that say the same, the gravest and then the first. A fatal one is raised."""
    ranked = sorted(problems, key=lambda problem: (not problem.fatal, problem))
    once_each = sorted({problem.text: problem for problem in reversed(ranked)}.values())
    if fatal := [problem for problem in once_each if problem.fatal]:
        raise BuildError("\n".join(map(str, fatal)))
    return once_each


def _moved_into(folder: str, name: str) -> str:
    return "" if (path := posixpath.normpath(posixpath.join(folder, name))) == "." else path


def _names(program: Program) -> set[str]:
    names: set[str] = set()
    for module in program.modules.values():
        names |= module.outline["names"]
        names.update(part for found in module.imports for part in found.module.split("."))
    return names


def _named_file(folder: Path, setting: str, name: str, watch: Watch) -> Path | None:
    if not name:
        return None
    watch.add(folder / name)
    if not (folder / name).is_file():
        raise BuildError(f"The {setting} is set to {name}, which is not in {folder}.")
    return folder / name


def _own_icon(program: Program, selection: Selection) -> Path | None:
    files = selection.static | selection.files
    name = PYGBAG_ICON if PYGBAG_ICON in files else window.window_icon(program, selection.files)
    return files[name].path if name else None


def _page_called_into(program: Program, selection: Selection) -> str:
    """The template that the author gave pygbag, if the game calls a function that it defines."""
    calls = (call.name for module in program.modules.values() for call in module.calls)
    names = {name.rpartition(".")[2] for name in calls if name.startswith(PAGE_CALLS)}
    for name, file in selection.files.items():
        if name.endswith(".tmpl"):
            text = file.path.read_text(encoding="utf-8", errors="replace")
            if names.intersection(re.findall(r"function\*?\s+(\w+)", text)):
                return name
    return ""
