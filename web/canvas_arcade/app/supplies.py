"""Adds to a game what its imports call for: packages, the runtime's libraries and stand-ins."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field

from canvas_arcade.analysis.module import Doubt, dotted_names, lineage
from canvas_arcade.analysis.program import Program
from canvas_arcade.app import stand_ins
from canvas_arcade.app.declared import read_declared
from canvas_arcade.app.dependencies import Dependencies, Need
from canvas_arcade.app.files import Selection
from canvas_arcade.app.import_checks import ImportChecks
from canvas_arcade.app.installed import Installed
from canvas_arcade.app.layout import project_folders
from canvas_arcade.app.packages import Package
from canvas_arcade.app.watch import Watch
from canvas_arcade.hashing import File
from canvas_arcade.problems import Problem
from canvas_arcade.runtime import Runtime

Files = Mapping[str, File | bytes]


@dataclass(frozen=True)
class Supplied:
    program: Program  # with the packages' modules
    files: Files
    problems: list[Problem]
    packages: list[Package] = field(default_factory=list)
    libraries: dict[str, str] = field(default_factory=dict)


def supply(
    program: Program,
    selection: Selection,
    runtime: Runtime,
    analyse: Callable[[Files], Program],
    watch: Watch,
    say: Callable[[str], None],
) -> Supplied:
    root, own = selection.root, selection.files
    folders = project_folders(program, root)
    dependencies = Dependencies(
        read_declared(root, program.entry, folders, watch),
        Installed([(root / folder).resolve() for folder in folders], watch),
        runtime.libraries.offers,
        is_pointless=lambda name: (
            program.is_provided(name)
            or name.partition(".")[0] in stand_ins.STANDARD
            or bool(runtime.unavailable(name))
        ),
        say=say,
    )

    def with_files_of(packages: list[Package]) -> dict[str, File | bytes]:
        lent = {name: file for each in reversed(packages) for name, file in each.files.items()}
        return {**_within(program, lent), **own}

    packages: list[Package] = []
    while True:  # the packages that the game imports, and then those that they import
        dependencies.meet(_unmet(program, own))
        if len(packages) == len(dependencies.packages):
            break
        packages = list(dependencies.packages.values())
        program = analyse(with_files_of(packages))
    if native := [package for package in packages if _starts_with_compiled_code(package, program)]:
        packages = [package for package in packages if package not in native]
        program = analyse(with_files_of(packages))
    libraries = dependencies.libraries_for(_unmet(program, own))
    standing_in = stand_ins.needed_by(program, own, {n for each in native for n in each.modules})
    checks = ImportChecks(program, selection, dependencies, runtime, standing_in)
    files = _within(program, stand_ins.files_for(standing_in)) | with_files_of(packages)
    return Supplied(program, files, [*checks.problems(), *dependencies.notes], packages, libraries)


def _starts_with_compiled_code(package: Package, program: Program) -> bool:
    """Whether the game is sure to import a C extension of this package, and so to fail."""
    compiled = {program.tree.join(program.path[0], path) for path in package.compiled}
    return any(
        compiled.intersection(program.places_for(file, name)) and not program.find(file, name)
        for file in (program.at_start if compiled else ())
        for found in program.modules[file].imports
        if not found.doubt
        for name in dotted_names(found)
    )


def _unmet(program: Program, own: Collection[str]) -> dict[str, Need]:
    """The modules that are not among the files. One may lie within a package that is."""
    unmet: dict[str, Need] = {}
    for file, module in program.modules.items():
        for found in (found for found in module.imports if not found.module.startswith(".")):
            is_caught = Doubt.GUARDED in found.doubt or file not in program.needed
            if file in own:
                need = Need.TRIED if is_caught else Need.SURE
            elif file in program.at_start and not found.doubt:
                need = Need.SURE
            else:
                need = Need.SLIGHT if is_caught else Need.LATER
            for name in dotted_names(found):
                for part in _lacking(program, file, name):
                    # What `from` takes is seldom a module, and a bare folder may be the game's.
                    is_clear = len(part) <= len(found.module) and not program.has(file, part)
                    known = unmet.get(part, Need.SLIGHT)
                    unmet[part] = max(known, need) if is_clear else known
    return unmet


def _lacking(program: Program, file: str, name: str) -> Iterator[str]:
    """The name and the packages around it, as far as they are missing or only bare folders."""
    if program.has(file, name):
        return
    for part in lineage(name):
        if not (found := program.find(file, part)):
            yield part
            if not program.has(file, part):
                return
        elif not found.endswith("__init__.py"):
            return


def _within(program: Program, files: Files) -> dict[str, File | bytes]:
    """These files, put where the program's imports will find them."""
    return {program.tree.join(program.path[0], name): file for name, file in files.items()}
