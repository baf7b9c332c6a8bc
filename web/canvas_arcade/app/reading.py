"""Gathers all that a build needs to know of an app."""

import posixpath
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from canvas_arcade.analysis import window
from canvas_arcade.analysis.module import Doubt
from canvas_arcade.analysis.program import Program, Start
from canvas_arcade.app import checks, identity
from canvas_arcade.app.declared import read_declared
from canvas_arcade.app.dependencies import Dependencies
from canvas_arcade.app.files import Selection, select_files
from canvas_arcade.app.keys import Board, board_for
from canvas_arcade.app.layout import Layout, evident_entry, project_folders
from canvas_arcade.app.outlines import Outlines
from canvas_arcade.app.settings import SETTINGS_FILE, Settings, read_settings
from canvas_arcade.app.watch import Watch
from canvas_arcade.app.wheels import Package
from canvas_arcade.hashing import File
from canvas_arcade.places import cache_folder
from canvas_arcade.problems import BuildError, Problem
from canvas_arcade.runtime import Runtime

DEFAULT_SIZE = (1280, 720)
PYGBAG_ICON = "favicon.png"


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

    def analyse(files: Mapping[str, File | bytes]) -> Program:
        return Program(outlines.tree(files, entry), entry, provided)

    program = analyse(selection.files)
    layout = Layout(program, selection)
    while selection.take_named(layout.mentions()) | selection.take_from_above(layout.named_above()):
        program = analyse(selection.files)
        layout = Layout(program, selection)
    files: dict[str, File | bytes] = {**selection.files}
    problems = [*checks.missing_files(program, selection, layout)]
    title, size = window.window_title(program), window.window_size(program)
    icon = _own_icon(program, selection)
    adapts_to_size, keys = window.adapts_to_size(program), board_for(program, settings.keys)

    packages: list[Package] = []
    libraries: dict[str, str] = {}
    if runtime:
        dependencies = Dependencies(
            read_declared(folder, entry, project_folders(program, folder), watch),
            runtime.libraries.offers,
            is_pointless=lambda name: (
                name in provided or name in checks.STANDARD or bool(runtime.unavailable(name))
            ),
            cache=cache_folder() / "packages",
            say=say,
        )
        program, files = _with_packages(program, files, dependencies, analyse)
        packages = list(dependencies.packages.values())
        libraries = dependencies.libraries_for(_unmet(program, own=selection.files))
        imports = checks.Imports(program, selection, dependencies, runtime, provided)
        stand_ins = (f"{name.replace('.', '/')}/__init__.py" for name in imports.stand_ins)
        files = _within(program, dict.fromkeys(stand_ins, checks.STAND_IN)) | files
        problems += [*imports.problems(), *dependencies.notes]
        problems += checks.unreadable_files(selection, checks.UNREADABLE)
    else:  # pygbag's own loader fetches the dependencies when the game is played
        problems += checks.cdn_problems(program, selection)
    problems = checks.once_each([*problems, *checks.broken_files(program, selection)])
    outlines.keep()
    if fatal := [problem for problem in problems if problem.fatal]:
        raise BuildError("\n".join(map(str, fatal)))

    reached = (*files, *program.path, layout.cwd, *layout.detours())
    steps = max(name.split("/").count("..") for name in reached)
    inner = "/".join(folder.parts[len(folder.parts) - steps :])

    def moved(name: str) -> str:
        return "" if (path := posixpath.normpath(posixpath.join(inner, name))) == "." else path

    start = Start(moved(entry), moved(layout.cwd), tuple(map(moved, program.path)), program.package)
    return App(
        settings=settings,
        entry=entry,
        id=settings.id or identity.default_id(settings.title or title or "", folder / entry),
        title=settings.title or title or folder.name.encode(errors="replace").decode() or "Game",
        size=settings.size or size or DEFAULT_SIZE,
        adapts_to_size=adapts_to_size,
        keys=keys,
        icon=_named_file(folder, "icon", settings.icon, watch) or icon,
        preview=_named_file(folder, "preview", settings.preview, watch),
        template=_named_file(folder, "template", settings.template, watch),
        selection=selection,
        packages=packages,
        libraries=libraries,
        names=_names(program),
        warnings=problems,
        folder=inner,
        files={moved(name): files[name] for name in sorted(files)},
        start=start,
    )


def _with_packages(
    program: Program,
    files: dict[str, File | bytes],
    dependencies: Dependencies,
    analyse: Callable[[Mapping[str, File | bytes]], Program],
) -> tuple[Program, dict[str, File | bytes]]:
    """Add the packages that the program imports, and then those that they import."""
    packages: list[Package] = []
    dependencies.meet(_unmet(program))
    dependencies.meet_undeclared(_unmet(program))
    while packages != list(dependencies.packages.values()):
        packages = list(dependencies.packages.values())
        for package in packages:
            files = _within(program, package.files) | files
        program = analyse(files)
        dependencies.meet(_unmet(program))
    return program, files


def _unmet(program: Program, own: Collection[str] = ()) -> dict[str, bool]:
    """The top-level modules that are not among the files, and whether each is needed.

    Whatever the files named in `own` import counts as needed.
    """
    unmet: dict[str, bool] = {}
    for module, found in program.unmet_imports():
        top = found.module.partition(".")[0]
        if top and not program.find(module.file, top):
            is_needed = module.file in program.needed and Doubt.GUARDED not in found.doubt
            unmet[top] = unmet.get(top, False) or is_needed or module.file in own
    return unmet


def _names(program: Program) -> set[str]:
    names: set[str] = set()
    for module in program.modules.values():
        names |= module.outline["names"]
        names.update(part for found in module.imports for part in found.module.split("."))
    return names


def _within(program: Program, files: Mapping[str, File | bytes]) -> dict[str, File | bytes]:
    """These files, put where the program's imports will find them."""
    return {program.tree.join(program.path[0], name): file for name, file in files.items()}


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
