"""Works out how a project is run on the desktop: from which script, and in which folder."""

import glob
import posixpath
import shlex
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, partial
from itertools import takewhile
from pathlib import Path

from canvas_arcade.analysis.module import dotted_names, lineage
from canvas_arcade.analysis.program import MOST_ABOVE, Program, Tree
from canvas_arcade.app import clutter
from canvas_arcade.app.files import Selection
from canvas_arcade.app.mentions import GAP, named_in_data
from canvas_arcade.app.private import MEDIA
from canvas_arcade.app.settings import SETTINGS_FILE
from canvas_arcade.places import MAIN
from canvas_arcade.problems import BuildError

OPEN_A_WINDOW = {"set_mode", "pgzrun", "Window"}
PROJECT_MARKS = (".git", "pyproject.toml", "requirements.txt", "setup.py", "README.md")
MOST_LISTED = 12


def evident_entry(tree: Tree, selection: Selection) -> str:
    """The one script that opens a window and that no other imports."""
    root = selection.root
    scripts = sorted(tree.files, key=lambda file: (file.count("/"), file))
    if not scripts:
        left = (f" {n} is {why}." for n, why in selection.left_out.items() if n.endswith(".py"))
        raise BuildError(f"{root} has no script to start from.{next(left, '')} Name your game's.")
    if len(scripts) == 1 or "__main__.py" in scripts:
        return "__main__.py" if "__main__.py" in scripts else scripts[0]
    # A file that cannot be read may well be the game, and then its error is what to report.
    active = [
        file
        for file in scripts
        if _is_main(file) or tree.read(file)["acts"] or tree.read(file)["error"]
    ] or scripts
    programs = {file: Program(tree, file, {"pygame"}) for file in active}
    games = [file for file, program in programs.items() if program.mentions(OPEN_A_WINDOW)]
    imported = {name for file in games for name in programs[file].modules if name != file}
    found = [file for file in games if file not in imported] or games or active
    mains = list(filter(_is_main, found))
    at_top = [file for file in found if "/" not in file]
    if len(lone := {files[0] for files in (found, mains, at_top) if len(files) == 1}) == 1:
        return lone.pop()
    more = f"\n  and {len(found) - MOST_LISTED} more" if len(found) > MOST_LISTED else ""
    raise BuildError(
        f"{root} has no {MAIN}, and the game could start from several scripts. Add one of these, "
        f"or set entry in {SETTINGS_FILE}:"
        + "".join(f"\n  --entry {shlex.quote(file)}" for file in found[:MOST_LISTED])
        + more
    )


def folders_above(root: Path) -> list[Path]:
    """Those that may still be part of the project, nearest first: none past a repository's top."""
    found = [root]
    for folder in root.parents[:MOST_ABOVE]:
        if (found[-1] / ".git").exists() or clutter.holds_home(folder):
            break
        found.append(folder)
    return found[1:]


def project_folders(program: Program, root: Path) -> list[str]:
    """The entry's folder, and those around it from which the game might be started."""
    inside = [folder for folder in program.tree.above(program.entry) if ".." not in folder]
    return inside + [
        "/".join([".."] * steps)
        for steps, folder in enumerate(folders_above(root), 1)
        if not clutter.is_catch_all(folder)
        and (steps == 1 or any((folder / mark).exists() for mark in PROJECT_MARKS))
    ]


