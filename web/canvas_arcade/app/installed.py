"""Finds the packages that `python game.py` would import on the author's machine."""

import ast
import shutil
import subprocess
import sys
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from canvas_arcade.app.packages import Package
from canvas_arcade.app.watch import Watch

ASKING_SECONDS = 10
SITE_FOLDERS = ("lib/python*/site-packages", "Lib/site-packages")


class Installed:
    """In a virtual environment of the project, in the `python` on PATH, or beside this command."""

    def __init__(self, project: Iterable[Path], watch: Watch) -> None:
        self._project = project
        self._watch = watch

    def named(self, key: str) -> Package | None:
        return next((p for p in self._packages if p.key == key and p.modules), None)

    def holding(self, module: str) -> Package | None:
        path = module.replace(".", "/")
        sites = {site for site in self._sites if any(site.glob(f"{path}*"))}
        near = (package for package in self._packages if package.records.parent in sites)
        return next((package for package in near if module in package.modules), None)

    @cached_property
    def _packages(self) -> list[Package]:
        return [Package(path) for site in self._sites for path in sorted(site.glob("*.dist-info"))]

    @cached_property
    def _sites(self) -> list[Path]:
        """A project's environment is only read: it may have come with somebody else's game."""
        own = [
            site
            for folder in self._project
            for mark in sorted(folder.glob("*/pyvenv.cfg"))
            for pattern in SITE_FOLDERS
            for site in sorted(mark.parent.glob(pattern))
        ]
        python = shutil.which("python") or shutil.which("python3")
        others = map(Path, [*(_search_path_of(python) if python else ()), *sys.path])
        sites = [*dict.fromkeys([*own, *(path for path in others if path.match("*-packages"))])]
        self._watch.add(*sites)
        return sites


@cache
def _search_path_of(python: str) -> list[str]:
    command = [python, "-c", "import sys; print(ascii(sys.path))"]
    try:
        run = subprocess.run(command, capture_output=True, timeout=ASKING_SECONDS, check=True)
        return list(ast.literal_eval(run.stdout.splitlines()[-1].decode()))
    except (OSError, subprocess.SubprocessError):  # such as Windows' link to its store
        return []
