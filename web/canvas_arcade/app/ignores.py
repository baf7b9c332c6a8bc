"""What git ignores, read from its files, so that a copy with no repository gives the same."""

import os
import subprocess
from functools import cached_property
from pathlib import Path

from pathspec import GitIgnoreSpec

IGNORE_FILE = ".gitignore"
Rules = list[tuple[Path, GitIgnoreSpec]]  # each with the folder that it starts from, weakest first


class Ignores:
    def __init__(self, root: Path) -> None:
        self._root = root
        above = [root, *root.parents]
        top = next((folder for folder in above if (folder / ".git").exists()), None)
        self._in_repository = top is not None
        rules: Rules = []
        if top:
            home = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
            personal = self._git("config", "-z", "--path", "core.excludesFile")[0]
            rules += _read(top / personal if personal else home / "git/ignore", top)
            rules += _read(top / ".git/info/exclude", top)
            for folder in reversed(above[: above.index(top)]):
                rules += _read(folder.parent / IGNORE_FILE, folder.parent)
                if _match(rules, folder, True):  # the whole game is no part of that repository
                    rules = []
                    break
        self._rules = {root: rules + _read(root / IGNORE_FILE, root)}

    def match(self, path: Path, is_folder: bool) -> bool:
        """Whether a rule names this file or folder itself."""
        return _match(self._rules_in(path.parent), path, is_folder)

    def is_committed(self, path: Path) -> bool:
        """git does not ignore a file that it tracks, nor wholly a folder that holds one."""
        return path in self._committed

    @cached_property
    def _committed(self) -> set[Path]:
        names = self._git("ls-files", "-z") if self._in_repository else []
        paths = [Path(name) for name in names if name]
        return {self._root / part for path in paths for part in (path, *path.parents)}

    def _rules_in(self, folder: Path) -> Rules:
        if folder not in self._rules:
            self._rules[folder] = self._rules_in(folder.parent) + _read(
                folder / IGNORE_FILE, folder
            )
        return self._rules[folder]

    def _git(self, *words: str) -> list[str]:
        try:
            git = subprocess.run(["git", *words], cwd=self._root, capture_output=True)
        except FileNotFoundError:
            return [""]
        return os.fsdecode(git.stdout).split("\0")


def _read(file: Path, folder: Path) -> Rules:
    if not file.is_file():
        return []
    # Letter case counts for nothing, as on Windows and macOS.
    text = file.read_text(encoding="utf-8-sig", errors="replace").lower().replace("\0", "")
    return [(folder, GitIgnoreSpec.from_lines(filter(_is_rule, text.splitlines())))]


def _is_rule(line: str) -> bool:
    """git passes over a malformed line."""
    try:
        return bool(GitIgnoreSpec.from_lines([line]))
    except ValueError:
        return False


def _match(rules: Rules, path: Path, is_folder: bool) -> bool:
    for folder, spec in reversed(rules):
        name = "/".join(path.parts[len(folder.parts) :]).lower() + "/" * is_folder
        if (verdict := spec.check_file(name).include) is not None:
            return verdict
    return False
