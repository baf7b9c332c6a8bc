"""Gathers all that a build needs to know of an app."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path

from canvas_arcade.app import dependencies
from canvas_arcade.app.files import MAIN, File, Selection, select_files
from canvas_arcade.app.settings import SETTINGS_FILE, Settings, read_settings, read_text
from canvas_arcade.checks import support, window
from canvas_arcade.checks.loops import frozen_loops
from canvas_arcade.checks.program import Program
from canvas_arcade.places import cache_folder
from canvas_arcade.problems import BuildError, Problem
from canvas_arcade.runtime import Runtime

DEFAULT_SIZE = (1280, 720)
PYGBAG_ICON = "favicon.png"


@dataclass(frozen=True)
class App:
    settings: Settings
    title: str
    size: tuple[int, int]
    icon: Path | None
    preview: Path | None
    selection: Selection
    packages: list[Path]  # unpacked wheels
    warnings: list[Problem]


def read_app(
    folder: Path,
    runtime: Runtime | None,
    *,
    outputs: Collection[Path] = (),
    url: str = "",
    say: Callable[[str], None],
) -> App:
    """Read and check an app for the bundled runtime or, given none, for pygbag's CDN."""
    settings = read_settings(folder)
    settings = replace(settings, url=url or settings.url)
    selection = select_files(folder, settings, outputs=outputs)
    header = dependencies.read_header(read_text(folder / MAIN))
    # pygbag's own loader fetches the dependencies when the game is played.
    cache = cache_folder() / "packages"
    packages = dependencies.fetch_packages(header, cache=cache, say=say) if runtime else []
    program = Program(with_packages(selection.files, packages))
    while selection.take_named(program.mentions(selection.files)):
        program = Program(with_packages(selection.files, packages))
    for name in selection.files:
        if name.endswith(".py"):
            program.source(name)  # a module may be imported by a computed name, so check all

    problems = {
        *(problem for problem in frozen_loops(program) if problem.file in selection.files),
        *support.left_out_files(program, selection),
        *(
            support.bundled_problems(program, selection, runtime)
            if runtime
            else support.cdn_problems(program, selection, header)
        ),
    }
    if fatal := sorted(problem for problem in problems if problem.fatal):
        raise BuildError("\n".join(map(str, fatal)))

    return App(
        settings=settings,
        title=settings.title or window.window_title(program) or _name_of(folder),
        size=settings.size or window.window_size(program) or DEFAULT_SIZE,
        icon=_picture(folder, "icon", settings.icon) or _own_icon(program, selection),
        preview=_picture(folder, "preview", settings.preview),
        selection=selection,
        packages=packages,
        warnings=sorted(problems),
    )


def with_packages(files: dict[str, File], packages: list[Path]) -> dict[str, File]:
    """The app's files and its dependencies' in one folder, where the app's come first."""
    merged: dict[str, File] = {}
    for package in packages:
        merged |= dependencies.package_files(package)
    return merged | files


def _name_of(folder: Path) -> str:
    return folder.name.encode(errors="replace").decode() or "Game"


def _picture(folder: Path, setting: str, name: str) -> Path | None:
    if name and not (folder / name).is_file():
        raise BuildError(f"{SETTINGS_FILE}: {setting} names {name}, which is not in {folder}.")
    return folder / name if name else None


def _own_icon(program: Program, selection: Selection) -> Path | None:
    files = selection.static | selection.files
    name = PYGBAG_ICON if PYGBAG_ICON in files else window.window_icon(program, selection.files)
    return files[name].path if name else None