class Layout:
    """Where the paths in a game's code lead."""

    def __init__(self, program: Program, selection: Selection) -> None:
        self._program = program
        self._selection = selection
        self._tree = program.tree
        self._reach = len(folders_above(selection.root))
        self._paths = {
            GAP.sub("*", path).replace("\\", "/"): (module.file, line)
            for module in program.modules.values()
            if module.file in selection.files
            for path, line in module.paths
            if path.removeprefix(program.tree.top[:3]).isprintable()
        }
        folders = project_folders(program, selection.root)
        if moves := list(program.folders_given_to("os.chdir")):
            self.cwd = folders[0]
            self._start = self._tree.join(self.cwd, moves[0])
        else:
            self.cwd = self._start = max(folders, key=self._evidence_for)

    def name_of(self, path: str) -> str:
        return self._tree.join(self._start, path.replace("\\", "/"))

    def mentions(self) -> Iterator[str]:
        """Each text and path in the game's code, and the files that its imports could mean."""
        yield from (path.removeprefix(self._tree.top) for path in self._paths)
        for name in self._modules_wanted():
            yield from (f"{name}.py", f"{name}/__init__.py")

    def named_above(self) -> list[str]:
        """The files and folders outside the app's own that the game opens or imports."""
        names = {self._tree.join(self._start, path) for path in self._paths}
        names |= {name + ending for name in self._modules_wanted() for ending in ("", ".py")}
        for name, file in self._selection.files.items():
            names |= {self._tree.join(name, f"../{text}") for text in named_in_data(file)}
        return sorted(
            found
            for name in names - self._selection.files.keys()
            if self._is_within_reach(name)
            for found in self._on_disk(name)
        )

    def folder_in_page(self, names: Iterable[str]) -> str:
        """The app's folder, within as many of those above it as the game and these names reach."""
        reached = (*names, self.cwd, *self._detours())
        parts = self._selection.root.parts
        return "/".join(parts[len(parts) - max(name.split("/").count("..") for name in reached) :])

    def out_of_reach(self) -> Iterator[tuple[str, int, str]]:
        """Paths that lead to something on this machine that cannot be published with the game."""
        for path, (file, line) in self._paths.items():
            name = self._tree.join(self._start, path)
            is_far = not self._is_within_reach(name) and _is_literal_above(name)
            if is_far and path.startswith(("..", self._tree.top[:3])) and self._on_disk(name):
                yield file, line, name

    def _detours(self) -> Iterator[str]:
        """Paths such as "../moles/a.png", which leave the app's folder and come back by name."""
        for path in self._paths:
            spelled = posixpath.normpath(posixpath.join(self._start, path))
            if self._is_within_reach(spelled) and self.name_of(path) in self._selection.files:
                yield spelled

    def _modules_wanted(self) -> set[str]:
        program = self._program
        return {
            place
            for module in program.modules.values()
            if module.file in self._selection.files
            for found in module.imports
            for name in dotted_names(found)
            if not (program.find(module.file, name) or program.is_provided(name))
            for part in lineage(name)
            if part.strip(".") or part == name
            for place in program.places_for(module.file, part, guess=False)
        }

    def _evidence_for(self, folder: str) -> float:
        """How many paths lead somewhere from this folder. A lone word may be no path at all."""
        is_inside, score = ".." not in folder, 0.0
        for path in self._paths:
            known = "/".join(_literal_start(path))
            is_word = "/" not in path and "." not in path
            # A "scores.txt" in the folder above may well be something else's.
            is_weak = "/" not in path and not MEDIA.match(path)
            if path.startswith("/") or not known.strip("./") or (is_weak and not is_inside):
                continue
            name = self._tree.join(folder, known)
            if name.startswith("../"):
                whole = self._tree.join(folder, path)
                leads = self._is_within_reach(name) and bool(self._on_disk(whole))
            else:
                leads = name.lower() in self._names_inside
            score += (0.01 if is_word else 1) * leads
        return score

    @cached_property
    def _names_inside(self) -> Collection[str]:
        names = [name.lower() for name in (*self._selection.files, *self._selection.left_out)]
        return {path for name in names for path in lineage(name, "/")}

    def _is_within_reach(self, name: str) -> bool:
        return _is_literal_above(name) and name.split("/").count("..") <= self._reach

    def _on_disk(self, name: str) -> list[str]:
        """As it is spelled, or else in another letter case, as Windows and macOS would find it."""
        exact = "*".join(map(glob.escape, name.split("*")))
        loose = "".join(f"[{c}{c.swapcase()}]" if c.isalpha() else c for c in exact)
        find = partial(glob.glob, root_dir=self._selection.root)
        found = find(exact) or find(loose)
        return [path.replace("\\", "/") for path in found]


def _is_main(file: str) -> bool:
    return posixpath.basename(file).lower() in (MAIN, "__main__.py")


def _literal_start(path: str) -> Iterator[str]:
    return takewhile(lambda part: "*" not in part, path.split("/"))


def _is_literal_above(name: str) -> bool:
    """Whether this spells out something in a folder above, as "../*" or ".." does not."""
    return name.startswith("../") and any(part != ".." for part in _literal_start(name))
