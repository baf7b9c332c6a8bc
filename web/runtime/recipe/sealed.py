"""Folders in the cache that are made once, and made again if anything in them has changed."""

import hashlib
import json
import shutil
import zlib
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

SEAL = ".seal.json"


def digest(*parts: str | bytes) -> str:
    """A short name for these inputs."""
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


def ensure(folder: Path, fill: Callable[[Path], None]) -> Path:
    """Have `fill` make `folder`, unless every file that it once made is still as it was.

    The seal is written last, so interrupted work has none. Other threads and processes wait.
    """
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f"{folder.name}.lock")):
        if not _is_intact(folder):
            remove(folder)
            folder.mkdir()
            fill(folder)
            files = (path for path in folder.rglob("*") if path.is_file())
            seal = {path.relative_to(folder).as_posix(): _checksum(path) for path in files}
            (folder / SEAL).write_text(json.dumps(seal), encoding="utf-8")
    return folder


def remove(path: Path) -> None:
    """Delete whatever is at `path`."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def _is_intact(folder: Path) -> bool:
    try:
        seal = json.loads((folder / SEAL).read_bytes())
        return bool(seal) and all(_checksum(folder / name) == seal[name] for name in seal)
    except (OSError, ValueError, TypeError):
        return False


def _checksum(path: Path) -> int:
    """Of the contents, and of whether the file may be run."""
    total = path.stat().st_mode & 0o100
    with path.open("rb") as stream:
        while block := stream.read(1 << 20):
            total = zlib.crc32(block, total)
    return total
