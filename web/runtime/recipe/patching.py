"""Applying unified diffs as `patch -p1 --fuzz=0` does: a hunk may have moved, but must match."""

import io
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING

from canvas_arcade.problems import BuildError

if TYPE_CHECKING:
    from unidiff.patch import Hunk, PatchedFile

NO_FILE = "/dev/null"


def apply(patch: bytes, name: str, tree: Path) -> None:
    from unidiff.errors import UnidiffParseError
    from unidiff.patch import PatchSet

    try:
        files = PatchSet(_lines(patch))
        if not files:
            raise BuildError("it changes no file")
        for file in files:
            _change(file, tree)
    except (UnidiffParseError, BuildError) as error:
        raise BuildError(f"The patch {name} does not apply: {error}.") from error


def inside(tree: Path, name: str) -> Path:
    """Where a name from a patch or an archive belongs, once its first folder is dropped."""
    parts = PurePosixPath(name).parts[1:]
    if any(part == ".." or PureWindowsPath(part).name != part for part in parts):
        raise BuildError(f"{name} is not a plain relative path")
    return tree.joinpath(*parts)


def _change(file: "PatchedFile", tree: Path) -> None:
    source, target = inside(tree, file.source_file), inside(tree, file.target_file)
    if file.is_binary_file:
        raise BuildError(f"its change to {file.path} is binary")
    if file.target_file != NO_FILE and target.is_file():
        source = target
    if file.source_file != NO_FILE and source.is_file():
        lines = _lines(source.read_bytes())
    elif any(hunk.source_length for hunk in file):
        raise BuildError(f"there is no {file.path}")
    else:
        lines = []
    result: list[str] = []
    done = drift = 0
    for hunk in file:
        old, new = _sides(hunk)
        stated = hunk.source_start - 1 if old else hunk.source_start
        starts = range(done, len(lines) - len(old) + 1)
        nearest = sorted(starts, key=lambda start: abs(start - stated - drift))
        start = next((start for start in nearest if lines[start : start + len(old)] == old), None)
        if start is None:
            raise BuildError(f"{file.path} lacks the lines that it expects at {hunk.source_start}")
        result += lines[done:start] + new
        done, drift = start + len(old), start - stated
    if file.target_file == NO_FILE:
        source.unlink(missing_ok=True)
    else:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes("".join(result + lines[done:]).encode("latin-1"))


def _sides(hunk: "Hunk") -> tuple[list[str], list[str]]:
    """The lines before and after the change."""
    old: list[str] = []
    new: list[str] = []
    sides: tuple[list[str], ...] = ()
    for line in hunk:
        if line.line_type == "\\":  # No newline at end of file
            for side in sides:
                side[-1] = side[-1].removesuffix("\n")
        else:
            sides = {" ": (old, new), "-": (old,), "+": (new,)}.get(line.line_type, ())
            for side in sides:
                side.append(line.value)
    return old, new


def _lines(data: bytes) -> list[str]:
    """Latin-1 keeps every byte as it is, and only a line feed ends a line."""
    return [line.decode("latin-1") for line in io.BytesIO(data)]
